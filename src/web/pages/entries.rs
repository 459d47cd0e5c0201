//! Entries as a page lists them: the latest first.

use serde::Serialize;

use crate::campaign::{EntryReport, EventReport, NoteReport};
use crate::lang::{Lang, say};
use crate::view::Weight;

#[derive(Serialize)]
pub(super) struct FeedItem {
    key: String,
    number: Option<u32>,
    at: Option<String>,
    command: String,
    note: Option<ShownNote>,
    told: Vec<(EventReport, Weight)>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct ShownNote {
    text: String,
    is_private: bool,
    byline: String,
}

pub(super) fn feed(reports: &[EntryReport], lang: Lang) -> Vec<FeedItem> {
    let has_words = |report: &&EntryReport| report.entry.is_some() || report.note.is_some() || !report.told.is_empty();
    reports.iter().rev().filter(has_words).map(|report| entry(report, lang)).collect()
}

fn entry(report: &EntryReport, lang: Lang) -> FeedItem {
    let reason = report.reason.iter().map(|reason| say!(lang, "listing-reason", reason = reason));
    let force = report.force.iter().map(|reason| say!(lang, "forced", reason = reason));
    let text = report.note.as_ref().map(|note| &note.text);
    FeedItem {
        key: super::key(&format!("{} {:?} {} {text:?}", report.chapter, report.at, report.command)),
        number: report.entry,
        at: report.at.clone(),
        command: report.command.clone(),
        note: report.note.as_ref().map(|it| ShownNote::of(it, None, lang)),
        told: report.told.iter().map(|it| (it.clone(), it.weight)).collect(),
        remarks: reason.chain(force).chain(report.remarks.iter().cloned()).collect(),
    }
}

impl ShownNote {
    pub(super) fn of(note: &NoteReport, chapter: Option<&String>, lang: Lang) -> ShownNote {
        // A player's note for the host is also addressed to its author, who need not be named twice.
        let others: Vec<&String> = note.to.iter().filter(|name| note.by.as_ref() != Some(name)).collect();
        let readers = note.private.then(|| match others.as_slice() {
            [] => say!(lang, "note-for.host"),
            names => say!(lang, "note-for.players", names = lang.list(names)),
        });
        let about = note.on.as_ref().map(|name| say!(lang, "note-for.on", name = name));
        let by = note.by.clone().unwrap_or_else(|| say!(lang, "web-viewer.host"));
        let byline = [Some(by), about, readers, chapter.cloned()].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        ShownNote { text: note.text.clone(), is_private: note.private, byline }
    }
}
