//! Fits a sentence to a phrase's pattern.

use std::ops::Range;

use super::amounts;
use super::mentions::{Fit, Mention};
use super::phrasebook::{Captured, Captures, Phrase};
use super::utterance::Utterance;
use super::word::is_among;

/// A line that needs more steps than this to fit one pattern is not speech, and gets no reading.
const MOST_STEPS: usize = 5_000;
const LONGEST_LIST: usize = 6;

// What makes a reading less likely. The cheapest one is taken, and equally cheap ones are put to the host.
const SHORTENED: usize = 1;
const OUT_OF_ORDER: usize = 1;
const TITLE_WORD: usize = 3;

/// One way in which a sentence fits a phrase.
pub(crate) struct Match<T> {
    pub cost: usize,
    pub slots: Captures<T>,
    /// The value of `$0`.
    pub implied: Option<T>,
}

/// The line has too many readings to list.
pub(crate) struct TooMany;

#[derive(Clone)]
struct Filled<T> {
    /// `None` for `{owner}`.
    slot: Option<usize>,
    kind: &'static str,
    value: Captured<T>,
}

/// Some words in a row that fit a part, or the start of one.
#[derive(Clone)]
struct Span<T> {
    end: usize,
    cost: usize,
    filled: Vec<Filled<T>>,
}

struct Part<T> {
    is_optional: bool,
    /// For each word, the spans that start there.
    spans: Vec<Vec<Span<T>>>,
}

