//! The data of the timeline and the charts, which is collected across all the chapters.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::view::{Gauge, Key, Reading, Step};

/// The life of something that has a due date, such as a request.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Thread"))]
pub(crate) struct TimelineRow {
    pub label: String,
    pub owner: Option<Key>,
    /// The chapter in which it began.
    pub start: u32,
    /// Every date that it was given, in order.
    pub dates: Vec<DateChange>,
    /// Null while it runs.
    pub end: Option<Ending>,
}

/// A date being set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Dating"))]
pub(crate) struct DateChange {
    /// When it was set.
    pub chapter: u32,
    /// Null is no date yet.
    pub due: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Ending {
    pub chapter: u32,
    /// False if it was given up or failed.
    pub done: bool,
}

#[derive(Default)]
pub(super) struct Timeline {
    rows: Vec<TimelineRow>,
    running: BTreeMap<Key, usize>,
}

impl Timeline {
    pub(super) fn record(&mut self, chapter: u32, thing: Key, label: String, owner: Option<Key>, step: Step) {
        let place = match step {
            Step::Due(_) => Some(*self.running.entry(thing).or_insert_with(|| {
                self.rows.push(TimelineRow { owner, start: chapter, ..TimelineRow::default() });
                self.rows.len() - 1
            })),
            // A thing that never had a date, such as a declined proposal, gets no row.
            Step::Done | Step::Dropped => self.running.remove(&thing),
        };
        let Some(row) = place.and_then(|place| self.rows.get_mut(place)) else { return };
        row.label = label;
        match step {
            Step::Due(due) if row.dates.last().is_some_and(|last| last.due == due) => {}
            Step::Due(due) => row.dates.push(DateChange { chapter, due }),
            Step::Done | Step::Dropped => row.end = Some(Ending { chapter, done: step == Step::Done }),
        }
    }

    /// What still runs may have been renamed since it was last given a date.
    pub(super) fn relabel(&mut self, label: impl Fn(&Key) -> Option<String>) {
        for (thing, place) in &self.running {
            if let Some((row, label)) = self.rows.get_mut(*place).zip(label(thing)) {
                row.label = label;
            }
        }
    }

    /// The rows that had not ended before chapter `from`.
    pub(super) fn since(mut self, from: u32) -> Vec<TimelineRow> {
        self.rows.retain(|row| row.end.is_none_or(|end| end.chapter >= from));
        self.rows
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Chart {
    pub title: String,
    pub series: Vec<Series>,
}

/// Readings taken at the end of each chapter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Series {
    pub name: String,
    /// The first reading, and every one that differs from the one before.
    pub changes: Vec<BandChange>,
    /// The last chapter that has a reading.
    pub until: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Change"))]
pub(crate) struct BandChange {
    pub chapter: u32,
    pub reading: Reading,
}

impl Series {
    pub(super) fn at(&self, chapter: u32) -> Option<&Reading> {
        let known = self.changes.partition_point(|change| change.chapter <= chapter);
        self.changes.get(known.checked_sub(1)?).filter(|_| chapter <= self.until).map(|change| &change.reading)
    }
}

#[derive(Default)]
pub(super) struct Charts(pub Vec<Chart>);

impl Charts {
    pub(super) fn record(&mut self, chapter: u32, Gauge { chart: title, series: name, reading }: Gauge) {
        let place =
            index_or_push(&mut self.0, |it| it.title == title, || Chart { title: title.clone(), series: Vec::new() });
        let all = &mut self.0[place].series;
        let place =
            index_or_push(all, |it| it.name == name, || Series { name: name.clone(), changes: Vec::new(), until: 0 });
        let series = &mut all[place];
        series.until = chapter;
        if series.changes.last().is_none_or(|last| last.reading != reading) {
            series.changes.push(BandChange { chapter, reading });
        }
    }
}

/// Returns the index of the first item that fits. If none does, it adds a new item and returns that index.
fn index_or_push<T>(items: &mut Vec<T>, fits: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    items.iter().position(fits).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
}
