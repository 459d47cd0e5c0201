//! A line's words, each with all that it may mean.

use super::amounts::{UNITS, starts_date};
use super::endings::{is_form_of, nominative};
use super::mentions::{self, Fit, Mention};
use super::phrasebook::Phrasebook;
use super::word::{ARTICLES, Word, is_among, pieces};
use crate::words::normalize;
use crate::words::split::closing_quote;

/// A shorter start of a keyword is more likely to be the start of a name.
const SHORTEST_PREFIX: usize = 4;
const MOST_WORDS_IN_TITLE: usize = 12;
const MOST_WORDS_IN_TERM: usize = 3;
/// Words that start another thought, and so show that a title has ended.
const CLAUSE_WORDS: &str = "is срок сроком пока он она оно они это будет будут чтобы чтоб потому который которая которое \
    если когда хз готов готова готово которую it which that because due ready";
const VERB_ENDINGS: &str = "аем яем уем оим тим дим ает яет ует оит стит дит";
const LATE_VERB_ENDINGS: &str = "ал ала али ял яла ил ила или ает яет ует ают оит сит чет ed";
const BEFORE_DATE: &str = "к ко до на в";
const ORDINAL_STEMS: &str = "перв втор треть четверт пят шест седьм восьм девят десят следующ";

fn is_ordinal(word: &str) -> bool {
    let stems =
        ["ому", "ему", "ого", "его", "ый", "ий", "ой", "ом", "ем"].iter().filter_map(|it| word.strip_suffix(it));
    stems.into_iter().any(|stem| stem.ends_with("дцат") || ORDINAL_STEMS.split(' ').any(|known| known == stem))
}

/// What may stand between a kind and its title.
const CALLED: [&[&str]; 5] = [&["called"], &["named"], &["по", "имени"], &["под", "названием"], &["с", "названием"]];

/// Some words from one place on that have one of the phrasebook's meanings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub meaning: &'static str,
    pub length: usize,
    pub is_shortened: bool,
}

pub(crate) struct Utterance<'a, S: 'static, T: 'static> {
    pub(super) book: &'a Phrasebook<S, T>,
    pub(super) state: &'a S,
    pub words: Vec<Word>,
    /// For each word, what starts there.
    pub terms: Vec<Vec<Term>>,
    mentions: Vec<Vec<Mention<T>>>,
}

