//! What happens to a monster at 0 health.

use super::table::Table;
use super::{figures, holding};
use crate::games::tokyo::model::*;

/// Monsters with It Has a Child are revived first, because a revival is no death. Any monster that is still at 0
/// health after that dies, which ends the game.
pub(super) fn settle_deaths(table: &mut Table) {
    let fallen = table.fallen();
    let reborn: Vec<Seat> = fallen.iter().copied().filter(|seat| table[*seat].has(Card::ItHasAChild)).collect();
    let counted = if reborn.is_empty() { &fallen } else { &reborn };
    for eater in Seat::ALL.into_iter().filter(|seat| !fallen.contains(seat)) {
        counted.iter().for_each(|_| figures::reward(table, eater, Perk::DeathPoints, Stat::Points, 1));
    }
    if reborn.is_empty() {
        return end_by_deaths(table, &fallen);
    }
    for &monster in &reborn {
        table.emit(Event::Revived { monster });
        for held in table[monster].cards.clone() {
            table.emit(Event::Discarded { monster, card: held.card });
        }
        let cause = Cause::Card(Card::ItHasAChild);
        figures::take(table, monster, Stat::Points, i32::MAX, cause);
        figures::change(table, monster, Stat::Health, FULL_HEALTH.saturating_sub(table[monster].health), cause);
    }
    holding::release_mimic(table);
}

/// If one monster dies, its player loses. If two die, the survivor's player wins.
pub(super) fn end_by_deaths(table: &mut Table, dead: &[Seat]) {
    dead.iter().for_each(|&monster| table.emit(Event::Died { monster }));
    let survivor = Seat::ALL.into_iter().find(|seat| !dead.contains(seat));
    let (winner, ending) = match (dead, survivor) {
        (&[only], _) => (Some(table[only].player.rival()), GameEnding::Death(only)),
        (_, Some(survivor)) => (Some(table[survivor].player), GameEnding::Survivor(survivor)),
        (_, None) => (None, GameEnding::AllDead),
    };
    table.emit(Event::Ended { winner, ending });
}
