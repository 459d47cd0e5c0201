//! A monster, and what its cards add up to.

use serde::{Deserialize, Serialize};

use super::cards::{Card, Perk};
use super::ids::Side;

pub(crate) const FULL_HEALTH: i32 = 10;
pub(crate) const WINNING_POINTS: i32 = 20;

/// One of a monster's figures. Poison and shrink are counts of tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
pub(crate) struct HeldCard {
    pub card: Card,
    /// If the card is Mimic, the card that it copies.
    pub copying: Option<Card>,
    pub charges: i32,
    /// The card works once a turn, and has been used in this one.
    pub exhausted: bool,
    /// Mimic and Monster Batteries are set up straight after they are bought or copied. While that is still possible,
    /// this is the card that may be set up.
    pub fresh: Option<Card>,
}

impl HeldCard {
    /// The card whose effect it has: the one that it copies, or else itself.
    pub(crate) fn power(&self) -> Card {
        self.copying.unwrap_or(self.card)
    }

    pub(crate) fn serves_as(&self, card: Card) -> bool {
        self.card == card || self.copying == Some(card)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub name: String,
    pub player: Side,
    /// Health is below 0 only while Rapid Healing may still save the monster.
    pub health: i32,
    pub points: i32,
    pub energy: i32,
    pub poison: i32,
    pub shrink: i32,
    pub(crate) cards: Vec<HeldCard>,
    /// The monster has used Wings this turn.
    pub flying: bool,
    /// The monster is at 0 health and has declined to heal.
    pub resigned: bool,
}

impl Monster {
    pub(crate) fn stat(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Health => self.health,
            Stat::Points => self.points,
            Stat::Energy => self.energy,
            Stat::Poison => self.poison,
            Stat::Shrink => self.shrink,
        }
    }

    pub(crate) fn stat_mut(&mut self, stat: Stat) -> &mut i32 {
        match stat {
            Stat::Health => &mut self.health,
            Stat::Points => &mut self.points,
            Stat::Energy => &mut self.energy,
            Stat::Poison => &mut self.poison,
            Stat::Shrink => &mut self.shrink,
        }
    }

    /// Whether the monster holds the card, or a Mimic of it.
    pub(crate) fn has(&self, card: Card) -> bool {
        self.cards.iter().any(|held| held.serves_as(card))
    }

    /// The card itself, if the monster holds it. A Mimic of it does not count.
    pub(crate) fn held(&self, card: Card) -> Option<HeldCard> {
        self.cards.iter().find(|held| held.card == card).copied()
    }

    /// Each card with a perk that `fits`, and how much it gives.
    pub(crate) fn perks(&self, fits: impl Fn(Perk) -> bool) -> Vec<(Card, i32)> {
        let all = self.cards.iter().flat_map(|held| held.power().spec().perks.iter().map(|perk| (held.power(), perk)));
        all.filter(|(_, (perk, _))| fits(*perk)).map(|(card, (_, amount))| (card, *amount)).collect()
    }

    pub(crate) fn sources(&self, perk: Perk) -> Vec<(Card, i32)> {
        self.perks(|other| other == perk)
    }

    pub(crate) fn bonus(&self, perk: Perk) -> i32 {
        self.cards.iter().map(|held| held.power().perk(perk)).sum()
    }

    pub(crate) fn max_health(&self) -> i32 {
        FULL_HEALTH + self.cards.iter().map(|held| held.power().perk(Perk::Size)).max().unwrap_or(0)
    }

    pub(crate) fn wounds(&self) -> i32 {
        self.max_health().saturating_sub(self.health).max(0)
    }

    pub(crate) fn price(&self, card: Card) -> i32 {
        (card.spec().cost - self.bonus(Perk::Discount)).max(0)
    }
}
