//! The story as messages for a chat or a forum. Each is short enough to send, and none can ping anybody.

mod dialect;
mod note;
mod split;

pub(super) use dialect::Dialect;
use dialect::{Run, Style};
use split::Messages;
pub(crate) use split::pieces;

use super::story::{ClosingPage, Fact, FactKind, Part, Passage, Story, StoryNote};
use super::text::tokens;
use crate::lang::say;
use crate::view::{Block, Grid};

const PLAIN: Style = Style { bold: false, italic: false, quotes: 0, link: None };
const BOLD: Style = Style { bold: true, italic: false, quotes: 0, link: None };
const ITALIC: Style = Style { bold: false, italic: true, quotes: 0, link: None };

pub(super) fn render(story: &Story, dialect: Dialect) -> String {
    let mut writer = Writer { story, dialect, messages: Messages::new(dialect), block: Vec::new() };
    writer.line(&story.title, BOLD);
    story.private_copy.iter().for_each(|copy| writer.line(copy, ITALIC));
    story.passages().iter().for_each(|passage| writer.passage(passage));
    story.standings.iter().for_each(|page| writer.page(page));
    writer.end_block();
    writer.messages.finish()
}

struct Writer<'a> {
    story: &'a Story,
    dialect: Dialect,
    messages: Messages,
    /// Lines that should go into one message. A heading waits here for its text, so that no message ends with one.
    block: Vec<Run>,
}

impl Writer<'_> {
    fn push(&mut self, text: &str, style: Style) {
        self.block.push(Run { text: text.to_owned(), style });
    }

    fn line(&mut self, text: &str, style: Style) {
        self.push(text, style);
        self.push("\n", PLAIN);
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            self.push("\n", PLAIN);
            self.messages.add(std::mem::take(&mut self.block));
        }
    }

    fn passage(&mut self, passage: &Passage<'_>) {
        self.line(&format!("◆ {}", passage.heading.in_full()), BOLD);
        passage.heading.epigraph.iter().for_each(|epigraph| self.line(epigraph, ITALIC));
        self.push("\n", PLAIN);
        if passage.is_empty() {
            self.line(&say!(self.story.lang, "chronicle-nothing"), PLAIN);
        }
        for (label, part) in passage.parts() {
            self.part(label, part);
        }
        self.end_block();
    }

    fn part(&mut self, mut label: Option<&str>, part: &Part) {
        if let Some(evening) = &part.evening {
            self.line(&self.story.played(evening.date), ITALIC);
            if !evening.recap.is_empty() {
                self.facts(&evening.recap);
            }
            self.end_block();
        }
        part.notes.iter().for_each(|note| self.note(note));
        for facts in part.paragraphs() {
            label.take().into_iter().for_each(|label| self.push(&format!("{label}. "), BOLD));
            self.facts(facts);
            self.end_block();
        }
        for description in &part.descriptions {
            self.line(&format!("{}: {}", description.name, description.text), ITALIC);
            self.end_block();
        }
    }

    /// A fight's table is left out: a chat has no columns, and the sentence gives the score.
    fn facts(&mut self, facts: &[Fact]) {
        for (index, fact) in facts.iter().enumerate() {
            self.push(if index > 0 { " " } else { "" }, PLAIN);
            match fact.kind {
                FactKind::Remark => self.push(&format!("※ {}", fact.text), ITALIC),
                _ => self.push(&fact.text, Style { bold: fact.is_turning_point, ..PLAIN }),
            }
        }
        self.push("\n", PLAIN);
    }

    fn note(&mut self, note: &StoryNote) {
        let outer = Style { quotes: usize::from(note.is_quoted()), ..PLAIN };
        note.private.iter().for_each(|mark| self.push(&format!("🔒 {mark}\n"), outer.clone()));
        note.caption(self.story.lang)
            .iter()
            .for_each(|caption| self.push(&format!("{caption}\n"), Style { italic: true, ..outer.clone() }));
        self.block.extend(note::runs(tokens(&note.text, self.story.note_style), outer.clone(), self.dialect));
        note.byline().iter().for_each(|byline| self.push(&format!("\n{byline}"), outer.clone()));
        self.push("\n", PLAIN);
        self.end_block();
    }

    fn page(&mut self, page: &ClosingPage) {
        self.line(&format!("◆ {}", page.title), BOLD);
        for (index, block) in page.blocks.iter().enumerate() {
            match block {
                Block::Heading(words) => {
                    if index > 0 {
                        self.end_block();
                    }
                    self.line(&format!("▸ {words}"), BOLD);
                }
                Block::Text(words) => self.line(words, PLAIN),
                Block::Grid(grid) => grid_lines(grid).for_each(|line| self.line(&line, PLAIN)),
            }
        }
        self.end_block();
    }
}

/// A chat has no columns, so each row is a line in which every cell has its column's name.
fn grid_lines(grid: &Grid) -> impl Iterator<Item = String> {
    grid.rows.iter().filter_map(|row| {
        let (name, cells) = row.split_first()?;
        let labelled = |(cell, column): (&String, usize)| match grid.header.get(column).filter(|it| !it.is_empty()) {
            Some(label) => format!("{label}: {cell}"),
            None => cell.clone(),
        };
        let cells: Vec<String> = cells.iter().zip(1..).filter(|(cell, _)| !cell.is_empty()).map(labelled).collect();
        let separator = if grid.header.is_empty() { ": " } else { " — " };
        Some(format!("• {name}{}{}", if cells.is_empty() { "" } else { separator }, cells.join("; ")))
    })
}
