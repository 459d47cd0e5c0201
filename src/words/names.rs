//! Names need not be typed exactly: any letter case, either language, a unique prefix, and "did you mean".

use unicode_normalization::UnicodeNormalization;

use super::Expected;
use super::text::{excerpt, is_dash};
use crate::error::{Error, Result};
use crate::lang::{Lang, Msg, msg};

const MOST_LISTED: usize = 12;
const MOST_SUGGESTED: usize = 3;

/// The form in which names are compared: lower case, ё as е, and one kind each of space, dash and apostrophe.
pub(crate) fn normalize(name: &str) -> String {
    let plain = |letter: char| match letter {
        'ё' => 'е',
        '’' | '‘' | 'ʼ' => '\'',
        _ if is_dash(letter) => '-',
        _ => letter,
    };
    let mut normalized = String::with_capacity(name.len());
    for word in name.split_whitespace() {
        if !normalized.is_empty() {
            normalized.push(' ');
        }
        if word.is_ascii() {
            normalized.extend(word.chars().map(|letter| letter.to_ascii_lowercase()));
        } else if word.chars().all(|letter| ('а'..='я').contains(&letter)) {
            // Most Russian words are in that form already, and Unicode's tables are slow.
            normalized.push_str(word);
        } else {
            normalized.extend(word.nfc().flat_map(char::to_lowercase).map(plain));
        }
    }
    normalized
}

/// Something that a word may mean.
#[derive(Clone, Debug)]
pub(crate) struct Candidate<T> {
    pub value: T,
    /// A name that means this one alone, for messages and Tab.
    pub shown: String,
    /// Whether Tab offers it. A dead vanger can be named, but is not offered to `send`.
    pub offered: bool,
    spellings: Vec<String>,
}

impl<T> Candidate<T> {
    pub(crate) fn new(value: T, shown: impl Into<String>) -> Candidate<T> {
        let shown = shown.into();
        Candidate { value, spellings: vec![normalize(&shown)], shown, offered: true }
    }

    /// Adds other names: its id, the other language's.
    pub(crate) fn also(mut self, spellings: impl IntoIterator<Item = impl AsRef<str>>) -> Candidate<T> {
        self.spellings.extend(spellings.into_iter().map(|spelling| normalize(spelling.as_ref())));
        self
    }

    pub(crate) fn offered(self, offered: bool) -> Candidate<T> {
        Candidate { offered, ..self }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Candidate<U> {
        Candidate { value: change(self.value), shown: self.shown, offered: self.offered, spellings: self.spellings }
    }
}

/// The one candidate that `word` names. An exact match beats a prefix.
pub(crate) fn resolve<T: PartialEq>(word: &str, slot: Expected, mut candidates: Vec<Candidate<T>>) -> Result<T> {
    let normalized = normalize(word);
    let exact = candidates.iter().any(|it| it.spellings.contains(&normalized));
    let fits = |name: &String| {
        if exact { *name == normalized } else { !normalized.is_empty() && name.starts_with(&normalized) }
    };
    let mut found: Vec<Candidate<T>> = candidates.extract_if(.., |it| it.spellings.iter().any(fits)).collect();
    found.dedup_by(|one, other| one.value == other.value);
    if found.len() > 1 {
        return Err(ambiguous(word, &without_values(found)));
    }
    found.pop().map(|only| only.value).ok_or_else(|| unknown(word, slot, &without_values(candidates)))
}

/// An error needs only the names, so one copy of its code serves every kind of value.
pub(super) fn without_values<T>(candidates: Vec<Candidate<T>>) -> Vec<Candidate<()>> {
    candidates.into_iter().map(|it| it.map(drop)).collect()
}

fn ambiguous(word: &str, found: &[Candidate<()>]) -> Error {
    let cause = msg!("name-ambiguous", word = excerpt(word), names = listed(&mut found.iter()));
    Error::usage(cause).hint(msg!("name-ambiguous.hint"))
}

pub(super) fn unknown(word: &str, slot: Expected, candidates: &[Candidate<()>]) -> Error {
    let unknown = Error::usage(msg!("name-unknown", word = excerpt(word), what = msg!(slot)));
    let near = nearest(word, candidates);
    let those = |offered: bool| candidates.iter().filter(move |it| it.offered == offered);
    unknown.hint(if !near.is_empty() {
        msg!("did-you-mean", names = near.join(", "))
    } else if candidates.is_empty() {
        msg!("name-unknown.none")
    } else {
        msg!("name-unknown.known", names = listed(&mut those(true).chain(those(false))))
    })
}

fn listed(candidates: &mut dyn Iterator<Item = &Candidate<()>>) -> Msg {
    let names: Vec<&str> = candidates.take(MOST_LISTED).map(|it| it.shown.as_str()).collect();
    msg!("list-cut", names = names.join(", "), more = candidates.count())
}

/// The few names that `word` may be a slip for, the nearest first.
pub(crate) fn nearest(word: &str, candidates: &[Candidate<()>]) -> Vec<String> {
    let word = normalize(&excerpt(word));
    let length = word.chars().count();
    let distance = |name: &String| match length > 2 && name.contains(&word) {
        true => 1,
        false => strsim::osa_distance(&word, name),
    };
    let mut near: Vec<(usize, &str)> = candidates
        .iter()
        .filter_map(|it| Some((it.spellings.iter().map(distance).min()?, it.shown.as_str())))
        .filter(|(distance, _)| *distance <= length.div_ceil(3))
        .collect();
    near.sort_unstable();
    near.dedup();
    near.into_iter().take(MOST_SUGGESTED).map(|(_, name)| name.to_owned()).collect()
}

/// A fixed word of the grammar, in lower case. The first of each language is the one that the program prints.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keyword<T> {
    pub value: T,
    pub en: &'static [&'static str],
    pub ru: &'static [&'static str],
}

