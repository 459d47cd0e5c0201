//! What happens while a line is being typed: Tab, the grey hints, and noticing a paste.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use textwrap::core::display_width;

use crate::cli::shell::Shell;
use crate::cli::terminal;
use crate::games::with_game;
use crate::grammar::{self, Completion};
use crate::render::{Tone, printable};
use crate::words::{ProseTracker, normalize, split_line};

/// In bytes. A longer line is a text, and no hint is worth reading it again after each key.
const LONGEST_HINTED: usize = 300;

pub(super) struct Assistant<'a, 'b> {
    shell: &'a RefCell<&'b mut Shell>,
    /// The lines that Tab puts in place of their numbers. On an empty prompt it puts the first.
    pub offered: Vec<String>,
    pub prompt_width: usize,
    /// The line as it was after the last key.
    line: RefCell<String>,
    /// The last paste of several lines into that line.
    paste: RefCell<Option<String>>,
    /// The last completion, with the line that it was for.
    last: RefCell<Option<(String, Completion)>>,
}

impl<'a, 'b> Assistant<'a, 'b> {
    pub(super) fn new(shell: &'a RefCell<&'b mut Shell>) -> Assistant<'a, 'b> {
        let (offered, prompt_width, line, paste, last) = Default::default();
        Assistant { shell, offered, prompt_width, line, paste, last }
    }

    /// Forgets the line that has been entered, and returns where it holds a paste of several lines.
    pub(super) fn finish(&mut self, line: &str) -> Option<Range<usize>> {
        (self.offered, self.line, self.last) = Default::default();
        let pasted = self.paste.take()?;
        line.find(&pasted).map(|start| start..start + pasted.len())
    }

    /// rustyline does not say what was pasted, but only a paste adds a line end and other text with one key.
    fn notice_paste(&self, line: &str, cursor: usize) {
        let before = self.line.replace(line.to_owned());
        let start = (cursor + before.len()).saturating_sub(line.len());
        let added = line.get(start..cursor).filter(|added| added.trim().contains('\n'));
        if let Some(added) = added.filter(|_| line.get(..start) == before.get(..start)) {
            self.paste.replace(Some(added.to_owned()));
        }
    }

    fn completion(&self, line: &str) -> Completion {
        let found = self.shell.borrow_mut().campaign().and_then(|(campaign, caller)| {
            with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| Ok(grammar::complete(session, line))))
        });
        found.unwrap_or_default()
    }

    /// Like [`Self::completion`], but further letters of one word only narrow the last answer.
    fn narrowed(&self, line: &str) -> Completion {
        let continues = |(old, last): &(String, Completion)| {
            let is_word = |text: &str| text.chars().all(char::is_alphabetic);
            last.start < old.len()
                && is_word(&old[last.start..])
                && line.strip_prefix(old.as_str()).is_some_and(is_word)
        };
        let (old, mut found) =
            self.last.take().filter(continues).unwrap_or_else(|| (line.to_owned(), self.completion(line)));
        self.last.replace(Some((old, found.clone())));
        let begun = normalize(&line[found.start..]);
        found.words.retain(|word| normalize(word).starts_with(&begun));
        found
    }
}

impl Completer for Assistant<'_, '_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, end: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let place =
            if line.is_empty() { Some(0) } else { line.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1)) };
        if let Some(offered) = place.and_then(|place| self.offered.get(place)) {
            return Ok((0, vec![Pair { replacement: offered.clone(), display: offered.clone() }]));
        }
        let Completion { start, words, .. } = self.completion(line.get(..end).unwrap_or(line));
        let pair = |offer: String| Pair { replacement: format!("{offer} "), display: offer };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

pub(super) struct Hint {
    shown: String,
    /// Whether → adds it to the line. A list of what may follow is only for reading.
    can_be_taken: bool,
}

impl rustyline::hint::Hint for Hint {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        self.can_be_taken.then_some(&self.shown)
    }
}

impl rustyline::hint::Hinter for Assistant<'_, '_> {
    type Hint = Hint;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Hint> {
        self.notice_paste(line, cursor);
        if line.is_empty() || cursor < line.len() || line.len() > LONGEST_HINTED || line.contains('\n') {
            return None;
        }
        let is_text = split_line(line).is_ok_and(|tokens| ProseTracker::after(&tokens).is_in_prose());
        if is_text && !line.rsplit(' ').next().is_some_and(|word| word.starts_with("--")) {
            return None;
        }
        let Completion { start, words, expected } = self.narrowed(line);
        let begun = line[start..].chars().count();
        let shown = match &words[..] {
            [] if begun == 0 => format!("‹{}›", expected?),
            [] => return None,
            [only] => return Some(Hint { shown: printable(only).chars().skip(begun).collect(), can_be_taken: true }),
            _ => format!("{}‹{}›", if begun == 0 { "" } else { " " }, words.join(" | ")),
        };
        // A hint that ran on to the next row would push the card off the top of the window.
        let room = terminal::layout().width.checked_sub(self.prompt_width + display_width(line) + 4)?;
        let cut = shown.char_indices().nth(room).map(|(end, _)| format!("{}…›", &shown[..end]));
        Some(Hint { shown: printable(&cut.unwrap_or(shown)), can_be_taken: false })
    }
}

impl rustyline::highlight::Highlighter for Assistant<'_, '_> {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        terminal::paint(Tone::Faint, hint)
    }
}

impl rustyline::validate::Validator for Assistant<'_, '_> {}
impl rustyline::Helper for Assistant<'_, '_> {}
