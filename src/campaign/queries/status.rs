//! `status`: the table at a glance.

use serde::Serialize;

use super::json_value;
use super::show::dated_line;
use crate::campaign::{Situation, Viewpoint, Whereabouts};
use crate::engine::Game;
use crate::error::Result;
use crate::games::GameKind;
use crate::lang::{Lang, say};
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

pub(super) fn status<G: Game>(point: &Viewpoint<'_, G>) -> Result<StatusView> {
    let (state, lang) = (point.state()?, point.lang());
    let (whereabouts, situation) = (point.whereabouts(&state)?, Situation::of::<G>(&state, lang));
    let json = json_value(&Status::<G> {
        game: GameKind::of::<G>(),
        title: whereabouts.title.clone(),
        lang: point.settings().lang,
        branch: whereabouts.branch.clone(),
        entry: whereabouts.entry,
        open: situation.decisions.iter().map(|decision| decision.kind).collect(),
        own: G::status_json(&state),
    })?;
    let mut board = G::board(&state, lang).blocks();
    let dated = point.dated_notes(u32::MAX)?;
    board.extend((!dated.is_empty()).then(|| Block::Heading(say!(lang, "sheet-dated-notes"))));
    board.extend(dated.into_iter().map(dated_line));
    Ok(StatusView { json, whereabouts, board, situation, is_present: point.is_present()? })
}
