//! The stems that hint at an action, an option or a view. They are data: `lang/*/hints*.txt` says how they are written.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::text::{Gap, Word};
use crate::lang::HINTS;

/// A stem of this many letters is also found with one slip.
const LONG_STEM: usize = 7;
/// How far apart the stems of one hint may stand, in words.
const REACH: usize = 5;
/// A Russian verb mostly keeps its sense after one of these, as «протаранил» does. Shorter stems would be found by
/// chance.
const VERB_PREFIXES: [&str; 5] = ["по", "про", "за", "под", "на"];
const SHORTEST_PREFIXED: usize = 5;

struct Stem {
    letters: &'static str,
    is_whole: bool,
    may_slip: bool,
    /// It must be the very next word after the stem before it.
    is_next: bool,
}

struct Hint {
    key: &'static str,
    stems: Vec<Stem>,
    weight: f32,
    is_shared: bool,
    starts_sentence: bool,
}

/// One game's hints, in both languages.
#[derive(Default)]
pub(super) struct Hints {
    /// By the first letter of their first stem.
    hints: HashMap<char, Vec<Hint>>,
    /// What each key adds to a score. Every key is here.
    priors: HashMap<&'static str, f32>,
}

/// A hint that a text has.
#[derive(Clone, Debug)]
pub(super) struct Hit {
    pub places: Vec<usize>,
    pub weight: f32,
    /// Its words may also be part of a title.
    pub is_shared: bool,
    /// Its first word is not spelled as the hint is.
    pub has_slip: bool,
}

impl Hit {
    /// A word hints by its form or its markup, whatever its letters are.
    pub(super) fn implied(place: usize, weight: f32) -> Hit {
        Hit { places: vec![place], weight, is_shared: true, has_slip: false }
    }
}

/// The hints that some words have, by their keys.
pub(super) type Hits = HashMap<&'static str, Vec<Hit>>;

pub(super) fn is_at(hits: &Hits, key: &str, place: usize) -> bool {
    hits.get(key).is_some_and(|hits| hits.iter().any(|hit| hit.places.contains(&place)))
}

static BY_GAME: LazyLock<HashMap<&str, Hints>> = LazyLock::new(|| {
    let games = HINTS.iter().map(|(game, _)| *game);
    let of = |game| Hints::read(HINTS.iter().filter(|it| ["", game].contains(&it.0)).map(|it| it.1));
    games.map(|game| (game, of(game))).collect()
});

impl Stem {
    fn fits(&self, word: &str) -> bool {
        if self.is_whole || word.chars().next() != self.letters.chars().next() {
            return word == self.letters;
        }
        let has_slip = || {
            let length = self.letters.chars().count();
            let start = word.char_indices().nth(length).map_or(word, |(end, _)| &word[..end]);
            // One slip cannot spoil both the first three letters and the fifth, which is quicker to see than the
            // distance.
            let is_close = || {
                start.chars().zip(self.letters.chars()).take(3).all(|(one, other)| one == other)
                    || start.contains(self.letters.chars().nth(4).unwrap_or_default())
            };
            length >= LONG_STEM && is_close() && strsim::osa_distance(start, self.letters) == 1
        };
        word.starts_with(self.letters) || self.may_slip && has_slip()
    }
}

impl Hint {
    fn read(key: &'static str, written: &'static str) -> Hint {
        let stems = written.trim_start_matches(['!', '~', '^', '>']);
        let marks = &written[..written.len() - stems.len()];
        // «Девятый» is one slip from «десятый».
        let may_slip = !key.contains('.') || key.starts_with("option.");
        let stem = |(place, it): (usize, &'static str)| Stem {
            letters: it.trim_end_matches('.'),
            is_whole: it.ends_with('.'),
            may_slip,
            is_next: place > 0,
        };
        let stems = stems.split('+').flat_map(|phrase| phrase.split('_').enumerate().map(stem)).collect();
        let weight =
            [('!', 3.0), ('~', 1.0)].into_iter().find(|(mark, _)| marks.contains(*mark)).map_or(2.0, |it| it.1);
        Hint { key, stems, weight, is_shared: marks.contains('^'), starts_sentence: marks.contains('>') }
    }

    fn may_be_prefixed(&self) -> bool {
        let is_long = |stem: &Stem| !stem.is_whole && stem.letters.chars().count() >= SHORTEST_PREFIXED;
        !self.key.contains('.') && self.stems.first().is_some_and(is_long)
    }

