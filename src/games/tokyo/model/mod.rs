//! What a duel is made of, and how events build it. Whether a move is legal is decided in `rules/`.

mod apply;
mod cards;
mod decisions;
mod dice;
mod events;
mod ids;
mod monster;
mod moves;
mod names;
mod refusals;
mod setup;
mod state;

pub(super) use cards::*;
pub(super) use decisions::*;
pub(super) use dice::*;
pub(super) use events::*;
pub(super) use ids::*;
pub(super) use monster::*;
pub(super) use moves::*;
pub(super) use names::*;
pub(super) use refusals::*;
pub(super) use setup::*;
pub(super) use state::*;
