//! The notes at the end of a line, which stay when the move before them is undone or brought back.

use crate::engine::{Game, Note};
use crate::error::Result;
use crate::log::{Branch, Entry, EntryId, Log, Recorded, Undoable};

/// Which notes an undo leaves in place. Any other note is a step that it can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeptNotes {
    All,
    /// Those that the players wrote themselves. A post is the host's input.
    Players,
}

/// The notes that follow the last move up to `end`. The oldest is first.
pub(crate) fn last_notes<G: Game>(log: &Log, end: EntryId) -> Result<Vec<Recorded<G>>> {
    log.tail_while(end, |entry| entry.as_note().is_some())
}

/// The branch's last step, with the kept notes since.
pub(crate) struct LastStep<G: Game> {
    pub step: Undoable,
    /// The entry that the branch ended at just after the step, and the one that it ended at before.
    pub after: EntryId,
    pub before: EntryId,
    pub notes: Vec<Recorded<G>>,
}

/// It is `None` at the start of a campaign.
pub(crate) fn last_step<G: Game>(log: &Log, branch: &Branch, kept: KeptNotes) -> Result<Option<LastStep<G>>> {
    let jump = branch.last_jump();
    let is_kept = |entry: &Recorded<G>| {
        let is_players = |note: &Note<G::Thing>| note.by.is_some() && entry.place_in_post.is_none();
        let is_of_kind = entry.as_note().is_some_and(|note| kept == KeptNotes::All || is_players(note));
        is_of_kind && jump.is_none_or(|(_, led_to)| entry.id != led_to)
    };
    let notes = log.tail_while(branch.tip(), is_kept)?;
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
