//! The orders as a caller knows them. An order is known only to its author and the host.

use serde::Serialize;

use super::Session;
use crate::engine::{Game, Rehearsal, Scene, Viewer, move_named};
use crate::error::{Error, Result};
use crate::lang::{msg, say};
use crate::log::{Order, OrderFate, OrderNumber};
use crate::words::{Token, Words, split_script};

/// A player's order.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Order"))]
pub(crate) struct OrderView {
    pub number: OrderNumber,
    pub player: String,
    /// The move as a host would type it.
    pub line: String,
    #[serde(skip)]
    pub state: OrderState,
    /// The usual words for its price, if the host gives it one.
    #[serde(skip)]
    pub prices: &'static [&'static str],
    /// Why it could not be played now.
    #[serde(skip)]
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OrderState {
    Waiting,
    Accepted,
    /// It was accepted, and then its move was undone or revised away.
    TakenBack,
    Declined(Option<String>),
    Withdrawn,
}

impl<G: Game> Session<'_, G> {
    pub(super) fn orders_for(&self, viewer: Viewer) -> impl Iterator<Item = &Order> {
        let is_known = move |order: &&Order| viewer == Viewer::Host || viewer == Viewer::Player(order.player);
        self.log.refs().orders.iter().filter(is_known)
    }

    /// The numbers of the waiting orders that the caller may know of.
    pub(crate) fn order_numbers(&self) -> impl Iterator<Item = OrderNumber> {
        self.orders_for(self.caller.actor.viewer()).filter(|order| order.fate.is_none()).map(|order| order.number)
    }

    /// Another player's order gives the same error as a number that nobody has.
    pub(super) fn waiting_order(&self, number: OrderNumber) -> Result<&Order> {
        let found = self.orders_for(self.caller.actor.viewer()).find(|order| order.number == number);
        let (number, hint) = (number.to_string(), msg!("order-unknown.hint"));
        match found {
            Some(order) if order.fate.is_none() => Ok(order),
            Some(_) => Err(Error::refused(msg!("order-closed", number = number)).hint(hint)),
            None => Err(Error::usage(msg!("order-unknown", number = number)).hint(hint)),
        }
    }

    /// A waiting order as a move of the present, with the ids that it would get now.
    pub(crate) fn order_move(&self, number: OrderNumber) -> Result<G::Move> {
        let order = self.waiting_order(number)?;
        let (tokens, state) = (split_line_keeping_breaks(&order.line)?, &self.present()?.state);
        let known = tokens.first().and_then(|verb| move_named::<G>(&verb.text));
        let known = known.ok_or_else(|| Error::usage(msg!("not-a-move", word = &order.line)))?;
        let mut words = Words::read(&known.verb, &[], &tokens[1..], self.lang())?;
        let mv = (known.parse)(&Scene::now(state), &mut words)?;
        words.finish().map(|()| mv)
    }

    pub(super) fn order_view(&self, order: &Order) -> Result<OrderView> {
        let author = G::players(&self.present()?.state, self.lang()).into_iter().find(|it| it.id == order.player);
        let player = author.map_or_else(|| say!(self.lang(), "order-author-gone"), |author| author.name);
        let stands = |origin| Ok::<_, Error>(self.digest()?.seen_by(Viewer::All).any(|it| it.origin == origin));
        let state = match &order.fate {
            None => OrderState::Waiting,
            Some(OrderFate::Accepted { entry }) if self.tip()?.entry.hash == *entry || stands(*entry)? => {
                OrderState::Accepted
            }
            Some(OrderFate::Accepted { .. }) => OrderState::TakenBack,
            Some(OrderFate::Declined { reason }) => OrderState::Declined(reason.clone()),
            Some(OrderFate::Withdrawn) => OrderState::Withdrawn,
        };
        let view =
            OrderView { number: order.number, player, line: order.line.clone(), state, prices: &[], refusal: None };
        if order.fate.is_some() || self.actor().viewer() != Viewer::Host {
            return Ok(view);
        }
        let rehearsal = Rehearsal::<G>::new(&self.present()?.state, Viewer::Host, self.lang());
        Ok(match self.order_move(order.number) {
            Ok(mv) => OrderView { prices: G::usual_prices(&mv), refusal: rehearsal.cause(&mv), ..view },
            Err(error) => OrderView { refusal: Some(error.cause().say(self.lang())), ..view },
        })
    }
}

/// A description may have several lines, which only a script's splitting keeps.
fn split_line_keeping_breaks(line: &str) -> Result<Vec<Token>> {
    let first = split_script(line, |_| false).next().transpose().map_err(|(_, error)| error)?;
    Ok(first.map(|statement| statement.tokens).unwrap_or_default())
}
