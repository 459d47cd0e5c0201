//! The table at which every rule of the duel is decided.

use crate::games::tokyo::{TokyoGame, model::*};

pub(super) type Table<'a> = crate::engine::Table<'a, TokyoGame>;
pub(super) type Ruling<T = ()> = crate::engine::Ruling<TokyoGame, T>;

/// The refusal for a move that answers a decision which is not open. It names the one that is open, if any.
pub(super) fn no_such_decision(table: &Table) -> Refusal {
    table.decisions().first().map_or(Refusal::NothingToDecide, |&decision| Refusal::DecisionOpen { decision })
}
