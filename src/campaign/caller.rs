//! Who is asking, and what they were looking at when they asked.

use chrono::NaiveDate;

use super::Version;
use crate::engine::{PlayerId, Viewer};
use crate::lang::Lang;
use crate::log::{BranchId, EntryId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    Host,
    Player(PlayerId),
    /// A screen that everybody looks at. It can change nothing.
    Screen,
}

impl Actor {
    pub(crate) fn of(viewer: Viewer) -> Actor {
        match viewer {
            Viewer::Host => Actor::Host,
            Viewer::Player(player) => Actor::Player(player),
            Viewer::All => Actor::Screen,
        }
    }

    /// The most that they may know.
    pub(crate) fn viewer(self) -> Viewer {
        match self {
            Actor::Host => Viewer::Host,
            Actor::Player(player) => Viewer::Player(player),
            Actor::Screen => Viewer::All,
        }
    }
}

/// What the caller was looking at. A command lands on this branch, whichever one another terminal has switched to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Base {
    pub branch: BranchId,
    /// If this is given, a command is refused if the caller has had news since. Only a new note may come late, or a
    /// command for which [`Session::vouch`](super::Session::vouch) has been called.
    pub seen: Option<Version>,
}

impl Base {
    pub(crate) fn on(branch: BranchId) -> Base {
        Base { branch, seen: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Caller {
    pub actor: Actor,
    pub base: Base,
    /// The language of the answers, if it is not the campaign's.
    pub lang: Option<Lang>,
    /// The date of the moves that give none, if it is not today.
    pub date: Option<NaiveDate>,
    /// The caller does not want to hear what moves and undos did, which saves the time of wording them.
    pub quiet: bool,
    /// The caller came through a link, and is not at this computer's terminal.
    pub is_remote: bool,
}

impl Caller {
    pub(crate) fn host(base: Base) -> Caller {
        Caller { actor: Actor::Host, base, lang: None, date: None, quiet: false, is_remote: false }
    }

    /// The same caller, whose command is refused unless their branch still ends at `tip`.
    pub(crate) fn having_seen(self, tip: EntryId) -> Caller {
        Caller { base: Base { seen: Some(Version::of_tip(self.base.branch, tip)), ..self.base }, ..self }
    }
}
