//! What the game does by itself between two choices, and declining a choice.

use super::table::{Ruling, Table, no_such_decision};
use super::{combat, death, turn};
use crate::games::tokyo::model::*;

/// Lands damage, settles deaths, settles who has Tokyo and finishes the turn, in that order, until a decision opens
/// or nothing is left to do.
pub(super) fn advance(table: &mut Table) {
    while !table.is_over() && table.decisions().is_empty() {
        if let Some(pending) = table.pending_damage.clone() {
            combat::land(table, &pending);
        } else if !table.fallen().is_empty() {
            death::settle_deaths(table);
        } else if let Some(challenge) = table.challenge {
            combat::close_challenge(table, challenge);
        } else if table.turn.stage == TurnStage::Ending {
            turn::finish(table);
        } else {
            break;
        }
    }
}

pub(super) fn pass(table: &mut Table, monster: Option<Seat>) -> Ruling {
    let open = table.decisions().into_iter().filter(|open| open.is_answered_by(&Move::Pass { monster }));
    let passing: Vec<Seat> = open.filter_map(Decision::monster).collect();
    table.require_always(!passing.is_empty(), no_such_decision(table))?;
    passing.into_iter().for_each(|monster| table.emit(Event::Declined { monster }));
    Ok(())
}

/// Declines the open decisions, and any that this opens. The first turn's claw cannot be declined, and stays open.
pub(super) fn decline_all(table: &mut Table) -> Ruling {
    loop {
        match table.decisions().first() {
            None | Some(Decision::Claw) => return Ok(()),
            Some(Decision::Yield(_)) => combat::answer_attack(table, false)?,
            Some(&Decision::Hurt(monster) | &Decision::Dying(monster)) => table.emit(Event::Declined { monster }),
        }
        advance(table);
    }
}
