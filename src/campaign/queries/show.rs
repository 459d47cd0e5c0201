//! `show`: one thing's sheet.

use serde::Serialize;

use super::json_value;
use crate::campaign::Session;
use crate::error::Result;
use crate::game::Game;
use crate::history::Position;
use crate::view::{Block, Sheet};

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct SheetView {
    json: serde_json::Value,
    #[serde(skip)]
    pub sheet: Sheet,
    /// The rest of a player's whole sheet. It is empty for any other thing.
    #[serde(skip)]
    pub blocks: Vec<Block>,
}

pub(super) fn show<G: Game>(session: &Session<'_, G>, at: Position, thing: G::Thing) -> Result<SheetView> {
    let state = session.state_at(at)?;
    let blocks = G::player(thing).map(|player| G::player_sheet(&state, player, session.lang())).unwrap_or_default();
    Ok(SheetView {
        json: json_value(&G::sheet_json(&state, thing))?,
        sheet: G::sheet(&state, thing, session.lang()),
        blocks,
    })
}
