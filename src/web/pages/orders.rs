//! An order as a page shows it.

use serde::Serialize;

use crate::campaign::{OrderState, OrderView};
use crate::engine::{Forecast, Slot};
use crate::lang::{Lang, msg, say};
use crate::render;
use crate::view::Key;

#[derive(Serialize)]
pub(super) struct OrderCard {
    number: String,
    player: String,
    told: String,
    basis: String,
    is_waiting: bool,
    /// The player who has still to agree.
    awaits: Option<String>,
    is_offer_to_reader: bool,
    is_foreign: bool,
    /// The host has said something to it.
    #[serde(skip)]
    is_answered: bool,
    state: String,
    /// The thing on which it stands while it waits.
    about: Option<Key>,
    decision: Option<usize>,
    price: Option<Slot>,
    forecast: Forecast,
}

impl OrderCard {
    /// Its number, and the host's answer with the order that it answers.
    pub(super) fn answer(&self, lang: Lang) -> Option<(String, String)> {
        self.is_answered
            .then(|| (self.number.clone(), format!("{}\n{} {}", self.state, say!(lang, "web-order.was"), self.told)))
    }

    pub(super) fn all(orders: Vec<OrderView>, lang: Lang) -> Vec<OrderCard> {
        let card = |OrderView {
                        number,
                        player,
                        told,
                        basis,
                        state,
                        about,
                        decision,
                        price,
                        forecast,
                        awaits,
                        is_foreign,
                        ..
                    }| {
            let is_answered = !matches!(state, OrderState::Waiting | OrderState::Withdrawn);
            let about = about.into_iter().next();
            let (is_waiting, state) = (
                state == OrderState::Waiting,
                awaits
                    .as_ref()
                    .map_or_else(|| render::order_state(&state), |player| msg!("order-state.offered", player = player))
                    .say(lang),
            );
            let (number, basis) = (number.to_string(), basis.to_string());
            OrderCard {
                is_offer_to_reader: is_foreign && awaits.is_some(),
                awaits,
                is_foreign,
                number,
                player,
                told,
                basis,
                is_waiting,
                is_answered,
                state,
                about,
                decision,
                price,
                forecast,
            }
        };
        orders.into_iter().map(card).collect()
    }
}
