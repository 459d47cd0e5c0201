//! A campaign as one caller sees it for the length of one command or script.
//!
//! The methods that are visible outside `campaign` change nothing in the campaign. The grammar uses them to turn names
//! into ids.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};

use super::lateness::Lateness;
use super::{Actor, Caller, Permission};
use crate::engine::{Game, Scene, Viewer};
use crate::error::Result;
use crate::history::{
    Address, FoldedState, LineDigest, NoteVersions, Position, RecentStates, Revision, Seen, entries_by_hash,
    last_safe_entry, later_respellings, respelled_state,
};
use crate::lang::{Lang, msg};
use crate::log::{Branch, BranchId, EntryId, Log, Op, Recorded};

pub(crate) struct Session<'a, G: Game> {
    pub(super) log: &'a mut Log,
    pub(super) digest: &'a RefCell<LineDigest>,
    pub(super) caller: Caller,
    /// The state at the end of the caller's branch. It is folded when it is first needed.
    pub(super) present: OnceCell<FoldedState<G>>,
    /// The states that were the present before.
    pub(super) recent: RecentStates<G>,
    /// Replaces the branch's salt in a trial, so that nothing drawn there says anything about the real game.
    pub(super) trial_salt: Option<u64>,
    /// Whether the program has drawn something that the table has still to draw.
    pub(super) has_drawn: bool,
    pub(super) lateness: Cell<Lateness>,
    /// Read when a note is first made more private, and kept until the next revise.
    pub(super) note_versions: Option<NoteVersions>,
}

