//! The lines of `journal.jsonl`: a header, then commits, each of records and a closing line.

use std::io::{self, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::entry::{EntryId, RawEntry};
use super::hash::Hash;
use super::operation::Operation;
use crate::games::GameKind;

pub(super) const FORMAT: u64 = 1;

/// One line of a campaign's journal. Each `hash` is the first 128 bits of BLAKE3 over the stored bytes of the value
/// beside it.
// A game's schema is that of `JournalLine<Entry<G>>`. The store itself cuts lines by hand, to keep their exact bytes.
#[allow(dead_code, reason = "only its schema is used")]
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "JournalLine")]
pub(crate) enum JournalLine<E> {
    Header(Header),
    Entry { hash: Hash, entry: E },
    Operation { hash: Hash, operation: Operation },
    Commit { hash: Hash, commit: Closing },
}

/// The journal's first line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Header {
    /// 1.
    pub format: u64,
    pub game: GameKind,
    /// Random, and the same in every copy of the campaign.
    pub campaign: Hash,
}

impl Header {
    pub(super) fn line(&self) -> String {
        format!(r#"{{"format":{},"game":"{}","campaign":"{}"}}"#, self.format, self.game.id(), self.campaign)
    }

    /// Where the chain of commits starts.
    pub(super) fn start(&self) -> CommitEnd {
        CommitEnd { commits: 0, hash: Hash::of(self.line().as_bytes()), records: 0 }
    }
}

/// Closes a commit. The records before it count only once it is there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Closing {
    /// The first commit is 1.
    pub number: u64,
    /// The hash of the closing before it, or of the header line.
    pub parent: Hash,
    /// The hash of its records' hashes, taken as bytes, in order.
    pub records: Hash,
}

/// The end of a commit. Its hash vouches for the whole journal up to there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct CommitEnd {
    pub commits: u64,
    pub hash: Hash,
    /// How many lines lie between the header and here.
    pub records: u64,
}

/// Any line but the header, as the bytes that its hash covers.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Record {
    Entry(RawEntry),
    Operation(String),
    Closing(String),
}

/// All that the store reads of an entry.
#[derive(Deserialize)]
pub(super) struct EntryLink {
    pub number: u32,
    parent: Option<Hash>,
}

impl EntryLink {
    pub(super) fn of(json: &str) -> Option<EntryLink> {
        serde_json::from_str(json).ok().filter(|place: &EntryLink| place.parent.is_some() == (place.number != 1))
    }

    pub(super) fn parent(&self) -> Option<EntryId> {
        self.parent.map(|hash| EntryId { number: self.number.saturating_sub(1), hash })
    }
}

impl Record {
    /// The record, with its parent if it is an entry that has one. `None` unless the line matches its hash.
    pub(super) fn parse(line: &[u8]) -> Option<(Record, Option<EntryId>)> {
        let (hash, rest) = str::from_utf8(line).ok()?.strip_prefix(r#"{"hash":""#)?.split_once(r#"",""#)?;
        let (kind, body) = rest.strip_suffix('}')?.split_once(r#"":"#)?;
        let hash = Hash::try_from(hash.to_owned()).ok().filter(|hash| *hash == Hash::of(body.as_bytes()))?;
        match kind {
            "entry" => {
                let place = EntryLink::of(body)?;
                let entry = RawEntry { id: EntryId { number: place.number, hash }, json: body.to_owned() };
                Some((Record::Entry(entry), place.parent()))
            }
            "operation" => Some((Record::Operation(body.to_owned()), None)),
            "commit" => Some((Record::Closing(body.to_owned()), None)),
            _ => None,
        }
    }

    pub(super) fn hash(&self) -> Hash {
        match self {
            Record::Entry(entry) => entry.id.hash,
            Record::Operation(body) | Record::Closing(body) => Hash::of(body.as_bytes()),
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (kind, body) = match self {
            Record::Entry(entry) => ("entry", &entry.json),
            Record::Operation(body) => ("operation", body),
            Record::Closing(body) => ("commit", body),
        };
        writeln!(out, r#"{{"hash":"{}","{kind}":{body}}}"#, self.hash())
    }
}

/// The chain of commits, as it is written or read.
pub(super) struct Chain {
    pub end: CommitEnd,
    open: blake3::Hasher,
    open_records: u64,
}

impl Chain {
    pub(super) fn at(end: CommitEnd) -> Chain {
        Chain { end, open: blake3::Hasher::new(), open_records: 0 }
    }

    pub(super) fn add(&mut self, record: &Record) {
        self.open.update(&record.hash().0);
        self.open_records += 1;
    }

    /// What must close the records added so far.
    pub(super) fn closing(&self) -> Closing {
        Closing { number: self.end.commits + 1, parent: self.end.hash, records: self.open.finalize().into() }
    }

    pub(super) fn close(&mut self, closing: &Record) {
        let CommitEnd { commits, records, .. } = self.end;
        let records = records + self.open_records + 1;
        *self = Chain::at(CommitEnd { commits: commits + 1, hash: closing.hash(), records });
    }
}

/// What is recorded together or not at all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Commit {
    /// Parents first.
    pub entries: Vec<RawEntry>,
    pub operations: Vec<Operation>,
}

impl Commit {
    /// Its lines, if it follows `end`, and the end after them.
    pub(super) fn seal(self, end: CommitEnd) -> serde_json::Result<(Vec<Record>, CommitEnd)> {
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
