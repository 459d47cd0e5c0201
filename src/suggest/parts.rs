//! A line that says several moves, as «зонт к 8 циклу, норы к 4» does. Its first move is offered, and the rest waits
//! until that is played, so that each is forecast for the table that it will meet.

use std::ops::Range;

use super::evidence::Evidence;
use super::names;
use super::notes::score_as_story;
use super::ranking::{Guess, REFUSED};
use super::search::Search;
use super::text::{Gap, Text};
use super::titles::ends_with_noun;
use crate::engine::{Game, Possibilities, SlotKind};
use crate::view::Key;
use crate::words::Verb;

/// How many ways to part a line are tried, since each takes as long as a line of its own.
const MOST_TRIED: usize = 2;
const MOST_THINGS: usize = 12;
/// How much better two moves must account for the words than one does.
const MARGIN: f32 = 1.0;
const OPENING: [char; 3] = ['«', '“', '"'];
const CLOSING: [char; 3] = ['»', '”', '"'];

pub(super) struct Parts {
    pub first: String,
    /// With the words that it leaves to be understood from the first.
    pub rest: String,
    /// What the next move scores.
    pub score: f32,
}

/// A move that accounts for all the words of a part.
struct Part<G: Game> {
    guess: Guess<G>,
    /// What it would score if the rules allowed it.
    score: f32,
    is_refused: bool,
    /// The place of its verb, if it has one.
    verb: Option<usize>,
}

impl<G: Game> Part<G> {
    fn of(search: &Search<'_, G>, words: &str) -> Option<Part<G>> {
        let text = Text::of(words);
        let evidence = search.evidence(&text);
        let guess = search.rank(&evidence).into_iter().next()?;
        let is_refused = search.all.forecast(&guess.action).refusal.is_some();
        let score = guess.score + if is_refused { REFUSED } else { 0.0 };
        let is_plain = score > score_as_story(&text)
            && !guess.keeps_text
            && !guess.doubts.is_made_up
            && guess.action.is_whole()
            && guess.action.content.as_move().is_some()
            && evidence.phrases_without(&guess.used).is_empty();
        let is_noun = |place: &usize| {
            evidence.is_at("title.kind", *place) || evidence.numbers.iter().any(|it| it.places.contains(place))
        };
        let hints = evidence.hits_of_verb(guess.action.verb).filter(|hit| hit.weight > 1.0);
        let verb = hints.map(|hit| hit.places[0]).filter(|place| !is_noun(place)).min();
        is_plain.then_some(Part { guess, score, is_refused, verb })
    }
}

struct Line<'a, 't, G: Game> {
    search: &'a Search<'a, G>,
    evidence: &'a Evidence<'t>,
    /// The best move for all the words.
    whole: &'a Guess<G>,
    /// The places of the words that it leaves out, or only keeps as a text.
    left: Vec<usize>,
}

/// One move for each of several things, as in «всем по 3 биба», «остальным заявкам срок 5» or «склад и лаз к 5».
pub(super) fn for_each<G: Game>(
    search: &Search<'_, G>,
    evidence: &Evidence<'_>,
    whole: Option<&Guess<G>>,
) -> Option<Parts> {
    let (places, things) = listed(evidence, whole).or_else(|| everything(search, evidence, whole))?;
    let (line, words) = (evidence.text.whole, &evidence.text.words);
    // «Склад и лаз — оба к 5».
    let end =
        (places.end..words.len()).take_while(|it| evidence.is_at("part.both", *it)).last().unwrap_or(places.end - 1);
    let said_of = |(key, name): (Key, String)| {
        let words = format!("{}{name}{}", &line[..words[places.start].bytes.start], &line[words[end].bytes.end..]);
        let Part { guess, score, is_refused, .. } = Part::of(search, &words)?;
        (!is_refused && guess.action.about()?.key == Some(search.seat_for(&key))).then_some((score, words))
    };
    let (scores, all): (Vec<f32>, Vec<String>) = things.into_iter().take(MOST_THINGS).filter_map(said_of).unzip();
    let (first, rest) = all.split_first()?;
    Some(Parts { first: first.clone(), rest: rest.join("; "), score: *scores.get(1)? })
}

/// The places of some words, and the things that they stand for, each with a name.
type Things = (Range<usize>, Vec<(Key, String)>);

/// Names with only commas and "and" between them, unless one move has a place for them all.
fn listed<G: Game>(evidence: &Evidence<'_>, whole: Option<&Guess<G>>) -> Option<Things> {
    let Text { whole: line, words } = evidence.text;
    let mut named: Vec<(Range<usize>, &Key)> = Vec::new();
    for (key, cover) in &evidence.mentions {
        let places = cover.start()?..cover.words.iter().map(|it| it.0 + 1).max()?;
        let is_new = named.iter().all(|(known, _)| known.end <= places.start || places.end <= known.start);
        named.extend(is_new.then_some((places, key)));
    }
    named.sort_by_key(|(places, _)| places.start);
    let is_joined = |(one, _): &(Range<usize>, &Key), (next, _): &(Range<usize>, &Key)| {
        let mut between = (one.end..next.start).filter(|it| !words[*it].is_small || evidence.is_at("note.and", *it));
        between
            .next()
            .map_or(words[one.end].gap == Gap::Comma, |it| evidence.is_at("note.and", it) && between.next().is_none())
    };
    let list = named.chunk_by(is_joined).find(|list| list.len() > 1)?;
    let is_taken = |it: &(Range<usize>, &Key)| whole.is_some_and(|whole| whole.used.contains(&it.0.start));
    let typed = |(places, key): &(Range<usize>, &Key)| {
        ((*key).clone(), line[words[places.start].bytes.start..words[places.end - 1].bytes.end].to_owned())
    };
    (!list.iter().all(is_taken))
        .then(|| (list[0].0.start..list[list.len() - 1].0.end, list.iter().map(typed).collect()))
}

