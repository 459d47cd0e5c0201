//! An open campaign of one game: its log, and the present state of its current branch.

use std::borrow::Cow;

use chrono::NaiveDate;
use rand::TryRngCore;

use crate::error::{Error, Result};
use crate::game::{Chance, Game, Waiver};
use crate::history::{FoldedState, MoveRequest, Played, Position};
use crate::lang::{Lang, msg, say};
use crate::log::{Action, BranchId, Log, Op, now, today};

/// The salt of a dry run, which no branch has: even its refusals say nothing of the real draw.
const DRY_SALT: u64 = u64::MAX;

/// What `new` is told.
#[derive(Clone, Debug, Default)]
pub(crate) struct NewCampaign {
    pub title: Option<String>,
    pub lang: Lang,
    pub seed: Option<u64>,
    pub cycle: Option<u32>,
    pub date: Option<NaiveDate>,
}

pub(crate) struct Session<G: Game> {
    pub log: Log,
    pub here: FoldedState<G>,
    /// The date of the moves that give none, if it is not today.
    pub date: Option<NaiveDate>,
    /// How many moves have had the program draw, the refused ones included.
    pub draws: usize,
}

impl<G: Game> Session<G> {
    /// Folds the current branch. An unborn log has none, and needs [`Session::begin`].
    pub(crate) fn new(log: Log) -> Result<Session<G>> {
        let here = FoldedState::at(&log, log.current().ok().map(|branch| branch.tip()))?;
        Ok(Session { here, ..Session::unfolded(log) })
    }

    /// For a command that moves the branch before it looks: the state comes with [`Session::catch_up`].
    pub(crate) fn unfolded(log: Log) -> Session<G> {
        Session { log, here: FoldedState::start(), date: None, draws: 0 }
    }

    /// Records `new`: in an unborn campaign or, for a script that starts with it, in one that has nothing else yet.
    pub(crate) fn begin(&mut self, founding: NewCampaign) -> Result<()> {
        if self.here.number() > 1 || self.log.refs().next_branch() > BranchId(1) {
            return Err(Error::refused(msg!("new-not-empty")).hint(msg!("new-not-empty.hint")));
        }
        let lang = founding.lang;
        let mut point = FoldedState::<G>::start();
        let events = G::begin(founding.cycle)?;
        events.iter().for_each(|event| G::apply(&mut point.state, event));
        let order = MoveRequest::plain(Action::New { cycle: founding.cycle });
        let played =
            point.decide(&order, founding.date.unwrap_or_else(today), Waiver::Nothing, Chance::new(0, 0), None);
        let mut entry = played.map_err(|refused| point.refusal(&refused, lang))?.entry;
        entry.events = events;
        let raw = point.seal(&entry)?;

        let seed = founding.seed.or(self.here.id.map(|_| self.log.refs().seed)).unwrap_or_else(random_seed);
        let title = founding.title.unwrap_or_else(|| say!(lang, "new-title", game = G::ID));
        self.log.record(Op::Begin { to: raw.id, seed, title, lang })?;
        self.log.add(raw);
        self.here = point;
        Ok(())
    }

    /// Decides a move and adds its entry. With a language, the result has it in words.
    pub(crate) fn play(&mut self, order: &MoveRequest<G>, lang: Lang, telling: bool) -> Result<Played<G>> {
        let branch = self.log.refs().current;
        let chance = Chance::new(self.log.refs().seed, branch.salt()).spelled(order.drew.clone());
        let date = self.date.unwrap_or_else(today);
        let played = self.here.decide(order, date, order.waiver(), chance, telling.then_some(lang));
        self.draws += usize::from(played.as_ref().map_or_else(|it| it.after_draw, |it| !it.entry.draws.is_empty()));
        let played = played.map_err(|refused| self.here.refusal(&refused, lang))?;
        if !order.drew.is_empty() && !played.entry.draws.iter().map(|draw| &draw.value).eq(&order.drew) {
            self.here = FoldedState::at(&self.log, self.here.id)?;
            return Err(Error::refused(msg!("drew-impossible")).hint(msg!("drew-impossible.hint")));
        }
        let raw = self.here.seal(&played.entry)?;
        self.log.record(Op::Play { branch, to: raw.id })?;
        self.log.add(raw);
        Ok(played)
    }

    /// What a move would do, and the point it would lead to. `None` if whether it is allowed hangs on a draw.
    pub(crate) fn rehearse(&self, order: &MoveRequest<G>, lang: Lang) -> Result<Option<(Played<G>, FoldedState<G>)>> {
        let mut point = self.here.clone();
        let chance = Chance::new(self.log.refs().seed, DRY_SALT);
        match point.decide(order, today(), order.waiver(), chance, Some(lang)) {
            Ok(played) => Ok(Some((played, point))),
            Err(refused) if refused.after_draw => Ok(None),
            Err(refused) => Err(point.refusal(&refused, lang)),
        }
    }

    /// Records an operation, and follows the current branch to wherever it leads.
    pub(crate) fn record(&mut self, op: Op) -> Result<()> {
        self.log.record(op)?;
        self.catch_up()
    }

    pub(crate) fn catch_up(&mut self) -> Result<()> {
        let tip = Some(self.log.current()?.tip());
        if self.here.id != tip {
            self.here = FoldedState::at(&self.log, tip)?;
        }
        Ok(())
    }

    pub(crate) fn point(&self, position: Position) -> Result<Cow<'_, FoldedState<G>>> {
        if self.here.id == Some(position.entry) {
            return Ok(Cow::Borrowed(&self.here));
        }
        FoldedState::at(&self.log, Some(position.entry)).map(Cow::Owned)
    }

    /// Says whether anything was recorded.
    pub(crate) fn commit(&mut self) -> Result<bool> {
        self.here.snapshot_if_far(&self.log, self.log.pending_entries());
        self.log.commit()
    }
}

fn random_seed() -> u64 {
    rand::rngs::OsRng.try_next_u64().unwrap_or_else(|_| now().timestamp_micros().cast_unsigned())
}
