//! Restoring a backup, which never takes anything away.

use std::path::Path;

use chrono::{DateTime, Utc};

use super::new_journal::NewJournal;
use super::repair::{mend, reopen};
use crate::error::{Error, Result};
use crate::lang::{Msg, msg};
use crate::log::errors::{changed_meanwhile, shown};
use crate::log::folder::Folder;
use crate::log::full_check::{Examination, SledCheck};
use crate::log::journal::{JournalScan, ScanEnd, ScannedFile, write_journal};
use crate::log::store::Store;
use crate::log::writing;

impl Store {
    /// Makes a campaign of the backup `file`, or adds to the one in `dir` all that it lacks. Says what that was.
    pub(crate) fn restore(dir: &Path, file: &Path, now: DateTime<Utc>) -> Result<(Store, Vec<Msg>)> {
        let (backup, folder) = (read_backup(file)?, Folder(dir.to_owned()));
        if !folder.is_campaign() {
            let lock = writing::create(&folder, |out| backup.write(out))?;
            let report = msg!("restore-new", dir = shown(dir), entry = backup.scan.refs.last_entry());
            return Ok((reopen(&folder, &lock)?, vec![report]));
        }
        let lock = folder.lock()?;
        let examination = Examination::of(&folder, &lock)?;
        let has_it_all = match &examination.journal {
            Ok(ours) => ours.passes(backup.scan.end),
            Err(error) => {
                let cause = error.cause();
                return mend(examination, cause, Some(&backup), now);
            }
        };
        let store = Store::checked(examination, SledCheck::LastCommit)?;
        let nothing = vec![msg!("restore-nothing", file = shown(file))];
        if has_it_all {
            return Ok((store, nothing));
        }

        let (path, head) = (folder.journal(), store.contents.head);
        let new = NewJournal::start(&folder, &lock, |out| write_journal(&path, head.header, head.end, out))?;
        let mut new = new.ok_or_else(|| changed_meanwhile(&path))?;
        let report = new.take_from(&backup, now)?;
        if report.is_empty() {
            return Ok((store, nothing));
        }
        new.finish()?;
        Ok((reopen(&folder, &lock)?, [store.take_own_notices(), report].concat()))
    }
}

fn read_backup(path: &Path) -> Result<ScannedFile<'_>> {
    // The file is read twice, which a pipe does not allow.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return Err(Error::usage(msg!("backup-not-a-file", file = shown(path))));
    }
    let scan = JournalScan::sound(path).map_err(Error::of_input)?.and_then(|scan| match scan.ending {
        ScanEnd::Clean => Ok(scan),
        _ => Err(msg!("backup-cut-short", entry = scan.refs.last_entry())),
    });
    let bad = |flaw| Error::usage(msg!("backup-bad", file = shown(path), flaw = flaw)).hint(msg!("backup-bad.hint"));
    Ok(ScannedFile { path, scan: scan.map_err(bad)? })
}
