//! A backup is a copy of the journal that has been read back.

use std::path::Path;
use std::{fs, io};

use crate::error::{Error, Result};
use crate::files::{Replacement, follow_links, parent};
use crate::lang::{Msg, msg};
use crate::log::errors::{changed_meanwhile, shown};
use crate::log::folder::{self, Folder};
use crate::log::full_check::{Examination, SledCheck};
use crate::log::journal::{JournalScan, ScannedFile};
use crate::log::store::Store;

impl Store {
    /// Writes the whole journal to a new file, reads it back, and only then gives it the name `file`.
    pub(crate) fn backup(dir: &Path, file: &Path) -> Result<(Store, Msg)> {
        let folder = Folder::existing(dir)?;
        let (lock, path) = (folder.lock()?, folder.journal());
        let store = Store::checked(Examination::of(&folder, &lock)?, SledCheck::LastCommit)?;
        let scan = JournalScan::sound(&path)?.ok().filter(|scan| scan.end == store.contents.head.end);
        let journal = ScannedFile { path: &path, scan: scan.ok_or_else(|| changed_meanwhile(&path))? };
        let target = follow_links(file);
        may_replace(&target, &journal.scan)?;
        let failed = |fault: io::Error| {
            let cause = msg!("backup-unwritable", file = shown(file), fault = &fault);
            let error =
                if fault.kind() == io::ErrorKind::NotFound { Error::usage(cause) } else { Error::storage(cause) };
            error.hint(msg!("backup-unwritable.hint"))
        };
        // A new backup can be read by its owner alone, since it holds the host's secrets.
        let private = tempfile::NamedTempFile::new_in(parent(&target)).map_err(failed)?;
        let new = Replacement::new(private, &target).map_err(failed)?;
        new.append(|out| journal.write(out)).map_err(failed)?;
        if !JournalScan::sound(new.path())?.is_ok_and(|copy| copy.end == journal.scan.end) {
            return Err(failed(io::ErrorKind::InvalidData.into()));
        }
        new.finish().map_err(failed)?;
        let (entries, branches) = (journal.scan.entry_count(), store.refs().branches().count());
        Ok((store, msg!("backup-done", file = shown(file), entries = entries, branches = branches)))
    }
}

/// A backup may take the place of an earlier one of the same history, and of nothing else.
fn may_replace(file: &Path, ours: &JournalScan) -> Result<()> {
    let refuse = |cause| Err(Error::usage(cause).hint(msg!("backup-unwritable.hint")));
    if folder::is_own(file) {
        return refuse(msg!("backup-own", file = shown(file)));
    }
    let Ok(found) = fs::metadata(file) else { return Ok(()) };
    let is_earlier = |old: JournalScan| old.header == ours.header && (old.commits.is_empty() || ours.passes(old.end));
    if found.is_file() && (found.len() == 0 || JournalScan::of(file).is_ok_and(|old| old.is_ok_and(is_earlier))) {
        return Ok(());
    }
    refuse(msg!("backup-in-the-way", file = shown(file)))
}
