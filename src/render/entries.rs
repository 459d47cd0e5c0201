//! Entries as `log`, `replay`, `why` and the lists of what was left behind show them.

use chrono::{Local, NaiveDate};

use super::{Page, Tone};
use crate::campaign::{EntryReport, EventReport, LogItem, LogView, NoteReport, Replay, Standing, WhyEntry};
use crate::lang::{Lang, is_for_page, say};
use crate::view::Weight;

const INDENT: usize = 6;
/// How many moves a list of what is left behind names. It names every note.
const MOST_LEFT: usize = 20;

/// A run of entries under their chapters' headings.
#[derive(Default)]
pub(super) struct Listing {
    last: Option<(String, NaiveDate)>,
}

impl Listing {
    fn heading(&mut self, report: &EntryReport, page: &mut Page) {
        let now = (report.heading.clone(), report.date);
        if self.last.as_ref() != Some(&now) {
            page.put(0, Tone::Heading, format!("{} · {}", now.0, now.1));
            self.last = Some(now);
        }
    }

    /// One of the entries that `why` lists.
    pub(super) fn why_entry(&mut self, WhyEntry { report, revise, is_ending }: &WhyEntry, page: &mut Page) {
        self.heading(report, page);
        if *is_ending {
            page.put(1, Tone::Faint, say!(page.lang, "why-chapter-end"));
            return sentences(&report.told, INDENT - 2, page);
        }
        entry(report, revise.as_deref(), "", true, page);
    }
}

/// `revise` is a command that names both the place and the move, and stands for them. `tag` follows the command.
fn entry(report: &EntryReport, revise: Option<&str>, tag: &str, with_told: bool, page: &mut Page) {
    let lang = page.lang;
    if is_for_page() {
        let note =
            report.note.as_ref().map(|note| format!("{} ({}): {}", report.command, note_label(note, lang), note.text));
        return page.put(2, Tone::Plain, note.as_deref().or(report.headline()).unwrap_or_default());
    }
    let number = report.entry.map(|number| format!("{number:>5} ")).unwrap_or_default();
    let place =
        if revise.is_some() { String::new() } else { format!("{:<6} ", report.at.as_deref().unwrap_or_default()) };
    let lead = format!("{number} {place}");
    let under = if number.is_empty() { INDENT - 2 } else { number.len() + INDENT + 4 };
    if let Some(note) = &report.note {
        page.hang(
            0,
            &lead,
            Tone::Plain,
            format!("{} ({}){tag}: {}", report.command, note_label(note, lang), note.text),
        );
    } else {
        let drawn = match report.drawn.iter().any(|draw| draw.fresh) {
            _ if report.drawn.is_empty() => String::new(),
            fresh => format!(" ({})", say!(lang, "listing-drawn", fresh = fresh)),
        };
        page.hang(0, &lead, Tone::Command, format!("{}{drawn}{tag}", revise.unwrap_or(&report.command)));
    }
    // A command that leaves its card or dice to the program does not say what came up.
    if with_told || !report.drawn.is_empty() {
        sentences(&report.told, under, page);
    }
    grounds(report, under, page);
}

/// The host's reasons, and the remarks.
fn grounds(report: &EntryReport, indent: usize, page: &mut Page) {
    let lang = page.lang;
    let reason = report.reason.iter().map(|reason| say!(lang, "listing-reason", reason = reason));
    let force = report.force.iter().map(|reason| say!(lang, "forced", reason = reason));
    let waived = report.waived.iter().filter(|_| report.force.is_some());
    let waived = waived.map(|rule| say!(lang, "listing-waived", rule = rule));
    for line in reason.chain(force).chain(waived).chain(report.remarks.iter().cloned()) {
        page.put(indent, Tone::Warning, line);
    }
}

pub(super) fn left_behind(reports: &[EntryReport], page: &mut Page) {
    let notes = reports.iter().filter(|report| report.note.is_some()).count();
    let moves = reports.len() - notes;
    if !reports.is_empty() {
        page.line(say!(page.lang, "left-behind", moves = moves, notes = notes));
        briefly(reports, page);
    }
}

