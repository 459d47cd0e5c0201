//! The one check of who may do what. Every command passes it.

use super::caller::host_only;
use super::{Actor, Command, OrderCommand, Session};
use crate::engine::{Audience, Game, PlayerId, Rehearsal, Right, Viewer};
use crate::error::{Error, Result};
use crate::history::MoveRequest;
use crate::lang::msg;
use crate::log::{BranchId, Content, Note};

/// Returns the command as it is to be carried out. A player's note gets their name, and a move of theirs that needs
/// the host's word becomes an order.
pub(super) fn authorize<G: Game>(session: &Session<'_, G>, command: Command<G>) -> Result<Command<G>> {
    let player = match session.caller.actor {
        Actor::Host => return Ok(command),
        Actor::Player(player) if session.caller.base.branch == BranchId::MAIN => player,
        Actor::Player(_) | Actor::Screen => return Err(host_only()),
    };
    match command {
        Command::Order(OrderCommand::Withdraw(_)) => Ok(command),
        Command::Play(MoveRequest { content, force: None, reason: None, date: None, drew }) if drew.is_empty() => {
            match content {
                Content::Note(note) => Ok(Command::Play(MoveRequest::plain(Content::Note(signed(note, player)?)))),
                Content::Move(mv) => own_move(session, player, mv),
                Content::New { .. } => Err(host_only()),
            }
        }
        _ => Err(host_only()),
    }
}

/// A player writes for all or for the host. A note for the host is addressed to its author too, who can then read it.
fn signed<T>(note: Note<T>, author: PlayerId) -> Result<Note<T>> {
    if note.by.is_some_and(|by| by != author) || note.audience.players().iter().any(|reader| *reader != author) {
        return Err(host_only());
    }
    let audience = if note.audience == Audience::All { Audience::All } else { Audience::Players(vec![author]) };
    Ok(Note { by: Some(author), audience, ..note })
}

fn own_move<G: Game>(session: &Session<'_, G>, player: PlayerId, mv: G::Move) -> Result<Command<G>> {
    let state = &session.present()?.state;
    let right = G::right(state, player, &mv);
    if right == Right::None {
        return Err(Error::not_yours(msg!("not-your-move")));
    }
    // The usual refusal goes on to offer `--force` and other moves that are the host's.
    if let Some(cause) = Rehearsal::<G>::new(state, Viewer::Player(player), session.lang()).cause(&mv) {
        return Err(Error::refused(cause));
    }
    Ok(match right {
        Right::Order => Command::Order(OrderCommand::Send { player, mv }),
        _ => Command::Play(MoveRequest::plain(Content::Move(mv))),
    })
}
