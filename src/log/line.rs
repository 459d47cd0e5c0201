//! One line of history, read whole.

use super::{Recorded, Remark};
use crate::game::{Game, Viewer};

/// The entries from `new` to a tip, with their notes as amended.
#[derive(Clone, Debug)]
pub(crate) struct Line<G: Game> {
    pub entries: Vec<Recorded<G>>,
    /// The branch's remarks, oldest first. None is attached to a note; one whose origin is not here says nothing.
    pub remarks: Vec<Remark>,
}

impl<G: Game> Line<G> {
    /// What `reader` may know. Numbers, hashes and times still betray the rest, so they are for the host alone.
    pub(crate) fn seen_by(&self, reader: Viewer) -> impl DoubleEndedIterator<Item = &Recorded<G>> {
        self.entries.iter().filter(move |entry| entry.as_note().is_none_or(|note| reader.may_read(&note.audience)))
    }
}
