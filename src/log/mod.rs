//! Entries, notes, operations and branches, and the store that keeps them. It knows no particular game.

mod backup;
mod clock;
mod draft;
mod entry;
mod folder;
mod hash;
mod journal;
mod line;
mod merge;
mod mirror;
mod note;
mod operation;
mod recovery;
mod refs;
mod repair;
mod shelf;
mod snapshots;
mod store;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use clock::{now, today};
pub(crate) use draft::Log;
pub(crate) use entry::{Action, Entry, EntryId, Mark, RawEntry, Recorded};
pub(crate) use folder::parent;
pub(crate) use hash::Hash;
pub(crate) use journal::Commit;
#[cfg(test)]
pub(crate) use journal::JournalLine;
pub(crate) use line::Line;
pub(crate) use note::Note;
pub(crate) use operation::{BranchId, Op, Operation, Remark, RemarkKind};
pub(crate) use refs::{Branch, Refs, Undoable};
pub(crate) use shelf::absorb_sled_panic;
pub(crate) use store::Store;
