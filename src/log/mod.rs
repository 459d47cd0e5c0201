//! Entries, notes, operations and branches, and the store that keeps them. It knows no particular game.
//!
//! A command works on a [`Log`], which lays its changes over a [`Store`] until it commits. The store keeps the records
//! in `journal/`, a second copy of them in `second_copy/`, and what makes opening quick in `cache/`.

mod cache;
mod checksum;
mod clock;
mod draft;
mod entry;
mod errors;
mod folder;
mod full_check;
mod hash;
mod journal;
mod line;
mod mending;
mod operation;
mod orders;
mod refs;
mod second_copy;
mod stamp;
mod store;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use clock::{now, today};
pub(crate) use draft::Log;
pub(crate) use entry::{Entry, EntryId, Mark, RawEntry, Recorded};
pub(crate) use hash::Hash;
pub(crate) use orders::{Order, OrderFate, OrderNumber, TypedOrder};

#[cfg(test)]
pub(crate) use journal::JournalLine;
pub(crate) use line::Line;
pub(crate) use operation::{BranchId, Op, Remark, RemarkKind};
pub(crate) use refs::{Branch, Refs, Undoable};
pub(crate) use second_copy::absorb_sled_panic;
pub(crate) use store::Store;
