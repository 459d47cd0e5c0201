//! `why`: every entry that made a thing what it is.

use schemars::JsonSchema;
use serde::Serialize;

use crate::campaign::Session;
use crate::error::Result;
use crate::game::{Game, Viewer};
use crate::history::{EntryReport, Position, reports};
use crate::view::Topic;

/// `why --json`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Why {
    pub name: String,
    /// Each with only those of its sentences that concern the thing.
    pub entries: Vec<EntryReport>,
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
    let (lang, key) = (session.lang(), G::key(thing));
    let line = session.log.line::<G>(at.branch, at.entry)?;
    let concerned = |mut report: EntryReport| report.narrow(&key, topic).then_some(report);
    let sheet = G::sheet(&*session.state_at(at)?, thing, lang);
    Ok(Why {
        name: sheet.name,
        kind: sheet.kind,
        entries: reports(&line, 1, viewer, lang).filter_map(concerned).collect(),
    })
}
