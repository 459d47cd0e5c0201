//! The answer to a command.

use super::entries::{briefly, left_behind, note_label, sentences};
use super::layout::Layout;
use super::orders::order;
use super::revise::preview;
use super::situation::situation;
use super::summary::adopted;
use super::view::{to_json, view};
use super::{Page, Tone};
use crate::campaign::{Failure, Jumped, MoveAnswer, Outcome, StepOutcome, Stepped, TakenStep, View, Whereabouts};
use crate::error::{Error, Result};
use crate::grammar::{Presentation, public_text_warning};
use crate::lang::{Lang, is_for_page, msg, say};
use crate::view::NoteStyle;
use crate::words::quote;

pub(crate) fn step(StepOutcome { outcome, lang }: StepOutcome, presentation: &Presentation) -> Result<Page> {
    let mut whole = Page::new(lang);
    let page = &mut whole;
    let is_data = presentation.json || matches!(outcome, Outcome::Viewed(View::Document(_)));
    if let Some(line) = presentation.echo.as_ref().filter(|_| !is_data && !matches!(outcome, Outcome::Quiet)) {
        page.put(0, Tone::Command, echo(line));
    }
    put_outcome(outcome, presentation, page)?;
    if !page.is_data() {
        presentation.warnings.iter().for_each(|warning| page.put(0, Tone::Warning, warning.say(lang)));
    }
    if presentation.dry_run && !page.is_data() && !is_for_page() {
        page.put(0, Tone::Warning, say!(lang, "dry-run"));
    }
    Ok(whole)
}

fn put_outcome(outcome: Outcome, presentation: &Presentation, page: &mut Page) -> Result<()> {
    let lang = page.lang;
    match outcome {
        Outcome::Quiet => {}
        Outcome::Posted(parts) => parts.into_iter().try_for_each(|part| put_outcome(part, presentation, page))?,
        Outcome::Viewed(seen) => view(seen, presentation, page)?,
        Outcome::Played(answer) => played(&answer, page),
        Outcome::Undone(steps) => stepped(&steps, "undo-done", page),
        Outcome::Redone(steps) => stepped(&steps, "redo-done", page),
        Outcome::Rewound(jump) => jumped(&jump, say!(lang, "rewind-done"), page),
        Outcome::Adopted { source, summary, notes, jumped: jump } if presentation.dry_run && is_for_page() => {
            page.put(0, Tone::Heading, say!(lang, "web-what-if.preview", branch = source));
            adopted(&summary, page);
            notes_for_players(&notes, page);
            left_behind(&jump.left_behind, page);
        }
        Outcome::Adopted { source, summary, notes, jumped: jump } => {
            adopted(&summary, page);
            notes_for_players(if presentation.dry_run { &notes } else { &[] }, page);
            jumped(&jump, say!(lang, "adopt-done", branch = source), page);
        }
        Outcome::Revised(revised) if presentation.json => page.document(to_json(&revised)? + "\n"),
        Outcome::Revised(revised) => preview(&revised, presentation, page),
        Outcome::Branched { from, now } => {
            page.line(say!(lang, "branch-started", branch = &now.branch, back = quote(&from).as_ref()));
            whereabouts(&now, page);
        }
        Outcome::BranchRenamed { old, new } => page.line(say!(lang, "branch-renamed", old = old, name = new)),
        Outcome::BranchDropped { name, tip } => {
            page.line(say!(lang, "branch-dropped", branch = quote(&name).as_ref(), hash = tip.hash.short()));
        }
        Outcome::Switched(now) => whereabouts(&now, page),
        Outcome::Amended(it) => {
            let label = note_label(&it.note, lang);
            page.line(say!(lang, "amend-done", entry = it.entry, note = label, text = &it.note.text));
            if it.versions_hidden > 0 {
                page.line(say!(lang, "amend-versions", count = it.versions_hidden));
            }
            if let Some(warning) = public_text_warning(&it.note.text).filter(|_| !it.note.private) {
                page.put(0, Tone::Warning, warning.say(lang));
            }
        }
        Outcome::Order(answer) => {
            order(&answer, page);
            answer.played.iter().for_each(|it| played(it, page));
            if answer.is_price_unused {
                page.put(0, Tone::Warning, say!(lang, "order-price-unused"));
            }
        }
        Outcome::TakenBack(what) => page.line(say!(lang, "take-back.done", what = what)),
        Outcome::TitleSet(title) => page.line(say!(lang, "set-title", title = title)),
        Outcome::LangSet(new) => page.line(say!(new, "set-lang")),
        Outcome::NotesSet(style) => page.line(say!(lang, "set-notes", markdown = style == NoteStyle::Markdown)),
        Outcome::DateSet(date) => page.put(0, Tone::Faint, say!(lang, "date-set", date = date.to_string())),
    }
    Ok(())
}

