//! The options of an export.

use super::story::ClosingPage;
use crate::engine::Viewer;
use crate::lang::Lang;
use crate::view::NoteStyle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Markdown,
    Html,
    /// Messages for Discord.
    Chat,
    /// Messages for Telegram and VK.
    Plain,
    /// Posts for a forum.
    BbCode,
    Json,
}

impl Format {
    /// The ending of a file's name.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Format::Markdown => "md",
            Format::Html => "html",
            Format::Json => "json",
            Format::Chat | Format::Plain | Format::BbCode => "txt",
        }
    }

    /// Whether the text is meant to be pasted into a chat or a forum. Such an export tells only the last chapter unless
    /// it is given a range, and has no closing pages unless it is given some.
    pub(super) fn is_message(self) -> bool {
        matches!(self, Format::Chat | Format::Plain | Format::BbCode)
    }
}

/// One end of the range to tell. The range includes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// A whole cycle or turn.
    Chapter(u32),
    /// The entry with this number. As a start it may lie past the last entry, and nothing is told then.
    Entry(u32),
}

/// What a chronicle has that is served, and not saved.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct ServedPart {
    /// The path of the reader's own page.
    pub link: String,
    /// What the link's `beat` said before the page was made. Any other answer means news.
    pub beat: String,
    pub from: u32,
    /// The first chapters of the pages before and after this one.
    pub earlier: Option<u32>,
    pub later: Option<u32>,
    /// The page ends at the present, and is short enough to be made anew whenever there is news.
    pub follows: bool,
}

/// Who reads the chronicle, in what language, and how much of the game it tells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edition<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub viewer: Viewer,
    pub notes: NoteStyle,
    pub from: Option<Bound>,
    /// The closing pages show the game as it stood here.
    pub to: Option<Bound>,
    /// Pages that close the story in every format, in place of the game's own standings and figures.
    pub closing: Option<&'a [ClosingPage]>,
    pub serving: Option<&'a ServedPart>,
}

impl<'a> Edition<'a> {
    /// The whole game, with its notes as plain text.
    pub(crate) const fn new(title: &'a str, lang: Lang, viewer: Viewer) -> Edition<'a> {
        Edition { title, lang, viewer, notes: NoteStyle::Plain, from: None, to: None, closing: None, serving: None }
    }

    /// The standings and the figures are of the whole game, so they would make a page of a few chapters slow.
    pub(super) fn has_closing_pages(&self) -> bool {
        self.closing.is_none() && self.serving.is_none_or(|it| it.earlier.is_none() && it.later.is_none())
    }
}
