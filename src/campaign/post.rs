//! A player's post, recorded as a whole: its text as their note, the orders that the host has taken from it, and the
//! end of their turn.

use super::{Command, Failure, MoveRequest, Outcome, Permission, Session, commands};
use crate::engine::{Audience, Content, Game, Note, PlayerId};
use crate::error::Error;
use crate::lang::msg;
use crate::view::Filling;

#[derive(Clone, Debug)]
pub(crate) struct Post {
    pub player: PlayerId,
    pub text: String,
    /// Only its author and the host are to read the text.
    pub is_private: bool,
    /// The part of a private post that all may read.
    pub excerpt: Option<String>,
    pub orders: Vec<Filling>,
}

/// In a dry run each part is tried by itself.
pub(super) fn post<G: Game>(
    session: &mut Session<'_, G>,
    Post { player, text, is_private, excerpt, orders }: Post,
    is_dry_run: bool,
) -> Result<Outcome, Failure> {
    session.require(Permission::TypeCommands)?;
    let carry_out = if is_dry_run { commands::rehearse } else { commands::execute };
    let audience = if is_private { Audience::Players(vec![player]) } else { Audience::All };
    let end = session.own_viewpoint()?.end_of_turn(player)?;
    let excerpt = excerpt.filter(|_| is_private).map(|text| (text, Audience::All));
    if excerpt.as_ref().is_some_and(|(excerpt, _)| excerpt.contains(&text)) {
        return Err(Error::refused(msg!("post-whole-excerpt")).into());
    }
    let mut outcomes = Vec::new();
    for (text, audience) in [(text, audience)].into_iter().chain(excerpt) {
        let note = Content::Note(Note { text, on: None, by: Some(player), audience, due: None });
        outcomes.push(carry_out(session, Command::Play(MoveRequest::plain(note)))?);
    }
    for filling in orders.iter().chain(&end) {
        let request = session.own_viewpoint()?.with_menu(None, |menu| menu.fill(filling)).map_err(Failure::from);
        outcomes.push(request.and_then(|it| carry_out(session, Command::Play(it))).map_err(
            |failure| match failure {
                Failure::Error(error) => error.within(|cause| msg!("post-not-recorded", cause = cause)).into(),
                blocked => blocked,
            },
        )?);
    }
    Ok(if session.caller.quiet { Outcome::Quiet } else { Outcome::Posted(outcomes) })
}