    /// Where its stems stand, if the first starts `word`, which is the word at `place` or its end.
    fn at(&self, word: &str, words: &[Word<'_>], place: usize) -> Option<Vec<usize>> {
        let (first, others) = self.stems.split_first()?;
        if !first.fits(word) || self.starts_sentence && words[place].gap != Gap::Sentence {
            return None;
        }
        let is_near = |other: &usize| {
            let between = words.get(place.min(*other) + 1..=place.max(*other));
            *other != place && between.is_some_and(|it| it.iter().all(|word| word.gap != Gap::Sentence))
        };
        let nearest =
            (1..=REACH).flat_map(|step| [place + step, place.wrapping_sub(step)]).filter(|it| *it < words.len());
        others.iter().try_fold(vec![place], |mut places, stem| {
            let fits = |it: &usize| stem.fits(&words[*it].plain);
            let next =
                places.last().map(|last| last + 1).filter(|it| words.get(*it).is_some_and(|it| it.gap == Gap::Space));
            places.push(if stem.is_next { next.filter(fits) } else { nearest.clone().filter(is_near).find(fits) }?);
            Some(places)
        })
    }
}

impl Hints {
    pub(super) fn of(game: &str) -> &'static Hints {
        static NONE: LazyLock<Hints> = LazyLock::new(Hints::default);
        BY_GAME.get(game).unwrap_or(&NONE)
    }

    fn read(files: impl Iterator<Item = &'static str>) -> Hints {
        let (mut all, mut keys) = (Hints::default(), Vec::new());
        for line in files.flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            let (head, stems) = line.split_once(':').map_or((None, line), |(head, stems)| (Some(head), stems));
            if let Some(head) = head {
                let prior = head.split(' ').find_map(|it| it.parse::<f32>().ok());
                keys = head.split(' ').filter(|it| it.parse::<f32>().is_err()).collect();
                for key in &keys {
                    *all.priors.entry(key).or_default() += prior.unwrap_or_default();
                }
            }
            for hint in keys.iter().flat_map(|key| stems.split_whitespace().map(|it| Hint::read(key, it))) {
                let first = hint.stems.first().and_then(|stem| stem.letters.chars().next());
                all.hints.entry(first.unwrap_or_default()).or_default().push(hint);
            }
        }
        all
    }

    pub(super) fn prior(&self, key: &str) -> Option<f32> {
        self.priors.get(key).copied()
    }

    #[cfg(test)]
    pub(super) fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.priors.keys().copied()
    }

    /// Whether there is the key `MARK.NAME`.
    pub(super) fn has_mark(&self, mark: &str, name: &str) -> bool {
        self.prior(&format!("{mark}.{name}")).is_some()
    }

    /// What follows the prefix in each key that has it.
    pub(super) fn marked<'s>(&'s self, prefix: &'s str) -> impl Iterator<Item = &'static str> + 's {
        self.priors.keys().filter_map(move |key| key.strip_prefix(prefix))
    }

    /// The hints that the words have, of the keys that start with `prefix`.
    pub(super) fn hits(&self, words: &[Word<'_>], prefix: &str) -> Hits {
        let mut hits = Hits::new();
        for (place, word) in words.iter().enumerate() {
            let found = |word: &str, is_prefixed: bool| -> Vec<(&'static str, Hit)> {
                let tried = self.starting(word).filter(|it| it.key.starts_with(prefix));
                let hit = |hint: &Hint| {
                    let weight = if is_prefixed { hint.weight.min(2.0) } else { hint.weight };
                    let (places, has_slip) = (hint.at(word, words, place)?, !word.starts_with(hint.stems[0].letters));
                    Some((hint.key, Hit { places, weight, is_shared: hint.is_shared, has_slip }))
                };
                tried.filter(|it| !is_prefixed || it.may_be_prefixed()).filter_map(hit).collect()
            };
            let mut own = found(&word.plain, false);
            if own.is_empty() && !word.is_proper() {
                let bare = VERB_PREFIXES.iter().filter_map(|it| word.plain.strip_prefix(it));
                own.extend(bare.flat_map(|bare| found(bare, true)));
            }
            if own.iter().any(|(key, _)| *key == "no.hint") {
                continue;
            }
            own.into_iter().for_each(|(key, hit)| hits.entry(key).or_default().push(hit));
        }
        hits
    }

    /// The hints that have the word's first two bytes.
    fn starting<'s>(&'s self, word: &'s str) -> impl Iterator<Item = &'s Hint> {
        let start = word.as_bytes().get(..2).unwrap_or(word.as_bytes());
        let listed = word.chars().next().and_then(|first| self.hints.get(&first)).into_iter().flatten();
        listed.filter(move |it| it.stems.first().is_some_and(|stem| stem.letters.as_bytes().starts_with(start)))
    }
}
