//! `status --json`: the fields that every game has, and the game's own.

use schemars::JsonSchema;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::games::GameKind;
use crate::history::{FoldedState, Position};
use crate::lang::{Lang, msg};
use crate::log::Log;

/// The table at a glance.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Status")]
pub(crate) struct Status<G: Game> {
    game: GameKind,
    title: String,
    lang: Lang,
    branch: String,
    /// The last entry's number.
    entry: u32,
    /// The kind of each open decision.
    open: Vec<&'static str>,
    #[serde(flatten)]
    own: G::StatusJson,
}

impl<G: Game> Status<G> {
    pub(crate) fn of(log: &Log, position: Position, point: &FoldedState<G>) -> Result<Status<G>> {
        let (state, refs) = (&point.state, log.refs());
        Ok(Status {
            game: crate::games::GameKind::of::<G>(),
            title: refs.title.clone(),
            lang: refs.lang,
            branch: log.branch(position.branch)?.name.clone(),
            entry: position.entry.number,
            open: G::decisions(state).iter().map(|open| G::prompt(state, open, refs.lang).kind).collect(),
            own: G::status_json(state),
        })
    }
}

pub(crate) fn to_json(view: &impl Serialize) -> Result<String> {
    serde_json::to_string_pretty(view)
        .map_err(|fault| Error::storage(msg!("json-unwritable", fault = fault.to_string())))
}
