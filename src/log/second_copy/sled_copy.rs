//! How the journal is laid out in sled: the entries by their ids, and an outline that has the order of all records.
//!
//! Nothing that is read from sled is trusted: an entry must match its id, and every other value its checksum.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::key_values::{KeyValues, SledFault};
use crate::files;
use crate::lang::{Msg, msg};
use crate::log::checksum;
use crate::log::entry::{EntryId, RawEntry};
use crate::log::errors::shown;
use crate::log::folder::{Folder, SledLock};
use crate::log::hash::Hash;
use crate::log::journal::{JournalHead, Record, records_between};

/// The key of the value that says how far the copy goes. It is written last, so all that it covers is there.
const HEAD: &[u8] = b"z/head";
/// How many records one part of the outline lists. sled rewrites a value's neighbours with it, so values are kept
/// small.
const PART: usize = 100;

/// A record as the outline lists it.
#[derive(Serialize, Deserialize)]
enum Outlined {
    Entry(u32, [u8; 16]),
    Operation(String),
    Closing(String),
}

fn entry_key(id: EntryId) -> Vec<u8> {
    [b"e/".as_slice(), &id.number.to_be_bytes(), &id.hash.0].concat()
}

fn part_key(first_record: u64) -> Vec<u8> {
    [b"o/".as_slice(), &first_record.to_be_bytes()].concat()
}

pub(crate) struct SledCopy {
    values: KeyValues,
    /// How far the copy goes. A new one has no head.
    pub head: Option<JournalHead>,
}

impl SledCopy {
    /// Opens the copy, or makes an empty one.
    pub(crate) fn open(folder: &Folder, _lock: &SledLock) -> Result<SledCopy, SledFault> {
        let mut copy = SledCopy { values: KeyValues::open(&folder.sled())?, head: None };
        copy.head = copy.get(HEAD)?;
        Ok(copy)
    }

    /// Goes through all the records in the journal's order. Whatever an interrupted write left beyond the head is
    /// ignored.
    pub(crate) fn each_record(&self, mut visit: impl FnMut(Record) -> io::Result<()>) -> Result<(), SledFault> {
        let mut next = 0;
        while self.head.is_some_and(|head| next < head.end.records) {
            let part: Vec<Outlined> = self.get(&part_key(next))?.unwrap_or_default();
            if part.is_empty() {
                return Err(SledFault::Corrupt);
            }
            next += part.len() as u64;
            for outlined in part {
                visit(match outlined {
                    Outlined::Entry(number, hash) => Record::Entry(self.entry(EntryId { number, hash: Hash(hash) })?),
                    Outlined::Operation(body) => Record::Operation(body),
                    Outlined::Closing(body) => Record::Closing(body),
                })?;
            }
        }
        Ok(())
    }

    /// Copies from the journal whatever is missing up to `to`.
    pub(crate) fn catch_up(&mut self, folder: &Folder, to: JournalHead) -> Result<(), SledFault> {
        let from = self.head.map_or(to.header.start(), |head| head.end);
        if from == to.end {
            return Ok(());
        }
        if from.records >= to.end.records {
            return Err(SledFault::Corrupt);
        }
        self.extend(records_between(&folder.journal(), from, to.end)?, to)
    }

    /// Adds `records`, which must lead from the present head to `to`.
    pub(super) fn extend(
        &mut self,
        mut records: impl Iterator<Item = io::Result<Record>>,
        to: JournalHead,
    ) -> Result<(), SledFault> {
        let mut next = self.head.map_or(0, |head| head.end.records);
        loop {
            let mut part = Vec::new();
            for record in records.by_ref().take(PART) {
                part.push(match record? {
                    Record::Entry(RawEntry { id, json }) => {
                        self.values.put(entry_key(id), json.into_bytes())?;
                        Outlined::Entry(id.number, id.hash.0)
                    }
                    Record::Operation(body) => Outlined::Operation(body),
                    Record::Closing(body) => Outlined::Closing(body),
                });
            }
            if part.is_empty() {
                break;
            }
            self.put(&part_key(next), &part)?;
            next += part.len() as u64;
        }
        self.put(HEAD, &to)?;
        self.head = Some(to);
        self.values.flush()
    }

    /// Fails unless every record equals the journal's.
    pub(crate) fn compare(&self, folder: &Folder) -> Result<(), SledFault> {
        let head = self.head.ok_or(SledFault::Corrupt)?;
        let mut journal = records_between(&folder.journal(), head.header.start(), head.end)?;
        self.each_record(|record| match journal.next() {
            Some(Ok(written)) if written == record => Ok(()),
            _ => Err(io::ErrorKind::InvalidData.into()),
        })
    }

    fn entry(&self, id: EntryId) -> Result<RawEntry, SledFault> {
        let bytes = self.values.get(&entry_key(id))?.filter(|bytes| Hash::of(bytes) == id.hash);
        let json = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(SledFault::Corrupt)?;
        Ok(RawEntry { id, json })
    }

    fn get<T: DeserializeOwned>(&self, key: &[u8]) -> Result<Option<T>, SledFault> {
        let unpack = |stored: Vec<u8>| postcard::from_bytes(checksum::strip(key, &stored)?).ok();
        self.values.get(key)?.map(|stored| unpack(stored).ok_or(SledFault::Corrupt)).transpose()
    }

    fn put(&self, key: &[u8], value: &impl Serialize) -> Result<(), SledFault> {
        let bytes = postcard::to_stdvec(value).map_err(|_| SledFault::Corrupt)?;
        self.values.put(key.to_vec(), checksum::add(key, &bytes))
    }
}

/// Deals with a fault of sled, which must be closed, and returns what to tell the host. A corrupt copy is put aside
/// and made again, so the journal must be known to be sound up to `to`.
pub(crate) fn recover(folder: &Folder, lock: &SledLock, fault: SledFault, to: JournalHead) -> Msg {
    let rebuild = || {
        let kept = folder.aside("sled")?;
        files::rename(&folder.sled(), &kept)?;
        SledCopy::open(folder, lock)?.catch_up(folder, to)?;
        Ok(msg!("store-rebuilt", dir = shown(&kept)))
    };
    let rebuilt = if matches!(fault, SledFault::Corrupt) { rebuild() } else { Err(fault) };
    rebuilt.unwrap_or_else(SledFault::notice)
}
