//! What happens to the branches. Operations are appended to the same journal as entries, even those that undo.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, EntryId};
use super::hash::Hash;
use super::orders::{OrderFate, OrderNumber, TypedOrder};
use crate::engine::{Audience, Game, PlayerId};
use crate::lang::Lang;
use crate::view::NoteStyle;

/// A branch, numbered in the order of their making. `main` is 0. The number is also the branch's salt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct BranchId(pub u32);

impl BranchId {
    pub(crate) const MAIN: BranchId = BranchId(0);

    pub(crate) fn salt(self) -> u64 {
        self.0.into()
    }
}

/// An operation and its time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Operation {
    pub time: DateTime<Utc>,
    pub op: Op,
}

/// A change to the branches or the settings. `to` is the branch's last entry afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Op {
    /// Starts `main` at a `new` entry. A script's `new` line repeats it in a campaign that is still empty.
    Begin { to: EntryId, seed: u64, title: String, lang: Lang },
    /// One or more moves in a row.
    Play { branch: BranchId, to: EntryId },
    /// Takes back one move, rewind, revise or adopt.
    Undo { branch: BranchId, to: EntryId },
    /// Brings back what the last undo took.
    Redo { branch: BranchId },
    /// Changes the notes at the end of a branch, and leaves its redo as it is. So a move can be undone and brought
    /// back under the notes that were written since.
    CarryNotes { branch: BranchId, to: EntryId },
    /// Goes back to an earlier entry.
    Rewind { branch: BranchId, to: EntryId, reason: Option<String>, remarks: Vec<Remark> },
    /// Moves to a line that was played again from the old entry `at`.
    Revise { branch: BranchId, to: EntryId, at: EntryId, reason: String, remarks: Vec<Remark> },
    /// Takes over the line of `source`, with its remarks and these.
    Adopt { branch: BranchId, source: BranchId, remarks: Vec<Remark> },
    /// Makes the next branch, with the remarks of `source`.
    Branch { name: String, source: BranchId, to: EntryId },
    /// Makes that branch the current one.
    Switch { branch: BranchId },
    /// Gives a what-if another name.
    RenameBranch { branch: BranchId, name: String },
    /// Drops a what-if's name. Its entries stay.
    DropBranch { branch: BranchId },
    /// Mends the note of that origin, on every branch, so that no rewind can publish what was made private.
    Amend { note: Hash, text: String, audience: Audience },
    /// Changes the campaign's title.
    SetTitle { title: String },
    /// Changes the campaign's language.
    SetLang { lang: Lang },
    /// Changes how the text of all the notes is read.
    SetNotes { style: NoteStyle },
    /// Makes the next branch for a line that came from another copy of the campaign, with the remarks it had there.
    Restore { name: String, to: EntryId, remarks: Vec<Remark> },
    /// A player asks the host to play a move. `line` is how a host would type it, and is read only without `typed`.
    Order {
        number: OrderNumber,
        player: PlayerId,
        line: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        typed: Option<TypedOrder>,
    },
    /// Takes an order out of the inbox.
    CloseOrder { number: OrderNumber, fate: OrderFate },
    /// Puts a closed order back into the inbox.
    ReopenOrder { number: OrderNumber },
    /// The player to whom an order is offered agrees to it, or the host says that they do.
    AgreeToOrder { number: OrderNumber },
}

impl Op {
    /// Whether both operations change the same setting or amend the same note, so that the later one wins.
    pub(super) fn sets_the_same_as(&self, other: &Op) -> bool {
        match (self, other) {
            (Op::Amend { note, .. }, Op::Amend { note: other, .. }) => note == other,
            (Op::SetTitle { .. }, Op::SetTitle { .. }) | (Op::SetLang { .. }, Op::SetLang { .. }) => true,
            (Op::SetNotes { .. }, Op::SetNotes { .. }) => true,
            _ => false,
        }
    }

    /// Whether it is an amendment, or comes from `set`.
    pub(super) fn is_setting(&self) -> bool {
        self.sets_the_same_as(self)
    }

    /// The highest id among the branches that must exist before this operation.
    pub(super) fn last_branch_needed(&self) -> Option<BranchId> {
        match self {
            Op::Play { branch, .. }
            | Op::Undo { branch, .. }
            | Op::Redo { branch }
            | Op::CarryNotes { branch, .. }
            | Op::Rewind { branch, .. }
            | Op::Revise { branch, .. }
            | Op::Branch { source: branch, .. }
            | Op::Switch { branch }
            | Op::RenameBranch { branch, .. }
            | Op::DropBranch { branch } => Some(*branch),
            Op::Adopt { branch, source, .. } => Some(*branch.max(source)),
            Op::Restore { .. } => Some(BranchId::MAIN),
            Op::Order { .. } | Op::CloseOrder { .. } | Op::ReopenOrder { .. } | Op::AgreeToOrder { .. } => None,
            Op::Begin { .. } | Op::Amend { .. } | Op::SetTitle { .. } | Op::SetLang { .. } | Op::SetNotes { .. } => {
                None
            }
        }
    }

    /// The entry that the operation moves a branch to, if it names one.
    pub(super) fn target(&self) -> Option<EntryId> {
        match self {
            Op::Begin { to, .. }
            | Op::Play { to, .. }
            | Op::Undo { to, .. }
            | Op::CarryNotes { to, .. }
            | Op::Rewind { to, .. }
            | Op::Revise { to, .. }
            | Op::Branch { to, .. }
            | Op::Restore { to, .. } => Some(*to),
            _ => None,
        }
    }
}

/// What the chronicle says where history was changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Remark {
    /// The origin of the entry that it stands at, which is never a note.
    pub origin: Hash,
    pub kind: RemarkKind,
    pub reason: Option<String>,
}

impl Remark {
    /// A replaced move shares its origin with its replacement, and can stand in a line that has the remark too.
    pub(crate) fn is_true_of<G: Game>(&self, entry: &Entry<G>) -> bool {
        self.kind != RemarkKind::Replaced || entry.origin.is_some()
    }
}

/// How history was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RemarkKind {
    /// This move took the place of another.
    Replaced,
    /// This move was put in afterwards.
    Inserted,
    /// A move that followed this one was struck out.
    Dropped,
    /// Play went back to just after this move.
    Rewound,
    /// The moves after this one gave way to those of a what-if.
    Adopted,
    /// This move's cards or dice were drawn in a what-if, which was then adopted.
    AdoptedDraw,
    /// A revise played this move later than the table had.
    Postponed,
}
