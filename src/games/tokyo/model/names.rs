//! What cards, monsters and players are called.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::cards::Card;
use super::decisions::Decision;
use super::ids::{Seat, Thing};
use super::state::Duel;
use crate::lang::{Lang, say};
use crate::words::normalize;

impl Card {
    pub(crate) fn name(self, lang: Lang) -> String {
        say!(lang, format!("tokyo-card-{self}"))
    }

    /// Its name inside a sentence, which Russian sets in quotes.
    pub(crate) fn title(self, lang: Lang) -> String {
        say!(lang, "tokyo-title", name = self.name(lang))
    }

    pub(crate) fn titles(cards: &[Card], lang: Lang) -> String {
        lang.list(&cards.iter().map(|card| card.title(lang)).collect::<Vec<_>>())
    }

    pub(crate) fn text(self, lang: Lang) -> String {
        say!(lang, format!("tokyo-card-{self}.text"))
    }

    /// Its name as one word, which needs no quotes in a command.
    pub(crate) fn word(self, lang: Lang) -> String {
        match lang {
            Lang::En => self.to_string(),
            Lang::Ru => self.name(lang).to_lowercase().replace(' ', "-"),
        }
    }

    /// Each of its names, normalized.
    pub(crate) fn spellings(self) -> &'static [String] {
        static ALL: OnceLock<[Vec<String>; 64]> = OnceLock::new();
        let of = |card: Card| Lang::ALL.map(|lang| [normalize(&card.word(lang)), normalize(&card.name(lang))]).concat();
        &ALL.get_or_init(|| Card::ALL.map(of))[self as usize]
    }
}

impl Duel {
    /// A revise can drop the `start` that gave the names. A monster or a player is then called by its number.
    pub(crate) fn name_of(&self, thing: Thing, lang: Lang) -> String {
        match thing {
            Thing::Card(card) => card.name(lang),
            Thing::Monster(seat) if self.is_started() => self[seat].name.clone(),
            Thing::Player(side) if self.is_started() => self.player(side).to_owned(),
            Thing::Monster(seat) => say!(lang, "tokyo-nameless.monster", place = seat as u8 + 1),
            Thing::Player(side) => say!(lang, "tokyo-nameless.player", place = side as u8 + 1),
        }
    }

    pub(crate) fn names(&self, seats: impl IntoIterator<Item = Seat>, lang: Lang) -> String {
        lang.list(&seats.into_iter().map(|seat| &self[seat].name).collect::<Vec<_>>())
    }

    /// A monster with its player, such as "Kong (Ann)".
    pub(crate) fn who(&self, seat: Seat) -> String {
        format!("{} ({})", self[seat].name, self.player(self[seat].player))
    }

    /// Who has to make the decision: a monster with its player, or a player alone.
    pub(crate) fn decider(&self, decision: Decision) -> String {
        decision.monster().map_or_else(|| self.player(self.deciding_side(decision)).to_owned(), |seat| self.who(seat))
    }
}

/// The card that a normalized word names in full.
pub(crate) fn card_named(normalized: &str) -> Option<Card> {
    static INDEX: OnceLock<HashMap<&str, Card>> = OnceLock::new();
    let entries = |card: Card| card.spellings().iter().map(move |spelling| (spelling.as_str(), card));
    INDEX.get_or_init(|| Card::ALL.into_iter().flat_map(entries).collect()).get(normalized).copied()
}
