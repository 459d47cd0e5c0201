//! A line that says several moves, as «зонт к 8 циклу, норы к 4» does. Its first move is offered, and the rest waits
//! until that is played, so that each is forecast for the table that it will meet.

use std::ops::Range;

use super::evidence::Evidence;
use super::hints::Hit;
use super::names;
use super::notes::score_as_story;
use super::numbers::Unit;
use super::ranking::{Guess, REFUSED};
use super::search::Search;
use super::text::{Gap, Text};
use super::titles::ends_with_noun;
use crate::engine::{Game, SlotKind};

/// How many ways to part a line are tried, since each takes as long as a line of its own.
const MOST_TRIED: usize = 2;
/// How much better two moves must account for the words than one does.
const MARGIN: f32 = 1.0;
const OPENING: [char; 3] = ['«', '“', '"'];
const CLOSING: [char; 3] = ['»', '”', '"'];

pub(super) struct Parts<G: Game> {
    pub first: Part<G>,
    /// With the words that it leaves to be understood from the first.
    pub rest: String,
    /// What the next move scores.
    pub score: f32,
}

/// A move that accounts for all the words of a part.
pub(super) struct Part<G: Game> {
    pub words: String,
    pub guess: Guess<G>,
    /// The less likely moves for those words.
    pub others: Vec<Guess<G>>,
    /// What it would score if the rules allowed it.
    pub score: f32,
    pub is_refused: bool,
    /// The place of its verb, if it has one.
    verb: Option<usize>,
}

impl<G: Game> Part<G> {
    pub(super) fn of(search: &Search<'_, G>, words: &str) -> Option<Part<G>> {
        let text = Text::of(words);
        let evidence = Evidence { is_clause: true, ..search.evidence(&text) };
        let mut guesses = search.rank_line(&evidence).into_iter();
        let guess = guesses.next()?;
        let is_refused = search.all.forecast(&guess.action).refusal.is_some();
        let score = guess.score + if is_refused { REFUSED } else { 0.0 };
        let is_plain = score > score_as_story(&text)
            && !guess.keeps_text
            && !guess.doubts.is_made_up
            && guess.action.is_whole()
            && guess.action.content.as_move().is_some()
            && evidence.phrases_without(&guess.used).is_empty();
        let hints = evidence.hits_of_verb(guess.action.verb).map(|hit| hit.places[0]);
        let verb = hints.filter(|place| is_verb::<G>(&evidence, *place)).min();
        is_plain.then(|| Part { words: words.to_owned(), guess, others: guesses.collect(), score, is_refused, verb })
    }
}

/// The word hints at a move, and is no kind, name or number.
fn is_verb<G: Game>(evidence: &Evidence<'_>, place: usize) -> bool {
    let hints = |hits: &[Hit]| hits.iter().any(|hit| hit.weight > 1.0 && hit.places[0] == place);
    evidence.hits.iter().any(|(key, hits)| Search::<G>::is_move(key) && hints(hits))
        && !evidence.is_at("title.kind", place)
        && !evidence.is_named(place)
        && !evidence.numbers.iter().any(|it| it.places.contains(&place))
}

struct Line<'a, 't, G: Game> {
    search: &'a Search<'a, G>,
    evidence: &'a Evidence<'t>,
    /// The best move for all the words.
    whole: &'a Guess<G>,
    /// The places of the words that it leaves out, or only keeps as a text.
    left: Vec<usize>,
}

/// `whole` is the best move for all the words.
pub(super) fn parted<'a, G: Game>(
    search: &'a Search<'a, G>,
    evidence: &'a Evidence<'_>,
    whole: &'a Guess<G>,
) -> Option<Parts<G>> {
    let words = &evidence.text.words;
    let texts = whole.action.slots().iter().filter(|slot| slot.kind == SlotKind::Text).flat_map(|slot| &slot.values);
    let is_kept = |place: usize| texts.clone().any(|text| text.contains(words[place].typed));
    let is_left = |place: &usize| evidence.says_something(*place) && (is_kept(*place) || !whole.used.contains(place));
    let line = Line { search, evidence, whole, left: (0..words.len()).filter(is_left).collect() };
    let starts = |place: &usize| !line.is_and(place - 1) && (line.is_and(*place) || words[*place].gap >= Gap::Comma);
    let cuts: Vec<usize> = (1..words.len()).filter(starts).chain([words.len()]).collect();
    let clauses = cuts.iter().zip(&cuts[1..]).map(|(cut, end)| *cut..*end);
    let has_left = |clause: &Range<usize>| line.left.first().is_some_and(|place| *place < clause.end);
    clauses.filter(has_left).take(MOST_TRIED).find_map(|clause| line.parted_at(clause))
}

