//! A game log for the Escave role-playing game and a King of Tokyo duel.

mod campaign;
mod chronicle;
mod cli;
mod error;
mod files;
mod game;
mod games;
mod history;
mod lang;
mod log;
mod progress;
#[doc(hidden)]
pub mod testkit;
mod view;
mod words;

pub use campaign::Campaign;
pub use cli::run_cli;
pub use error::{Error, ErrorKind};
pub use games::GameKind;
pub use lang::Lang;
