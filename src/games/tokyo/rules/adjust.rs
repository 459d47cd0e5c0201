//! `adjust`: the players correct a figure by hand.

use super::table::{Ruling, Table};
use super::{death, figures};
use crate::games::tokyo::model::*;
use crate::words::MAX_AMOUNT;

const MOST: i32 = MAX_AMOUNT.cast_signed();
/// Camouflage throws a die for each poison token, so the number of tokens needs a low limit.
const MOST_TOKENS: i32 = 99;

/// No card reacts to a correction, so setting health to 0 is a death that nothing averts.
pub(super) fn adjust(table: &mut Table, monster: Seat, stat: Stat, by: i32) -> Ruling {
    let (most, limit) = match stat {
        Stat::Health => (table[monster].max_health(), MOST),
        Stat::Points | Stat::Energy => (MOST, MOST),
        Stat::Poison | Stat::Shrink => (MOST_TOKENS, MOST_TOKENS),
    };
    let value = table[monster].stat(stat).saturating_add(by);
    table.require_always(value >= 0 && (value <= limit || by < 0), Refusal::OutOfRange { monster, stat, most })?;
    table.require_unless_forced(value <= most || by < 0, Refusal::OutOfRange { monster, stat, most })?;
    figures::change(table, monster, stat, by, Cause::Table);
    if table[monster].health <= 0 {
        death::end_by_deaths(table, &[monster]);
    }
    Ok(())
}
