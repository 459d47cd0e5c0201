//! A campaign that a process keeps open. It is locked only while a command runs.

use std::any::Any;
use std::cell::RefCell;
use std::path::Path;

use super::{Base, Caller, Present, Session, StepOutcome, Transaction, Version};
use crate::engine::Game;
use crate::error::{Error, ErrorKind, Result};
use crate::games::{GameKind, with_game};
use crate::history::{LineDigest, RecentStates};
use crate::lang::{Lang, Msg};
use crate::log::{BranchId, Log};

/// The methods that take a type `G` must be given the one that `with_game!` names for [`OpenCampaign::game`].
pub(crate) struct OpenCampaign {
    log: Log,
    /// The `RecentStates<G>` that the last call left, so that the next need not fold them again.
    states: Option<Box<dyn Any + Send>>,
    /// It is filled only if somebody asks for a player's version.
    digest: RefCell<LineDigest>,
    /// False in the property tests, which would spend most of their time waiting for the disk.
    uses_disk: bool,
}

type Work<'a, G> = Box<dyn FnOnce(&mut Transaction<'_, G>) -> Result<()> + 'a>;

/// What becomes of a transaction that succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Commit,
    /// Nothing is recorded, and the answer stops before the first draw.
    DryRun,
    /// Nothing is recorded, every rule that can be waived is, and the draws are made with this salt and so are not
    /// the real ones. It is for finding the mistyped words in a script without looking at the next card.
    Trial(u64),
}

/// The answer to a transaction.
pub(crate) struct Receipt {
    pub steps: Vec<StepOutcome>,
    /// Where the table stands now. It is `None` if nothing was recorded.
    pub recorded: Option<Present>,
    /// The caller for the next command: a `switch` changes its branch, and a `date` its date.
    pub caller: Caller,
}

impl OpenCampaign {
    pub(crate) fn open(dir: &Path) -> Result<OpenCampaign> {
        Log::open(dir).map(OpenCampaign::of)
    }

    /// A campaign that is not on disk yet. Its first command must be [`Command::Begin`](super::Command::Begin).
    pub(crate) fn uncreated(dir: &Path, game: GameKind) -> OpenCampaign {
        OpenCampaign::of(Log::uncreated(dir, game))
    }

    fn of(log: Log) -> OpenCampaign {
        OpenCampaign { log, states: None, digest: RefCell::default(), uses_disk: true }
    }

    /// A campaign whose commands stay pending for ever.
    #[cfg(test)]
    pub(crate) fn in_memory(game: GameKind) -> OpenCampaign {
        OpenCampaign { uses_disk: false, ..OpenCampaign::uncreated(Path::new(""), game) }
    }

    #[cfg(test)]
    pub(crate) fn log(&mut self) -> &Log {
        assert!(!self.uses_disk || self.log.refresh().is_ok());
        &self.log
    }

    pub(crate) fn dir(&self) -> &Path {
        self.log.dir()
    }

    pub(crate) fn game(&self) -> GameKind {
        self.log.game()
    }

    pub(crate) fn title(&self) -> &str {
        &self.log.refs().title
    }

    pub(crate) fn lang(&self) -> Lang {
        self.log.refs().lang
    }

    /// A value that changes with whatever is recorded, on any branch. Only the host may be shown it.
    pub(crate) fn version_of_everything(&self) -> Version {
        Version::of_everything(self.log.refs())
    }

    /// The branch that was last switched to, which is where a terminal starts.
    pub(crate) fn default_base(&self) -> Base {
        Base::on(self.log.current().map_or(BranchId::MAIN, |branch| branch.id))
    }

    /// What the host should be told about the store, such as damage that was found and mended. Each comes once.
    pub(crate) fn take_notices(&mut self) -> Vec<Msg> {
        self.log.take_notices()
    }

    /// Waits until sled has every commit, and returns the last notices. A front end calls it after its last answer.
    pub(crate) fn close(mut self) -> Vec<Msg> {
        self.log.finish();
        self.log.take_notices()
    }

    /// Takes up what other processes have recorded. Every other call does so too.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        let refreshed = self.log.refresh();
        self.release();
        refreshed
    }

    /// Lets `work` look at the campaign, with [`Session::view`].
    pub(crate) fn look<G: Game, T>(
        &mut self,
        caller: Caller,
        work: impl FnOnce(&Session<'_, G>) -> Result<T>,
    ) -> Result<T> {
        self.log.refresh()?;
        let states = self.take_states();
        let session = Session::new(&mut self.log, &self.digest, caller, states);
        let seen = work(&session);
        self.states = Some(Box::new(session.into_states()));
        self.release();
        seen
    }

    pub(crate) fn present_now(&mut self, caller: Caller) -> Result<Present> {
        with_game!(self.game(), G => self.look::<G, _>(caller, |session| session.present_now()))
    }

    /// Lets `work` give commands, and records all of them or none.
    ///
    /// This is where the promise of no peeking is kept. `work` is never shown what its commands did. Their outcomes
    /// come back only from here, and whatever followed a draw comes back only if that draw has been committed.
    pub(crate) fn transact<G: Game>(
        &mut self,
        caller: Caller,
        mode: Mode,
        work: impl FnOnce(&mut Transaction<'_, G>) -> Result<()>,
    ) -> Result<Receipt> {
        // Boxed, so that the rest is compiled for each game and not for each caller.
        self.transact_boxed(caller, mode, Box::new(work))
    }

    fn transact_boxed<G: Game>(&mut self, caller: Caller, mode: Mode, work: Work<'_, G>) -> Result<Receipt> {
        self.log.lock()?;
        let (start, states) = (self.log.savepoint(), self.take_states());
        let mut session = Session::new(&mut self.log, &self.digest, caller, states);
        session.trial_salt = if let Mode::Trial(salt) = mode { Some(salt) } else { None };
        let mut transaction = Transaction::new(session);
        let worked = transaction.run(work);
        let (mut session, mut steps, first_draw) = transaction.into_parts();
        let receipt = match worked {
            Ok(()) if mode == Mode::Commit => {
                commit(&mut session, self.uses_disk).map(|recorded| Receipt { steps, recorded, caller: session.caller })
            }
            Ok(()) => {
                steps.truncate(first_draw.unwrap_or(usize::MAX));
                Ok(Receipt { steps, recorded: None, caller })
            }
            Err(error) if first_draw.is_some() && error.kind() != ErrorKind::Storage => Err(Error::after_draw()),
            Err(error) => Err(error),
        };
        self.states = Some(Box::new(session.into_states()));
        if mode != Mode::Commit || receipt.is_err() {
            self.log.roll_back(start);
        }
        self.release();
        receipt
    }

    fn take_states<G: Game>(&mut self) -> RecentStates<G> {
        self.states.take().and_then(|states| states.downcast().ok()).map_or_else(RecentStates::default, |it| *it)
    }

    fn release(&mut self) {
        if self.uses_disk {
            self.log.release();
        }
    }
}

/// All that can fail comes before the commit, because an error must mean that nothing was recorded.
fn commit<G: Game>(session: &mut Session<'_, G>, uses_disk: bool) -> Result<Option<Present>> {
    let present = session.present()?;
    present.snapshot_if_far(session.log, session.log.pending_entries());
    let now = session.present_now()?;
    Ok((!uses_disk || session.log.commit()?).then_some(now))
}