impl<S, T: Copy + PartialEq> Utterance<'_, S, T> {
    /// Every way in which all the words fit the phrase.
    pub(crate) fn matches(&self, phrase: &Phrase<S, T>) -> Result<Vec<Match<T>>, TooMany> {
        let shared = |part: &'static str| {
            self.book.shared.iter().find(|it| part.strip_prefix('%') == Some(it.0)).map_or(part, |it| it.1)
        };
        let texts: Vec<&'static str> = phrase.pattern.split(' ').flat_map(|part| shared(part).split(' ')).collect();
        // Looking for a keyword is cheap, and rules out nearly every phrase.
        let required = texts.iter().filter(|text| !text.starts_with('[')).flat_map(|text| text.split('+'));
        let mut keywords =
            required.filter(|item| !item.ends_with('?') && (!item.starts_with('{') || item.starts_with("{=")));
        if !keywords.all(|item| (0..self.words.len()).any(|place| !self.item(item, place).is_empty())) {
            return Ok(Vec::new());
        }
        let (mut parts, mut slots) = (Vec::new(), 0);
        for text in texts {
            let items = text.trim_matches(['[', ']']);
            let spans: Vec<_> = (0..self.words.len()).map(|place| self.part(items, place, slots)).collect();
            if !text.starts_with('[') && spans.iter().all(Vec::is_empty) {
                return Ok(Vec::new());
            }
            slots += items.split('+').filter(|item| is_slot(item)).count();
            parts.push(Part { is_optional: text.starts_with('['), spans });
        }
        let mut search = Search { sentence: self, parts: &parts, taken: Vec::new(), steps: 0, found: Vec::new() };
        search.from(0)?;
        Ok(search.found.iter().flat_map(|spans| self.judge(phrase, spans, slots)).collect())
    }

    /// Checks what only the whole can show: who owns what, the order of like names, and the phrase's condition.
    fn judge(&self, phrase: &Phrase<S, T>, spans: &[&Span<T>], count: usize) -> Vec<Match<T>> {
        let filled: Vec<&Filled<T>> = spans.iter().flat_map(|span| &span.filled).collect();
        let value = |slot| filled.iter().find(|it| it.slot == slot).map(|it| it.value.clone());
        let slots = Captures((0..count).map(|slot| value(Some(slot))).collect());
        if let Some(Captured::Things(owners)) = value(None)
            && !owners.iter().all(|owner| slots.thing(1).is_some_and(|it| (self.book.owns)(self.state, *owner, it)))
        {
            return Vec::new();
        }
        let is_swapped = |(place, later): (usize, &&Filled<T>)| {
            filled[..place].iter().any(|it| it.kind == later.kind && later.slot.is_some() && it.slot > later.slot)
        };
        let cost = spans.iter().map(|it| it.cost).sum::<usize>()
            + OUT_OF_ORDER * filled.iter().enumerate().filter(|it| is_swapped(*it)).count();
        let implied = phrase.condition.map_or_else(|| vec![None], |condition| condition(self.state, &slots));
        implied.into_iter().map(|implied| Match { cost, slots: slots.clone(), implied }).collect()
    }

    /// The spans of a part that start at that word. `slot` is the number of its first slot.
    fn part(&self, items: &'static str, start: usize, mut slot: usize) -> Vec<Span<T>> {
        let mut spans = vec![Span { end: start, cost: 0, filled: Vec::new() }];
        for item in items.split('+') {
            let (name, mut longer) = (item.trim_end_matches('?'), Vec::new());
            for span in spans {
                let is_title = name == "{title}";
                let is_adjacent = span.end == start || self.run(span.end - 1).len() > 1;
                let skips = !is_title && span.end > start && self.words.get(span.end).is_some_and(|it| it.is_filler());
                for place in (span.end..=span.end + usize::from(skips)).filter(|_| is_adjacent || !is_title) {
                    for (words, cost, value) in self.item(name, place) {
                        let kind = name.trim_matches(['{', '}']).split(':').next().unwrap_or_default();
                        let filled = value.map(|value| Filled { slot: is_slot(item).then_some(slot), kind, value });
                        let filled = span.filled.iter().cloned().chain(filled).collect();
                        longer.push(Span { end: words.end, cost: span.cost + cost, filled });
                    }
                }
                longer.extend(item.ends_with('?').then_some(span));
            }
            slot += usize::from(is_slot(item));
            longer.truncate(MOST_STEPS + 1);
            spans = longer;
        }
        spans.retain(|span| span.end > start);
        spans
    }

    /// The ways in which the words from that place on fit one item: the words, the cost and the value.
    fn item(&self, item: &'static str, place: usize) -> Vec<(Range<usize>, usize, Option<Captured<T>>)> {
        let (Some(word), run) = (self.words.get(place), self.run(place)) else { return Vec::new() };
        let terms = |is_wanted: &dyn Fn(&str) -> bool, is_slot: bool| -> Vec<_> {
            let wanted = self.terms[place].iter().filter(|term| is_wanted(term.meaning));
            let value = |meaning: &str| is_slot.then(|| Captured::Word(meaning.to_owned()));
            wanted
                .map(|it| (place..place + it.length, SHORTENED * usize::from(it.is_shortened), value(it.meaning)))
                .collect()
        };
        let amounts = |found: amounts::Found| -> Vec<_> {
            found.into_iter().map(|(length, word)| (place..place + length, 0, Some(Captured::Word(word)))).collect()
        };
        let Some(slot) = item.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) else {
            let mut found = terms(&|meaning| item.split('|').any(|it| it.strip_prefix('@') == Some(meaning)), false);
            found.extend(item.split('|').any(|it| it == word.plain).then_some((place..place + 1, 0, None)));
            return found;
        };
        match slot {
            "n" => amounts(amounts::number(run)),
            "when" => amounts(amounts::when(run)),
            "shift" => amounts(amounts::shift(run)),
            "cycles" => amounts(amounts::cycles(run)),
            "rest" => {
                vec![(
                    place..place + run.len(),
                    0,
                    Some(Captured::Rest(run.iter().map(|it| it.typed.clone()).collect())),
                )]
            }
            "title" => {
                let titles = self.titles(place).into_iter();
                titles
                    .map(|(end, words, title)| (place..end, TITLE_WORD * words, Some(Captured::Title(title))))
                    .collect()
            }
            _ if slot.starts_with('=') => terms(&|meaning| slot[1..].split('|').any(|it| it == meaning), true),
            _ => {
                let (kind, case) = slot.split_once(':').unwrap_or((slot, ""));
                let most = if kind.ends_with('s') { LONGEST_LIST } else { 1 };
                let lists = self.lists(kind.trim_end_matches('s'), case, place, most).into_iter();
                lists.map(|(end, cost, things)| (place..end, cost, Some(Captured::Things(things)))).collect()
            }
        }
    }

    /// Lists of up to `most` names, with commas or "and" between them: where each ends, its cost and its things.
    fn lists(&self, kind: &str, case: &str, place: usize, most: usize) -> Vec<(usize, usize, Vec<T>)> {
        let mut lists = Vec::new();
        for mention in self.named(kind, case, place) {
            let (end, cost) = (place + mention.length, SHORTENED * usize::from(mention.is_shortened()));
            lists.push((end, cost, vec![mention.thing]));
            if most > 1
                && lists.len() < MOST_STEPS / LONGEST_LIST
                && self.words.get(end).is_some_and(|it| it.is(", и and"))
            {
                let more = self.lists(kind, case, end + 1, most - 1).into_iter();
                lists
                    .extend(more.map(|(end, more, things)| (end, cost + more, [vec![mention.thing], things].concat())));
            }
        }
        lists
    }

    fn named(&self, kind: &str, case: &str, place: usize) -> Vec<Mention<T>> {
        let mut found = self.mentions(place, |mention| {
            let may_stand = !mention.is_stand_in || is_among(kind, self.book.stood_for);
            let rank = (self.book.rank)(self.state, kind, mention.thing).filter(|_| may_stand)?;
            let is_inexact = !case.is_empty() && mention.fit != Fit::Exact;
            Some(4 * u8::from(is_inexact) + 2 * u8::from(mention.is_stand_in) + rank)
        });
        // Words that are a name in the wrong case are not taken for the start of another name either.
        let is_accusative = |length: usize| self.words[place + length - 1].plain.ends_with(['у', 'ю']);
        let is_wrong =
            |it: &&Mention<T>| it.is_oblique && !case.is_empty() && !(case == "to" && is_accusative(it.length));
        let wrong: Vec<usize> = found.iter().filter(is_wrong).map(|it| it.length).collect();
        found.retain(|it| !wrong.contains(&it.length) && (case != "whole" || it.fit == Fit::Exact));
        found
    }
}