fn notes_for_players(notes: &[String], page: &mut Page) {
    for text in notes {
        page.put(0, Tone::Warning, say!(page.lang, "adopt-note", text = text));
    }
}

/// A line that the program has put in place of the one that the host typed.
pub(crate) fn echo(line: &str) -> String {
    format!("» {line}")
}

pub(crate) fn failure(failure: Failure, presentation: &Presentation, lang: Lang) -> Error {
    let blocked = match failure {
        Failure::Error(error) => {
            return presentation.echo.iter().fold(error, |error, line| error.hint(msg!("loose-read-as", line = line)));
        }
        Failure::Blocked(blocked) => blocked,
    };
    let mut page = Page::new(lang);
    preview(&blocked, &Presentation { full: presentation.full, ..Presentation::default() }, &mut page);
    Error::refused(msg!("revise-blocked")).hint(Layout::PLAIN.text(page).trim_end().to_owned())
}

fn played(answer: &MoveAnswer, page: &mut Page) {
    let lang = page.lang;
    if let Some(note) = &answer.note {
        page.line(match answer.entry {
            Some(entry) => say!(lang, "noted", entry = entry, note = note_label(note, lang)),
            None if note.to.len() > 1 => say!(lang, "noted-by-player.readers", names = lang.list(&note.to)),
            None => say!(lang, "noted-by-player", private = note.private),
        });
    } else if answer.told.is_empty() && !answer.stops_at_draw {
        page.line(say!(lang, "recorded"));
    }
    sentences(&answer.told, 0, page);
    for note in &answer.due_notes {
        page.put(2, Tone::Warning, note.come_due(lang));
    }
    if let Some((reason, waived_a_rule)) = &answer.forced {
        page.put(
            0,
            Tone::Warning,
            say!(lang, if *waived_a_rule { "forced" } else { "forced-nothing" }, reason = reason),
        );
    }
    for warning in &answer.warnings {
        page.put(0, Tone::Warning, say!(lang, "warning", cause = &warning.cause, way = &warning.way_out));
    }
    if answer.stops_at_draw {
        page.line(say!(lang, "dry-run-draw"));
    }
    answer.would_leave.iter().for_each(|open| situation(open, page));
}

/// `key` is the Fluent message that heads each step.
fn stepped(stepped: &Stepped, key: &'static str, page: &mut Page) {
    for step in &stepped.steps {
        match step {
            TakenStep::Jump(kind) => page.line(say!(page.lang, format!("{key}.jump"), kind = *kind)),
            TakenStep::Entries(entries) => {
                page.line(say!(page.lang, key));
                briefly(entries, page);
            }
        }
    }
    if stepped.kept_notes > 0 {
        page.line(say!(page.lang, "undo-kept", count = stepped.kept_notes));
    }
    if stepped.reopened_orders > 0 {
        page.line(say!(page.lang, "undo-kept.order"));
    }
    whereabouts(&stepped.now, page);
}

fn jumped(jumped: &Jumped, done: String, page: &mut Page) {
    left_behind(&jumped.left_behind, page);
    page.line(done);
    whereabouts(&jumped.now, page);
}

/// A page has this at its top.
fn whereabouts(now: &Whereabouts, page: &mut Page) {
    if is_for_page() {
        return;
    }
    let (heading, entry) = (now.heading.in_full(), now.position.entry.number);
    page.line(say!(page.lang, "whereabouts", branch = &now.branch, heading = heading, entry = entry));
}
