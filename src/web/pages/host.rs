//! The host's home page.

use serde::Serialize;

use super::Frame;
use super::entries::{FeedItem, feed};
use super::orders::OrderCard;
use super::qr::InvitationCode;
use crate::campaign::{Desk, Viewpoint};
use crate::engine::Game;
use crate::engine::Viewer;
use crate::error::Result;

#[derive(Serialize)]
pub(super) struct HostPage {
    desk: Desk,
    orders: Vec<OrderCard>,
    reminders: Vec<String>,
    recent: Vec<FeedItem>,
    invitations: Vec<InvitationCode>,
    is_local_only: bool,
    /// The other addresses that the players' links could have.
    alternatives: Vec<String>,
    is_screen_taken: bool,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, frame: &Frame<'_>) -> Result<HostPage> {
    Ok(HostPage {
        desk: point.desk()?,
        orders: OrderCard::all(point.own_orders()?, point.lang()),
        reminders: point.reminders()?,
        recent: feed(&point.latest_entries()?, point.lang()),
        invitations: frame.invitations.iter().filter(|it| it.viewer != Viewer::Host).map(InvitationCode::of).collect(),
        is_local_only: frame.origins.is_local_only(),
        alternatives: frame.origins.alternatives(),
        is_screen_taken: frame.screen.is_some(),
    })
}
