//! Reads what the host enters: from the line editor, or plainly from a pipe or a terminal that cannot edit.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal, Read};
use std::ops::Range;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::editor::Assistant;
use crate::cli::shell::Shell;
use crate::cli::terminal;
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::offer::OfferedLine;
use crate::render::printable;
use crate::words::{MAX_LINE, has_open_quote, line_too_long};

/// The prompt for the next line of a quotation.
const GOES_ON: &str = "… ";

pub(super) enum Entered {
    Text {
        text: String,
        /// Where it holds a paste of several lines.
        paste: Option<Range<usize>>,
    },
    /// Nothing can be made of this line, but the next one may be read.
    Unreadable(Error),
    Cancelled,
    End,
}

pub(super) struct Input<'a, 'b> {
    editor: Editor<Assistant<'a, 'b>, FileHistory>,
    history: PathBuf,
    can_edit: bool,
}

fn broken(fault: impl ToString) -> Error {
    Error::usage(msg!("prompt-broken", fault = fault.to_string()))
}

fn not_unicode() -> Entered {
    Entered::Unreadable(Error::usage(msg!("arg-not-unicode", word = "…")))
}

impl<'a, 'b> Input<'a, 'b> {
    pub(super) fn open(shell: &'a RefCell<&'b mut Shell>, history: PathBuf) -> Result<Input<'a, 'b>> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000).map_err(broken)?;
        let mut editor = Editor::with_config(config.build()).map_err(broken)?;
        editor.set_helper(Some(Assistant::new(shell)));
        // The history is only a convenience, so a folder that cannot keep it still gets a prompt.
        let _ = editor.load_history(&history);
        // On these terminals rustyline does not edit, and drops the words that a line was to start with.
        let is_dumb = std::env::var("TERM").is_ok_and(|it| matches!(&*it.to_lowercase(), "dumb" | "cons25" | "emacs"));
        Ok(Input { editor, history, can_edit: io::stdin().is_terminal() && !is_dumb })
    }

    pub(super) fn remember(&mut self, line: &str) {
        let _ = self.editor.add_history_entry(line);
    }

    /// Lets Tab put one of these on the next prompt. Returns false if there is no Tab to press.
    pub(super) fn offer(&mut self, lines: &[OfferedLine]) -> bool {
        let whole = |line: &OfferedLine| format!("{}{}", line.start, line.rest.as_deref().unwrap_or_default());
        self.editor.helper_mut().into_iter().for_each(|it| it.offered = lines.iter().map(whole).collect());
        self.can_edit
    }

    /// Reads a line that is made of `begun`, and as many more as it takes to close its quotes.
    pub(super) fn read(&mut self, prompt: &str, begun: &OfferedLine) -> Result<Entered> {
        // The last line is saved only now, so that its answer did not wait for the file.
        let _ = self.editor.append_history(&self.history);
        let mut text = match self.line(prompt, begun)? {
            Entered::Text { text, paste: None } => text,
            // A stray quote in a pasted text is a part of that text.
            Entered::Text { text, paste: Some(paste) } if !has_open_quote(&text[..paste.start]) => {
                return Ok(Entered::Text { text, paste: Some(paste) });
            }
            Entered::Text { text, .. } => text,
            other => return Ok(other),
        };
        let mut is_open = has_open_quote(&text);
        while is_open {
            let more = match self.line(GOES_ON, &OfferedLine::default())? {
                Entered::Text { text, .. } => text,
                Entered::End => return Ok(Entered::Unreadable(Error::usage(msg!("prompt-open-quote")))),
                other => return Ok(other),
            };
            text = text + "\n" + &more;
            if text.len() > MAX_LINE {
                return Err(line_too_long());
            }
            is_open = !more.contains(['"', '”', '“', '»']) || has_open_quote(&text);
        }
        Ok(Entered::Text { text, paste: None })
    }

    fn line(&mut self, prompt: &str, begun: &OfferedLine) -> Result<Entered> {
        let (start, rest) = (begun.start.as_str(), begun.rest.as_deref().unwrap_or_default());
        if !self.can_edit {
            return plain_line(prompt, start, rest);
        }
        self.editor.helper_mut().into_iter().for_each(|it| it.prompt_width = textwrap::core::display_width(prompt));
        let read = self.editor.readline_with_initial(prompt, (start, rest));
        let paste = self.editor.helper_mut().and_then(|it| it.finish(read.as_deref().unwrap_or_default()));
        match read {
            Ok(text) => Ok(Entered::Text { text, paste }),
            Err(ReadlineError::Interrupted) => Ok(Entered::Cancelled),
            Err(ReadlineError::Eof) => Ok(Entered::End),
            Err(ReadlineError::Io(fault)) if fault.kind() == io::ErrorKind::InvalidData => Ok(not_unicode()),
            Err(fault) => Err(broken(fault)),
        }
    }
}

fn plain_line(prompt: &str, begun: &str, rest: &str) -> Result<Entered> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        terminal::print(&printable(&format!("{prompt}{begun}")))?;
    }
    let mut bytes = Vec::new();
    match io::stdin().lock().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes).map_err(broken)? {
        0 => return Ok(Entered::End),
        // The line may never end, so there is no next one to go on with.
        length if length > MAX_LINE => return Err(line_too_long()),
        _ => {}
    }
    let Ok(line) = str::from_utf8(&bytes) else { return Ok(not_unicode()) };
    let text = begun.to_owned() + line.trim_end_matches(['\r', '\n']) + rest;
    // Lines that come down a pipe are shown as if typed, so that the output reads as a transcript.
    if !is_typed {
        terminal::print(&printable(&format!("{prompt}{text}\n")))?;
    }
    Ok(Entered::Text { text, paste: None })
}
