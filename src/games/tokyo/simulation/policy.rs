//! The ways of playing that a simulation can compare, and whose turn it is to choose.

use serde::Serialize;

use super::{planner, simple};
use crate::games::tokyo::model::*;

/// How a simulated player chooses its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Policy {
    /// It follows rules of thumb, and buys only the cards that act by themselves.
    #[default]
    Simple,
    /// It weighs which monsters it will hold afterwards, and buys and uses every kind of card.
    Planner,
}

/// The next move of a game between these two, the first player's policy first.
pub(super) fn next_move(duel: &Duel, policies: [Policy; 2]) -> Move {
    let policy = |side: Side| policies[side as usize];
    let decision = duel.decisions().first().copied();
    let side = decision.map_or(duel[duel.active()].player, |decision| duel.deciding_side(decision));
    let mv = match policy(side) {
        Policy::Simple => simple::choose(duel),
        Policy::Planner => planner::choose(duel, side),
    };
    let may_cut_in = |side: &Side| decision.is_none() && policy(*side) == Policy::Planner;
    [side, side.rival()].into_iter().filter(may_cut_in).find_map(|side| planner::cut_in(duel, side, &mv)).unwrap_or(mv)
}
