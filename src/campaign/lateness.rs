//! Whether a command still holds, though there has been news since its author last looked.

use super::{Command, OrderCommand, Session, Subject, UndoKind, Version};
use crate::engine::{Content, Detail, Game, Role};
use crate::error::{Error, Result};
use crate::history::MoveRequest;
use crate::lang::{Lang, msg};

/// How far back a note or a move is looked for, to tell whether its form has been sent twice.
const RECENT_ENTRIES: usize = 50;

/// Whether there has been news for the caller since the version that they named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lateness {
    None,
    /// There has, but not of what their command is about.
    Unaffected,
    Overtaken,
}

pub(super) fn overtaken() -> Error {
    Error::refused(msg!("base-overtaken")).hint(msg!("base-overtaken.hint"))
}

impl<G: Game> Session<'_, G> {
    /// Whether the caller named a version, and there has been news for them since.
    pub(super) fn has_had_news(&self) -> Result<bool> {
        self.caller.base.seen.map_or(Ok(false), |seen| Ok(seen != self.version()?))
    }

    /// Whatever else has happened, the caller's command is in time if its subject still has the version that they saw.
    pub(crate) fn vouch(&self, subject: &Subject, seen: Version) {
        if self.lateness.get() == Lateness::Overtaken && self.version_of(subject).is_ok_and(|now| now == seen) {
            self.lateness.set(Lateness::Unaffected);
        }
    }

    /// A note means the same whatever has happened meanwhile, so it is never too late. But a note, a move or an order
    /// that comes late and is there already has been sent twice.
    pub(super) fn is_in_time(&self, command: &Command<G>) -> Result<bool> {
        Ok(match (self.lateness.get(), command) {
            (Lateness::None, _) => true,
            (_, Command::Play(MoveRequest { content: content @ Content::Note(_), .. })) => !self.is_there(content)?,
            (Lateness::Overtaken, _) | (_, Command::Undo { kind: UndoKind::Plain, .. }) => false,
            (_, Command::Play(MoveRequest { content, .. })) => !self.is_there(content)?,
            (_, Command::Order(OrderCommand::Send { player, mv })) => {
                let line = G::spell(&*self.state_at(self.tip()?)?, mv, Detail::Brief, self.lang()).done();
                self.log.refs().orders.of(*player).all(|order| order.fate.is_some() || order.line != line)
            }
            _ => true,
        })
    }

    /// Two sendings of a move differ in the ids that they make, and their lines do not.
    fn is_there(&self, content: &Content<G>) -> Result<bool> {
        let (state, chapter) = self.present().map(|present| (&present.state, present.chapter))?;
        let line = |mv: &G::Move| G::spell(state, mv, Detail::Brief, Lang::En).done();
        let new = content.as_move().filter(|mv| G::role(mv) != Role::EndsChapter).map(line);
        for item in self.digest()?.seen_by(self.caller.actor.viewer()).rev().take(RECENT_ENTRIES) {
            let entry = self.log.entry::<G>(item.id)?;
            let is_same = match entry.as_move() {
                Some(old) => entry.chapter == chapter && new.as_ref().is_some_and(|new| *new == line(old)),
                None => entry.content == *content,
            };
            if is_same {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
