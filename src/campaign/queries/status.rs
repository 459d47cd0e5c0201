//! `status`: the table at a glance.

use serde::Serialize;

use super::json_value;
use crate::campaign::{Session, Situation, Whereabouts};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::games::GameKind;
use crate::history::Position;
use crate::lang::Lang;
use crate::view::Block;

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct StatusView {
    json: serde_json::Value,
    #[serde(skip)]
    pub whereabouts: Whereabouts,
    #[serde(skip)]
    pub board: Vec<Block>,
    #[serde(skip)]
    pub situation: Situation,
    /// Whether it is about the end of the caller's branch, and not about some other point in history.
    #[serde(skip)]
    pub is_present: bool,
}

/// The table at a glance.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Status"))]
#[cfg_attr(test, schemars(bound = "G::StatusJson: schemars::JsonSchema"))]
#[serde(bound = "")]
pub(crate) struct Status<G: Game> {
    game: GameKind,
    title: String,
    lang: Lang,
    branch: String,
    /// The last entry's number. It is null with `--for` anybody but the host.
    entry: Option<u32>,
    /// The kind of each open decision.
    open: Vec<&'static str>,
    #[serde(flatten)]
    own: G::StatusJson,
}

pub(super) fn status<G: Game>(session: &Session<'_, G>, viewer: Viewer, at: Position) -> Result<StatusView> {
    let (state, lang) = (session.state_seen_by(viewer, at)?, session.lang());
    let (whereabouts, situation) = (session.whereabouts_at(viewer, at, &state)?, Situation::of::<G>(&state, lang));
    let json = json_value(&Status::<G> {
        game: session.log.game(),
        title: whereabouts.title.clone(),
        lang: session.log.refs().lang,
        branch: whereabouts.branch.clone(),
        entry: whereabouts.entry,
        open: situation.decisions.iter().map(|decision| decision.kind).collect(),
        own: G::status_json(&state),
    })?;
    Ok(StatusView { json, whereabouts, board: G::board(&state, lang), situation, is_present: at == session.tip()? })
}
