//! Standard input and output, none of which may panic: a closed pipe is an ordinary way for a viewer to leave.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use crate::error::{Error, Result};
use crate::lang::msg;
use crate::log::parent;

pub(super) const WIDTH: usize = 80;

/// Lines break at spaces alone, so that a flag or a name with a hyphen stays whole.
pub(super) fn wrapping(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Whether somebody is there to read a question and answer it.
pub(super) fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(super) fn wants_colour() -> bool {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && !refused && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub(super) fn print(text: &str) -> Result<()> {
    // anstream turns the colours into calls that an old Windows console understands.
    let choice = if wants_colour() { anstream::ColorChoice::Always } else { anstream::ColorChoice::AlwaysAnsi };
    let mut out = anstream::AutoStream::new(io::stdout().lock(), choice);
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(fault) if fault.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::storage(msg!("output-failed", fault = &fault)))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error. If even that fails, there is nobody left to tell.
pub(super) fn complain(text: &str) {
    let text = printable(text);
    let text = if io::stderr().is_terminal() { textwrap::fill(&text, wrapping(WIDTH)) } else { text };
    let _ = writeln!(io::stderr().lock(), "{text}");
}

/// `None` at the end of input.
pub(super) fn ask(question: &str) -> Option<String> {
    print(question).ok()?;
    let mut answer = String::new();
    io::stdin()
        .lock()
        .read_line(&mut answer)
        .ok()
        .filter(|length| *length > 0)
        .map(|_| crate::words::normalize(&answer))
}

/// What people type is cleaned on its way in, but a journal may have come from anywhere.
pub(super) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}

/// Writes beside `path` and renames, so that `path` is never half written.
pub(super) fn write_file(path: &Path, text: &str) -> Result<()> {
    let write = || -> io::Result<()> {
        let existing = std::fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe must be written to, not replaced.
            return std::fs::write(path, text);
        }
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut file = tempfile::Builder::new().make_in(parent(&path), |name| std::fs::File::create_new(name))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|fault| file_error("file-unwritable", path, &fault))
}

pub(super) fn file_error(key: &'static str, path: &Path, fault: &io::Error) -> Error {
    Error::usage(msg!(key, file = path.display().to_string(), fault = fault)).hint(msg!("file-hint"))
}
