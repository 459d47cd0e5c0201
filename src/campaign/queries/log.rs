//! `log`: the list of entries, with filters to find one among thousands.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{EntryReport, LogItem, Standing, reports};
use crate::lang::msg;
use crate::view::Key;
use crate::words::{Verb, normalize};

/// `log --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct LogView {
    pub entries: Vec<LogItem>,
    /// Whether it lists every line of history, so that an entry needs its hash to be named.
    #[serde(skip)]
    pub is_whole_record: bool,
    /// Whether each entry has only the sentences that the filter found it by.
    #[serde(skip)]
    pub is_narrowed: bool,
}

/// An entry is listed if it meets every condition that is given.
#[derive(Clone, Debug)]
pub(crate) struct LogFilter {
    /// Also list what was undone, the other branches and the operations.
    pub whole_record: bool,
    pub numbers: RangeInclusive<u32>,
    pub about: Option<Key>,
    /// A normalized piece of text.
    pub grep: Option<String>,
    pub chapter: Option<u32>,
    pub verbs: Vec<&'static Verb>,
    pub forced: bool,
    pub date: Option<NaiveDate>,
    /// List only this many, from the end.
    pub last: Option<u32>,
}

impl LogFilter {
    pub(super) const ANY: LogFilter = LogFilter {
        whole_record: false,
        numbers: 1..=u32::MAX,
        about: None,
        grep: None,
        chapter: None,
        verbs: Vec::new(),
        forced: false,
        date: None,
        last: None,
    };

    /// Whether it has a condition that an operation can never meet.
    fn wants_entries(&self) -> bool {
        let ranged = self.numbers != (1..=u32::MAX) || self.chapter.is_some();
        ranged || self.about.is_some() || !self.verbs.is_empty() || self.forced || self.date.is_some()
    }

    fn finds(&self, text: &str) -> bool {
        self.grep.as_ref().is_none_or(|wanted| normalize(text).contains(wanted))
    }

    /// Whether the item is to be listed. It also cuts an entry down to the sentences that it was found by.
    pub(super) fn keeps(&self, item: &mut LogItem) -> bool {
        let report: &mut EntryReport = match item {
            LogItem::Operation { text, .. } => return !self.wants_entries() && self.finds(text),
            LogItem::Entry { report, .. } => report,
        };
        let verb = normalize(report.command.split(' ').next().unwrap_or_default());
        let fits = report.entry.is_none_or(|number| self.numbers.contains(&number))
            && self.chapter.is_none_or(|chapter| chapter == report.chapter)
            && self.date.is_none_or(|date| date == report.date)
            && (self.verbs.is_empty() || self.verbs.iter().any(|wanted| wanted.is(&verb)))
            && (!self.forced || report.force.is_some())
            && self.about.as_ref().is_none_or(|thing| report.narrow(thing, None));
        let note = report.note.iter().map(|note| &note.text);
        let mut own = note.chain([&report.command]).chain(&report.reason).chain(&report.force).chain(&report.remarks);
        if !fits || own.any(|text| self.finds(text)) {
            return fits;
        }
        report.told_of_ending = report.told[..report.told_of_ending].iter().filter(|it| self.finds(&it.text)).count();
        report.told.retain(|sentence| self.finds(&sentence.text));
        !report.told.is_empty()
    }
}

pub(super) fn log<G: Game>(point: &Viewpoint<'_, G>, filter: &LogFilter) -> Result<LogView> {
    let kept = |mut item: LogItem| filter.keeps(&mut item).then_some(item);
    let mut entries: Vec<LogItem> = if filter.whole_record {
        let not_host = || Error::usage(msg!("log-all-host")).hint(msg!("log-all-host.hint"));
        point.whole_record()?.ok_or_else(not_host)?.into_iter().filter_map(kept).collect()
    } else {
        let standing = |report| LogItem::Entry { standing: Standing::Stands, report: Box::new(report) };
        reports(&point.line()?, filter.numbers.clone(), point.lang()).map(standing).filter_map(kept).collect()
    };
    entries.drain(..filter.last.map_or(0, |last| entries.len().saturating_sub(last as usize)));
    let is_narrowed = filter.about.is_some() || filter.grep.is_some();
    Ok(LogView { entries, is_whole_record: filter.whole_record, is_narrowed })
}
