//! Finds the entries with which an evening of play begins.

use std::collections::HashSet;

use chrono::NaiveDate;

use crate::engine::Game;
use crate::log::Recorded;

/// The date of play of each entry, and whether that date first comes with this entry.
///
/// Only moves make an evening, because a note may be written days after the play that it tells of. A note that has the
/// date of the next move opens that move's evening. Any other note belongs to the evening before it.
pub(super) fn of<G: Game>(entries: &[&Recorded<G>]) -> Vec<Option<(NaiveDate, bool)>> {
    let mut next_move = None;
    let backwards = entries.iter().rev().map(|entry| {
        next_move = entry.as_move().map(|_| entry.date).or(next_move);
        // The day on which the campaign was created is no evening of play in itself.
        Some(entry.date).filter(|date| next_move == Some(*date) && entry.parent.is_some())
    });
    let dates: Vec<Option<NaiveDate>> = backwards.collect();
    let (mut seen, mut current) = (HashSet::new(), None);
    let with_start = |date: Option<NaiveDate>| {
        current = date.or(current);
        current.map(|date| (date, seen.insert(date)))
    };
    dates.into_iter().rev().map(with_start).collect()
}
