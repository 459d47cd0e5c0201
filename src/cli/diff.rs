//! `diff`: how two states differ, thing by thing.

use super::commands::{FOR, JSON, read_at, read_for};
use super::screen::{Screen, Tone};
use crate::campaign::Session;
use crate::error::Result;
use crate::game::{Game, Viewer};
use crate::history::{Change, Diff, FieldChange, FoldedState, Fork, Position};
use crate::lang::say;
use crate::words::{Verb, Words};

pub(super) const DIFF: Verb = Verb { name: "diff", ru: &["сравнить"], group: "group-what-if", flags: &[FOR] };

pub(super) fn diff<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let log = &session.log;
    let first = Position::read::<G>(log, words)?;
    let (from, to) = match words.optional(|words| Position::read::<G>(log, words))? {
        Some(second) => (first, second),
        None => (read_at(session, words)?, first),
    };
    let (before, after) = (session.point(from)?, session.point(to)?);
    let (viewer, json) = (read_for::<G>(&session.here.state, words)?, words.switch(JSON));
    words.finish()?;

    let lang = screen.lang;
    let fork = Fork::<G>::between(log, from.entry, to.entry)?;
    let diff = Diff::between(&before.state, &after.state, &fork, viewer, lang);
    if json {
        return screen.json(&diff);
    }
    let label = |position: Position, point: &FoldedState<G>| -> Result<String> {
        let number = if viewer == Viewer::Host { format!("@{}", point.number()) } else { String::new() };
        Ok(format!("{}{number} ({})", log.branch(position.branch)?.name, point.place()))
    };
    screen.put(0, Tone::Heading, format!("{} → {}", label(from, &before)?, label(to, &after)?));
    if diff.is_empty() {
        screen.put(2, Tone::Plain, say!(lang, "diff-same"));
    }
    print(&diff, usize::MAX, screen);
    Ok(())
}

/// No more than `most` things.
pub(super) fn print(diff: &Diff, most: usize, screen: &mut Screen) {
    let lang = screen.lang;
    for thing in diff.things.iter().take(most) {
        let field = |field: &FieldChange| {
            let value =
                if thing.change == Change::Changed { field.in_short() } else { format!("{}{}", field.from, field.to) };
            say!(lang, "diff-field", label = &field.label, value = value)
        };
        let fields = thing.fields.iter().map(field).collect::<Vec<_>>().join("; ");
        let in_full = format!("{} ({})", thing.name, thing.kind);
        let row = |name: &str| say!(lang, "diff-thing", name = name, fields = &fields);
        match thing.change {
            Change::Changed => screen.put(2, Tone::Plain, row(if thing.twin { &in_full } else { &thing.name })),
            Change::Added => screen.hang("  + ", Tone::New, if fields.is_empty() { in_full } else { row(&in_full) }),
            Change::Removed => screen.hang("  − ", Tone::Gone, say!(lang, "diff-removed", name = in_full)),
        }
    }
    if diff.things.len() > most {
        screen.put(2, Tone::Faint, say!(lang, "revise-more", count = diff.things.len() - most));
    }
    for note in &diff.notes {
        match (note.from.as_str(), note.to.as_str()) {
            ("", text) => screen.hang("  + ", Tone::New, format!("{}: {text}", note.label)),
            (text, "") => screen.hang("  − ", Tone::Gone, format!("{}: {text}", note.label)),
            _ => screen.put(2, Tone::Plain, format!("{}: {}", note.label, note.in_short())),
        }
    }
}
