//! Points in history, and how to find the one that the host names.

use crate::engine::Game;
use crate::error::Result;
use crate::log::{BranchId, EntryId, Log, Recorded};

/// An entry, and the branch that it is seen from. The branch supplies the remarks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub entry: EntryId,
    pub branch: BranchId,
}

/// A place within one line of history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Address {
    /// The entry of this number: `42`.
    Entry(u32),
    /// The first entry of a chapter.
    ChapterStart(u32),
    /// The last entry of a chapter: `c12`.
    ChapterEnd(u32),
    /// A chapter's move of this number, where notes do not count: `c12.3`.
    Move(u32, u32),
}

impl Address {
    /// Looks for it in the line that ends at `tip`.
    pub(crate) fn find<G: Game>(self, log: &Log, tip: EntryId) -> Result<Option<EntryId>> {
        let mut first_so_far = None;
        for entry in log.back_from::<G>(tip) {
            let entry: Recorded<G> = entry?;
            let order = match self {
                Address::Entry(number) => entry.number.cmp(&number),
                Address::ChapterStart(chapter) if entry.chapter == chapter => {
                    first_so_far = Some(entry.id);
                    continue;
                }
                Address::ChapterStart(chapter) | Address::ChapterEnd(chapter) => entry.chapter.cmp(&chapter),
                Address::Move(..) if entry.as_move().is_none() => continue,
                Address::Move(chapter, step) => (entry.chapter, entry.step).cmp(&(chapter, step)),
            };
            if order.is_le() {
                return Ok(order.is_eq().then_some(entry.id).or(first_so_far));
            }
        }
        Ok(first_so_far)
    }
}

pub(crate) fn entries_by_hash(log: &Log, prefix: &str) -> Result<Vec<EntryId>> {
    let mut found = log.entry_ids()?;
    found.retain(|id| id.hash.to_string().starts_with(prefix));
    Ok(found)
}
