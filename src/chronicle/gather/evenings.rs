//! Finds the entries with which an evening of play begins.

use std::collections::HashSet;

use chrono::{Local, NaiveDate, TimeDelta, Timelike};

use crate::engine::Game;
use crate::log::Recorded;

/// After midnight, an evening goes on until this hour, unless play stops for longer than the pause.
const DAWN: u32 = 6;
const LONGEST_PAUSE: TimeDelta = TimeDelta::hours(3);

/// The date of each entry, where the small hours belong to the evening that has run into them.
pub(super) fn days<G: Game>(entries: &[&Recorded<G>]) -> Vec<NaiveDate> {
    let mut last: Option<(&Recorded<G>, NaiveDate)> = None;
    let day = |&entry| {
        let entry: &Recorded<G> = entry;
        // An entry that was given another date than that of its recording says nothing of the hour of play.
        let hour = |it: &Recorded<G>| {
            Some(it.time.with_timezone(&Local)).filter(|time| time.date_naive() == it.date).map(|time| time.hour())
        };
        let goes_on = |&(before, day): &(&Recorded<G>, NaiveDate)| {
            day.succ_opt() == Some(entry.date)
                && hour(before).is_some()
                && hour(entry).is_some_and(|hour| hour < DAWN)
                && entry.time - before.time <= LONGEST_PAUSE
        };
        let day = last.filter(goes_on).map_or(entry.date, |(_, day)| day);
        // Only moves keep an evening going.
        last = entry.as_move().map(|_| (entry, day)).or(last);
        day
    };
    entries.iter().map(day).collect()
}

/// The date of play of each entry, and whether that date first comes with this entry.
///
/// Only moves make an evening, because a note may be written days after the play that it tells of. A note that has the
/// date of the next move opens that move's evening. Any other note belongs to the evening before it.
pub(super) fn of<G: Game>(entries: &[&Recorded<G>], days: &[NaiveDate]) -> Vec<Option<(NaiveDate, bool)>> {
    let mut next_move = None;
    let backwards = entries.iter().zip(days).rev().map(|(entry, &day)| {
        next_move = entry.as_move().map(|_| day).or(next_move);
        // The day on which the campaign was created is no evening of play in itself.
        Some(day).filter(|date| next_move == Some(*date) && entry.parent.is_some())
    });
    let dates: Vec<Option<NaiveDate>> = backwards.collect();
    let (mut seen, mut current) = (HashSet::new(), None);
    let with_start = |date: Option<NaiveDate>| {
        current = date.or(current);
        current.map(|date| (date, seen.insert(date)))
    };
    dates.into_iter().rev().map(with_start).collect()
}
