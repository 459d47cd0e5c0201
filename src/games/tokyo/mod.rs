//! The Tokyo duel: King of Tokyo for two players and three monsters. `docs/tokyo-duel.md` has the rules.
//!
//! Each part imports only the parts that are listed before it.
//!
//! - `model/`: the state, the moves, the events and the cards, and how an event changes the state.
//! - `rules/`: which moves are legal, and which events they lead to.
//! - `revise.rs`: what `revise` must know in order to play old moves again.
//! - `words/`: the verbs, the names of things, and a move as a line.
//! - `actions/`: each move's slots, whose move it is, and what it costs.
//! - `voice/`: an event or a refusal as a sentence.
//! - `views/`: `status`, `show`, `todo` and `rules`.
//! - `disputes.rs`: what a difference between two lines of history means to the players.
//! - `story/`: the chronicle's cast, headings, closing page and charts.
//! - `simulation/`: `simulate`, which plays many games between two policies.

mod actions;
mod disputes;
mod model;
mod revise;
mod rules;
mod simulation;
mod story;
#[cfg(test)]
mod tests;
mod views;
mod voice;
mod words;

#[cfg(test)]
pub(crate) use simulation::Simulation;
pub(crate) use simulation::{Matchup, simulate};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TokyoGame;

/// Everything in the duel lies open on the table.
impl crate::engine::Secrecy for TokyoGame {}
