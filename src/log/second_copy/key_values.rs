//! The only file that calls sled. It turns the errors and panics of sled into a [`SledFault`].

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crate::lang::{Msg, is_disk_full, msg};

const TIMEOUT: Duration = Duration::from_secs(10);

thread_local!(static IN_SLED: Cell<bool> = const { Cell::new(false) });
/// How many panics sled has had, on any thread.
static PANICS: AtomicUsize = AtomicUsize::new(0);
/// After an error, such as a full disk, sled's threads may keep its lock for as long as the process lives.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Tells a panic hook whether the panic under way is sled's. The store recovers from those, so they need no report.
pub(crate) fn absorb_sled_panic() -> bool {
    let on_its_thread = thread::current().name().is_some_and(|name| name.starts_with("sled-") || name == "log flusher");
    let is_sleds = IN_SLED.get() || on_its_thread;
    PANICS.fetch_add(is_sleds.into(), Ordering::SeqCst);
    is_sleds
}

/// Why sled cannot be used.
#[derive(Debug)]
pub(crate) enum SledFault {
    /// Its files are bad, and must be made anew.
    Corrupt,
    /// Its files may be fine: the disk is full, say, or read-only.
    Unavailable(Msg),
}

impl SledFault {
    /// What to tell the host if nothing can be done about it.
    pub(crate) fn notice(self) -> Msg {
        let fault = match self {
            SledFault::Unavailable(fault) => fault,
            SledFault::Corrupt => msg!("store-sled-unavailable.corrupt"),
        };
        msg!("store-sled-unavailable", fault = fault)
    }

    /// The fault for a failure to take our own lock on sled, which says nothing about sled's files.
    pub(crate) fn of_lock(fault: &io::Error) -> SledFault {
        let is_held = fault.kind() == io::ErrorKind::WouldBlock;
        SledFault::Unavailable(if is_held { msg!("store-sled-unavailable.held") } else { Msg::from(fault) })
    }
}

impl From<io::Error> for SledFault {
    fn from(fault: io::Error) -> SledFault {
        use io::ErrorKind::*;
        // sled reports bad files with these kinds. Any other, such as too many open files, says nothing about them.
        let is_of_files = matches!(
            fault.kind(),
            InvalidData
                | InvalidInput
                | UnexpectedEof
                | NotFound
                | NotADirectory
                | IsADirectory
                | AlreadyExists
                | Other
        );
        if is_locked(&fault) {
            SledFault::Unavailable(msg!("store-sled-unavailable.held"))
        } else if is_of_files && !is_disk_full(&fault) {
            SledFault::Corrupt
        } else {
            SledFault::Unavailable(Msg::from(&fault))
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
    if !matches!(outcome, Ok(Ok(_))) {
        HAS_FAILED.store(true, Ordering::SeqCst);
    }
    match outcome {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(sled::Error::Io(fault))) => Err(fault.into()),
        Ok(Err(_)) | Err(_) => Err(SledFault::Corrupt),
    }
}

/// An open sled database. The option is empty only while it is being dropped.
pub(super) struct KeyValues(Option<sled::Db>);

impl KeyValues {
    pub(crate) fn open(path: &Path) -> Result<KeyValues, SledFault> {
        // A kill leaves these behind, and sled would take an empty one for its latest snapshot.
        for item in fs::read_dir(path).into_iter().flatten().flatten() {
            if item.path().extension().is_some_and(|ending| ending == "generating") {
                fs::remove_file(item.path())?;
            }
        }
        let config = sled::Config::new().path(path).cache_capacity(16 << 20);
        let (started, has_failed) = (Instant::now(), HAS_FAILED.load(Ordering::SeqCst));
        let timeout = if has_failed { TIMEOUT / 5 } else { TIMEOUT };
        let open = || loop {
            match config.open() {
                // sled has a lock of its own, which the threads of its last user can hold a moment longer than ours.
                Err(sled::Error::Io(fault)) if is_locked(&fault) && started.elapsed() < timeout => {
                    thread::sleep(Duration::from_millis(2));
                }
                // Nothing will free those files, but a new copy has a lock of its own.
                Err(sled::Error::Io(fault)) if is_locked(&fault) && has_failed => {
                    return Err(sled::Error::Unsupported(fault.to_string()));
                }
                opened => return opened,
            }
        };
        guarded(open).map(|db| KeyValues(Some(db)))
    }

    pub(super) fn get(&self, key: &[u8]) -> Result<Option<Vec<u8>>, SledFault> {
        self.call(|db| Ok(db.get(key)?.map(|value| value.to_vec())))
    }

    /// sled keeps its writes in order, so after a crash a later value is there only if the earlier ones are.
    pub(super) fn put(&self, key: Vec<u8>, value: Vec<u8>) -> Result<(), SledFault> {
        self.call(|db| db.insert(key, value).map(drop))
    }

    pub(super) fn flush(&self) -> Result<(), SledFault> {
        self.call(|db| db.flush().map(drop))
    }

    fn call<T>(&self, work: impl FnOnce(&sled::Db) -> sled::Result<T>) -> Result<T, SledFault> {
        let db = self.0.as_ref().ok_or(SledFault::Corrupt)?;
        guarded(|| work(db))
    }
}

impl Drop for KeyValues {
    /// Closing sled waits for its flusher thread, and waits for ever if that has panicked. So it is closed on another
    /// thread, which is abandoned if it takes too long.
    fn drop(&mut self) {
        let db = self.0.take();
        let (closing, closed) = mpsc::channel::<()>();
        let _ = thread::Builder::new().name("sled-close".to_owned()).spawn(move || drop((db, closing)));
        let started = Instant::now();
        let timeout = || if PANICS.load(Ordering::SeqCst) == 0 { TIMEOUT } else { TIMEOUT / 20 };
        while closed.recv_timeout(TIMEOUT / 100) == Err(RecvTimeoutError::Timeout) && started.elapsed() < timeout() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_that_a_failed_sled_keeps_locked_is_to_be_made_anew() {
        let dir = tempfile::tempdir().unwrap();
        let stuck = KeyValues::open(dir.path()).unwrap();
        let full = stuck.call(|_| Err::<(), _>(io::Error::from(io::ErrorKind::StorageFull).into()));
        assert!(matches!(full, Err(SledFault::Unavailable(_))));
        assert!(matches!(KeyValues::open(dir.path()), Err(SledFault::Corrupt)));
    }
}
