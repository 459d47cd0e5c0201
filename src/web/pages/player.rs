//! A player's page.

use serde::Serialize;

use super::Visit;
use super::entries::{FeedItem, ShownNote, feed};
use super::map::{self, MapGrid};
use super::orders::OrderCard;
use super::panel::{Panel, panel};
use crate::campaign::{Desk, PrivateNote, RuleSection, Spread, Viewpoint};
use crate::engine::Game;
use crate::error::Result;
use crate::web::place::Tab;

#[derive(Serialize)]
pub(super) struct PlayerPage {
    desk: Desk,
    orders: Vec<OrderCard>,
    recent: Vec<FeedItem>,
    private_notes: Vec<ShownNote>,
    panel: Option<Panel>,
    #[serde(flatten)]
    spread: Spread,
    // Each of these is there only on its own tab.
    map: Option<MapGrid>,
    rules: Option<Vec<RuleSection>>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, visit: &Visit) -> Result<PlayerPage> {
    let (tab, recent, spread) = (visit.place.tab(), point.latest_entries()?, point.spread()?);
    let note = |it: &PrivateNote| ShownNote::of(&it.note, Some(&it.chapter), point.lang());
    Ok(PlayerPage {
        desk: point.desk()?,
        orders: OrderCard::all(point.own_orders()?, point.lang()),
        recent: feed(&recent, point.lang()),
        private_notes: point.own_notes()?.iter().map(note).collect(),
        panel: panel(point, visit, &recent)?,
        map: spread.panorama.as_ref().filter(|_| tab == Tab::Map).map(|panorama| map::grid(panorama, 3)),
        spread,
        rules: (tab == Tab::Rules).then(|| point.rule_sections()).transpose()?,
    })
}
