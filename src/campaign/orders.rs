//! The orders as a caller knows them. An order is known only to its author, the host, and a player to whom it is
//! offered.

use serde::Serialize;

use super::{Session, Version};
use crate::engine::{
    Action, Content, Detail, Forecast, Game, Possibilities, Scene, Slot, SlotKind, Viewer, move_named, sentence,
};
use crate::error::{Error, ErrorKind, Result};
use crate::history::Fork;
use crate::lang::{msg, say};
use crate::log::{BranchId, Order, OrderFate, OrderNumber, TypedOrder};
use crate::view::{Filling, Key};
use crate::words::{Words, split_keeping_breaks};

/// A player's order.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Order"))]
pub(crate) struct OrderView {
    pub number: OrderNumber,
    pub player: String,
    /// The move as a host would type it.
    pub line: String,
    /// The player who has still to agree to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awaits: Option<String>,
    /// It is another player's, and is offered to the caller.
    #[serde(skip)]
    pub is_foreign: bool,
    #[serde(skip)]
    pub is_agreed: bool,
    /// It asks to take moves back, and nobody has moved since.
    #[serde(skip)]
    pub is_about_last_move: bool,
    /// The order as a sentence.
    #[serde(skip)]
    pub told: String,
    #[serde(skip)]
    pub state: OrderState,
    /// The things that it names, while it waits.
    #[serde(skip)]
    pub about: Vec<Key>,
    /// The place, among the open decisions, of the one that it answers.
    #[serde(skip)]
    pub decision: Option<usize>,
    /// The slot for its price, if the host gives it one.
    #[serde(skip)]
    pub price: Option<Slot>,
    /// For its author, the values of its form, if it has lately been declined. So nothing need be typed twice.
    #[serde(skip)]
    pub again: Option<Filling>,
    /// What accepting it now would do.
    #[serde(skip)]
    pub forecast: Forecast,
    /// The version of its sentence and its forecast.
    #[serde(skip)]
    pub basis: Version,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OrderState {
    Waiting,
    Accepted,
    /// It was accepted, and then its move was undone or revised away.
    TakenBack,
    Declined(Option<String>),
    Withdrawn,
    /// The player of this name did not agree.
    Refused(String),
}

impl<G: Game> Session<'_, G> {
    pub(super) fn orders_for(&self, viewer: Viewer) -> impl Iterator<Item = &Order> {
        let is_known = move |order: &&Order| {
            viewer == Viewer::Host
                || [Some(order.player), order.offered_to()].into_iter().flatten().any(|it| viewer == Viewer::Player(it))
        };
        self.log.refs().orders.iter().filter(is_known)
    }

    /// The numbers of the waiting orders that the caller may know of, or else of the closed ones.
    pub(crate) fn order_numbers(&self, are_waiting: bool) -> impl Iterator<Item = OrderNumber> {
        let known = self.orders_for(self.caller.actor.viewer());
        known.filter(move |order| order.fate.is_none() == are_waiting).map(|order| order.number)
    }

    /// Another player's order gives the same error as a number that nobody has.
    pub(super) fn known_order(&self, number: OrderNumber) -> Result<&Order> {
        let unknown =
            || Error::usage(msg!("order-unknown", number = number.to_string())).hint(msg!("order-unknown.hint"));
        self.orders_for(self.caller.actor.viewer()).find(|order| order.number == number).ok_or_else(unknown)
    }

    pub(super) fn waiting_order(&self, number: OrderNumber) -> Result<&Order> {
        let closed =
            || Error::refused(msg!("order-closed", number = number.to_string())).hint(msg!("order-unknown.hint"));
        Some(self.known_order(number)?).filter(|order| order.fate.is_none()).ok_or_else(closed)
    }

