//! The log as one command sees it: the store, with what the command has added so far laid over it.
//!
//! Nothing reaches the disk before [`Log::commit`], which is what makes a script all or nothing.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::clock::now;
use super::entry::{Action, EntryId, RawEntry, Recorded};
use super::journal::Commit;
use super::line::Line;
use super::operation::{BranchId, Op, Operation};
use super::refs::{Branch, Refs};
use super::store::Store;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::games::GameKind;
use crate::lang::{Msg, msg};
use crate::progress::Progress;

const FRESH_SNAPSHOTS: usize = 3;

pub(crate) struct Log {
    dir: PathBuf,
    game: GameKind,
    /// `None` until a new campaign's first commit, and after [`Log::release`].
    store: Option<Store>,
    refs: Refs,
    pending: Commit,
    pending_index: HashMap<EntryId, usize>,
    snapshots: RefCell<Vec<(EntryId, Vec<u8>)>>,
}

/// How far a command had got, for a dry run to go back to.
pub(crate) struct Savepoint {
    refs: Refs,
    entries: usize,
    operations: Vec<Operation>,
}

impl Log {
    pub(crate) fn open(dir: &Path) -> Result<Log> {
        let store = Store::open(dir)?;
        let unborn = Log::unborn(dir, store.game());
        Ok(Log { refs: store.refs().clone(), store: Some(store), ..unborn })
    }

    /// A campaign that the first commit will create.
    pub(crate) fn unborn(dir: &Path, game: GameKind) -> Log {
        let (refs, pending, pending_index, snapshots) = Default::default();
        Log { dir: dir.to_owned(), game, store: None, refs, pending, pending_index, snapshots }
    }

