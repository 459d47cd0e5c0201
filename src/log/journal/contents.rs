//! What a process keeps in memory of a journal, and how it takes up the commits that were appended since.

use std::cell::RefCell;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::index::{EntryIndex, Location};
use super::lines::LineReader;
use super::records::{Chain, CommitEnd, Header, Record};
use crate::log::operation::Operation;
use crate::log::refs::Refs;
use crate::log::stamp::Stamp;

/// Which campaign a journal belongs to, and how far it goes. sled stores this, so the layout must never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JournalHead {
    pub header: Header,
    pub end: CommitEnd,
    /// The stamp that the journal had when it was known to be sound and to stop at `end`.
    pub stamp: Option<Stamp>,
}

/// The branches of a journal, and where its entries lie. The entries themselves are read when they are asked for.
pub(crate) struct Contents {
    pub head: JournalHead,
    /// The byte at which the next commit will start.
    pub length: u64,
    pub refs: Refs,
    pub index: RefCell<EntryIndex>,
}

impl Contents {
    /// Reads the commits that lead from here to `to`. Returns `None` and changes nothing if the journal has none that
    /// do.
    pub(crate) fn follow(&mut self, journal: &Path, to: JournalHead) -> Option<()> {
        let length = to.stamp?.length;
        let mut chain = Chain::at(self.head.end);
        let (mut locations, mut operations) = (Vec::new(), Vec::<Operation>::new());
        let mut lines = LineReader::from_offset(journal, self.length).ok()?;
        while chain.records() < to.end.records {
            match lines.next_record(&mut chain, to.end).ok()? {
                Record::Entry(_) => locations.push(Location::of(&lines)?),
                Record::Operation(body) => operations.push(serde_json::from_str(&body).ok()?),
                Record::Closing(_) => {}
            }
        }
        if chain.end != to.end || !self.refs.accepts(&operations) {
            return None;
        }
        for operation in &operations {
            self.refs.apply(&operation.op);
        }
        self.index.get_mut().extend(locations);
        (self.head, self.length) = (to, length);
        Some(())
    }
}
