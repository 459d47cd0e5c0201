//! Who may do what. Each game says whose a move is, `orders.rs` who knows of an order, and `take_back.rs` whose undo
//! needs consent.

use super::{Actor, Amendment, Caller, Command, OrderCommand, Session};
use crate::engine::{Audience, Game, PlayerId, Right, Table, Viewer, Waiver, explain_to};
use crate::engine::{Content, Note, Player, character_of};
use crate::error::{Error, Result};
use crate::history::MoveRequest;
use crate::lang::{Lang, msg};
use crate::log::BranchId;

/// What a caller may want, apart from having a command carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Permission {
    /// To look at that branch through that viewer's eyes.
    See(Viewer, BranchId),
    /// To know that the branch exists.
    KnowOf(BranchId),
    /// To name entries by their numbers and hashes, which would let a player count the private notes.
    NameEntries,
    /// To have a command of the host's read at all, or a line completed. Both name branches and entries.
    TypeCommands,
    /// To see what holds the secrets of all: the whole record, a script, or everybody's versions.
    SeeEverything,
    UseScreen,
    HandOutLinks,
    /// To stop the program, or to give it another campaign.
    RunServer,
    WithdrawOrder,
    NameFile,
    UseTerminal,
}

impl Caller {
    pub(crate) fn require(self, permission: Permission) -> Result<()> {
        let is_host = self.actor == Actor::Host;
        let (is_allowed, denial) = match permission {
            Permission::See(viewer, branch) => {
                let is_own = viewer == Viewer::All || viewer == self.actor.viewer();
                (is_host || is_own && branch == self.base.branch, "host-only")
            }
            Permission::KnowOf(branch) => (is_host || branch == self.base.branch, "host-only"),
            Permission::NameEntries
            | Permission::TypeCommands
            | Permission::SeeEverything
            | Permission::UseScreen
            | Permission::RunServer
            | Permission::HandOutLinks => (is_host, "host-only"),
            // The host declines an order instead, so this is a usage error.
            Permission::WithdrawOrder if is_host => return Err(Error::usage(msg!("order-host-withdraws"))),
            Permission::WithdrawOrder => (matches!(self.actor, Actor::Player(_)), "host-only"),
            Permission::NameFile => (!self.is_remote, "web-no-files"),
            Permission::UseTerminal => (!self.is_remote, "web-terminal-only"),
        };
        if is_allowed { Ok(()) } else { Err(Error::not_yours(msg!(denial))) }
    }

    pub(crate) fn may(self, permission: Permission) -> bool {
        self.require(permission).is_ok()
    }
}

fn host_only() -> Error {
    Error::not_yours(msg!("host-only"))
}

/// Returns the command as it is to be carried out. A player's note gets their name, and a move of theirs that needs
/// the host's word becomes an order.
pub(super) fn authorize<G: Game>(session: &Session<'_, G>, command: Command<G>) -> Result<Command<G>> {
    match command {
        Command::Order(OrderCommand::Withdraw(_)) => session.caller.require(Permission::WithdrawOrder)?,
        Command::SetDate(_) => session.caller.require(Permission::UseTerminal)?,
        _ => {}
    }
    let player = match session.caller.actor {
        Actor::Host => return Ok(command),
        Actor::Player(player) if session.caller.base.branch == BranchId::MAIN => player,
        Actor::Player(_) | Actor::Screen => return Err(host_only()),
    };
    match command {
        Command::Order(OrderCommand::Withdraw(number)) if session.known_order(number)?.player == player => Ok(command),
        Command::Order(OrderCommand::Answer { number, .. })
            if session.known_order(number)?.offered_to() == Some(player) =>
        {
            Ok(command)
        }
        Command::Undo { steps: 1, .. } if G::PLAYERS_UNDO => Ok(Command::TakeBack),
        Command::Order(OrderCommand::AskToUndo) => Ok(command),
        Command::Amend(Amendment { entry, audience: None, .. }) => {
            let (entry, state) = (session.log.entry::<G>(entry)?, &session.present()?.state);
            if entry.as_note().is_some_and(|note| may_amend::<G>(state, player, note)) {
                Ok(command)
            } else {
                Err(host_only())
            }
        }
        Command::Play(MoveRequest { content, force: None, reason: None, date: None, drew, .. }) if drew.is_empty() => {
            match content {
                Content::Note(note) => {
                    Ok(Command::Play(MoveRequest::plain(Content::Note(signed(session, note, player)?))))
                }
                Content::Move(mv) => own_move(session, player, mv),
                Content::New { .. } => Err(host_only()),
            }
        }
        _ => Err(host_only()),
    }
}

pub(super) fn may_sign<G: Game>(state: &G::State, player: PlayerId, by: PlayerId) -> bool {
    by == player || character_of::<G>(state, player, Lang::En).is_some_and(|it| it.id == by)
}

/// A player may mend the text of their own note, and not its readers.
pub(super) fn may_amend<G: Game>(state: &G::State, player: PlayerId, note: &Note<G::Thing>) -> bool {
    Viewer::Player(player).may_read(&note.audience) && note.by.is_some_and(|by| may_sign::<G>(state, player, by))
}

/// A player writes for all, for the host, or for players in reach. A private note is addressed to its author too, who
/// can then read it.
fn signed<G: Game>(session: &Session<'_, G>, note: Note<G::Thing>, author: PlayerId) -> Result<Note<G::Thing>> {
    let (state, by) = (&session.present()?.state, note.by.unwrap_or(author));
    if !may_sign::<G>(state, author, by) {
        return Err(host_only());
    }
    let mut readers = [note.audience.players(), &[author]].concat();
    readers.sort_unstable();
    readers.dedup();
    let is_too_far =
        |it: &Player<G::Thing>| it.id != author && readers.contains(&it.id) && !G::can_talk(state, [author, it.id]);
    if let Some(far) = G::players(state).into_iter().find(is_too_far) {
        return Err(Error::refused(msg!("note-out-of-reach", player = far.name)));
    }
    let audience = if note.audience == Audience::All { Audience::All } else { Audience::Players(readers) };
    Ok(Note { by: Some(by), audience, ..note })
}

fn own_move<G: Game>(session: &Session<'_, G>, player: PlayerId, mv: G::Move) -> Result<Command<G>> {
    let state = &session.present()?.state;
    let right = G::right(state, player, &mv);
    if right == Right::None {
        return Err(Error::not_yours(msg!("not-your-move")));
    }
    // The usual refusal goes on to offer `--force` and other moves that are the host's.
    let (viewer, lang) = (Viewer::Player(player), session.lang());
    let refused = Table::<G>::try_out(state, &mv, Waiver::Nothing).err().filter(|it| !it.is_after_draw());
    let explain = |refusal| explain_to::<G>((state, &G::state_seen_by(state, viewer)), viewer, (&mv, &refusal), lang);
    if let Some(explanation) = refused.and_then(|it| explain(it.refusal)) {
        return Err(Error::refused(explanation.cause));
    }
    Ok(match right {
        Right::Order => Command::Order(OrderCommand::Send { player, mv }),
        _ => Command::Play(MoveRequest::plain(Content::Move(mv))),
    })
}
