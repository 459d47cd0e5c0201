//! The journal as sled keeps it: entries by their ids, and enough beside them to write the journal again.
//!
//! Nothing that is read here is trusted: an entry must match its id, and every other value its checksum.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::entry::{EntryId, RawEntry};
use super::folder::Stamp;
use super::hash::Hash;
use super::journal::{CommitEnd, Header, Record};
use super::key_values::{Batch, KeyValues, SledFault};
use super::operation::Operation;
use super::refs::Refs;

const HEAD: &[u8] = b"z/head";
const REFS: &[u8] = b"z/refs";
/// Records in one part of the outline. sled rewrites a value's neighbours with it, so values are kept small.
const PART: usize = 100;

/// How far the sled goes. It is written last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct JournalHead {
    pub header: Header,
    pub end: CommitEnd,
    /// The journal's, when it was known to be sound and to end at `end`.
    pub stamp: Option<Stamp>,
}

/// A record in the outline, which has the journal's order.
#[derive(Serialize, Deserialize)]
pub(super) enum Outlined {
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

/// The checksum covers `context` too, so that a value is good only where and when it was meant.
fn pack(key: &[u8], context: &[u8], value: &impl Serialize) -> Result<(Vec<u8>, Vec<u8>), SledFault> {
    let bytes = postcard::to_stdvec(value).map_err(|_| SledFault::Corrupt)?;
    Ok((key.to_vec(), [Hash::of_parts(&[key, context, &bytes]).0.as_slice(), &bytes].concat()))
}

fn unpack<T: DeserializeOwned>(key: &[u8], context: &[u8], packed: &[u8]) -> Option<T> {
    let (checksum, bytes) = packed.split_first_chunk()?;
    (Hash::of_parts(&[key, context, bytes]).0 == *checksum).then(|| postcard::from_bytes(bytes).ok())?
}

/// Another build may lay the refs out differently, and folds its own.
fn refs_context(end: CommitEnd) -> Vec<u8> {
    [env!("ESCAVE_SOURCE").as_bytes(), &end.hash.0].concat()
}

#[derive(Default)]
pub(super) struct SledCopy(pub KeyValues);

impl Drop for SledCopy {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl SledCopy {
    pub(super) fn head(&self) -> Result<Option<JournalHead>, SledFault> {
        self.0.get(HEAD)?.map(|packed| unpack(HEAD, &[], &packed).ok_or(SledFault::Corrupt)).transpose()
    }

    pub(super) fn refs(&self, end: CommitEnd) -> Result<Option<Refs>, SledFault> {
        Ok(self.0.get(REFS)?.and_then(|packed| unpack(REFS, &refs_context(end), &packed)))
    }

    /// An entry that ought to be there.
    pub(super) fn entry(&self, id: EntryId) -> Result<RawEntry, SledFault> {
        let bytes = self.0.get(&entry_key(id))?.filter(|bytes| Hash::of(bytes) == id.hash);
        let json = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(SledFault::Corrupt)?;
        Ok(RawEntry { id, json })
    }

    /// Goes through the outline up to `end`. Whatever an interrupted write left beyond that is never looked at.
    pub(super) fn outline(
        &self,
        end: CommitEnd,
        mut visit: impl FnMut(Outlined) -> Result<(), SledFault>,
    ) -> Result<(), SledFault> {
        let mut next = 0;
        while next < end.records {
            let key = part_key(next);
            let part: Option<Vec<Outlined>> = self.0.get(&key)?.and_then(|packed| unpack(&key, &[], &packed));
            let part = part.filter(|part| !part.is_empty()).ok_or(SledFault::Corrupt)?;
            next += part.len() as u64;
            part.into_iter().try_for_each(&mut visit)?;
        }
        Ok(())
    }

    pub(super) fn records(
        &self,
        end: CommitEnd,
        mut visit: impl FnMut(Record) -> Result<(), SledFault>,
    ) -> Result<(), SledFault> {
        self.outline(end, |outlined| {
            visit(match outlined {
                Outlined::Entry(number, hash) => Record::Entry(self.entry(EntryId { number, hash: Hash(hash) })?),
                Outlined::Operation(body) => Record::Operation(body),
                Outlined::Closing(body) => Record::Closing(body),
            })
        })
    }

    pub(super) fn entry_ids(&self, end: CommitEnd) -> Result<Vec<EntryId>, SledFault> {
        let mut ids = Vec::new();
        self.outline(end, |outlined| {
            if let Outlined::Entry(number, hash) = outlined {
                ids.push(EntryId { number, hash: Hash(hash) });
            }
            Ok(())
        })?;
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    pub(super) fn operations(&self, end: CommitEnd) -> Result<Vec<Operation>, SledFault> {
        let mut operations = Vec::new();
        self.outline(end, |outlined| {
            if let Outlined::Operation(body) = outlined {
                operations.push(serde_json::from_str(&body).map_err(|_| SledFault::Corrupt)?);
            }
            Ok(())
        })?;
        Ok(operations)
    }

    /// Takes in the records that lead from `from` to `head`.
    pub(super) fn extend(
        &mut self,
        from: CommitEnd,
        mut records: impl Iterator<Item = io::Result<Record>>,
        head: &JournalHead,
        refs: &Refs,
    ) -> Result<(), SledFault> {
        let mut next = from.records;
        loop {
            let (mut batch, mut part) = (Batch::new(), Vec::new());
            for record in records.by_ref().take(PART) {
                part.push(match record? {
                    Record::Entry(RawEntry { id, json }) => {
                        batch.push((entry_key(id), json.into_bytes()));
                        Outlined::Entry(id.number, id.hash.0)
                    }
                    Record::Operation(body) => Outlined::Operation(body),
                    Record::Closing(body) => Outlined::Closing(body),
                });
            }
            if part.is_empty() {
                break;
            }
            batch.push(pack(&part_key(next), &[], &part)?);
            next += part.len() as u64;
            self.0.put(batch)?;
        }
        self.0.put(vec![pack(REFS, &refs_context(head.end), refs)?, pack(HEAD, &[], head)?])?;
        self.0.flush()
    }
}
