//! Entries as a page lists them: the latest first.

use minijinja::value::Serde;
use minijinja::{Value, context};

use crate::campaign::{EntryReport, EventReport, NoteReport, PrivateNote};
use crate::lang::{Lang, say};
use crate::view::Weight;

pub(super) fn feed(reports: &[EntryReport], lang: Lang) -> Value {
    let has_words = |report: &&EntryReport| report.entry.is_some() || report.note.is_some() || !report.told.is_empty();
    reports.iter().rev().filter(has_words).map(|report| entry(report, lang)).collect()
}

pub(super) fn private_notes(notes: &[PrivateNote], lang: Lang) -> Value {
    let item =
        |it: &PrivateNote| context!(key => super::key(&it.note.text), note => note(&it.note, Some(&it.chapter), lang));
    notes.iter().rev().map(item).collect()
}

fn entry(report: &EntryReport, lang: Lang) -> Value {
    let sentence = |it: &EventReport| {
        let is_major = matches!(it.weight, Weight::Opening | Weight::Major);
        context!(text => it.text.as_str(), grid => Serde(&it.grid), is_major, is_opening => it.weight == Weight::Opening)
    };
    let reason = report.reason.iter().map(|reason| say!(lang, "listing-reason", reason = reason));
    let force = report.force.iter().map(|reason| say!(lang, "forced", reason = reason));
    let text = report.note.as_ref().map(|note| &note.text);
    context!(
        key => super::key(&format!("{} {:?} {} {text:?}", report.chapter, report.at, report.command)),
        number => report.entry,
        at => report.at.clone(),
        command => report.command.as_str(),
        note => report.note.as_ref().map(|it| note(it, None, lang)),
        told => report.told.iter().map(sentence).collect::<Value>(),
        remarks => reason.chain(force).chain(report.remarks.iter().cloned()).collect::<Value>(),
    )
}

fn note(note: &NoteReport, chapter: Option<&String>, lang: Lang) -> Value {
    // A player's note for the host is also addressed to its author, who need not be named twice.
    let others: Vec<&String> = note.to.iter().filter(|name| note.by.as_ref() != Some(name)).collect();
    let readers = note.private.then(|| match others.as_slice() {
        [] => say!(lang, "note-for.host"),
        names => say!(lang, "note-for.players", names = lang.list(names)),
    });
    let about = note.on.as_ref().map(|name| say!(lang, "note-for.on", name = name));
    let by = note.by.clone().unwrap_or_else(|| say!(lang, "web-viewer.host"));
    let byline = [Some(by), about, readers, chapter.cloned()].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    context!(text => note.text.as_str(), is_private => note.private, byline)
}
