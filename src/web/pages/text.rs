//! The answer to a line, or to a form, as `render` has laid it out.

use serde::Serialize;

use crate::lang::say;
use crate::render::{Item, Page, Tone};
use crate::view::Grid;
use crate::web::next_form::NextForm;
use crate::web::posted::Posted;
use crate::web::replies::Reply;

/// How many lines of a move's answer are shown. The story has the rest.
const BRIEF: usize = 3;
/// The style sheet has a class for each depth up to this one.
const DEEPEST: usize = 4;

#[derive(Serialize)]
pub(super) struct AnswerBox {
    lines: Vec<ShownItem>,
    kind: AnswerKind,
    next: Option<NextForm>,
    /// What was typed into a form that has been refused, in case the page no longer has that form.
    typed: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum AnswerKind {
    /// It goes by itself.
    Brief,
    Warning,
    Failed,
    /// It covers the board until it is closed.
    Long,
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
    pub(super) fn of(answer: &Reply, unsent: Option<&Posted>) -> AnswerBox {
        let is_warning = |item: &ShownItem| matches!(item, ShownItem::Line { tone: "warning", .. });
        let mut lines = items(&answer.page);
        let kind = match answer.status.is_success() {
            false => AnswerKind::Failed,
            true if answer.is_to_read => AnswerKind::Long,
            true if lines.iter().any(is_warning) => AnswerKind::Warning,
            true => AnswerKind::Brief,
        };
        if matches!(kind, AnswerKind::Brief | AnswerKind::Warning) {
            let is_shown = |(place, line): &(usize, ShownItem)| *place < BRIEF || is_warning(line);
            let count = lines.len();
            lines = lines.into_iter().enumerate().filter(is_shown).map(|(_, line)| line).collect();
            if lines.len() < count {
                let mut rest = Page::new(answer.page.lang);
                rest.put(0, Tone::Faint, say!(rest.lang, "web-answer-cut", count = count - lines.len()));
                lines.extend(items(&rest));
            }
        }
        let typed = unsent.into_iter().flat_map(Posted::typed).collect();
        AnswerBox { lines, kind, next: answer.next.clone(), typed }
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
