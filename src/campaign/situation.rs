//! Where the table stands and what it has to decide. Many answers end with this.

use super::Session;
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::history::{Position, Seen};
use crate::lang::Lang;
use crate::view::{Heading, Prompt};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Whereabouts {
    pub position: Position,
    /// The entry's number, which only the host may be shown.
    pub entry: Option<u32>,
    /// The campaign's title.
    pub title: String,
    pub branch: String,
    /// The chapter as the host names it: `c6`.
    pub chapter: String,
    pub heading: Heading,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Situation {
    pub decisions: Vec<Prompt>,
    /// Whose move it is, or what the set-up still needs.
    pub next_up: Option<String>,
}

impl Situation {
    pub(super) fn of<G: Game>(state: &Seen<G::State>, lang: Lang) -> Situation {
        let decisions = G::decisions(state).iter().map(|decision| G::prompt(state, decision, lang)).collect();
        Situation { decisions, next_up: G::next_up(state, lang) }
    }
}

/// The end of the caller's branch. Its decisions take longer to word than a move, so that waits until they are asked
/// for.
pub(crate) struct Present {
    pub whereabouts: Whereabouts,
    situation: Box<dyn Fn() -> Situation + Send>,
}

impl Present {
    pub(crate) fn situation(&self) -> Situation {
        (self.situation)()
    }
}

impl<G: Game> Session<'_, G> {
    pub(super) fn present_now(&self) -> Result<Present> {
        let (state, lang) = (self.state_at(self.tip()?)?, self.lang());
        let whereabouts = self.whereabouts_at(self.tip()?, &state)?;
        Ok(Present { whereabouts, situation: Box::new(move || Situation::of::<G>(&state, lang)) })
    }

    pub(super) fn whereabouts(&self) -> Result<Whereabouts> {
        self.whereabouts_at(self.tip()?, &self.state_at(self.tip()?)?)
    }

    pub(super) fn whereabouts_at(&self, position: Position, state: &Seen<G::State>) -> Result<Whereabouts> {
        Ok(Whereabouts {
            position,
            entry: (state.viewer() == Viewer::Host).then_some(position.entry.number),
            title: self.log.refs().title.clone(),
            branch: self.branch_name(position.branch)?.to_owned(),
            chapter: G::chapter_name(G::chapter(state)),
            heading: G::heading(state, self.lang()),
        })
    }
}
