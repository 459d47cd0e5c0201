//! The set-up, and a turn's beginning and end.

use super::table::{Ruling, Table};
use super::{combat, deck, figures, holding};
use crate::games::tokyo::model::*;
use crate::words::normalize;

const TOKYO_POINTS: i32 = 2;
/// The energy of a monster that starts the game in Tokyo.
const OPENING_ENERGY: i32 = 1;
/// The energy that Energy Hoarder pays a point for.
const HOARD: i32 = 6;

pub(super) fn start(table: &mut Table, players: &[String; 2], monsters: &[String; 3], setup: Setup) -> Ruling {
    table.require_always(!table.is_started(), Refusal::AlreadyStarted)?;
    let mut taken = Vec::new();
    for name in players.iter().chain(monsters) {
        let folded = normalize(name);
        let free = !taken.contains(&folded) && card_named(&folded).is_none();
        table.require_always(free, Refusal::NameTaken { name: name.clone() })?;
        taken.push(folded);
    }
    let (players, monsters, health) = (players.clone(), monsters.clone(), FULL_HEALTH);
    if setup == Setup::default() {
        table.emit(Event::Started { players, monsters, health });
    } else {
        let first = if setup.opening == Opening::Occupied { Seat::Second } else { Seat::First };
        table.emit(Event::StartedWith { players, monsters, health, setup, first });
    }
    if setup.opening == Opening::Occupied {
        combat::enter(table, Seat::First);
        figures::change(table, Seat::First, Stat::Energy, OPENING_ENERGY, Cause::Entry);
    }
    deck::refill(table);
    Ok(())
}

/// The first turn begins with its throw, so that dealing the market and introductions stay in the set-up.
pub(super) fn leave_set_up(table: &mut Table) {
    if table.turn.number == 0 {
        begin(table, table.active(), false);
    }
}

fn begin(table: &mut Table, monster: Seat, extra: bool) {
    table.emit(Event::TurnBegan { monster, extra });
    if table.is_in_tokyo(monster) {
        figures::change(table, monster, Stat::Points, TOKYO_POINTS, Cause::Tokyo);
        figures::reward(table, monster, Perk::TokyoPoints, Stat::Points, 1);
    }
    holding::drain_batteries(table, monster);
}

/// Starts the turn's end with the damage from poison, which may open a decision. [`finish`] does the rest afterwards.
pub(super) fn end(table: &mut Table) -> Ruling {
    table.require_unless_forced(table.turn.stage.is_resolved(), Refusal::NotResolved)?;
    leave_set_up(table);
    table.emit(Event::TurnEnded);
    let monster = table.active();
    if table[monster].poison > 0 {
        let hits = vec![Hit { monster, damage: table[monster].poison, splash: false }];
        table.emit(Event::Struck { by: None, cause: Cause::Poison, boosts: Vec::new(), hits, challenge: false });
    }
    Ok(())
}

pub(super) fn finish(table: &mut Table) {
    let monster = table.active();
    figures::reward(table, monster, Perk::HoardPoints, Stat::Points, table[monster].energy / HOARD);
    figures::reward(table, monster, Perk::PeacePoints, Stat::Points, (!table.turn.hurt_another).into());
    figures::reward(table, monster, Perk::EmptyEnergy, Stat::Energy, (table[monster].energy == 0).into());
    let trails = |seat: &Seat| seat.others().all(|other| table[*seat].points < table[other].points);
    if let Some(underdog) = Seat::ALL.into_iter().find(trails) {
        figures::reward(table, underdog, Perk::UnderdogPoints, Stat::Points, 1);
    }
    match victory(table) {
        Some(ended) => table.emit(ended),
        None => {
            let (next, extra) = table.following();
            begin(table, next, extra.is_some());
        }
    }
}

/// 20 points win. If both players have such a monster, the one whose turn it is wins, and otherwise it is a draw.
fn victory(table: &Table) -> Option<Event> {
    let leaders: Vec<Seat> = table.seats().filter(|seat| table[*seat].points >= WINNING_POINTS).collect();
    let first = *leaders.first()?;
    let champion = if leaders.contains(&table.active()) {
        Some(table.active())
    } else {
        leaders.iter().all(|seat| table[*seat].player == table[first].player).then_some(first)
    };
    let ending = champion.map_or(GameEnding::Tie, GameEnding::Points);
    Some(Event::Ended { winner: champion.map(|seat| table[seat].player), ending })
}
