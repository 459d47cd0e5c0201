//! Checks the journal and sled against each other, and mends a journal from whatever else there is.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use chrono::{DateTime, Utc};

use super::backup::ScannedFile;
use super::folder::{Folder, shown, unreadable, unwritable};
use super::hash::Hash;
use super::journal::Commit;
use super::journal::{CommitEnd, Header, Record};
use super::key_values::SledFault;
use super::merge::Merge;
use super::operation::{Op, Operation};
use super::recovery::{Depth, Unopened, last_entry};
use super::scan::{JournalScan, Lines, each_line, records_between};
use super::sled_copy::{JournalHead, SledCopy};
use super::store::Store;
use crate::error::{Error, Result};
use crate::files::write_buffered;
use crate::lang::{Msg, msg, say};

impl Store {
    /// Opens the campaign, reading every byte of the journal and every value in sled.
    pub(crate) fn verify(dir: &Path) -> Result<Store> {
        Store::load(Folder::existing(dir)?, Depth::Whole).map_err(|unopened| unopened.error)?.compared()
    }

    /// As [`Store::verify`], but a bad journal is mended, and kept. Says what was done.
    pub(crate) fn repair(dir: &Path, now: DateTime<Utc>) -> Result<(Store, Vec<Msg>)> {
        let (store, report) = match Store::load(Folder::existing(dir)?, Depth::Whole) {
            Ok(store) => (store, Vec::new()),
            Err(unopened) => unopened.mend(None, now)?,
        };
        Ok((store.compared()?, report))
    }

    fn compared(self) -> Result<Store> {
        let (path, JournalHead { header, end, .. }) = (self.folder.journal(), self.head);
        let mut journal = records_between(&path, header.start(), end).map_err(|fault| unreadable(&path, &fault))?;
        let same = self.sled.borrow().records(end, |record| match journal.next() {
            Some(Ok(written)) if written == record => Ok(()),
            _ => Err(SledFault::Corrupt),
        });
        same.or_else(|fault| self.scan().and_then(|_| self.recover(fault)))?;
        Ok(self)
    }

