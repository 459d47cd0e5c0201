//! An open campaign on disk. A commit counts once it is in the journal, and entries are read from there.
//!
//! As long as the journal has the stamp that the `head` file gives, reading needs neither a lock nor sled. Otherwise
//! the journal gets a full check first.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rand::TryRngCore;

use super::cache::{checkpoint, head, snapshots};
use super::entry::{EntryId, RawEntry};
use super::errors::{changed_meanwhile, damaged, unreadable, unserializable};
use super::folder::{self, Folder, WriteLock};
use super::full_check::{Checked, Examination, SledCheck};
use super::hash::Hash;
use super::journal::{
    self, Commit, Contents, EntryIndex, EntryLink, FORMAT, Header, JournalHead, JournalScan, Record, records_between,
};
use super::mending::ConflictCopies;
use super::operation::Operation;
use super::refs::Refs;
use super::second_copy::SledQueue;
use super::stamp::Stamp;
use super::writing;
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, Msg, msg};

/// A new checkpoint is written once the journal has grown by this many bytes, which every command has to read.
const CHECKPOINT_INTERVAL: u64 = 32 << 10;

pub(crate) struct Store {
    pub(super) folder: Folder,
    pub(super) contents: Contents,
    lock: Option<WriteLock>,
    sled_queue: SledQueue,
    /// The journal's length at the checkpoint on disk. `None` asks for a new checkpoint.
    checkpoint_at: Cell<Option<u64>>,
    /// The error for any commit, while the journal ends in an unfinished one that could not be cut off.
    unwritable: Option<Error>,
    notices: RefCell<Vec<Msg>>,
    copies: RefCell<ConflictCopies>,
}

impl Store {
    /// A folder is a campaign even if it has only the journal, or only sled.
    pub(crate) fn is_campaign(dir: &Path) -> bool {
        Folder(dir.to_owned()).is_campaign()
    }

    /// Whether `file` is a backup, or is or would be one of the files that some campaign is made of.
    pub(crate) fn owns(file: &Path) -> bool {
        folder::is_own(file) || journal::is_journal(file)
    }

    /// Where the prompt keeps the lines that were typed. They may hold private notes, so git must not see the file.
    pub(crate) fn prompt_history(dir: &Path) -> PathBuf {
        Folder(dir.to_owned()).local().join("prompt-history")
    }

    /// Where `serve` keeps the secrets of its links. Neither git nor a backup may see the file.
    pub(crate) fn links_file(dir: &Path) -> PathBuf {
        Folder(dir.to_owned()).local().join("links.json")
    }

    pub(crate) fn journal_file(dir: &Path) -> PathBuf {
        Folder(dir.to_owned()).journal()
    }

    /// The language of a campaign that may not open. It takes no lock, and reads the whole journal.
    pub(crate) fn lang_of(dir: &Path) -> Option<Lang> {
        journal::last_lang(&dir.join(folder::JOURNAL))
    }

    /// Starts a campaign. `first` begins with the operation `Begin`.
    pub(super) fn create(dir: &Path, game: GameKind, first: Commit) -> Result<Store> {
        let mut campaign = Hash([0; 16]);
        rand::rngs::OsRng.try_fill_bytes(&mut campaign.0).map_err(unserializable)?;
        let header = Header { format: FORMAT, game, campaign };
        validate(&first, &Refs::default(), |id| Err(no_entry(id)))?;
        let (records, end) = first.seal(header.start()).map_err(unserializable)?;
        let folder = Folder(dir.to_owned());
        let lock = writing::create(&folder, |out| {
            writeln!(out, "{}", header.line())?;
            records.iter().try_for_each(|record| record.write(out))
        })?;
        let head = JournalHead { header, end: header.start(), stamp: None };
        let (length, (refs, index)) = (header.line().len() as u64, Default::default());
        let mut store = Store::new(folder, Contents { head, length, refs, index }, None);
        store.appended(&lock, records, JournalHead { end, ..head });
        // A command that found no sled would make one, and say so.
        store.finish();
        Ok(store)
    }

    pub(super) fn open(dir: &Path) -> Result<Store> {
        Store::load(Folder::existing(dir)?, None)
    }

    /// `held` is the lock, if this process has it already.
    fn load(folder: Folder, held: Option<&WriteLock>) -> Result<Store> {
        let from_checkpoint = || {
            let mut contents = checkpoint::read(&folder).filter(|_| folder.sled().is_dir())?;
            let checkpoint_at = Some(contents.length);
            follow(&folder, &mut contents).map(|()| Store::new(folder.clone(), contents, checkpoint_at))
        };
        let with_lock = |lock: &WriteLock| match from_checkpoint() {
            Some(store) => Ok(store),
            None => Store::checked(Examination::of(&folder, lock)?, SledCheck::LastCommit),
        };
        if let Some(lock) = held {
            return with_lock(lock);
        }
        if let Some(store) = from_checkpoint() {
            return Ok(store);
        }
        // A writer may be between its append and its update of the `head` file.
        let after_writer = folder.lock_shared().map(|_lock| from_checkpoint())?;
        after_writer.map_or_else(|| with_lock(&folder.lock()?), Ok)
    }

