//! `export`: the chronicle for one viewer, or a branch as a script for the host.

use crate::campaign::Session;
use crate::chronicle::{self, Bound, Edition, Format};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::history::{self, Position};
use crate::lang::say;
use crate::view::NoteStyle;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ChronicleRequest {
    pub format: Format,
    pub from: Option<Bound>,
    pub to: Option<Bound>,
}

impl ChronicleRequest {
    pub(crate) fn whole(format: Format) -> ChronicleRequest {
        ChronicleRequest { format, from: None, to: None }
    }
}

pub(super) fn chronicle<G: Game>(
    session: &Session<'_, G>,
    viewer: Viewer,
    at: Position,
    ChronicleRequest { format, from, to }: ChronicleRequest,
) -> Result<String> {
    let refs = session.log.refs();
    let edition = Edition { from, to, notes: refs.note_style, ..Edition::new(&refs.title, session.lang(), viewer) };
    chronicle::export(&session.line_seen_by(viewer, at)?, &edition, format)
}

pub(super) fn script<G: Game>(session: &Session<'_, G>, at: Position) -> Result<String> {
    let (refs, lang) = (session.log.refs(), session.lang());
    let script = history::script(&session.line_seen_by(Viewer::Host, at)?, &refs.title, lang);
    Ok(match refs.note_style {
        NoteStyle::Plain => script,
        NoteStyle::Markdown => format!("{script}{}\n", say!(lang, "set-notes.script")),
    })
}
