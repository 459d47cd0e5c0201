//! What each event does to the state. No rule is checked here, and no card's figures are read.

use super::cards::{Card, remove_copy};
use super::dice::{Dice, Face};
use super::events::{BoughtFrom, Cause, Event};
use super::ids::{Seat, Side};
use super::monster::{HeldCard, Monster, Stat};
use super::state::{Challenge, Duel, ExtraTurn, PendingDamage, Turn, TurnStage, Verdict};

impl Duel {
    pub(crate) fn apply(&mut self, event: &Event) {
        if event.closes_follow_ups() {
            self.revealed.clear();
            self.gap_is_new = false;
            self.all_held().for_each(|held| held.fresh = None);
        }
        if event.gives_new_chances() {
            self.turn.forgone.retain(|(_, is_for_turn)| *is_for_turn);
        }
        match *event {
            Event::Started { ref players, ref monsters, health } => self.start(players, monsters, health),
            Event::StartedWith { ref players, ref monsters, health, setup, first } => {
                self.start(players, monsters, health);
                (self.setup, self.turn.monster) = (setup, first);
            }
            Event::TurnBegan { monster, extra } => self.begin_turn(monster, extra),
            Event::Thrown { dice, typed } => {
                self.turn.dice_are_real = typed;
                self.set_dice(dice, TurnStage::Throwing);
                self.count_thrown(dice);
            }
            Event::Rethrown { from, to, typed } => {
                self.turn.dice_are_real &= typed;
                self.turn.dice = self.turn.dice.exchange(from, to);
                add(&mut self.turn.reroll_balance, -1);
                self.count_thrown(to);
            }
            Event::DieChanged { from, to, .. } => {
                self.turn.dice = self.turn.dice.exchange(from.times(1), to.times(1));
                self.count_thrown(to.times(1));
            }
            Event::RerollGained { .. } => add(&mut self.turn.reroll_balance, 1),
            Event::HeartsSpent { card, hearts } => {
                self.turn.hearts_spent_on.push(card);
                add(&mut self.turn.hearts_spent, hearts);
                self.turn.stage = TurnStage::Spending;
            }
            Event::ClawDemanded { dice } => self.set_dice(dice, TurnStage::Clawing),
            Event::Clawed { face } => self.turn.dice = self.turn.dice.exchange(face.times(1), Face::Claw.times(1)),
            Event::Kept { dice } => {
                self.handed_over.clear();
                self.set_dice(dice, TurnStage::Buying);
                self.turn.dice_thrown = self.turn.dice_thrown.max(dice.len().unsigned_abs());
            }
            Event::Changed { monster, stat, by, cause, .. } => {
                if stat == Stat::Health && cause == Cause::Card(Card::HealingRay) {
                    self.turn.patients.push(monster);
                }
                add(self[monster].stat_mut(stat), by);
                self[monster].resigned &= stat != Stat::Health || by < 0;
            }
            Event::Struck { by, cause, ref boosts, ref hits, challenge } => {
                let (boosts, hits) = (boosts.clone(), hits.clone());
                self.pending_damage =
                    Some(PendingDamage { by, cause, boosts, hits, camouflaged: Vec::new(), declined: Vec::new() });
                let challenged = self.tokyo.filter(|_| challenge);
                self.challenge = challenged.map(|occupant| Challenge { occupant, hurt: false, yields: None });
            }
            Event::Camouflaged { monster, dice, spared } => {
                self.spare(monster, spared);
                self.pending_damage.iter_mut().for_each(|pending| pending.camouflaged.push(monster));
                self.count_thrown(dice);
            }
            Event::TookWing { monster } => self[monster].flying = true,
            Event::Blocked { monster, .. } => self.spare(monster, i32::MAX),
            Event::Declined { monster } => match &mut self.pending_damage {
                Some(pending) => pending.declined.push(monster),
                None => self[monster].resigned = true,
            },
            Event::Hurt { monster, damage } => {
                self[monster].health = self[monster].health.saturating_sub(damage);
                let by = self.pending_damage.as_ref().and_then(|pending| pending.by);
                self.turn.hurt_another |= by == Some(self.active()) && monster != self.active();
                self.challenge.iter_mut().for_each(|challenge| challenge.hurt |= challenge.occupant == monster);
            }
            Event::Landed => self.pending_damage = None,
            Event::Yielded { .. } => self.challenge.iter_mut().for_each(|challenge| challenge.yields = Some(true)),
            Event::Stayed { .. } => self.challenge.iter_mut().for_each(|challenge| challenge.yields = Some(false)),
            Event::Withstood => self.challenge = None,
            Event::Entered { monster, .. } => (self.tokyo, self.challenge) = (Some(monster), None),
            Event::HandedOver { monster, player } => {
                self[monster].player = player;
                self.handed_over.push((monster, self.turn.number));
            }
            Event::Forwent { card, turn, .. } => self.turn.forgone.push((card, turn)),
            Event::Revived { monster } => self.tokyo = self.tokyo.filter(|occupant| *occupant != monster),
            Event::Died { monster } => self[monster].health = 0,
            Event::Ended { winner, ending } => {
                (self.verdict, self.challenge) = (Some(Verdict { winner, ending }), None)
            }
            Event::Dealt { ref cards } => {
                (self.market, self.revealed) = (cards.clone(), cards.clone());
                self.turned_up.clear();
            }
            Event::DealtSome { ref cards, ref replaced } => {
                replaced.iter().for_each(|card| self.take_off_offer(*card));
                self.market.extend(cards);
                self.revealed.extend(cards);
            }
            Event::Revealed { ref cards } => {
                if let [card] = cards[..] {
                    self.turned_up.push(card);
                }
                self.top = self.top.filter(|top| !cards.contains(top));
                self.market.extend(cards);
                self.revealed.extend(cards);
                self.count_drawn(cards.len());
            }
            Event::Retrieved { card } => {
                if !remove_copy(&mut self.discards, card) {
                    self.top = None;
                }
            }
            Event::Reshuffled => (self.discards, self.unnamed_discards) = (Vec::new(), 0),
            Event::Swept { ref cards } => {
                self.unnamed_discards = self.unnamed_discards.saturating_add(self.gaps());
                self.gap_is_new = self.has_real_deck();
                self.market.clear();
                self.turned_up.clear();
                self.discards.extend(cards);
            }
            Event::Looked { card, .. } => {
                self.top = Some(card);
                self.count_drawn(1);
            }
            Event::Bought { monster, card, from, kept } => self.buy(monster, card, from, kept),
            Event::Discarded { monster, card } => {
                let held = self.take_from(monster, card);
                self.discards.extend(held.map(|held| held.card));
            }
            Event::Copied { monster, card } => {
                let is_free = self[monster].held(Card::Mimic).is_some_and(|it| it.fresh == Some(Card::Mimic));
                self.turn.mimic_changed |= card.is_some() && !is_free;
                self.change_held(monster, Card::Mimic, |mimic| {
                    *mimic = HeldCard { copying: card, fresh: card, charges: 0, exhausted: false, ..*mimic };
                });
            }
            Event::Charged { monster, card, charges } => {
                self.change_held(monster, card, |held| *held = HeldCard { charges, fresh: None, ..*held });
            }
            Event::Exhausted { monster, card } => self.change_held(monster, card, |held| held.exhausted = true),
            Event::ExtraTurnEarned { monster, card, fewer_dice } => {
                self.extra_turns.push(ExtraTurn { monster, card, fewer_dice });
            }
            Event::BuyingEnded => self.turn.stage = TurnStage::Closed,
            Event::TurnEnded => self.turn.stage = TurnStage::Ending,
        }
    }