    /// Takes up whatever other processes have recorded since the last call. A reader calls it before it looks.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        if self.store.is_none() && self.refs.branch(BranchId::MAIN).is_some() {
            *self = Log::open(&self.dir)?;
        }
        Ok(())
    }

    /// Refreshes, and keeps every other writer out until [`Log::release`]. A writer calls it before it decides.
    pub(crate) fn lock(&mut self) -> Result<()> {
        self.refresh()
    }

    /// Lets go of every lock. The branches and settings stay readable.
    pub(crate) fn release(&mut self) {
        self.store = None;
    }

    pub(crate) fn dir(&self) -> &Path {
        &self.dir
    }

    pub(crate) fn game(&self) -> GameKind {
        self.game
    }

    pub(crate) fn refs(&self) -> &Refs {
        &self.refs
    }

    pub(crate) fn branch(&self, id: BranchId) -> Result<&Branch> {
        self.refs.branch(id).ok_or_else(no_such_branch)
    }

    pub(crate) fn current(&self) -> Result<&Branch> {
        self.branch(self.refs.current)
    }

    /// An entry, with its note as amended.
    pub(crate) fn entry<G: Game>(&self, id: EntryId) -> Result<Recorded<G>> {
        let pending = self.pending_index.get(&id).and_then(|place| self.pending.entries.get(*place));
        let mut recorded = match (pending, &self.store) {
            (Some(raw), _) => raw.read::<G>()?,
            (None, Some(store)) => store.entry(id)?.read()?,
            (None, None) => return Err(no_such_branch()),
        };
        let amended = self.refs.amended.get(&recorded.origin());
        if let (Action::Note(note), Some(amended)) = (&mut recorded.entry.action, amended) {
            (note.text, note.audience) = amended.clone();
        }
        Ok(recorded)
    }

    /// `tip`, its parent, and so on back to `new`.
    pub(crate) fn back_from<G: Game>(&self, tip: EntryId) -> impl Iterator<Item = Result<Recorded<G>>> {
        let progress = Progress::new(msg!("progress-reading"), tip.number.into());
        let mut next = Some(tip);
        std::iter::from_fn(move || {
            let found = self.entry::<G>(next.take()?);
            next = found.as_ref().ok().and_then(|entry| entry.parent_id());
            progress.advance(1);
            Some(found)
        })
    }

    /// The entries of `tip`'s line that have a number above `after`, oldest first.
    pub(crate) fn entries_after<G: Game>(&self, after: u32, tip: EntryId) -> Result<Vec<Recorded<G>>> {
        let count = tip.number.saturating_sub(after) as usize;
        let mut entries = self.back_from(tip).take(count).collect::<Result<Vec<_>>>()?;
        entries.reverse();
        Ok(entries)
    }

    pub(crate) fn line<G: Game>(&self, branch: BranchId, tip: EntryId) -> Result<Line<G>> {
        Ok(Line { entries: self.entries_after(0, tip)?, remarks: self.refs.remarks(branch) })
    }

    /// Of every line, the abandoned ones too, in the order of their numbers.
    pub(crate) fn entry_ids(&self) -> Result<Vec<EntryId>> {
        let mut ids = self.store.as_ref().map_or(Ok(Vec::new()), Store::entry_ids)?;
        ids.extend(self.pending_index.keys());
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    pub(crate) fn operations(&self) -> Result<Vec<Operation>> {
        let mut operations = self.store.as_ref().map_or(Ok(Vec::new()), Store::operations)?;
        operations.extend_from_slice(&self.pending.operations);
        Ok(operations)
    }

    pub(crate) fn add(&mut self, entry: RawEntry) {
        if !self.pending_index.contains_key(&entry.id) {
            self.pending_index.insert(entry.id, self.pending.entries.len());
            self.pending.entries.push(entry);
        }
    }

    pub(crate) fn record(&mut self, op: Op) -> Result<()> {
        self.refs.apply(&op).ok_or_else(no_such_branch)?;
        // Moves in a row need one operation between them: each entry names its parent.
        if let (Op::Play { branch, .. }, Some(Op::Play { branch: last, .. })) =
            (&op, self.pending.operations.last().map(|last| &last.op))
            && branch == last
        {
            self.pending.operations.pop();
        }
        self.pending.operations.push(Operation { time: now(), op });
        Ok(())
    }

    pub(crate) fn pending_entries(&self) -> usize {
        self.pending.entries.len()
    }

    pub(crate) fn savepoint(&self) -> Savepoint {
        let operations = self.pending.operations.clone();
        Savepoint { refs: self.refs.clone(), entries: self.pending.entries.len(), operations }
    }

    pub(crate) fn roll_back(&mut self, to: Savepoint) {
        self.pending.entries.truncate(to.entries);
        self.pending_index.retain(|_, place| *place < to.entries);
        (self.refs, self.pending.operations) = (to.refs, to.operations);
        self.snapshots.get_mut().clear();
    }

    /// Writes all that was added, or none of it, and says whether there was anything.
    pub(crate) fn commit(&mut self) -> Result<bool> {
        let commit = std::mem::take(&mut self.pending);
        self.pending_index.clear();
        let records = !commit.operations.is_empty();
        let store = match &mut self.store {
            None => self.store.insert(Store::create(&self.dir, self.game, commit)?),
            Some(store) if !records => store,
            Some(store) => {
                store.commit(commit).inspect_err(|_| self.refs = store.refs().clone())?;
                store
            }
        };
        for (id, bytes) in self.snapshots.get_mut().drain(..) {
            store.keep_snapshot(id, &bytes);
        }
        Ok(records)
    }

    /// The entries that may have a snapshot.
    pub(crate) fn snapshots(&self) -> Vec<EntryId> {
        let stored = self.store.iter().flat_map(Store::snapshots);
        self.snapshots.borrow().iter().map(|(id, _)| *id).chain(stored).collect()
    }

    pub(crate) fn snapshot(&self, id: EntryId) -> Option<Vec<u8>> {
        let fresh = self.snapshots.borrow().iter().find(|(of, _)| *of == id).map(|(_, bytes)| bytes.clone());
        fresh.or_else(|| self.store.as_ref()?.snapshot(id))
    }

    pub(crate) fn keep_snapshot(&self, id: EntryId, bytes: Vec<u8>) {
        let mut snapshots = self.snapshots.borrow_mut();
        if snapshots.len() == FRESH_SNAPSHOTS {
            snapshots.remove(0);
        }
        snapshots.push((id, bytes));
    }

    pub(crate) fn take_notices(&self) -> Vec<Msg> {
        self.store.iter().flat_map(Store::take_notices).collect()
    }
}

fn no_such_branch() -> Error {
    Error::storage(msg!("log-broken")).hint(msg!("log-broken.hint"))
}
