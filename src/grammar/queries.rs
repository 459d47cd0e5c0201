//! The words of the commands that only look.

use std::path::Path;

use super::at::{is_chapter_next, read_along, read_at, read_at_flag, read_chapter, read_start};
use super::moves::read_move_verb;
use super::presentation::{FULL, JSON};
use super::values::{read_date, read_viewer};
use crate::campaign::{Bound, ChronicleRequest, Format, LogFilter, Look, Permission, Position, Query, Session};
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::words::common::{CYCLE, DATE, FOR, OUTPUT};
use crate::words::{Flag, Keyword, Takes, Words, normalize};

pub(super) const FROM: Flag = Flag::new("from", "с", Takes::One);
pub(super) const TO: Flag = Flag::new("to", "по", Takes::One);

/// Reads `--at` and `--for`, and lets `read` read the rest against the state that that viewer knows there.
pub(super) fn look<G: Game>(
    session: &Session<'_, G>,
    words: &mut Words,
    usual_viewer: Viewer,
    read: impl FnOnce(&G::State, Position, &mut Words) -> Result<Query<G>>,
) -> Result<Look<G>> {
    let at = read_at_flag(session, words)?;
    let viewer = read_viewer::<G>(&*session.state_at(at)?, words)?.unwrap_or(session.usual_viewer(usual_viewer));
    Ok(Look { viewer, at, query: read(&*session.state_seen_by(viewer, at)?, at, words)? })
}

pub(super) fn status<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |_, _, _| Ok(Query::Status))
}

pub(super) fn show<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |state, _, words| G::thing(state, words).map(Query::Show))
}

pub(super) fn actions<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |state, _, words| {
        words.optional(|words| G::thing(state, words)).map(Query::Actions)
    })
}

pub(super) fn todo<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |_, _, _| Ok(Query::Todo))
}

pub(super) fn waiting<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |_, _, _| Ok(Query::Waiting))
}

pub(super) fn rules<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |_, _, words| {
        words.optional(|words| words.keyword("slot-topic", G::RULE_TOPICS)).map(Query::Rules)
    })
}

pub(super) fn branches<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |_, _, _| Ok(Query::Branches))
}

pub(super) fn why<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::All, |state, _, words| {
        let thing = G::thing(state, words)?;
        Ok(Query::Why { thing, topic: words.optional(|words| words.keyword("slot-topic", G::WHY_TOPICS))? })
    })
}

pub(super) fn replay<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    let mut end = None;
    let look = look(session, words, Viewer::All, |_, at, words| {
        let from;
        (from, end) = read_range(session, at, words)?;
        Ok(Query::Replay { from })
    })?;
    Ok(Look { at: end.unwrap_or(look.at), ..look })
}

pub(super) fn diff<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    let first = read_at(session, words)?;
    let (at, to) = match words.optional(|words| read_at(session, words))? {
        Some(second) => (first, second),
        None => (read_at_flag(session, words)?, first),
    };
    let viewer = read_viewer::<G>(&*session.state_at(session.tip()?)?, words)?.unwrap_or(Viewer::All);
    Ok(Look { viewer, at, query: Query::Diff { to } })
}

/// The number of the first entry that `--from` allows, and the entry that `--to` names.
fn read_range<G: Game>(session: &Session<'_, G>, end: Position, words: &mut Words) -> Result<(u32, Option<Position>)> {
    let from = words.flag(FROM, |words| read_start(session, end, words))?;
    Ok((from.map_or(1, |from| from.entry.number), words.flag(TO, |words| read_along(session, end, words))?))
}

const ALL: Flag = Flag::new("all", "всё", Takes::Nothing);
const ABOUT: Flag = Flag::new("about", "про", Takes::One);
const GREP: Flag = Flag::new("grep", "найти", Takes::Prose);
const MOVE: Flag = Flag::new("move", "ход", Takes::OneEachTime);
const FORCED: Flag = Flag::new("forced", "вопреки", Takes::Nothing);
const LAST: Flag = Flag::new("last", "последние", Takes::One).short('n');
pub(super) const LOG_FLAGS: &[Flag] = &[ALL, ABOUT, GREP, FROM, TO, CYCLE, MOVE, FORCED, DATE, LAST, FULL, FOR];

