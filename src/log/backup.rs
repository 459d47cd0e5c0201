//! A backup is a checked copy of the journal. Restoring one never takes anything away.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use chrono::{DateTime, Utc};

use super::folder::{self, Folder, shown, unreadable};
use super::journal::{CommitEnd, Record};
use super::merge::Merge;
use super::recovery::{Depth, last_entry};
use super::scan::{Ending, JournalScan, records_between};
use super::store::Store;
use crate::error::{Error, Result};
use crate::files::{Replacement, parent};
use crate::lang::{Msg, msg};

/// Another journal, which has been scanned.
pub(super) struct ScannedFile<'a> {
    pub path: &'a Path,
    pub scan: JournalScan,
}

impl<'a> ScannedFile<'a> {
    fn backup(path: &'a Path) -> Result<ScannedFile<'a>> {
        let scan = JournalScan::sound(path).map_err(Error::of_input)?;
        let scan = scan.and_then(|scan| match scan.ending {
            Ending::Clean => Ok(scan),
            _ => Err(msg!("backup-cut-short", entry = last_entry(&scan.refs))),
        });
        let bad =
            |flaw| Error::usage(msg!("backup-bad", file = shown(path), flaw = flaw)).hint(msg!("backup-bad.hint"));
        Ok(ScannedFile { path, scan: scan.map_err(bad)? })
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.scan.header.line())?;
        self.write_after(self.scan.header.start(), out)
    }

    fn write_after(&self, from: CommitEnd, out: &mut dyn Write) -> io::Result<()> {
        records_between(self.path, from, self.scan.end)?.try_for_each(|record| record?.write(out))
    }

    pub(super) fn foreign(&self) -> Error {
        Error::refused(msg!("backup-foreign", file = shown(self.path))).hint(msg!("backup-foreign.hint"))
    }
}

impl Store {
    /// Writes the whole journal to `file`, reads it back, and only then gives it that name.
    pub(crate) fn backup(dir: &Path, file: &Path) -> Result<(Store, Msg)> {
        let store = Store::load(Folder::existing(dir)?, Depth::Whole).map_err(|unopened| unopened.error)?;
        let path = store.folder.journal();
        let journal = ScannedFile { path: &path, scan: store.scan()? };
        may_replace(file, &journal.scan)?;
        let failed = |fault: io::Error| {
            let cause = msg!("backup-unwritable", file = shown(file), fault = &fault);
            let error =
                if fault.kind() == io::ErrorKind::NotFound { Error::usage(cause) } else { Error::storage(cause) };
            error.hint(msg!("backup-unwritable.hint"))
        };
        let draft = tempfile::NamedTempFile::new_in(parent(file)).and_then(|it| Replacement::new(it, file));
        let draft = draft.map_err(failed)?;
        draft.append(|out| journal.write(out)).map_err(failed)?;
        if !JournalScan::sound(draft.path())?.is_ok_and(|copy| copy.end == store.head.end) {
            return Err(failed(io::ErrorKind::InvalidData.into()));
        }
        draft.finish().map_err(failed)?;
        let (entries, branches) = (journal.scan.entry_count(), store.refs.branches().count());
        Ok((store, msg!("backup-done", file = shown(file), entries = entries, branches = branches)))
    }

    /// Makes a campaign of the backup `file`, or adds to the one in `dir` all that it lacks. Says what that was.
    pub(crate) fn restore(dir: &Path, file: &Path, now: DateTime<Utc>) -> Result<(Store, Vec<Msg>)> {
        let backup = ScannedFile::backup(file)?;
        if !Store::is_campaign(dir) {
            let folder = Folder::create(dir, |out| backup.write(out))?;
            let store = Store::load(folder, Depth::Stamp).map_err(|unopened| unopened.error)?;
            store.take_notices();
            let report = msg!("restore-new", dir = shown(dir), entry = last_entry(&store.refs));
            return Ok((store, vec![report]));
        }
        let (mut store, mut report) = match Store::load(Folder::existing(dir)?, Depth::Whole) {
            Ok(store) => (store, Vec::new()),
            Err(unopened) => unopened.mend(Some(&backup), now)?,
        };
        report.extend(store.take_from(&backup, now)?);
        if report.is_empty() {
            report.push(msg!("restore-nothing", file = shown(file)));
        }
        Ok((store, report))
    }

    /// Adds all that `other` has and this journal lacks.
    pub(super) fn take_from(&mut self, other: &ScannedFile, now: DateTime<Utc>) -> Result<Vec<Msg>> {
        let (ours, theirs) = (self.scan()?, &other.scan);
        if ours.header != theirs.header {
            return Err(other.foreign());
        }
        if ours.passes(theirs.end) {
            return Ok(Vec::new());
        }
        if theirs.passes(ours.end) {
            self.append(theirs.end, theirs.refs.clone(), |out| other.write_after(ours.end, out))?;
            self.take_in(ours.end).unwrap_or_else(|fault| self.recover_after_commit(fault));
            return Ok(vec![msg!("restore-ahead", entry = last_entry(&self.refs))]);
        }

        let shared = ours.commits.iter().zip(&theirs.commits).take_while(|(ours, theirs)| ours == theirs);
        let fork = shared.last().map_or(ours.header.start(), |(end, _)| *end);
        let mut merge = Merge::new(&self.refs, now);
        let unreadable = |fault| unreadable(other.path, &fault);
        for record in records_between(other.path, fork, theirs.end).map_err(unreadable)? {
            match record.map_err(unreadable)? {
                Record::Entry(entry) if !ours.has(entry.id) => merge.commit.entries.push(entry),
                _ => {}
            }
        }
        merge.branches(&ours, theirs, fork);
        merge.settings(&ours.operations_after(fork), &theirs.operations_after(fork));
        if merge.report.is_empty() && !merge.commit.entries.is_empty() {
            merge.report.push(msg!("restore-loose", entries = merge.commit.entries.len()));
        }
        if !merge.report.is_empty() {
            merge.report.insert(0, msg!("restore-diverged"));
        }
        self.commit(merge.commit)?;
        Ok(merge.report)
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