    /// A waiting order as a move of the present, with the ids that it would get now and that price, if any is given.
    pub(crate) fn order_move(&self, number: OrderNumber, price: Option<&str>) -> Result<(G::Move, Option<Slot>)> {
        let (order, state) = (self.waiting_order(number)?, &self.state_seen_by(self.actor().viewer(), self.tip()?)?);
        let mv = match &order.typed {
            Some(typed) => self.typed_move(typed)?,
            None => {
                let tokens = split_keeping_breaks(&order.line)?;
                let known = tokens.first().and_then(|verb| move_named::<G>(&verb.text));
                let known = known.ok_or_else(|| Error::usage(msg!("not-a-move", word = &order.line)))?;
                let mut words = Words::read(&known.verb, &[], &tokens[1..], self.lang())?;
                known.parse(&Scene::now(&**state), &mut words).and_then(|mv| words.finish().map(|()| mv))?
            }
        };
        Possibilities::<G>::new(&**state, Viewer::Host, self.lang()).completed(mv, price)
    }

    /// After an undo, an id is given out again. An order that names it must not pass to the new thing.
    fn typed_move(&self, order: &TypedOrder) -> Result<G::Move> {
        let gone = || Error::refused(msg!("order-thing-gone"));
        let mv: G::Move = serde_json::from_str(&order.json).map_err(|_| gone())?;
        let (named, tip) = (G::named(&mv), self.tip_of(BranchId::MAIN)?.entry);
        // A repair may have left the order's entry out.
        self.log.entry::<G>(order.after).map_err(|_| gone())?;
        let Fork { ours: then, theirs: now, .. } = Fork::<G>::between(self.log, order.after, tip)?;
        // A later card opens a decision of the same kind, which the order's author has not seen.
        let present = self.present()?;
        let is_answer = G::decisions(&present.state).iter().any(|open| G::settles(&present.state, &mv, open));
        if is_answer && self.log.entry::<G>(order.after)?.chapter != present.chapter {
            return Err(Error::refused(msg!("order-outdated")));
        }
        let mut makers = then.iter().filter(|it| {
            it.content.as_move().is_some_and(|mv| G::minted(mv).iter().any(|thing| named.contains(thing)))
        });
        let stands =
            makers.all(|maker| now.iter().any(|it| it.origin() == maker.origin() || it.content == maker.content));
        if stands { Ok(mv) } else { Err(gone()) }
    }

    pub(super) fn order_view(&self, order: &Order) -> Result<OrderView> {
        self.order_in_words(order)
            .map(|view| OrderView { basis: Version::of_order(&view.told, &view.forecast), ..view })
    }

    /// The form with which a player can send their declined order again.
    fn filling_of_declined(&self, order: &Order) -> Result<Option<Filling>> {
        let viewer = Viewer::Player(order.player);
        let is_declined = matches!(order.fate, Some(OrderFate::Declined { .. })) && self.actor().viewer() == viewer;
        // A repair may have left the order's entry out.
        let sent = |typed: &TypedOrder| self.log.entry::<G>(typed.after).ok().map(|entry| entry.chapter);
        let Some((typed, chapter)) = order.typed.as_ref().filter(|_| is_declined).and_then(|it| Some((it, sent(it)?)))
        else {
            return Ok(None);
        };
        // Checking what an older one names would read a long stretch of the log for every page.
        if chapter + 1 < self.present()?.chapter {
            return Ok(None);
        }
        let mv = match self.typed_move(typed) {
            Ok(mv) => mv,
            Err(error) if error.kind() == ErrorKind::Storage => return Err(error),
            Err(_) => return Ok(None),
        };
        let state = self.state_seen_by(viewer, self.tip()?)?;
        let all = Possibilities::<G>::new(&*state, viewer, self.lang());
        Ok(all.of_move(&mv, None).ok().map(|it| it.filling(|_| true)).filter(|filling| all.action(filling).is_some()))
    }

