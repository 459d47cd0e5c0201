//! Finds the card, monster or player that a word names.

use crate::error::Result;
use crate::games::tokyo::model::*;
use crate::lang::Lang;
use crate::words::{Candidate, Words, normalize};

fn card_candidate(card: Card, lang: Lang) -> Candidate<Card> {
    Candidate::new(card, card.word(lang)).also(card.spellings())
}

/// Reads a card. A prefix is tried first among those that are `legal` here, so `buy sp` works if only one card
/// on offer starts that way.
pub(super) fn card(words: &mut Words, legal: impl Fn() -> Vec<Card>) -> Result<Card> {
    card_among(words, |_| true, legal)
}

/// Reads a card as [`card`] does, but a prefix can mean only a card that `fits`.
pub(super) fn card_among(words: &mut Words, fits: fn(Card) -> bool, legal: impl Fn() -> Vec<Card>) -> Result<Card> {
    let lang = words.lang();
    let only_legal = |word: &str| {
        let mut found = legal();
        found.retain(|card| !word.is_empty() && card.spellings().iter().any(|name| name.starts_with(word)));
        found.first().copied().filter(|first| found.iter().all(|card| card == first))
    };
    let all = || {
        let legal = legal();
        let fitting = Card::ALL.into_iter().filter(|card| fits(*card));
        fitting.map(|card| card_candidate(card, lang).offered(legal.contains(&card))).collect()
    };
    words.name("tokyo-slot-card", |word| card_named(word).or_else(|| only_legal(word)), all)
}

pub(super) fn monster(duel: &Duel, words: &mut Words, legal: impl Fn(Seat) -> bool) -> Result<Seat> {
    let candidate = |seat: Seat| Candidate::new(seat, &duel[seat].name).offered(legal(seat));
    let exact = |word: &str| duel.seats().find(|seat| normalize(&duel[*seat].name) == word);
    words.name("tokyo-slot-monster", exact, || duel.seats().map(candidate).collect())
}

/// Reads the name of anything. A prefix is tried among the monsters and players before the 64 cards.
pub(crate) fn thing(duel: &Duel, words: &mut Words) -> Result<Thing> {
    let lang = words.lang();
    let is_in_play = |card: Card| duel.market.contains(&card) || !duel.owners(card).is_empty();
    let candidate = |thing: Thing| match thing {
        Thing::Card(card) => card_candidate(card, lang).offered(is_in_play(card)).map(Thing::Card),
        _ => Candidate::new(thing, duel.name_of(thing, lang)),
    };
    let only_seated = |word: &str| {
        let seated = duel.seats().map(Thing::Monster).chain(duel.sides().map(Thing::Player));
        let mut found =
            seated.filter(|thing| !word.is_empty() && normalize(&duel.name_of(*thing, lang)).starts_with(word));
        found.next().filter(|_| found.next().is_none())
    };
    let exact = |word: &str| card_named(word).map(Thing::Card).or_else(|| only_seated(word));
    words.name("tokyo-slot-thing", exact, || duel.things().into_iter().map(candidate).collect())
}
