//! `todo`: the open decisions, and what else to keep in mind.

use serde::Serialize;

use crate::campaign::{Situation, Viewpoint};
use crate::engine::Game;
use crate::error::Result;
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

pub(super) fn todo<G: Game>(point: &Viewpoint<'_, G>) -> Result<Todo> {
    let (state, lang) = (point.state()?, point.lang());
    let Situation { decisions, next_up } = Situation::of::<G>(&state, lang);
    Ok(Todo { decisions, reminders: G::reminders(&state, lang), next_up })
}
