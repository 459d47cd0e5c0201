//! Reads a whole journal and finds how far it can be trusted. It changes nothing.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use serde::Deserialize;

use super::lines::{LineReader, each_line, records_between};
use super::records::{Chain, Closing, CommitEnd, FORMAT, Header, Record};
use crate::error::{Error, Result};
use crate::lang::{Lang, Msg, msg};
use crate::log::entry::EntryId;
use crate::log::errors::unreadable;
use crate::log::hash::Hash;
use crate::log::operation::{BranchId, Op, Operation};
use crate::log::refs::Refs;

/// Whether the file starts as a journal of any format does.
pub(crate) fn is_journal(path: &Path) -> bool {
    // A pipe would be read for ever.
    let lines = path.is_file().then(|| LineReader::open(path, msg!("store-reading")).ok()).flatten();
    lines.is_some_and(|mut lines| lines.advance().is_ok() && !matches!(read_header(path, lines.text()), Ok(None)))
}

/// The language that the journal sets last. Damaged lines are skipped.
pub(crate) fn last_lang(path: &Path) -> Option<Lang> {
    let mut last = None;
    let _ = each_line(path, |line| {
        let names_one = str::from_utf8(line).is_ok_and(|line| line.contains(r#""lang":"#));
        if names_one
            && let Some((Record::Operation(body), _)) = Record::parse(line)
            && let Ok(Operation { op: Op::Begin { lang, .. } | Op::SetLang { lang }, .. }) = serde_json::from_str(&body)
        {
            last = Some(lang);
        }
    });
    last
}

/// What follows the last good commit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScanEnd {
    Clean,
    /// A commit that was never finished.
    Torn,
    /// The message says where and how.
    Damaged(Msg),
}

/// What a journal holds, as far as its last good commit.
pub(crate) struct JournalScan {
    pub header: Header,
    pub end: CommitEnd,
    /// The end of each commit.
    pub commits: Vec<CommitEnd>,
    /// Each operation comes with the number of its commit.
    pub operations: Vec<(u64, Operation)>,
    pub refs: Refs,
    /// How many bytes of the file are sound.
    pub length: u64,
    pub ending: ScanEnd,
    /// The number of every entry that was read, including those of the commit that turned out bad.
    entries: HashMap<Hash, u32>,
}

enum Flaw {
    /// The line does not match its hash.
    Garbled,
    /// The line names an entry that has not come yet.
    Lacks(EntryId),
    /// Whole lines were dropped, added or moved.
    Unchained,
    /// The first commit was written after another header.
    Header,
    /// The line is whole, but holds an operation that this version does not know.
    Newer(serde_json::Error),
}

impl JournalScan {
    /// The inner error says why the file does not even start as a journal.
    pub(crate) fn of(path: &Path) -> Result<Result<JournalScan, Msg>> {
        let unreadable = |fault| unreadable(path, &fault);
        let mut lines = LineReader::open(path, msg!("store-checking")).map_err(unreadable)?;
        if !lines.advance().map_err(unreadable)? {
            return Ok(Err(msg!("store-flaw-empty")));
        }
        let Some(header) = read_header(path, lines.text())? else { return Ok(Err(msg!("store-flaw-header"))) };
        let mut reading = Reading::new(header, lines.offset);
        while lines.advance().map_err(unreadable)? {
            let Err(flaw) = reading.take(&lines) else { continue };
            let damage = reading.describe(path, flaw, &lines)?;
            // A crash can leave any bytes after the last commit, but never a whole closing line. If one follows, the
            // flaw is in a commit that was finished.
            reading.scan.ending = ScanEnd::Torn;
            while !is_closing(&lines) && lines.advance().map_err(unreadable)? {}
            if is_closing(&lines) {
                reading.scan.ending = ScanEnd::Damaged(damage);
            }
            break;
        }
        let mut scan = reading.scan;
        if scan.commits.is_empty() && scan.damage().is_none() {
            scan.ending = ScanEnd::Damaged(msg!("store-flaw-no-commit"));
        }
        Ok(Ok(scan))
    }

    /// Scans a journal that should have no damage. The inner error says where it has some.
    pub(crate) fn sound(path: &Path) -> Result<Result<JournalScan, Msg>> {
        Ok(JournalScan::of(path)?.and_then(|scan| scan.damage().cloned().map_or(Ok(scan), Err)))
    }

    pub(crate) fn damage(&self) -> Option<&Msg> {
        if let ScanEnd::Damaged(damage) = &self.ending { Some(damage) } else { None }
    }

    /// Whether the journal has the commit that ends at `end`, and so everything before it.
    pub(crate) fn passes(&self, end: CommitEnd) -> bool {
        self.commits.binary_search_by_key(&end.commits, |end| end.commits).is_ok_and(|at| self.commits[at] == end)
    }

    pub(crate) fn has(&self, id: EntryId) -> bool {
        self.entries.get(&id.hash) == Some(&id.number)
    }

    pub(crate) fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn operations_after(&self, end: CommitEnd) -> Vec<&Operation> {
        self.operations.iter().filter(|(commit, _)| *commit > end.commits).map(|(_, it)| it).collect()
    }
}

/// A journal file together with its scan.
pub(crate) struct ScannedFile<'a> {
    pub path: &'a Path,
    pub scan: JournalScan,
}

impl ScannedFile<'_> {
    /// Writes all of the journal that is sound.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_journal(self.path, self.scan.header, self.scan.end, out)
    }

    pub(crate) fn write_after(&self, from: CommitEnd, out: &mut dyn Write) -> io::Result<()> {
        records_between(self.path, from, self.scan.end)?.try_for_each(|record| record?.write(out))
    }
}

