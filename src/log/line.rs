//! One line of history, read whole.

use super::entry::Recorded;
use super::operation::Remark;
use crate::engine::Game;

/// The entries from `new` to a tip, with their notes as amended.
#[derive(Clone, Debug)]
pub(crate) struct Line<G: Game> {
    pub entries: Vec<Recorded<G>>,
    /// The branch's remarks, oldest first. A remark is never attached to a note, and is ignored if the entry that it
    /// is attached to is not in this line.
    pub remarks: Vec<Remark>,
}
