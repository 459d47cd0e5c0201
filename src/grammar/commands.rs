//! The words of the commands that change the history or a setting. `revise` has a file of its own.

use super::Request;
use super::at::{read_at, read_at_flag, read_branch, read_new_branch};
use super::values::{LANGS, read_date, read_reason};
use crate::campaign::{Amendment, Command, OrderCommand, Permission, Session, Subject, UndoKind};
use crate::engine::{Audience, Game, Slots, audience, read_text};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::view::NoteStyle;
use crate::words::common::{DROP, REASON, TO_ALL};
use crate::words::{Flag, Keyword, Takes, Words, clean_name};

pub(super) const KEEP_NOTES: Flag = Flag::new("keep-notes", "оставить-заметки", Takes::Nothing);
pub(super) const ASK: Flag = Flag::new("ask", "попросить", Takes::Nothing);
pub(super) const RENAME: Flag = Flag::new("rename", "переименовать", Takes::One);

pub(super) fn undo<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Request<G>> {
    if !G::PLAYERS_UNDO {
        session.require(Permission::TypeCommands)?;
    }
    if words.switch(ASK) {
        return Ok(Request::Command(Command::Order(OrderCommand::AskToUndo)));
    }
    let kind = if words.switch(KEEP_NOTES) { UndoKind::KeepingNotes } else { UndoKind::Plain };
    let usual = if kind == UndoKind::Plain { session.steps_of_plain(&Subject::Undo)? } else { 1 };
    Ok(Request::Command(Command::Undo { steps: read_steps(words, usual)?, kind }))
}

pub(super) fn redo<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    Ok(Command::Redo { steps: read_steps(words, session.steps_of_plain(&Subject::Redo)?)? })
}

fn read_steps(words: &mut Words, usual: u32) -> Result<u32> {
    let count = words.optional(|words| words.number("slot-steps"))?.unwrap_or(usual);
    if count == 0 { Err(Error::usage(msg!("undo-zero"))) } else { Ok(count) }
}

pub(super) fn rewind<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    Ok(Command::Rewind { to: read_at(session, words)?.entry, reason: words.flag(REASON, read_reason)? })
}

pub(super) fn branch<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    Ok(match words.flag(RENAME, read_new_branch)? {
        Some(name) => Command::RenameBranch { branch: read_branch(session, words)?, name },
        None if words.switch(DROP) => Command::DropBranch(read_branch(session, words)?),
        None => Command::Branch { name: read_new_branch(words)?, at: read_at_flag(session, words)? },
    })
}

pub(super) fn switch<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    read_branch(session, words).map(Command::Switch)
}

pub(super) fn adopt<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    let (source, reason) = (read_branch(session, words)?, words.flag(REASON, read_reason)?);
    Ok(Command::Adopt { source, reason, keeps_notes: words.switch(KEEP_NOTES) })
}

pub(super) fn amend<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    let entry = read_at(session, words)?.entry;
    let text = words.optional(read_text)?;
    let private = audience::<G>(&*session.state_at(session.tip()?)?, &mut Slots::typed(words))?;
    let audience = private.or_else(|| words.switch(TO_ALL).then_some(Audience::All));
    if text.is_none() && audience.is_none() {
        return Err(Error::usage(msg!("amend-nothing")).about_words());
    }
    Ok(Command::Amend(Amendment { entry, text, audience }))
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Title,
    Lang,
    Notes,
}

const SETTINGS: &[Keyword<Setting>] = &[
    Keyword::new(Setting::Title, &["title"], &["название"]),
    Keyword::new(Setting::Lang, &["lang"], &["язык"]),
    Keyword::new(Setting::Notes, &["notes"], &["заметки"]),
];

const NOTE_STYLES: &[Keyword<NoteStyle>] = &[
    Keyword::new(NoteStyle::Plain, &["plain"], &["простые", "текст"]),
    Keyword::new(NoteStyle::Markdown, &["markdown"], &["markdown", "разметка"]),
];

pub(super) fn set<G: Game>(_: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    Ok(match words.keyword("slot-setting", SETTINGS)? {
        Setting::Title => Command::SetTitle(clean_name(&words.text("slot-name")?, "slot-name")?),
        Setting::Lang => Command::SetLang(words.keyword("slot-lang", LANGS)?),
        Setting::Notes => Command::SetNotes(words.keyword("slot-format", NOTE_STYLES)?),
    })
}

pub(super) fn date<G: Game>(_: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    read_date(words).map(Command::SetDate)
}
