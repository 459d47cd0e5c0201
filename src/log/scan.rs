//! Reads a whole journal and finds how far it can be trusted. It changes nothing.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;

use super::entry::EntryId;
use super::folder::unreadable;
use super::hash::Hash;
use super::journal::{Chain, Closing, CommitEnd, FORMAT, Header, Record};
use super::operation::{BranchId, Op, Operation};
use super::refs::Refs;
use crate::error::{Error, Result};
use crate::lang::{Lang, Msg, msg};
use crate::progress::Progress;

/// Far above any record, so that a file which is no journal cannot fill the memory.
const MAX_LINE: u64 = 64 << 20;

/// A file's lines without their ends, whatever git, a mailer or an editor has made of those.
pub(super) struct Lines {
    file: BufReader<File>,
    buffer: Vec<u8>,
    number: u64,
    offset: u64,
    progress: Progress,
}

impl Lines {
    pub(super) fn open(path: &Path, label: Msg) -> io::Result<Lines> {
        let file = File::open(path)?;
        let progress = Progress::new(label, file.metadata()?.len());
        Ok(Lines { file: BufReader::with_capacity(1 << 16, file), buffer: Vec::new(), number: 0, offset: 0, progress })
    }

    /// Goes to the next line that is not blank. False at the end of the file.
    pub(super) fn advance(&mut self) -> io::Result<bool> {
        loop {
            self.buffer.clear();
            let length = self.file.by_ref().take(MAX_LINE).read_until(b'\n', &mut self.buffer)? as u64;
            self.number += 1;
            self.offset += length;
            self.progress.advance(length);
            if length == 0 || !self.text().is_empty() {
                return Ok(length > 0);
            }
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        self.buffer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.buffer).trim_ascii()
    }

