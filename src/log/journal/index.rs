//! Where each entry lies in the journal, so that it can be read without the others.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::lines::{LineReader, trimmed};
use super::records::{EntryLink, Record, SplitLine};
use crate::lang::msg;
use crate::log::entry::{EntryId, RawEntry};
use crate::log::hash::Hash;

/// The line of the journal that holds an entry. The hashes are plain bytes, which are quicker to load than digits.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Location {
    number: u32,
    hash: [u8; 16],
    parent: Option<[u8; 16]>,
    offset: u64,
    length: usize,
}

impl Location {
    /// The location of the current line, if that looks like an entry. Its hash is checked only when it is read.
    pub(super) fn of(lines: &LineReader) -> Option<Location> {
        let line = SplitLine::of(lines.text()).filter(|line| line.kind == "entry")?;
        let (link, length) = (EntryLink::of(line.body)?, lines.bytes().len());
        let parent = link.parent().map(|parent| parent.hash.0);
        Some(Location { number: link.number, hash: line.hash.0, parent, offset: lines.offset - length as u64, length })
    }

    fn id(&self) -> EntryId {
        EntryId { number: self.number, hash: Hash(self.hash) }
    }
}

/// The locations of some of the entries, or of all.
#[derive(Default)]
pub(crate) struct EntryIndex {
    locations: HashMap<EntryId, Location>,
    pub is_complete: bool,
    /// The journal stays open from the first read until [`EntryIndex::close`].
    file: Option<File>,
}

impl EntryIndex {
    /// Finds every entry in the first `length` bytes of the journal.
    pub(crate) fn complete(journal: &Path, length: u64) -> io::Result<EntryIndex> {
        let mut index = EntryIndex { is_complete: true, ..EntryIndex::default() };
        let mut lines = LineReader::open(journal, msg!("store-reading"))?;
        while lines.offset < length && lines.advance()? {
            index.extend(Location::of(&lines));
        }
        Ok(index)
    }

    pub(crate) fn extend(&mut self, locations: impl IntoIterator<Item = Location>) {
        self.locations.extend(locations.into_iter().map(|location| (location.id(), location)));
    }

    pub(crate) fn has(&self, id: EntryId) -> bool {
        self.locations.contains_key(&id)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = EntryId> {
        self.locations.keys().copied()
    }

    /// The locations of `tip`, of its parent, and so on for as long as they are known.
    pub(crate) fn back_from(&self, tip: EntryId) -> impl Iterator<Item = Location> {
        let parent = |child: &Location| {
            self.locations.get(&EntryId { number: child.number.checked_sub(1)?, hash: Hash(child.parent?) }).copied()
        };
        std::iter::successors(self.locations.get(&tip).copied(), parent)
    }

    /// Returns `None` if the entry's location is unknown, or if what lies there does not match the entry's hash.
    pub(crate) fn read(&mut self, journal: &Path, id: EntryId) -> Option<RawEntry> {
        let location = self.locations.get(&id)?;
        if self.file.is_none() {
            self.file = File::open(journal).ok();
        }
        let (file, mut line) = (self.file.as_mut()?, vec![0; location.length]);
        file.seek(SeekFrom::Start(location.offset)).and_then(|_| file.read_exact(&mut line)).ok()?;
        match Record::parse(trimmed(&line))? {
            (Record::Entry(entry), _) if entry.id == id => Some(entry),
            _ => None,
        }
    }

    /// Closes the journal, which another process may replace before the next read.
    pub(crate) fn close(&mut self) {
        self.file = None;
    }
}