    /// Records the entries and settings that are still whole in what was cut off the journal `old`.
    fn salvage(&mut self, old: &Path, now: DateTime<Utc>) -> Result<Vec<Msg>> {
        let ours = self.scan()?;
        let mut merge = Merge::new(&self.refs, now);
        let mut saved = HashSet::new();
        let known: HashSet<String> =
            ours.operations.iter().filter_map(|(_, it)| serde_json::to_string(it).ok()).collect();
        let (mut lost_entries, mut lost_operations) = (0usize, 0usize);
        let header = self.head.header.line();
        let read = each_line(old, |line| match Record::parse(line) {
            Some((Record::Entry(entry), _)) if ours.has(entry.id) => {}
            Some((Record::Entry(entry), parent)) if parent.is_none_or(|id| ours.has(id) || saved.contains(&id)) => {
                saved.insert(entry.id);
                merge.commit.entries.push(entry);
            }
            Some((Record::Entry(_), _)) => lost_entries += 1,
            Some((Record::Operation(body), _)) => match serde_json::from_str::<Operation>(&body) {
                _ if known.contains(&body) => {}
                // Above all, a note that was made private must stay so.
                Ok(Operation { op, .. }) if op.sets_the_same_as(&op) => merge.push(op),
                Ok(Operation { op: Op::Play { .. }, .. }) => {}
                _ => lost_operations += 1,
            },
            Some((Record::Closing(_), _)) => {}
            None => match String::from_utf8_lossy(line) {
                line if line.contains(r#""entry":"#) => lost_entries += 1,
                line if line == header || is_dispensable(&line) => {}
                _ => lost_operations += 1,
            },
        });
        read.map_err(|fault| unreadable(old, &fault))?;
        let lossy = msg!("repair-lossy", entries = lost_entries, operations = lost_operations);
        let mut report = Vec::from_iter((lost_entries + lost_operations > 0).then_some(lossy));
        if let Some(to) = merge.commit.entries.last().map(|entry| entry.id) {
            let name = merge.free_name(&say!(self.refs.lang, "repair-branch-name"));
            report.push(msg!("repair-branch", name = &name, entry = to.number));
            merge.push(Op::Restore { name, to, remarks: Vec::new() });
        }
        self.commit(merge.commit)?;
        Ok(report)
    }
}

/// Whether an unreadable line was a closing or a play, which the entries make up for, or is a fence of a git conflict.
fn is_dispensable(line: &str) -> bool {
    [r#""commit":"#, r#""records":"#, r#""op":{"play":"#].iter().any(|key| line.contains(key))
        || ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(|fence| line.starts_with(fence))
}

/// Where the start of a mended journal comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Sled,
    Backup,
    Itself,
}

impl Unopened {
    /// Writes a new journal: the second copy, then whatever the old journal has beyond it.
    pub(super) fn mend(self, backup: Option<&ScannedFile>, now: DateTime<Utc>) -> Result<(Store, Vec<Msg>)> {
        let Unopened { error, mendable: true, copy, folder } = self else { return Err(self.error) };
        folder.writable()?;
        let journal = folder.journal();
        let failed = |fault| unwritable(&journal, &fault);
        let old = if journal.exists() { JournalScan::of(&journal)?.ok() } else { None };
        let header = copy.as_ref().map(|(_, head)| head.header);
        if let Some(backup) = backup.filter(|backup| !is_related(backup, header, &journal)) {
            return Err(backup.foreign());
        }

        let draft = tempfile::NamedTempFile::new_in(folder.local()).map_err(failed)?;
        let mut source = None;
        write_buffered(draft.as_file(), |out| {
            source = write_start(copy.as_ref(), backup, old.as_ref(), &journal, out)?;
            source
                .filter(|(source, _)| *source != Source::Itself)
                .map_or(Ok(()), |(_, end)| write_rest(&journal, end, out))
        })
        .map_err(failed)?;
        drop(copy);
        let mended = JournalScan::of(draft.path())?.ok().filter(|mended| !mended.commits.is_empty());
        let (Some((source, _)), Some(mended)) = (source, mended) else {
            return Err(Error::storage(error.cause()).hint(msg!("repair-hopeless")));
        };

        let kept = journal.exists().then(|| folder.keep_journal(0, "journal.jsonl")).transpose().map_err(failed)?;
        if source != Source::Sled && folder.sled().exists() {
            folder.aside("sled").and_then(|aside| fs::rename(folder.sled(), aside)).map_err(failed)?;
        }
        let is_lossy = mended.damage().is_some() || source == Source::Itself;
        let mended = ScannedFile { path: draft.path(), scan: mended };
        folder.replace_journal(|out| mended.write(out))?;
        let mut store = Store::load(folder, Depth::Whole).map_err(|unopened| unopened.error)?;
        store.take_notices();

        let source = match source {
            Source::Sled => "sled",
            Source::Backup => "backup",
            Source::Itself => "itself",
        };
        let mut report = vec![error.cause(), msg!("repair-done", source = source, entry = last_entry(&store.refs))];
        let Some(kept) = kept else { return Ok((store, report)) };
        report.push(msg!("repair-kept", file = shown(&kept)));
        let old = old.filter(|old| old.header == store.head.header && !old.commits.is_empty());
        let mut forked_and_damaged = false;
        if let Some(old) = old.filter(|old| !mended.scan.passes(old.end)) {
            forked_and_damaged = old.damage().is_some();
            report.extend(store.take_from(&ScannedFile { path: &kept, scan: old }, now)?);
        }
        if is_lossy || forked_and_damaged {
            report.extend(store.salvage(&kept, now)?);
        }
        Ok((store, report))
    }
}

/// Whether the backup is of the campaign that sled, or else a damaged journal, is left of.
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

/// Writes the best sound start that there is, and says where it ends.
fn write_start(
    copy: Option<&(SledCopy, JournalHead)>,
    backup: Option<&ScannedFile>,
    old: Option<&JournalScan>,
    journal: &Path,
    out: &mut dyn Write,
) -> io::Result<Option<(Source, CommitEnd)>> {
    if let Some((sled, head)) = copy.filter(|(sled, head)| sled.records(head.end, |_| Ok(())).is_ok()) {
        let mut written = writeln!(out, "{}", head.header.line());
        let read = sled.records(head.end, |record| {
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
    writeln!(out, "{}", old.header.line())?;
    if old.commits.is_empty() {
        let Some(first) = beginning(journal)? else { return Ok(None) };
        let (records, end) = first.seal(old.header.start())?;
        return records.iter().try_for_each(|record| record.write(out)).map(|()| Some((Source::Itself, end)));
    }
    records_between(journal, old.header.start(), old.end)?.try_for_each(|record| record?.write(out))?;
    Ok(Some((Source::Itself, old.end)))
}

/// A first commit made of the `new` entry and its operation, if both are whole.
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
    // The closing line may itself be the damaged one; then the next closing, which names it, tells where it was.
    let (own, next) = (format!(r#"{{"hash":"{}""#, end.hash), format!(r#""parent":"{}""#, end.hash));
    let (mut count, mut found, mut is_followed) = (0, None, false);
    each_line(journal, |line| {
        found = found.or(line.starts_with(own.as_bytes()).then_some(count));
        is_followed |= found.is_none() && count > end.records && String::from_utf8_lossy(line).contains(&next);
        count += 1;
    })?;
    let Some(last_known) = found.or(is_followed.then_some(end.records)) else { return Ok(()) };
    let mut lines = Lines::open(journal, msg!("store-reading"))?;
    for _ in 0..=last_known {
        lines.advance()?;
    }
    while lines.advance()? {
        out.write_all(lines.text())?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
