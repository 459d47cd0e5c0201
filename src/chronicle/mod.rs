//! The chronicle: a line of history, told to one reader, in any format. It knows no particular game.
//!
//! Every format reads only the [`Story`], and the story is gathered only from what its reader may know.

mod chat;
mod figures;
mod gather;
mod html;
mod markdown;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use story::Story;

use crate::error::{Error, Result};
use crate::game::{Game, Viewer};
use crate::lang::{Lang, msg};
use crate::log::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Markdown,
    Html,
    Chat,
    Json,
}

/// The options of an export: who reads it, in what language, and how much of the game it tells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edition<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub viewer: Viewer,
    /// The first chapter to tell.
    pub from: Option<u32>,
    /// The last chapter to tell. The closing pages show the game as it stood at its end.
    pub to: Option<u32>,
}

pub(crate) fn export<G: Game>(line: &Line<G>, edition: &Edition<'_>, format: Format) -> Result<String> {
    let last = line.seen_by(edition.viewer).next_back().map_or(0, |entry| entry.chapter);
    let named = G::chapter_name;
    let from = match (edition.from, edition.to) {
        (Some(from), Some(to)) if from > to => {
            let cause = msg!("chronicle-backwards", from = named(from), to = named(to));
            return Err(Error::usage(cause).hint(msg!("chronicle-backwards.hint")));
        }
        (Some(from), _) if from > last => {
            let cause = msg!("chronicle-not-yet", from = named(from));
            return Err(Error::usage(cause).hint(msg!("chronicle-not-yet.hint", last = named(last))));
        }
        (None, None) if format == Format::Chat => Some(last),
        (from, _) => from,
    };
    render(&gather::story(line, &Edition { from, ..*edition }), format)
}

fn render(story: &Story, format: Format) -> Result<String> {
    let failed = |fault: String| Error::storage(msg!("chronicle-unwritable", fault = fault));
    match format {
        Format::Markdown => Ok(markdown::render(story)),
        Format::Html => html::render(story).map_err(|fault| failed(fault.to_string())),
        Format::Chat => Ok(chat::render(story)),
        Format::Json => {
            serde_json::to_string_pretty(story).map(|json| json + "\n").map_err(|fault| failed(fault.to_string()))
        }
    }
}

/// Returns the index of the first item that fits. If none does, it adds a new item and returns that index.
fn index_or_push<T>(items: &mut Vec<T>, fits: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    items.iter().position(fits).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
}
