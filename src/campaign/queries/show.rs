//! `show`: one thing's sheet.

use serde::Serialize;

use super::json_value;
use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::Result;
use crate::lang::say;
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

pub(super) fn show<G: Game>(point: &Viewpoint<'_, G>, thing: G::Thing) -> Result<SheetView> {
    let (state, lang) = (point.state()?, point.lang());
    let mut blocks = Vec::new();
    if let Some(player) = G::player(thing) {
        blocks = G::player_sheet(&state, player, lang).blocks();
        let line = point.line()?;
        let notes = line.entries.iter().filter_map(|entry| Some((entry.chapter, entry.as_note()?)));
        let theirs = notes.filter(|(_, note)| note.audience.players().contains(&player));
        let texts: Vec<Block> =
            theirs.map(|(chapter, note)| Block::Text(format!("{}  {}", G::chapter_name(chapter), note.text))).collect();
        blocks.extend((!texts.is_empty()).then(|| Block::Heading(say!(lang, "sheet-private-notes"))));
        blocks.extend(texts);
    }
    Ok(SheetView { json: json_value(&G::sheet_json(&state, thing))?, sheet: G::sheet(&state, thing, lang), blocks })
}
