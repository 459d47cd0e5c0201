//! Finds the things that a line's words may name.

use super::endings::is_case_of;
use super::word::{Word, is_small_word, pieces};

/// A shorter start of a name is more likely to be some other word.
const SHORTEST_PREFIX: usize = 2;
const SHORTEST_PART: usize = 3;

/// How some words fit a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    Inflected,
    /// They are the start of the name.
    Prefix,
    /// They are some of the name's words.
    Part,
}

/// One of a thing's names, as a game lists it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KnownName<'a, T> {
    pub normalized: &'a str,
    pub thing: T,
    /// It is the name of somebody who speaks for the thing, as a player does for their escave.
    pub is_stand_in: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention<T> {
    /// How many words it takes.
    pub length: usize,
    pub thing: T,
    pub is_stand_in: bool,
    pub(super) fit: Fit,
    /// Whether the words have other endings than in the name, and so cannot be the sentence's subject.
    pub(super) is_oblique: bool,
}

impl<T> Mention<T> {
    pub(crate) fn is_shortened(&self) -> bool {
        self.fit > Fit::Inflected
    }
}

/// For each of `runs`, adds to its list in `found` the ways in which its first words name the thing.
pub(super) fn find_all<T: Copy>(name: KnownName<'_, T>, runs: &[&[Word]], found: &mut [Vec<Mention<T>>]) {
    let own = pieces(name.normalized);
    runs.iter().zip(found).for_each(|(words, found)| find(name, &own, words, found));
}

fn find<T: Copy>(name: KnownName<'_, T>, own: &[String], words: &[Word], found: &mut Vec<Mention<T>>) {
    let mut typed: Vec<&str> = Vec::new();
    for (place, word) in words.iter().enumerate() {
        // A sign without letters belongs to a mention only if the name has it too.
        if word.pieces.is_empty() && (word.signed().is_some() || !name.normalized.contains(&word.plain)) {
            return;
        }
        typed.extend(word.pieces.iter().map(String::as_str));
        let is_its = |piece: &String| own.iter().any(|own| own.chars().next() == piece.chars().next());
        if typed.len() > own.len() || !word.pieces.iter().all(is_its) {
            return;
        }
        if let Some((fit, is_oblique)) = compare(&typed, own).filter(|_| !word.is(",")) {
            found.push(Mention {
                length: place + 1,
                thing: name.thing,
                is_stand_in: name.is_stand_in,
                fit,
                is_oblique,
            });
        }
    }
}

fn compare(typed: &[&str], own: &[String]) -> Option<(Fit, bool)> {
    let (first, last) = (*typed.first()?, *typed.last()?);
    let all = |window: &[String], fits: fn(&str, &str) -> bool| typed.iter().zip(window).all(|(it, own)| fits(it, own));
    if typed.iter().flat_map(|it| it.bytes()).eq(own.iter().flat_map(|it| it.bytes())) {
        return Some((Fit::Exact, false));
    }
    if typed.len() == own.len() && all(own, is_case_of) && !is_small_word(last) {
        return Some((Fit::Inflected, true));
    }
    if is_small_word(first) && typed.len() == 1 || is_small_word(last) {
        return None;
    }
    let begins =
        |typed: &str, own: &str| own == typed || typed.chars().count() >= SHORTEST_PART && own.starts_with(typed);
    let is_word = |piece: &&str| piece.chars().filter(|letter| letter.is_alphabetic()).count() >= SHORTEST_PART;
    let joined = typed.join(" ");
    if joined.chars().count() >= SHORTEST_PREFIX
        && !first.starts_with(char::is_numeric)
        && own.join(" ").starts_with(&joined)
    {
        return Some((Fit::Prefix, false));
    }
    let windows = || own.windows(typed.len()).filter(|_| typed.iter().any(is_word) && !is_small_word(first));
    if windows().any(|window| all(window, begins)) {
        return Some((Fit::Part, false));
    }
    windows().any(|window| all(window, is_case_of)).then_some((Fit::Part, true))
}

/// Of the mentions that take the same words, those that fit best. `rank` is `None` for a thing of the wrong kind, and
/// otherwise lower for the likelier one.
///
/// A whole name beats a part of another. A name in another case is as good as an exact one, because «Ворона» is both a
/// name and a case of «Ворон».
pub(super) fn best<T: Copy + PartialEq>(
    mentions: &[Mention<T>],
    rank: impl Fn(&Mention<T>) -> Option<u8>,
) -> Vec<Mention<T>> {
    let mut ranked: Vec<(u8, Mention<T>)> = mentions.iter().filter_map(|it| Some((rank(it)?, *it))).collect();
    ranked.sort_by_key(|(_, it)| it.length);
    let mut best = Vec::new();
    for rivals in ranked.chunk_by(|one, other| one.1.length == other.1.length) {
        let is_close = |fit: Fit| match rivals.iter().map(|(_, it)| it.fit).min() {
            Some(Fit::Exact) => fit <= Fit::Inflected,
            Some(Fit::Inflected) => fit <= Fit::Prefix,
            _ => true,
        };
        let is_close = [Fit::Exact, Fit::Inflected, Fit::Prefix, Fit::Part].map(is_close);
        let close = || rivals.iter().filter(|(_, it)| is_close[it.fit as usize]);
        let (first, fit) = (close().map(|it| it.0).min(), close().map(|it| it.1.fit).min());
        // They all get the best fit among them, so that none of them wins by it later.
        let kept = close().filter(|it| Some(it.0) == first);
        best.extend(kept.map(|(_, it)| Mention { fit: fit.unwrap_or(it.fit), ..*it }));
    }
    best.dedup_by(|one, other| (one.length, one.thing) == (other.length, other.thing));
    best
}
