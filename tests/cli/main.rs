//! The real binary, as a host uses it.

mod docs;
mod doors;
mod duel;
mod evenings;
mod failures;
mod forum;
mod history;
mod library;
// These need a Unix pseudo-terminal.
#[cfg(unix)]
mod prompt;
mod scripts;
mod table;
mod world;
