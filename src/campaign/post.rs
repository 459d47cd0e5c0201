//! A player's post, recorded as a whole: its text as their note, the orders that the host has taken from it, and the
//! end of their turn.

use super::{Command, Failure, MoveRequest, Outcome, Permission, Session, commands};
use crate::engine::{Audience, Content, Game, Note, PlayerId};
use crate::view::Filling;

#[derive(Clone, Debug)]
pub(crate) struct Post {
    pub player: PlayerId,
    pub text: String,
    /// Only its author and the host are to read the text.
    pub is_private: bool,
    pub orders: Vec<Filling>,
}

/// In a dry run each part is tried by itself.
pub(super) fn post<G: Game>(
    session: &mut Session<'_, G>,
    Post { player, text, is_private, orders }: Post,
    is_dry_run: bool,
) -> Result<Outcome, Failure> {
    session.require(Permission::TypeCommands)?;
    let carry_out = if is_dry_run { commands::rehearse } else { commands::execute };
    let audience = if is_private { Audience::Players(vec![player]) } else { Audience::All };
    let end = session.own_viewpoint()?.end_of_turn(player)?;
    let note = Content::Note(Note { text, on: None, by: Some(player), audience, due: None });
    let mut outcomes = vec![carry_out(session, Command::Play(MoveRequest::plain(note)))?];
    for filling in orders.iter().chain(&end) {
        let request = session.own_viewpoint()?.with_menu(None, |menu| menu.fill(filling))?;
        outcomes.push(carry_out(session, Command::Play(request))?);
    }
    Ok(if session.caller.quiet { Outcome::Quiet } else { Outcome::Posted(outcomes) })
}