pub(super) fn log<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    let chapter = |words: &mut Words| match words.peek().is_some_and(|word| word.starts_with(char::is_numeric)) {
        true => words.number("slot-chapter"),
        false => read_chapter::<G>(words),
    };
    look(session, words, Viewer::Host, |state, at, words| {
        let (from, to) = read_range(session, at, words)?;
        Ok(Query::Log(LogFilter {
            whole_record: words.switch(ALL),
            numbers: from..=to.map_or(u32::MAX, |to| to.entry.number),
            about: words.flag(ABOUT, |words| G::thing(state, words))?.map(G::key),
            grep: words.flag(GREP, |words| words.text("slot-text"))?.map(|text| normalize(&text)),
            chapter: words.flag(CYCLE, chapter)?,
            verbs: words.flags(MOVE, |words| read_move_verb::<G>(words).map(|known| known.verb))?,
            forced: words.switch(FORCED),
            date: words.flag(DATE, read_date)?,
            last: words.flag(LAST, |words| words.number("slot-number"))?,
        }))
    })
}

pub(super) const FORMAT: Flag = Flag::new("format", "формат", Takes::One);
pub(super) const EXPORT_FLAGS: &[Flag] = &[FORMAT, FOR, FROM, TO, OUTPUT];

/// `None` is a script.
const FORMATS: &[Keyword<Option<Format>>] = &[
    Keyword::new(Some(Format::Markdown), &["md", "markdown"], &["текст"]),
    Keyword::new(Some(Format::Html), &["html", "htm"], &["страница"]),
    Keyword::new(Some(Format::Chat), &["chat"], &["чат"]),
    Keyword::new(Some(Format::Plain), &["plain"], &["простой"]),
    Keyword::new(Some(Format::BbCode), &["bbcode"], &["форум"]),
    Keyword::new(Some(Format::Json), &["json"], &["json"]),
    Keyword::new(None, &["script"], &["сценарий"]),
];

pub(super) fn read_format(words: &mut Words, usual: Format) -> Result<Option<Format>> {
    if words.has(JSON) && !words.has(FORMAT) {
        return Ok(Some(Format::Json));
    }
    // A script holds every secret, so a file's ending never chooses that format.
    let ending = words.peek_flag(OUTPUT).and_then(|file| Path::new(file).extension()?.to_str());
    let is_office = |ending: &&str| ["pdf", "doc", "docx", "odt", "rtf", "epub"].contains(&&*ending.to_lowercase());
    if let Some(ending) = ending.filter(is_office).filter(|_| !words.has(FORMAT)) {
        return Err(
            Error::usage(msg!("export-no-such-format", ending = ending)).hint(msg!("export-no-such-format.hint"))
        );
    }
    let by_ending = ending.and_then(|ending| Keyword::find(FORMATS, ending)).flatten().unwrap_or(usual);
    let format = words.flag(FORMAT, |words| words.keyword("slot-format", FORMATS))?.unwrap_or(Some(by_ending));
    if words.has(JSON) {
        return Err(Error::usage(msg!("flag-misplaced", flag = JSON.spelled(words.lang()))).about_words());
    }
    Ok(format)
}

pub(super) fn export<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    let format = read_format(words, Format::Markdown)?;
    let (has_range, mut end) = (words.has(FROM) || words.has(TO), None);
    let look = look(session, words, if format.is_some() { Viewer::All } else { Viewer::Host }, |_, at, words| {
        let from = words.flag(FROM, |words| read_bound::<G>(words, |words| read_start(session, at, words)))?;
        // An end on another branch chooses that branch's line of history.
        let read_end = |words: &mut Words| read_along(session, at, words).inspect(|position| end = Some(*position));
        let to = words.flag(TO, |words| read_bound::<G>(words, read_end))?;
        Ok(format.map_or(Query::Script, |format| {
            Query::Chronicle(ChronicleRequest { from, to, ..ChronicleRequest::whole(format) })
        }))
    })?;
    if format.is_none() && (look.viewer != Viewer::Host || has_range) {
        session.require(Permission::SeeEverything)?;
        return Err(Error::usage(msg!("export-script-whole")).hint(msg!("export-script-whole.hint")));
    }
    Ok(Look { at: end.unwrap_or(look.at), ..look })
}

/// A whole chapter, or else the entry that `read` finds. A chapter does not end with its last entry: the move that
/// opens the next one first pays out what the old one has earned.
pub(super) fn read_bound<G: Game>(
    words: &mut Words,
    read: impl FnOnce(&mut Words) -> Result<Position>,
) -> Result<Bound> {
    match is_chapter_next(words) {
        true => read_chapter::<G>(words).map(Bound::Chapter),
        false => read(words).map(|position| Bound::Entry(position.entry.number)),
    }
}
