//! The names of cards, monsters and players.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::error::Result;
use crate::game::Views;
use crate::games::tokyo::cards::Card;
use crate::games::tokyo::monster::Seat;
use crate::games::tokyo::state::Duel;
use crate::games::tokyo::{Thing, TokyoGame};
use crate::lang::{Lang, say};
use crate::words::{Candidate, Words, normalize};

impl Card {
    pub(in crate::games::tokyo) fn name(self, lang: Lang) -> String {
        say!(lang, format!("tokyo-card-{self}"))
    }

    /// Its name inside a sentence, which Russian sets in quotes.
    pub(in crate::games::tokyo) fn title(self, lang: Lang) -> String {
        say!(lang, "tokyo-title", name = self.name(lang))
    }

    pub(in crate::games::tokyo) fn titles(cards: &[Card], lang: Lang) -> String {
        lang.list(&cards.iter().map(|card| card.title(lang)).collect::<Vec<_>>())
    }

    pub(in crate::games::tokyo) fn text(self, lang: Lang) -> String {
        say!(lang, format!("tokyo-card-{self}.text"))
    }

    /// Its name as one word, which needs no quotes in a command.
    pub(in crate::games::tokyo) fn word(self, lang: Lang) -> String {
        match lang {
            Lang::En => self.to_string(),
            Lang::Ru => self.name(lang).to_lowercase().replace(' ', "-"),
        }
    }

    /// Each of its names, normalized.
    fn spellings(self) -> &'static [String] {
        static ALL: OnceLock<[Vec<String>; 64]> = OnceLock::new();
        let of = |card: Card| Lang::ALL.map(|lang| [normalize(&card.word(lang)), normalize(&card.name(lang))]).concat();
        &ALL.get_or_init(|| Card::ALL.map(of))[self as usize]
    }
}

impl Duel {
    /// A revise can drop the `start` that named it, so a monster or a player without a name goes by its place.
    pub(in crate::games::tokyo) fn name_of(&self, thing: Thing, lang: Lang) -> String {
        match thing {
            Thing::Card(card) => card.name(lang),
            Thing::Monster(seat) if self.is_started() => self[seat].name.clone(),
            Thing::Player(side) if self.is_started() => self.player(side).to_owned(),
            Thing::Monster(seat) => say!(lang, "tokyo-nameless.monster", place = seat as u8 + 1),
            Thing::Player(side) => say!(lang, "tokyo-nameless.player", place = side as u8 + 1),
        }
    }

    pub(in crate::games::tokyo) fn names(&self, seats: impl IntoIterator<Item = Seat>, lang: Lang) -> String {
        lang.list(&seats.into_iter().map(|seat| &self[seat].name).collect::<Vec<_>>())
    }

    /// "Kong (Ann)"
    pub(in crate::games::tokyo) fn who(&self, seat: Seat) -> String {
        format!("{} ({})", self[seat].name, self.player(self[seat].player))
    }
}

/// The card that a normalized word names in full.
pub(in crate::games::tokyo) fn card_named(normalized: &str) -> Option<Card> {
    static INDEX: OnceLock<HashMap<&str, Card>> = OnceLock::new();
    let entries = |card: Card| card.spellings().iter().map(move |spelling| (spelling.as_str(), card));
    INDEX.get_or_init(|| Card::ALL.into_iter().flat_map(entries).collect()).get(normalized).copied()
}

fn card_candidate(card: Card, lang: Lang) -> Candidate<Card> {
    Candidate::new(card, card.word(lang)).also(card.spellings())
}

/// Reads a card. A prefix is tried first among those that are `legal` here, so `buy sp` needs no more letters than
/// the market does.
pub(super) fn card(words: &mut Words, legal: impl Fn() -> Vec<Card>) -> Result<Card> {
    card_among(words, |_| true, legal)
}

/// The same, where a prefix can mean only a card that `fits`.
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

/// A prefix means a monster or a player before it means one of the 64 cards.
pub(in crate::games::tokyo) fn thing(duel: &Duel, words: &mut Words) -> Result<Thing> {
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
    words.name("tokyo-slot-thing", exact, || TokyoGame::things(duel).into_iter().map(candidate).collect())
}