    fn order_in_words(&self, order: &Order) -> Result<OrderView> {
        let players = G::players(&self.present()?.state);
        let name = |id| {
            players
                .iter()
                .find(|it| it.id == id)
                .map_or_else(|| say!(self.lang(), "order-author-gone"), |it| it.name.clone())
        };
        let (player, other) = (name(order.player), order.offered_to().map(name));
        let stands = |origin| Ok::<_, Error>(self.digest()?.seen_by(Viewer::All).rev().any(|it| it.origin == origin));
        let state = match &order.fate {
            None => OrderState::Waiting,
            Some(OrderFate::Accepted { .. }) if order.steps_to_undo().is_some() => OrderState::Accepted,
            Some(OrderFate::Accepted { entry }) if self.tip()?.entry.hash == *entry || stands(*entry)? => {
                OrderState::Accepted
            }
            Some(OrderFate::Accepted { .. }) => OrderState::TakenBack,
            Some(OrderFate::Declined { reason }) => OrderState::Declined(reason.clone()),
            Some(OrderFate::Withdrawn) => OrderState::Withdrawn,
            Some(OrderFate::Refused) => OrderState::Refused(other.clone().unwrap_or_default()),
        };
        let (line, lang) = (order.line.clone(), self.lang());
        let told = order.typed.as_ref().map_or_else(|| line.clone(), |typed| typed.told.clone());
        let undone = order.typed.as_ref().filter(|typed| typed.undo.is_some());
        let view = OrderView {
            number: order.number,
            is_agreed: order.is_agreed,
            is_about_last_move: undone.is_some_and(|it| self.last_move().is_ok_and(|last| last == it.after)),
            awaits: other.filter(|_| order.fate.is_none() && !order.is_agreed),
            is_foreign: order.offered_to().is_some_and(|it| self.actor().viewer() == Viewer::Player(it)),
            player,
            line,
            told,
            state,
            about: Vec::new(),
            decision: None,
            price: None,
            again: self.filling_of_declined(order)?,
            forecast: Forecast::default(),
            basis: Version::OF_NOTHING,
        };
        if order.fate.is_some() || undone.is_some() {
            return Ok(view);
        }
        // A waiting order is worded anew, since what it names may have been renamed.
        let state = &self.state_seen_by(self.actor().viewer(), self.tip()?)?;
        Ok(match self.order_move(order.number, None) {
            Ok((mv, price)) => {
                let open = G::decisions(state);
                let decision = open.iter().position(|open| G::settles(state, &mv, open));
                let prompt = decision.map(|place| G::prompt(state, &open[place], lang));
                let mut forecast = Forecast::of::<G>(state, &Content::Move(mv.clone()), lang);
                let sent = order.typed.as_ref().map(|it| self.log.entry::<G>(it.after)).transpose()?;
                let is_late = sent.is_some_and(|it| it.chapter < G::chapter(state)) && forecast.outlook.due.is_some();
                forecast.warnings.extend(is_late.then(|| say!(lang, "order-late")));
                // A move that cannot be played any more cannot be worded in full either.
                let is_lost = forecast.refusal.is_some() && !forecast.is_waivable && order.typed.is_some();
                let written = || {
                    let action = Possibilities::<G>::new(state, Viewer::Host, lang).of_move(&mv, None).ok();
                    let slots = action.iter().flat_map(Action::slots).filter(|slot| slot.kind == SlotKind::Text);
                    slots.flat_map(|slot| &slot.values).fold(view.told.clone(), |told, text| format!("{told}\n{text}"))
                };
                let told = if is_lost { written() } else { sentence::<G>(state, &mv, lang) };
                OrderView {
                    line: G::spell(state, &mv, Detail::Brief, lang).done(),
                    told: prompt.map_or(told.clone(), |it| format!("{}: {}. {told}", it.who, it.what)),
                    decision,
                    about: G::named(&mv).into_iter().map(G::key).collect(),
                    forecast,
                    price,
                    ..view
                }
            }
            Err(error) if error.kind() == ErrorKind::Storage => return Err(error),
            Err(error) => {
                OrderView { forecast: Forecast { refusal: Some(error.cause().say(lang)), ..view.forecast }, ..view }
            }
        })
    }
}
