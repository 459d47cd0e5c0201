//! A turn in one line: `keep FACES use CARD …`. Each card is played at its own moment, by the rules of a plain `use`.

use super::table::{Ruling, Table};
use super::{pending, powers, throwing};
use crate::games::tokyo::model::*;

/// Mimic is pointed before the throw, and Freeze Time is used once the dice have resolved. Every other card comes
/// between the two, in the order given. This can refuse after it has emitted events, so it needs `tentatively`.
pub(super) fn keep_using(table: &mut Table, typed: Option<Dice>, powers: &[Power]) -> Ruling {
    let is_before = |power: &&Power| power.card() == Card::Mimic;
    let is_after = |power: &&Power| power.card() == Card::FreezeTime;
    if !matches!(table.turn.stage, TurnStage::Throwing | TurnStage::Spending) {
        throwing::prepare_first_throw(table)?;
    }
    powers.iter().filter(is_before).try_for_each(|power| use_without_pause(table, power))?;

    let dice = throwing::final_dice(table, typed)?;
    if table.turn.stage == TurnStage::Ready || dice != table.turn.dice {
        table.emit(Event::Thrown { dice, typed: true });
    }
    let mut between = powers.iter().filter(|power| !is_before(power) && !is_after(power));
    between.try_for_each(|power| use_without_pause(table, power))?;

    throwing::keep(table, None)?;
    powers.iter().filter(is_after).try_for_each(|power| powers::use_card(table, power, None))
}

/// Uses a card, and requires that the line can go on afterwards.
fn use_without_pause(table: &mut Table, power: &Power) -> Ruling {
    powers::use_card(table, power, None)?;
    pending::advance(table);
    let goes_on = table.decisions().is_empty() && !table.is_over();
    table.require_always(goes_on, Refusal::UseSeparately { card: power.card() })
}
