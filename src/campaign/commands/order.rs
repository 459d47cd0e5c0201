//! A player's order, from its sending to the host's answer.

use super::{MoveAnswer, Outcome, play, take_back, undo};
use crate::campaign::{OrderState, OrderView, Session};
use crate::engine::Content;
use crate::engine::{Detail, Game, PlayerId, Right, Viewer, intent, sentence};
use crate::error::{Error, Result};
use crate::history::MoveRequest;
use crate::lang::msg;
use crate::log::{BranchId, Op, Order, OrderFate, OrderNumber, TypedOrder};

/// How many orders of one player may wait at a time. `docs/serve.md` states it.
const MOST_WAITING: usize = 20;

#[derive(Clone, Debug)]
pub(crate) enum OrderCommand<G: Game> {
    /// No front end builds this. It is what a player's move becomes if it needs the host's word.
    Send {
        player: PlayerId,
        mv: G::Move,
    },
    /// The caller asks their rival to let them take their last move back.
    AskToUndo,
    Withdraw(OrderNumber),
    /// `mv` is the order's move, with the host's price put in. `is_price_unused` says that it had no place for one.
    Accept {
        number: OrderNumber,
        mv: G::Move,
        force: Option<String>,
        is_price_unused: bool,
    },
    Decline {
        number: OrderNumber,
        reason: Option<String>,
    },
    Reopen(OrderNumber),
    /// The answer of the player to whom the order is offered. The host can give it for them.
    Answer {
        number: OrderNumber,
        agrees: bool,
    },
}

pub(crate) struct OrderAnswer {
    pub order: OrderView,
    /// What the move did, if the order was accepted.
    pub played: Option<MoveAnswer>,
    pub is_price_unused: bool,
    pub is_reopened: bool,
    pub is_agreed: bool,
}

pub(super) fn order<G: Game>(session: &mut Session<'_, G>, command: OrderCommand<G>, dry_run: bool) -> Result<Outcome> {
    let answer =
        |order| OrderAnswer { order, played: None, is_price_unused: false, is_reopened: false, is_agreed: false };
    Ok(Outcome::Order(Box::new(match command {
        OrderCommand::Send { player, mv } => answer(send(session, player, &mv)?),
        OrderCommand::AskToUndo => {
            let Viewer::Player(player) = session.actor().viewer() else {
                return Err(Error::usage(msg!("take-back.host")));
            };
            let number = take_back::ask(session, player)?;
            answer(session.order_view(session.waiting_order(number)?)?)
        }
        OrderCommand::Withdraw(number) => answer(close(session, number, OrderFate::Withdrawn)?),
        OrderCommand::Answer { number, agrees } => {
            OrderAnswer { is_agreed: agrees, ..answer(answer_offer(session, number, agrees)?) }
        }
        OrderCommand::Decline { number, reason } => answer(close(session, number, OrderFate::Declined { reason })?),
        OrderCommand::Reopen(number) => OrderAnswer { is_reopened: true, ..answer(reopen(session, number)?) },
        OrderCommand::Accept { number, mv, force, is_price_unused } => {
            let line = G::spell(&session.present()?.state, &mv, Detail::Brief, session.lang()).done();
            let request = MoveRequest { force, ..accepted(session, number, mv)? };
            let played = if dry_run { play::rehearse(session, &request) } else { play::play(session, &request) };
            let played = if let Outcome::Played(it) = played? { Some(*it) } else { None };
            let order = close(session, number, OrderFate::Accepted { entry: session.tip()?.entry.hash })?;
            OrderAnswer {
                order: OrderView { line, ..order },
                played,
                is_price_unused,
                is_reopened: false,
                is_agreed: false,
            }
        }
    })))
}

