//! The two languages. Every sentence lives in the Fluent files under `en/` and `ru/`.

mod catalog;
mod faults;
mod register;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};

use self::catalog::Catalog;
pub(crate) use self::register::{Register, is_for_page};
pub(crate) use faults::{is_disk_full, may_be_in_use};

/// The words that `suggest` goes by, with the id of their game. Those with none are for every game.
pub(crate) const HINTS: [(&str, &str); 6] = [
    ("", include_str!("en/hints.txt")),
    ("", include_str!("ru/hints.txt")),
    ("escave", include_str!("en/hints-escave.txt")),
    ("escave", include_str!("ru/hints-escave.txt")),
    ("tokyo-duel", include_str!("en/hints-tokyo-duel.txt")),
    ("tokyo-duel", include_str!("ru/hints-tokyo-duel.txt")),
];

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian.
    Ru,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::En, Lang::Ru];

    pub(crate) fn code(self) -> &'static str {
        self.choose("en", "ru")
    }

    pub(crate) fn choose<T>(self, en: T, ru: T) -> T {
        match self {
            Lang::En => en,
            Lang::Ru => ru,
        }
    }

    /// The user's language: Russian for a Russian locale, else English.
    pub(crate) fn of_locale() -> Lang {
        Lang::named_by_locale().unwrap_or(Lang::En)
    }

    /// `None` if the locale names no language, as `C.UTF-8` does not.
    pub(crate) fn named_by_locale() -> Option<Lang> {
        let set = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)?.to_lowercase();
        let is_named = !matches!(locale.split('.').next(), Some("c" | "posix"));
        is_named.then(|| if locale.starts_with("ru") { Lang::Ru } else { Lang::En })
    }

    /// The language of a user whose first word this is: their locale's or, if that names none, the word's own.
    pub(crate) fn of_first_word(word: &str) -> Option<Lang> {
        let is_russian = word.starts_with(|letter| matches!(letter, 'а'..='я' | 'А'..='Я'));
        Lang::named_by_locale().or(is_russian.then_some(Lang::Ru))
    }

    /// "A, B and C".
    pub(crate) fn list(self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => say!(self, "list-and", rest = rest.join(", "), last = *last),
            _ => items.concat(),
        }
    }

    /// Whether there is a message, or a `message.attribute`, of this key.
    pub(crate) fn has(self, key: &str) -> bool {
        let (id, attribute) = split_key(key);
        let message = Catalog::of(self).bundle(id).and_then(|bundle| bundle.get_message(id));
        message.is_some_and(|found| attribute.is_none_or(|it| found.get_attribute(it).is_some()))
    }

    fn source(self) -> &'static str {
        self.choose(
            include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            include_str!(concat!(env!("OUT_DIR"), "/ru.ftl")),
        )
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn split_key(key: &str) -> (&str, Option<&str>) {
    key.split_once('.').map_or((key, None), |(id, attribute)| (id, Some(attribute)))
}

/// A sentence whose language is not chosen yet. Build one with [`msg!`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Keyed {
        key: Cow<'static, str>,
        args: Vec<(&'static str, Arg)>,
    },
    Said(String),
    /// A message whose lines after the first are indented.
    Indented(Box<Msg>),
}

/// A value put into a sentence. Counts stay numbers, so that they choose the right plural.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Number(i64),
    Words(Msg),
}

impl Msg {
    pub(crate) fn indented(self) -> Msg {
        Msg::Indented(Box::new(self))
    }

    pub(crate) fn say(&self, lang: Lang) -> String {
        let (key, args) = match self {
            Msg::Said(text) => return text.clone(),
            Msg::Indented(inner) => return inner.say(lang).replace('\n', "\n  "),
            Msg::Keyed { key, args } => (key, args),
        };
        let mut values = FluentArgs::with_capacity(args.len());
        for (name, arg) in args {
            match arg {
                Arg::Number(number) => values.set(*name, *number),
                Arg::Words(Msg::Said(text)) => values.set(*name, text.as_str()),
                Arg::Words(inner) => values.set(*name, inner.say(lang)),
            }
        }
        let (id, attribute) = split_key(key);
        let find = |id: &str| {
            let bundle = Catalog::of(lang).bundle(id)?;
            let message = bundle.get_message(id)?;
            let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
            Some((bundle, pattern))
        };
        let found = is_for_page().then(|| find(&format!("page-{id}"))).flatten().or_else(|| find(id));
        debug_assert!(found.is_some(), "no message {key} in {lang:?}");
        let Some((bundle, pattern)) = found else { return key.to_string() };
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut faults).into_owned();
        debug_assert!(faults.is_empty(), "{key} in {lang:?}: {faults:?}");
        text
    }
}

impl From<String> for Msg {
    fn from(text: String) -> Msg {
        Msg::Said(text)
    }
}

impl From<Msg> for Arg {
    fn from(msg: Msg) -> Arg {
        Arg::Words(msg)
    }
}

/// `yes` or `no`, for a sentence to select on.
impl From<bool> for Arg {
    fn from(flag: bool) -> Arg {
        if flag { "yes" } else { "no" }.into()
    }
}

macro_rules! args_from {
    (texts: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl From<$text> for Arg {
            fn from(text: $text) -> Arg {
                Arg::Words(Msg::Said(text.into()))
            }
        })*
        $(impl From<$number> for Arg {
            fn from(number: $number) -> Arg {
                Arg::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        })*
    };
}
args_from!(texts: &str, String, &String; numbers: u8, u16, u32, u64, usize, i32, i64);

/// `msg!("key", name = value, …)` is a [`Msg`]. A key of the form `message.attribute` names a Fluent attribute.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::lang::Msg::Keyed {
            key: ::std::borrow::Cow::from($key),
            args: vec![$((stringify!($name), $crate::lang::Arg::from($value))),*],
        }
    };
}

/// `say!(lang, "key", name = value, …)` is that sentence as a `String`.
macro_rules! say {
    ($lang:expr, $($message:tt)*) => {
        $crate::lang::msg!($($message)*).say($lang)
    };
}

pub(crate) use {msg, say};
