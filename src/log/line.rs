//! One line of history, read whole.

use super::entry::Recorded;
use super::operation::Remark;
use crate::game::{Game, Viewer};

/// The entries from `new` to a tip, with their notes as amended.
#[derive(Clone, Debug)]
pub(crate) struct Line<G: Game> {
    pub entries: Vec<Recorded<G>>,
    /// The branch's remarks, oldest first. A remark is never attached to a note, and is ignored if the entry that it
    /// is attached to is not in this line.
    pub remarks: Vec<Remark>,
}

impl<G: Game> Line<G> {
    /// The entries that `reader` may see. Their numbers, hashes and times would show that private notes were left
    /// out, so only the host may be shown those.
    pub(crate) fn seen_by(&self, reader: Viewer) -> impl DoubleEndedIterator<Item = &Recorded<G>> {
        self.entries.iter().filter(move |entry| entry.as_note().is_none_or(|note| reader.may_read(&note.audience)))
    }
}
