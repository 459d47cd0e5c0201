//! Escave, the role-playing game by thenonsense: <https://thenonsense.itch.io/escave>.
//!
//! | Where | What |
//! |---|---|
//! | `model/` | The state, the moves, the events and the refusals, and how an event changes the state |
//! | `rules/` | `Rules`: whether a move is allowed, and which events it leads to |
//! | `revise.rs` | `Revisable`: what `revise` must know to play old moves on a changed past |
//! | `disputes/` | `Disputes`: what a difference between two lines of history means to the players |
//! | `secrecy.rs` | `Secrecy`: a state or an entry without the secret requests that a viewer may not know |
//! | `words/` | `Wording`: a typed line into a move, and a move back into a line |
//! | `voice/` | An event or a refusal as a sentence |
//! | `views/` | `Views`: the status, the sheets, the prompts and the pages of `rules` |
//! | `story/` | `Telling`: the chronicle's cast, headings, closing pages and map |
//! | `controls/` | `Controls`: whose move is whose, and the forms on the pages |
//! | `random/` | `RandomPlayer`: random moves for the tests and the benchmark |
//!
//! `docs/escave.md` says how the program reads the rules where they are unclear.

mod actions;
mod controls;
mod disputes;
mod model;
mod random;
mod revise;
mod rules;
mod secrecy;
mod speech;
mod story;
#[cfg(test)]
mod tests;
mod views;
mod voice;
mod words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EscaveGame;
