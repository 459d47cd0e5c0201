//! The chronicle: a line of history, told to one reader, in any format. It knows no particular game.
//!
//! Every format reads only the [`Story`], and the story is gathered only from what its reader may know.

mod edition;
mod figures;
mod gather;
mod html;
mod markdown;
mod messages;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod text;

pub(crate) use edition::{Bound, Edition, Format, ServedPart};
pub(crate) use html::{PALETTES as CHRONICLE_PALETTES, SCRIPT as CHRONICLE_SCRIPT, STYLE as CHRONICLE_STYLE};
use messages::Dialect;
pub(crate) use messages::pieces;
pub(crate) use story::{ClosingPage, Story};

use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::Seen;
use crate::lang::msg;
use crate::log::Line;
use crate::view::NoteStyle;

pub(crate) fn export<G: Game>(line: &Seen<Line<G>>, edition: &Edition<'_>, format: Format) -> Result<String> {
    let last = line.entries.last().map_or(0, |entry| entry.chapter);
    check_range(line, edition, last)?;
    let tells_the_latest = format.is_message() && edition.from.or(edition.to).is_none();
    let from = if tells_the_latest { Some(Bound::Chapter(last)) } else { edition.from };
    render(&gather::story(G::State::default(), line, &Edition { from, ..*edition }, format), format)
}

/// A web page of the entries that follow the state `before`.
pub(crate) fn page<G: Game>(before: &Seen<G::State>, line: &Seen<Line<G>>, edition: &Edition<'_>) -> Result<String> {
    render(&gather::story(G::State::clone(before), line, edition, Format::Html), Format::Html)
}

fn check_range<G: Game>(line: &Line<G>, edition: &Edition<'_>, last: u32) -> Result<()> {
    let chapter = |bound: Bound| match bound {
        Bound::Chapter(chapter) => chapter,
        Bound::Entry(number) => line.entries.iter().find(|it| it.number >= number).map_or(last, |it| it.chapter),
    };
    let is_backwards = |from: Bound, to: Bound| match (from, to) {
        (Bound::Entry(from), Bound::Entry(to)) => from > to,
        _ => chapter(from) > chapter(to),
    };
    let named = |bound: Bound| match bound {
        Bound::Chapter(chapter) => G::chapter_name(chapter),
        Bound::Entry(number) => number.to_string(),
    };
    match (edition.from, edition.to) {
        (Some(from), Some(to)) if is_backwards(from, to) => {
            let cause = msg!("chronicle-backwards", from = named(from), to = named(to));
            Err(Error::usage(cause).hint(msg!("chronicle-backwards.hint")))
        }
        (Some(from), _) if chapter(from) > last => {
            let cause = msg!("chronicle-not-yet", from = named(from));
            Err(Error::usage(cause).hint(msg!("chronicle-not-yet.hint", last = G::chapter_name(last))))
        }
        _ => Ok(()),
    }
}

fn render(story: &Story, format: Format) -> Result<String> {
    let failed = |fault: String| Error::storage(msg!("chronicle-unwritable", fault = fault));
    match format {
        Format::Markdown => Ok(markdown::render(story)),
        Format::Html => html::render(story).map_err(|fault| failed(fault.to_string())),
        Format::Chat => Ok(messages::render(story, Dialect::Discord)),
        Format::Plain => Ok(messages::render(story, Dialect::Plain)),
        Format::BbCode => Ok(messages::render(story, Dialect::BbCode)),
        Format::Json => {
            serde_json::to_string_pretty(story).map(|json| json + "\n").map_err(|fault| failed(fault.to_string()))
        }
    }
}

/// A note as the chronicle's page has it, with all its text escaped.
pub(crate) fn note_as_html(note: &str, style: NoteStyle) -> String {
    html::note(&text::tokens(note, style))
}
