//! Finds the monster, or the thing of any kind, that a word names.

use super::card_names;
use crate::error::Result;
use crate::games::tokyo::model::*;
use crate::words::{Candidate, Words, normalize};

pub(crate) fn monster(duel: &Duel, words: &mut Words, legal: impl Fn(Seat) -> bool) -> Result<Seat> {
    let candidate = |seat: Seat| Candidate::new(seat, &duel[seat].name).offered(legal(seat));
    let exact = |word: &str| duel.seats().find(|seat| normalize(&duel[*seat].name) == word);
    words.name("tokyo-slot-monster", exact, || duel.seats().map(candidate).collect())
}

/// Reads the name of anything. A prefix is tried among the monsters and players before the 64 cards.
pub(crate) fn thing(duel: &Duel, words: &mut Words) -> Result<Thing> {
    if let Some(card) = card_names::whole_phrase(words) {
        return Ok(Thing::Card(card));
    }
    let printed = words.peek().and_then(card_names::printed_as).map(Thing::Card);
    let lang = words.lang();
    let is_in_play = |card: Card| duel.market.contains(&card) || !duel.owners(card).is_empty();
    let candidate = |thing: Thing| match thing {
        Thing::Card(card) => card_names::candidate(card, lang).offered(is_in_play(card)).map(Thing::Card),
        _ => Candidate::new(thing, duel.name_of(thing, lang)),
    };
    let only_seated = |word: &str| {
        let seated = duel.seats().map(Thing::Monster).chain(duel.sides().map(Thing::Player));
        let mut found =
            seated.filter(|thing| !word.is_empty() && normalize(&duel.name_of(*thing, lang)).starts_with(word));
        found.next().filter(|_| found.next().is_none())
    };
    let exact = |word: &str| card_named(word).map(Thing::Card).or_else(|| only_seated(word));
    words
        .name("tokyo-slot-thing", exact, || duel.things().into_iter().map(candidate).collect())
        .or_else(|error| printed.ok_or(error))
}
