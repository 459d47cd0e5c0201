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

/// Each takes as long as a line of its own.
const MOST_THINGS: usize = 8;

/// It leaves out the things for which the rules refuse the move. `whole` is the best move for all the words.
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
