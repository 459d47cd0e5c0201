//! The notes whose date has not passed: the host's reminders, truces and promises.

use super::Session;
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::history::{NoteReport, Position, note_report};

impl<G: Game> Session<'_, G> {
    /// Those that the viewer may read and that are due by that chapter, the soonest first.
    pub(super) fn dated_notes(&self, viewer: Viewer, at: Position, until: u32) -> Result<Vec<NoteReport>> {
        let (folded, mut notes) = (self.folded_at(self.visible(viewer, at)?)?, Vec::new());
        for (_, id) in folded.dated_notes.iter().take_while(|(due, _)| *due <= until) {
            let entry = self.log.entry::<G>(*id)?;
            if let Some(note) = entry.as_note().filter(|note| viewer.may_read(&note.audience)) {
                notes.push(note_report::<G>(&*self.state_seen_by(viewer, at)?, note, self.lang()));
            }
        }
        Ok(notes)
    }
}