/// All the players, or with a word such as «заявкам» the things that a marked verb waits for. A name after that says
/// whose they are.
fn everything<G: Game>(search: &Search<'_, G>, evidence: &Evidence<'_>, whole: Option<&Guess<G>>) -> Option<Things> {
    let (all, place) = (search.all, evidence.hits("part.each").next()?.places[0]);
    let names_subjects = |verb: &&Verb| evidence.is_at(&format!("each.{}", verb.name), place + 1);
    let Some(verb) = Possibilities::<G>::verbs().find(names_subjects) else {
        // «Остальным пропускаем» is one move for all.
        let is_one_move = whole.is_some_and(|it| it.action.about().is_none() && it.used.contains(&place));
        let players = G::players(all.state).into_iter().filter_map(|it| Some((G::key(it.seat?), it.name)));
        return (evidence.mentions.is_empty() && !is_one_move).then(|| (place..place + 1, players.collect()));
    };
    let owner =
        evidence.mentions.iter().find(|(_, cover)| cover.start() == Some(place + 2)).map(|it| search.seat_for(&it.0));
    let is_meant = |thing: &G::Thing| owner.is_none() || G::owner(all.state, *thing).map(G::key) == owner;
    let named = |thing| Some((G::key(thing), G::name(all.state, thing, all.lang)?));
    let things = all.subjects(verb, &[]).into_iter().filter(is_meant).filter_map(named).collect();
    Some((place..place + 2 + usize::from(owner.is_some()), things))
}

/// `whole` is the best move for all the words.
pub(super) fn parted<'a, G: Game>(
    search: &'a Search<'a, G>,
    evidence: &'a Evidence<'_>,
    whole: &'a Guess<G>,
) -> Option<Parts> {
    let words = &evidence.text.words;
    let texts = whole.action.slots().iter().filter(|slot| slot.kind == SlotKind::Text).flat_map(|slot| &slot.values);
    let is_kept = |place: usize| texts.clone().any(|text| text.contains(words[place].typed));
    let is_left = |place: &usize| evidence.says_something(*place) && (is_kept(*place) || !whole.used.contains(place));
    let line = Line { search, evidence, whole, left: (0..words.len()).filter(is_left).collect() };
    let starts = |place: &usize| !line.is_and(place - 1) && (line.is_and(*place) || words[*place].gap >= Gap::Comma);
    let cuts: Vec<usize> = (1..words.len()).filter(starts).chain([words.len()]).collect();
    let has_left = |[_, end]: &&[usize; 2]| line.left.first().is_some_and(|place| place < end);
    let mut clauses = cuts.array_windows().filter(has_left).take(MOST_TRIED);
    clauses.find_map(|[cut, end]| line.parted_at(*cut..*end))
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
    fn parted_at(&self, Range { start: cut, end }: Range<usize>) -> Option<Parts> {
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
        let read = |words: String| Some((Part::of(self.search, &words).filter(is_other)?, words));
        let wordings = self.wordings(cut, own.clone(), first.verb).into_iter().filter_map(read);
        let (Part { score, .. }, next) = wordings.min_by_key(|(part, _)| part.verb.is_none())?;
        let after = self.evidence.text.whole[self.evidence.text.words[end - 1].bytes.end..].trim_start_matches(CLOSING);
        Some(Parts { first: self.typed(0..cut).to_owned(), rest: format!("{next}{after}"), score })
    }

    /// The clause's own words, and then those with what it may take from the words before `cut`.
    fn wordings(&self, cut: usize, own: Range<usize>, verb: Option<usize>) -> Vec<String> {
        let (words, has_number) = (&self.evidence.text.words, self.has_number(0..cut));
        let (typed, lead) = (self.typed(own.clone()), self.typed(0..verb.unwrap_or_default()));
        // «Ане 2 биба, Боре 3» says once what is counted.
        let lacks_unit = self.has_number(own.end - 1..own.end)
            && ["unit.amount", "unit.chapter"].iter().any(|key| self.evidence.is_at(key, cut - 1));
        let unit = if lacks_unit { self.typed(cut - 1..cut) } else { "" };
        // «Аня строит сад и растит раффу» says once who acts.
        let mut all = if own.len() > 1 { vec![vec![typed, unit], vec![lead, typed, unit]] } else { Vec::new() };
        // «Аня строит сад, Боря док» and «Аня строит сад и док» say once what is done.
        let is_alike = has_number == self.has_number(own.clone()) && (has_number || ends_with_noun(&words[..own.end]));
        if let Some(done) = verb.filter(|_| is_alike).map(|verb| self.typed(verb..verb + 1)) {
            let (name, object) = (self.typed(own.start..own.start + 1), self.typed(own.start + 1..own.end));
            let has_name = self.evidence.mentions.iter().any(|(_, cover)| cover.start() == Some(own.start));
            if (has_name || words[own.start].is_proper()) && !lead.is_empty() {
                all.push(vec![name, done, object, unit]);
            }
            if has_name || own.start > cut {
                all.push(vec![lead, done, typed, unit]);
            }
        }
        let joined = |parts: Vec<&str>| parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        let mut all: Vec<String> = all.into_iter().map(joined).collect();
        all.dedup();
        all
    }
}
