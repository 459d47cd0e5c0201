//! The shared screen.

use serde::Serialize;

use super::Frame;
use super::entries::{FeedItem, feed};
use super::map::{self, MapGrid, Shape};
use super::text::{ShownItem, items};
use crate::campaign::{BoardView, Desk, Viewpoint};
use crate::engine::Game;
use crate::error::Result;

#[derive(Serialize)]
pub(super) struct TablePage {
    desk: Desk,
    recent: Vec<FeedItem>,
    #[serde(flatten)]
    board_view: BoardView,
    map: Option<MapGrid>,
    /// What the host has put on it.
    screen: Option<Vec<ShownItem>>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, frame: &Frame<'_>) -> Result<TablePage> {
    let board_view = point.board_view()?;
    Ok(TablePage {
        map: board_view.panorama.as_ref().map(|panorama| map::grid(panorama, Shape::Wide)),
        board_view,
        desk: point.desk()?,
        recent: feed(&point.latest_entries()?, point.lang()),
        screen: frame.screen.as_ref().map(items),
    })
}