impl<'t, G: Game> Line<'_, 't, G> {
    fn is_and(&self, place: usize) -> bool {
        self.evidence.is_at("part.and", place) && !self.evidence.text.words[place].is_quoted
    }

    fn has_number(&self, places: Range<usize>) -> bool {
        self.evidence.numbers.iter().any(|it| places.contains(&it.places[0]))
    }

    /// Those words as they were typed, with the quotation marks that touch them.
    fn typed(&self, places: Range<usize>) -> &'t str {
        let (line, words) = (self.evidence.text.whole, &self.evidence.text.words[places]);
        let Some((first, last)) = words.first().zip(words.last()) else { return "" };
        let start = line[..first.bytes.start].trim_end_matches(OPENING).len();
        &line[start..line.len() - line[last.bytes.end..].trim_start_matches(CLOSING).len()]
    }

    /// Whether the word is part of that name, with any ending.
    fn is_in(&self, name: &str, place: usize) -> bool {
        name.split(' ').any(|part| names::find(part, &self.evidence.text.words, |at| at == place).is_some())
    }

    fn names_thing(&self, Part { guess, .. }: &Part<G>, place: usize) -> bool {
        self.evidence.is_named(place) || guess.action.about().is_some_and(|it| self.is_in(&it.text, place))
    }

    fn is_in_title(&self, Part { guess, .. }: &Part<G>, place: usize) -> bool {
        let titles = guess.action.slots().iter().filter(|slot| slot.kind.is_title());
        titles.flat_map(|slot| &slot.values).any(|title| self.is_in(title, place))
    }

    /// The line's parts, if that clause is a move of its own.
    fn parted_at(&self, Range { start: cut, end }: Range<usize>) -> Option<Parts<G>> {
        let own = (cut..end).find(|place| !self.is_and(*place))?..end;
        let first = Part::of(self.search, self.typed(0..cut))?;
        // In «строит баню, и стоит это 2 биба», the sum is the first move's.
        let gives_number = own.clone().any(|place| self.has_number(place..place + 1) && !self.left.contains(&place));
        // One move for «сад +1, док −2» may be about the dock, and so lose the first clause.
        let is_alike = self.whole.action.verb.name == first.guess.action.verb.name;
        let is_about = |part: &Part<G>, place: usize| self.names_thing(part, place) || self.is_in_title(part, place);
        (0..cut).find(|place| is_about(&first, *place))?;
        let is_other = |next: &Part<G>| {
            let is_lost = |&place: &usize| match place < cut {
                true => is_alike && is_about(&first, place),
                false => is_about(next, place) || self.has_number(place..place + 1),
            };
            own.clone().any(|place| self.names_thing(next, place) || !gives_number && self.is_in_title(next, place))
                && self.left.iter().filter(|place| **place < end).any(is_lost)
                && first.score + next.score > self.whole.score + MARGIN
                && next.guess.action.filling(|_| true) != first.guess.action.filling(|_| true)
        };
        let read = |words: String| Part::of(self.search, &words).filter(is_other);
        let Part { words: next, score, .. } = self.wordings(cut, own.clone(), first.verb).into_iter().find_map(read)?;
        let after = self.evidence.text.whole[self.evidence.text.words[end - 1].bytes.end..].trim_start_matches(CLOSING);
        let plea = self.opening_plea(cut).filter(|plea| !next.contains(plea)).map(|plea| format!("{plea}: "));
        Some(Parts { first, rest: format!("{}{next}{after}", plea.unwrap_or_default()), score })
    }

    /// Words that ask for secrecy before any name are about the whole line.
    fn opening_plea(&self, cut: usize) -> Option<&'t str> {
        let places = &self.evidence.hits("secrecy").next()?.places;
        let (first, last) = (*places.iter().min()?, *places.iter().max()?);
        (last < cut && !(0..first).any(|place| self.evidence.is_named(place))).then(|| self.typed(first..last + 1))
    }

    /// The clause with what it may take from the words before `cut`, the likeliest first.
    fn wordings(&self, cut: usize, own: Range<usize>, verb: Option<usize>) -> Vec<String> {
        let (words, has_number) = (&self.evidence.text.words, self.has_number(0..cut));
        let (typed, lead) = (self.typed(own.clone()), self.typed(0..verb.unwrap_or_default()));
        // «Ане 2 биба, Боре 3» says once what is counted.
        let lacks_unit = self.evidence.numbers.iter().any(|it| it.places == [own.end - 1] && it.unit == Unit::Unsaid)
            && ["unit.amount", "unit.chapter"].iter().any(|key| self.evidence.is_at(key, cut - 1));
        let unit = if lacks_unit { self.typed(cut - 1..cut) } else { "" };
        let mut all = Vec::new();
        // «Аня строит сад, Боря док» and «Аня строит сад и док» say once what is done.
        let is_alike = has_number == self.has_number(own.clone()) && (has_number || ends_with_noun(&words[..own.end]));
        let has_verb = own.clone().any(|place| is_verb::<G>(self.evidence, place));
        if let Some(done) = verb.filter(|_| is_alike && !has_verb).map(|verb| self.typed(verb..verb + 1)) {
            // «У Маши» is a name too.
            let at = if words[own.start].is_small && own.len() > 1 && self.evidence.is_named(own.start + 1) {
                own.start + 1
            } else {
                own.start
            };
            let named = self.evidence.mentions.iter().filter(|(_, cover)| cover.start() == Some(at));
            let end = named.flat_map(|(_, cover)| &cover.words).map(|it| it.0 + 1).filter(|end| *end <= own.end).max();
            let (has_name, end) = (end.is_some(), end.unwrap_or(at + 1));
            let (name, object) = (self.typed(own.start..end), self.typed(end..own.end));
            if (has_name || words[own.start].is_proper()) && !lead.is_empty() {
                all.push(vec![name, done, object, unit]);
            }
            if has_name || own.start > cut {
                all.push(vec![lead, done, typed, unit]);
            }
        }
        // «Аня строит сад и растит раффу» says once who acts.
        all.extend([vec![typed, unit], vec![lead, typed, unit]].into_iter().filter(|_| own.len() > 1));
        let joined = |parts: Vec<&str>| parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        let mut all: Vec<String> = all.into_iter().map(joined).collect();
        all.dedup();
        all
    }
}