    /// The store of a journal that has been examined, if that is sound.
    pub(super) fn checked(examination: Examination, check: SledCheck) -> Result<Store> {
        let folder = examination.folder.clone();
        let Checked { contents, notices, unwritable } = examination.accept(check)?;
        let mut store = Store::new(folder, contents, None);
        (store.notices, store.unwritable) = (RefCell::new(notices), unwritable);
        store.write_checkpoint_if_due();
        Ok(store)
    }

    fn new(folder: Folder, contents: Contents, checkpoint_at: Option<u64>) -> Store {
        let (sled_queue, checkpoint_at) = (SledQueue::new(folder.clone()), Cell::new(checkpoint_at));
        Store {
            folder,
            contents,
            lock: None,
            sled_queue,
            checkpoint_at,
            unwritable: None,
            notices: RefCell::default(),
            copies: RefCell::default(),
        }
    }

    /// Takes up whatever other processes have recorded. If the journal has not changed, that costs one `stat`.
    pub(super) fn refresh(&mut self) -> Result<()> {
        if self.is_fresh() {
            return Ok(());
        }
        self.contents.index.get_mut().close();
        if follow(&self.folder, &mut self.contents).is_some() {
            return Ok(());
        }
        // If the journal has lost our last commits, sled must have them before anybody repairs it.
        self.sled_queue.flush();
        let mut loaded = Store::load(self.folder.clone(), self.lock.as_ref())?;
        loaded.notices.get_mut().splice(..0, self.take_own_notices());
        (loaded.lock, loaded.copies) = (self.lock.take(), self.copies.take().into());
        *self = loaded;
        Ok(())
    }

    fn is_fresh(&self) -> bool {
        self.contents.head.stamp.is_some_and(|stamp| Stamp::of(&self.folder.journal()) == Some(stamp))
    }

    /// Keeps other writers out until [`Store::release`], and refreshes.
    pub(super) fn lock(&mut self) -> Result<()> {
        if self.lock.is_none() {
            self.lock = Some(self.folder.lock()?);
        }
        self.refresh().inspect_err(|_| self.lock = None)
    }

    /// Ends a command. Afterwards the store holds no lock, and has no file open.
    pub(super) fn release(&mut self) {
        self.write_checkpoint_if_due();
        self.contents.index.get_mut().close();
        self.lock = None;
        if self.unwritable.take().is_some() {
            // The next command checks the journal again, and may then be able to cut it.
            self.contents.head.stamp = None;
        }
    }

    /// Releases, and waits until sled has every commit.
    pub(super) fn finish(&mut self) {
        self.release();
        self.sled_queue.flush();
    }

    fn write_checkpoint_if_due(&self) {
        let length = self.contents.length;
        if self.checkpoint_at.get().is_none_or(|at| at.abs_diff(length) > CHECKPOINT_INTERVAL) {
            checkpoint::write(&self.folder, &self.contents);
            self.checkpoint_at.set(Some(length));
        }
    }

    pub(crate) fn game(&self) -> GameKind {
        self.contents.head.header.game
    }

    pub(crate) fn refs(&self) -> &Refs {
        &self.contents.refs
    }

    pub(crate) fn entry(&self, id: EntryId) -> Result<RawEntry> {
        let read = || self.contents.index.borrow_mut().read(&self.folder.journal(), id);
        if let Some(entry) = read() {
            return Ok(entry);
        }
        self.index_all()?;
        if id.number.saturating_add(checkpoint::RECENT_ENTRIES) > self.refs().last_entry() {
            // The next command will probably need this entry too.
            self.checkpoint_at.set(None);
        }
        read().ok_or_else(|| self.damage().unwrap_or_else(|| no_entry(id)))
    }

    fn index_all(&self) -> Result<()> {
        let journal = self.folder.journal();
        let index = EntryIndex::complete(&journal, self.contents.length).map_err(|it| unreadable(&journal, &it))?;
        self.contents.index.replace(index);
        Ok(())
    }

    /// The ids of the entries of every line, in the order of their numbers.
    pub(crate) fn entry_ids(&self) -> Result<Vec<EntryId>> {
        if !self.contents.index.borrow().is_complete {
            self.index_all()?;
        }
        let mut ids: Vec<EntryId> = self.contents.index.borrow().ids().collect();
        ids.sort_unstable();
        Ok(ids)
    }

    /// All the operations, oldest first.
    pub(super) fn operations(&self) -> Result<Vec<Operation>> {
        let (journal, JournalHead { header, end, .. }) = (self.folder.journal(), self.contents.head);
        let read = || {
            let mut operations = Vec::new();
            for record in records_between(&journal, header.start(), end)? {
                if let Record::Operation(body) = record? {
                    operations.push(serde_json::from_str(&body)?);
                }
            }
            Ok(operations)
        };
        read().map_err(|fault| self.damage().unwrap_or_else(|| unreadable(&journal, &fault)))
    }