    fn start(&mut self, players: &[String; 2], monsters: &[String; 3], health: i32) {
        *self = Duel { players: players.clone(), ..Duel::default() };
        for (seat, name) in Seat::ALL.into_iter().zip(monsters) {
            let player = if seat == Seat::First { Side::First } else { Side::Second };
            self[seat] = Monster { name: name.clone(), player, health, ..Monster::default() };
        }
        self.turn.stage = TurnStage::Ready;
    }

    fn begin_turn(&mut self, monster: Seat, extra: bool) {
        let extra = (extra && !self.extra_turns.is_empty()).then(|| self.extra_turns.remove(0));
        if extra.is_none() {
            self.last_in_order = monster;
        }
        self.turn = Turn {
            number: self.turn.number.saturating_add(1),
            monster,
            stage: TurnStage::Ready,
            extra: extra.map(|extra| extra.card),
            fewer_dice: extra.map_or(0, |extra| extra.fewer_dice),
            ..Turn::default()
        };
        self.all_held().for_each(|held| held.exhausted = false);
        self.monsters.iter_mut().for_each(|monster| monster.flying = false);
    }

    fn buy(&mut self, buyer: Seat, card: Card, from: BoughtFrom, kept: bool) {
        let mut held = HeldCard { card, copying: None, charges: 0, exhausted: false, fresh: None };
        match from {
            BoughtFrom::Market | BoughtFrom::Opportunist => {
                self.take_off_offer(card);
                self.gap_is_new = self.has_real_deck();
            }
            BoughtFrom::Lab => self.top = None,
            BoughtFrom::Deck => {}
            BoughtFrom::Monster(seller) => held = self.take_from(seller, card).unwrap_or(held),
        }
        if kept {
            self[buyer].cards.push(HeldCard { fresh: Some(card), ..held });
        } else {
            self.discards.push(card);
        }
    }

