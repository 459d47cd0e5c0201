//! `show`: one thing's sheet.

use serde::Serialize;

use super::json_value;
use crate::campaign::Session;
use crate::error::Result;
use crate::game::Game;
use crate::history::Position;
use crate::view::Sheet;

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct SheetView {
    json: serde_json::Value,
    #[serde(skip)]
    pub sheet: Sheet,
}

pub(super) fn show<G: Game>(session: &Session<'_, G>, at: Position, thing: G::Thing) -> Result<SheetView> {
    let state = session.state_at(at)?;
    Ok(SheetView { json: json_value(&G::sheet_json(&state, thing))?, sheet: G::sheet(&state, thing, session.lang()) })
}
