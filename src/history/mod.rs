//! Folding entries into a state, telling them, comparing two lines of history and revising one, for any game.

mod at;
mod branches;
mod compare;
mod digest;
mod folded;
mod fork;
mod last_notes;
mod recent;
mod record;
mod report;
mod request;
mod revise;
mod script;
mod seen;
mod states;
mod versions;
mod why;

pub(crate) use at::{Address, Position, entries_by_hash};
pub(crate) use branches::{Branches, branches};
pub(crate) use compare::{
    Cause, Change, Comparison, Consequence, Diff, Effect, Fate, FieldChange, Finding, Lines, NewDecision, Obstacle,
    Question, Stakes, Summary,
};
pub(crate) use digest::LineDigest;
pub(crate) use folded::{FoldedState, Played, explained_refusal};
pub(crate) use fork::{Fork, ForkFinder};
pub(crate) use last_notes::{KeptNotes, LastStep, append_notes, last_notes, last_step};
pub(crate) use recent::last_reports;
pub(crate) use record::{LogItem, Standing, whole_record};
pub(crate) use report::{EntryReport, EventReport, NoteReport, Teller, note_report, outline, remark_words, reports};
pub(crate) use request::MoveRequest;
pub(crate) use revise::{Answer, Edit, Impossible, Revision, Terms, last_non_note};
pub(crate) use script::script;
pub(crate) use seen::{
    Seen, hides_new_move, last_safe_entry, later_respellings, respelled_state, seen_line, seen_state, seen_stretch,
};
pub(crate) use states::RecentStates;
pub(crate) use versions::{NoteVersions, first_played_on};
pub(crate) use why::{WhyEntry, why};
