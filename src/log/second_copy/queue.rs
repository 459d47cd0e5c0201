//! Commits that are in the journal and still have to go into sled.
//!
//! Opening sled takes many times as long as a move, so a command answers first. The commits go into sled when the queue
//! is dropped, or from another thread if the process lives on, as a prompt or a server does.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::key_values::SledFault;
use super::sled_copy::{SledCopy, recover};
use crate::lang::{Msg, msg};
use crate::log::folder::{Folder, SledLock};
use crate::log::journal::{CommitEnd, JournalHead, JournalScan, Record};
use crate::progress::Progress;

/// How long a commit waits in a process that lives on. All that come meanwhile go into sled with it.
const DELAY: Duration = Duration::from_millis(500);

/// Commits that follow each other in the journal.
struct Batch {
    from: CommitEnd,
    records: Vec<Record>,
    to: JournalHead,
}

pub(crate) struct SledQueue(Arc<Shared>);

struct Shared {
    folder: Folder,
    waiting: Mutex<Vec<Batch>>,
    /// Held during a flush, so that the process cannot end while the other thread is in the middle of one.
    flushing: Mutex<()>,
    notices: Mutex<Vec<Msg>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl SledQueue {
    pub(crate) fn new(folder: Folder) -> SledQueue {
        let (waiting, flushing, notices) = Default::default();
        SledQueue(Arc::new(Shared { folder, waiting, flushing, notices }))
    }

    /// Adds a commit whose `records` lead from `from` to `to`.
    pub(crate) fn push(&self, from: CommitEnd, records: Vec<Record>, to: JournalHead) {
        let mut waiting = locked(&self.0.waiting);
        if waiting.is_empty() {
            let shared = Arc::downgrade(&self.0);
            // If no thread can be started, the commit waits until the queue is dropped.
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(DELAY);
                shared.upgrade().inspect(|shared| shared.flush());
            });
        }
        match waiting.last_mut().filter(|last| last.to.end == from) {
            Some(last) => {
                last.records.extend(records);
                last.to = to;
            }
            None => waiting.push(Batch { from, records, to }),
        }
    }

    /// Returns once every commit is in sled, or has left a notice that says why not.
    pub(crate) fn flush(&self) {
        self.0.flush();
    }

    pub(crate) fn take_notices(&self) -> Vec<Msg> {
        std::mem::take(&mut locked(&self.0.notices))
    }
}

impl Drop for SledQueue {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Shared {
    fn flush(&self) {
        let _flushing = locked(&self.flushing);
        let batches = std::mem::take(&mut *locked(&self.waiting));
        let Some(to) = batches.last().map(|last| last.to) else { return };
        let notice = match self.folder.lock_sled() {
            Ok(lock) => self.write(batches, &lock).err().map(|fault| self.recover(&lock, fault, to)),
            Err(fault) => Some(SledFault::of_lock(&fault).notice()),
        };
        locked(&self.notices).extend(notice);
    }

    fn write(&self, batches: Vec<Batch>, lock: &SledLock) -> Result<(), SledFault> {
        let mut copy = SledCopy::open(&self.folder, lock)?;
        for Batch { from, records, to } in batches {
            // Other processes copy their own commits, and with them any earlier ones that sled still lacks.
            let copied = copy.head.map_or(0, |head| head.end.commits);
            if copied >= to.end.commits {
                continue;
            }
            if copied > from.commits {
                copy.catch_up(&self.folder, to)?;
                continue;
            }
            copy.catch_up(&self.folder, JournalHead { end: from, stamp: None, ..to })?;
            let progress = Progress::new(msg!("store-writing"), records.len() as u64);
            copy.extend(records.into_iter().inspect(|_| progress.advance(1)).map(Ok), to)?;
        }
        Ok(())
    }

    fn recover(&self, lock: &SledLock, fault: SledFault, to: JournalHead) -> Msg {
        // The fault may lie in the journal, and then sled is the only good copy and must be left alone.
        match JournalScan::sound(&self.folder.journal()) {
            Ok(Ok(scan)) if scan.passes(to.end) => recover(&self.folder, lock, fault, to),
            _ => msg!("store-recorded-but"),
        }
    }
}
