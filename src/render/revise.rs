//! The preview of a revise.

use super::diff::diff;
use super::summary::{self, Limit, fitted};
use super::{Page, Tone};
use crate::campaign::{Consequence, EventReport, Fate, Preview, Verdict};
use crate::grammar::Presentation;
use crate::lang::{is_for_page, say};
use crate::words::quote;

/// The summary, and then what became of the revise or what the host can do next.
pub(crate) fn preview(preview: &Preview, presentation: &Presentation, page: &mut Page) {
    if presentation.quiet {
        return verdict(preview, presentation, page);
    }
    let write = |limit: Limit, page: &mut Page| {
        // A page shows only the start of a long answer.
        let is_done = is_for_page() && matches!(preview.verdict, Verdict::Recorded | Verdict::Branched(_));
        if is_done {
            verdict(preview, presentation, page);
        }
        summarize(preview, limit, page);
        preview.handovers.iter().for_each(|sentence| page.put(0, Tone::Warning, sentence));
        if is_for_page() {
            absorbed(preview, limit, page);
            obstacles(preview, limit, page);
        } else if presentation.full {
            every_move(preview, page);
        }
        if !is_done {
            verdict(preview, presentation, page);
        }
    };
    if presentation.full { write(Limit::NONE, page) } else { fitted(page, write) }
}

/// The move that the revise takes out, and the one that it puts in.
pub(crate) fn edited_moves(preview: &Preview, page: &mut Page) {
    let is_replaced = preview.moves.iter().any(|it| it.fate == Fate::Added) || !is_for_page();
    for (fate, key) in
        [(Fate::Struck, if is_replaced { "revise-was" } else { "web-revise.struck" }), (Fate::Added, "revise-now")]
    {
        for edited in preview.moves.iter().filter(|it| it.fate == fate) {
            let text = say!(page.lang, key, command = &edited.command, when = &edited.when);
            match edited.at.as_ref().filter(|_| !is_for_page()) {
                Some(at) => page.hang(0, format!("{at} "), Tone::Command, text),
                None => page.put(0, if fate == Fate::Struck { Tone::Gone } else { Tone::New }, text),
            }
        }
    }
    page.gap();
}

/// If today stays as it is, the last moves that come out otherwise say why: one may name a date outright.
fn absorbed(preview: &Preview, limit: Limit, page: &mut Page) {
    let moves: Vec<_> = preview.moves.iter().filter(|it| it.fate == Fate::Different && !it.after.is_empty()).collect();
    if moves.is_empty() || preview.concealed || !summary::is_unchanged(&preview.summary) {
        return;
    }
    page.put(0, Tone::Heading, say!(page.lang, "revise-group.different", count = moves.len()));
    for it in &moves[moves.len().saturating_sub(limit.items)..] {
        it.after.iter().take(limit.items).for_each(|told| page.put(2, Tone::Plain, &told.text));
    }
}

/// The later moves that the rules would refuse, each with what becomes of it and why.
fn obstacles(preview: &Preview, limit: Limit, page: &mut Page) {
    let is_blocked = matches!(preview.verdict, Verdict::Blocked { .. });
    let groups = [
        (Fate::Impossible, if is_blocked { "revise-group.impossible" } else { "web-revise.lost" }),
        (Fate::Postponed, "revise-group.postponed"),
        (Fate::Forced, "revise-group.forced"),
    ];
    for (fate, key) in groups {
        let moves: Vec<&Consequence> = preview.moves.iter().filter(|it| it.fate == fate).collect();
        if !moves.is_empty() {
            page.put(0, Tone::Heading, say!(page.lang, key, count = moves.len()));
        }
        for it in moves.iter().take(limit.items) {
            page.put(2, Tone::Plain, &it.command);
            it.why.iter().for_each(|why| page.put(4, Tone::Faint, why));
        }
        summary::more(moves.len().saturating_sub(limit.items), page);
    }
}

fn summarize(preview: &Preview, limit: Limit, page: &mut Page) {
    let lang = page.lang;
    if preview.concealed {
        return page.line(say!(lang, if preview.hides_draw { "revise-concealed" } else { "compare-withheld" }));
    }
    let heading = match preview.verdict {
        Verdict::Blocked { .. } if !summary::is_unchanged(&preview.summary) => say!(lang, "summary-today.if-dropped"),
        _ => say!(
            lang,
            "summary-today",
            same = summary::is_unchanged(&preview.summary) && preview.today.notes.is_empty()
        ),
    };
    let mut left_out = summary::summary(&preview.summary, &preview.today.notes, heading, limit, page);
    if !preview.decisions.is_empty() {
        page.put(0, Tone::Heading, say!(lang, "summary-decisions"));
    }
    for new in preview.decisions.iter().take(limit.items) {
        let (who, what) = (&new.decision.who, &new.decision.what);
        page.put(
            2,
            Tone::Plain,
            say!(lang, "summary-decisions.line", who = who, what = what, when = &new.when, passed = new.passed),
        );
        new.command.iter().filter(|_| !is_for_page()).for_each(|command| page.put(4, Tone::Command, command));
    }
    left_out += preview.decisions.len().saturating_sub(limit.items);
    summary::more(left_out, page);
}