fn send<G: Game>(session: &mut Session<'_, G>, player: PlayerId, mv: &G::Move) -> Result<OrderView> {
    let (tip, lang) = (session.tip()?, session.lang());
    let state = &session.state_seen_by(Viewer::Player(player), tip)?;
    let line = G::spell(state, mv, Detail::Brief, lang).done();
    let json = serde_json::to_value(mv).map_err(Error::json_unwritable)?;
    let told = intent::<G>(state, mv, lang).unwrap_or_else(|| sentence::<G>(state, mv, lang));
    let typed = Some(TypedOrder {
        json: json.to_string(),
        after: tip.entry,
        told,
        offered_to: G::counterparty(state, mv).filter(|it| *it != player),
        undo: None,
    });
    let orders = &session.log.refs().orders;
    if orders.of(player).filter(|order| order.fate.is_none()).count() >= MOST_WAITING {
        return Err(Error::too_many(msg!("order-too-many", most = MOST_WAITING)));
    }
    let number = orders.next_number(player);
    session.record(Op::Order { number, player, line, typed })?;
    session.order_view(session.waiting_order(number)?)
}

/// The move of an order that may be accepted now.
fn accepted<G: Game>(session: &Session<'_, G>, number: OrderNumber, mv: G::Move) -> Result<MoveRequest<G>> {
    let order = session.waiting_order(number)?;
    require_real_game(session)?;
    // Since it was sent, an undo or a change of hands may have given the thing that it names to somebody else.
    if G::right(&session.present()?.state, order.player, &mv) == Right::None {
        return Err(
            Error::refused(msg!("order-not-theirs")).hint(msg!("order-not-theirs.hint", number = number.to_string()))
        );
    }
    let other = G::counterparty(&session.present()?.state, &mv).filter(|it| *it != order.player);
    if other.is_some_and(|other| order.offered_to() != Some(other)) {
        return Err(Error::refused(msg!("order-other-receiver"))
            .hint(msg!("order-not-theirs.hint", number = number.to_string())));
    }
    if other.is_some() && !order.is_agreed {
        let player = session.order_view(order)?.awaits.unwrap_or_default();
        return Err(Error::refused(msg!("order-not-agreed", player = player))
            .hint(msg!("order-not-agreed.hint", number = number.to_string())));
    }
    Ok(MoveRequest::plain(Content::Move(mv)))
}

/// A player who has agreed can still refuse, until the host accepts the order.
fn answer_offer<G: Game>(session: &mut Session<'_, G>, number: OrderNumber, agrees: bool) -> Result<OrderView> {
    let order = session.waiting_order(number)?;
    if order.offered_to().is_none() {
        return Err(Error::refused(msg!("order-no-offer", number = number.to_string())));
    }
    if !agrees {
        return close(session, number, OrderFate::Refused);
    }
    if let Some(steps) = order.steps_to_undo() {
        require_real_game(session)?;
        // A restore can bring later moves in without any command's having closed the request.
        if !take_back::is_current(session, order)? {
            return Err(Error::refused(msg!("order-outdated")));
        }
        undo::undo_quietly(session, steps)?;
        return close(session, number, OrderFate::Accepted { entry: session.tip()?.entry.hash });
    }
    if !order.is_agreed {
        session.record(Op::AgreeToOrder { number })?;
    }
    session.order_view(session.waiting_order(number)?)
}

fn close<G: Game>(session: &mut Session<'_, G>, number: OrderNumber, fate: OrderFate) -> Result<OrderView> {
    let closed = Order { fate: Some(fate.clone()), ..session.waiting_order(number)?.clone() };
    session.record(Op::CloseOrder { number, fate })?;
    session.order_view(&closed)
}

fn reopen<G: Game>(session: &mut Session<'_, G>, number: OrderNumber) -> Result<OrderView> {
    require_real_game(session)?;
    let refusal = match session.order_view(session.known_order(number)?)?.state {
        OrderState::Declined(_) | OrderState::TakenBack => None,
        OrderState::Waiting => Some("order-not-reopened.waiting"),
        OrderState::Accepted => Some("order-not-reopened.accepted"),
        OrderState::Refused(_) => Some("order-not-reopened.refused"),
        OrderState::Withdrawn => Some("order-not-reopened.withdrawn"),
    };
    refusal.map_or(Ok(()), |key| Err(Error::refused(msg!(key, number = number.to_string()))))?;
    session.record(Op::ReopenOrder { number })?;
    session.order_view(session.waiting_order(number)?)
}

fn require_real_game<G: Game>(session: &Session<'_, G>) -> Result<()> {
    let refusal = || Error::refused(msg!("order-what-if")).hint(msg!("order-what-if.hint"));
    if session.caller.base.branch == BranchId::MAIN { Ok(()) } else { Err(refusal()) }
}
