//! The planning policy. It tries each move on a copy of the game, and makes the one that leaves it the best position.
//! The message `tokyo-policy.planner` tells it in words.

use super::worth::worth;
use crate::games::tokyo::model::*;

/// Dice of one face are kept if each of them adds at least this much, which is about what a fresh die does.
const FRESH_DIE: f64 = 0.5;
/// Psychic Probe rerolls a die only if losing that die would cost its player this much.
const WORTH_PROBING: f64 = 1.0;
/// An extra reroll is bought only for at least this many unwanted dice.
const WORTH_REROLLING: i32 = 3;
/// The cards that change a die to a chosen face or spend a heart. They are used after the last reroll.
const ON_FINAL_DICE: [Card; 6] =
    [Card::HerdCuller, Card::PlotTwist, Card::Stretchy, Card::HealingRay, Card::PoisonSpit, Card::ShrinkRay];
const WHILE_BUYING: [Card; 6] = [
    Card::Mimic,
    Card::MonsterBatteries,
    Card::FreezeTime,
    Card::ParasiticTentacles,
    Card::RapidHealing,
    Card::Metamorph,
];
const KEEP: Move = Move::Keep { dice: None };

pub(super) fn choose(duel: &Duel, side: Side) -> Move {
    let planner = Planner { duel, side };
    if let Some(&decision) = duel.decisions().first() {
        return planner.settle(decision);
    }
    match duel.turn.stage {
        TurnStage::Ready => {
            let throw = if duel.dice_due() > 0 { Move::Roll { dice: None } } else { KEEP };
            planner.improvement(uses(duel, duel.active(), &[Card::Mimic])).unwrap_or(throw)
        }
        TurnStage::Throwing | TurnStage::Spending => planner.reroll().or_else(|| planner.change_dice()).unwrap_or(KEEP),
        _ => planner.shop().unwrap_or(Move::End),
    }
}

/// A card that one of the player's monsters uses in another monster's turn, just before `next` would be played.
pub(super) fn cut_in(duel: &Duel, side: Side, next: &Move) -> Option<Move> {
    let planner = Planner { duel, side };
    let mut waiting = duel.monsters_of(side).filter(|seat| *seat != duel.active());
    waiting.find_map(|seat| match *next == KEEP {
        true => planner.probe(seat),
        false => planner.improvement(uses(duel, seat, &[Card::Opportunist, Card::MonsterBatteries])),
    })
}

/// The ways in which this monster could use these cards now.
fn uses(duel: &Duel, seat: Seat, cards: &[Card]) -> Vec<Move> {
    let is_at_hand = |card: &&Card| match card {
        Card::PoisonSpit => duel[seat].poison > 0,
        Card::ShrinkRay => duel[seat].shrink > 0,
        _ => duel[seat].has(**card),
    };
    let whole_charge = |power: Power| match power {
        Power::MonsterBatteries { .. } => Power::MonsterBatteries { energy: duel[seat].energy.unsigned_abs() },
        other => other,
    };
    let powers = cards.iter().filter(is_at_hand).flat_map(|card| duel.uses(*card)).map(whole_charge);
    powers.map(|power| Move::Use { power, by: Some(seat) }).filter(|mv| duel.allows(mv)).collect()
}

struct Planner<'a> {
    duel: &'a Duel,
    side: Side,
}

