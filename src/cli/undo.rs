//! `undo`, `redo` and `rewind`. Each says what it took away, so that nothing vanishes without a word.

use super::listing;
use super::screen::Screen;
use crate::campaign::Session;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::history::{Position, REASON, outline};
use crate::lang::{msg, say};
use crate::log::{Recorded, Undoable};
use crate::words::{Verb, Words};

pub(super) const UNDO: Verb =
    Verb { name: "undo", ru: &["назад", "отмена"], group: "group-dispute", flags: &[] };
pub(super) const REDO: Verb = Verb { name: "redo", ru: &["вперёд"], group: "group-dispute", flags: &[] };
pub(super) const REWIND: Verb =
    Verb { name: "rewind", ru: &["отмотать"], group: "group-dispute", flags: &[REASON] };

pub(super) fn undo<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let steps = session.undo(read_count(words)?)?;
    tell(session, &steps, "undo-done", screen)
}

pub(super) fn redo<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let steps = session.redo(read_count(words)?)?;
    tell(session, &steps, "redo-done", screen)
}

fn read_count(words: &mut Words) -> Result<u32> {
    let count = words.optional(|words| words.number("slot-steps"))?.unwrap_or(1);
    words.finish()?;
    if count == 0 { Err(Error::usage(msg!("undo-zero"))) } else { Ok(count) }
}

fn tell<G: Game>(session: &Session<G>, steps: &[Undoable], key: &'static str, screen: &mut Screen) -> Result<()> {
    let lang = screen.lang;
    if screen.quiet {
        return Ok(());
    }
    for run in steps.chunk_by(|one, next| matches!((one, next), (Undoable::Entry(_), Undoable::Entry(_)))) {
        let mut entries: Vec<Recorded<G>> = Vec::new();
        for step in run {
            match step {
                Undoable::Entry(id) => entries.push(session.log.entry(*id)?),
                Undoable::Jump(kind, _) => screen.line(say!(lang, format!("{key}.jump"), kind = kind.id())),
            }
        }
        entries.sort_by_key(|entry| entry.number);
        if !entries.is_empty() {
            screen.line(say!(lang, key));
            listing::briefly(&outline(&session.log, &entries, &session.here, lang)?, screen);
        }
    }
    whereabouts(session, screen)
}

pub(super) fn rewind<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let to = Position::read::<G>(&session.log, words)?.entry;
    let reason = words.flag(REASON, |words| words.text("slot-reason"))?;
    words.finish()?;
    let fork = session.rewind(to, reason)?;
    listing::left_behind(&outline(&session.log, &fork.ours, &session.here, screen.lang)?, screen);
    screen.line(say!(screen.lang, "rewind-done"));
    whereabouts(session, screen)
}

/// Where the table stands after a jump.
pub(super) fn whereabouts<G: Game>(session: &Session<G>, screen: &mut Screen) -> Result<()> {
    let (branch, heading) = (&session.log.current()?.name, G::heading(&session.here.state, screen.lang).in_full());
    screen.line(say!(screen.lang, "whereabouts", branch = branch, heading = heading, entry = session.here.number()));
    Ok(())
}
