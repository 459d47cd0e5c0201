//! The hints, numbers and names that a text has, whichever action it is held against.

use super::account::Account;
use super::dice::Run;
use super::hints::{self, Hints, Hit, Hits};
use super::names::Cover;
use super::numbers::{Number, Unit};
use super::text::{Gap, Text, Word};
use super::titles::ends_with_noun;
use crate::view::Key;
use crate::words::{Verb, normalize};

#[derive(Clone)]
pub(super) struct Evidence<'a> {
    pub text: &'a Text<'a>,
    pub hits: Hits,
    pub numbers: Vec<Number>,
    /// Each way to read its dice, the likeliest first.
    pub dice: Vec<Vec<Run<'static>>>,
    /// The things that it names, the surest first.
    pub mentions: Vec<(Key, Cover)>,
    /// It is a line in which no word hints at a move, or at a whisper, more than weakly.
    pub is_without_verb: bool,
    /// It is one of several clauses, of a post or of a line. They share the time that a whole line gets.
    pub is_clause: bool,
}

impl Evidence<'_> {
    pub(super) fn hits<'s>(&'s self, key: &str) -> impl Iterator<Item = &'s Hit> + use<'s> {
        self.hits.get(key).into_iter().flatten().filter(|hit| !self.text.words[hit.places[0]].is_earlier())
    }

    pub(super) fn places(&self, key: &str) -> Vec<usize> {
        self.hits.get(key).into_iter().flatten().map(|hit| hit.places[0]).collect()
    }

    pub(super) fn is_at(&self, key: &str, place: usize) -> bool {
        hints::is_at(&self.hits, key, place)
    }

    /// It has only a part of a name, and words that name nothing by themselves: "it" is not "It Has a Child".
    pub(super) fn is_too_dull(&self, cover: &Cover) -> bool {
        let is_dull = |place: usize| ["title.never", "name.never"].iter().any(|key| self.is_at(key, place));
        cover.words.iter().all(|(place, worth)| is_dull(*place) && *worth < 2.7 * self.text.words[*place].weight)
    }

    pub(super) fn is_in_sum(&self, place: usize) -> bool {
        self.numbers.iter().any(|it| it.unit == Unit::Amount && it.places.contains(&place))
    }

    pub(super) fn is_hint(&self, place: usize) -> bool {
        self.hits.values().flatten().any(|hit| hit.places.contains(&place))
    }

    /// Some of a line's words hint at a move by their form, whichever words they are.
    pub(super) fn add_implied_hints(&mut self, hints: &Hints, chapter: u32) {
        let mut implied = Vec::new();
        for number in &self.numbers {
            let mark = match number.unit {
                // «Цикл 6 — Суббота».
                Unit::Date if number.value == i64::from(chapter) + 1 && self.is_without_verb => {
                    ["next.", "dates."].as_slice()
                }
                // «Ане −2 биба» and «ловушка +1».
                Unit::Amount if number.is_signed || self.is_without_verb => &["counts."],
                _ if self.is_without_verb && (number.is_signed || number.unit != Unit::Unsaid) => &["dates."],
                // «Сад 8».
                _ if self.is_without_verb && self.names_end_at(number.places[0]) => &["dates."],
                _ => &[],
            };
            implied.extend(mark.iter().map(|mark| (*mark, number.places[0])));
        }
        // «Два биба, чтобы коридор открылся раньше».
        let has_sum = self.numbers.iter().any(|it| it.unit == Unit::Amount);
        implied.extend(self.places("date.sooner").into_iter().filter(|_| has_sum).map(|place| ("hastens.", place)));
        // «Хочет осушить болото».
        let is_deed = |(place, word): &(usize, &Word<'_>)| {
            let is_led = word.gap == Gap::Lead || self.is_at("wish", place.wrapping_sub(1));
            let is_known = self
                .hits
                .iter()
                .filter(|(key, _)| !key.starts_with("against."))
                .flat_map(|(_, hits)| hits)
                .any(|hit| hit.places == [*place] && !hit.has_slip);
            word.is_infinitive() && is_led && !is_known
        };
        let deeds = self.text.words.iter().enumerate().filter(is_deed).map(|(place, _)| place);
        implied.extend(deeds.map(|place| ("deed.", place)));
        for (mark, place) in implied {
            self.imply(hints, mark, Hit::implied(place, 2.0));
        }
    }

    /// A name stands just before the word.
    fn names_end_at(&self, place: usize) -> bool {
        self.mentions.iter().any(|(_, cover)| cover.words.iter().any(|it| it.0 + 1 == place))
    }

    /// A spoiler asks for secrecy as plainly as a word does.
    pub(super) fn add_spoiler_hint(&mut self, hints: &Hints) {
        if let Some(place) = self.text.words.iter().position(|word| word.is_own() && word.markup.is_spoiler) {
            self.imply(hints, "spoiler.", Hit::implied(place, 3.0));
        }
    }

    pub(super) fn imply(&mut self, hints: &Hints, mark: &str, hit: Hit) {
        hints.marked(mark).for_each(|key| self.hits.entry(key).or_default().push(hit.clone()));
    }

    /// The word surely names something that exists.
    pub(super) fn is_named(&self, place: usize) -> bool {
        self.mentions.iter().any(|(_, cover)| {
            cover.words.iter().any(|(at, worth)| *at == place && *worth > 2.7 * self.text.words[place].weight)
        })
    }

    pub(super) fn is_question(&self) -> bool {
        let first = self.text.words.iter().position(|word| !word.is_small).unwrap_or_default();
        self.text.whole.trim_end_matches([')', '!', ' ']).ends_with('?')
            || (0..=first).any(|place| self.is_at("question", place))
            || self.is_at("question.second", 1)
            || self.hits("question.anywhere").next().is_some()
    }

    /// As in «не нападает» and «нападать не станем». A sum or a phrase with a preposition or an article stands farther from its "not":
    /// «не даёт Боре 2 биба в долг».
    fn is_denied(&self, hit: &Hit) -> bool {
        let (words, place) = (&self.text.words, hit.places[0]);
        let is_far = words[place.saturating_sub(1)..=place].iter().any(|it| it.is_small) || self.is_in_sum(place);
        let is_in_clause =
            |other: &usize| words[place.min(*other) + 1..=place.max(*other)].iter().all(|it| it.gap == Gap::Space);
        let mut near = (place.saturating_sub(if is_far { 5 } else { 2 })..words.len().min(place + 9))
            .filter(|it| !hit.places.contains(it))
            .filter(is_in_clause);
        // In «коридор не открываем», the hint is the object of the verb that is denied.
        let is_object =
            |verb: usize| words.get(verb).is_some_and(Word::is_first_person) && ends_with_noun(&words[..=place]);
        let denies =
            |not: usize| not < place || self.is_at("negation.after", not + 1) || not < place + 5 && is_object(not + 1);
        // In «отменять не надо», the hint's own "not" is about the verb beside it.
        let has_own_not =
            hit.places.iter().any(|it| self.is_at("negation", *it) && self.is_at("negation.after", it + 1));
        near.any(|other| {
            self.is_at("negation", other) && denies(other)
                || has_own_not && other < place + 5 && words[other].is_infinitive()
        })
    }

    /// As the last two words are in «поворачивает за 2 энергии», though each could be a die.
    pub(super) fn is_in_price(&self, place: usize) -> bool {
        let is_price = |it: &Number| {
            let before = it.places[0].wrapping_sub(1);
            self.is_at("dice.price", before) || it.unit == Unit::Amount && self.is_at("dice.for", before)
        };
        self.numbers.iter().any(|it| it.places.contains(&place) && is_price(it))
    }

    /// As the first world is in «не на Глоркс, а на Некросс».
    pub(super) fn is_ruled_out(&self, place: usize) -> bool {
        let is_not = |back: usize| self.is_at("correction.not", place.wrapping_sub(back));
        is_not(1) || is_not(2) && self.text.words[place - 1].is_small || self.is_in_price(place)
    }

    /// The hints at this action, or at its whole verb.
    pub(super) fn hints_at<'s>(&'s self, keys: &'s [String]) -> impl Iterator<Item = &'s Hit> {
        keys.iter()
            .flat_map(|key| self.hits(key))
            .filter(|hit| self.text.words[hit.places[0]].is_own() && !self.is_denied(hit))
            // A Foundry is not founded.
            .filter(|hit| hit.weight > 1.0 || !self.text.words[hit.places[0]].is_proper())
    }

    /// The numbers of its own that the account makes nothing of.
    pub(super) fn numbers_left<'s>(&'s self, account: &'s Account) -> impl Iterator<Item = &'s Number> {
        self.numbers.iter().filter(|it| self.text.words[it.places[0]].is_own() && account.worth[it.places[0]] == 0.0)
    }

    /// Those of its own words that the account makes nothing of, with their places.
    fn left_over(&self, account: &Account) -> impl Iterator<Item = (usize, &Word<'_>)> {
        self.text.words.iter().enumerate().filter(|(place, word)| word.is_own() && account.worth[*place] == 0.0)
    }

    pub(super) fn says_something(&self, place: usize) -> bool {
        !self.text.words[place].is_small && !self.is_at("title.never", place)
    }

    /// How many of those say something.
    pub(super) fn words_left(&self, account: &Account) -> usize {
        self.left_over(account).filter(|(place, _)| self.says_something(*place)).count()
    }

    /// The phrases that say something, and that have none of those places.
    pub(super) fn phrases_without(&self, used: &[usize]) -> Vec<&str> {
        let words = &self.text.words;
        let says = |place: &usize| self.says_something(*place);
        let left: Vec<usize> = (0..words.len()).filter(|place| !used.contains(place)).collect();
        let phrase = |run: &[usize]| {
            let (first, last) = (run.iter().copied().find(says)?, run.iter().copied().rfind(says)?);
            // One word that hints at something is mostly a second verb for the same move.
            (first < last || !self.is_hint(first))
                .then(|| &self.text.whole[words[first].bytes.start..words[last].bytes.end])
        };
        left.chunk_by(|one, next| one + 1 == *next).filter_map(phrase).collect()
    }

    /// The account makes nothing of a word with a capital, which names nothing that exists.
    pub(super) fn leaves_new_name(&self, account: &Account) -> bool {
        self.left_over(account).any(|(place, word)| word.is_proper() && !self.is_named(place))
    }

    /// It has an "if", a "not" or a number that the account leaves out, any of which may turn its meaning round.
    pub(super) fn says_more_than(&self, account: &Account) -> bool {
        let is_left = |place: usize| self.left_over(account).any(|it| it.0 == place);
        self.hits("condition").next().is_some()
            || self.hits("negation").any(|hit| is_left(hit.places[0]))
            || self.numbers_left(account).next().is_some()
    }

    /// A name among the used words that the sentence of their action lacks: each race has a landmark of its own.
    pub(super) fn name_missing_from(&self, told: &str, used: &[usize]) -> Option<&str> {
        let mut names = self.hits("must.be-told").filter(|hit| used.contains(&hit.places[0]));
        let told = normalize(told);
        let is_missing = |word: &&Word<'_>| !told.contains(&word.plain.chars().take(4).collect::<String>());
        names.find_map(|hit| Some(&self.text.words[hit.places[0]]).filter(is_missing)).map(|word| word.typed)
    }

    /// Whoever is named first is the verb's object, as a borrower is of a loan.
    pub(super) fn reverses(&self, verb: &str) -> bool {
        self.hits(&format!("reversed.{verb}")).any(|hit| self.text.words[hit.places[0]].is_own())
    }

    /// Those of its own words that hint at any action of the verb.
    pub(super) fn hits_of_verb<'s>(&'s self, verb: &'s Verb) -> impl Iterator<Item = &'s Hit> {
        let keys = self.hits.keys().filter(|key| key.split('/').next() == Some(verb.name));
        keys.flat_map(|key| self.hits(key)).filter(|hit| self.text.words[hit.places[0]].is_own())
    }
}
