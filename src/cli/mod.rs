//! The terminal: a command in the shell, the prompt, and scripts.

mod decode;
mod letters;
mod line;
mod new;
mod progress_bar;
mod prompt;
mod replay;
mod reruns;
mod revise;
mod run;
mod script;
mod serve;
mod shell;
mod shell_word;
mod start;
mod tasks;
mod terminal;

use std::process::ExitCode;

#[cfg(test)]
pub(crate) use self::script::play_script;
use self::shell::{Next, Shell};
use crate::campaign::absorb_sled_panic;
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::words::Token;

/// Runs the `escave` command on this process's arguments, and returns its exit code.
pub fn run_cli() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        if !absorb_sled_panic() {
            terminal::complain(&say!(Lang::of_locale(), "store-bug", fault = panic.to_string()));
        }
    }));
    let mut shell = Shell::new();
    let code = shell.report(|shell| match tasks::execute(shell, arguments()?)? {
        Next::OpenPrompt => prompt::play(shell),
        Next::Nothing | Next::ListDecisions => Ok(()),
    });
    shell.close();
    ExitCode::from(code)
}

fn arguments() -> Result<Vec<Token>> {
    let tokens = std::env::args_os().skip(1).map(|arg| arg.into_string().map(|text| Token::bare(&text)));
    let not_unicode = |arg: std::ffi::OsString| msg!("arg-not-unicode", word = arg.to_string_lossy().into_owned());
    tokens.collect::<Result<_, _>>().map_err(|arg| Error::usage(not_unicode(arg)))
}
