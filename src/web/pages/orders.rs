//! An order as a page shows it.

use serde::Serialize;

use crate::campaign::{OrderState, OrderView};
use crate::engine::{Forecast, Slot};
use crate::lang::Lang;
use crate::render;

#[derive(Serialize)]
pub(super) struct OrderCard {
    number: String,
    player: String,
    told: String,
    basis: String,
    is_waiting: bool,
    state: String,
    decision: Option<usize>,
    price: Option<Slot>,
    forecast: Forecast,
}

impl OrderCard {
    pub(super) fn all(orders: Vec<OrderView>, lang: Lang) -> Vec<OrderCard> {
        let card = |OrderView { number, player, told, basis, state, decision, price, forecast, .. }| {
            let (is_waiting, state) = (state == OrderState::Waiting, render::order_state(&state).say(lang));
            let (number, basis) = (number.to_string(), basis.to_string());
            OrderCard { number, player, told, basis, is_waiting, state, decision, price, forecast }
        };
        orders.into_iter().map(card).collect()
    }
}
