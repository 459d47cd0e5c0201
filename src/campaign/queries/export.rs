//! `export`: the chronicle for one viewer, or a branch as a script for the host.

use crate::campaign::Session;
use crate::chronicle::{self, Edition, Format};
use crate::error::Result;
use crate::game::{Game, Viewer};
use crate::history::{self, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) struct ChronicleRequest {
    pub format: Format,
    /// The first and the last chapter to tell.
    pub from: Option<u32>,
    pub to: Option<u32>,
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
    let edition = Edition { title: &session.log.refs().title, lang: session.lang(), viewer, from, to };
    chronicle::export(&session.log.line::<G>(at.branch, at.entry)?, &edition, format)
}

pub(super) fn script<G: Game>(session: &Session<'_, G>, at: Position) -> Result<String> {
    Ok(history::script(&session.log.line::<G>(at.branch, at.entry)?, &session.log.refs().title, session.lang()))
}
