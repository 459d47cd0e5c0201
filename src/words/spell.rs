//! Writes a command so that it reads back the same.

use std::borrow::Cow;

use super::split::{closing_quote, is_space};
use super::text::is_dash;
use super::{Flag, Keyword, Verb};
use crate::lang::Lang;

/// The word, in quotes if the splitter would otherwise take it for something else.
pub(crate) fn quote(word: &str) -> Cow<'_, str> {
    let dashed =
        word.strip_prefix(is_dash).is_some_and(|rest| !rest.chars().all(|it| it.is_ascii_digit()) || rest.is_empty());
    let opens = word.starts_with(|first| first == '#' || closing_quote(first).is_some());
    if word.is_empty() || dashed || opens || word.contains(is_space) || word.contains("--") {
        let escaped = |letter| matches!(letter, '\\' | '"' | '“' | '”').then_some('\\').into_iter().chain([letter]);
        format!("\"{}\"", word.chars().flat_map(escaped).collect::<String>()).into()
    } else {
        word.into()
    }
}

/// A command being written out, in one language's words.
#[derive(Clone, Debug)]
pub(crate) struct Spelling {
    lang: Lang,
    line: String,
}

impl Spelling {
    pub(crate) fn new(verb: &Verb, lang: Lang) -> Spelling {
        Spelling { lang, line: verb.word(lang).to_owned() }
    }

    /// Goes on with a command that is spelled already.
    pub(crate) fn of(line: String, lang: Lang) -> Spelling {
        Spelling { lang, line }
    }

    pub(crate) fn word(mut self, word: impl ToString) -> Spelling {
        self.line.push(' ');
        self.line += &quote(&word.to_string());
        self
    }

    /// Several words, or an `Option` of one.
    pub(crate) fn words(self, words: impl IntoIterator<Item = impl ToString>) -> Spelling {
        words.into_iter().fold(self, Spelling::word)
    }

    pub(crate) fn keyword<T: Copy + PartialEq>(self, table: &[Keyword<T>], value: T) -> Spelling {
        let word = Keyword::spell(table, value, self.lang);
        self.word(word)
    }

    pub(crate) fn switch(mut self, flag: Flag, given: bool) -> Spelling {
        if given {
            self.line.push(' ');
            self.line += &flag.spelled(self.lang);
        }
        self
    }

    /// The flag before each of its values: none for `None`, several for a list.
    pub(crate) fn flag(self, flag: Flag, values: impl IntoIterator<Item = impl ToString>) -> Spelling {
        values.into_iter().fold(self, |line, value| line.switch(flag, true).word(value))
    }

    /// The line with `--` and another command at its end.
    pub(crate) fn carrying(self, command: &str) -> String {
        format!("{} -- {command}", self.line)
    }

    pub(crate) fn done(self) -> String {
        self.line
    }
}
