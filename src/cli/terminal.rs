//! Standard input and output. Nothing here may panic, because a closed pipe is an ordinary way for a reader to leave.

use std::borrow::Cow;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use crate::error::{Error, Result};
use crate::files::write_atomically;
use crate::lang::{is_disk_full, msg};
use crate::render::{Layout, Tone, printable, wrapping};
use crate::words::normalize;

/// Lines that are any longer are hard to read, however wide the window is.
const WIDEST: usize = 120;

const USUAL_HEIGHT: usize = 24;

static ROWS_PRINTED: AtomicUsize = AtomicUsize::new(0);

/// How many rows can still be printed before the first row since the last call scrolls out of the window.
pub(super) fn take_rows_left() -> usize {
    height().saturating_sub(ROWS_PRINTED.swap(0, Ordering::Relaxed))
}

pub(super) fn height() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(USUAL_HEIGHT, |(_, height)| height.0.into())
}

/// Whether somebody is there to read a question and answer it.
pub(super) fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn width(size: Option<(terminal_size::Width, terminal_size::Height)>) -> usize {
    size.map_or(Layout::PLAIN.width, |(width, _)| usize::from(width.0).min(WIDEST))
}

/// The layout that suits standard output. Prose is wrapped for a reader, but left whole for `grep`.
pub(super) fn layout() -> Layout {
    let out = io::stdout();
    let paint = if AutoStream::choice(&out) == ColorChoice::Never { Layout::PLAIN.paint } else { paint };
    Layout { width: width(terminal_size::terminal_size_of(&out)), wraps: out.is_terminal(), paint }
}

pub(super) fn paint(tone: Tone, text: &str) -> Cow<'_, str> {
    let style = match tone {
        _ if text.trim().is_empty() => return text.into(),
        Tone::Plain => return text.into(),
        Tone::Heading => Style::new().bold(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Command => AnsiColor::Cyan.on_default(),
        Tone::Warning => AnsiColor::Yellow.on_default(),
        Tone::Gone => AnsiColor::Red.on_default(),
        Tone::New => AnsiColor::Green.on_default(),
    };
    format!("{style}{text}{style:#}").into()
}

pub(super) fn print(text: &str) -> Result<()> {
    ROWS_PRINTED.fetch_add(text.matches('\n').count(), Ordering::Relaxed);
    // anstream turns colours into the calls that an old Windows console needs. Text without colours must not go through
    // its filter, which would also strip control characters from an export.
    let choice = AutoStream::choice(&io::stdout());
    let choice = if choice == ColorChoice::Never { ColorChoice::AlwaysAnsi } else { choice };
    let mut out = AutoStream::new(io::stdout().lock(), choice);
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(fault) if fault.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::storage(msg!("output-failed", fault = &fault)))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error. If even that fails, there is nobody left to tell.
pub(super) fn complain(text: &str) {
    let (text, err) = (printable(text), io::stderr());
    let width = width(terminal_size::terminal_size_of(&err));
    let text = if err.is_terminal() { textwrap::fill(&text, wrapping(width)) } else { text };
    let _ = writeln!(err.lock(), "{text}");
}

/// Returns the normalized answer, or `None` at the end of input.
pub(super) fn ask(question: &str) -> Option<String> {
    ask_text(question).map(|answer| normalize(&answer))
}

/// Returns the answer as it was typed, or `None` at the end of input.
pub(super) fn ask_text(question: &str) -> Option<String> {
    print(question).ok()?;
    let mut answer = String::new();
    io::stdin().lock().read_line(&mut answer).ok().filter(|length| *length > 0).map(|_| answer.trim_end().to_owned())
}

pub(super) fn agrees(question: &str) -> bool {
    matches!(ask(&format!("{question} ")).as_deref(), Some("y" | "yes" | "д" | "да"))
}

pub(super) fn write_file(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, |out| out.write_all(text.as_bytes()))
        .map_err(|fault| file_error("file-unwritable", path, &fault))
}

pub(super) fn file_error(key: &'static str, path: &Path, fault: &io::Error) -> Error {
    let cause = msg!(key, file = path.display().to_string(), fault = fault);
    if is_disk_full(fault) { Error::storage(cause) } else { Error::usage(cause).hint(msg!("file-hint")) }
}
