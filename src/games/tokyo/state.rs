//! The table: three monsters, the cards, and how far the turn has come.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::cards::{Card, Perk};
use super::dice::{Dice, Face};
use super::event::{Cause, Ending, Hit};
use super::monster::{Monster, Seat, Side};

const DICE: i32 = 6;
const REROLLS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duel {
    pub(super) players: [String; 2],
    pub(super) monsters: [Monster; 3],
    pub(super) tokyo: Option<Seat>,
    pub(super) turn: Turn,
    /// Who had the last turn that was no extra one.
    pub(super) last_in_order: Seat,
    pub(super) extra_turns: Vec<ExtraTurn>,
    pub(super) market: Vec<Card>,
    /// Those of the market that an Opportunist may still take.
    pub(super) revealed: Vec<Card>,
    /// The deck's top card, once somebody has looked. The rest of the deck has no order: it is what is nowhere else.
    pub(super) top: Option<Card>,
    pub(super) discards: Vec<Card>,
    pub(super) blow: Option<Blow>,
    pub(super) challenge: Option<Challenge>,
    pub(super) verdict: Option<Verdict>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    /// 0 until the first throw.
    pub number: u32,
    pub monster: Seat,
    pub stage: Stage,
    /// The card that gave this turn, if it is an extra one.
    pub extra: Option<Card>,
    pub fewer_dice: i32,
    pub dice: Dice,
    /// Rerolls bought, less those made.
    pub reroll_balance: i32,
    pub hearts_spent: i32,
    /// Its monster has taken health from another.
    pub drew_blood: bool,
    /// For the keys of chance.
    pub dice_thrown: u32,
    pub cards_drawn: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stage {
    /// Before `start`.
    #[default]
    Unseated,
    Ready,
    Throwing,
    /// A heart has been spent, so the dice can only be kept.
    Spending,
    /// The first turn's dice wait for their claw.
    Clawing,
    Buying,
    /// Metamorph has ended the buying.
    Closed,
    /// Poison is being settled.
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ExtraTurn {
    pub monster: Seat,
    pub card: Card,
    pub fewer_dice: i32,
}

/// Damage that has been dealt and has not landed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Blow {
    pub by: Option<Seat>,
    pub cause: Cause,
    pub boosts: Vec<Card>,
    pub hits: Vec<Hit>,
    pub camouflaged: Vec<Seat>,
    pub declined: Vec<Seat>,
}

/// Claws from outside have struck the occupant, and it is not settled who has Tokyo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Challenge {
    pub occupant: Seat,
    pub hurt: bool,
    pub yields: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Verdict {
    pub winner: Option<Side>,
    pub ending: Ending,
}

impl Index<Seat> for Duel {
    type Output = Monster;

    fn index(&self, seat: Seat) -> &Monster {
        &self.monsters[seat as usize]
    }
}

impl IndexMut<Seat> for Duel {
    fn index_mut(&mut self, seat: Seat) -> &mut Monster {
        &mut self.monsters[seat as usize]
    }
}

impl Duel {
    pub(super) fn is_started(&self) -> bool {
        self.turn.stage != Stage::Unseated
    }

    pub(super) fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// The monsters, of which there are none before `start`.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|_| self.is_started())
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|_| self.is_started())
    }

    pub(super) fn player(&self, side: Side) -> &str {
        &self.players[side as usize]
    }

    pub(super) fn monsters_of(&self, side: Side) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |seat| self[*seat].player == side)
    }

    pub(super) fn active(&self) -> Seat {
        self.turn.monster
    }

    pub(super) fn is_in_tokyo(&self, seat: Seat) -> bool {
        self.tokyo == Some(seat)
    }

    /// Whose turn comes after this one, and which card gives it if it is an extra one.
    pub(super) fn following(&self) -> (Seat, Option<ExtraTurn>) {
        let extra = self.extra_turns.first().copied();
        (extra.map_or(self.last_in_order.next(), |extra| extra.monster), extra)
    }

    pub(super) fn dice_of(&self, seat: Seat, fewer: i32) -> i32 {
        (DICE + self[seat].bonus(Perk::MoreDice)).saturating_sub(self[seat].shrink).saturating_sub(fewer).max(0)
    }

    pub(super) fn dice_due(&self) -> i32 {
        self.dice_of(self.active(), self.turn.fewer_dice)
    }

    pub(super) fn rerolls_left(&self) -> i32 {
        (REROLLS + self[self.active()].bonus(Perk::MoreRerolls)).saturating_add(self.turn.reroll_balance).max(0)
    }

    pub(super) fn hearts_left(&self) -> i32 {
        self.turn.dice.count(Face::Heart).saturating_sub(self.turn.hearts_spent).max(0)
    }

    /// Those at 0 health or less.
    pub(super) fn fallen(&self) -> Vec<Seat> {
        self.seats().filter(|seat| self[*seat].health <= 0).collect()
    }

    /// Who holds the card itself, once for each copy.
    pub(super) fn owners(&self, card: Card) -> Vec<Seat> {
        let copies = |seat: Seat| self[seat].cards.iter().filter(move |held| held.card == card).map(move |_| seat);
        Seat::ALL.into_iter().flat_map(copies).collect()
    }

    /// Every card that is not in the unseen deck.
    pub(super) fn placed(&self) -> impl Iterator<Item = Card> {
        let held = self.monsters.iter().flat_map(|monster| &monster.cards).map(|held| held.card);
        self.market.iter().chain(&self.top).chain(&self.discards).copied().chain(held)
    }

    /// The cards that nobody has seen, a double twice.
    pub(super) fn deck(&self) -> Vec<Card> {
        let mut left = Card::ALL.map(|card| card.spec().copies);
        self.placed().for_each(|card| left[card as usize] = left[card as usize].saturating_sub(1));
        Card::ALL.into_iter().flat_map(|card| std::iter::repeat_n(card, left[card as usize])).collect()
    }

    /// How many copies of the card no monster holds.
    pub(super) fn unheld(&self, card: Card) -> usize {
        card.spec().copies.saturating_sub(self.owners(card).len())
    }
}
