//! The log as one command sees it: the store, with what the command has added so far laid over it.
//!
//! Nothing reaches the disk before [`Log::commit`], which is what makes a script all or nothing.
//!
//! A reader calls [`Log::refresh`], reads, and calls [`Log::release`]. A writer calls [`Log::lock`], decides, commits
//! and releases. One log can serve any number of commands in turn, and holds no lock between them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::clock::now;
use super::entry::{EntryId, RawEntry, Recorded};
use super::errors::changed_meanwhile;
use super::journal::Commit;
use super::line::Line;
use super::operation::{BranchId, Op, Operation};
use super::refs::{Branch, Refs};
use super::store::Store;
use crate::engine::{Content, Game};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Msg, msg};
use crate::progress::Progress;

/// How many snapshots one command keeps in memory, to be written when it ends.
const FRESH_SNAPSHOTS: usize = 3;

pub(crate) struct Log {
    dir: PathBuf,
    game: GameKind,
    /// `None` until a new campaign's first commit.
    store: Option<Store>,
    /// The store's refs, with the pending operations applied.
    refs: Refs,
    pending: Commit,
    /// The index of each entry in `pending`.
    pending_index: HashMap<EntryId, usize>,
    snapshots: RefCell<Vec<(EntryId, Vec<u8>)>>,
    notices: RefCell<Vec<Msg>>,
}

/// How far a command had got, so that it can take back what it adds later. Making one copies nothing large.
pub(crate) struct Savepoint {
    entries: usize,
    operations: usize,
    /// The last operation if it is a `Play`, which the next move overwrites.
    last_play: Option<Operation>,
}

impl Log {
    pub(crate) fn open(dir: &Path) -> Result<Log> {
        let store = Store::open(dir)?;
        let empty = Log::uncreated(dir, store.game());
        Ok(Log { refs: store.refs().clone(), store: Some(store), ..empty })
    }

    /// The empty log of a campaign that does not exist yet. The first commit creates it.
    pub(crate) fn uncreated(dir: &Path, game: GameKind) -> Log {
        let (refs, pending, pending_index, snapshots) = Default::default();
        Log {
            dir: dir.to_owned(),
            game,
            store: None,
            refs,
            pending,
            pending_index,
            snapshots,
            notices: RefCell::default(),
        }
    }

    /// Takes up whatever other processes have recorded since the last call. A reader calls it before it looks.
    ///
    /// Once a command has added something, that rests on what the command saw, and nothing more is taken up.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        self.update(Store::refresh)
    }

    /// Refreshes, and keeps every other writer out until [`Log::release`]. A writer calls it before it decides.
    pub(crate) fn lock(&mut self) -> Result<()> {
        self.update(Store::lock)
    }

    fn update(&mut self, update: fn(&mut Store) -> Result<()>) -> Result<()> {
        let Some(store) = self.store.as_mut().filter(|_| self.pending.operations.is_empty()) else { return Ok(()) };
        let before = store.contents.head.end;
        update(store)?;
        if store.contents.head.end != before {
            self.refs = store.refs().clone();
        }
        // The whole folder may have been replaced by a campaign of the other game.
        if store.game() != self.game {
            store.release();
            return Err(changed_meanwhile(&store.folder.journal()));
        }
        Ok(())
    }

    /// Ends a command: drops whatever it did not commit, and lets go of the lock. The log stays readable.
    pub(crate) fn release(&mut self) {
        self.roll_back(Savepoint { entries: 0, operations: 0, last_play: None });
        self.write_snapshots();
        self.store.iter_mut().for_each(Store::release);
    }

    /// Releases, and waits until sled has every commit. Dropping the log waits too, but loses the notices that come of
    /// it.
    pub(crate) fn finish(&mut self) {
        self.release();
        self.store.iter_mut().for_each(Store::finish);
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
        if let (Content::Note(note), Some(amended)) = (&mut recorded.entry.content, amended) {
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

    /// The last entry up to `tip` that fits.
    pub(crate) fn last_where<G: Game>(
        &self,
        tip: EntryId,
        fits: impl Fn(&Recorded<G>) -> bool,
    ) -> Result<Option<Recorded<G>>> {
        self.back_from(tip).find(|entry| entry.as_ref().map_or(true, &fits)).transpose()
    }

    /// The longest run of entries that fit and that ends at `tip`, oldest first.
    pub(crate) fn tail_while<G: Game>(
        &self,
        tip: EntryId,
        fits: impl Fn(&Recorded<G>) -> bool,
    ) -> Result<Vec<Recorded<G>>> {
        let tail = self.back_from(tip).take_while(|entry| entry.as_ref().map_or(true, &fits));
        let mut tail = tail.collect::<Result<Vec<_>>>()?;
        tail.reverse();
        Ok(tail)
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

    /// The ids of the entries of every line, even an abandoned one, in the order of their numbers.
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
        // One operation is enough for several moves in a row, because each entry names its parent.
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
        let Commit { entries, operations } = &self.pending;
        let last_play = operations.last().filter(|last| matches!(last.op, Op::Play { .. })).cloned();
        Savepoint { entries: entries.len(), operations: operations.len(), last_play }
    }

    pub(crate) fn roll_back(&mut self, to: Savepoint) {
        let Commit { entries, operations } = &mut self.pending;
        for entry in entries.drain(to.entries.min(entries.len())..) {
            self.pending_index.remove(&entry.id);
            self.snapshots.get_mut().retain(|(id, _)| *id != entry.id);
        }
        let last_play_stands = to.last_play.as_ref().is_none_or(|play| operations.last() == Some(play));
        if operations.len() != to.operations || !last_play_stands {
            operations.truncate(to.operations - usize::from(to.last_play.is_some()));
            operations.extend(to.last_play);
            self.recompute_refs();
        }
    }

    fn recompute_refs(&mut self) {
        self.refs = self.store.as_ref().map(|store| store.refs().clone()).unwrap_or_default();
        for operation in &self.pending.operations {
            self.refs.apply(&operation.op);
        }
    }

    /// Writes all that was added, or none of it, and says whether there was anything.
    pub(crate) fn commit(&mut self) -> Result<bool> {
        let commit = std::mem::take(&mut self.pending);
        self.pending_index = HashMap::new();
        let has_records = !commit.operations.is_empty();
        let committed = match &mut self.store {
            None => Store::create(&self.dir, self.game, commit).map(|store| self.store = Some(store)),
            Some(store) if has_records => store.commit(commit),
            Some(_) => Ok(()),
        };
        if committed.is_err() {
            self.snapshots.get_mut().clear();
            self.recompute_refs();
        }
        self.write_snapshots();
        committed.map(|()| has_records)
    }

    fn write_snapshots(&mut self) {
        for (id, bytes) in self.snapshots.get_mut().drain(..) {
            self.store.iter().for_each(|store| store.keep_snapshot(id, &bytes));
        }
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

    /// What the host must be told, such as damage that was found and mended. Each notice is returned once.
    pub(crate) fn take_notices(&self) -> Vec<Msg> {
        self.store.iter().flat_map(Store::take_notices).chain(self.notices.take()).collect()
    }

    /// Adds a notice, which no viewer but the host at the terminal is shown.
    pub(crate) fn notify(&self, notice: Msg) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
}

fn no_such_branch() -> Error {
    Error::storage(msg!("log-broken")).hint(msg!("log-broken.hint"))
}
