//! Every way in which the journal is changed. Each needs the lock, and a crash in any of them loses nothing.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::errors::{changed_meanwhile, shown, unwritable};
use super::folder::{Folder, JOURNAL, WriteLock, write_if_absent};
use super::stamp::Stamp;
use crate::error::{Error, Result};
use crate::files::{Replacement, follow_links, parent, sync, sync_name, write_atomically, write_buffered};
use crate::lang::msg;

/// Makes a campaign whose journal is what `write` writes, or else leaves nothing behind.
pub(super) fn create(folder: &Folder, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<WriteLock> {
    let (dir, local) = (&folder.0, folder.local());
    let taken = || Error::refused(msg!("store-taken", dir = shown(dir))).hint(msg!("store-taken.hint"));
    if folder.is_campaign() {
        return Err(taken());
    }
    if let Some(file) = dir.ancestors().find(|path| path.is_file()) {
        return Err(Error::usage(msg!("store-not-a-folder", file = shown(file))).hint(msg!("store-taken.hint")));
    }
    let made: Vec<&Path> = local.ancestors().take_while(|path| !path.exists()).collect();
    fs::create_dir_all(dir).map_err(|fault| unwritable(dir, &fault))?;
    let lock = folder.lock()?;
    if folder.is_campaign() {
        return Err(taken());
    }
    let written = replacement(folder, &lock).and_then(|journal| {
        let finished = journal.append(write).and_then(|()| {
            // Git must neither change the line ends nor merge two journals line by line.
            write_if_absent(&dir.join(".gitattributes"), &format!("/{JOURNAL} -text -merge\n"));
            journal.finish()
        });
        finished.map_err(|fault| unwritable(&folder.journal(), &fault))
    });
    if let Err(error) = written {
        drop(lock);
        if let Some(outermost) = made.last() {
            let _ = fs::remove_dir_all(&local);
            if *outermost != local {
                let _ = fs::remove_file(dir.join(".gitattributes"));
            }
        }
        made.iter().for_each(|path| drop(fs::remove_dir(path)));
        return Err(error);
    }
    made.iter().for_each(|path| sync_name(path));
    Ok(lock)
}

/// Starts a file that will take the journal's place when it is finished.
pub(super) fn replacement(folder: &Folder, lock: &WriteLock) -> Result<Replacement> {
    lock.writable()?;
    // It lies where git does not look, or beside the file that the journal is a link to. Its name is fixed, so that one
    // which a crash leaves behind is overwritten.
    let journal = follow_links(&folder.journal());
    let (dir, name) = match folder.journal().is_symlink() {
        true => (parent(&journal).to_owned(), ".escave-unfinished"),
        false => (folder.local(), "unfinished"),
    };
    let temporary = tempfile::Builder::new().prefix(name).rand_bytes(0).make_in(dir, |path| File::create(path));
    temporary.and_then(|temporary| Replacement::new(temporary, &journal)).map_err(|fault| unwritable(&journal, &fault))
}

/// Adds lines to the journal and waits for the disk. After a failure the journal is as it was.
/// `stamp` is what it must still have: git and editors know nothing of our lock.
pub(super) fn append(
    folder: &Folder,
    lock: &WriteLock,
    stamp: Option<Stamp>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    lock.writable()?;
    let path = folder.journal();
    let failed = |fault| unwritable(&path, &fault);
    let mut file = open_unchanged(folder, stamp)?;
    let length = file.seek(SeekFrom::End(-1)).map_err(failed)? + 1;
    let mut last = [0];
    file.read_exact(&mut last).map_err(failed)?;
    let written = write_buffered(&file, |out| {
        if last != *b"\n" {
            out.write_all(b"\n")?;
        }
        write(out)
    });
    written.and_then(|()| sync(&file)).map_err(|fault| match file.set_len(length) {
        Ok(()) => {
            let _ = sync(&file);
            failed(fault)
        }
        Err(_) => failed(fault).hint(msg!("store-unwritable.unsure")),
    })
}

fn open_unchanged(folder: &Folder, stamp: Option<Stamp>) -> Result<File> {
    let path = folder.journal();
    let is_unchanged = || stamp.is_some() && Stamp::of(&path) == stamp;
    let opened = OpenOptions::new().read(true).write(true).open(&path);
    // A sync tool may have replaced the lock file, and then another writer holds a lock too. On Windows a lock on the
    // journal would keep its readers out.
    if cfg!(unix)
        && let Ok(file) = &opened
    {
        file.lock().map_err(|fault| unwritable(&path, &fault))?;
    }
    if is_unchanged() { opened.map_err(|fault| unwritable(&path, &fault)) } else { Err(changed_meanwhile(&path)) }
}

/// Moves what follows the journal's first `length` bytes to a file among the damaged ones, and returns its path.
pub(super) fn cut_tail(folder: &Folder, lock: &WriteLock, stamp: Option<Stamp>, length: u64) -> Result<PathBuf> {
    lock.writable()?;
    let journal = open_unchanged(folder, stamp)?;
    let cut = || {
        let kept = keep_copy(folder, length, "torn-tail.jsonl")?;
        journal.set_len(length)?;
        sync(&journal).map(|()| kept)
    };
    cut().map_err(|fault| unwritable(&folder.journal(), &fault))
}

/// Copies the journal, from the byte `from` on, to a file among the damaged ones, and returns its path.
pub(super) fn keep_copy(folder: &Folder, from: u64, name: &str) -> io::Result<PathBuf> {
    let path = folder.aside(name)?;
    let mut journal = File::open(folder.journal())?;
    journal.seek(SeekFrom::Start(from))?;
    write_atomically(&path, |out| io::copy(&mut journal, out).map(drop))?;
    Ok(path)
}