impl<'a, G: Game> Session<'a, G> {
    /// `recent` is what [`Session::into_states`] gave for an earlier session.
    pub(super) fn new(
        log: &'a mut Log,
        digest: &'a RefCell<LineDigest>,
        caller: Caller,
        recent: RecentStates<G>,
    ) -> Session<'a, G> {
        Session {
            log,
            digest,
            caller,
            present: OnceCell::new(),
            recent,
            trial_salt: None,
            has_drawn: false,
            lateness: Cell::new(Lateness::None),
            note_versions: None,
        }
    }

    pub(super) fn into_states(mut self) -> RecentStates<G> {
        self.present.into_inner().into_iter().for_each(|present| self.recent.keep(present));
        self.recent
    }

    pub(crate) fn lang(&self) -> Lang {
        self.caller.lang.unwrap_or(self.log.refs().lang)
    }

    pub(crate) fn actor(&self) -> Actor {
        self.caller.actor
    }

    pub(crate) fn require(&self, permission: Permission) -> Result<()> {
        self.caller.require(permission)
    }

    /// The last entry of the caller's branch.
    pub(crate) fn tip(&self) -> Result<Position> {
        self.tip_of(self.caller.base.branch)
    }

    pub(crate) fn tip_of(&self, branch: BranchId) -> Result<Position> {
        Ok(Position { entry: self.log.branch(branch)?.tip(), branch })
    }

    /// Every branch that has a name and that the caller may know of.
    pub(crate) fn branch_names(&self) -> impl Iterator<Item = (BranchId, &str)> {
        self.log
            .refs()
            .branches()
            .filter(|branch| self.knows_of(branch))
            .map(|branch| (branch.id, branch.name.as_str()))
    }

    pub(crate) fn branch_named(&self, name: &str) -> Option<BranchId> {
        self.log.refs().named(name).filter(|branch| self.knows_of(branch)).map(|branch| branch.id)
    }

    /// A name that no branch has, for a what-if that the host does not care to name.
    pub(crate) fn free_branch_name(&self) -> String {
        let mut names = (1_u32..).map(|number| msg!("branch-numbered", number = number).say(self.lang()));
        names.find(|name| self.log.refs().named(name).is_none()).unwrap_or_default()
    }

    fn knows_of(&self, branch: &Branch) -> bool {
        self.caller.may(Permission::KnowOf(branch.id))
    }

    pub(crate) fn branch_name(&self, branch: BranchId) -> Result<&str> {
        Ok(&self.log.branch(branch)?.name)
    }

    /// The entry that has this address in the line of history that ends at `end`.
    pub(crate) fn find(&self, address: Address, end: Position) -> Result<Option<EntryId>> {
        if let Address::Entry(_) = address {
            self.require(Permission::NameEntries)?;
        }
        address.find::<G>(self.log, end.entry)
    }

    /// The entries of every line whose hash starts with these hexadecimal digits.
    pub(crate) fn find_by_hash(&self, prefix: &str) -> Result<Vec<EntryId>> {
        if self.caller.may(Permission::NameEntries) { entries_by_hash(self.log, prefix) } else { Ok(Vec::new()) }
    }

    pub(crate) fn chapter_at(&self, position: Position) -> Result<u32> {
        Ok(self.log.entry::<G>(position.entry)?.chapter)
    }

    /// The state at that position as the caller may know it. The names in a command are looked up in it.
    pub(crate) fn state_at(&self, position: Position) -> Result<Seen<G::State>> {
        self.state_seen_by(self.caller.actor.viewer(), position)
    }

    /// Whom a view is for if the caller does not say. `hosts` is what it is for the host.
    pub(crate) fn usual_viewer(&self, hosts: Viewer) -> Viewer {
        if self.caller.actor == Actor::Host { hosts } else { self.caller.actor.viewer() }
    }

    pub(crate) fn state_seen_by(&self, viewer: Viewer, position: Position) -> Result<Seen<G::State>> {
        let position = self.visible(viewer, position)?;
        Ok(respelled_state::<G>(&self.folded_at(position)?.state, viewer, &self.later_respellings(viewer, position)?))
    }

    /// The events by which the rest of the position's branch mends names.
    pub(super) fn later_respellings(&self, viewer: Viewer, position: Position) -> Result<Vec<G::Event>> {
        let tip = self.tip_of(position.branch)?;
        if tip == position {
            return Ok(Vec::new());
        }
        later_respellings::<G>(self.log, position.entry, self.visible(viewer, tip)?.entry, viewer)
    }

    /// As much of the line up to that position as the caller may show to the viewer. A what-if, or a line that was
    /// undone, ends for them before it tells what is still a secret on `main`.
    pub(super) fn visible(&self, viewer: Viewer, position: Position) -> Result<Position> {
        self.require(Permission::See(viewer, position.branch))?;
        let main = self.tip_of(BranchId::MAIN)?;
        if viewer == Viewer::Host || position.entry == main.entry {
            return Ok(position);
        }
        let entry = last_safe_entry::<G>(self.log, &*self.folded_at(main)?, position.entry, viewer)?;
        if entry != position.entry {
            self.log.notify(msg!("what-if-withheld"));
        }
        Ok(Position { entry, ..position })
    }

    /// The last move up to `end` that made the thing.
    pub(crate) fn find_maker(&self, thing: G::Thing, end: Position) -> Result<Option<EntryId>> {
        let makes_it = |entry: &Recorded<G>| entry.as_move().is_some_and(|mv| G::introduces(mv, thing));
        Ok(self.log.last_where(end.entry, makes_it)?.map(|entry| entry.id))
    }

    /// Calls `read` with the scene of a move that would take the place of the entry `at`, or go before it. If it
    /// fails, the error is the one that it gives for what `viewer` knows, so that it suggests no secret name.
    pub(crate) fn with_scene_at<T>(
        &self,
        at: EntryId,
        replacing: bool,
        viewer: Viewer,
        read: impl Fn(&Scene<'_, G>) -> Result<T>,
    ) -> Result<T> {
        self.require(Permission::SeeEverything)?;
        let target = Revision::<G>::target(self.log, at, self.tip()?.entry)?;
        let before = Position { entry: target.parent_id().unwrap_or(at), ..self.tip()? };
        let before = self.state_at(before)?;
        let replaced = target.as_move().filter(|_| replacing);
        let scene = Scene { state: &*before, latest: &self.present()?.state, replaced };
        read(&scene).map_err(|error| {
            read(&Scene { state: &*G::state_seen_by(scene.state, viewer), ..scene }).err().unwrap_or(error)
        })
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
        let folded = self.recent.at(self.log, self.last_entry())?;
        Ok(self.present.get_or_init(|| folded))
    }

    pub(super) fn folded_at(&self, position: Position) -> Result<Cow<'_, FoldedState<G>>> {
        if self.last_entry() == Some(position.entry) {
            return self.present().map(Cow::Borrowed);
        }
        self.recent.at(self.log, Some(position.entry)).map(Cow::Owned)
    }

    /// Adds an operation to what will be committed.
    pub(super) fn record(&mut self, op: Op) -> Result<()> {
        self.note_versions.take_if(|_| matches!(op, Op::Revise { .. }));
        self.log.record(op)?;
        self.forget_stale_present();
        Ok(())
    }

    pub(super) fn forget_stale_present(&mut self) {
        if self.present.get().is_some_and(|present| present.id != self.last_entry()) {
            self.present.take().into_iter().for_each(|stale| self.recent.keep(stale));
        }
    }
}
