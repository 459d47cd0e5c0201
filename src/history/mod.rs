//! Folding entries into a state, telling them, comparing two lines of history and revising one, for any game.

mod at;
mod diff;
mod folded;
mod fork;
mod record;
mod report;
mod revise;
mod script;

pub(crate) use at::{Address, Position, entries_by_hash};
pub(crate) use diff::{Change, Diff, FieldChange};
pub(crate) use folded::{FoldedState, MoveRequest, Played};
pub(crate) use fork::{Fork, ForkFinder};
pub(crate) use record::{LogItem, Standing, whole_record};
pub(crate) use report::{EntryReport, NoteReport, Sentence, Teller, note_report, outline, reports};
pub(crate) use revise::{Consequence, Edit, Fate, Impossible, Revision, Terms, last_ruling};
pub(crate) use script::script;
