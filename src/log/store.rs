//! A campaign on disk. The journal is the commit; sled serves every read, and is made again whenever it fails.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::Write;
use std::path::Path;

use rand::TryRngCore;

use super::entry::{EntryId, RawEntry};
use super::folder::{self, Folder, Stamp, shown};
use super::hash::Hash;
use super::journal::Commit;
use super::journal::{CommitEnd, EntryLink, FORMAT, Header, Record};
use super::key_values::SledFault;
use super::operation::{BranchId, Operation};
use super::recovery::Depth;
use super::refs::Refs;
use super::scan;
use super::sled_copy::{JournalHead, SledCopy};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, Msg, msg};
use crate::progress::Progress;

/// An open campaign. It holds the lock until it is dropped.
pub(crate) struct Store {
    // Before the folder, so that sled is closed before the lock is let go.
    pub(super) sled: RefCell<SledCopy>,
    pub(super) folder: Folder,
    pub(super) head: JournalHead,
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
        folder::is_own(file) || scan::is_journal(file)
    }

    /// Where the prompt keeps its history, out of git's sight: the lines may hold private notes.
    pub(crate) fn prompt_history(dir: &Path) -> std::path::PathBuf {
        dir.join(folder::LOCAL).join("prompt-history")
    }

    /// The language of a campaign that may not open. It takes no lock, and reads the whole journal.
    pub(crate) fn lang_of(dir: &Path) -> Option<Lang> {
        scan::last_lang(&dir.join(folder::JOURNAL))
    }

    /// Starts a campaign. `first` begins with [`Op::Begin`](super::Op::Begin).
    pub(crate) fn create(dir: &Path, game: GameKind, first: Commit) -> Result<Store> {
        let mut campaign = Hash([0; 16]);
        rand::rngs::OsRng.try_fill_bytes(&mut campaign.0).map_err(unsealable)?;
        let header = Header { format: FORMAT, game, campaign };
        let refs = check(&first, Refs::default(), |id| Err(no_entry(id)))?;
        let (records, end) = first.seal(header.start()).map_err(unsealable)?;
        let folder = Folder::create(dir, |out| {
            writeln!(out, "{}", header.line())?;
            records.iter().try_for_each(|record| record.write(out))
        })?;
        let head = JournalHead { header, end, stamp: Stamp::of(&folder.journal()) };
        let store = Store::new(folder, SledCopy::default(), head, refs);
        match store.open_sled() {
            Ok(()) => store.copy_commit(header.start(), records),
            Err(fault) => store.recover_after_commit(fault),
        }
        Ok(store)
    }

    pub(crate) fn open(dir: &Path) -> Result<Store> {
        Store::load(Folder::existing(dir)?, Depth::Stamp).map_err(|unopened| unopened.error)
    }

    pub(super) fn new(folder: Folder, sled: SledCopy, head: JournalHead, refs: Refs) -> Store {
        Store { sled: RefCell::new(sled), folder, head, refs, notices: RefCell::default() }
    }

    pub(crate) fn game(&self) -> GameKind {
        self.head.header.game
    }

    /// The fold of all operations.
    pub(crate) fn refs(&self) -> &Refs {
        &self.refs
    }

    pub(crate) fn entry(&self, id: EntryId) -> Result<RawEntry> {
        let found = self.sled.borrow().entry(id);
        found.or_else(|fault| {
            if !self.scan()?.has(id) {
                return Err(no_entry(id));
            }
            self.recover(fault)?;
            self.read(|sled| sled.entry(id))
        })
    }

    /// Every entry of every line, by number.
    pub(crate) fn entry_ids(&self) -> Result<Vec<EntryId>> {
        self.read(|sled| sled.entry_ids(self.head.end))
    }

    /// Oldest first.
    pub(crate) fn operations(&self) -> Result<Vec<Operation>> {
        self.read(|sled| sled.operations(self.head.end))
    }

    /// An error means that nothing was recorded. Whatever fails once the journal has the commit is only a notice.
    pub(crate) fn commit(&mut self, commit: Commit) -> Result<()> {
        if commit.entries.is_empty() && commit.operations.is_empty() {
            return Ok(());
        }
        let refs = check(&commit, self.refs.clone(), |id| self.entry(id).map(drop))?;
        let from = self.head.end;
        let (records, end) = commit.seal(from).map_err(unsealable)?;
        self.append(end, refs, |out| records.iter().try_for_each(|record| record.write(out)))?;
        self.copy_commit(from, records);
        Ok(())
    }

    /// What the host must be told, each thing once.
    pub(crate) fn take_notices(&self) -> Vec<Msg> {
        self.notices.take()
    }

    pub(super) fn tell(&self, notice: Msg) {
        self.notices.borrow_mut().push(notice);
    }

    /// Adds the lines that lead to `end` to the journal.
    pub(super) fn append(
        &mut self,
        end: CommitEnd,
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
        appended.map(|()| (self.head.end, self.refs) = (end, refs))
    }

    fn copy_commit(&self, from: CommitEnd, records: Vec<Record>) {
        let progress = Progress::new(msg!("store-writing"), records.len() as u64);
        let records = records.into_iter().inspect(|_| progress.advance(1)).map(Ok);
        let copied = self.sled.borrow_mut().extend(from, records, &self.head, &self.refs);
        copied.unwrap_or_else(|fault| self.recover_after_commit(fault));
    }

    pub(super) fn recover_after_commit(&self, fault: SledFault) {
        if self.scan().and_then(|_| self.recover(fault)).is_err() {
            self.tell(msg!("store-recorded-but"));
        }
    }

    fn read<T>(&self, read: impl Fn(&SledCopy) -> Result<T, SledFault>) -> Result<T> {
        let first = read(&self.sled.borrow());
        first.or_else(|fault| {
            self.scan()?;
            self.recover(fault)?;
            read(&self.sled.borrow()).map_err(|_| changed_meanwhile(&self.folder.journal()))
        })
    }
}

/// The refs after `commit`, provided that a reader of the journal will find all that it names.
fn check(commit: &Commit, mut refs: Refs, recorded: impl Fn(EntryId) -> Result<()>) -> Result<Refs> {
    let mut new = HashSet::with_capacity(commit.entries.len());
    for entry in &commit.entries {
        let place = EntryLink::of(&entry.json).filter(|place| place.number == entry.id.number);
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
