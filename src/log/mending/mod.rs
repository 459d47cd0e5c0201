//! Verify, backup, repair and restore.
//!
//! A repair or a restore prepares the whole new journal in another file, and then renames it. If it is killed before
//! the rename, nothing has changed and it can be run again. After the rename, the journal has all that it was to have.

mod backup;
mod conflicts;
mod merge;
mod new_journal;
mod repair;
mod restore;
mod salvage;

pub(super) use conflicts::ConflictCopies;
