//! A game log for the Escave role-playing game and a King of Tokyo duel.

mod campaign;
mod chronicle;
mod cli;
mod dispatch;
mod engine;
mod error;
mod files;
mod games;
mod grammar;
mod history;
mod lang;
mod library;
mod listing;
mod log;
mod offer;
mod paged_map;
mod progress;
mod prose;
mod render;
mod suggest;
#[doc(hidden)]
pub mod testkit;
#[cfg(test)]
mod tests;
mod view;
mod web;
mod words;

pub use cli::run_cli;
pub use error::{Error, ErrorKind};
pub use games::GameKind;
pub use lang::Lang;
pub use library::Campaign;
