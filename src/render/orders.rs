//! The inbox, and the answers to orders.

use super::{Page, Tone};
use crate::campaign::{Inbox, OrderAnswer, OrderState};
use crate::engine::SlotKind;
use crate::lang::{Msg, msg, say};

pub(crate) fn order_state(state: &OrderState) -> Msg {
    match state {
        OrderState::Waiting => msg!("order-state.waiting"),
        OrderState::Accepted => msg!("order-state.accepted"),
        OrderState::TakenBack => msg!("order-state.taken-back"),
        OrderState::Declined(None) => msg!("order-state.declined"),
        OrderState::Declined(Some(reason)) => msg!("order-state.declined-because", reason = reason),
        OrderState::Refused(player) => msg!("order-state.refused", player = player),
        OrderState::Withdrawn => msg!("order-state.withdrawn"),
    }
}

/// Says what has just become of the order.
pub(super) fn order(OrderAnswer { order, is_reopened, is_agreed, .. }: &OrderAnswer, page: &mut Page) {
    let key = match order.state {
        OrderState::Waiting if *is_reopened => "order-done.reopened",
        OrderState::Waiting if *is_agreed => "order-done.agreed",
        OrderState::Waiting if order.awaits.is_some() => "order-done.offered",
        OrderState::Refused(_) => "order-done.refused",
        OrderState::Waiting => "order-done.sent",
        OrderState::Accepted | OrderState::TakenBack => "order-done.accepted",
        OrderState::Declined(_) => "order-done.declined",
        OrderState::Withdrawn => "order-done.withdrawn",
    };
    page.line(say!(
        page.lang,
        key,
        number = order.number.to_string(),
        player = &order.player,
        told = &order.told,
        line = &order.line,
        other = order.awaits.as_deref().unwrap_or_default()
    ));
}

pub(super) fn inbox(inbox: &Inbox, page: &mut Page) {
    if inbox.orders.is_empty() {
        page.line(say!(page.lang, "inbox-empty"));
    }
    for order in &inbox.orders {
        page.hang(0, format!("{}  ", order.number), Tone::Plain, format!("{}: {}", order.player, order.told));
        page.put(7, Tone::Command, &order.line);
        order
            .awaits
            .iter()
            .for_each(|player| page.put(7, Tone::Warning, say!(page.lang, "order-state.offered", player = player)));
        for slot in order.price.iter().filter(|slot| slot.kind == SlotKind::Choice) {
            page.put(
                7,
                Tone::Warning,
                say!(page.lang, "inbox-choice", label = &slot.label, number = order.number.to_string()),
            );
        }
        order.forecast.outlook.scores.iter().for_each(|score| page.put(7, Tone::Plain, &score.text));
        order.forecast.refusal.iter().for_each(|cause| page.put(7, Tone::Warning, cause));
    }
}
