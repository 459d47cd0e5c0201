//! A campaign's folder: where its files lie, and the locks on them.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::errors::{shown, unwritable};
use super::stamp::Stamp;
use crate::error::{Error, Result};
use crate::files::parent;
use crate::lang::msg;

pub(super) const JOURNAL: &str = "journal.jsonl";
/// Everything but the journal lies in this subfolder, which git is told to ignore.
const LOCAL: &str = "escave-store";
/// How long to wait for a lock whose holder records nothing.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Whether `file` is, or would be, one of the files that some campaign is made of.
pub(super) fn is_own(file: &Path) -> bool {
    let Ok(dir) = parent(file).canonicalize() else { return false };
    let is_journal = file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(JOURNAL));
    (is_journal && dir.join(LOCAL).is_dir()) || dir.components().any(|part| part.as_os_str() == LOCAL)
}

#[derive(Clone)]
pub(crate) struct Folder(pub PathBuf);

/// Keeps other writers away from the journal until it is dropped.
pub(crate) struct WriteLock {
    _file: Option<File>,
    /// In a read-only folder, this is the error that any write gets.
    read_only: Option<Error>,
}

impl WriteLock {
    pub(super) fn writable(&self) -> Result<()> {
        self.read_only.clone().map_or(Ok(()), Err)
    }
}

/// Keeps other processes away from sled until it is dropped. It is separate from [`WriteLock`], so that a move never
/// waits for sled. Whoever needs both takes this one second.
pub(crate) struct SledLock {
    _file: File,
}

impl Folder {
    pub(super) fn existing(dir: &Path) -> Result<Folder> {
        let none = || Error::usage(msg!("store-no-campaign", dir = shown(dir))).hint(msg!("store-no-campaign.hint"));
        Some(Folder(dir.to_owned())).filter(Folder::is_campaign).ok_or_else(none)
    }

    pub(super) fn is_campaign(&self) -> bool {
        self.journal().is_file() || self.sled().is_dir()
    }

    pub(super) fn journal(&self) -> PathBuf {
        self.0.join(JOURNAL)
    }

    pub(super) fn local(&self) -> PathBuf {
        self.0.join(LOCAL)
    }

    pub(super) fn sled(&self) -> PathBuf {
        self.local().join("sled")
    }

    /// A free path for something damaged, which is kept and never read again.
    pub(super) fn aside(&self, name: &str) -> io::Result<PathBuf> {
        let damaged = self.local().join("damaged");
        fs::create_dir_all(&damaged)?;
        let number = fs::read_dir(&damaged)?.count() + 1;
        let mut paths = (number..).map(|number| damaged.join(format!("{number}-{name}")));
        paths.find(|path| !path.exists()).ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }

    pub(super) fn lock(&self) -> Result<WriteLock> {
        let (local, path) = (self.local(), self.local().join("lock"));
        // Only the subfolder is made, so that a campaign which was deleted while it was open does not come back.
        let made = if local.is_dir() { Ok(()) } else { fs::create_dir(&local) };
        let (file, read_only) = match open_lock_file(&path) {
            Ok(file) => (Some(file), None),
            Err(fault) => (File::open(&path).ok(), Some(unwritable(&self.0, &made.err().unwrap_or(fault)))),
        };
        if let Some(file) = &file {
            self.wait_for(|| file.try_lock())?;
        }
        write_if_absent(&local.join(".gitignore"), "*\n");
        Ok(WriteLock { _file: file, read_only })
    }

    /// Waits until no writer holds the lock, and keeps writers out until the result is dropped. Readers may share it.
    pub(super) fn lock_shared(&self) -> Result<Option<File>> {
        let Ok(file) = File::open(self.local().join("lock")) else { return Ok(None) };
        self.wait_for(|| file.try_lock_shared()).map(|()| Some(file))
    }

    pub(super) fn lock_sled(&self) -> io::Result<SledLock> {
        let file = open_lock_file(&self.local().join("sled-lock"))?;
        self.wait_for(|| file.try_lock()).map_err(|_| io::ErrorKind::WouldBlock)?;
        Ok(SledLock { _file: file })
    }

    fn wait_for(&self, try_lock: impl Fn() -> Result<(), TryLockError>) -> Result<()> {
        let mut last_seen = (None, Instant::now());
        loop {
            match try_lock() {
                Ok(()) => return Ok(()),
                Err(TryLockError::Error(fault)) => {
                    let cause = msg!("store-no-locks", dir = shown(&self.0), fault = &fault);
                    return Err(Error::storage(cause).hint(msg!("store-no-locks.hint")));
                }
                Err(TryLockError::WouldBlock) => {}
            }
            // As long as the journal grows, other writers are taking turns, and ours will come.
            let stamp = Stamp::of(&self.journal());
            if stamp != last_seen.0 {
                last_seen = (stamp, Instant::now());
            } else if last_seen.1.elapsed() > TIMEOUT {
                return Err(Error::storage(msg!("store-busy", dir = shown(&self.0))).hint(msg!("store-busy.hint")));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    OpenOptions::new().append(true).read(true).create(true).open(path)
}

pub(super) fn write_if_absent(path: &Path, text: &str) {
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        let _ = fs::write(path, text);
    }
}
