//! `amend`: mends a note's text or changes its readers, on every branch at once.

use crate::campaign::Session;
use crate::error::{Error, Result};
use crate::game::{Audience, Game};
use crate::history::{NoteReport, note_report};
use crate::lang::msg;
use crate::log::{EntryId, Note, Op};

/// Whatever is `None` stays as it is.
#[derive(Clone, Debug)]
pub(crate) struct Amendment {
    pub entry: EntryId,
    pub text: Option<String>,
    pub audience: Option<Audience>,
}

pub(crate) struct Amended {
    pub entry: u32,
    pub note: NoteReport,
}

pub(super) fn amend<G: Game>(session: &mut Session<'_, G>, amendment: Amendment) -> Result<Box<Amended>> {
    let entry = session.log.entry::<G>(amendment.entry)?;
    let Some(old) = entry.as_note().cloned() else {
        return Err(Error::refused(msg!("amend-not-note", entry = entry.number)).hint(msg!("amend-not-note.hint")));
    };
    let note =
        Note { text: amendment.text.unwrap_or(old.text), audience: amendment.audience.unwrap_or(old.audience), ..old };
    let report = note_report::<G>(&session.present()?.state, &note, session.lang());
    session.record(Op::Amend { note: entry.origin(), text: note.text, audience: note.audience })?;
    Ok(Box::new(Amended { entry: entry.number, note: report }))
}
