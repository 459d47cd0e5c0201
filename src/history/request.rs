//! A move or a note with its flags, before it is decided.

use chrono::NaiveDate;

use crate::error::{Error, Result};
use crate::game::{Chance, Game, Waiver};
use crate::lang::msg;
use crate::log::{Action, Entry};

#[derive(Clone, Debug)]
pub(crate) struct MoveRequest<G: Game> {
    pub action: Action<G>,
    pub force: Option<String>,
    pub reason: Option<String>,
    pub date: Option<NaiveDate>,
    /// `--drew`: what the program drew when this move was first played.
    pub drew: Vec<String>,
}

impl<G: Game> MoveRequest<G> {
    pub(crate) fn plain(action: Action<G>) -> MoveRequest<G> {
        MoveRequest { action, force: None, reason: None, date: None, drew: Vec::new() }
    }

    pub(crate) fn is_move(&self) -> bool {
        matches!(self.action, Action::Move(_))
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
