//! A campaign as one caller sees it for the length of one command or script.
//!
//! The methods that are visible outside `campaign` only look things up. The grammar uses them to turn names into ids.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::Caller;
use crate::error::Result;
use crate::game::{Game, Scene};
use crate::history::{Address, FoldedState, Position, Revision, entries_by_hash};
use crate::lang::Lang;
use crate::log::{Branch, BranchId, EntryId, Log, Op};

pub(crate) struct Session<'a, G: Game> {
    pub(super) log: &'a mut Log,
    pub(super) caller: Caller,
    /// The state at the end of the caller's branch. It is folded when it is first needed.
    pub(super) present: OnceCell<FoldedState<G>>,
    /// Replaces the branch's salt in a trial, so that nothing drawn there says anything about the real game.
    pub(super) trial_salt: Option<u64>,
    /// Whether the program has drawn something that the table has still to draw.
    pub(super) has_drawn: bool,
}

impl<'a, G: Game> Session<'a, G> {
    /// `cached` is the present of an earlier session, which is used if the branch has not moved since.
    pub(super) fn new(log: &'a mut Log, caller: Caller, cached: Option<FoldedState<G>>) -> Session<'a, G> {
        let present = cached.map_or_else(OnceCell::new, OnceCell::from);
        let mut session = Session { log, caller, present, trial_salt: None, has_drawn: false };
        session.forget_stale_present();
        session
    }

    pub(crate) fn lang(&self) -> Lang {
        self.caller.lang.unwrap_or(self.log.refs().lang)
    }

    /// The last entry of the caller's branch.
    pub(crate) fn tip(&self) -> Result<Position> {
        self.tip_of(self.caller.base.branch)
    }

    pub(crate) fn tip_of(&self, branch: BranchId) -> Result<Position> {
        Ok(Position { entry: self.log.branch(branch)?.tip(), branch })
    }

    /// Every branch that has a name.
    pub(crate) fn branch_names(&self) -> impl Iterator<Item = (BranchId, &str)> {
        self.log.refs().branches().map(|branch| (branch.id, branch.name.as_str()))
    }

    pub(crate) fn branch_named(&self, name: &str) -> Option<BranchId> {
        self.log.refs().named(name).map(|branch| branch.id)
    }

    pub(crate) fn branch_name(&self, branch: BranchId) -> Result<&str> {
        Ok(&self.log.branch(branch)?.name)
    }

    /// The entry that has this address in the line of history that ends at `end`.
    pub(crate) fn find(&self, address: Address, end: Position) -> Result<Option<EntryId>> {
        address.find::<G>(self.log, end.entry)
    }

    /// The entries of every line whose hash starts with these hexadecimal digits.
    pub(crate) fn find_by_hash(&self, prefix: &str) -> Result<Vec<EntryId>> {
        entries_by_hash(self.log, prefix)
    }

    pub(crate) fn chapter_at(&self, position: Position) -> Result<u32> {
        Ok(self.log.entry::<G>(position.entry)?.chapter)
    }

    /// The state that names typed for that position are looked up in.
    pub(crate) fn state_at(&self, position: Position) -> Result<Cow<'_, G::State>> {
        Ok(match self.folded_at(position)? {
            Cow::Borrowed(folded) => Cow::Borrowed(&folded.state),
            Cow::Owned(folded) => Cow::Owned(folded.state),
        })
    }

    /// Calls `read` with the scene of a move that would take the place of the entry `at`, or go before it.
    pub(crate) fn with_scene_at<T>(
        &self,
        at: EntryId,
        replacing: bool,
        read: impl FnOnce(&Scene<'_, G>) -> Result<T>,
    ) -> Result<T> {
        let target = Revision::<G>::target(self.log, at, self.tip()?.entry)?;
        let before = FoldedState::<G>::at(self.log, target.parent_id())?;
        let replaced = target.as_move().filter(|_| replacing);
        read(&Scene { state: &before.state, latest: &self.present()?.state, replaced })
    }

    pub(super) fn branch(&self) -> Result<&Branch> {
        self.log.branch(self.caller.base.branch)
    }

    /// The salt that keeps a branch's draws apart from those of every other branch.
    pub(super) fn salt(&self, branch: BranchId) -> u64 {
        self.trial_salt.unwrap_or(branch.salt())
    }

    /// `None` until the campaign's first entry.
    fn last_entry(&self) -> Option<EntryId> {
        self.branch().ok().map(Branch::tip)
    }

    pub(super) fn present(&self) -> Result<&FoldedState<G>> {
        if let Some(present) = self.present.get() {
            return Ok(present);
        }
        let folded = FoldedState::at(self.log, self.last_entry())?;
        Ok(self.present.get_or_init(|| folded))
    }

    /// Takes the present out, to change it without a copy. If it is not put back, it will be folded again.
    pub(super) fn take_present(&mut self) -> Result<FoldedState<G>> {
        self.present.take().map_or_else(|| FoldedState::at(self.log, self.last_entry()), Ok)
    }

    pub(super) fn folded_at(&self, position: Position) -> Result<Cow<'_, FoldedState<G>>> {
        if self.last_entry() == Some(position.entry) {
            return self.present().map(Cow::Borrowed);
        }
        FoldedState::at(self.log, Some(position.entry)).map(Cow::Owned)
    }

    /// Adds an operation to what will be committed.
    pub(super) fn record(&mut self, op: Op) -> Result<()> {
        self.log.record(op)?;
        self.forget_stale_present();
        Ok(())
    }

    pub(super) fn forget_stale_present(&mut self) {
        if self.present.get().is_some_and(|present| present.id != self.last_entry()) {
            self.present.take();
        }
    }
}
