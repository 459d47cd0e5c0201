//! The words of `inbox`, which lists the players' orders and answers them.

use super::presentation::JSON;
use super::request::Request;
use super::values::read_reason;
use crate::campaign::{Command, Look, OrderCommand, OrderNumber, Permission, Query, Session};
use crate::engine::{Game, Slots};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::words::common::{FORCE, REASON, REPLIES, Reply};
use crate::words::{Flag, Words};

pub(super) const FLAGS: &[Flag] = &[JSON, FORCE, REASON];

pub(super) fn inbox<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Request<G>> {
    let Some(reply) = words.optional(|words| words.keyword("slot-reply", REPLIES))? else {
        return Ok(Request::Look(Look { viewer: session.actor().viewer(), at: session.tip()?, query: Query::Inbox }));
    };
    if !matches!(reply, Reply::Withdraw | Reply::Agree | Reply::Refuse) {
        session.require(Permission::TypeCommands)?;
    }
    if words.has(JSON) {
        return Err(Error::usage(msg!("flag-misplaced", flag = JSON.spelled(words.lang()))).about_words());
    }
    words.offer(|| session.order_numbers(reply != Reply::Reopen).map(|number| number.to_string()));
    let number = OrderNumber(words.number("slot-order")?);
    Ok(Request::Command(Command::Order(match reply {
        Reply::Withdraw => OrderCommand::Withdraw(number),
        Reply::Agree | Reply::Refuse => OrderCommand::Answer { number, agrees: reply == Reply::Agree },
        Reply::Reopen => OrderCommand::Reopen(number),
        Reply::Decline => {
            let reason =
                words.flag(REASON, read_reason)?.map_or_else(|| words.optional(read_reason), |it| Ok(Some(it)));
            OrderCommand::Decline { number, reason: reason? }
        }
        Reply::Accept if session.is_request_to_undo(number) => OrderCommand::Answer { number, agrees: true },
        Reply::Accept => {
            let (mut mv, price) = session.order_move(number, None)?;
            G::complete_order(&*session.state_at(session.tip()?)?, &mut mv, &mut Slots::typed(words))?;
            let is_price_unused = price.is_none() && words.optional(|words| words.word("slot-order"))?.is_some();
            OrderCommand::Accept { number, mv, force: words.flag(FORCE, read_reason)?, is_price_unused }
        }
    })))
}
