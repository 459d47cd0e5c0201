//! A campaign's files: where they lie, the lock on them, and writes that a crash cannot leave half done.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::files::{Replacement, parent, sync_name, write_atomically, write_buffered};
use crate::lang::{is_disk_full, msg};

pub(super) const JOURNAL: &str = "journal.jsonl";
/// All that is not the journal lies in here, out of git's sight.
pub(super) const LOCAL: &str = "escave-store";
/// How long to wait for a lock whose holder records nothing.
const TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn is_campaign(dir: &Path) -> bool {
    dir.join(JOURNAL).is_file() || dir.join(LOCAL).join("sled").is_dir()
}

/// Whether `file` is, or would be, one of the files that some campaign is made of.
pub(super) fn is_own(file: &Path) -> bool {
    let Ok(dir) = parent(file).canonicalize() else { return false };
    let is_journal = file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(JOURNAL));
    (is_journal && dir.join(LOCAL).is_dir()) || dir.components().any(|part| part.as_os_str() == LOCAL)
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub(super) fn unreadable(path: &Path, fault: &io::Error) -> Error {
    Error::storage(msg!("store-unreadable", file = shown(path), fault = fault)).hint(msg!("store-unreadable.hint"))
}

pub(super) fn unwritable(path: &Path, fault: &io::Error) -> Error {
    Error::storage(msg!("store-unwritable", file = shown(path), fault = fault))
        .hint(msg!("store-unwritable.hint", full = is_disk_full(fault)))
}

/// What tells, without reading a file, that nobody else has written to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    length: u64,
    modified: Option<Duration>,
    /// On Unix, the time of the last change, which no program can set back.
    changed: Option<(i64, i64)>,
}

impl Stamp {
    pub(super) fn of(path: &Path) -> Option<Stamp> {
        let file = fs::metadata(path).ok()?;
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            Some((file.ctime(), file.ctime_nsec()))
        };
        #[cfg(not(unix))]
        let changed = None;
        let modified = file.modified().ok().and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        Some(Stamp { length: file.len(), modified, changed })
    }
}

/// A campaign's folder, locked against other commands until it is dropped.
pub(super) struct Folder {
    dir: PathBuf,
    _lock: Option<File>,
    /// Why nothing may be written here.
    pub read_only: Option<Error>,
}

impl Folder {
    /// Locks the campaign in `dir`.
    pub(super) fn existing(dir: &Path) -> Result<Folder> {
        if is_campaign(dir) {
            return Folder::lock(dir);
        }
        Err(Error::usage(msg!("store-no-campaign", dir = shown(dir))).hint(msg!("store-no-campaign.hint")))
    }

