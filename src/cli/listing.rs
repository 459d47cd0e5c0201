//! Prints entries, as `log`, `replay`, `why` and the lists of what is left behind all do.

use chrono::NaiveDate;

use super::answer::{note_label, sentences};
use super::screen::{Screen, Tone};
use crate::history::EntryReport;
use crate::lang::say;

const INDENT: usize = 6;
/// How many moves a list of what is left behind names. It names every note.
const MOST_LEFT: usize = 20;

/// A run of entries under their chapters' headings.
#[derive(Default)]
pub(super) struct Listing {
    last: Option<(String, NaiveDate)>,
}

impl Listing {
    pub(super) fn heading(&mut self, report: &EntryReport, screen: &mut Screen) {
        let now = (report.heading.clone(), report.date);
        if self.last.as_ref() != Some(&now) {
            screen.put(0, Tone::Heading, format!("{} · {}", now.0, now.1));
            self.last = Some(now);
        }
    }

    /// The command and, if wanted, what came of it.
    pub(super) fn entry(&mut self, report: &EntryReport, with_told: bool, screen: &mut Screen) {
        self.heading(report, screen);
        entry(report, "", with_told, screen);
    }
}

/// `tag` follows the command.
pub(super) fn entry(report: &EntryReport, tag: &str, with_told: bool, screen: &mut Screen) {
    let lang = screen.lang;
    let number = report.entry.map(|number| format!("{number:>5} ")).unwrap_or_default();
    let lead = format!("{number} {:<6} ", report.at.as_deref().unwrap_or_default());
    let under = if number.is_empty() { INDENT - 2 } else { number.len() + INDENT + 4 };
    if let Some(note) = &report.note {
        screen.hang(&lead, Tone::Plain, format!("{} ({}){tag}: {}", report.command, note_label(note, lang), note.text));
    } else {
        let drawn = match report.drawn.iter().any(|draw| draw.fresh) {
            _ if report.drawn.is_empty() => String::new(),
            fresh => format!(" ({})", say!(lang, "listing-drawn", fresh = fresh)),
        };
        screen.hang(&lead, Tone::Command, format!("{}{drawn}{tag}", report.command));
    }
    // A command that leaves its card or dice to the program does not say what came up.
    if with_told || !report.drawn.is_empty() {
        sentences(&report.told, under, screen);
    }
    grounds(report, under, screen);
}

/// The host's reasons, and the remarks.
pub(super) fn grounds(report: &EntryReport, indent: usize, screen: &mut Screen) {
    let lang = screen.lang;
    let reason = report.reason.iter().map(|reason| say!(lang, "listing-reason", reason = reason));
    let force = report.force.iter().map(|reason| say!(lang, "forced", reason = reason));
    let waived = report.waived.iter().filter(|_| report.force.is_some());
    let waived = waived.map(|rule| say!(lang, "listing-waived", rule = rule));
    for line in reason.chain(force).chain(waived).chain(report.remarks.iter().cloned()) {
        screen.put(indent, Tone::Warning, line);
    }
}

pub(super) fn left_behind(reports: &[EntryReport], screen: &mut Screen) {
    let notes = reports.iter().filter(|report| report.note.is_some()).count();
    let moves = reports.len() - notes;
    if !reports.is_empty() {
        screen.line(say!(screen.lang, "left-behind", moves = moves, notes = notes));
        briefly(reports, screen);
    }
}

/// The first moves, and every note.
pub(super) fn briefly(reports: &[EntryReport], screen: &mut Screen) {
    let mut moves = 0;
    for report in reports {
        moves += usize::from(report.note.is_none());
        if moves <= MOST_LEFT || report.note.is_some() {
            entry(report, "", false, screen);
        }
    }
    if moves > MOST_LEFT {
        screen.put(2, Tone::Faint, say!(screen.lang, "left-more", count = moves - MOST_LEFT));
    }
}
