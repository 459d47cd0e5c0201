//! The host's log.

use serde::Serialize;

use super::entries::{FeedItem, feed};
use crate::campaign::{Masthead, Viewpoint};
use crate::engine::Game;
use crate::error::Result;

/// How many entries a page lists.
const LENGTH: u32 = 50;

#[derive(Serialize)]
pub(super) struct LogPage {
    entries: Vec<FeedItem>,
    /// The last entries of the pages before and after it.
    earlier: Option<u32>,
    later: Option<u32>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, last: u32, masthead: &Masthead) -> Result<LogPage> {
    let reports = point.entries_up_to(last, LENGTH as usize)?;
    Ok(LogPage {
        earlier: reports.first().and_then(|first| first.entry).map(|first| first - 1).filter(|number| *number > 0),
        later: Some(last.saturating_add(LENGTH)).filter(|_| Some(last) < masthead.last_entry),
        entries: feed(&reports, point.lang()),
    })
}
