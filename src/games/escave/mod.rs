//! Escave, the role-playing game by thenonsense: <https://thenonsense.itch.io/escave>.
//!
//! | Where | What |
//! |---|---|
//! | `model/` | The state, the moves, the events and the refusals, and how an event changes the state |
//! | `rules/` | `Rules`: whether a move is allowed, and which events it leads to |
//! | `revise.rs` | `Revisable`: what `revise` must know to play old moves on a changed past |
//! | `disputes/` | `Disputes`: what a difference between two lines of history means to the players |
//! | `secrecy.rs` | `Secrecy`: a state or an entry without the secret requests that a viewer may not know |
//! | `respelling.rs` | The earlier moves and events with a name that `rename --always` has mended |
//! | `words/` | The verbs, flags and keywords in both languages, and which things a name may mean |
//! | `voice/` | An event or a refusal as a sentence, and a move as a line |
//! | `speech/` | The moves as people say them |
//! | `actions/` | `Actions`, `Wording` and `RandomPlayer`: each move's slots, whose move it is, and what it costs |
//! | `views/` | `Views`: the status, the sheets, the prompts and the pages of `rules` |
//! | `story/` | `Telling`: the chronicle's cast, headings, closing pages and map |
//!
//! `docs/escave.md` says how the program reads the rules where they are unclear.

mod actions;
mod disputes;
mod model;
mod respelling;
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
