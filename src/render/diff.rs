//! How two states differ, thing by thing.

use super::{Page, Tone};
use crate::campaign::{Change, Diff, FieldChange};
use crate::lang::say;

pub(super) fn diff(diff: &Diff, page: &mut Page) {
    let lang = page.lang;
    for thing in &diff.things {
        let field = |field: &FieldChange| {
            let value =
                if thing.change == Change::Changed { field.in_short() } else { format!("{}{}", field.from, field.to) };
            say!(lang, "diff-field", label = &field.label, value = value)
        };
        let fields = thing.fields.iter().map(field).collect::<Vec<_>>().join("; ");
        let in_full = format!("{} ({})", thing.name, thing.kind);
        let row = |name: &str| say!(lang, "diff-thing", name = name, fields = &fields);
        match thing.change {
            Change::Changed => page.put(2, Tone::Plain, row(if thing.twin { &in_full } else { &thing.name })),
            Change::Added => page.hang(2, "+ ", Tone::New, if fields.is_empty() { in_full } else { row(&in_full) }),
            Change::Removed => page.hang(2, "− ", Tone::Gone, say!(lang, "diff-removed", name = in_full)),
        }
    }
    diff.notes.iter().for_each(|change| note(change, page));
}

pub(super) fn note(note: &FieldChange, page: &mut Page) {
    match (note.from.as_str(), note.to.as_str()) {
        ("", text) => page.hang(2, "+ ", Tone::New, format!("{}: {text}", note.label)),
        (text, "") => page.hang(2, "− ", Tone::Gone, format!("{}: {text}", note.label)),
        _ => page.put(2, Tone::Plain, format!("{}: {}", note.label, note.in_short())),
    }
}
