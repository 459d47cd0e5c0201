//! A move or a note with its flags, before it is decided.

use chrono::NaiveDate;

use crate::engine::Content;
use crate::engine::{Chance, Game, Waiver};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::log::Entry;

#[derive(Clone, Debug)]
pub(crate) struct MoveRequest<G: Game> {
    pub content: Content<G>,
    pub force: Option<String>,
    pub reason: Option<String>,
    pub date: Option<NaiveDate>,
    /// `--drew`: what the program drew when this move was first played.
    pub drew: Vec<String>,
    pub place_in_post: Option<u32>,
}

impl<G: Game> MoveRequest<G> {
    pub(crate) fn plain(content: Content<G>) -> MoveRequest<G> {
        MoveRequest { content, force: None, reason: None, date: None, drew: Vec::new(), place_in_post: None }
    }

    pub(crate) fn is_move(&self) -> bool {
        matches!(self.content, Content::Move(_))
    }

    /// `usual`, unless the request itself says what is drawn.
    pub(crate) fn chance(&self, usual: Chance) -> Chance {
        if self.drew.is_empty() { usual } else { Chance::spelled(self.drew.clone()) }
    }

    /// Refuses an entry that drew anything other than what the request says.
    pub(crate) fn check_draws(&self, entry: &Entry<G>) -> Result<()> {
        if self.drew.is_empty() || entry.draws.iter().map(|draw| &draw.value).eq(&self.drew) {
            return Ok(());
        }
        Err(Error::refused(msg!("drew-impossible")).hint(msg!("drew-impossible.hint")))
    }

    pub(crate) fn waiver(&self) -> Waiver<G> {
        if self.force.is_some() { Waiver::Everything } else { Waiver::Nothing }
    }
}
