//! The file `checkpoint` holds the branches as they were after some recent commit, and where the last entries lie.
//!
//! A command loads it, and reads only the commits that came later.

use std::cell::RefCell;
use std::fs;

use crate::log::checksum;
use crate::log::folder::Folder;
use crate::log::journal::{Contents, EntryIndex, JournalHead, Location};
use crate::log::refs::Refs;

/// How many entries of the current branch it locates. That reaches back to the snapshots, even after a few undos.
pub(crate) const RECENT_ENTRIES: u32 = 400;

const NAME: &str = "checkpoint";
/// The checksum covers a hash of the source, because another build may lay the values out differently.
const BUILD: &[u8] = env!("ESCAVE_SOURCE").as_bytes();

pub(crate) fn read(folder: &Folder) -> Option<Contents> {
    let stored = fs::read(folder.local().join(NAME)).ok()?;
    let (head, length, refs, locations): (JournalHead, u64, Refs, Vec<Location>) =
        postcard::from_bytes(checksum::strip(BUILD, &stored)?).ok()?;
    let mut index = EntryIndex::default();
    index.extend(locations);
    Some(Contents { head, length, refs, index: RefCell::new(index) })
}

pub(crate) fn write(folder: &Folder, contents: &Contents) {
    let Contents { head, length, refs, index } = contents;
    let Some(current) = refs.branch(refs.current) else { return };
    let locations: Vec<Location> = index.borrow().back_from(current.tip()).take(RECENT_ENTRIES as usize).collect();
    if let Ok(bytes) = postcard::to_stdvec(&(head, length, refs, locations)) {
        let _ = fs::write(folder.local().join(NAME), checksum::add(BUILD, &bytes));
    }
}
