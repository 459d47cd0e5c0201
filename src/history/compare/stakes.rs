//! Today's difference, sorted by the player whom it concerns.

use serde::Serialize;

use super::diff::Diff;
use crate::engine::{Game, PlayerId, StakeKind};
use crate::lang::{Lang, say};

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

    /// The gains and the losses, each in the message of its key.
    pub(crate) fn traded(&self, keys: [&'static str; 2], lang: Lang) -> Vec<String> {
        let lists = keys.into_iter().zip([&self.gains, &self.losses]).filter(|(_, things)| !things.is_empty());
        lists.map(|(key, things)| say!(lang, key, things = lang.list(things))).collect()
    }

    /// All of it, as it follows a player's name.
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        [self.traded(["summary-gains", "summary-losses"], lang), self.changes.clone()].concat().join("; ")
    }
}

/// Every player of either state is listed, even if nothing changes for them.
pub(super) fn by_player<G: Game>(diff: &Diff, states: [&G::State; 2], lang: Lang) -> Vec<Stakes> {
    let mut players: Vec<(Option<PlayerId>, Option<String>)> = Vec::new();
    for player in states.into_iter().flat_map(|state| G::players(state)) {
        if players.iter().all(|(id, _)| *id != Some(player.id)) {
            players.push((Some(player.id), Some(player.name)));
        }
    }
    // A player is not unaffected while one side has still to decide something of theirs.
    let [from, to] = states.map(|state| G::undecided(state, lang));
    let undecided = |id: Option<PlayerId>| {
        let sides = [(&to, &from, "summary-undecided"), (&from, &to, "summary-undecided.gone")];
        sides.into_iter().flat_map(move |(side, other, key)| {
            let own = side.iter().filter(move |it| Some(it.0) == id && !other.contains(it));
            own.map(move |(_, what)| say!(lang, key, what = what))
        })
    };
    let stakes = |(id, player)| {
        let of = |kind: StakeKind| {
            let own =
                diff.things.iter().flat_map(|thing| &thing.stakes).filter(|it| it.player == id && it.kind == kind);
            own.map(|stake| G::without_ids(&stake.text)).collect::<Vec<_>>()
        };
        let changes = of(StakeKind::Change).into_iter().chain(undecided(id)).collect();
        Stakes { player, gains: of(StakeKind::Gain), losses: of(StakeKind::Loss), changes }
    };
    players.into_iter().chain([(None, None)]).map(stakes).collect()
}