    /// Whether this line is, or was before it was damaged, a whole closing line.
    fn closes(&self) -> bool {
        let text = String::from_utf8_lossy(self.text());
        let cut_short = serde_json::from_str::<serde::de::IgnoredAny>(text.trim_end_matches('\0'))
            .is_err_and(|fault| fault.is_eof() && !self.buffer.ends_with(b"\n"));
        (text.contains(r#""commit":"#) || text.contains(r#""records":"#)) && !cut_short
    }
}

pub(super) fn each_line(path: &Path, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut lines = Lines::open(path, msg!("store-reading"))?;
    while lines.advance()? {
        visit(lines.text());
    }
    Ok(())
}

/// Whether the file starts as a journal of any format does.
pub(super) fn is_journal(path: &Path) -> bool {
    // A pipe would be read for ever.
    let lines = path.is_file().then(|| Lines::open(path, msg!("store-reading")).ok()).flatten();
    lines.is_some_and(|mut lines| lines.advance().is_ok() && !matches!(read_header(path, lines.text()), Ok(None)))
}

/// The language that the journal's whole lines set last, whatever has become of the others.
pub(super) fn last_lang(path: &Path) -> Option<Lang> {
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

/// The records between two positions of a journal that has been scanned.
pub(super) fn records_between(
    path: &Path,
    from: CommitEnd,
    to: CommitEnd,
) -> io::Result<impl Iterator<Item = io::Result<Record>> + use<>> {
    let mut lines = Lines::open(path, msg!("store-reading"))?;
    for _header_and_earlier in 0..=from.records {
        lines.advance()?;
    }
    Ok((from.records..to.records).map(move |_| {
        lines.advance()?;
        Record::parse(lines.text()).map(|(record, _)| record).ok_or_else(|| io::ErrorKind::InvalidData.into())
    }))
}

/// What follows the last good commit.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    Clean,
    /// A commit that was never finished.
    Torn,
    /// Says where and how.
    Damaged(Msg),
}

/// A journal, as far as its last good commit.
pub(super) struct JournalScan {
    pub header: Header,
    pub end: CommitEnd,
    /// The end of each commit.
    pub commits: Vec<CommitEnd>,
    /// With the number of the commit that holds each.
    pub operations: Vec<(u64, Operation)>,
    pub refs: Refs,
    /// In bytes.
    pub length: u64,
    pub ending: Ending,
    /// The number of every entry that was read, those of a last bad commit included.
    entries: HashMap<Hash, u32>,
}

enum Flaw {
    /// The line does not match its hash.
    Garbled,
    Lacks(EntryId),
    /// Whole lines were dropped, added or moved.
    Unchained,
    Header,
    Newer(serde_json::Error),
}

impl JournalScan {
    /// The inner error says why the file does not even start as a journal.
    pub(super) fn of(path: &Path) -> Result<Result<JournalScan, Msg>> {
        let unreadable = |fault| unreadable(path, &fault);
        let mut lines = Lines::open(path, msg!("store-checking")).map_err(unreadable)?;
        if !lines.advance().map_err(unreadable)? {
            return Ok(Err(msg!("store-flaw-empty")));
        }
        let Some(header) = read_header(path, lines.text())? else { return Ok(Err(msg!("store-flaw-header"))) };
        let mut reading = Reading::new(header, lines.offset);
        while lines.advance().map_err(unreadable)? {
            let Err(flaw) = reading.take(&lines) else { continue };
            let damage = reading.describe(path, flaw, &lines)?;
            // A crash leaves anything after the last commit, except another commit's end.
            reading.scan.ending = Ending::Torn;
            while !lines.closes() && lines.advance().map_err(unreadable)? {}
            if lines.closes() {
                reading.scan.ending = Ending::Damaged(damage);
            }
            break;
        }
        let mut scan = reading.scan;
        if scan.commits.is_empty() && scan.damage().is_none() {
            scan.ending = Ending::Damaged(msg!("store-flaw-no-commit"));
        }
        Ok(Ok(scan))
    }

    /// A scan of a journal that has no damage, or else where the damage is.
    pub(super) fn sound(path: &Path) -> Result<Result<JournalScan, Msg>> {
        Ok(JournalScan::of(path)?.and_then(|scan| scan.damage().cloned().map_or(Ok(scan), Err)))
    }

    pub(super) fn damage(&self) -> Option<&Msg> {
        if let Ending::Damaged(damage) = &self.ending { Some(damage) } else { None }
    }

    pub(super) fn passes(&self, end: CommitEnd) -> bool {
        self.commits.binary_search_by_key(&end.commits, |end| end.commits).is_ok_and(|at| self.commits[at] == end)
    }

    pub(super) fn has(&self, id: EntryId) -> bool {
        self.entries.get(&id.hash) == Some(&id.number)
    }

    pub(super) fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn operations_after(&self, end: CommitEnd) -> Vec<&Op> {
        self.operations.iter().filter(|(commit, _)| *commit > end.commits).map(|(_, it)| &it.op).collect()
    }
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
            ending: Ending::Clean,
            entries: HashMap::new(),
        };
        Reading { scan, chain: Chain::at(header.start()), open_operations: Vec::new(), last_entry: 0 }
    }

    fn take(&mut self, lines: &Lines) -> Result<(), Flaw> {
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
        self.scan.ending = Ending::Torn;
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
        (scan.end, scan.length, scan.ending) = (self.chain.end, offset, Ending::Clean);
        Ok(())
    }

    fn describe(&self, path: &Path, flaw: Flaw, lines: &Lines) -> Result<Msg> {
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

    /// Which entry a damaged line was. Its parent is the better witness, since a wrong hash cannot pass for a right one.
    fn number_of_garbled(&self, line: &str) -> Option<u32> {
        let after = |key| line.split_once(key).map(|(_, rest)| rest);
        if line.contains(r#""records":"#) && !line.contains(r#""entry":"#) {
            return None;
        }
        let parent = after(r#""parent":""#).and_then(|rest| Hash::try_from(rest.get(..32)?.to_owned()).ok());
        let by_parent = parent.and_then(|hash| self.scan.entries.get(&hash)?.checked_add(1));
        by_parent.or_else(|| after(r#""entry":{"number":"#)?.split(',').next()?.parse().ok())
    }
}
