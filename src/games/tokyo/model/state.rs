//! The state of a duel: three monsters, the cards, and how far the turn has come.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::cards::{Card, Perk};
use super::dice::{Dice, Face};
use super::events::{Cause, GameEnding, Hit};
use super::ids::{Seat, Side, Thing};
use super::monster::Monster;
use super::setup::{Deck, Setup};

pub(crate) const ON_OFFER: usize = 3;
const DICE: i32 = 6;
const REROLLS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duel {
    pub(crate) setup: Setup,
    pub(crate) players: [String; 2],
    pub(crate) monsters: [Monster; 3],
    pub(crate) tokyo: Option<Seat>,
    pub(crate) turn: Turn,
    /// The monster that had the last regular turn. Extra turns do not change the order.
    pub(crate) last_in_order: Seat,
    pub(crate) extra_turns: Vec<ExtraTurn>,
    /// The cards on offer. With a real deck, these are only the ones that have been named.
    pub(crate) market: Vec<Card>,
    /// The cards of the market that the program turned up one at a time, the latest last. A short `deal` replaces them.
    pub(crate) turned_up: Vec<Card>,
    /// The cards of the market that were revealed just now, so that an Opportunist may still take them.
    pub(crate) revealed: Vec<Card>,
    /// A real card was revealed just now, and may not have been named. An Opportunist may still take it.
    pub(crate) gap_is_new: bool,
    /// The deck's top card, once somebody has looked. The rest of the deck is not stored: it is every card that is
    /// nowhere else.
    pub(crate) top: Option<Card>,
    pub(crate) discards: Vec<Card>,
    /// How many real cards were swept away without having been named.
    pub(crate) unnamed_discards: usize,
    pub(crate) pending_damage: Option<PendingDamage>,
    pub(crate) challenge: Option<Challenge>,
    pub(crate) verdict: Option<Verdict>,
    /// The monsters that have changed hands since dice last resolved, with the number of the turn in which they did.
    pub(crate) handed_over: Vec<(Seat, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// The number is 0 until the first throw.
    pub number: u32,
    pub monster: Seat,
    pub stage: TurnStage,
    /// The card that gave this turn, if it is an extra one.
    pub extra: Option<Card>,
    pub fewer_dice: i32,
    pub dice: Dice,
    /// The players typed the throw and every reroll, so the real dice may have been rerolled since.
    pub dice_are_real: bool,
    /// The rerolls that cards have added, minus the rerolls made.
    pub reroll_balance: i32,
    pub hearts_spent: i32,
    /// The cards that hearts have been spent on.
    pub hearts_spent_on: Vec<Card>,
    /// The monsters that Healing Ray has healed.
    pub patients: Vec<Seat>,
    /// Mimic has been pointed at another card. The free choice after its purchase does not count.
    pub mimic_changed: bool,
    /// The monster whose turn it is has taken health from another.
    pub hurt_another: bool,
    /// The cards whose chance the rival has let go by, each with whether that is for the whole turn.
    pub forgone: Vec<(Card, bool)>,
    /// These two counts go into the key of each draw, so that two draws in one turn differ.
    pub dice_thrown: u32,
    pub cards_drawn: u32,
}

impl TurnStage {
    /// The dice have had their effect, and the turn has yet to be ended.
    pub(crate) fn is_resolved(self) -> bool {
        matches!(self, TurnStage::Buying | TurnStage::Closed)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TurnStage {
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
pub(crate) struct ExtraTurn {
    pub monster: Seat,
    pub card: Card,
    pub fewer_dice: i32,
}

/// Damage that is on its way, and that its targets may still ward off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PendingDamage {
    pub by: Option<Seat>,
    pub cause: Cause,
    pub boosts: Vec<Card>,
    pub hits: Vec<Hit>,
    pub camouflaged: Vec<Seat>,
    pub declined: Vec<Seat>,
}

/// Claws from outside have struck the occupant, and it is not settled who has Tokyo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub occupant: Seat,
    pub hurt: bool,
    pub yields: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub winner: Option<Side>,
    pub ending: GameEnding,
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
    pub(crate) fn is_started(&self) -> bool {
        self.turn.stage != TurnStage::Unseated
    }

    pub(crate) fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// The monsters, of which there are none before `start`.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|_| self.is_started())
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|_| self.is_started())
    }

    pub(crate) fn things(&self) -> Vec<Thing> {
        let (monsters, players) = (self.seats().map(Thing::Monster), self.sides().map(Thing::Player));
        monsters.chain(players).chain(Card::ALL.map(Thing::Card)).collect()
    }

    pub(crate) fn player(&self, side: Side) -> &str {
        &self.players[side as usize]
    }

    pub(crate) fn monsters_of(&self, side: Side) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |seat| self[*seat].player == side)
    }

    pub(crate) fn active(&self) -> Seat {
        self.turn.monster
    }

    pub(crate) fn is_in_tokyo(&self, seat: Seat) -> bool {
        self.tokyo == Some(seat)
    }

    /// Whose turn comes after this one, and which card gives it if it is an extra one.
    pub(crate) fn following(&self) -> (Seat, Option<ExtraTurn>) {
        let extra = self.extra_turns.first().copied();
        (extra.map_or(self.last_in_order.next(), |extra| extra.monster), extra)
    }

    pub(crate) fn dice_of(&self, seat: Seat, fewer: i32) -> i32 {
        (DICE + self[seat].bonus(Perk::MoreDice)).saturating_sub(self[seat].shrink).saturating_sub(fewer).max(0)
    }

    pub(crate) fn dice_due(&self) -> i32 {
        self.dice_of(self.active(), self.turn.fewer_dice)
    }

    pub(crate) fn rerolls_left(&self) -> i32 {
        (REROLLS + self[self.active()].bonus(Perk::MoreRerolls)).saturating_add(self.turn.reroll_balance).max(0)
    }

    pub(crate) fn is_forgone(&self, card: Card) -> bool {
        self.turn.forgone.iter().any(|(forgone, _)| *forgone == card)
    }

    pub(crate) fn hearts_left(&self) -> i32 {
        self.turn.dice.count(Face::Heart).saturating_sub(self.turn.hearts_spent).max(0)
    }

    /// The monsters at 0 health or less.
    pub(crate) fn fallen(&self) -> Vec<Seat> {
        self.seats().filter(|seat| self[*seat].health <= 0).collect()
    }

    /// The monsters that hold the card itself, each listed once for every copy that it holds.
    pub(crate) fn owners(&self, card: Card) -> Vec<Seat> {
        let copies = |seat: Seat| self[seat].cards.iter().filter(move |held| held.card == card).map(move |_| seat);
        Seat::ALL.into_iter().flat_map(copies).collect()
    }

    /// Every card that is not in the unseen deck.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Card> {
        let held = self.monsters.iter().flat_map(|monster| &monster.cards).map(|held| held.card);
        self.market.iter().chain(&self.top).chain(&self.discards).copied().chain(held)
    }

    /// The cards that nobody has seen. A card with two unseen copies is listed twice.
    pub(crate) fn deck(&self) -> Vec<Card> {
        let mut left = Card::ALL.map(|card| card.spec().copies);
        self.placed().for_each(|card| left[card as usize] = left[card as usize].saturating_sub(1));
        Card::ALL.into_iter().flat_map(|card| std::iter::repeat_n(card, left[card as usize])).collect()
    }

    pub(crate) fn has_real_deck(&self) -> bool {
        self.setup.deck == Deck::Real
    }

    /// How many cards lie on offer on the real table without having been named.
    pub(crate) fn gaps(&self) -> usize {
        if self.has_real_deck() { ON_OFFER.saturating_sub(self.market.len()) } else { 0 }
    }

    /// The cards that could be lying in a gap.
    pub(crate) fn possible_in_gap(&self) -> Vec<Card> {
        if self.gaps() > 0 { self.deck() } else { Vec::new() }
    }

    /// How many copies of the card no monster holds.
    pub(crate) fn unheld(&self, card: Card) -> usize {
        card.spec().copies.saturating_sub(self.owners(card).len())
    }
}
