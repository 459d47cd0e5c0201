//! Splits typed lines into words.
//!
//! A shell's rules would cut `note we are #1` short and fail on `Geer'ah`. Here a quote opens only at the start of a
//! word and closes only at the end of one, and a `#` in a note is part of the note.

use super::common::{NOTE, REMIND};
use super::prose::ProseTracker;
use super::text::{MAX_TEXT, is_dash};
use super::{Token, normalize};
use crate::error::{Error, Result};
use crate::lang::msg;

/// In bytes. It leaves room for a note, a reason and a description of the greatest length, with their escapes.
pub(crate) const MAX_LINE: usize = 8 * MAX_TEXT;
/// The longest text has half as many words as it has bytes.
pub(super) const MAX_WORDS: usize = MAX_TEXT / 2 + 100;
/// In bytes. Each quote that is left open in prose costs a search to the end of the line, so a line that is full of
/// them would take minutes. Past this much searching, its quotes are only text.
const MOST_SEARCHED: usize = 2 * MAX_LINE;

pub(crate) fn line_too_long() -> Error {
    Error::usage(msg!("line-too-long", most = MAX_TEXT / 1024)).hint(msg!("text-too-long.hint"))
}

/// What kind of text is being split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// A note is all that follows the word `note`, whatever is in it, line ends too.
    OneCommand,
    /// A quoted text may span lines, and what could be read in two ways is an error.
    Script,
}

/// One command of a script.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statement {
    /// Where it starts, from 1.
    pub line: usize,
    pub tokens: Vec<Token>,
}

pub(crate) fn split_line(line: &str) -> Result<Vec<Token>> {
    Splitter::new(line, Layout::OneCommand, |_| false).statement()
}

/// Whether the line ends inside a quotation. An apostrophe never counts as the start of one.
pub(crate) fn has_open_quote(line: &str) -> bool {
    let mut splitter = Splitter::new(line, Layout::OneCommand, |_| false);
    let _ = splitter.statement();
    splitter.has_open_quote
}

/// One command, whose quoted texts may have several lines.
pub(crate) fn split_keeping_breaks(line: &str) -> Result<Vec<Token>> {
    let first = split_script(line, |_| false).next().transpose().map_err(|(_, error)| error)?;
    Ok(first.map(|statement| statement.tokens).unwrap_or_default())
}

/// Each command in turn, or the line of one that cannot be split. The text's line ends are `\n`.
pub(crate) fn split_script(
    text: &str,
    is_command: fn(&str) -> bool,
) -> impl Iterator<Item = Result<Statement, (usize, Error)>> {
    let mut splitter = Splitter::new(text, Layout::Script, is_command);
    std::iter::from_fn(move || {
        while !splitter.rest.is_empty() {
            let line = splitter.line;
            match splitter.statement() {
                Ok(tokens) if tokens.is_empty() => {}
                Ok(tokens) => return Some(Ok(Statement { line, tokens })),
                Err(error) => {
                    splitter.rest = "";
                    return Some(Err((line, error)));
                }
            }
        }
        None
    })
}

/// The marks that may close a quotation opened by `opening`. Editors mix the straight and the curly ones.
pub(super) fn closing_quote(opening: char) -> Option<&'static [char]> {
    match opening {
        '"' | '“' | '”' => Some(&['"', '”']),
        '„' => Some(&['“', '”']),
        '«' => Some(&['»']),
        '\'' | '‘' => Some(&['\'', '’']),
        _ => None,
    }
}

pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\0')
}

struct Splitter<'a> {
    rest: &'a str,
    line: usize,
    layout: Layout,
    /// Whether a word starts a command.
    is_command: fn(&str) -> bool,
    has_open_quote: bool,
    /// How many bytes of this command have been searched in vain for the end of a quoted word.
    searched: usize,
}

