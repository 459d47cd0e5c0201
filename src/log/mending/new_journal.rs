//! The journal that a repair or a restore is putting together.

use std::io::{self, Write};
use std::path::PathBuf;

use chrono::{DateTime, Utc};

use super::merge::Merge;
use crate::error::{Error, Result};
use crate::files::Replacement;
use crate::lang::{Msg, msg};
use crate::log::errors::{shown, unserializable, unwritable};
use crate::log::folder::{Folder, WriteLock};
use crate::log::journal::{Commit, JournalScan, ScanEnd, ScannedFile};
use crate::log::writing;

/// It is always sound, and it changes nothing until [`NewJournal::finish`].
pub(super) struct NewJournal {
    file: Replacement,
    target: PathBuf,
    pub scan: JournalScan,
    /// Whether it was started with a damaged part, which has been cut off.
    pub was_cut: bool,
}

impl NewJournal {
    /// Starts with what `write` writes, as far as that is sound. Returns `None` if not even one commit is.
    pub(super) fn start(
        folder: &Folder,
        lock: &WriteLock,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Option<NewJournal>> {
        let (file, target) = (writing::replacement(folder, lock)?, folder.journal());
        file.append(write).map_err(|fault| unwritable(&target, &fault))?;
        let Some(scan) = JournalScan::of(file.path())?.ok().filter(|scan| !scan.commits.is_empty()) else {
            return Ok(None);
        };
        let mut new = NewJournal { file, target, was_cut: scan.damage().is_some(), scan };
        if new.scan.ending != ScanEnd::Clean {
            new.file.truncate(new.scan.length).map_err(|fault| unwritable(&new.target, &fault))?;
            new.append(|_| Ok(()))?;
        }
        Ok(Some(new))
    }

    /// Adds all that `other` has and this journal lacks, and says what that was.
    pub(super) fn take_from(&mut self, other: &ScannedFile, now: DateTime<Utc>) -> Result<Vec<Msg>> {
        let (ours, theirs) = (&self.scan, &other.scan);
        if ours.header != theirs.header {
            return Err(foreign(other));
        }
        if ours.passes(theirs.end) {
            return Ok(Vec::new());
        }
        if theirs.passes(ours.end) {
            let from = ours.end;
            self.append(|out| other.write_after(from, out))?;
            return Ok(vec![msg!("restore-ahead", entry = self.scan.refs.last_entry())]);
        }

        let merge = Merge::of(ours, other, now)?;
        self.commit(merge.commit)?;
        Ok(merge.report)
    }

    pub(super) fn commit(&mut self, commit: Commit) -> Result<()> {
        if commit.entries.is_empty() && commit.operations.is_empty() {
            return Ok(());
        }
        let (records, _) = commit.seal(self.scan.end).map_err(unserializable)?;
        self.append(|out| records.iter().try_for_each(|record| record.write(out)))
    }

    /// Appends, and reads the whole file back.
    fn append(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.file.append(write).map_err(|fault| unwritable(&self.target, &fault))?;
        let scan = JournalScan::sound(self.file.path())?.ok().filter(|scan| scan.ending == ScanEnd::Clean);
        self.scan = scan.ok_or_else(|| unwritable(&self.target, &io::ErrorKind::InvalidData.into()))?;
        Ok(())
    }

    /// Puts this journal in the old one's place.
    pub(super) fn finish(self) -> Result<()> {
        self.file.finish().map_err(|fault| unwritable(&self.target, &fault))
    }
}

pub(super) fn foreign(backup: &ScannedFile) -> Error {
    Error::refused(msg!("backup-foreign", file = shown(backup.path))).hint(msg!("backup-foreign.hint"))
}
