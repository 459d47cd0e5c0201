//! Verifying a campaign, and mending its journal from sled, from a backup, or from what is left of the journal itself.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use chrono::{DateTime, Utc};

use super::new_journal::{NewJournal, foreign};
use super::salvage::{has_more, salvage};
use crate::error::{Error, Result};
use crate::files;
use crate::lang::{Msg, msg};
use crate::log::cache::head;
use crate::log::errors::{shown, unwritable};
use crate::log::folder::{Folder, WriteLock};
use crate::log::full_check::{Examination, SledCheck};
use crate::log::hash::Hash;
use crate::log::journal::{Commit, CommitEnd, Header, JournalScan, LineReader, Record, ScannedFile, each_line};
use crate::log::operation::{Op, Operation};
use crate::log::second_copy::SledCopy;
use crate::log::store::Store;
use crate::log::writing;

impl Store {
    /// Opens the campaign, reading every byte of the journal and every value in sled.
    pub(crate) fn verify(dir: &Path) -> Result<Store> {
        let folder = Folder::existing(dir)?;
        Store::checked(Examination::of(&folder, &folder.lock()?)?, SledCheck::EveryRecord)
    }

    /// Verifies, but mends a bad journal and keeps the old one. Says what was done.
    pub(crate) fn repair(dir: &Path, now: DateTime<Utc>) -> Result<(Store, Vec<Msg>)> {
        let folder = Folder::existing(dir)?;
        let lock = folder.lock()?;
        let examination = Examination::of(&folder, &lock)?;
        if let Some(cause) = examination.journal.as_ref().err().map(Error::cause) {
            return mend(examination, cause, None, now);
        }
        Ok((Store::checked(examination, SledCheck::EveryRecord)?, Vec::new()))
    }
}

/// Where the start of a mended journal comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Sled,
    Backup,
    Itself,
}

impl Source {
    fn id(self) -> &'static str {
        match self {
            Source::Sled => "sled",
            Source::Backup => "backup",
            Source::Itself => "itself",
        }
    }
}

/// Replaces a bad journal. The new one starts as the best copy that there is, and then takes in whatever else the old
/// journal and the backup have.
pub(super) fn mend(
    mut examination: Examination,
    cause: Msg,
    backup: Option<&ScannedFile>,
    now: DateTime<Utc>,
) -> Result<(Store, Vec<Msg>)> {
    let Examination { folder, lock, recorded, .. } = examination;
    lock.writable()?;
    let (journal, copy) = (folder.journal(), examination.copy());
    let old = if journal.exists() { JournalScan::of(&journal)?.ok() } else { None };
    let old = old.map(|scan| ScannedFile { path: &journal, scan });
    let is_damaged = old.as_ref().map_or(journal.exists(), |old| old.scan.damage().is_some());
    let header = copy.and_then(|copy| copy.head).map(|head| head.header);
    if let Some(backup) = backup.filter(|backup| !is_related(backup, header, &journal)) {
        return Err(foreign(backup));
    }

    let mut source = None;
    let new = NewJournal::start(folder, lock, |out| {
        source = write_start(copy, backup, old.as_ref(), out)?;
        source.filter(|(source, _)| *source != Source::Itself).map_or(Ok(()), |(_, end)| write_rest(&journal, end, out))
    })?;
    let (Some((source, _)), Some(mut new)) = (source, new) else {
        return Err(Error::storage(cause).hint(msg!("repair-hopeless")));
    };
    let mut report = vec![cause, msg!("repair-done", source = source.id(), entry = new.scan.refs.last_entry())];

    let mut taken = Vec::new();
    let is_ours = |old: &ScannedFile| old.scan.header == new.scan.header && !old.scan.commits.is_empty();
    if let Some(old) = old.filter(|old| is_ours(old) && !new.scan.passes(old.scan.end)) {
        taken.extend(new.take_from(&old, now)?);
    }
    if let Some(backup) = backup {
        taken.extend(new.take_from(backup, now)?);
    }
    if is_damaged && (new.was_cut || source == Source::Itself || has_more(&journal, &new.scan)) {
        taken.extend(salvage(&mut new, &journal, now)?);
    } else if recorded.is_some_and(|recorded| !new.scan.passes(recorded.end)) {
        taken.push(msg!("repair-gone"));
    }

    let failed = |fault| unwritable(&journal, &fault);
    if journal.exists() {
        let kept = writing::keep_copy(folder, 0, "journal.jsonl").map_err(failed)?;
        report.push(msg!("repair-kept", file = shown(&kept)));
    }
    new.finish()?;
    // Until the rename, sled and the `head` file were what kept other commands from accepting the bad journal.
    examination.sled = None;
    if source != Source::Sled && folder.sled().exists() {
        folder.aside("sled").and_then(|aside| files::rename(&folder.sled(), &aside)).map_err(failed)?;
    }
    head::remove(folder, lock);
    drop(examination);
    Ok((reopen(folder, lock)?, [report, taken].concat()))
}

