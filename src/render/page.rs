//! Text that has its structure, but no width or colour yet.

use crate::lang::Lang;
use crate::listing::{Listing, Tone};
use crate::view::{Block, Grid};

#[derive(Clone)]
pub(crate) enum Item {
    /// The text follows the lead. If it takes several lines, they all start where the first one does.
    Line {
        indent: usize,
        lead: String,
        lead_tone: Tone,
        text: String,
        tone: Tone,
    },
    Grid {
        indent: usize,
        grid: Grid,
    },
    /// An empty line, unless there is one already or nothing has been said.
    Gap,
    /// JSON or an export, which must reach the reader byte for byte.
    Document(String),
}

#[derive(Clone)]
pub(crate) struct Page {
    pub lang: Lang,
    pub items: Vec<Item>,
    /// The page is for reading and not for `grep`, so it is wrapped even when it goes to a pipe.
    pub always_wraps: bool,
}

impl Page {
    pub(crate) fn new(lang: Lang) -> Page {
        Page { lang, items: Vec::new(), always_wraps: false }
    }

    /// Whether it holds JSON or an export, to which no other text may be added.
    pub(crate) fn is_data(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Document(_)))
    }

    pub(crate) fn line(&mut self, text: impl Into<String>) {
        self.put(0, Tone::Plain, text);
    }

    pub(crate) fn put(&mut self, indent: usize, tone: Tone, text: impl Into<String>) {
        self.hang(indent, "", tone, text);
    }

    /// The text after a faint lead, such as an entry's number.
    pub(crate) fn hang(&mut self, indent: usize, lead: impl Into<String>, tone: Tone, text: impl Into<String>) {
        self.items.push(Item::Line { indent, lead: lead.into(), lead_tone: Tone::Faint, text: text.into(), tone });
    }

    /// The text after something that the host can type.
    pub(crate) fn labelled(&mut self, label: String, text: String) {
        self.items.push(Item::Line { indent: 0, lead: label, lead_tone: Tone::Command, text, tone: Tone::Plain });
    }

    pub(crate) fn listing(&mut self, listing: &Listing) {
        self.always_wraps = true;
        self.items.extend(listing.rows.iter().cloned().map(|row| Item::Line {
            indent: 0,
            lead: row.lead,
            lead_tone: Tone::Command,
            text: row.text,
            tone: row.tone,
        }));
    }

    /// Roughly how many bytes of text it holds.
    pub(crate) fn size(&self) -> usize {
        let size = |item: &Item| match item {
            Item::Line { text, .. } | Item::Document(text) => text.len(),
            Item::Grid { grid, .. } => grid.rows.iter().flatten().map(String::len).sum(),
            Item::Gap => 0,
        };
        self.items.iter().map(size).sum()
    }

    pub(crate) fn gap(&mut self) {
        self.items.push(Item::Gap);
    }

    pub(crate) fn grid(&mut self, indent: usize, grid: &Grid) {
        self.items.push(Item::Grid { indent, grid: grid.clone() });
    }

    pub(crate) fn document(&mut self, text: String) {
        self.items.push(Item::Document(text));
    }

    pub(crate) fn blocks(&mut self, blocks: &[Block]) {
        let mut indent = 0;
        for block in blocks {
            match block {
                Block::Heading(text) => {
                    self.gap();
                    self.put(0, Tone::Heading, text);
                    indent = 2;
                }
                Block::Text(text) => self.put(indent, Tone::Plain, text),
                Block::Grid(grid) => self.grid(indent, grid),
            }
        }
    }
}