impl<'a, S, T: Copy + PartialEq> Utterance<'a, S, T> {
    pub(crate) fn new(book: &'a Phrasebook<S, T>, state: &'a S, words: Vec<Word>) -> Utterance<'a, S, T> {
        let runs: Vec<&[Word]> = (0..words.len()).map(|place| run_from(&words, place)).collect();
        let mut mentions = vec![Vec::new(); words.len()];
        let initials: Vec<char> = words.iter().filter_map(|word| word.pieces.first()?.chars().next()).collect();
        (book.names)(state, &mut |name| {
            // Nearly every name is ruled out by the first letters of its words, which is much quicker to check.
            let mut own = name.normalized.split(|letter: char| !letter.is_alphanumeric());
            if own.any(|piece| piece.starts_with(&initials[..])) {
                mentions::find_all(name, &runs, &mut mentions);
            }
        });
        for (word, found) in words.iter().zip(&mut mentions) {
            let id = (book.identified)(state, &normalize(&word.typed));
            found.extend(id.map(|thing| Mention {
                length: 1,
                thing,
                is_stand_in: false,
                fit: Fit::Exact,
                is_oblique: false,
            }));
        }
        let terms = runs.iter().map(|run| terms(book.meanings, run)).collect();
        Utterance { book, state, words, terms, mentions }
    }

    /// The words from that place up to the next flag.
    pub(super) fn run(&self, place: usize) -> &[Word] {
        run_from(&self.words, place)
    }

    pub(super) fn mentions(&self, place: usize, rank: impl Fn(&Mention<T>) -> Option<u8>) -> Vec<Mention<T>> {
        self.mentions.get(place).map_or_else(Vec::new, |found| mentions::best(found, rank))
    }

    /// The things of any kind that the most words from that place on can name.
    pub(crate) fn longest_mentions(&self, place: usize) -> Vec<Mention<T>> {
        let mut found = Vec::new();
        for kind in self.book.kinds {
            found.extend(self.mentions(place, |it| (self.book.rank)(self.state, kind, it.thing)));
        }
        let longest = found.iter().map(|it| it.length).max();
        found.retain(|it| Some(it.length) == longest);
        found
    }

    /// Whether the word is a keyword, a name or a number, or a part of one.
    pub(crate) fn is_known(&self, place: usize) -> bool {
        let reaches = |start: usize| {
            let mut lengths =
                self.terms[start].iter().map(|it| it.length).chain(self.mentions[start].iter().map(|it| it.length));
            lengths.any(|length| start + length > place)
        };
        let word = &self.words[place];
        word.is_small() || word.is_filler() || !word.plain.contains(char::is_alphabetic) || (0..=place).any(reaches)
    }

    /// The words of every name and meaning, to mend a typo with.
    pub(crate) fn each_known_word(&self, take: &mut dyn FnMut(&str)) {
        (self.book.names)(self.state, &mut |name| pieces(name.normalized).iter().for_each(|piece| take(piece)));
        for entry in self.book.meanings.iter().flat_map(|(_, entries)| entries.split([' ', '_'])) {
            match entry.strip_suffix(['*', '!']) {
                Some(stem) if !stem.is_ascii() => {
                    ["ать", "ить", "овать", "ает", "ует", "ит"].iter().for_each(|it| take(&format!("{stem}{it}")))
                }
                stem => take(stem.unwrap_or(entry).trim_end_matches('.')),
            }
        }
    }

    /// Every title that can start at that place: where it ends, how many words it has, and its text.
    ///
    /// A title takes whatever no other part does, so it must not look like a date, a price or a negation.
    pub(super) fn titles(&self, place: usize) -> Vec<(usize, usize, String)> {
        let run = self.run(place);
        let intro =
            CALLED.iter().find(|intro| intro.len() < run.len() && intro.iter().zip(run).all(|(it, word)| word.is(it)));
        let is_lead = |word: &Word| word.is(ARTICLES) && !word.is_capitalized() || word.is("- :");
        let start = place + intro.map_or(usize::from(run.first().is_some_and(is_lead)), |intro| intro.len());
        let run = &run[start - place..];
        let Some(first) = run.first() else { return Vec::new() };
        if first.is_quoted() {
            return vec![(start + 1, 1, first.typed.clone())];
        }
        // A shell takes off only its own quotes, and leaves «these» on the words.
        if let Some(closers) = first.typed.chars().next().and_then(closing_quote) {
            let length = run.iter().position(|word| word.typed.ends_with(closers)).map_or(0, |last| last + 1);
            let mut inside: Vec<char> = joined(&run[..length]).chars().skip(1).collect();
            return inside.pop().map(|_| (start + length, 1, inside.into_iter().collect())).into_iter().collect();
        }
        let means = |at: usize, meanings: &str| {
            !self.words[at].is_capitalized()
                && self.terms[at].iter().any(|it| !it.is_shortened && is_among(it.meaning, meanings))
        };
        let is_loose_end = |word: &Word| (word.is_small() || word.is_filler()) && !word.is_capitalized();
        if is_loose_end(first) || means(start, self.book.never_start_title) {
            return Vec::new();
        }
        // As after the "and" of «Док и растим вангера», "Mill and a dock" or "Mule and Lev a raffa".
        let starts_order = |at: usize| {
            let word = &self.words[at];
            VERB_ENDINGS.split(' ').any(|it| word.plain.ends_with(it)) && !word.is_capitalized()
                || is_loose_end(word)
                || means(at, self.book.never_start_title)
                || self.mentions[at].iter().any(|it| !it.is_shortened())
        };
        let mut titles = Vec::new();
        for (last, word) in run.iter().enumerate().take(MOST_WORDS_IN_TITLE) {
            let is_foreign = (word.is_negation() || word.is(UNITS) || word.is("через спустя") || word.is(CLAUSE_WORDS))
                && !word.is_capitalized();
            // A comma or a full stop may start another clause, and then it is for the host to say where the title ends.
            let is_next_clause = word.is(",")
                || last > 0 && run[last - 1].is("и and") && (!first.is_capitalized() || starts_order(start + last))
                || last > 0 && run[last - 1].typed.ends_with(['.', '!']) && run[last - 1].plain.chars().count() > 2;
            // «К девятому» is a date, though no phrase reads it.
            let is_spelled_date =
                last > 0 && run[last - 1].is(BEFORE_DATE) && is_ordinal(&word.plain) && !word.is_capitalized();
            // «Артефакт Свисток заказал Гоша» has its verb after the title, and «Стол заказов» has none there.
            let is_verb = last > 0
                && !word.is_capitalized()
                && self.terms[start + last].iter().any(|it| !it.is_shortened)
                && !means(start + last, self.book.never_start_title)
                && LATE_VERB_ENDINGS.split(' ').any(|it| word.plain.ends_with(it));
            if is_foreign
                || is_verb
                || is_spelled_date
                || is_next_clause
                || word.is_quoted()
                || word.plain.len() > 1 && word.plain.starts_with(['+', '-'])
                || means(start + last, self.book.never_in_title)
            {
                break;
            }
            let may_be_date = word.plain.contains(char::is_numeric) && last > 0 && !starts_date(&run[last + 1..]);
            let is_bare_number = last == 0 && word.digits().is_some();
            if !is_loose_end(word) && !may_be_date && !is_bare_number {
                let title = joined(&run[..=last]);
                let title = title
                    .strip_suffix(['.', '!'])
                    .filter(|it| it.ends_with(char::is_alphanumeric))
                    .map_or(title.clone(), str::to_owned);
                // Whether «строит Мельницу» names a Мельница only the host knows, so both are readings.
                titles.extend(nominative(&title).into_iter().chain([title]).map(|it| (start + last + 1, last + 1, it)));
            }
        }
        titles
    }
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.typed.as_str()).collect::<Vec<_>>().join(" ").replace(" ,", ",")
}

