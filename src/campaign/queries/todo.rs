//! `todo`: the open decisions, and what else to keep in mind.

use serde::Serialize;

use crate::campaign::{Session, Situation};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::history::Position;
use crate::view::{Prompt, Reminder};

/// `todo --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Todo {
    pub decisions: Vec<Prompt>,
    pub reminders: Vec<Reminder>,
    #[serde(skip)]
    pub next_up: Option<String>,
}

pub(super) fn todo<G: Game>(session: &Session<'_, G>, viewer: Viewer, at: Position) -> Result<Todo> {
    let (state, lang) = (session.state_seen_by(viewer, at)?, session.lang());
    let Situation { decisions, next_up } = Situation::of::<G>(&state, lang);
    Ok(Todo { decisions, reminders: G::reminders(&state, lang), next_up })
}
