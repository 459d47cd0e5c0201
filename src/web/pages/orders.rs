//! An order as a page shows it.

use serde::Serialize;

use crate::campaign::{OrderState, OrderView};
use crate::engine::{Forecast, Slot};
use crate::lang::{Lang, msg, say};
use crate::render;
use crate::view::{Filling, Key};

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
    is_agreed: bool,
    is_foreign: bool,
    is_about_last_move: bool,
    /// The host has said something to it.
    is_answered: bool,
    /// The reader has refused it themselves, or it is accepted and its move speaks for it.
    #[serde(skip)]
    is_no_news: bool,
    state: String,
    /// The thing on which it stands while it waits.
    about: Option<Key>,
    decision: Option<usize>,
    price: Option<Slot>,
    pub(super) again: Option<Filling>,
    forecast: Forecast,
}

impl OrderCard {
    /// Its number, and the host's answer with the order that it answers.
    pub(super) fn answer(&self, lang: Lang) -> Option<(String, String)> {
        (self.is_answered && !self.is_no_news)
            .then(|| (self.number.clone(), format!("{}\n{} {}", self.state, say!(lang, "web-order.was"), self.told)))
    }

    pub(super) fn all(orders: Vec<OrderView>, lang: Lang) -> Vec<OrderCard> {
        let card = |order: OrderView| {
            let offered = order.awaits.as_ref().map(|player| msg!("order-state.offered", player = player));
            OrderCard {
                number: order.number.to_string(),
                player: order.player,
                told: order.told,
                basis: order.basis.to_string(),
                is_waiting: order.state == OrderState::Waiting,
                is_offer_to_reader: order.is_foreign && order.awaits.is_some(),
                awaits: order.awaits,
                is_agreed: order.is_agreed,
                is_foreign: order.is_foreign,
                is_about_last_move: order.is_about_last_move,
                is_answered: !matches!(order.state, OrderState::Waiting | OrderState::Withdrawn),
                is_no_news: order.state == OrderState::Accepted
                    || order.is_foreign && matches!(order.state, OrderState::Refused(_)),
                state: offered.unwrap_or_else(|| render::order_state(&order.state)).say(lang),
                about: order.about.into_iter().next(),
                decision: order.decision,
                price: order.price,
                again: order.again,
                forecast: order.forecast,
            }
        };
        orders.into_iter().map(card).collect()
    }
}
