//! sled behind a guard that turns its panics into values, and a stand-in for when it cannot be used.

use std::cell::Cell;
use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crate::lang::{Msg, is_disk_full, msg};

const TIMEOUT: Duration = Duration::from_secs(10);

thread_local!(static IN_SLED: Cell<bool> = const { Cell::new(false) });
/// How many panics sled has had, on any thread.
static PANICS: AtomicUsize = AtomicUsize::new(0);

/// For a panic hook: whether the panic under way is sled's. The store recovers from those, so they need no report.
pub(crate) fn absorb_sled_panic() -> bool {
    let on_its_thread = thread::current().name().is_some_and(|name| name.starts_with("sled-") || name == "log flusher");
    let is_sleds = IN_SLED.get() || on_its_thread;
    PANICS.fetch_add(is_sleds.into(), Ordering::SeqCst);
    is_sleds
}

/// Why sled is of no use.
#[derive(Debug)]
pub(super) enum SledFault {
    /// Its files are bad, and must be made anew.
    Corrupt,
    /// Its files may be fine: the disk is full, say, or read-only.
    Unavailable(Msg),
}

impl From<io::Error> for SledFault {
    fn from(fault: io::Error) -> SledFault {
        let is_barred = matches!(fault.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem);
        if is_barred || is_disk_full(&fault) {
            SledFault::Unavailable(Msg::from(&fault))
        } else if is_locked(&fault) {
            SledFault::Unavailable(msg!("store-sled-unavailable.held"))
        } else {
            SledFault::Corrupt
        }
    }
}

fn is_locked(fault: &io::Error) -> bool {
    fault.to_string().starts_with("could not acquire lock")
}

fn guarded<T>(work: impl FnOnce() -> sled::Result<T>) -> Result<T, SledFault> {
    IN_SLED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IN_SLED.set(false);
    match outcome {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(sled::Error::Io(fault))) => Err(fault.into()),
        Ok(Err(_)) | Err(_) => Err(SledFault::Corrupt),
    }
}

pub(super) type Batch = Vec<(Vec<u8>, Vec<u8>)>;

/// Values by their keys.
pub(super) enum KeyValues {
    Sled(sled::Db),
    Memory(HashMap<Vec<u8>, Vec<u8>>),
}

impl Default for KeyValues {
    fn default() -> KeyValues {
        KeyValues::Memory(HashMap::new())
    }
}

impl KeyValues {
    pub(super) fn open(path: &Path) -> Result<KeyValues, SledFault> {
        // A kill leaves these behind, and sled would take an empty one for its latest snapshot.
        for item in fs::read_dir(path).into_iter().flatten().flatten() {
            if item.path().extension().is_some_and(|ending| ending == "generating") {
                fs::remove_file(item.path())?;
            }
        }
        let config = sled::Config::new().path(path).cache_capacity(16 << 20);
        let started = Instant::now();
        let open = || loop {
            match config.open() {
                // Its last user's threads can hold sled's own lock for a moment after ours is free.
                Err(sled::Error::Io(fault)) if is_locked(&fault) && started.elapsed() < TIMEOUT => {
                    thread::sleep(Duration::from_millis(2));
                }
                opened => return opened,
            }
        };
        guarded(open).map(KeyValues::Sled)
    }

    pub(super) fn get(&self, key: &[u8]) -> Result<Option<Vec<u8>>, SledFault> {
        match self {
            KeyValues::Sled(db) => guarded(|| Ok(db.get(key)?.map(|value| value.to_vec()))),
            KeyValues::Memory(values) => Ok(values.get(key).cloned()),
        }
    }

    /// In order, so that after a crash a later value is there only if the earlier ones are.
    pub(super) fn put(&mut self, batch: Batch) -> Result<(), SledFault> {
        match self {
            KeyValues::Sled(db) => {
                guarded(|| batch.into_iter().try_for_each(|(key, value)| db.insert(key, value).map(drop)))
            }
            KeyValues::Memory(values) => {
                values.extend(batch);
                Ok(())
            }
        }
    }

    pub(super) fn flush(&self) -> Result<(), SledFault> {
        match self {
            KeyValues::Sled(db) => guarded(|| db.flush().map(drop)),
            KeyValues::Memory(_) => Ok(()),
        }
    }

    /// Closing waits for sled's flusher, for ever if that has panicked. So another thread closes, and may be left to it.
    pub(super) fn close(&mut self) {
        let KeyValues::Sled(db) = std::mem::take(self) else { return };
        let (closing, closed) = mpsc::channel::<()>();
        let _ = thread::Builder::new().name("sled-close".to_owned()).spawn(move || drop((db, closing)));
        let started = Instant::now();
        let timeout = || if PANICS.load(Ordering::SeqCst) == 0 { TIMEOUT } else { TIMEOUT / 20 };
        while closed.recv_timeout(TIMEOUT / 100) == Err(RecvTimeoutError::Timeout) && started.elapsed() < timeout() {}
    }
}
