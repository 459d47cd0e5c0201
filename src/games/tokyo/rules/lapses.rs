//! Cards that can be used only for a moment: letting the moment go by, and a warning once a move has made it too late.

use super::table::{Ruling, Table};
use crate::games::tokyo::model::*;

/// A card that can be used now only because of what has just happened: it was bought, or the dice showed three ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FollowUp {
    pub monster: Seat,
    pub card: Card,
    turn: u32,
}

pub(super) fn follow_ups(duel: &Duel) -> Vec<FollowUp> {
    let is_open = |monster: Seat, held: &HeldCard| match held.power() {
        _ if held.fresh == Some(Card::Mimic) => {
            duel.monsters.iter().flat_map(|monster| &monster.cards).any(|other| other.card != Card::Mimic)
        }
        Card::MonsterBatteries => held.fresh.is_some() && duel[monster].energy > 0,
        Card::FreezeTime => {
            let is_buying = monster == duel.active() && duel.turn.stage == TurnStage::Buying;
            is_buying && !held.exhausted && FREEZE_TIME_DICE.is_in(duel.turn.dice)
        }
        _ => false,
    };
    let of = |monster: Seat| {
        let open = duel[monster].cards.iter().filter(move |held| is_open(monster, held));
        open.map(move |held| FollowUp { monster, card: held.fresh.unwrap_or(held.power()), turn: duel.turn.number })
    };
    Seat::ALL.into_iter().flat_map(of).collect()
}

/// `offered` is what [`follow_ups`] gave before `mv` was played.
pub(super) fn warn_of_missed_follow_ups(table: &mut Table, offered: &[FollowUp], mv: &Move) {
    if offered.is_empty() || table.is_over() {
        return;
    }
    let still_open = follow_ups(table);
    for &FollowUp { monster, card, .. } in offered.iter().filter(|it| !still_open.contains(it)) {
        let is_used = matches!(mv, Move::Use { power, .. } if power.card() == card);
        table.warn_unless(is_used || !table[monster].has(card), Refusal::Lapsed { monster, card });
    }
}

/// The `dice` are about to resolve, after which it is too late for Psychic Probe and for spending hearts.
pub(super) fn warn_of_unused_dice_cards(table: &mut Table, dice: Dice) {
    let active = table.active();
    for monster in active.others().filter(|_| !dice.is_empty()) {
        let may_probe = table[monster].cards.iter().any(|held| held.power() == Card::PsychicProbe && !held.exhausted);
        table.warn_unless(
            !may_probe || table.is_forgone(Card::PsychicProbe),
            Refusal::Lapsed { monster, card: Card::PsychicProbe },
        );
    }
    if dice.count(Face::Heart) <= table.turn.hearts_spent {
        return;
    }
    let (monster, is_outside) = (&table[active], !table.is_in_tokyo(active));
    let has_patient = active.others().any(|other| table[other].wounds() > 0);
    let chances = [
        (Card::HealingRay, monster.has(Card::HealingRay) && has_patient),
        (Card::PoisonSpit, is_outside && monster.poison > 0),
        (Card::ShrinkRay, is_outside && monster.shrink > 0),
    ];
    for (card, was_possible) in chances {
        let is_used = table.turn.hearts_spent_on.contains(&card);
        table.warn_unless(is_used || !was_possible, Refusal::Lapsed { monster: active, card });
    }
}

pub(super) fn forgo(table: &mut Table, card: Card, turn: bool) -> Ruling {
    let chance = table.chances().into_iter().find(|(_, open)| *open == card);
    let (monster, _) = chance.ok_or_else(|| table.refuse(Refusal::NothingToDecide))?;
    table.emit(Event::Forwent { monster, card, turn });
    Ok(())
}