impl Planner<'_> {
    /// The move that `judge` rates highest, if it rates the state after that move above `floor`.
    fn best(&self, moves: Vec<Move>, floor: f64, judge: impl Fn(&Duel) -> f64) -> Option<Move> {
        let rated = moves.into_iter().filter_map(|mv| Some((judge(&self.duel.after(&mv)?), mv)));
        rated.filter(|(rating, _)| *rating > floor).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mv)| mv)
    }

    fn improvement(&self, moves: Vec<Move>) -> Option<Move> {
        let floor = (!moves.is_empty()).then(|| worth(self.duel, self.side))?;
        self.best(moves, floor, |after| worth(after, self.side))
    }

    /// Camouflage costs nothing and cannot do harm, so it is always tried first.
    fn settle(&self, decision: Decision) -> Move {
        let answers = self.duel.answers(decision);
        let hiding = answers.iter().find(|mv| matches!(mv, Move::Use { power: Power::Camouflage { .. }, .. })).cloned();
        hiding.or_else(|| self.best(answers, f64::MIN, |after| worth(after, self.side))).unwrap_or(Move::End)
    }

    /// What the position would be worth if the dice on the table of `duel` resolved, without those in `left_out`.
    fn if_kept(&self, duel: &Duel, left_out: Dice) -> f64 {
        let mut duel = duel.clone();
        duel.turn.dice = duel.turn.dice.exchange(left_out, Dice::default());
        duel.after(&KEEP).map_or(f64::MIN, |after| worth(&after, self.side))
    }

    /// The dice that add too little. A pair of threes is kept for the chance of a third.
    fn unwanted(&self) -> Dice {
        let (dice, with_all) = (self.duel.turn.dice, self.if_kept(self.duel, Dice::default()));
        let is_wanted = |face: Face| {
            let gain = || with_all - self.if_kept(self.duel, dice.only(face));
            (face == Face::Three && dice.count(face) == 2) || gain() >= FRESH_DIE * f64::from(dice.count(face))
        };
        let faces = Face::ALL.into_iter().filter(|face| dice.shows(*face) && !is_wanted(*face));
        faces.flat_map(|face| dice.only(face).faces()).collect()
    }

    fn reroll(&self) -> Option<Move> {
        let duel = self.duel;
        let from = (duel.turn.stage == TurnStage::Throwing).then(|| self.unwanted()).filter(|dice| !dice.is_empty())?;
        if duel.rerolls_left() > 0 {
            return Some(Move::Reroll { from, to: None });
        }
        let first_use = |cards: &[Card]| uses(duel, duel.active(), cards).into_iter().next();
        let lone_three = from.shows(Face::Three).then(|| first_use(&[Card::BackgroundDweller])).flatten();
        lone_three.or_else(|| first_use(&[Card::SmokeCloud, Card::Telepath]).filter(|_| from.len() >= WORTH_REROLLING))
    }

    fn change_dice(&self) -> Option<Move> {
        let moves = uses(self.duel, self.duel.active(), &ON_FINAL_DICE);
        let if_kept = |duel: &Duel| self.if_kept(duel, Dice::default());
        let floor = (!moves.is_empty()).then(|| if_kept(self.duel))?;
        self.best(moves, floor, if_kept)
    }

    /// Rerolls the die of another monster whose loss would help most.
    fn probe(&self, seat: Seat) -> Option<Move> {
        let rate = |mv: Move| match mv {
            Move::Use { power: Power::PsychicProbe { from, .. }, .. } => {
                Some((self.if_kept(self.duel, from.times(1)), mv))
            }
            _ => None,
        };
        let rated = uses(self.duel, seat, &[Card::PsychicProbe]).into_iter().filter_map(rate);
        let (rating, mv) = rated.max_by(|one, other| one.0.total_cmp(&other.0))?;
        (rating >= self.if_kept(self.duel, Dice::default()) + WORTH_PROBING).then_some(mv)
    }

    /// Looking at the deck's top card is free, so Made in a Lab comes before any purchase.
    fn shop(&self) -> Option<Move> {
        let duel = self.duel;
        let look = uses(duel, duel.active(), &[Card::MadeInALab]).pop().filter(|_| duel.top.is_none());
        let purchases = duel.purchases().into_iter().map(|card| Move::Buy { card });
        look.or_else(|| self.improvement(purchases.chain(uses(duel, duel.active(), &WHILE_BUYING)).collect()))
    }
}