    /// Makes a campaign whose journal is what `write` writes, or else leaves nothing behind.
    pub(super) fn create(dir: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Folder> {
        let taken = || Error::refused(msg!("store-taken", dir = shown(dir))).hint(msg!("store-taken.hint"));
        if is_campaign(dir) {
            return Err(taken());
        }
        if let Some(file) = dir.ancestors().find(|path| path.is_file()) {
            return Err(Error::usage(msg!("store-not-a-folder", file = shown(file))).hint(msg!("store-taken.hint")));
        }
        let local = dir.join(LOCAL);
        let made: Vec<&Path> = local.ancestors().take_while(|path| !path.exists()).collect();
        fs::create_dir_all(dir).map_err(|fault| unwritable(dir, &fault))?;
        let folder = Folder::lock(dir)?;
        if is_campaign(dir) {
            return Err(taken());
        }
        if let Err(error) = folder.replace_journal(write) {
            drop(folder);
            if !made.is_empty() {
                let _ = fs::remove_dir_all(&local);
            }
            made.iter().for_each(|path| drop(fs::remove_dir(path)));
            return Err(error);
        }
        made.iter().for_each(|path| sync_name(path));
        // Git must neither change the line ends nor merge two journals line by line.
        write_if_absent(&dir.join(".gitattributes"), &format!("/{JOURNAL} -text -merge\n"));
        Ok(folder)
    }

    fn lock(dir: &Path) -> Result<Folder> {
        let local = dir.join(LOCAL);
        let path = local.join("lock");
        let opened = fs::create_dir_all(&local)
            .and_then(|()| OpenOptions::new().append(true).read(true).create(true).open(&path));
        let (lock, read_only) = match opened {
            Ok(file) => (Some(file), None),
            Err(fault) => (File::open(&path).ok(), Some(unwritable(dir, &fault))),
        };
        if let Some(lock) = &lock {
            wait_for(lock, dir)?;
        }
        write_if_absent(&local.join(".gitignore"), "*\n");
        Ok(Folder { dir: dir.to_owned(), _lock: lock, read_only })
    }

    pub(super) fn journal(&self) -> PathBuf {
        self.dir.join(JOURNAL)
    }

    pub(super) fn local(&self) -> PathBuf {
        self.dir.join(LOCAL)
    }

    pub(super) fn sled(&self) -> PathBuf {
        self.local().join("sled")
    }

    pub(super) fn snapshots(&self) -> PathBuf {
        self.local().join("snapshots")
    }

    pub(super) fn writable(&self) -> Result<()> {
        self.read_only.clone().map_or(Ok(()), Err)
    }

    /// A free path for something damaged, which is kept and never read again.
    pub(super) fn aside(&self, name: &str) -> io::Result<PathBuf> {
        let damaged = self.local().join("damaged");
        fs::create_dir_all(&damaged)?;
        let number = fs::read_dir(&damaged)?.count() + 1;
        let mut paths = (number..).map(|number| damaged.join(format!("{number}-{name}")));
        paths.find(|path| !path.exists()).ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }

    /// Copies the journal, from that byte on, to a side file.
    pub(super) fn keep_journal(&self, from: u64, name: &str) -> io::Result<PathBuf> {
        let path = self.aside(name)?;
        let mut journal = File::open(self.journal())?;
        journal.seek(SeekFrom::Start(from))?;
        write_atomically(&path, |out| io::copy(&mut journal, out).map(drop))?;
        Ok(path)
    }

    /// Moves what follows the journal's first `length` bytes to a side file.
    pub(super) fn cut_journal(&self, length: u64) -> Result<PathBuf> {
        self.writable()?;
        let cut = || {
            let journal = OpenOptions::new().write(true).open(self.journal())?;
            let kept = self.keep_journal(length, "torn-tail.jsonl")?;
            journal.set_len(length)?;
            journal.sync_all().map(|()| kept)
        };
        cut().map_err(|fault| unwritable(&self.journal(), &fault))
    }

    pub(super) fn replace_journal(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.writable()?;
        // The new journal is written out of git's sight, where one that a crash leaves behind is overwritten next time.
        let temporary =
            tempfile::Builder::new().prefix("unfinished").rand_bytes(0).make_in(self.local(), |it| File::create(it));
        temporary
            .and_then(|temporary| Replacement::new(temporary, &self.journal()))
            .and_then(|new| new.append(write).and_then(|()| new.finish()))
            .map_err(|fault| unwritable(&self.journal(), &fault))
    }

    /// Adds lines to the journal and waits for the disk. After a failure the journal is as it was.
    pub(super) fn append(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.writable()?;
        let path = self.journal();
        let failed = |fault| unwritable(&path, &fault);
        let mut file = OpenOptions::new().read(true).write(true).open(&path).map_err(failed)?;
        let length = file.seek(SeekFrom::End(-1)).map_err(failed)? + 1;
        let mut last = [0];
        file.read_exact(&mut last).map_err(failed)?;
        let written = write_buffered(&file, |out| {
            if last != *b"\n" {
                out.write_all(b"\n")?;
            }
            write(out)
        });
        written.and_then(|()| file.sync_all()).map_err(|fault| match file.set_len(length) {
            Ok(()) => {
                let _ = file.sync_all();
                failed(fault)
            }
            Err(_) => failed(fault).hint(msg!("store-unwritable.unsure")),
        })
    }
}

fn wait_for(lock: &File, dir: &Path) -> Result<()> {
    let mut last_seen = (None, Instant::now());
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(fault)) => {
                let cause = msg!("store-no-locks", dir = shown(dir), fault = &fault);
                return Err(Error::storage(cause).hint(msg!("store-no-locks.hint")));
            }
            Err(TryLockError::WouldBlock) => {}
        }
        // While the journal grows the queue is moving, and our turn will come.
        let stamp = Stamp::of(&dir.join(JOURNAL));
        if stamp != last_seen.0 {
            last_seen = (stamp, Instant::now());
        } else if last_seen.1.elapsed() > TIMEOUT {
            return Err(Error::storage(msg!("store-busy", dir = shown(dir))).hint(msg!("store-busy.hint")));
        }
        std::thread::sleep(Duration::from_millis(4));
    }
}

fn write_if_absent(path: &Path, text: &str) {
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        let _ = fs::write(path, text);
    }
}
