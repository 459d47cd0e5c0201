//! What somebody was looking at, as a value that changes only when they could see a change.

use std::cell::Ref;
use std::fmt;

use serde::Serialize;

use super::{Actor, Command, Permission, Session};
use crate::engine::Content;
use crate::engine::{Game, PlayerId, Viewer};
use crate::error::{Error, Result};
use crate::history::{LineDigest, MoveRequest};
use crate::lang::msg;
use crate::log::{BranchId, EntryId, Hash, Refs};

/// How far back a note is looked for, to tell whether its form has been sent twice.
const RECENT_ENTRIES: usize = 50;

/// For a player or the table, it is a hash of what they may know and of nothing else. An entry's own hash would not do,
/// since it covers the private notes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(Hash);

impl Version {
    fn of(value: &impl Serialize) -> Version {
        Version(Hash::of_value(value))
    }

    /// The host's version. An order's arrival does not change it, since it alters nothing that a button would do.
    pub(crate) fn of_tip(branch: BranchId, tip: EntryId) -> Version {
        Version::of(&(branch, tip))
    }

    pub(super) fn of_everything(refs: &Refs) -> Version {
        Version::of(refs)
    }

    pub(crate) fn parse(text: &str) -> Option<Version> {
        text.parse().ok().map(Version)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The table or a player, with the version that they see now.
pub(crate) struct Onlooker {
    pub viewer: Viewer,
    /// `None` for the table.
    pub name: Option<String>,
    pub joined_as: Option<PlayerId>,
    pub version: Version,
}

impl<G: Game> Session<'_, G> {
    /// What the caller sees now.
    pub(crate) fn version(&self) -> Result<Version> {
        match self.caller.actor {
            Actor::Host => self.tip().map(|tip| Version::of_tip(tip.branch, tip.entry)),
            actor => self.version_for(actor.viewer()),
        }
    }

    /// The table, and then each player.
    pub(crate) fn audience(&self) -> Result<Vec<Onlooker>> {
        self.require(Permission::SeeEverything)?;
        let players = G::players(&self.present()?.state, self.lang());
        let players =
            players.into_iter().map(|player| (Viewer::Player(player.id), Some(player.name), Some(player.joined_as)));
        let onlooker =
            |(viewer, name, joined_as)| Ok(Onlooker { viewer, name, joined_as, version: self.version_for(viewer)? });
        std::iter::once((Viewer::All, None, None)).chain(players).map(onlooker).collect()
    }

    /// The digest of the caller's branch.
    pub(super) fn digest(&self) -> Result<Ref<'_, LineDigest>> {
        self.digest.borrow_mut().follow::<G>(self.log, &self.recent, self.tip()?.entry)?;
        Ok(self.digest.borrow())
    }

    fn version_for(&self, viewer: Viewer) -> Result<Version> {
        let refs = self.log.refs();
        drop(self.digest()?);
        let entries = self.digest.borrow_mut().hash_for(viewer);
        let remarks = refs.remarks(self.caller.base.branch).into_iter().map(|remark| (remark.kind, remark.reason));
        Ok(Version::of(&(
            (&refs.title, refs.lang, refs.note_style),
            entries,
            remarks.collect::<Vec<_>>(),
            self.orders_for(viewer).map(|order| (order.number, order.fate.is_some())).collect::<Vec<_>>(),
        )))
    }

    /// Whether the caller named a version, and there has been news for them since.
    pub(super) fn has_had_news(&self) -> Result<bool> {
        self.caller.base.seen.map_or(Ok(false), |seen| Ok(seen != self.version()?))
    }

    /// A note means the same whatever has happened meanwhile, so it may be late, unless it is already there.
    pub(super) fn may_come_late(&self, command: &Command<G>) -> Result<bool> {
        let Command::Play(MoveRequest { content: Content::Note(note), .. }) = command else { return Ok(false) };
        for item in self.digest()?.seen_by(self.caller.actor.viewer()).rev().take(RECENT_ENTRIES) {
            if self.log.entry::<G>(item.id)?.as_note() == Some(note) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub(super) fn overtaken() -> Error {
    Error::refused(msg!("base-overtaken")).hint(msg!("base-overtaken.hint"))
}
