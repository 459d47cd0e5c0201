//! The command line: one grammar behind three doors, which are the shell, the prompt and a script.

mod amend;
mod answer;
mod backup;
mod branch;
mod commands;
mod complete;
mod decode;
mod diff;
mod export;
mod globals;
mod help;
mod listing;
mod log;
mod menu;
mod new;
mod progress_bar;
mod prompt;
#[cfg(test)]
mod properties;
mod replay;
mod revise;
mod run;
#[cfg(test)]
mod schema;
mod screen;
mod shell;
mod simulate;
mod status;
mod terminal;
mod undo;
mod verify;
mod why;

use std::process::ExitCode;

use self::shell::Shell;
use crate::error::Error;
use crate::lang::{Lang, msg, say};
use crate::words::Token;

/// Runs the `escave` command on this process's arguments, and returns its exit code.
pub fn run_cli() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        if !crate::log::absorb_sled_panic() {
            terminal::complain(&say!(Lang::of_locale(), "store-bug", fault = panic.to_string()));
        }
    }));
    let mut shell = Shell::new();
    let token = |arg: std::ffi::OsString| arg.into_string().map(|text| Token::bare(&text));
    ExitCode::from(match std::env::args_os().skip(1).map(token).collect() {
        Ok(tokens) => shell.execute(tokens),
        Err(bytes) => shell.fail(&Error::usage(msg!("arg-not-unicode", word = bytes.to_string_lossy().into_owned()))),
    })
}
