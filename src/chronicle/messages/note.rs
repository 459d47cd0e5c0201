//! Turns a note's tokens into styled text.

use super::dialect::{Dialect, Run, Style};
use crate::chronicle::text::{Tag, Token};

pub(super) fn runs(tokens: Vec<Token>, style: Style, dialect: Dialect) -> Vec<Run> {
    let mut note = NoteRuns { style, hides_links: dialect == Dialect::Discord, ..NoteRuns::default() };
    tokens.into_iter().for_each(|token| note.add(token));
    note.runs
}

#[derive(Default)]
struct NoteRuns {
    runs: Vec<Run>,
    style: Style,
    /// The style outside each open tag.
    outer: Vec<Style>,
    /// The next number of each open list, or `None` for one with bullets.
    lists: Vec<Option<u64>>,
    /// What goes before the next text: line ends, and then the markers of list items.
    gap: Option<Run>,
    markers: String,
    hides_links: bool,
}

impl NoteRuns {
    fn add(&mut self, token: Token) {
        match token {
            Token::Text(text) => self.push(text),
            Token::LineEnd => self.push(format!("\n{}", "  ".repeat(self.lists.len()))),
            Token::Start(tag) => {
                self.leave_gap(&tag);
                self.outer.push(self.style.clone());
                self.start(tag);
            }
            Token::End(tag) => {
                self.style = self.outer.pop().unwrap_or_default();
                match &tag {
                    Tag::List(_) => drop(self.lists.pop()),
                    Tag::Item if !self.markers.is_empty() => self.push(String::new()),
                    Tag::Link(address) if !self.hides_links => self.push(format!(" ({address})")),
                    _ => {}
                }
                self.leave_gap(&tag);
            }
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Paragraph => {}
            Tag::Quote => self.style.quotes += 1,
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                self.markers += &"  ".repeat(self.lists.len().saturating_sub(1));
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.markers +=
                    &number.map_or("• ".into(), |next| format!("{}. ", std::mem::replace(next, *next + 1)));
            }
            Tag::Italic(_) => self.style.italic = true,
            Tag::Bold(_) => self.style.bold = true,
            Tag::Link(address) => self.style.link = self.hides_links.then_some(address),
        }
    }

    /// Blocks are parted by an empty line, and within a list by a line end. The gap is outside the quotes on both
    /// sides.
    fn leave_gap(&mut self, tag: &Tag) {
        if matches!(tag, Tag::Paragraph | Tag::Quote | Tag::List(_) | Tag::Item) && !self.runs.is_empty() {
            let quotes = self.gap.as_ref().map_or(usize::MAX, |gap| gap.style.quotes).min(self.style.quotes);
            let is_wide = self.lists.is_empty() || self.gap.as_ref().is_some_and(|gap| gap.text.len() > 1);
            self.gap = Some(Run {
                text: if is_wide { "\n\n" } else { "\n" }.into(),
                style: Style { quotes, ..Style::default() },
            });
        }
    }

    fn push(&mut self, text: String) {
        let markers = Run {
            text: std::mem::take(&mut self.markers),
            style: Style { quotes: self.style.quotes, ..Style::default() },
        };
        let runs = self.gap.take().into_iter().chain([markers, Run { text, style: self.style.clone() }]);
        self.runs.extend(runs.filter(|run| !run.text.is_empty()));
    }
}
