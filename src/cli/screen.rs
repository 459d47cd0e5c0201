//! What a command has to say. It is gathered first, and shown only once the command is safely on disk.

use std::io::IsTerminal;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table, presets};
use serde::Serialize;

use super::terminal::{WIDTH, printable, wants_colour, wrapping};
use crate::campaign::to_json;
use crate::error::Result;
use crate::lang::Lang;
use crate::log::EntryId;
use crate::view::{Block, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Door {
    Shell,
    Prompt,
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Heading,
    /// Numbers, dates and other asides.
    Faint,
    /// Something that the host can type.
    Command,
    Warning,
    Gone,
    New,
}

impl Tone {
    fn style(self) -> Style {
        match self {
            Tone::Plain => Style::new(),
            Tone::Heading => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Command => AnsiColor::Cyan.on_default(),
            Tone::Warning => AnsiColor::Yellow.on_default(),
            Tone::Gone => AnsiColor::Red.on_default(),
            Tone::New => AnsiColor::Green.on_default(),
        }
    }
}

/// What is left to do when the campaign's lock has been given back.
pub(super) enum Afterwards {
    Write(PathBuf, String),
    /// Show these one at a time.
    Step(Vec<String>),
    /// Ask, and on a yes run the command again with `--yes`, if the branch still ends at this entry.
    Confirm(EntryId),
}

pub(super) struct Screen {
    pub lang: Lang,
    pub door: Door,
    /// Only warnings are wanted.
    pub quiet: bool,
    /// Whatever the command adds will be taken back.
    pub dry_run: bool,
    /// The output is a document or JSON, to which nothing may be added.
    pub is_data: bool,
    pub afterwards: Vec<Afterwards>,
    text: String,
    colour: bool,
    /// Prose is wrapped for a viewer, but left whole for `grep`.
    wraps: bool,
}

impl Screen {
    pub(super) fn new(lang: Lang, door: Door) -> Screen {
        let (colour, wraps) = (wants_colour(), std::io::stdout().is_terminal());
        Screen {
            lang,
            door,
            quiet: false,
            dry_run: false,
            is_data: false,
            afterwards: Vec::new(),
            text: String::new(),
            colour,
            wraps,
        }
    }

    /// One for text that goes into an error message.
    pub(super) fn plain(lang: Lang, door: Door) -> Screen {
        Screen { colour: false, ..Screen::new(lang, door) }
    }

    /// Keeps to 80 columns from here on, wherever the output goes.
    pub(super) fn fit_width(&mut self) {
        self.wraps = true;
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub(super) fn position(&self) -> usize {
        self.text.len()
    }

    /// Takes back all that was said after that [`Screen::position`].
    pub(super) fn unsay(&mut self, position: usize) {
        self.text.truncate(position);
    }

    /// What `say` says, after an empty line, if it says anything.
    pub(super) fn paragraph(&mut self, say: impl FnOnce(&mut Screen)) {
        let before = self.position();
        self.gap();
        let start = self.position();
        say(self);
        if self.position() == start {
            self.unsay(before);
        }
    }

    pub(super) fn line(&mut self, text: impl AsRef<str>) {
        self.put(0, Tone::Plain, text);
    }

    pub(super) fn put(&mut self, indent: usize, tone: Tone, text: impl AsRef<str>) {
        self.hang(&" ".repeat(indent), tone, text);
    }

    /// `text` after `lead`, with its further lines under its first.
    pub(super) fn hang(&mut self, lead: &str, tone: Tone, text: impl AsRef<str>) {
        self.two_toned(Tone::Faint, lead, tone, text);
    }

    /// `text` after something that the host can type.
    pub(super) fn labelled(&mut self, label: &str, text: impl AsRef<str>) {
        self.two_toned(Tone::Command, label, Tone::Plain, text);
    }

    fn two_toned(&mut self, lead_tone: Tone, lead: &str, tone: Tone, text: impl AsRef<str>) {
        let text = printable(text.as_ref());
        let margin = " ".repeat(textwrap::core::display_width(lead));
        let room = wrapping(WIDTH.saturating_sub(margin.len()).max(WIDTH / 4));
        let lines = if self.wraps { textwrap::wrap(&text, room) } else { text.split('\n').map(Into::into).collect() };
        for (place, line) in lines.iter().enumerate() {
            if place == 0 {
                self.paint(lead_tone, lead);
            } else if !line.is_empty() {
                self.text += &margin;
            }
            self.paint(tone, line);
            self.text.push('\n');
        }
    }

    fn paint(&mut self, tone: Tone, text: &str) {
        if self.colour && !text.trim().is_empty() {
            let style = tone.style();
            self.text += &format!("{style}{text}{style:#}");
        } else {
            self.text += text;
        }
    }

    /// An empty line, unless there is one already or nothing has been said.
    pub(super) fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub(super) fn grid(&mut self, indent: usize, grid: &Grid) {
        let mut table = Table::new();
        let width = u16::try_from(WIDTH.saturating_sub(indent)).unwrap_or(u16::MAX);
        table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic).set_width(width);
        let cells = |row: &Vec<String>| row.iter().map(|cell| printable(cell)).collect::<Vec<_>>();
        table.add_rows(Some(&grid.header).filter(|header| !header.is_empty()).into_iter().chain(&grid.rows).map(cells));
        for (place, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if place == 0 { 0 } else { 2 }, 0));
        }
        for (place, line) in table.lines().enumerate() {
            self.text += &" ".repeat(indent);
            self.paint(if place == 0 && !grid.header.is_empty() { Tone::Faint } else { Tone::Plain }, line.trim_end());
            self.text.push('\n');
        }
    }

    pub(super) fn blocks(&mut self, blocks: &[Block]) {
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

    pub(super) fn json(&mut self, view: &impl Serialize) -> Result<()> {
        self.document(to_json(view)? + "\n");
        Ok(())
    }

    pub(super) fn document(&mut self, text: String) {
        self.is_data = true;
        if self.text.is_empty() {
            self.text = text;
        } else {
            self.text += &text;
        }
    }
}
