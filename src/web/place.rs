//! Where a reader is on their page: the tab, and the panel that is open beside it. An address's query says both.

use serde::Serialize;

use super::fields::{Fields, SLOT};
use crate::campaign::{EntryKind, Format, Inquiry};
use crate::view::Filling;

const OF_TAB: [&str; 10] = ["tab", "at", "find", "about", "chapter", "kind", "last", "format", "news", "with"];
const OF_PANEL: [&str; 6] = ["thing", "entry", "edit", "actions", "verb", "revision"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Place(Fields);

/// A wide page shows [`Tab::Now`] and [`Tab::Story`] at all times, beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tab {
    Now,
    Board,
    Calendar,
    Map,
    History,
    Letters,
    Upkeep,
    Story,
    Talk,
    Rules,
}

/// What the panel shows. In a revise, all but an entry are of the point before that entry.
pub(super) enum Opened<'a> {
    Form(Filling),
    Thing(&'a str),
    Actions,
    Entry(u32),
    /// By the number of its remark.
    Revision(usize),
}

fn is_of_panel(name: &str) -> bool {
    OF_PANEL.contains(&name) || name.starts_with(SLOT)
}

impl Place {
    pub(super) fn parse(query: &str) -> Place {
        let mut fields = Fields::parse(query.as_bytes());
        // A slot that is empty on purpose differs from one that starts with its default.
        fields.0.retain(|(name, value)| name.starts_with(SLOT) || !value.trim().is_empty());
        Place(fields.only(|name| OF_TAB.contains(&name) || is_of_panel(name)))
    }

    pub(super) fn with(self, name: &str, value: impl ToString) -> Place {
        Place(self.0.with(name, value))
    }

    pub(super) fn fields(&self) -> &Fields {
        &self.0
    }

    pub(super) fn of_tab(&self) -> Fields {
        self.0.only(|name| !is_of_panel(name))
    }

    pub(super) fn of_panel(&self) -> Fields {
        self.0.only(is_of_panel)
    }

    pub(super) fn tab(&self) -> Tab {
        match self.0.get("tab").unwrap_or_default() {
            "board" => Tab::Board,
            "calendar" => Tab::Calendar,
            "map" => Tab::Map,
            "history" => Tab::History,
            "letters" => Tab::Letters,
            "upkeep" => Tab::Upkeep,
            "story" => Tab::Story,
            "talk" => Tab::Talk,
            "rules" => Tab::Rules,
            _ => Tab::Now,
        }
    }

    pub(super) fn opened(&self) -> Option<Opened<'_>> {
        let form = self.0.filling().map(Opened::Form).or(self.0.get("thing").map(Opened::Thing));
        let revision = self.0.number("revision").map(|number| Opened::Revision(number as usize));
        form.or(self.0.has("actions").then_some(Opened::Actions))
            .or(self.0.number("entry").map(Opened::Entry))
            .or(revision)
    }

    /// The entry that is being revised, and whether a move is to take its place and not to go before it.
    pub(super) fn revised(&self) -> Option<(u32, bool)> {
        Some((self.0.number("entry")?, self.0.get("edit")? == "replace"))
    }

    /// The entry after which the board is shown, if not the last.
    pub(super) fn past_entry(&self) -> Option<u32> {
        self.0.number("at")
    }

    pub(super) fn inquiry(&self) -> Inquiry {
        let text = |name| self.0.get(name).map(str::to_owned);
        let kind = match self.0.get("kind") {
            Some("moves") => EntryKind::Moves,
            Some("notes") => EntryKind::Notes,
            Some("forced") => EntryKind::Forced,
            _ => EntryKind::Any,
        };
        Inquiry { text: text("find"), about: text("about"), chapter: self.0.number("chapter"), kind }
    }

    pub(super) fn format(&self) -> Format {
        match self.0.get("format") {
            Some("chat") => Format::Chat,
            Some("forum") => Format::BbCode,
            _ => Format::Plain,
        }
    }
}
