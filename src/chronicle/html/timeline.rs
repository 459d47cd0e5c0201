//! The timeline: a bar for each request, with a ring at every date that it once had.

use minijinja::{Value, context};

use super::Axis;
use crate::chronicle::figures::TimelineRow;
use crate::chronicle::story::Story;
use crate::lang::say;

/// A long game is drawn in periods of this many chapters, so that a short bar can still be seen.
const PERIOD: u32 = 50;
/// How many chapters a period's axis may run past the start of its last bar.
const OVERHANG: u32 = 20;

/// The values for `period.html`, for each period in which some bar begins.
pub(super) fn periods(story: &Story) -> impl Iterator<Item = Value> {
    // What was under way before the first chapter is drawn from there.
    let opening = story.chapters.iter().map(|chapter| chapter.number).find(|number| *number > 0).unwrap_or(0);
    let now = story.chapters.last().map_or(opening, |chapter| chapter.number);
    let period = move |thread: &TimelineRow| thread.start.saturating_sub(opening) / PERIOD;
    let periods: Vec<&[TimelineRow]> = story.timeline.chunk_by(|one, next| period(one) == period(next)).collect();
    let count = periods.len();
    periods.into_iter().enumerate().map(move |(number, threads)| {
        let start = |thread: Option<&TimelineRow>| thread.map_or(opening, |thread| thread.start.max(opening));
        let (first, last_start) = (start(threads.first()), start(threads.last()));
        let dates = threads.iter().flat_map(|thread| &thread.dates).filter_map(|dating| dating.due);
        let farthest = dates.chain(threads.iter().map(|thread| reach(thread, now))).max().unwrap_or(first);
        let axis = Axis { first, last: farthest.clamp(last_start, last_start.saturating_add(OVERHANG)) };
        context!(
            title => (count > 1).then(|| story.span(first, last_start)),
            open => number + 1 == count,
            ticks => axis.ticks(),
            now => (now <= axis.last).then(|| axis.at(now)),
            groups => groups(story, threads, axis, now),
        )
    })
}

fn groups(story: &Story, threads: &[TimelineRow], axis: Axis, now: u32) -> Value {
    let owner = |thread: &TimelineRow| story.owners.iter().position(|owner| Some(&owner.key) == thread.owner.as_ref());
    let mut sorted: Vec<(Option<usize>, &TimelineRow)> = threads.iter().map(|thread| (owner(thread), thread)).collect();
    sorted.sort_by_key(|(owner, _)| *owner);
    let group = |threads: &[(Option<usize>, &TimelineRow)]| {
        let owner = threads.first().and_then(|(owner, _)| story.owners.get((*owner)?));
        context!(
            owner => owner.map(|owner| owner.key.0.as_str()),
            name => owner.map(|owner| owner.name.as_str()),
            rows => threads.iter().map(|(_, thread)| row(story, thread, axis, now)).collect::<Value>(),
        )
    };
    sorted.chunk_by(|one, next| one.0 == next.0).map(group).collect()
}

fn due(thread: &TimelineRow) -> Option<u32> {
    thread.dates.last()?.due
}

/// The chapter at which the bar ends.
fn reach(thread: &TimelineRow, now: u32) -> u32 {
    thread.end.map(|end| end.chapter).or(due(thread)).unwrap_or(now)
}

fn row(story: &Story, thread: &TimelineRow, axis: Axis, now: u32) -> Value {
    let reach = reach(thread, now);
    let state = match thread.end {
        Some(end) if end.done => "done",
        Some(_) => "dropped",
        None => "running",
    };
    let dates: Vec<String> = thread.dates.iter().map(|it| it.due.map_or("X".into(), |due| due.to_string())).collect();
    let dates = dates.join(" → ");
    let outcome = match state {
        "done" if due(thread) == Some(reach) => "on-time",
        state => state,
    };
    let former = thread.dates.iter().filter_map(|it| it.due).filter(|due| *due != reach && *due <= axis.last);
    context!(
        label => thread.label.as_str(),
        dates => say!(story.lang, "chronicle-thread", dates = dates, outcome = outcome, end = reach),
        state,
        start => axis.at(thread.start),
        lived => axis.at(reach.min(now)),
        end => axis.at(reach),
        has_end => reach <= axis.last && (thread.end.is_some() || due(thread).is_some()),
        former => former.map(|due| axis.at(due)).collect::<Value>(),
    )
}
