//! Gaining, losing and paying health, points and energy.

use super::table::{Ruling, Table};
use crate::games::tokyo::model::*;
use crate::words::MAX_AMOUNT;

/// A loss of health that counts for We're Only Making It Stronger.
const PAINFUL: i32 = 2;

/// Converts a number that was typed to the type of a monster's figures.
pub(super) fn amount(number: u32) -> i32 {
    number.min(MAX_AMOUNT).cast_signed()
}

/// A change that no card adds to.
pub(super) fn change(table: &mut Table, monster: Seat, stat: Stat, by: i32, cause: Cause) {
    if by != 0 {
        table.emit(Event::Changed { monster, stat, by, cause, boosts: Vec::new() });
    }
}

/// A gain of energy or health, with what the monster's cards add to it. Health stops at the maximum.
pub(super) fn gain(table: &mut Table, monster: Seat, stat: Stat, base: i32, cause: Cause) {
    let (extras, room) = match stat {
        Stat::Energy => (table[monster].sources(Perk::MoreEnergy), i32::MAX),
        Stat::Health => (table[monster].sources(Perk::MoreHealing), table[monster].wounds()),
        _ => (Vec::new(), i32::MAX),
    };
    let by = base.saturating_add(total(&extras)).min(room);
    if base > 0 && by > 0 {
        let boosts = if by > base { names(&extras) } else { Vec::new() };
        table.emit(Event::Changed { monster, stat, by, cause, boosts });
    }
}

/// Each of the monster's cards with this perk gives it the perk's amount, multiplied by `times`.
pub(super) fn reward(table: &mut Table, monster: Seat, perk: Perk, stat: Stat, times: i32) {
    for (card, amount) in table[monster].sources(perk) {
        gain(table, monster, stat, amount.saturating_mul(times), Cause::Card(card));
    }
}

pub(super) fn total(sources: &[(Card, i32)]) -> i32 {
    sources.iter().map(|(_, amount)| amount).sum()
}

pub(super) fn names(sources: &[(Card, i32)]) -> Vec<Card> {
    sources.iter().map(|(card, _)| *card).collect()
}

/// Takes up to `amount` from the monster, and returns how much it took.
pub(super) fn take(table: &mut Table, monster: Seat, stat: Stat, amount: i32, cause: Cause) -> i32 {
    let taken = amount.min(table[monster].stat(stat)).max(0);
    change(table, monster, stat, -taken, cause);
    taken
}

/// Requires that the monster can pay. If the move is forced, it will pay what it has.
pub(super) fn afford(table: &mut Table, monster: Seat, cost: i32) -> Ruling {
    table.require_unless_forced(table[monster].energy >= cost, Refusal::CannotAfford { monster, cost })
}

/// Pays for a card's use, and returns what was paid. It emits an event, so a move must make its other checks first.
pub(super) fn pay_for(table: &mut Table, monster: Seat, card: Card, cost: i32) -> Ruling<i32> {
    afford(table, monster, cost)?;
    Ok(take(table, monster, Stat::Energy, cost, Cause::Card(card)))
}

/// We're Only Making It Stronger pays energy for a large loss of health.
pub(super) fn react_to_health_loss(table: &mut Table, monster: Seat, lost: i32) {
    reward(table, monster, Perk::PainEnergy, Stat::Energy, (lost >= PAINFUL).into());
}
