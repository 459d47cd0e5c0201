//! The cards that a monster holds: their counters, and what happens when one is lost.

use super::figures;
use super::table::Table;
use crate::games::tokyo::model::*;

/// What Monster Batteries give back each turn.
const BATTERY_DRAIN: i32 = 2;

/// Puts on the held `card` the counters that `power` starts with.
pub(super) fn add_charges(table: &mut Table, monster: Seat, card: Card, power: Card) {
    let charges = power.perk(Perk::Charges);
    if charges > 0 {
        table.emit(Event::Charged { monster, card, charges });
    }
}

/// Changes the number of counters on a held card. A card with none left is discarded.
pub(super) fn recharge(table: &mut Table, monster: Seat, held: HeldCard, by: i32) {
    match held.charges.saturating_add(by) {
        ..=0 => discard(table, monster, held.card),
        charges => table.emit(Event::Charged { monster, card: held.card, charges }),
    }
}

pub(super) fn drain_batteries(table: &mut Table, monster: Seat) {
    let card = Card::MonsterBatteries;
    for held in table[monster].cards.clone().into_iter().filter(|held| held.power() == card) {
        // If the batteries have just run out, a Mimic that was copying them has gone blank, and gives nothing.
        if table[monster].cards.contains(&held) {
            let energy = held.charges.min(BATTERY_DRAIN);
            figures::change(table, monster, Stat::Energy, energy, Cause::Card(card));
            recharge(table, monster, held, -energy);
        }
    }
}

pub(super) fn discard(table: &mut Table, monster: Seat, card: Card) {
    let Some(held) = table[monster].held(card) else { return };
    table.emit(Event::Discarded { monster, card });
    lose_power(table, monster, held);
    release_mimic(table);
}

/// A monster that loses Even Bigger, or its copy, loses 2 health. That is no damage, so nothing wards it off.
pub(super) fn lose_power(table: &mut Table, monster: Seat, held: HeldCard) {
    let size = held.power().perk(Perk::Size);
    figures::change(table, monster, Stat::Health, -size, Cause::Loss(held.power()));
    figures::react_to_health_loss(table, monster, size);
}

/// A Mimic goes blank when no monster holds the card that it copies.
pub(super) fn release_mimic(table: &mut Table) {
    for monster in Seat::ALL {
        let has_lost_its_card = |mimic: &HeldCard| mimic.copying.is_some_and(|card| table.owners(card).is_empty());
        if let Some(mimic) = table[monster].held(Card::Mimic).filter(has_lost_its_card) {
            table.emit(Event::Copied { monster, card: None });
            lose_power(table, monster, mimic);
        }
    }
}
