//! Replay, diff, why and revise, for any game.

mod at;
mod diff;
mod folded;
mod fork;
mod record;
mod report;
mod revise;
mod script;

pub(crate) use at::{Position, branch_named, is_address};
pub(crate) use diff::{Change, Diff, FieldChange};
pub(crate) use folded::{FoldedState, MoveRequest, Played};
pub(crate) use fork::Fork;
pub(crate) use record::{LogItem, Standing, whole_record};
pub(crate) use report::{EntryReport, NoteReport, Sentence, Teller, note_report, outline, reports};
pub(crate) use revise::{Consequence, Edit, Fate, Impossible, Revision, Terms, last_ruling};
pub(crate) use script::{AMEND, DATE, DREW, FORCE, NEW, NOTE, REASON, flags, script};