    /// Looks for the reason why a read has failed, in a journal whose stamp gave no sign of a change.
    fn damage(&self) -> Option<Error> {
        let journal = self.folder.journal();
        match JournalScan::sound(&journal) {
            Ok(Ok(scan)) => (!scan.passes(self.contents.head.end)).then(|| changed_meanwhile(&journal)),
            Ok(Err(flaw)) => Some(damaged(&journal, flaw).hint(msg!("store-damaged.repair"))),
            Err(error) => Some(error),
        }
    }

    /// An error means that nothing was recorded. Whatever fails once the journal has the commit is only a notice.
    ///
    /// A caller that has not locked gets the lock for this one commit, which fails if anybody else has written first.
    pub(super) fn commit(&mut self, commit: Commit) -> Result<()> {
        let was_locked = self.lock.is_some();
        let lock = self.lock.take().map_or_else(|| self.folder.lock(), Ok)?;
        let result = self.append(&lock, commit);
        self.lock = was_locked.then_some(lock);
        result
    }

    fn append(&mut self, lock: &WriteLock, commit: Commit) -> Result<()> {
        self.unwritable.clone().map_or(Ok(()), Err)?;
        let is_recorded = |id| if self.contents.index.borrow().has(id) { Ok(()) } else { self.entry(id).map(drop) };
        validate(&commit, self.refs(), is_recorded)?;
        let (records, end) = commit.seal(self.contents.head.end).map_err(unserializable)?;
        writing::append(&self.folder, lock, self.contents.head.stamp, |out| {
            records.iter().try_for_each(|record| record.write(out))
        })?;
        self.appended(lock, records, JournalHead { end, ..self.contents.head });
        Ok(())
    }

    /// Takes up a commit that this process has just written, in the same way as one of another process.
    fn appended(&mut self, lock: &WriteLock, records: Vec<Record>, mut to: JournalHead) {
        let (journal, from) = (self.folder.journal(), self.contents.head.end);
        to.stamp = Stamp::of(&journal);
        if self.contents.follow(&journal, to).is_none() {
            // Another program has changed the journal at this very moment, so the next command must check it.
            (to.stamp, self.contents.head.stamp) = (None, None);
        }
        head::write(&self.folder, lock, &to);
        self.sled_queue.push(from, records, to);
    }

    /// What the host must be told. Each notice is returned once.
    pub(crate) fn take_notices(&self) -> Vec<Msg> {
        [self.take_own_notices(), self.copies.borrow_mut().notices(&self.folder)].concat()
    }

    /// Those that are not about other copies of the campaign.
    pub(super) fn take_own_notices(&self) -> Vec<Msg> {
        [self.notices.take(), self.sled_queue.take_notices()].concat()
    }

    pub(super) fn drop_notices(&self, is_dropped: impl Fn(&Msg) -> bool) {
        let kept = self.take_own_notices().into_iter().filter(|notice| !is_dropped(notice));
        self.notices.replace(kept.collect());
    }

    /// The entries that have a snapshot.
    pub(crate) fn snapshots(&self) -> Vec<EntryId> {
        snapshots::list(&self.folder)
    }

    pub(crate) fn snapshot(&self, id: EntryId) -> Option<Vec<u8>> {
        snapshots::read(&self.folder, id)
    }

    pub(super) fn keep_snapshot(&self, id: EntryId, bytes: &[u8]) {
        snapshots::write(&self.folder, id, bytes);
    }

    pub(crate) fn drop_snapshot(&self, id: EntryId) {
        snapshots::remove(&self.folder, id);
    }
}

/// Brings `contents` up to the `head` file, provided that the journal has not been touched since that was written.
fn follow(folder: &Folder, contents: &mut Contents) -> Option<()> {
    let journal = folder.journal();
    contents.follow(&journal, head::read(folder).filter(|head| head.stamp == Stamp::of(&journal))?)
}

/// Makes sure that a reader of the journal will find every entry and branch that `commit` names.
fn validate(commit: &Commit, refs: &Refs, is_recorded: impl Fn(EntryId) -> Result<()>) -> Result<()> {
    let mut new = HashSet::with_capacity(commit.entries.len());
    for entry in &commit.entries {
        let link = EntryLink::of(&entry.json).filter(|link| link.number == entry.id.number);
        let parent = link.ok_or_else(|| no_entry(entry.id))?.parent();
        parent.filter(|id| !new.contains(id)).map_or(Ok(()), &is_recorded)?;
        new.insert(entry.id);
    }
    let targets = commit.operations.iter().filter_map(|operation| operation.op.target());
    targets.filter(|id| !new.contains(id)).try_for_each(is_recorded)?;
    if refs.accepts(&commit.operations) { Ok(()) } else { Err(Error::storage(msg!("store-no-branch"))) }
}

fn no_entry(id: EntryId) -> Error {
    Error::storage(msg!("store-no-entry", entry = id.number, hash = id.hash.short()))
}
