//! A player takes their own last move back: by themselves if that can give them no advantage, or else with consent.

use serde::Serialize;

use super::undo::undo_quietly;
use crate::campaign::{Session, Version};
use crate::engine::{Game, PlayerId, Right, Role, Viewer, sentence};
use crate::error::{Error, Result};
use crate::history::{Position, last_non_note};
use crate::lang::{msg, say};
use crate::log::{BranchId, EntryId, Op, Order, OrderFate, OrderNumber, TypedOrder};
use crate::words::Spelling;
use crate::words::common::UNDO;

/// How many moves of others may go with it. To go further back is the host's rewind.
const MOST_LATER: u32 = 12;

/// A player's last move.
#[derive(Serialize)]
pub(crate) struct UndoOffer {
    /// The move as a sentence.
    pub what: String,
    /// The program drew nothing in it, and nobody has moved since.
    pub is_free: bool,
    pub basis: String,
    /// How many moves have followed it.
    #[serde(skip)]
    later: u32,
    #[serde(skip)]
    pub(in crate::campaign) version: Version,
}

impl<G: Game> Session<'_, G> {
    /// It does not look past a revise or a rewind, since those are the host's rulings.
    pub(in crate::campaign) fn undo_offer(&self) -> Result<Option<UndoOffer>> {
        let (true, Viewer::Player(player)) = (G::PLAYERS_UNDO, self.actor().viewer()) else { return Ok(None) };
        let (tip, mut later) = (self.tip()?, 0);
        let ruling = self.branch()?.last_jump().map(|(_, led_to)| led_to);
        for entry in self.log.back_from::<G>(tip.entry) {
            let entry = entry?;
            if Some(entry.id) == ruling || later > MOST_LATER {
                break;
            }
            let Some((mv, parent)) = entry.as_move().zip(entry.parent_id()) else { continue };
            let before = self.state_at(Position { entry: parent, ..tip })?;
            // A move that anybody may make, such as naming a card, could have been another player's.
            let is_anybodys = || G::players(&before).iter().all(|it| G::right(&before, it.id, mv) == Right::Play);
            if G::right(&before, player, mv) == Right::Play && (later == 0 || !is_anybodys()) {
                let what = match G::role(mv) {
                    Role::EndsChapter => say!(self.lang(), "take-back.end", turn = G::chapter(&before)),
                    _ => sentence::<G>(&before, mv, self.lang()),
                };
                let version = Version::of(&(entry.chapter, entry.step, later, &what));
                let is_free = later == 0 && entry.draws.is_empty() && entry.force.is_none();
                return Ok(Some(UndoOffer { what, is_free, basis: version.to_string(), later, version }));
            }
            later += 1;
        }
        Ok(None)
    }

    /// The real game's last entry that is no note.
    pub(in crate::campaign) fn last_move(&self) -> Result<EntryId> {
        Ok(last_non_note::<G>(self.log, self.tip_of(BranchId::MAIN)?.entry)?.id)
    }

    /// The player who has been asked to let a move be taken back, if the caller may know of that.
    pub(in crate::campaign) fn asked_for_consent(&self) -> Option<PlayerId> {
        self.orders_for(self.actor().viewer()).find(|order| is_open_request(order))?.offered_to()
    }

    pub(crate) fn is_request_to_undo(&self, number: OrderNumber) -> bool {
        self.waiting_order(number).is_ok_and(|order| order.steps_to_undo().is_some())
    }
}

fn offer<G: Game>(session: &Session<'_, G>) -> Result<UndoOffer> {
    session.undo_offer()?.ok_or_else(|| Error::not_yours(msg!("take-back.nothing")))
}

/// Returns the move as a sentence.
pub(super) fn take_back<G: Game>(session: &mut Session<'_, G>) -> Result<String> {
    let UndoOffer { what, is_free, .. } = offer(session)?;
    if !is_free {
        return Err(Error::not_yours(msg!("take-back.needs-consent")).hint(msg!("take-back.hint")));
    }
    undo_quietly(session, 1).map(|()| what)
}

/// Makes the request an order that is offered to the rival. A player who has asked already gets the same order.
pub(super) fn ask<G: Game>(session: &mut Session<'_, G>, player: PlayerId) -> Result<OrderNumber> {
    let (UndoOffer { what, later, .. }, lang) = (offer(session)?, session.lang());
    let orders = &session.log.refs().orders;
    if let Some(earlier) = orders.of(player).find(|order| is_open_request(order)) {
        return Ok(earlier.number);
    }
    let typed = TypedOrder {
        json: serde_json::Value::Null.to_string(),
        after: session.last_move()?,
        told: say!(lang, "take-back.request", what = what, later = later),
        offered_to: G::players(&session.present()?.state).iter().map(|it| it.id).find(|id| *id != player),
        undo: Some(later + 1),
    };
    let (number, line) = (orders.next_number(player), Spelling::new(&UNDO, lang).word((later + 1).to_string()).done());
    session.record(Op::Order { number, player, line, typed: Some(typed) }).map(|()| number)
}

fn is_open_request(order: &Order) -> bool {
    order.fate.is_none() && order.steps_to_undo().is_some()
}

/// A request counts its steps from the last move, so it is over as soon as that is another one.
pub(super) fn is_current<G: Game>(session: &Session<'_, G>, request: &Order) -> Result<bool> {
    Ok(request.typed.as_ref().map(|it| it.after) == Some(session.last_move()?))
}

pub(super) fn close_outdated<G: Game>(session: &mut Session<'_, G>) -> Result<()> {
    let open: Vec<Order> = session.log.refs().orders.iter().filter(|it| is_open_request(it)).cloned().collect();
    for request in open {
        if !is_current(session, &request)? {
            session.record(Op::CloseOrder { number: request.number, fate: OrderFate::Withdrawn })?;
        }
    }
    Ok(())
}
