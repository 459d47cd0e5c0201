//! The lines of `journal.jsonl`: a header, then commits, each of records and a closing line.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::games::GameKind;
use crate::log::entry::{EntryId, RawEntry};
use crate::log::hash::Hash;
use crate::log::operation::Operation;

pub(crate) const FORMAT: u64 = 1;

/// One line of a campaign's journal. Each `hash` is the first 128 bits of BLAKE3 over the stored bytes of the value
/// beside it.
// This type only describes the lines, for each game's schema. The store splits them by hand, to keep their exact bytes.
#[cfg(test)]
#[derive(Serialize, Deserialize, schemars::JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "JournalLine")]
pub(crate) enum JournalLine<E> {
    Header(Header),
    Entry { hash: Hash, entry: E },
    Operation { hash: Hash, operation: Operation },
    Commit { hash: Hash, commit: Closing },
}

/// The journal's first line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Header {
    /// 1.
    pub format: u64,
    pub game: GameKind,
    /// Random, and the same in every copy of the campaign.
    pub campaign: Hash,
}

impl Header {
    pub(crate) fn line(&self) -> String {
        format!(r#"{{"format":{},"game":"{}","campaign":"{}"}}"#, self.format, self.game.id(), self.campaign)
    }

    /// Where the chain of commits starts.
    pub(crate) fn start(&self) -> CommitEnd {
        CommitEnd { commits: 0, hash: Hash::of(self.line().as_bytes()), records: 0 }
    }
}

/// Closes a commit. The records before it count only once it is there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Closing {
    /// The first commit is 1.
    pub number: u64,
    /// The hash of the closing before it, or of the header line.
    pub parent: Hash,
    /// The hash of its records' hashes, taken as bytes, in order.
    pub records: Hash,
}

/// The end of a commit. Its hash depends on everything before it, so two journals with the same end are the same up to
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CommitEnd {
    pub commits: u64,
    pub hash: Hash,
    /// How many lines lie between the header and here.
    pub records: u64,
}

/// Any line but the header. It holds the exact JSON that the hash was computed from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Record {
    Entry(RawEntry),
    Operation(String),
    Closing(String),
}

/// An entry's number and its parent, which is all that the store needs to know of it.
#[derive(Deserialize)]
pub(crate) struct EntryLink {
    pub number: u32,
    parent: Option<Hash>,
}

impl EntryLink {
    pub(crate) fn of(json: &str) -> Option<EntryLink> {
        let link = EntryLink::from_start(json).or_else(|| serde_json::from_str(json).ok());
        link.filter(|link| link.parent.is_some() == (link.number != 1))
    }

    /// We write these two fields first, so there is usually no need to parse the rest.
    fn from_start(json: &str) -> Option<EntryLink> {
        let (number, rest) = json.strip_prefix(r#"{"number":"#)?.split_once(',')?;
        let parent = rest.strip_prefix(r#""parent":""#)?.get(..32)?;
        Some(EntryLink { number: number.parse().ok()?, parent: Some(parent.parse().ok()?) })
    }

    pub(crate) fn parent(&self) -> Option<EntryId> {
        self.parent.map(|hash| EntryId { number: self.number.saturating_sub(1), hash })
    }
}

/// The parts of a line `{"hash":"HASH","KIND":BODY}`. Nothing has been checked yet.
pub(super) struct SplitLine<'a> {
    pub hash: Hash,
    pub kind: &'a str,
    pub body: &'a str,
}

impl SplitLine<'_> {
    pub(super) fn of(line: &[u8]) -> Option<SplitLine<'_>> {
        let (hash, rest) = str::from_utf8(line).ok()?.strip_prefix(r#"{"hash":""#)?.split_at_checked(32)?;
        let (kind, rest) = rest.strip_prefix(r#"",""#)?.split_once('"')?;
        Some(SplitLine { hash: hash.parse().ok()?, kind, body: rest.strip_prefix(':')?.strip_suffix('}')? })
    }
}

impl Record {
    /// The record, with its parent if it is an entry that has one. Returns `None` unless the line matches its hash.
    pub(crate) fn parse(line: &[u8]) -> Option<(Record, Option<EntryId>)> {
        let SplitLine { hash, kind, body } =
            SplitLine::of(line).filter(|it| it.hash == Hash::of(it.body.as_bytes()))?;
        match kind {
            "entry" => {
                let link = EntryLink::of(body)?;
                let entry = RawEntry { id: EntryId { number: link.number, hash }, json: body.to_owned() };
                Some((Record::Entry(entry), link.parent()))
            }
            "operation" => Some((Record::Operation(body.to_owned()), None)),
            "commit" => Some((Record::Closing(body.to_owned()), None)),
            _ => None,
        }
    }

    pub(crate) fn hash(&self) -> Hash {
        match self {
            Record::Entry(entry) => entry.id.hash,
            Record::Operation(body) | Record::Closing(body) => Hash::of(body.as_bytes()),
        }
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (kind, body) = match self {
            Record::Entry(entry) => ("entry", &entry.json),
            Record::Operation(body) => ("operation", body),
            Record::Closing(body) => ("commit", body),
        };
        writeln!(out, r#"{{"hash":"{}","{kind}":{body}}}"#, self.hash())
    }
}

/// Keeps track of the chain of commits while records are written or read.
pub(crate) struct Chain {
    pub end: CommitEnd,
    /// The hash of the records since `end`, whose commit is not closed yet.
    open: blake3::Hasher,
    open_records: u64,
}

impl Chain {
    pub(crate) fn at(end: CommitEnd) -> Chain {
        Chain { end, open: blake3::Hasher::new(), open_records: 0 }
    }

    pub(crate) fn add(&mut self, record: &Record) {
        self.open.update(&record.hash().0);
        self.open_records += 1;
    }

    /// How many records lie between the header and here.
    pub(crate) fn records(&self) -> u64 {
        self.end.records + self.open_records
    }

    /// Takes the next record that was read. Returns false for a closing that does not fit the records before it.
    pub(crate) fn follow(&mut self, record: &Record) -> bool {
        match record {
            Record::Closing(body) if serde_json::from_str(body).ok() != Some(self.closing()) => return false,
            Record::Closing(_) => self.close(record),
            _ => self.add(record),
        }
        true
    }

    /// The closing that has to follow the records added so far.
    pub(crate) fn closing(&self) -> Closing {
        Closing { number: self.end.commits + 1, parent: self.end.hash, records: self.open.finalize().into() }
    }

    pub(crate) fn close(&mut self, closing: &Record) {
        let CommitEnd { commits, records, .. } = self.end;
        let records = records + self.open_records + 1;
        *self = Chain::at(CommitEnd { commits: commits + 1, hash: closing.hash(), records });
    }
}

/// What is recorded together or not at all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Commit {
    /// An entry comes after its parent.
    pub entries: Vec<RawEntry>,
    pub operations: Vec<Operation>,
}

impl Commit {
    /// Turns the commit into the records that follow `end`, and returns them with the new end.
    pub(crate) fn seal(self, end: CommitEnd) -> serde_json::Result<(Vec<Record>, CommitEnd)> {
        let mut records: Vec<Record> = self.entries.into_iter().map(Record::Entry).collect();
        for operation in &self.operations {
            records.push(Record::Operation(serde_json::to_string(operation)?));
        }
        let mut chain = Chain::at(end);
        records.iter().for_each(|record| chain.add(record));
        let closing = Record::Closing(serde_json::to_string(&chain.closing())?);
        chain.close(&closing);
        records.push(closing);
        Ok((records, chain.end))
    }
}
