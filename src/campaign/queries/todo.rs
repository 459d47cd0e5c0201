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
    let due = point.dated_notes(G::chapter(&state))?.into_iter().map(|note| Reminder {
        kind: "note",
        text: note.come_due(lang),
        command: None,
        about: None,
    });
    Ok(Todo { decisions, reminders: due.chain(G::reminders(&state, lang)).collect(), next_up })
}