impl<T: Copy> Keyword<T> {
    pub(crate) const fn new(value: T, en: &'static [&'static str], ru: &'static [&'static str]) -> Keyword<T> {
        Keyword { value, en, ru }
    }

    pub(crate) fn word(&self, lang: Lang) -> &'static str {
        lang.choose(self.en, self.ru).first().copied().unwrap_or_default()
    }

    pub(crate) fn candidate(&self, lang: Lang) -> Candidate<T> {
        Candidate::new(self.value, self.word(lang)).also(self.en).also(self.ru)
    }

    /// The value that `word` spells in full.
    pub(crate) fn find(table: &[Keyword<T>], word: &str) -> Option<T> {
        let word = normalize(word);
        table.iter().find(|it| it.en.iter().chain(it.ru).any(|known| spells(known, &word))).map(|it| it.value)
    }

    /// The word for `value`.
    pub(crate) fn spell(table: &[Keyword<T>], value: T, lang: Lang) -> &'static str
    where
        T: PartialEq,
    {
        table.iter().find(|it| it.value == value).map_or("", |it| it.word(lang))
    }
}

/// Whether a lower-case word from one of the grammar's tables equals `normalized`. This is faster than calling
/// [`normalize`] on the table's word.
pub(super) fn spells(fixed: &str, normalized: &str) -> bool {
    fixed.len() == normalized.len() && fixed.chars().map(|it| if it == 'ё' { 'е' } else { it }).eq(normalized.chars())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(word: &str) -> Result<usize, String> {
        let names = ["Ёжик", "Шмель", "Шмыг", "Сад", "Сад 2", "Geer'ah", "Бой-баба"];
        let candidates = names.into_iter().enumerate().map(|(place, name)| Candidate::new(place, name)).collect();
        resolve(word, "slot-name", candidates).map_err(|error| error.to_string())
    }

    #[test]
    fn case_yo_dashes_and_decomposed_letters_do_not_matter() {
        assert_eq!(pick("ЕЖИК"), Ok(0));
        assert_eq!(pick("е\u{308}ж"), Ok(0));
        assert_eq!(pick("geer’ah"), Ok(5));
        assert_eq!(pick("бои\u{306}–баба"), Ok(6));
    }

    #[test]
    fn an_exact_name_beats_a_prefix() {
        assert_eq!(pick("сад"), Ok(3));
        assert_eq!(pick("сад\u{a0}2"), Ok(4));
    }

    #[test]
    fn doubt_lists_the_nearest() {
        assert!(pick("шм").unwrap_err().contains("Шмель, Шмыг"));
        assert!(pick("Шмлеь").unwrap_err().contains("Did you mean Шмель"));
        assert!(pick("").is_err());
        let many = (1..=15).map(|number| Candidate::new(number, format!("a{number}"))).collect();
        assert!(resolve("a", "slot-name", many).unwrap_err().to_string().contains("a11, a12 and 3 more."));
    }
}
