//! One entry, with the ways into a dispute.

use serde::Serialize;

use super::entries::{FeedItem, feed};
use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::Result;
use crate::view::Named;

#[derive(Serialize)]
pub(super) struct EntryPage {
    number: u32,
    entries: Vec<FeedItem>,
    /// What `why` can be asked about.
    things: Vec<Named>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, number: u32) -> Result<EntryPage> {
    let (reports, things) = point.entry_with_things(number)?;
    Ok(EntryPage { number, entries: feed(&reports, point.lang()), things })
}
