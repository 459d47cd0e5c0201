//! Every entry that made a thing what it is, and what did not happen to it.

use serde::Serialize;

use super::{EntryReport, EventReport, FoldedState, Seen, Teller};
use crate::engine::{Game, Role};
use crate::lang::{Lang, msg};
use crate::log::Line;
use crate::progress::Progress;
use crate::view::Topic;
use crate::words::Spelling;
use crate::words::common::REVISE;

/// An entry, with only those of its sentences that concern the thing.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct WhyEntry {
    #[serde(flatten)]
    pub report: EntryReport,
    /// For a ruling, the command that would revise it to itself, for the host to change.
    pub revise: Option<String>,
    /// The sentences are of the end of `chapter`. The move that ended it is the first of the next chapter.
    pub is_ending: bool,
}

pub(crate) fn why<G: Game>(line: &Seen<Line<G>>, thing: G::Thing, topic: Option<Topic>, lang: Lang) -> Vec<WhyEntry> {
    let mut teller = Teller::new(FoldedState::start(), &line.remarks, line.viewer(), lang);
    let progress = Progress::new(msg!("progress-telling"), line.entries.len() as u64);
    let (key, mut found) = (G::key(thing), Vec::new());
    // The chapter, heading and date of the last move.
    let mut last = (0, String::new(), chrono::NaiveDate::MIN);
    for entry in &line.entries {
        progress.advance(1);
        let omissions = G::omissions(teller.state(), &entry.events, lang);
        let is_ruling = entry.as_move().is_some_and(|mv| G::role(mv) != Role::EndsChapter);
        let titled = is_ruling.then(|| {
            G::with_titles(teller.state(), &super::report::command(teller.state(), &entry.content, lang), lang)
        });
        let mut report = teller.tell(entry);
        for omission in omissions {
            let place = if omission.is_of_ending && report.chapter > last.0 {
                report.told_of_ending += 1;
                report.told_of_ending - 1
            } else {
                report.told.len()
            };
            report.told.splice(place..place, EventReport::all::<G>(vec![omission.told]));
        }
        let concerns_it = report.narrow(&key, topic);
        let ending: Vec<EventReport> = report.told.drain(..std::mem::take(&mut report.told_of_ending)).collect();
        if !ending.is_empty() {
            let (chapter, heading, date) = last.clone();
            let report = EntryReport { chapter, heading, date, told: ending, remarks: Vec::new(), ..report.clone() };
            found.push(WhyEntry { report, revise: None, is_ending: true });
        }
        if report.note.is_none() {
            last = (report.chapter, report.heading.clone(), report.date);
        }
        if concerns_it && (report.note.is_some() || !report.told.is_empty()) {
            let revise =
                report.at.as_ref().zip(titled).map(|(at, it)| Spelling::new(&REVISE, lang).word(at).carrying(&it));
            found.push(WhyEntry { report, revise, is_ending: false });
        }
    }
    found
}
