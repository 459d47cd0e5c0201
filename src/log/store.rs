//! A campaign on disk. The journal is the commit; sled serves every read, and is made again whenever it fails.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::Write;
use std::path::Path;

use rand::TryRngCore;

use super::folder::{self, Folder, Stamp, shown};
use super::journal::{FORMAT, Header, Place, Position, Record};
use super::mirror::{Head, Mirror};
use super::recovery::Depth;
use super::shelf::Fault;
use super::survey;
use super::{BranchId, Commit, EntryId, Hash, Operation, RawEntry, Refs};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, Msg, msg};
use crate::progress::Progress;

/// An open campaign. It holds the lock until it is dropped.
pub(crate) struct Store {
    // Before the folder, so that sled is closed before the lock is let go.
    pub(super) mirror: RefCell<Mirror>,
    pub(super) folder: Folder,
    pub(super) head: Head,
    pub(super) refs: Refs,
    pub(super) notices: RefCell<Vec<Msg>>,
}

impl Store {
    /// True also of a folder with only the journal, or only sled's remains.
    pub(crate) fn is_campaign(dir: &Path) -> bool {
        folder::is_campaign(dir)
    }

    /// Whether `file` is a backup, or is or would be one of the files that some campaign is made of.
    pub(crate) fn owns(file: &Path) -> bool {
        folder::is_own(file) || survey::is_journal(file)
    }

    /// Where the prompt keeps its history, out of git's sight: the lines may hold private notes.
    pub(crate) fn prompt_history(dir: &Path) -> std::path::PathBuf {
        dir.join(folder::LOCAL).join("prompt-history")
    }

    /// The language of a campaign that may not open. It takes no lock, and reads the whole journal.
    pub(crate) fn lang_of(dir: &Path) -> Option<Lang> {
        survey::last_lang(&dir.join(folder::JOURNAL))
    }

    /// Starts a campaign. `first` begins with [`Op::Begin`](super::Op::Begin).
    pub(crate) fn create(dir: &Path, game: GameKind, first: Commit) -> Result<Store> {
        let mut campaign = Hash([0; 16]);
        rand::rngs::OsRng.try_fill_bytes(&mut campaign.0).map_err(unsealable)?;
        let header = Header { format: FORMAT, game, campaign };
        let refs = check(&first, Refs::default(), |id| Err(no_entry(id)))?;
        let (records, position) = first.seal(header.start()).map_err(unsealable)?;
        let folder = Folder::create(dir, |out| {
            writeln!(out, "{}", header.line())?;
            records.iter().try_for_each(|record| record.write(out))
        })?;
        let head = Head { header, position, stamp: Stamp::of(&folder.journal()) };
        let store = Store::new(folder, Mirror::default(), head, refs);
        match store.open_sled() {
            Ok(()) => store.mirror_commit(header.start(), records),
            Err(fault) => store.recover_after_commit(fault),
        }
        Ok(store)
    }

    pub(crate) fn open(dir: &Path) -> Result<Store> {
        Store::load(Folder::existing(dir)?, Depth::Stamp).map_err(|unopened| unopened.error)
    }

    pub(super) fn new(folder: Folder, mirror: Mirror, head: Head, refs: Refs) -> Store {
        Store { mirror: RefCell::new(mirror), folder, head, refs, notices: RefCell::default() }
    }

    pub(crate) fn game(&self) -> GameKind {
        self.head.header.game
    }

    /// The fold of all operations.
    pub(crate) fn refs(&self) -> &Refs {
        &self.refs
    }

    pub(crate) fn entry(&self, id: EntryId) -> Result<RawEntry> {
        let found = self.mirror.borrow().entry(id);
        found.or_else(|fault| {
            if !self.survey()?.has(id) {
                return Err(no_entry(id));
            }
            self.recover(fault)?;
            self.read(|mirror| mirror.entry(id))
        })
    }

    /// Every entry of every line, by number.
    pub(crate) fn entry_ids(&self) -> Result<Vec<EntryId>> {
        self.read(|mirror| mirror.entry_ids(self.head.position))
    }

