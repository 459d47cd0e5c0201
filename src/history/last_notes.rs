//! The notes at the end of a line, which stay when the move before them is undone or brought back.

use crate::engine::Game;
use crate::error::Result;
use crate::log::{Branch, Entry, EntryId, Log, Recorded, Undoable};

/// The notes that follow the last move up to `end`, or follow the entry `floor` if that is later. The oldest is first.
pub(crate) fn last_notes<G: Game>(log: &Log, end: EntryId, floor: Option<EntryId>) -> Result<Vec<Recorded<G>>> {
    let goes_on = |entry: &Recorded<G>| entry.as_note().is_some() && Some(entry.id) != floor;
    let notes = log.back_from::<G>(end).take_while(|entry| entry.as_ref().map_or(true, goes_on));
    let mut notes = notes.collect::<Result<Vec<_>>>()?;
    notes.reverse();
    Ok(notes)
}

/// The branch's last move or jump, with the notes since.
pub(crate) struct LastStep<G: Game> {
    pub step: Undoable,
    /// The entry that the branch ended at just after the step, and the one that it ended at before.
    pub after: EntryId,
    pub before: EntryId,
    pub notes: Vec<Recorded<G>>,
}

/// It is `None` at the start of a campaign.
pub(crate) fn last_step<G: Game>(log: &Log, branch: &Branch) -> Result<Option<LastStep<G>>> {
    let jump = branch.last_jump();
    let notes = last_notes::<G>(log, branch.tip(), jump.map(|(_, led_to)| led_to))?;
    let after = notes.first().and_then(|first| first.parent_id()).unwrap_or(branch.tip());
    let (step, before) = match jump {
        Some((step @ Undoable::Jump(_, before), led_to)) if led_to == after => (step, Some(before)),
        _ => (Undoable::Entry(after), log.entry::<G>(after)?.parent_id()),
    };
    Ok(before.map(|before| LastStep { step, after, before, notes }))
}

/// Adds the notes to the log as entries that follow `end`, and returns the last. Each keeps its origin and its date.
pub(crate) fn append_notes<G: Game>(log: &mut Log, mut end: EntryId, notes: Vec<Recorded<G>>) -> Result<EntryId> {
    let Entry { chapter, step, .. } = log.entry::<G>(end)?.entry;
    for note in notes {
        if note.parent_id() == Some(end) {
            end = note.id;
            continue;
        }
        let (number, parent, origin) = (end.number.saturating_add(1), Some(end.hash), Some(note.origin()));
        let raw = Entry { number, parent, origin, chapter, step, ..note.entry }.seal()?;
        end = raw.id;
        log.add(raw);
    }
    Ok(end)
}