fn is_slot(item: &str) -> bool {
    item.starts_with('{') && !item.starts_with("{owner")
}

/// Tries every order of a pattern's parts.
struct Search<'a, 'b, S: 'static, T: 'static> {
    sentence: &'a Utterance<'b, S, T>,
    parts: &'a [Part<T>],
    /// The parts that have taken the words so far, each with its span.
    taken: Vec<(usize, &'a Span<T>)>,
    steps: usize,
    found: Vec<Vec<&'a Span<T>>>,
}

impl<S, T> Search<'_, '_, S, T> {
    fn from(&mut self, place: usize) -> Result<(), TooMany> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(TooMany);
        }
        let free: Vec<usize> = (0..self.parts.len()).filter(|part| self.taken.iter().all(|it| it.0 != *part)).collect();
        let Some(word) = self.sentence.words.get(place) else {
            if free.iter().all(|part| self.parts[*part].is_optional) {
                self.found.push(self.taken.iter().map(|it| it.1).collect());
            }
            return Ok(());
        };
        // A word that would only be thrown away may as well be the last word of the title before it.
        let ends_title = self.taken.last().and_then(|it| it.1.filled.last()).is_some_and(|it| it.kind == "title");
        for part in free {
            for span in self.parts[part].spans[place].iter().filter(|span| !ends_title || !span.filled.is_empty()) {
                self.taken.push((part, span));
                self.from(span.end)?;
                self.taken.pop();
            }
        }
        if word.is_filler() && !(ends_title && word.is_capitalized()) { self.from(place + 1) } else { Ok(()) }
    }
}
