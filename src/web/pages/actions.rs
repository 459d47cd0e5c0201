//! The way to everything that can be done.

use serde::Serialize;

use crate::campaign::{ActionIndex, Viewpoint};
use crate::engine::Game;
use crate::error::Result;

#[derive(Serialize)]
pub(super) struct ActionsPage {
    index: ActionIndex,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>) -> Result<ActionsPage> {
    Ok(ActionsPage { index: point.action_index()? })
}