    /// Oldest first.
    pub(crate) fn operations(&self) -> Result<Vec<Operation>> {
        self.read(|mirror| mirror.operations(self.head.position))
    }

    /// An error means that nothing was recorded. Whatever fails once the journal has the commit is only a notice.
    pub(crate) fn commit(&mut self, commit: Commit) -> Result<()> {
        if commit.entries.is_empty() && commit.operations.is_empty() {
            return Ok(());
        }
        let refs = check(&commit, self.refs.clone(), |id| self.entry(id).map(drop))?;
        let from = self.head.position;
        let (records, position) = commit.seal(from).map_err(unsealable)?;
        self.append(position, refs, |out| records.iter().try_for_each(|record| record.write(out)))?;
        self.mirror_commit(from, records);
        Ok(())
    }

    /// What the host must be told, each thing once.
    pub(crate) fn take_notices(&self) -> Vec<Msg> {
        self.notices.take()
    }

    pub(super) fn tell(&self, notice: Msg) {
        self.notices.borrow_mut().push(notice);
    }

    /// Adds the lines that lead to `position` to the journal.
    pub(super) fn append(
        &mut self,
        position: Position,
        refs: Refs,
        write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> Result<()> {
        self.folder.writable()?;
        let journal = self.folder.journal();
        // Git and editors know nothing of our lock.
        if Stamp::of(&journal) != self.head.stamp {
            return Err(changed_meanwhile(&journal));
        }
        let appended = self.folder.append(write);
        self.head.stamp = Stamp::of(&journal);
        appended.map(|()| (self.head.position, self.refs) = (position, refs))
    }

    fn mirror_commit(&self, from: Position, records: Vec<Record>) {
        let progress = Progress::new(msg!("store-writing"), records.len() as u64);
        let records = records.into_iter().inspect(|_| progress.advance(1)).map(Ok);
        let mirrored = self.mirror.borrow_mut().extend(from, records, &self.head, &self.refs);
        mirrored.unwrap_or_else(|fault| self.recover_after_commit(fault));
    }

    pub(super) fn recover_after_commit(&self, fault: Fault) {
        if self.survey().and_then(|_| self.recover(fault)).is_err() {
            self.tell(msg!("store-recorded-but"));
        }
    }

    fn read<T>(&self, read: impl Fn(&Mirror) -> Result<T, Fault>) -> Result<T> {
        let first = read(&self.mirror.borrow());
        first.or_else(|fault| {
            self.survey()?;
            self.recover(fault)?;
            read(&self.mirror.borrow()).map_err(|_| changed_meanwhile(&self.folder.journal()))
        })
    }
}

/// The refs after `commit`, provided that a reader of the journal will find all that it names.
fn check(commit: &Commit, mut refs: Refs, recorded: impl Fn(EntryId) -> Result<()>) -> Result<Refs> {
    let mut new = HashSet::with_capacity(commit.entries.len());
    for entry in &commit.entries {
        let place = Place::of(&entry.json).filter(|place| place.number == entry.id.number);
        let parent = place.ok_or_else(|| no_entry(entry.id))?.parent();
        parent.filter(|id| !new.contains(id)).map_or(Ok(()), &recorded)?;
        new.insert(entry.id);
    }
    let no_branch = || Error::storage(msg!("store-no-branch"));
    for Operation { op, .. } in &commit.operations {
        op.target().filter(|id| !new.contains(id)).map_or(Ok(()), &recorded)?;
        refs.apply(op).ok_or_else(no_branch)?;
    }
    refs.branch(BranchId::MAIN).ok_or_else(no_branch)?;
    Ok(refs)
}

fn no_entry(id: EntryId) -> Error {
    Error::storage(msg!("store-no-entry", entry = id.number, hash = id.hash.short()))
}

pub(super) fn unsealable(fault: impl ToString) -> Error {
    Error::storage(msg!("entry-unwritable", fault = fault.to_string()))
}

pub(super) fn changed_meanwhile(journal: &Path) -> Error {
    Error::storage(msg!("store-changed", file = shown(journal))).hint(msg!("store-changed.hint"))
}
