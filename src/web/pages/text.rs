//! The answer to a line, which `render` has worded as for a terminal.

use serde::Serialize;

use crate::render::{Item, Page, Tone};
use crate::view::Grid;
use crate::web::replies::{NextStep, Reply};

/// An answer of more lines than this stays until it is closed.
const BRIEF: usize = 4;
/// The style sheet has a class for each depth up to this one.
const DEEPEST: usize = 4;

#[derive(Serialize)]
pub(super) struct AnswerBox {
    lines: Vec<ShownItem>,
    has_failed: bool,
    is_brief: bool,
    next_steps: Vec<NextStep>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum ShownItem {
    Line { lead: String, text: String, tone: &'static str, depth: usize },
    Grid { grid: Grid },
    Gap,
    Document { text: String },
}

impl AnswerBox {
    pub(super) fn of(answer: &Reply) -> AnswerBox {
        let is_warning = |item: &Item| matches!(item, Item::Line { tone: Tone::Warning, .. });
        AnswerBox {
            lines: items(&answer.page),
            has_failed: !answer.status.is_success(),
            is_brief: answer.is_recorded
                && answer.page.items.len() <= BRIEF
                && !answer.page.items.iter().any(is_warning),
            next_steps: answer.next_steps.clone(),
        }
    }
}

pub(super) fn items(page: &Page) -> Vec<ShownItem> {
    let shown = |item: Item| match item {
        Item::Line { indent, lead, text, tone, .. } => {
            ShownItem::Line { lead: lead.trim().to_owned(), text, tone: class(tone), depth: (indent / 2).min(DEEPEST) }
        }
        Item::Grid { grid, .. } => ShownItem::Grid { grid },
        Item::Gap => ShownItem::Gap,
        Item::Document(text) => ShownItem::Document { text },
    };
    page.items.iter().cloned().map(shown).collect()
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