impl<'a> Splitter<'a> {
    fn new(text: &'a str, layout: Layout, is_command: fn(&str) -> bool) -> Splitter<'a> {
        Splitter { rest: text, line: 1, layout, is_command, has_open_quote: false, searched: 0 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    fn statement(&mut self) -> Result<Vec<Token>> {
        let mut tokens: Vec<Token> = Vec::new();
        // Whether this is a note, and whether its text has begun without quotes.
        let (mut note, mut prose) = (false, false);
        let (mut tracker, mut length, mut breaks) = (ProseTracker::default(), 0, 0);
        self.searched = 0;
        loop {
            self.take_until(|letter| letter == '\n' || !is_space(letter));
            let Some(first) = self.rest.chars().next() else { return Ok(tokens) };
            if first == '\n' {
                self.take(1);
                if self.layout == Layout::Script {
                    return Ok(tokens);
                }
                breaks += 1;
                continue;
            }
            let opens_note = note && tokens.len() == 1;
            let is_tag = tracker.is_in_prose() && self.rest.chars().nth(1).is_some_and(|next| !is_space(next));
            if first == '#' && !is_tag && self.is_comment(prose || opens_note, tokens.is_empty())? {
                let comment = self.take_until(|letter| letter == '\n');
                tokens.last_mut().into_iter().for_each(|last| last.comment = Some(comment.to_owned()));
                continue;
            }
            let after_flag = tokens.last().is_some_and(Token::looks_like_flag) && tracker.awaits_flags_value();
            let token = self.word(prose && !after_flag, opens_note, tracker.is_in_prose())?;
            let token = Token { breaks: std::mem::take(&mut breaks), ..token };
            length += token.typed.len();
            if length > MAX_LINE || tokens.len() > MAX_WORDS {
                return Err(line_too_long());
            }
            // A line pasted from the shell keeps the program's name.
            if tokens.is_empty() && token.text.eq_ignore_ascii_case("escave") {
                continue;
            }
            tracker.push(&token);
            prose |= note && tracker.has_verbs_text() && !token.quoted && !token.looks_like_flag() && !after_flag;
            note |= tokens.is_empty() && [NOTE, REMIND].iter().any(|verb| verb.is(&normalize(&token.text)));
            tokens.push(token);
        }
    }

    fn is_comment(&self, in_prose: bool, starts_line: bool) -> Result<bool> {
        let next = self.rest.chars().nth(1);
        if !in_prose {
            return Ok(starts_line || !next.is_some_and(|letter| letter.is_ascii_digit()));
        }
        if self.layout == Layout::Script && next.is_none_or(is_space) {
            return Err(Error::usage(msg!("split-hash")).hint(msg!("split-hash.hint")));
        }
        Ok(false)
    }

    fn holds_commands(&self, text: &str) -> bool {
        text.lines().skip(1).filter_map(|line| line.split_whitespace().next()).any(self.is_command)
    }

    /// `in_note` is true once a note's text has begun without quotes, and `in_prose` wherever any text may stand.
    fn word(&mut self, in_note: bool, opens_note: bool, in_prose: bool) -> Result<Token> {
        let most = (MAX_LINE + 1..self.rest.len()).find(|end| self.rest.is_char_boundary(*end));
        let room = &self.rest[..most.unwrap_or(self.rest.len())];
        // `--flag="two words"` is one word.
        let end = room.find(is_space).unwrap_or(room.len());
        let lead = self.rest[..end].find('=').filter(|_| self.rest.starts_with(is_dash)).map_or(0, |place| place + 1);
        let opening = self.rest[lead..].chars().next();
        let opening = opening.filter(|_| self.searched < MOST_SEARCHED && lead < room.len());
        let Some((opening, closers)) = opening.and_then(|mark| Some((mark, closing_quote(mark)?))) else {
            return Ok(Token::bare(self.take(end)));
        };
        let is_apostrophe = closers.contains(&'\'');
        let one_line = in_note && (self.layout == Layout::Script || is_apostrophe);
        let room = if one_line { room.split('\n').next().unwrap_or_default() } else { room };
        let found = quoted(&room[lead..], opening, closers);
        self.has_open_quote |= matches!(found, Quoted::Unclosed) && !is_apostrophe && opening != '”';
        if !matches!(found, Quoted::Word { .. }) {
            self.searched += room.len().min(MAX_LINE);
        }
        match found {
            // In `'Twas night` … `the boys'`, two apostrophes would make one public text of all the lines between.
            Quoted::Word { text, .. } if is_apostrophe && self.holds_commands(&text) => {
                Err(Error::usage(msg!("split-apostrophe")).hint(msg!("split-apostrophe.hint")))
            }
            Quoted::Word { text, length } => {
                let typed = self.take(lead + length);
                Ok(Token { text: format!("{}{text}", &typed[..lead]), quoted: lead == 0, ..Token::bare(typed) })
            }
            Quoted::InSentence if in_prose => Ok(Token::bare(self.take(end))),
            _ if in_note || in_prose && self.layout == Layout::OneCommand && (opens_note || is_apostrophe) => {
                Ok(Token::bare(self.take(end)))
            }
            _ if most.is_some() && !room.contains('\n') => Err(line_too_long()),
            _ => {
                Err(Error::usage(msg!("split-unclosed", mark = opening.to_string())).hint(msg!("split-unclosed.hint")))
            }
        }
    }
}

enum Quoted {
    Word {
        text: String,
        length: usize,
    },
    /// It closes, but with the sentence going on: `«Стой!», — сказал он`.
    InSentence,
    Unclosed,
}

/// Reads the quotation that `rest` starts with. Inner quotations are counted, so `"say "no" twice"` is one word, and
/// a quote left open cannot quietly swallow the lines down to the next one.
fn quoted(rest: &str, opening: char, closers: &[char]) -> Quoted {
    let mut text = String::new();
    let mut depth = 0_usize;
    let mut in_sentence = false;
    let mut letters = rest.char_indices().skip(1).peekable();
    while let Some((place, letter)) = letters.next() {
        let next = letters.peek().map(|(_, next)| *next);
        if letter == '\\' && opening != '\'' && next.is_some_and(|it| matches!(it, '\\' | '“') || closers.contains(&it))
        {
            text.extend(letters.next().map(|(_, escaped)| escaped));
            continue;
        }
        let ends_word = next.is_none_or(is_space);
        // A chat's marks of emphasis may stand before an inner quotation: `*“no”*`.
        let is_emphasis = |last: char| "*_~|[".contains(last) && next.is_some_and(char::is_alphanumeric);
        let starts_word = text.chars().next_back().is_none_or(|it| is_space(it) || it == '(' || is_emphasis(it));
        let may_open = letter == opening || letter == '“' && closers.contains(&'"');
        if may_open && (starts_word && !ends_word || matches!(letter, '«' | '„')) {
            depth += 1;
        } else if closers.contains(&letter) && !next.is_some_and(char::is_alphanumeric) {
            if depth == 0 && ends_word {
                return Quoted::Word { text, length: place + letter.len_utf8() };
            }
            in_sentence |= depth == 0;
            depth = depth.saturating_sub(1);
        } else if letter == '\n' && in_sentence {
            break;
        }
        text.push(letter);
    }
    if in_sentence { Quoted::InSentence } else { Quoted::Unclosed }
}
