//! A player's home page.

use serde::Serialize;

use super::entries::{FeedItem, ShownNote, feed};
use super::orders::OrderCard;
use crate::campaign::{ActionIndex, Desk, PrivateNote, Viewpoint};
use crate::engine::Game;
use crate::error::Result;

#[derive(Serialize)]
pub(super) struct PlayerPage {
    desk: Desk,
    index: ActionIndex,
    orders: Vec<OrderCard>,
    recent: Vec<FeedItem>,
    private_notes: Vec<ShownNote>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>) -> Result<PlayerPage> {
    let note = |it: &PrivateNote| ShownNote::of(&it.note, Some(&it.chapter), point.lang());
    Ok(PlayerPage {
        desk: point.desk()?,
        index: point.action_index()?,
        orders: OrderCard::all(point.own_orders()?, point.lang()),
        recent: feed(&point.latest_entries()?, point.lang()),
        private_notes: point.own_notes()?.iter().rev().map(note).collect(),
    })
}