    fn take_off_offer(&mut self, card: Card) {
        for cards in [&mut self.market, &mut self.revealed, &mut self.turned_up] {
            remove_copy(cards, card);
        }
    }

    fn set_dice(&mut self, dice: Dice, stage: TurnStage) {
        (self.turn.dice, self.turn.stage) = (dice, stage);
    }

    fn count_thrown(&mut self, dice: Dice) {
        self.turn.dice_thrown = self.turn.dice_thrown.saturating_add(dice.len().unsigned_abs());
    }

    fn count_drawn(&mut self, cards: usize) {
        self.turn.cards_drawn = self.turn.cards_drawn.saturating_add(cards.try_into().unwrap_or(u32::MAX));
    }

    fn spare(&mut self, monster: Seat, spared: i32) {
        for hit in
            self.pending_damage.iter_mut().flat_map(|pending| &mut pending.hits).filter(|hit| hit.monster == monster)
        {
            hit.damage = hit.damage.saturating_sub(spared).max(0);
        }
    }

    fn all_held(&mut self) -> impl Iterator<Item = &mut HeldCard> {
        self.monsters.iter_mut().flat_map(|monster| &mut monster.cards)
    }

    fn change_held(&mut self, monster: Seat, card: Card, change: impl FnOnce(&mut HeldCard)) {
        if let Some(held) = self[monster].cards.iter_mut().find(|held| held.card == card) {
            change(held);
        }
    }

    fn take_from(&mut self, monster: Seat, card: Card) -> Option<HeldCard> {
        let place = self[monster].cards.iter().position(|held| held.card == card)?;
        Some(self[monster].cards.remove(place))
    }
}

impl Event {
    /// Whether Psychic Probe has other dice before it now, or an Opportunist other cards.
    fn gives_new_chances(&self) -> bool {
        use Event::*;
        matches!(self, Thrown { .. } | Rethrown { .. } | DieChanged { .. } | Bought { .. } | Swept { .. })
    }

    /// Whether play has moved on, so that it is too late to set up a card that was just bought, or for an Opportunist
    /// to take one that was just revealed.
    fn closes_follow_ups(&self) -> bool {
        use Event::*;
        match self {
            Bought { from, .. } => *from != BoughtFrom::Opportunist,
            Thrown { .. } | Rethrown { .. } | Kept { .. } | Swept { .. } | Looked { .. } => true,
            BuyingEnded | TurnEnded => true,
            _ => false,
        }
    }
}

fn add(figure: &mut i32, amount: i32) {
    *figure = figure.saturating_add(amount);
}
