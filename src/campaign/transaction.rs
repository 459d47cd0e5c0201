//! Commands and queries that are recorded together or not at all. See [`super::OpenCampaign::transact`].

use super::commands::{self, Command, Failure, Outcome};
use super::lateness::{Lateness, overtaken};
use super::{Look, Post, Session, post};
use crate::engine::Game;
use crate::error::{ErrorKind, Result};
use crate::lang::Lang;

/// What one line or form gave. A script pairs these with its lines, so none gives more than one.
pub(crate) struct StepOutcome {
    pub outcome: Outcome,
    /// The language that the outcome is worded in. A script can change it from line to line.
    pub lang: Lang,
}

pub(crate) struct Transaction<'a, G: Game> {
    session: Session<'a, G>,
    steps: Vec<StepOutcome>,
    /// How many steps came before the first one in which the program drew.
    first_draw: Option<usize>,
}

impl<'a, G: Game> Transaction<'a, G> {
    pub(super) fn new(session: Session<'a, G>) -> Transaction<'a, G> {
        Transaction { session, steps: Vec::new(), first_draw: None }
    }

    /// A line that fails on a state which its author has not seen is answered with that fact, whatever its own fault.
    pub(super) fn run(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.session.lateness.set(if self.session.has_had_news()? { Lateness::Overtaken } else { Lateness::None });
        let is_stale = |this: &Self| this.session.lateness.get() == Lateness::Overtaken;
        work(self)
            .map_err(|error| if is_stale(self) && error.kind() != ErrorKind::Storage { overtaken() } else { error })
    }

    pub(super) fn into_parts(self) -> (Session<'a, G>, Vec<StepOutcome>, Option<usize>) {
        (self.session, self.steps, self.first_draw)
    }

    /// The campaign with the commands so far, for reading the next line against.
    pub(crate) fn session(&self) -> &Session<'a, G> {
        &self.session
    }

    /// Sets the language of the steps that follow. `None` is the campaign's.
    pub(crate) fn speak(&mut self, lang: Option<Lang>) {
        self.session.caller.lang = lang;
    }

    pub(crate) fn has_drawn(&self) -> bool {
        self.first_draw.is_some()
    }

    pub(crate) fn execute(&mut self, command: Command<G>) -> Result<(), Failure> {
        self.step(|session| commands::execute(session, command))
    }

    /// Finds out what the command would do, and then takes it back.
    pub(crate) fn rehearse(&mut self, command: Command<G>) -> Result<(), Failure> {
        self.step(|session| commands::rehearse(session, command))
    }

    pub(crate) fn post(&mut self, post: Post, is_dry_run: bool) -> Result<(), Failure> {
        self.step(|session| post::post(session, post, is_dry_run))
    }

    pub(crate) fn view(&mut self, look: Look<G>) -> Result<(), Failure> {
        self.step(|session| Ok(Outcome::Viewed(session.view(look)?)))
    }

    fn step(&mut self, work: impl FnOnce(&mut Session<'a, G>) -> Result<Outcome, Failure>) -> Result<(), Failure> {
        let outcome = work(&mut self.session);
        if self.session.has_drawn {
            self.first_draw.get_or_insert(self.steps.len());
        }
        self.steps.push(StepOutcome { outcome: outcome?, lang: self.session.lang() });
        Ok(())
    }
}
