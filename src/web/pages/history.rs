//! The host's log with its filters, the what-ifs, and a point in the past.

use serde::Serialize;

use super::Visit;
use super::entries::{FeedItem, entry, feed};
use super::orders::OrderCard;
use crate::campaign::{Branches, Neighbours, Viewpoint};
use crate::engine::Game;
use crate::error::Result;

/// How many entries the tab lists at a time.
const LENGTH: usize = 50;

#[derive(Serialize)]
pub(super) struct HistoryTab {
    entries: Vec<FeedItem>,
    /// The last entry of the list before this one.
    earlier: Option<u32>,
    /// The name of the thing that the list is about.
    about: Option<String>,
    branches: Branches,
    closed_orders: Vec<OrderCard>,
}

pub(super) fn tab<G: Game>(point: &Viewpoint<'_, G>, Visit { place, read, .. }: &Visit) -> Result<HistoryTab> {
    let last = place.fields().number("last").unwrap_or(u32::MAX);
    let latest;
    let found = match &read.entries {
        Some(found) => &found[..found.partition_point(|it| it.entry <= Some(last))],
        None => {
            latest = point.entries_up_to(last, LENGTH + 1)?;
            &latest
        }
    };
    let (before, shown) = found.split_at(found.len().saturating_sub(LENGTH));
    Ok(HistoryTab {
        entries: feed(shown, point.lang()),
        earlier: before.last().and_then(|report| report.entry),
        about: place.inquiry().about.map(|key| point.title_of(&key)).transpose()?.flatten(),
        branches: point.branches()?,
        closed_orders: OrderCard::all(point.orders_to_reopen()?, point.lang()),
    })
}

/// The point whose board is shown.
#[derive(Serialize)]
pub(super) struct PastPoint {
    entry: FeedItem,
    headline: Option<String>,
    #[serde(flatten)]
    neighbours: Neighbours,
}

pub(super) fn past_point<G: Game>(point: &Viewpoint<'_, G>, number: u32) -> Result<Option<PastPoint>> {
    let Some(report) = point.entries_up_to(number, 1)?.pop() else { return Ok(None) };
    let headline = report.note.as_ref().map(|note| note.text.as_str()).or(report.headline()).map(str::to_owned);
    Ok(Some(PastPoint { entry: entry(&report, point.lang()), headline, neighbours: point.neighbours(&report)? }))
}
