//! Naming a file, and writing it so that neither a crash nor a full disk can leave it half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf, Prefix};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::lang::may_be_in_use;

/// How many symbolic links in a row are followed. Linux gives up after as many.
const MAX_LINKS: usize = 40;
/// How long to wait for another program to let go of a file.
const PATIENCE: Duration = Duration::from_secs(2);

/// Makes `path` hold what `write` writes, or else leaves it as it was.
///
/// An existing file keeps its permissions, and a symbolic link is followed. A device or a pipe cannot be replaced, so
/// it is written to directly.
pub(crate) fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if is_windows_device(path) || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return write_buffered(&File::create(path)?, write);
    }
    let target = follow_links(path);
    let temporary = tempfile::Builder::new().make_in(parent(&target), |name| File::create_new(name))?;
    let replacement = Replacement::new(temporary, &target)?;
    replacement.append(write)?;
    replacement.finish()
}

/// A temporary file that is to take the place of another. If it is dropped unfinished, it is deleted.
///
/// These are the steps of [`write_atomically`], for a caller that reads the new file back before it counts.
pub(crate) struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// `temporary` must be empty, and on the same disk as `target`.
    pub(crate) fn new(temporary: NamedTempFile, target: &Path) -> io::Result<Replacement> {
        // Windows has only a read-only flag to copy, which would keep the temporary file from being deleted.
        if cfg!(unix)
            && let Ok(existing) = fs::metadata(target)
        {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Replacement { temporary, target: target.to_owned() })
    }

    /// Where the new content can be read until [`Replacement::finish`].
    pub(crate) fn path(&self) -> &Path {
        self.temporary.path()
    }

    pub(crate) fn append(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        write_buffered(self.temporary.as_file(), write)
    }

    /// Cuts off all but the first `length` bytes.
    pub(crate) fn truncate(&self, length: u64) -> io::Result<()> {
        let mut file = self.temporary.as_file();
        file.set_len(length)?;
        file.seek(SeekFrom::End(0)).map(drop)
    }

    /// Waits until the new content is on the disk, and then gives it the target's name.
    pub(crate) fn finish(self) -> io::Result<()> {
        sync(self.temporary.as_file())?;
        // On Windows, `persist` cannot replace a file that another process is reading, and `fs::rename` can.
        let (file, path) = self.temporary.keep()?;
        drop(file);
        rename(&path, &self.target).inspect_err(|_| drop(fs::remove_file(&path)))?;
        sync_name(&self.target);
        Ok(())
    }
}

/// Like [`fs::rename`], but it outlasts a virus scanner or an indexer, which on Windows opens each new file for a
/// moment and so keeps it, and the folder that it is in, from being renamed or replaced.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let started = Instant::now();
    loop {
        match fs::rename(from, to) {
            Err(fault) if may_be_in_use(&fault) && started.elapsed() < PATIENCE => std::thread::sleep(PATIENCE / 100),
            done => return done,
        }
    }
}

pub(crate) fn write_buffered(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    out.flush()
}

/// Waits until the file's content is on the disk. macOS asks for a full flush, which a network share may not have, and
/// then a plain one has to do.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(fault) if is_unsupported(&fault) => Ok(rustix::fs::fsync(file)?),
        synced => synced,
    }
}

#[cfg(unix)]
fn is_unsupported(fault: &io::Error) -> bool {
    use rustix::io::Errno;
    Errno::from_io_error(fault)
        .is_some_and(|it| [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL].contains(&it))
}

/// Waits until the name of a new file is on the disk. Windows cannot open a folder as a file, and does this by itself.
pub(crate) fn sync_name(path: &Path) {
    let _ = File::open(parent(path)).and_then(|folder| sync(&folder));
}

/// The folder that a file is in. For a bare file name, that is the working folder.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path that a symbolic link finally leads to, whether or not a file is there yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| fs::read_link(link).ok().map(|target| parent(link).join(target));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

/// Whether the path is a name such as `NUL`, `CON` or `\\.\pipe\x`, for which Windows has no metadata to ask.
fn is_windows_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| {
        matches!(path.components().next(), Some(Component::Prefix(it)) if matches!(it.kind(), Prefix::DeviceNS(_)))
    })
}

/// In characters. At four bytes each, it leaves room within the 255 bytes that a file's name may have.
const LONGEST_STEM: usize = 50;

/// A name that any system takes for a file or a folder.
pub(crate) fn safe_stem(name: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let stem: String = name.chars().take(LONGEST_STEM).map(safe).collect();
    if is_device(&stem) { stem + "_" } else { stem }
}

/// Windows takes these names for devices, whatever the ending after them.
fn is_device(stem: &str) -> bool {
    let upper = stem.to_uppercase();
    let port = upper.strip_prefix("COM").or(upper.strip_prefix("LPT"));
    matches!(&*upper, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("file");
        write_atomically(&path, |out| out.write_all(b"old")).unwrap();
        let half = |out: &mut dyn Write| out.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into()));
        assert_eq!(write_atomically(&path, half).unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&dir).unwrap().count()), (b"old".to_vec(), 1));
    }

    #[test]
    fn a_file_is_replaced_though_its_reader_is_slow_to_let_go() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("file");
        fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        let letting_go = std::thread::spawn(move || {
            std::thread::sleep(PATIENCE / 10);
            io::read_to_string(reader).unwrap()
        });
        write_atomically(&path, |out| out.write_all(b"new")).unwrap();
        assert_eq!([letting_go.join().unwrap(), fs::read_to_string(&path).unwrap()], ["old", "new"]);
    }

    #[test]
    #[cfg(unix)] // Windows has no modes, and lets few users make links.
    fn a_link_is_followed_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let dir = tempfile::tempdir().unwrap();
        let (link, file) = (dir.path().join("link"), dir.path().join("file"));
        symlink("file", &link).unwrap();
        write_atomically(&link, |out| out.write_all(b"old")).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&link, |out| out.write_all(b"new")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
