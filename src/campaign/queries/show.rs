//! `show`: one thing's sheet.

use serde::Serialize;

use super::json_value;
use crate::campaign::Viewpoint;
use crate::engine::{Game, PlayerId, Viewer};
use crate::error::Result;
use crate::history::NoteReport;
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
        let dated = dated_notes(point, player)?;
        blocks.extend((!dated.is_empty()).then(|| Block::Heading(say!(lang, "sheet-dated-notes"))));
        blocks.extend(dated);
        let line = point.line()?;
        let notes = line.entries.iter().filter_map(|entry| Some((entry.chapter, entry.as_note()?)));
        let theirs = notes.filter(|(_, note)| note.due.is_none() && note.audience.players().contains(&player));
        let texts: Vec<Block> =
            theirs.map(|(chapter, note)| Block::Text(format!("{}  {}", G::chapter_name(chapter), note.text))).collect();
        blocks.extend((!texts.is_empty()).then(|| Block::Heading(say!(lang, "sheet-private-notes"))));
        blocks.extend(texts);
    }
    Ok(SheetView { json: json_value(&G::sheet_json(&state, thing))?, sheet: G::sheet(&state, thing, lang), blocks })
}

/// The dated notes that both the player and the viewer may read.
pub(super) fn dated_notes<G: Game>(point: &Viewpoint<'_, G>, player: PlayerId) -> Result<Vec<Block>> {
    let notes = point.dated_notes(u32::MAX)?.into_iter().filter(|note| Viewer::Player(player).may_read(&note.audience));
    Ok(notes.map(dated_line).collect())
}

pub(super) fn dated_line(note: NoteReport) -> Block {
    Block::Text(format!("{} ({})", note.text, note.date.unwrap_or_default()))
}
