//! A player's post, recorded as a whole: its text as their note, the orders that the host has taken from it, and the end
//! of their turn.

use super::{Command, Failure, MoveRequest, Permission, Transaction};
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

impl<G: Game> Transaction<'_, G> {
    /// In a dry run each step is tried by itself.
    pub(crate) fn post(
        &mut self,
        Post { player, text, is_private, orders }: Post,
        is_dry_run: bool,
    ) -> Result<(), Failure> {
        self.session().require(Permission::TypeCommands)?;
        let play = |this: &mut Self, request| {
            if is_dry_run { this.rehearse(Command::Play(request)) } else { this.execute(Command::Play(request)) }
        };
        let audience = if is_private { Audience::Players(vec![player]) } else { Audience::All };
        let end = self.session().own_viewpoint()?.end_of_turn(player)?;
        play(self, MoveRequest::plain(Content::Note(Note { text, on: None, by: Some(player), audience, due: None })))?;
        for filling in orders.iter().chain(&end) {
            let request = self.session().own_viewpoint()?.with_menu(None, |menu| menu.fill(filling))?;
            play(self, request)?;
        }
        Ok(())
    }
}
