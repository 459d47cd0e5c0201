//! Who is asking, and what they were looking at when they asked.

use chrono::NaiveDate;

use crate::game::{PlayerId, Viewer};
use crate::lang::Lang;
use crate::log::{BranchId, EntryId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    Host,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the host uses a terminal"))]
    Player(PlayerId),
}

impl Actor {
    /// The most that they may know.
    pub(crate) fn viewer(self) -> Viewer {
        match self {
            Actor::Host => Viewer::Host,
            Actor::Player(player) => Viewer::Player(player),
        }
    }

    /// The host may look through anybody's eyes. A player may look only as themselves or as the table.
    pub(super) fn may_view_as(self, viewer: Viewer) -> bool {
        match self {
            Actor::Host => true,
            Actor::Player(player) => viewer == Viewer::Table || viewer == Viewer::Player(player),
        }
    }
}

/// What the caller was looking at. A command lands on this branch, whichever one another terminal has switched to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Base {
    pub branch: BranchId,
    /// If this is given, the command is refused unless the branch still ends at this entry.
    pub seen: Option<EntryId>,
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
}

impl Caller {
    pub(crate) fn host(base: Base) -> Caller {
        Caller { actor: Actor::Host, base, lang: None, date: None, quiet: false }
    }
}
