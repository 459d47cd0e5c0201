//! Entries as a page lists them: the latest first.

use serde::Serialize;

use crate::campaign::{EntryReport, EventReport, Message, NoteReport};
use crate::lang::{Lang, say};
use crate::view::{Grid, Named, Weight};

#[derive(Default, Serialize)]
pub(super) struct FeedItem {
    key: String,
    number: Option<u32>,
    heading: String,
    is_move: bool,
    note: Option<ShownNote>,
    told: Vec<ShownSentence>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct ShownSentence {
    /// Its text, cut where a name begins and ends.
    parts: Vec<Named>,
    weight: Weight,
    grid: Option<Grid>,
}

#[derive(Serialize)]
pub(super) struct ShownNote {
    text: String,
    is_private: bool,
    byline: String,
}

pub(super) fn feed<'a>(
    reports: impl IntoIterator<Item = &'a EntryReport, IntoIter: DoubleEndedIterator>,
    lang: Lang,
) -> Vec<FeedItem> {
    let has_words = |report: &&EntryReport| report.note.is_some() || !report.told.is_empty();
    reports.into_iter().rev().filter(has_words).map(|report| entry(report, lang)).collect()
}

pub(super) fn entry(report: &EntryReport, lang: Lang) -> FeedItem {
    let text = report.note.as_ref().map(|note| &note.text);
    FeedItem {
        key: super::keys::key(&format!("{} {:?} {} {text:?}", report.chapter, report.at, report.command)),
        number: report.entry,
        heading: report.heading.clone(),
        is_move: report.at.is_some(),
        note: report.note.as_ref().map(|it| ShownNote::of(it, lang)),
        told: report.told.iter().map(|it| sentence(report, it)).collect(),
        remarks: reasons(report, lang).chain(report.remarks.iter().cloned()).collect(),
    }
}

/// One of a move's sentences, perhaps with the host's reasons for the move.
pub(super) fn one_sentence(report: &EntryReport, told: &EventReport, has_reasons: bool, lang: Lang) -> FeedItem {
    let remarks = reasons(report, lang).filter(|_| has_reasons).collect();
    FeedItem { told: vec![sentence(report, told)], remarks, ..FeedItem::default() }
}

fn sentence(report: &EntryReport, told: &EventReport) -> ShownSentence {
    ShownSentence { parts: with_names(told, &report.names), weight: told.weight, grid: told.grid.clone() }
}

fn reasons(report: &EntryReport, lang: Lang) -> impl Iterator<Item = String> {
    let reason = report.reason.iter().map(move |reason| say!(lang, "listing-reason", reason = reason));
    reason.chain(report.force.iter().map(move |reason| say!(lang, "forced", reason = reason)))
}

/// Finds the names of the things that the sentence is about. Of two at one place it takes the longer, and of two equal
/// ones the later, which is the thing that a request has made.
fn with_names(sentence: &EventReport, names: &[Named]) -> Vec<Named> {
    let is_meant =
        |name: &&Named| !name.text.is_empty() && name.key.as_ref().is_some_and(|key| sentence.about.contains(key));
    let (text, names): (&str, Vec<&Named>) = (&sentence.text, names.iter().filter(is_meant).collect());
    let (mut parts, mut plain_from) = (Vec::new(), 0);
    for (place, _) in text.char_indices() {
        if place < plain_from || text[..place].ends_with(char::is_alphanumeric) {
            continue;
        }
        let stands = |name: &&&Named| {
            text[place..].strip_prefix(&name.text).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        if let Some(name) = names.iter().filter(stands).max_by_key(|name| name.text.len()) {
            parts.extend([text[plain_from..place].to_owned().into(), (*name).clone()]);
            plain_from = place + name.text.len();
        }
    }
    parts.push(text[plain_from..].to_owned().into());
    parts
}

impl ShownNote {
    /// The conversation says who reads it, unless the host has written to several.
    pub(super) fn in_conversation(Message { note, chapter, is_amended, .. }: &Message, lang: Lang) -> ShownNote {
        let shown =
            ShownNote::of(&NoteReport { private: note.by.is_none() && note.to.len() > 1, ..note.clone() }, lang);
        let parts =
            [shown.byline, chapter.clone()].into_iter().chain(is_amended.then(|| say!(lang, "web-talk.amended")));
        ShownNote { byline: parts.collect::<Vec<_>>().join(" · "), ..shown }
    }

    fn of(note: &NoteReport, lang: Lang) -> ShownNote {
        // A player's note for the host is also addressed to its author, who need not be named twice.
        let others: Vec<&String> = note.to.iter().filter(|name| note.by.as_ref() != Some(name)).collect();
        let readers = note.private.then(|| match others.as_slice() {
            [] => say!(lang, "note-for.host"),
            names => say!(lang, "note-for.players", names = lang.list(names)),
        });
        let about = note.on.as_ref().map(|name| say!(lang, "note-for.on", name = name));
        let by = note.by.clone().unwrap_or_else(|| say!(lang, "web-viewer.host"));
        let byline =
            [Some(by), about, readers, note.date.clone()].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        ShownNote { text: note.text.clone(), is_private: note.private, byline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Key;

    #[test]
    fn a_name_is_found_whole_and_the_longest_first() {
        let names = ["Сад", "Сад 2", "Ёж"].map(|name| Named::new(Key(name.len().to_string()), name.to_owned()));
        let text = "Ёж: «Сад 2» готов, Садовник рад, и Сад тоже.".to_owned();
        let about = names.iter().filter_map(|it| it.key.clone()).collect();
        let parts = with_names(
            &EventReport { text: text.clone(), grid: None, weight: Weight::Minor, about, topic: None, is_own: false },
            &names,
        );
        assert_eq!(parts.iter().map(|it| it.text.as_str()).collect::<String>(), text);
        assert_eq!(
            parts.iter().filter(|it| it.key.is_some()).map(|it| &it.text).collect::<Vec<_>>(),
            ["Ёж", "Сад 2", "Сад"]
        );
    }
}
