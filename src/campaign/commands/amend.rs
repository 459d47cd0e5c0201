//! `amend`: mends a note's text or changes its readers, on every branch at once.

use crate::campaign::Session;
use crate::engine::Note;
use crate::engine::{Audience, Game};
use crate::error::{Error, Result};
use crate::history::{NoteReport, NoteVersions, note_report};
use crate::lang::msg;
use crate::log::{EntryId, Hash, Op};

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
    /// How many other versions of the note lost readers with it.
    pub versions_hidden: usize,
}

pub(super) fn amend<G: Game>(session: &mut Session<'_, G>, amendment: Amendment) -> Result<Box<Amended>> {
    let entry = session.log.entry::<G>(amendment.entry)?;
    let Some(old) = entry.as_note().cloned() else {
        return Err(Error::refused(msg!("amend-not-note", entry = entry.number)).hint(msg!("amend-not-note.hint")));
    };
    let (text, audience) = (amendment.text.unwrap_or(old.text), amendment.audience.clone().unwrap_or(old.audience));
    let note = Note { text, audience, ..old };
    let report = note_report::<G>(&session.present()?.state, &note, session.lang());
    let versions_hidden = match &amendment.audience {
        Some(audience) => limit_other_versions(session, entry.origin(), audience, |_| true)?,
        None => 0,
    };
    session.record(Op::Amend { note: entry.origin(), text: note.text, audience: note.audience })?;
    Ok(Box::new(Amended { entry: entry.number, note: report, versions_hidden }))
}

/// A note that a revise replaced is still there, for an undo or a what-if to bring back. So when the host limits a
/// note's readers, those of its other versions that `fit` lose the same readers. Returns how many of them lost any.
pub(super) fn limit_other_versions<G: Game>(
    session: &mut Session<'_, G>,
    origin: Hash,
    limit: &Audience,
    fits: impl Fn(&Note<G::Thing>) -> bool,
) -> Result<usize> {
    if *limit == Audience::All {
        return Ok(0);
    }
    let versions = session.note_versions.take().map_or_else(|| NoteVersions::read::<G>(session.log), Ok)?;
    let mut limited = 0;
    for version in versions.others::<G>(session.log, origin)? {
        if let Some(note) = version.as_note().filter(|note| fits(note) && note.audience.within(limit) != note.audience)
        {
            session.record(Op::Amend {
                note: version.origin(),
                text: note.text.clone(),
                audience: note.audience.within(limit),
            })?;
            limited += 1;
        }
    }
    session.note_versions = Some(versions);
    Ok(limited)
}
