//! The timeline: a bar for each request, with a ring at every date that it once had.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::axis::Axis;
use crate::chronicle::figures::TimelineRow;
use crate::chronicle::story::Story;
use crate::lang::say;

/// A long game is drawn in periods of this many chapters, so that a short bar can still be seen.
const PERIOD: u32 = 50;
/// How many chapters the last period's axis may run past the present.
const OVERHANG: u32 = 20;

/// The values for `period.html`, for each period in which something was under way.
pub(super) fn periods(story: &Story) -> impl Iterator<Item = Value> {
    // What was under way before the first chapter is drawn from there.
    let opening = story.chapters.iter().map(|chapter| chapter.number).find(|number| *number > 0).unwrap_or(0);
    let now = story.chapters.last().map_or(opening, |chapter| chapter.number);
    let period = move |chapter: u32| chapter.saturating_sub(opening) / PERIOD;
    let mut periods: BTreeMap<u32, Vec<&TimelineRow>> = BTreeMap::new();
    for row in &story.timeline {
        for number in period(row.start)..=period(row.end.map_or(now, |end| end.chapter)) {
            periods.entry(number).or_default().push(row);
        }
    }
    let count = periods.len();
    periods.into_iter().enumerate().map(move |(index, (number, rows))| {
        let first = opening + number * PERIOD;
        let last = now.min(first + PERIOD - 1);
        let dates = rows.iter().flat_map(|row| &row.dates).filter_map(|change| change.due);
        let farthest = dates.max().unwrap_or(last).clamp(last, last + if last == now { OVERHANG } else { 0 });
        let axis = Axis { first, last: farthest };
        context!(
            title => (count > 1).then(|| story.span(first, last)),
            open => index + 1 == count,
            ticks => axis.ticks(),
            now => (last == now).then(|| axis.at(now)),
            groups => groups(story, &rows, axis, now),
        )
    })
}

/// What is still under way and has a date, the soonest first.
pub(super) fn upcoming(story: &Story) -> Value {
    let mut rows: Vec<_> =
        story.timeline.iter().filter(|row| row.end.is_none()).filter_map(|row| Some((due(row)?, row))).collect();
    rows.sort_by_key(|(due, _)| *due);
    let item = |(due, row): (u32, &TimelineRow)| {
        let owner = story.owners.iter().find(|owner| Some(&owner.key) == row.owner.as_ref());
        let date = say!(story.lang, format!("game-{}.chapter", story.game.id()), number = due);
        context!(date, label => row.label.as_str(), owner => Serde(owner))
    };
    rows.into_iter().map(item).collect()
}

fn groups(story: &Story, rows: &[&TimelineRow], axis: Axis, now: u32) -> Value {
    let owner = |row: &TimelineRow| story.owners.iter().position(|owner| Some(&owner.key) == row.owner.as_ref());
    let mut sorted: Vec<(Option<usize>, &TimelineRow)> = rows.iter().map(|row| (owner(row), *row)).collect();
    sorted.sort_by_key(|(owner, _)| *owner);
    let group = |rows: &[(Option<usize>, &TimelineRow)]| {
        let owner = rows.first().and_then(|(owner, _)| story.owners.get((*owner)?));
        context!(
            owner => owner.map(|owner| owner.key.0.as_str()),
            name => owner.map(|owner| owner.name.as_str()),
            rows => rows.iter().map(|(_, row)| bar(story, row, axis, now)).collect::<Value>(),
        )
    };
    sorted.chunk_by(|one, next| one.0 == next.0).map(group).collect()
}

fn due(row: &TimelineRow) -> Option<u32> {
    row.dates.last()?.due
}

/// The chapter at which the bar ends.
fn reach(row: &TimelineRow, now: u32) -> u32 {
    row.end.map(|end| end.chapter).or(due(row)).unwrap_or(now)
}

fn bar(story: &Story, row: &TimelineRow, axis: Axis, now: u32) -> Value {
    let reach = reach(row, now);
    let state = match row.end {
        Some(end) if end.done => "done",
        Some(_) => "dropped",
        None => "running",
    };
    let undated = || say!(story.lang, "chronicle-thread.undated");
    let dates: Vec<String> = row.dates.iter().map(|it| it.due.map_or_else(undated, |due| due.to_string())).collect();
    let dates = dates.join(" → ");
    let outcome = match state {
        "done" if due(row) == Some(reach) => "on-time",
        state => state,
    };
    let former =
        row.dates.iter().filter_map(|it| it.due).filter(|due| *due != reach && (axis.first..=axis.last).contains(due));
    context!(
        label => row.label.as_str(),
        dates => say!(story.lang, "chronicle-thread", dates = dates, outcome = outcome, end = reach),
        state,
        start => axis.at(row.start),
        lived => axis.at(reach.min(now)),
        end => axis.at(reach),
        has_end => reach <= axis.last && (row.end.is_some() || due(row).is_some()),
        former => former.map(|due| axis.at(due)).collect::<Value>(),
    )
}
