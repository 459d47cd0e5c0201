//! Health, points and energy: gaining, paying and the table's word.

use super::{Ruling, Table, combat};
use crate::games::tokyo::cards::{Card, Perk};
use crate::games::tokyo::event::{Cause, Event};
use crate::games::tokyo::monster::{Seat, Stat};
use crate::games::tokyo::refusal::Refusal;
use crate::words::MAX_AMOUNT;

const MOST: i32 = MAX_AMOUNT.cast_signed();
/// Camouflage throws a die for each poison token, so the table cannot hand out a million.
const MOST_TOKENS: i32 = 99;
/// A loss of health that counts for We're Only Making It Stronger.
const PAINFUL: i32 = 2;

/// A number from a move, as a figure.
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

/// Each of the monster's cards with this perk gives its amount, `times` over.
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

/// Takes up to `amount`, and says how much there was to take.
pub(super) fn take(table: &mut Table, monster: Seat, stat: Stat, amount: i32, cause: Cause) -> i32 {
    let taken = amount.min(table[monster].stat(stat)).max(0);
    change(table, monster, stat, -taken, cause);
    taken
}

/// A monster that is forced past this pays what it has.
pub(super) fn afford(table: &mut Table, monster: Seat, cost: i32) -> Ruling {
    table.require_unless_forced(table[monster].energy >= cost, Refusal::CannotAfford { monster, cost })
}

/// Pays for a card's use. It emits, so it is a move's last check.
pub(super) fn pay_for(table: &mut Table, monster: Seat, card: Card, cost: i32) -> Ruling<i32> {
    afford(table, monster, cost)?;
    Ok(take(table, monster, Stat::Energy, cost, Cause::Card(card)))
}

/// What follows any loss of health in play.
pub(super) fn feel_loss(table: &mut Table, monster: Seat, lost: i32) {
    reward(table, monster, Perk::PainEnergy, Stat::Energy, (lost >= PAINFUL).into());
}

/// The table's word sets off no card, so health 0 is a death that nothing averts.
pub(super) fn adjust(table: &mut Table, monster: Seat, stat: Stat, by: i32) -> Ruling {
    let (most, limit) = match stat {
        Stat::Health => (table[monster].max_health(), MOST),
        Stat::Points | Stat::Energy => (MOST, MOST),
        Stat::Poison | Stat::Shrink => (MOST_TOKENS, MOST_TOKENS),
    };
    let value = table[monster].stat(stat).saturating_add(by);
    table.require_always(value >= 0 && (value <= limit || by < 0), Refusal::OutOfRange { monster, stat, most })?;
    table.require_unless_forced(value <= most || by < 0, Refusal::OutOfRange { monster, stat, most })?;
    change(table, monster, stat, by, Cause::Table);
    if table[monster].health <= 0 {
        combat::bury(table, &[monster]);
    }
    Ok(())
}
