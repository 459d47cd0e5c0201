//! A line that says one move for each of several things: «всем по 3 биба», «остальным заявкам срок 5», «склад и лаз к 5».

use std::ops::Range;

use super::evidence::Evidence;
use super::parts::{Part, Parts};
use super::ranking::Guess;
use super::search::Search;
use super::text::{Gap, Text};
use crate::engine::{Game, Possibilities};
use crate::view::Key;
use crate::words::Verb;

/// How many things are tried as the first, since each takes as long as a line of its own.
const MOST_TRIED: usize = 3;
/// The words for any more would not all be read.
const MOST_THINGS: usize = 12;

/// It leaves out the things for which the rules refuse the move. `whole` is the best move for all the words.
pub(super) fn for_each<G: Game>(
    search: &Search<'_, G>,
    evidence: &Evidence<'_>,
    whole: Option<&Guess<G>>,
) -> Option<Parts<G>> {
    let (places, things) = listed(evidence, whole).or_else(|| everything(search, evidence, whole))?;
    let (line, words) = (evidence.text.whole, &evidence.text.words);
    // «Склад и лаз — оба к 5».
    let end =
        (places.end..words.len()).take_while(|it| evidence.is_at("part.both", *it)).last().unwrap_or(places.end - 1);
    let said_of =
        |name: &str| format!("{}{name}{}", &line[..words[places.start].bytes.start], &line[words[end].bytes.end..]);
    let part_of = |(key, name): (Key, String)| {
        let part = Part::of(search, &said_of(&name)).filter(|it| !it.is_refused)?;
        Some((search.seat_for(&key), part))
            .filter(|(key, part)| part.guess.action.about().is_some_and(|it| it.key.as_ref() == Some(key)))
    };
    let mut things = things.into_iter();
    let (Key(subject), first) = things.by_ref().take(MOST_TRIED).find_map(part_of)?;
    // The first move is only tried on the others, which is much quicker than reading their words.
    let is_allowed = |(key, _): &(Key, String)| {
        let (mut filling, other) = (first.guess.action.filling(|_| true), search.seat_for(key));
        filling.values.iter_mut().filter(|(_, id)| *id == subject).for_each(|(_, id)| id.clone_from(&other.0));
        let action =
            search.all.action(&filling).filter(|it| it.about().is_some_and(|it| it.key == Some(other.clone())));
        action.is_some_and(|it| search.all.forecast(&it).refusal.is_none())
    };
    let rest: Vec<String> = things.take(MOST_THINGS).filter(is_allowed).map(|(_, name)| said_of(&name)).collect();
    (!rest.is_empty()).then(|| Parts { rest: rest.join("; "), score: first.score, first })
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
    // «Всем новым заявкам».
    let noun = place + 1 + usize::from(evidence.is_at("part.new", place + 1));
    let names_subjects = |verb: &&Verb| evidence.is_at(&format!("each.{}", verb.name), noun);
    let Some(verb) = Possibilities::<G>::verbs().find(names_subjects) else {
        // «Остальным пропускаем» is one move for all.
        let is_one_move = whole.is_some_and(|it| it.action.about().is_none() && it.used.contains(&place));
        let players = G::players(all.state).into_iter().filter_map(|it| Some((G::key(it.seat?), it.name)));
        return (evidence.mentions.is_empty() && !is_one_move).then(|| (place..place + 1, players.collect()));
    };
    let owner =
        evidence.mentions.iter().find(|(_, cover)| cover.start() == Some(noun + 1)).map(|it| search.seat_for(&it.0));
    let is_meant = |thing: &G::Thing| owner.is_none() || G::owner(all.state, *thing).map(G::key) == owner;
    let named = |thing| Some((G::key(thing), G::name(all.state, thing, all.lang)?));
    let things = all.subjects(verb, &[]).into_iter().filter(is_meant).filter_map(named).collect();
    Some((place..noun + 1 + usize::from(owner.is_some()), things))
}
