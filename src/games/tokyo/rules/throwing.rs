//! Throwing the dice, and resolving them.

use super::table::{Ruling, Table, no_such_decision};
use super::{combat, figures, lapses, pending, turn};
use crate::engine::DrawKey;
use crate::games::tokyo::model::*;

/// How many of a number it takes to score.
const SET: i32 = 3;

/// Returns the dice that were typed, of which there must be `due`. If none were typed, the program throws them.
pub(super) fn throw(table: &mut Table, monster: Seat, due: i32, typed: Option<Dice>) -> Ruling<Dice> {
    let Some(dice) = typed else { return Ok((0..due).map(|_| throw_one(table, monster)).collect()) };
    table.require_unless_forced(dice.len() == due, Refusal::WrongDiceCount { monster, due, given: dice.len() })?;
    Ok(dice)
}

pub(super) fn throw_one(table: &mut Table, monster: Seat) -> Face {
    let (chapter, earlier) = (table.turn.number, table.turn.dice_thrown);
    table.draw(DrawKey { purpose: "die", chapter, subject: monster as u64, earlier }, &Face::ALL).unwrap_or(Face::One)
}

/// Gets ready for a turn's first throw, ending the last turn if its dice have resolved. It can refuse after it has
/// emitted events, so it must run inside `tentatively`.
pub(super) fn prepare_first_throw(table: &mut Table) -> Ruling {
    match table.turn.stage {
        TurnStage::Ready => turn::leave_set_up(table),
        TurnStage::Buying | TurnStage::Closed => {
            turn::end(table)?;
            pending::advance(table);
            table.require_unless_forced(table.decisions().is_empty(), Refusal::EndOpensDecision)?;
            pending::decline_all(table)?;
            table.require_always(!table.is_over(), Refusal::EndEndsGame)?;
        }
        TurnStage::Throwing => table.require_unless_forced(false, Refusal::AlreadyRolled)?,
        _ => table.require_always(false, Refusal::AlreadyRolled)?,
    }
    Ok(())
}

pub(super) fn roll(table: &mut Table, typed: Option<Dice>) -> Ruling {
    prepare_first_throw(table)?;
    let monster = table.active();
    table.require_always(typed.is_some() || table.dice_due() > 0, Refusal::NoDice { monster })?;
    let dice = throw(table, monster, table.dice_due(), typed)?;
    table.emit(Event::Thrown { dice, typed: typed.is_some() });
    Ok(())
}

/// Requires that the dice have been thrown, may still change, and include `wanted`.
pub(super) fn require_dice_in_play(table: &Table, wanted: Dice) -> Ruling {
    table.require_always(table.turn.stage != TurnStage::Ready, Refusal::NotRolled)?;
    table.require_always(table.turn.stage == TurnStage::Throwing, Refusal::ThrowingOver)?;
    table.require_always(table.turn.dice.contains(wanted), Refusal::NotShown { dice: wanted })
}

pub(super) fn reroll(table: &mut Table, from: Dice, typed: Option<Dice>) -> Ruling {
    require_dice_in_play(table, from)?;
    table.require_unless_forced(table.rerolls_left() > 0, Refusal::NoRerolls)?;
    let to = throw(table, table.active(), from.len(), typed)?;
    table.emit(Event::Rethrown { from, to, typed: typed.is_some() });
    Ok(())
}

/// The dice that `keep` names. With no `roll` before it, they are the turn's whole throwing. After a typed `roll` they
/// are what the real dice came to. Dice that the program threw cannot have changed, so they must be the same.
pub(super) fn final_dice(table: &mut Table, typed: Option<Dice>) -> Ruling<Dice> {
    let stage = table.turn.stage;
    if !matches!(stage, TurnStage::Throwing | TurnStage::Spending) {
        prepare_first_throw(table)?;
        table.require_always(typed.is_some() || table.dice_due() == 0, Refusal::NotRolled)?;
    } else if typed.is_none_or(|dice| dice == table.turn.dice) {
        return Ok(table.turn.dice);
    } else {
        table.require_always(stage == TurnStage::Throwing, Refusal::ThrowingOver)?;
        table.require_unless_forced(table.turn.dice_are_real, Refusal::AlreadyRolled)?;
        table.warn_unless(table.rerolls_left() > 0, Refusal::ChangedWithoutReroll);
    }
    throw(table, table.active(), table.dice_due(), typed)
}

pub(super) fn keep(table: &mut Table, typed: Option<Dice>) -> Ruling {
    let dice = final_dice(table, typed)?;
    lapses::warn_of_unused_dice_cards(table, dice);
    let must_claw = table.setup.opening == Opening::Claw && table.turn.number == 1;
    if must_claw && !dice.shows(Face::Claw) && !dice.is_empty() {
        table.emit(Event::ClawDemanded { dice });
    } else {
        resolve(table, dice);
    }
    Ok(())
}

/// The first turn must take Tokyo, so the rival turns a die of their choice into a claw.
pub(super) fn claw(table: &mut Table, face: Face) -> Ruling {
    table.require_always(table.turn.stage == TurnStage::Clawing, no_such_decision(table))?;
    table.require_always(table.turn.dice.shows(face), Refusal::NotShown { dice: face.times(1) })?;
    table.emit(Event::Clawed { face });
    resolve(table, table.turn.dice);
    Ok(())
}

/// The dice resolve in the order numbers, bolts, hearts, claws. A monster therefore heals before it enters Tokyo.
fn resolve(table: &mut Table, dice: Dice) {
    let monster = table.active();
    table.emit(Event::Kept { dice });
    for (face, number) in Face::NUMBERS.into_iter().filter(|(face, _)| dice.count(*face) >= SET) {
        figures::change(table, monster, Stat::Points, number + dice.count(face) - SET, Cause::Dice(dice.only(face)));
    }
    for (card, points) in table[monster].perks(|perk| matches!(perk, Perk::RollPoints(combo) if combo.is_in(dice))) {
        figures::change(table, monster, Stat::Points, points, Cause::Card(card));
    }
    figures::gain(table, monster, Stat::Energy, dice.count(Face::Energy), Cause::Dice(dice.only(Face::Energy)));
    if !table.is_in_tokyo(monster) {
        let hearts = table.hearts_left();
        figures::gain(table, monster, Stat::Health, hearts, Cause::Dice(Face::Heart.times(hearts)));
    }
    combat::attack(table, monster, dice);
}