fn verdict(preview: &Preview, presentation: &Presentation, page: &mut Page) {
    let lang = page.lang;
    // A dry run and a question each have their own last word.
    if presentation.dry_run || presentation.in_dry_script || presentation.will_ask {
        return;
    }
    let has_ways = !preview.ways.is_empty();
    page.line(match &preview.verdict {
        Verdict::Recorded => say!(lang, "revise-done"),
        Verdict::Branched(name) => say!(lang, "revise-branched", branch = quote(name).as_ref()),
        Verdict::Previewed if has_ways => say!(lang, "summary-next"),
        Verdict::Previewed => say!(lang, "revise-previewed"),
        Verdict::Blocked { impossible } => say!(lang, "summary-next.blocked", count = *impossible),
    });
    preview.ways.iter().for_each(|way| page.put(2, Tone::Command, way));
}

/// What `--full` adds: each move by what becomes of it, and each field that differs today.
fn every_move(preview: &Preview, page: &mut Page) {
    let of = |fate: Fate| preview.moves.iter().filter(move |it| it.fate == fate);
    page.gap();
    page.put(0, Tone::Heading, say!(page.lang, "revise-group.edited"));
    preview
        .moves
        .iter()
        .filter(|it| matches!(it.fate, Fate::Struck | Fate::Added))
        .for_each(|it| consequence(it, page));
    let groups = [
        (Fate::Different, "revise-group.different"),
        (Fate::Postponed, "revise-group.postponed"),
        (Fate::Impossible, "revise-group.impossible"),
        (Fate::Forced, "revise-group.forced"),
        (Fate::Passed, "revise-group.passed"),
        (Fate::LeftOpen, "revise-group.left-open"),
        (Fate::Needless, "revise-group.needless"),
        (Fate::Same, "revise-group.same"),
    ];
    for (fate, key) in groups.into_iter().filter(|(fate, _)| of(*fate).next().is_some()) {
        page.gap();
        page.put(0, Tone::Heading, say!(page.lang, key, count = of(fate).count()));
        of(fate).for_each(|later| consequence(later, page));
    }
    if !preview.today.is_empty() {
        page.gap();
        page.put(0, Tone::Heading, say!(page.lang, "revise-group.sheets"));
        diff(&preview.today, page);
    }
    page.gap();
}

fn consequence(consequence: &Consequence, page: &mut Page) {
    let lang = page.lang;
    let number = consequence.entry.map(|number| format!("{number:>4} ")).unwrap_or_default();
    let lead = format!("{number}{:<6} ", consequence.at.as_deref().unwrap_or_default());
    let why = consequence.why.as_deref().unwrap_or_default();
    match consequence.fate {
        Fate::Struck => page.hang(
            2,
            &lead,
            Tone::Command,
            say!(lang, "revise-was", command = &consequence.command, when = &consequence.when),
        ),
        Fate::Added => page.hang(2, &lead, Tone::Command, say!(lang, "revise-now", command = &consequence.command)),
        Fate::Passed | Fate::LeftOpen => page.hang(2, &lead, Tone::Plain, why),
        _ => page.hang(2, &lead, Tone::Command, &consequence.command),
    }
    if matches!(consequence.fate, Fate::Impossible | Fate::Forced | Fate::Needless) {
        page.put(6, Tone::Warning, why);
    }
    consequence
        .postponed_to
        .iter()
        .for_each(|at| page.put(6, Tone::Warning, say!(lang, "revise-postponed-to", at = at)));
    if consequence.fresh_draw {
        page.put(6, Tone::Warning, say!(lang, "revise-fresh"));
    }
    let mut side = |lead: &str, tone: Tone, told: &[EventReport]| {
        for sentence in told {
            page.hang(4, lead, tone, &sentence.text);
            sentence.grid.iter().for_each(|grid| page.grid(8, grid));
        }
    };
    side("− ", Tone::Gone, &consequence.before);
    side("+ ", Tone::New, &consequence.after);
}
