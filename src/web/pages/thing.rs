//! One thing's sheet and its actions.

use serde::Serialize;

use super::orders::OrderCard;
use crate::campaign::{ThingView, Viewpoint};
use crate::engine::Game;
use crate::error::Result;

#[derive(Serialize)]
pub(super) struct ThingPage {
    /// An undo may take the thing away while its page is open.
    thing: Option<ThingView>,
    orders: Vec<OrderCard>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, key: &str) -> Result<ThingPage> {
    let mut orders = point.own_orders()?;
    orders.retain(|order| order.about.iter().any(|it| it.0 == key));
    Ok(ThingPage {
        thing: point.thing(key)?.map(|thing| point.thing_view(thing)).transpose()?,
        orders: OrderCard::all(orders, point.lang()),
    })
}