/// Opens a journal that has just been written. sled is expected to be behind it, so the host is not told of that.
pub(super) fn reopen(folder: &Folder, lock: &WriteLock) -> Result<Store> {
    let store = Store::checked(Examination::of(folder, lock)?, SledCheck::EveryRecord)?;
    let is_expected =
        |notice: &Msg| matches!(notice, Msg::Keyed { key, .. } if ["store-built", "store-caught-up"].contains(&&**key));
    store.drop_notices(is_expected);
    Ok(store)
}

/// Whether the backup is of the same campaign as sled or, if there is no sled, as the damaged journal.
fn is_related(backup: &ScannedFile, in_sled: Option<Header>, journal: &Path) -> bool {
    if let Some(header) = in_sled {
        return header == backup.scan.header;
    }
    let commits: HashSet<Hash> = backup.scan.commits.iter().map(|end| end.hash).collect();
    let header = backup.scan.header.line();
    let (mut has_commits, mut shares_a_line) = (false, false);
    let _ = each_line(journal, |line| {
        let closing = Record::parse(line).filter(|(record, _)| matches!(record, Record::Closing(_)));
        has_commits |= closing.is_some();
        shares_a_line |= line == header.as_bytes() || closing.is_some_and(|(it, _)| commits.contains(&it.hash()));
    });
    shares_a_line || !has_commits
}

/// Writes the best sound copy that there is, and says where it came from and where it ends.
fn write_start(
    copy: Option<&SledCopy>,
    backup: Option<&ScannedFile>,
    old: Option<&ScannedFile>,
    out: &mut dyn Write,
) -> io::Result<Option<(Source, CommitEnd)>> {
    if let Some(copy) = copy.filter(|copy| copy.each_record(|_| Ok(())).is_ok())
        && let Some(head) = copy.head
    {
        let mut written = writeln!(out, "{}", head.header.line());
        let read = copy.each_record(|record| {
            written = std::mem::replace(&mut written, Ok(())).and_then(|()| record.write(out));
            Ok(())
        });
        read.map_err(|_| io::ErrorKind::InvalidData)?;
        return written.map(|()| Some((Source::Sled, head.end)));
    }
    if let Some(backup) = backup {
        return backup.write(out).map(|()| Some((Source::Backup, backup.scan.end)));
    }
    let Some(old) = old else { return Ok(None) };
    old.write(out)?;
    if !old.scan.commits.is_empty() {
        return Ok(Some((Source::Itself, old.scan.end)));
    }
    let Some(first) = beginning(old.path)? else { return Ok(None) };
    let (records, end) = first.seal(old.scan.end)?;
    records.iter().try_for_each(|record| record.write(out)).map(|()| Some((Source::Itself, end)))
}

/// Makes a first commit of the `new` entry and the `Begin` operation, if the journal has both of them whole.
fn beginning(journal: &Path) -> io::Result<Option<Commit>> {
    let mut first = Commit::default();
    each_line(journal, |line| match Record::parse(line) {
        Some((Record::Entry(entry), None)) if first.operations.is_empty() => first.entries.push(entry),
        Some((Record::Operation(body), _)) if first.operations.is_empty() => {
            let operation = serde_json::from_str::<Operation>(&body).ok();
            first.operations.extend(operation.filter(|operation| matches!(operation.op, Op::Begin { .. })));
        }
        _ => {}
    })?;
    Ok(Some(first).filter(|first| !first.operations.is_empty()))
}

/// Writes the journal's lines after the commit that ends at `end`, if it has any.
fn write_rest(journal: &Path, end: CommitEnd, out: &mut dyn Write) -> io::Result<()> {
    if !journal.exists() {
        return Ok(());
    }
    // That commit's closing line may itself be damaged. If a later closing names it as its parent, it is taken to be
    // where it always was.
    let (own, next) = (format!(r#"{{"hash":"{}""#, end.hash), format!(r#""parent":"{}""#, end.hash));
    let (mut count, mut found, mut is_followed) = (0, None, false);
    each_line(journal, |line| {
        found = found.or(line.starts_with(own.as_bytes()).then_some(count));
        is_followed |= found.is_none() && count > end.records && String::from_utf8_lossy(line).contains(&next);
        count += 1;
    })?;
    let Some(last_known) = found.or(is_followed.then_some(end.records)) else { return Ok(()) };
    let mut lines = LineReader::open(journal, msg!("store-reading"))?;
    for _ in 0..=last_known {
        lines.advance()?;
    }
    while lines.advance()? {
        out.write_all(lines.text())?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
