//! Lays a page out in lines of a given width.

use std::borrow::Cow;

use comfy_table::{ContentArrangement, Table, presets};

use super::{Item, Page, Tone};
use crate::view::Grid;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub width: usize,
    /// Whether prose is wrapped to the width. Tables always are.
    pub wraps: bool,
    /// Gives a piece of text the look of its tone.
    pub paint: fn(Tone, &str) -> Cow<'_, str>,
}

impl Layout {
    /// For text that goes to a file, a pipe or an error message.
    pub(crate) const PLAIN: Layout = Layout { width: 80, wraps: false, paint: |_, text| Cow::Borrowed(text) };

    pub(crate) fn text(self, page: Page) -> String {
        let mut text = String::new();
        self.append(page, &mut text);
        text
    }

    pub(crate) fn append(self, page: Page, out: &mut String) {
        let layout = Layout { wraps: self.wraps || page.always_wraps, ..self };
        for item in page.items {
            match item {
                Item::Line { indent, lead, lead_tone, text, tone } => {
                    layout.line((&(" ".repeat(indent) + &lead), lead_tone), (&text, tone), out)
                }
                Item::Grid { indent, grid } => layout.grid(indent, &grid, out),
                Item::Gap if out.is_empty() || out.ends_with("\n\n") => {}
                Item::Gap => out.push('\n'),
                Item::Document(text) if out.is_empty() => *out = text,
                Item::Document(text) => *out += &text,
            }
        }
    }

    fn line(self, (lead, lead_tone): (&str, Tone), (text, tone): (&str, Tone), out: &mut String) {
        let text = printable(text);
        let margin = " ".repeat(textwrap::core::display_width(lead));
        let room = wrapping(self.width.saturating_sub(margin.len()).max(self.width / 4));
        let lines = if self.wraps { textwrap::wrap(&text, room) } else { text.split('\n').map(Into::into).collect() };
        for (place, line) in lines.iter().enumerate() {
            if place == 0 {
                *out += &(self.paint)(lead_tone, lead);
            } else if !line.is_empty() {
                *out += &margin;
            }
            *out += &(self.paint)(tone, line);
            out.push('\n');
        }
    }

    fn grid(self, indent: usize, grid: &Grid, out: &mut String) {
        let mut table = Table::new();
        let width = u16::try_from(self.width.saturating_sub(indent)).unwrap_or(u16::MAX);
        table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic).set_width(width);
        let cells = |row: &Vec<String>| row.iter().map(|cell| printable(cell)).collect::<Vec<_>>();
        table.add_rows(Some(&grid.header).filter(|header| !header.is_empty()).into_iter().chain(&grid.rows).map(cells));
        for (place, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if place == 0 { 0 } else { 2 }, 0));
        }
        for (place, line) in table.lines().enumerate() {
            let tone = if place == 0 && !grid.header.is_empty() { Tone::Faint } else { Tone::Plain };
            *out += &format!("{:indent$}{}\n", "", (self.paint)(tone, line.trim_end()));
        }
    }
}

/// Lines break only at spaces, so that a flag or a name with a hyphen stays whole.
pub(crate) fn wrapping(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Replaces control characters. What people type is cleaned on its way in, but a journal may have come from anywhere.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}
