//! Throwing the dice, and resolving them.

use super::{Ruling, Table, combat, decline_all, figures, run_on, turn, unasked};
use crate::game::DrawKey;
use crate::games::tokyo::cards::Perk;
use crate::games::tokyo::dice::{Dice, Face};
use crate::games::tokyo::event::{Cause, Event};
use crate::games::tokyo::monster::{Seat, Stat};
use crate::games::tokyo::refusal::Refusal;
use crate::games::tokyo::state::Stage;

/// How many of a number it takes to score.
const SET: i32 = 3;

/// The dice that the table typed, which must be `due` many, or else a throw of the program's.
pub(super) fn throw(table: &mut Table, monster: Seat, due: i32, typed: Option<Dice>) -> Ruling<Dice> {
    let Some(dice) = typed else { return Ok((0..due).map(|_| throw_one(table, monster)).collect()) };
    table.require_unless_forced(dice.len() == due, Refusal::WrongDiceCount { monster, due, given: dice.len() })?;
    Ok(dice)
}

pub(super) fn throw_one(table: &mut Table, monster: Seat) -> Face {
    let (chapter, earlier) = (table.turn.number, table.turn.dice_thrown);
    table.draw(DrawKey { purpose: "die", chapter, subject: monster as u64, earlier }, &Face::ALL).unwrap_or(Face::One)
}

/// Comes to a turn's first throw, ending the last turn if its dice have resolved. It emits, so it needs `tentatively`.
fn take_up_dice(table: &mut Table) -> Ruling {
    match table.turn.stage {
        Stage::Ready => turn::leave_set_up(table),
        Stage::Buying | Stage::Closed => {
            turn::end(table)?;
            run_on(table);
            table.require_unless_forced(table.decisions().is_empty(), Refusal::EndOpensDecision)?;
            decline_all(table)?;
            table.require_always(!table.is_over(), Refusal::EndEndsGame)?;
        }
        Stage::Throwing => table.require_unless_forced(false, Refusal::AlreadyRolled)?,
        _ => table.require_always(false, Refusal::AlreadyRolled)?,
    }
    Ok(())
}

pub(super) fn roll(table: &mut Table, typed: Option<Dice>) -> Ruling {
    take_up_dice(table)?;
    let monster = table.active();
    table.require_always(typed.is_some() || table.dice_due() > 0, Refusal::NoDice { monster })?;
    let dice = throw(table, monster, table.dice_due(), typed)?;
    table.emit(Event::Thrown { dice });
    Ok(())
}

/// The dice are on the table, may still change, and include `wanted`.
pub(super) fn touch(table: &Table, wanted: Dice) -> Ruling {
    table.require_always(table.turn.stage != Stage::Ready, Refusal::NotRolled)?;
    table.require_always(table.turn.stage == Stage::Throwing, Refusal::ThrowingOver)?;
    table.require_always(table.turn.dice.contains(wanted), Refusal::NotShown { dice: wanted })
}

pub(super) fn reroll(table: &mut Table, from: Dice, typed: Option<Dice>) -> Ruling {
    touch(table, from)?;
    table.require_unless_forced(table.rerolls_left() > 0, Refusal::NoRerolls)?;
    let to = throw(table, table.active(), from.len(), typed)?;
    table.emit(Event::Rethrown { from, to });
    Ok(())
}

pub(super) fn keep(table: &mut Table, typed: Option<Dice>) -> Ruling {
    let dice = if typed.is_none() && matches!(table.turn.stage, Stage::Throwing | Stage::Spending) {
        table.turn.dice
    } else {
        take_up_dice(table)?;
        table.require_always(typed.is_some() || table.dice_due() == 0, Refusal::NotRolled)?;
        throw(table, table.active(), table.dice_due(), typed)?
    };
    if table.turn.number == 1 && !dice.shows(Face::Claw) && !dice.is_empty() {
        table.emit(Event::ClawDemanded { dice });
    } else {
        resolve(table, dice);
    }
    Ok(())
}

/// The first turn must take Tokyo, so the rival spoils a die of their choice.
pub(super) fn claw(table: &mut Table, face: Face) -> Ruling {
    table.require_always(table.turn.stage == Stage::Clawing, unasked(table))?;
    table.require_always(table.turn.dice.shows(face), Refusal::NotShown { dice: face.times(1) })?;
    table.emit(Event::Clawed { face });
    resolve(table, table.turn.dice);
    Ok(())
}

/// Numbers, bolts, hearts, claws: so a monster heals before it enters.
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
