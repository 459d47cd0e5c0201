//! `why`: every entry that made a thing what it is.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::Result;
use crate::history::{self, WhyEntry};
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

pub(super) fn why<G: Game>(point: &Viewpoint<'_, G>, thing: G::Thing, topic: Option<Topic>) -> Result<Why> {
    let (lang, line) = (point.lang(), point.line()?);
    let sheet = G::sheet(&*point.state()?, thing, lang);
    Ok(Why { name: sheet.name, kind: sheet.kind, entries: history::why(&line, thing, topic, lang) })
}
