//! Today's difference, sorted by the player whom it concerns.

use serde::Serialize;

use super::diff::Diff;
use crate::engine::{Game, PlayerId, StakeKind};

/// What one player gains and loses.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Stakes {
    /// Null for what concerns no player in particular.
    pub player: Option<String>,
    pub gains: Vec<String>,
    pub losses: Vec<String>,
    pub changes: Vec<String>,
}

impl Stakes {
    pub(crate) fn is_empty(&self) -> bool {
        self.gains.is_empty() && self.losses.is_empty() && self.changes.is_empty()
    }
}

/// Every player of either state is listed, even if nothing changes for them.
pub(super) fn by_player<G: Game>(diff: &Diff, states: [&G::State; 2]) -> Vec<Stakes> {
    let mut players: Vec<(Option<PlayerId>, Option<String>)> = Vec::new();
    for player in states.into_iter().flat_map(|state| G::players(state)) {
        if players.iter().all(|(id, _)| *id != Some(player.id)) {
            players.push((Some(player.id), Some(player.name)));
        }
    }
    let stakes = |(id, player)| {
        let of = |kind: StakeKind| {
            let own =
                diff.things.iter().flat_map(|thing| &thing.stakes).filter(|it| it.player == id && it.kind == kind);
            own.map(|stake| G::without_ids(&stake.text)).collect()
        };
        Stakes { player, gains: of(StakeKind::Gain), losses: of(StakeKind::Loss), changes: of(StakeKind::Change) }
    };
    players.into_iter().chain([(None, None)]).map(stakes).collect()
}
