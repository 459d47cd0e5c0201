//! `why`: every entry that made a thing what it is.

use serde::Serialize;

use crate::campaign::Session;
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::history::{self, Position, WhyEntry};
use crate::view::Topic;

/// `why --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Why {
    pub name: String,
    pub entries: Vec<WhyEntry>,
    #[serde(skip)]
    pub kind: String,
}

pub(super) fn why<G: Game>(
    session: &Session<'_, G>,
    viewer: Viewer,
    at: Position,
    thing: G::Thing,
    topic: Option<Topic>,
) -> Result<Why> {
    let (lang, line) = (session.lang(), session.line_seen_by(viewer, at)?);
    let sheet = G::sheet(&*session.state_seen_by(viewer, at)?, thing, lang);
    Ok(Why { name: sheet.name, kind: sheet.kind, entries: history::why(&line, thing, topic, viewer, lang) })
}