/// Copies the journal at `path` up to `end`, with plain line ends.
pub(crate) fn write_journal(path: &Path, header: Header, end: CommitEnd, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", header.line())?;
    records_between(path, header.start(), end)?.try_for_each(|record| record?.write(out))
}

/// Whether the current line closes a commit, or did before it was damaged. One that a crash cut short does not count.
fn is_closing(lines: &LineReader) -> bool {
    let text = String::from_utf8_lossy(lines.text());
    let cut_short = serde_json::from_str::<serde::de::IgnoredAny>(text.trim_end_matches('\0'))
        .is_err_and(|fault| fault.is_eof() && !lines.bytes().ends_with(b"\n"));
    (text.contains(r#""commit":"#) || text.contains(r#""records":"#)) && !cut_short
}

fn read_header(path: &Path, line: &[u8]) -> Result<Option<Header>> {
    #[derive(Deserialize)]
    struct AnyFormat {
        format: u64,
    }
    match serde_json::from_slice(line) {
        Ok(AnyFormat { format }) if format > FORMAT => {
            Err(Error::storage(msg!("store-newer", file = path.display().to_string(), format = format))
                .hint(msg!("store-newer.hint")))
        }
        Ok(AnyFormat { format: FORMAT }) => Ok(serde_json::from_slice(line).ok()),
        _ => Ok(None),
    }
}

/// A scan under way.
struct Reading {
    scan: JournalScan,
    chain: Chain,
    open_operations: Vec<Operation>,
    last_entry: u32,
}

impl Reading {
    fn new(header: Header, length: u64) -> Reading {
        let scan = JournalScan {
            header,
            end: header.start(),
            commits: Vec::new(),
            operations: Vec::new(),
            refs: Refs::default(),
            length,
            ending: ScanEnd::Clean,
            entries: HashMap::new(),
        };
        Reading { scan, chain: Chain::at(header.start()), open_operations: Vec::new(), last_entry: 0 }
    }

    fn take(&mut self, lines: &LineReader) -> Result<(), Flaw> {
        let (record, parent) = Record::parse(lines.text()).ok_or(Flaw::Garbled)?;
        match &record {
            Record::Entry(entry) => {
                self.require(parent)?;
                self.scan.entries.insert(entry.id.hash, entry.id.number);
                self.last_entry = entry.id.number;
            }
            Record::Operation(body) => {
                let operation: Operation = serde_json::from_str(body).map_err(Flaw::Newer)?;
                self.require(operation.op.target())?;
                self.open_operations.push(operation);
            }
            Record::Closing(body) => return self.close(&record, body, lines.offset),
        }
        self.chain.add(&record);
        self.scan.ending = ScanEnd::Torn;
        Ok(())
    }

    fn require(&self, entry: Option<EntryId>) -> Result<(), Flaw> {
        entry.filter(|id| !self.scan.has(*id)).map_or(Ok(()), |id| Err(Flaw::Lacks(id)))
    }

    fn close(&mut self, record: &Record, body: &str, offset: u64) -> Result<(), Flaw> {
        let found: Closing = serde_json::from_str(body).map_err(|_| Flaw::Unchained)?;
        let due = self.chain.closing();
        if found != due {
            let only_the_header_differs = due.number == 1 && found == Closing { parent: found.parent, ..due };
            return Err(if only_the_header_differs { Flaw::Header } else { Flaw::Unchained });
        }
        let scan = &mut self.scan;
        for operation in &self.open_operations {
            scan.refs.apply(&operation.op).ok_or(Flaw::Unchained)?;
        }
        scan.refs.branch(BranchId::MAIN).ok_or(Flaw::Unchained)?;
        scan.operations.extend(self.open_operations.drain(..).map(|operation| (due.number, operation)));
        self.chain.close(record);
        scan.commits.push(self.chain.end);
        (scan.end, scan.length, scan.ending) = (self.chain.end, offset, ScanEnd::Clean);
        Ok(())
    }

    fn describe(&self, path: &Path, flaw: Flaw, lines: &LineReader) -> Result<Msg> {
        let (line, after) = (lines.number, self.last_entry);
        Ok(match flaw {
            Flaw::Garbled => match self.number_of_garbled(&String::from_utf8_lossy(lines.text())) {
                Some(entry) => msg!("store-flaw-entry", line = line, entry = entry),
                None => msg!("store-flaw-line", line = line, after = after),
            },
            Flaw::Lacks(id) => msg!("store-flaw-lacks", line = line, entry = id.number),
            Flaw::Unchained => msg!("store-flaw-chain", line = line, after = after),
            Flaw::Header => msg!("store-flaw-header"),
            Flaw::Newer(fault) => {
                let file = path.display().to_string();
                let cause = msg!("store-newer-line", file = file, line = line, fault = fault.to_string());
                return Err(Error::storage(cause).hint(msg!("entry-unreadable.hint")));
            }
        })
    }

    /// Guesses which entry a damaged line was. The parent's hash is tried before the entry's own number, because a
    /// damaged hash matches nothing, while a damaged number may still look right.
    fn number_of_garbled(&self, line: &str) -> Option<u32> {
        let after = |key| line.split_once(key).map(|(_, rest)| rest);
        if line.contains(r#""records":"#) && !line.contains(r#""entry":"#) {
            return None;
        }
        let parent = after(r#""parent":""#).and_then(|rest| rest.get(..32)?.parse::<Hash>().ok());
        let by_parent = parent.and_then(|hash| self.scan.entries.get(&hash)?.checked_add(1));
        by_parent.or_else(|| after(r#""entry":{"number":"#)?.split(',').next()?.parse().ok())
    }
}
