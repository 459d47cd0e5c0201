//! A monster, and what its cards add up to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cards::{Card, Perk};

pub(super) const FULL_HEALTH: i32 = 10;

/// A monster, by its place in the order of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    #[default]
    First,
    Second,
    Third,
}

impl Seat {
    pub(super) const ALL: [Seat; 3] = [Seat::First, Seat::Second, Seat::Third];

    pub(super) fn next(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::Third,
            Seat::Third => Seat::First,
        }
    }

    /// The other two, in the order of turns from the first.
    pub(super) fn others(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |seat| *seat != self)
    }
}

/// A player: the first starts with one monster, the second with two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub(super) const ALL: [Side; 2] = [Side::First, Side::Second];

    pub(super) fn rival(self) -> Side {
        if self == Side::First { Side::Second } else { Side::First }
    }
}

/// One of a monster's figures. Poison and shrink are counts of tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stat {
    Health,
    Points,
    Energy,
    Poison,
    Shrink,
}

/// A card in front of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Held {
    pub card: Card,
    /// What a Mimic stands for.
    pub copying: Option<Card>,
    pub charges: i32,
    /// Its once-a-turn use is spent.
    pub exhausted: bool,
    /// The card whose "straight after buying" use is still open.
    pub fresh: Option<Card>,
}

impl Held {
    /// The card that it acts as.
    pub(super) fn power(&self) -> Card {
        self.copying.unwrap_or(self.card)
    }

    pub(super) fn serves_as(&self, card: Card) -> bool {
        self.card == card || self.copying == Some(card)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub name: String,
    pub player: Side,
    /// Below 0 only while Rapid Healing may still save it.
    pub health: i32,
    pub points: i32,
    pub energy: i32,
    pub poison: i32,
    pub shrink: i32,
    pub(super) cards: Vec<Held>,
    /// It has used Wings this turn.
    pub flying: bool,
    /// It is at 0 health and has declined to heal.
    pub resigned: bool,
}

impl Monster {
    pub(super) fn stat(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Health => self.health,
            Stat::Points => self.points,
            Stat::Energy => self.energy,
            Stat::Poison => self.poison,
            Stat::Shrink => self.shrink,
        }
    }

    pub(super) fn stat_mut(&mut self, stat: Stat) -> &mut i32 {
        match stat {
            Stat::Health => &mut self.health,
            Stat::Points => &mut self.points,
            Stat::Energy => &mut self.energy,
            Stat::Poison => &mut self.poison,
            Stat::Shrink => &mut self.shrink,
        }
    }

    /// Whether it holds the card, or a Mimic of it.
    pub(super) fn has(&self, card: Card) -> bool {
        self.cards.iter().any(|held| held.serves_as(card))
    }

    /// The card itself, and no copy.
    pub(super) fn held(&self, card: Card) -> Option<Held> {
        self.cards.iter().find(|held| held.card == card).copied()
    }

    /// Each card with a perk that `fits`, and how much it gives.
    pub(super) fn perks(&self, fits: impl Fn(Perk) -> bool) -> Vec<(Card, i32)> {
        let all = self.cards.iter().flat_map(|held| held.power().spec().perks.iter().map(|perk| (held.power(), perk)));
        all.filter(|(_, (perk, _))| fits(*perk)).map(|(card, (_, amount))| (card, *amount)).collect()
    }

    pub(super) fn sources(&self, perk: Perk) -> Vec<(Card, i32)> {
        self.perks(|other| other == perk)
    }

    pub(super) fn bonus(&self, perk: Perk) -> i32 {
        self.cards.iter().map(|held| held.power().perk(perk)).sum()
    }

    pub(super) fn max_health(&self) -> i32 {
        FULL_HEALTH + self.cards.iter().map(|held| held.power().perk(Perk::Size)).max().unwrap_or(0)
    }

    pub(super) fn wounds(&self) -> i32 {
        self.max_health().saturating_sub(self.health).max(0)
    }

    pub(super) fn price(&self, card: Card) -> i32 {
        (card.spec().cost - self.bonus(Perk::Discount)).max(0)
    }
}
