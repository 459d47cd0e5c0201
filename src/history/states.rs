//! The states that a process has had at hand lately, so that going back to one folds nothing.

use std::collections::VecDeque;

use super::FoldedState;
use crate::engine::Game;
use crate::error::Result;
use crate::log::{EntryId, Log};

/// A longer step back reads a snapshot, which costs about as much as the moves that it takes back did.
const KEPT: usize = 64;

/// An entry's id is a hash of all that led to it, so a state here is never out of date.
pub(crate) struct RecentStates<G: Game>(VecDeque<FoldedState<G>>);

impl<G: Game> Default for RecentStates<G> {
    fn default() -> RecentStates<G> {
        RecentStates(VecDeque::new())
    }
}

impl<G: Game> RecentStates<G> {
    pub(crate) fn keep(&mut self, folded: FoldedState<G>) {
        if let Some(place) = self.0.iter().position(|kept| kept.id == folded.id) {
            self.0.remove(place);
        }
        self.0.truncate(KEPT - 1);
        self.0.push_front(folded);
    }

    /// The state after that entry, which is folded only if it is not here.
    pub(crate) fn at(&self, log: &Log, id: Option<EntryId>) -> Result<FoldedState<G>> {
        self.0.iter().find(|kept| kept.id == id).cloned().map_or_else(|| FoldedState::at(log, id), Ok)
    }
}
