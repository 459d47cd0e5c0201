//! The answer to a line, which `render` has worded as for a terminal.

use minijinja::value::Serde;
use minijinja::{Value, context};

use crate::render::{Item, Page, Tone};
use crate::web::replies::Reply;

/// An answer of more lines than this stays until it is closed.
const BRIEF: usize = 4;
/// The style sheet has a class for each depth up to this one.
const DEEPEST: usize = 4;

pub(super) fn answer(answer: &Reply) -> Value {
    let is_warning = |item: &Item| matches!(item, Item::Line { tone: Tone::Warning, .. });
    context!(
        lines => lines(&answer.page),
        has_failed => !answer.status.is_success(),
        is_brief => answer.is_recorded && answer.page.items.len() <= BRIEF && !answer.page.items.iter().any(is_warning),
        next_steps => Serde(&answer.next_steps),
    )
}

pub(super) fn lines(page: &Page) -> Value {
    let line = |item: &Item| match item {
        Item::Line { lead, text, tone, .. } => {
            let depth = ((lead.len() - lead.trim_start().len()) / 2).min(DEEPEST);
            context!(kind => "line", lead => lead.trim(), text => text.as_str(), tone => class(*tone), depth)
        }
        Item::Grid { grid, .. } => context!(kind => "grid", grid => Serde(grid)),
        Item::Gap => context!(kind => "gap"),
        Item::Document(text) => context!(kind => "document", text => text.as_str()),
    };
    page.items.iter().map(line).collect()
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::Heading => "strong",
        Tone::Faint => "faint",
        Tone::Command => "command",
        Tone::Warning => "warning",
        Tone::Gone => "gone",
        Tone::New => "new",
    }
}