fn run_from(words: &[Word], place: usize) -> &[Word] {
    let rest = words.get(place..).unwrap_or_default();
    rest.chunk_by(|one, next| next.token <= one.token + 1).next().unwrap_or_default()
}

/// The terms that the words start with.
pub(crate) fn terms(meanings: &[(&'static str, &'static str)], words: &[Word]) -> Vec<Term> {
    let Some((first, initial)) = words.first().and_then(|word| Some((word, word.plain.chars().next()?))) else {
        return Vec::new();
    };
    let may_be_short = first.plain.chars().count() >= SHORTEST_PREFIX && !first.is_small();
    let mut found = Vec::new();
    for (meaning, entries) in meanings {
        for entry in entries.split(' ').filter(|entry| entry.starts_with(initial)) {
            let parts: Vec<&str> = entry.splitn(MOST_WORDS_IN_TERM, '_').collect();
            let is_whole =
                parts.len() <= words.len() && parts.iter().zip(words).all(|(it, word)| is_form_of(&word.plain, it));
            let is_start = may_be_short && parts.len() == 1 && entry.starts_with(&first.plain);
            if is_whole || is_start {
                found.push(Term { meaning, length: parts.len(), is_shortened: !is_whole });
            }
        }
    }
    // A word that is whole in one meaning is not also short for another.
    let has_whole = found.iter().any(|term| !term.is_shortened);
    found.retain(|term| !has_whole || !term.is_shortened);
    found.dedup_by_key(|term| (term.meaning, term.length));
    found
}