/// The first moves, and every note.
pub(super) fn briefly(reports: &[EntryReport], page: &mut Page) {
    let mut moves = 0;
    for report in reports {
        moves += usize::from(report.note.is_none());
        if moves <= MOST_LEFT || report.note.is_some() {
            entry(report, None, "", false, page);
        }
    }
    if moves > MOST_LEFT {
        page.put(2, Tone::Faint, say!(page.lang, "left-more", count = moves - MOST_LEFT));
    }
}

/// The sentences that follow a chapter's opening are indented under it.
pub(super) fn sentences(told: &[EventReport], indent: usize, page: &mut Page) {
    let mut under = indent;
    for sentence in told {
        if sentence.weight == Weight::Opening {
            page.put(indent, Tone::Heading, &sentence.text);
            under = indent + 2;
        } else {
            page.put(under, Tone::Plain, &sentence.text);
        }
        sentence.grid.iter().for_each(|grid| page.grid(under + 2, grid));
    }
}

/// "note on Podish, by Ann, for the host alone".
pub(super) fn note_label(note: &NoteReport, lang: Lang) -> String {
    let newcomer = note.to_newcomer.then(|| say!(lang, "note-for.newcomer"));
    let to: Vec<&String> = note.to.iter().chain(&newcomer).collect();
    let audience = match (note.private, &to[..]) {
        (false, _) => say!(lang, "note-for.all"),
        (true, []) => say!(lang, "note-for.host"),
        (true, to) => say!(lang, "note-for.players", names = lang.list(to)),
    };
    let on = note.on.as_ref().map(|name| say!(lang, "note-for.on", name = name));
    let by = note.by.as_ref().map(|name| say!(lang, "note-for.by", name = name));
    [Some(audience), on, by, note.date.clone()].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

pub(super) fn log(log: &LogView, full: bool, page: &mut Page) {
    let (lang, all) = (page.lang, log.is_whole_record);
    if log.entries.is_empty() {
        page.line(say!(lang, "log-nothing"));
    }
    let mut listing = Listing::default();
    for item in &log.entries {
        match item {
            LogItem::Operation { time, text } => {
                page.put(0, Tone::Warning, format!("* {} {text}", time.with_timezone(&Local).format("%F %R")));
            }
            LogItem::Entry { standing, report } => {
                let hash = report.hash.filter(|_| all).map(|hash| hash.short()).unwrap_or_default();
                let tag = match standing {
                    Standing::Stands if !all => String::new(),
                    Standing::Stands => format!(" [{hash}]"),
                    Standing::Branch(name) => format!(" [{hash}, {}]", say!(lang, "log-branch", branch = name)),
                    Standing::Superseded => format!(" [{hash}, {}]", say!(lang, "log-superseded")),
                    Standing::LeftBehind => format!(" [{hash}, {}]", say!(lang, "log-left")),
                };
                listing.heading(report, page);
                entry(report, None, &tag, full || log.is_narrowed, page);
            }
        }
    }
}

/// A page for each entry, so that a terminal can wait between them.
pub(crate) fn replay_steps(replay: &Replay, lang: Lang) -> impl Iterator<Item = Page> {
    let mut chapter = None;
    replay.entries.iter().map(move |report| {
        let mut page = Page::new(lang);
        let opens = report.told.iter().any(|sentence| sentence.weight == Weight::Opening);
        if chapter.replace(report.chapter) != Some(report.chapter) && !opens {
            page.put(0, Tone::Heading, &report.heading);
        }
        retell(report, &mut page);
        page
    })
}

fn retell(report: &EntryReport, page: &mut Page) {
    if let Some(note) = &report.note {
        let plain = !note.private && note.on.is_none() && note.by.is_none();
        let label = if plain { String::new() } else { format!("({}) ", note_label(note, page.lang)) };
        page.hang(2, "» ", Tone::Plain, label + &note.text);
    }
    let opening = report.told.iter().position(|it| it.weight == Weight::Opening).unwrap_or(report.told.len());
    let (ending, beginning) = report.told.split_at(opening);
    sentences(ending, 2, page);
    if !beginning.is_empty() {
        page.gap();
    }
    sentences(beginning, 0, page);
    grounds(report, 4, page);
}
