//! The preview of a revise.

use super::diff::diff;
use super::page::{Page, Tone};
use crate::campaign::{Consequence, Fate, Preview, Sentence, Verdict};
use crate::lang::{Msg, msg, say};
use crate::words::quote;

/// How many moves or things of one kind are read to the table, unless `--full` asks for all.
const MOST_SHOWN: usize = 12;
const MOST_ALIKE: usize = 6;

pub(super) fn verdict(verdict: &Verdict) -> Msg {
    match verdict {
        Verdict::Recorded => msg!("revise-done"),
        Verdict::Branched(name) => msg!("revise-branched", branch = quote(name).as_ref()),
        Verdict::Previewed { .. } => msg!("revise-previewed"),
        Verdict::Blocked { .. } => msg!("revise-previewed.blocked", way = msg!("revise-blocked.hint")),
    }
}

pub(super) fn preview(preview: &Preview, full: bool, page: &mut Page) {
    let (lang, most) = (page.lang, if full { usize::MAX } else { MOST_SHOWN });
    let of = |fate: Fate| preview.moves.iter().filter(move |it| it.fate == fate);
    page.put(0, Tone::Heading, say!(lang, "revise-title", reason = &preview.reason));
    of(Fate::Struck).chain(of(Fate::Added)).for_each(|edited| consequence(edited, page));

    if preview.concealed {
        page.gap();
        return page.line(say!(lang, "revise-concealed"));
    }

    // What is dropped or forced is never cut short.
    let groups = [
        (Fate::Different, "revise-group.different", most),
        (Fate::Impossible, "revise-group.impossible", usize::MAX),
        (Fate::Forced, "revise-group.forced", usize::MAX),
        (Fate::Passed, "revise-group.passed", most),
        (Fate::LeftOpen, "revise-group.left-open", usize::MAX),
        (Fate::Needless, "revise-group.needless", most),
        (Fate::Same, "revise-group.same", if full { most } else { 0 }),
    ];
    for (fate, key, most) in groups {
        let count = of(fate).count();
        if count > 0 {
            page.gap();
            page.put(0, Tone::Heading, say!(lang, key, count = count));
            listed(&of(fate).take(most).collect::<Vec<_>>(), full, page);
        }
        if count > most && most > 0 {
            page.put(2, Tone::Faint, say!(lang, "revise-more", count = count - most));
        }
    }
    page.gap();
    page.put(0, Tone::Heading, say!(lang, "revise-today", same = preview.today.is_empty()));
    diff(&preview.today, most.saturating_mul(2), page);
}

/// Many moves in a row that fall for one reason, such as the game being over, take one line unless `full`.
fn listed(consequences: &[&Consequence], full: bool, page: &mut Page) {
    for run in consequences.chunk_by(|one, next| one.fate == Fate::Impossible && one.why == next.why) {
        if let ([first, .., last], true) = (run, run.len() > MOST_ALIKE && !full) {
            let [from, to] = [first, last].map(|it| it.at.clone().unwrap_or_default());
            page.put(2, Tone::Command, say!(page.lang, "revise-run", from = from, to = to, count = run.len()));
            page.put(6, Tone::Warning, first.why.as_deref().unwrap_or_default());
        } else {
            run.iter().for_each(|later| consequence(later, page));
        }
    }
}

fn consequence(consequence: &Consequence, page: &mut Page) {
    let lang = page.lang;
    let number = consequence.entry.map(|number| format!("{number:>4} ")).unwrap_or_default();
    let lead = format!("  {number}{:<6} ", consequence.at.as_deref().unwrap_or_default());
    let why = consequence.why.as_deref().unwrap_or_default();
    match consequence.fate {
        Fate::Struck => page.hang(&lead, Tone::Command, say!(lang, "revise-was", command = &consequence.command)),
        Fate::Added => page.hang(&lead, Tone::Command, say!(lang, "revise-now", command = &consequence.command)),
        Fate::Passed | Fate::LeftOpen => page.hang(&lead, Tone::Plain, why),
        _ => page.hang(&lead, Tone::Command, &consequence.command),
    }
    if matches!(consequence.fate, Fate::Impossible | Fate::Forced) {
        page.put(6, Tone::Warning, why);
    }
    if consequence.fresh_draw {
        page.put(6, Tone::Warning, say!(lang, "revise-fresh"));
    }
    let mut side = |lead: &str, tone: Tone, told: &[Sentence]| {
        for sentence in told {
            page.hang(lead, tone, &sentence.text);
            sentence.grid.iter().for_each(|grid| page.grid(8, grid));
        }
    };
    side("    − ", Tone::Gone, &consequence.before);
    side("    + ", Tone::New, &consequence.after);
}
