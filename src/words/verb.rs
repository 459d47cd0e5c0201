//! A command's first word and its flags, and the clap parser made from them.

use clap::{Arg, ArgAction, Command};

use super::names::spells;
use super::text::is_dash;
use super::{Token, normalize};
use crate::lang::Lang;

/// A command's first word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verb {
    pub name: &'static str,
    /// In lower case. The first is the one that the program prints.
    pub ru: &'static [&'static str],
    /// The Fluent key of its heading in `--help`.
    pub group: &'static str,
    pub flags: &'static [Flag],
    pub rest: Rest,
}

/// What a command's words are, apart from its flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    /// Names, keywords and numbers.
    Words,
    /// Free text, in which `--` is only a dash.
    Prose,
    /// Words, and then `--` and another command.
    Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flag {
    pub name: &'static str,
    pub ru: &'static str,
    pub short: Option<char>,
    pub takes: Takes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    Nothing,
    One,
    /// One text, which needs no quotes at the prompt.
    Prose,
    /// `--luck A --luck B`
    OneEachTime,
    /// `--destroy A B C`
    List,
}

impl Flag {
    pub(crate) const fn new(name: &'static str, ru: &'static str, takes: Takes) -> Flag {
        Flag { name, ru, short: None, takes }
    }

    pub(crate) const fn short(self, letter: char) -> Flag {
        Flag { short: Some(letter), ..self }
    }

    pub(crate) fn spelled(self, lang: Lang) -> String {
        format!("--{}", lang.choose(self.name, self.ru))
    }

    /// The one of `known` that `token` spells, with the value after its `=`. Any number and kind of dashes will do,
    /// because editors change them, and a `-host` that was taken for text would publish the note.
    pub(crate) fn spelled_by<'a>(known: &[Flag], token: &'a Token) -> Option<(Flag, Option<&'a str>)> {
        let body = token.text.strip_prefix(is_dash).filter(|_| !token.quoted)?.trim_start_matches(is_dash);
        let (name, value) = body.split_once('=').map_or((body, None), |(name, value)| (name, Some(value)));
        let is_short = |flag: &Flag| flag.short.is_some_and(|letter| name.chars().eq([letter]));
        let normalized = Some(name).filter(|name| !name.contains(char::is_whitespace)).map(normalize)?;
        let flag =
            known.iter().find(|flag| flag.name == normalized || spells(flag.ru, &normalized) || is_short(flag))?;
        Some((*flag, value))
    }

    pub(crate) fn arg(self) -> Arg {
        let arg = Arg::new(self.name).long(self.name).short(self.short);
        match self.takes {
            Takes::Nothing => arg.action(ArgAction::SetTrue),
            Takes::One | Takes::Prose => arg.action(ArgAction::Set),
            Takes::OneEachTime => arg.action(ArgAction::Append),
            Takes::List => arg.action(ArgAction::Append).num_args(1..),
        }
    }
}

pub(super) const WORDS: &str = "WORDS";

impl Verb {
    pub(crate) const fn new(name: &'static str, ru: &'static [&'static str], group: &'static str) -> Verb {
        Verb { name, ru, group, flags: &[], rest: Rest::Words }
    }

    pub(crate) const fn flags(self, flags: &'static [Flag]) -> Verb {
        Verb { flags, ..self }
    }

    pub(crate) const fn rest(self, rest: Rest) -> Verb {
        Verb { rest, ..self }
    }

    pub(crate) fn word(&self, lang: Lang) -> &'static str {
        lang.choose(self.name, self.ru.first().copied().unwrap_or(self.name))
    }

    pub(crate) fn is(&self, normalized: &str) -> bool {
        self.name == normalized || self.ru.iter().any(|word| spells(word, normalized))
    }

    pub(crate) fn command(&self, flags: &[Flag]) -> Command {
        Command::new(self.name)
            .disable_help_flag(true)
            .args(flags.iter().map(|flag| flag.arg()))
            .arg(Arg::new(WORDS).action(ArgAction::Append))
    }
}

/// Makes a constant of each verb in a game's table of them. A row is the constant, the function that declares the
/// move, which is also its English word unless `as` gives another, its Russian words, and its flags.
macro_rules! verb_constants {
    ($($group:literal { $($verb:ident = $name:ident $(as $en:literal)?, $($ru:literal)|+ $(, $flag:ident)*;)* })*) => {
        $($(pub(crate) const $verb: $crate::words::Verb =
            $crate::words::Verb::new([$($en,)? stringify!($name)][0], &[$($ru),+], $group).flags(&[$($flag),*]);)*)*
    };
}
pub(crate) use verb_constants;
