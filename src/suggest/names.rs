//! Finds a name among words: in any case, in part, and with a slip or two.

use super::text::{Word, words};
use crate::view::Key;
use crate::words::normalize;
use crate::words::speech::is_case_of;

/// What a whole name is worth, one word of a longer one, and each further word.
const WHOLE: f32 = 3.0;
const PART: f32 = 2.5;
const FURTHER: f32 = 0.7;
const PET_ENDINGS: &str = "я ик ика ику чик ша ши ше шу ка ки ке ку ыч ычу ыча";
/// With so short an ending, as in «Боря» for Борис, the stem has to be longer.
const SHORT_PET_ENDINGS: &str = "я и е ю ей а у ы";
const ADJECTIVES: [&str; 9] = ["ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие"];

/// The words that something accounts for, each with what it is worth.
#[derive(Clone, Debug, Default)]
pub(super) struct Cover {
    pub words: Vec<(usize, f32)>,
    /// The name stands as it is written, so in Russian it is likely to be the sentence's subject.
    pub is_exact: bool,
}

impl Cover {
    pub(super) fn worth(&self) -> f32 {
        self.words.iter().map(|(_, worth)| worth).sum()
    }

    pub(super) fn start(&self) -> Option<usize> {
        self.words.iter().map(|(place, _)| *place).min()
    }

    pub(super) fn times(mut self, factor: f32) -> Cover {
        self.words.iter_mut().for_each(|(_, worth)| *worth *= factor);
        self
    }
}

fn without_ending(word: &str) -> &str {
    let word = word.strip_suffix("'s").unwrap_or(word);
    let word = [
        "ами", "ями", "ого", "его", "ому", "ему", "ом", "ем", "ам", "ям", "ах", "ях", "ов", "ев", "ых", "их", "ым",
        "им",
    ]
    .iter()
    .find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.chars().count() > 2))
    .unwrap_or(word);
    word.trim_end_matches(['а', 'е', 'и', 'о', 'у', 'ы', 'э', 'ю', 'я', 'й', 'ь'])
}

/// How sure it is that `typed` is the word `name`, from 0 to 1. Both start with the same letter.
fn likeness(typed: &str, name: &str) -> f32 {
    // «Мельница-то».
    let typed = typed.strip_suffix("-то").unwrap_or(typed);
    if typed == name || typed.strip_suffix("'s") == Some(name) || is_case_of(typed, name) {
        return 1.0;
    }
    // «Ань» calls Аня, though its stem is too short to go by.
    if name.strip_suffix('я').is_some_and(|stem| typed.strip_suffix('ь') == Some(stem)) {
        return 0.95;
    }
    let (typed, name) = (without_ending(typed), without_ending(name));
    let (length, shorter) = (name.chars().count(), name.chars().count().min(typed.chars().count()));
    if typed == name && length > 2 {
        return 0.95;
    }
    // «Анин» for Аня, and «завет» for Завет-Застой.
    if length > 1 && typed.strip_prefix(name).is_some_and(|rest| ["ин", "инск", "ск", "овск"].contains(&rest))
        || name.split('-').any(|part| without_ending(part) == typed) && shorter > 2
    {
        return 0.85;
    }
    match (shorter > 3 && (name.starts_with(typed) || typed.chars().count().abs_diff(length) < 3))
        .then(|| strsim::osa_distance(typed, name))
    {
        Some(1) if length > 4 => 0.8,
        Some(1) => 0.55,
        Some(2) if length > 6 => 0.65,
        Some(_) if shorter > 4 && name.starts_with(typed) => 0.7,
        Some(_) if length > 6 && name.starts_with(typed) => 0.55,
        _ => 0.0,
    }
}

/// The words of a name that say something, in their plain form.
pub(super) fn parts(name: &str) -> Vec<String> {
    words(name).into_iter().filter(|part| !part.is_small).map(|part| part.plain).collect()
}

/// The best place of the name among the words that `is_free` is true of.
pub(super) fn find(name: &str, text: &[Word<'_>], is_free: impl Fn(usize) -> bool) -> Option<Cover> {
    find_parts(&parts(name), text, &is_free)
}

/// The number that the terminal shows beside a thing, such as `r2`, which names it too.
pub(super) fn id_in(Key(key): &Key) -> Option<&str> {
    key.rsplit('-').next().filter(|id| id.ends_with(char::is_numeric))
}

/// «Ярик» for Ярополк, or «Глаша» for Глафира. It is far less sure than the name itself.
pub(super) fn find_pet_form(name: &str, text: &[Word<'_>], is_free: &dyn Fn(usize) -> bool) -> Option<Cover> {
    let name = normalize(name);
    let is_pet = |word: &Word<'_>| {
        let has_stem = |endings: &str, least: usize| {
            let mut stems = endings.split(' ').filter_map(|ending| word.plain.strip_suffix(ending));
            stems.any(|stem| stem.chars().count() >= least && name.starts_with(stem))
        };
        !word.is_small && (has_stem(PET_ENDINGS, 2) || has_stem(SHORT_PET_ENDINGS, 3))
    };
    let place = (0..text.len()).find(|place| is_free(*place) && is_pet(&text[*place]))?;
    Some(Cover { words: vec![(place, 0.6 * WHOLE * text[place].weight)], is_exact: false })
}

pub(super) fn find_parts(parts: &[String], text: &[Word<'_>], is_free: &dyn Fn(usize) -> bool) -> Option<Cover> {
    let place_of = |part: &str| {
        let first = part.chars().next();
        let free = text
            .iter()
            .enumerate()
            .filter(|(place, word)| word.plain.chars().next() == first && !word.is_small && is_free(*place));
        let places = free.map(|(place, word)| (place, likeness(&word.plain, part) * word.weight));
        places.filter(|(_, sure)| *sure > 0.0).reduce(|best, it| if it.1 > best.1 { it } else { best })
    };
    let mut found: Vec<(usize, f32, &str)> = Vec::new();
    for part in parts {
        let new = place_of(part).filter(|(place, _)| found.iter().all(|known| known.0 != *place));
        found.extend(new.map(|(place, sure)| (place, sure, part.as_str())));
    }
    // A number tells namesakes apart, and names nothing by itself.
    let telling = |part: &str| match part {
        plain if plain.parse::<u32>().is_ok() => 0.0,
        plain if parts.len() > 1 && ADJECTIVES.iter().any(|ending| plain.ends_with(ending)) => 0.7,
        _ => 1.0,
    };
    found.sort_by(|one, other| (other.1 * telling(other.2)).total_cmp(&(one.1 * telling(one.2))));
    let first = found.first().map(|it| telling(it.2)).filter(|telling| *telling > 0.0)?;
    let first = if found.len() == parts.len() { WHOLE } else { PART * first };
    let is_exact = found.iter().all(|(place, _, part)| text[*place].plain == *part);
    let worth =
        |(rank, (place, sure, _)): (usize, (usize, f32, _))| (place, sure * if rank == 0 { first } else { FURTHER });
    Some(Cover { words: found.into_iter().enumerate().map(worth).collect(), is_exact })
}
