//! A snapshot is the game's state after some entry. A command folds from the nearest one, and not from the start.

use std::fs;
use std::path::PathBuf;

use crate::log::checksum;
use crate::log::entry::EntryId;
use crate::log::folder::Folder;

const KEPT: usize = 6;
/// A file's name ends in a hash of the source, because another build may lay the state out differently.
const BUILD: &str = env!("ESCAVE_SOURCE");

fn dir(folder: &Folder) -> PathBuf {
    folder.local().join("snapshots")
}

fn name(id: EntryId) -> String {
    format!("{}-{}.{BUILD}", id.number, id.hash)
}

fn files(folder: &Folder) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(dir(folder)).into_iter().flatten().flatten().map(|item| item.path())
}

/// The entries at which this build has kept a state.
pub(crate) fn list(folder: &Folder) -> Vec<EntryId> {
    let id = |path: PathBuf| {
        let (number, hash) = path.file_name()?.to_str()?.strip_suffix(BUILD)?.strip_suffix('.')?.split_once('-')?;
        Some(EntryId { number: number.parse().ok()?, hash: hash.parse().ok()? })
    };
    files(folder).filter_map(id).collect()
}

pub(crate) fn read(folder: &Folder, id: EntryId) -> Option<Vec<u8>> {
    let mut stored = fs::read(dir(folder).join(name(id))).ok()?;
    checksum::strip(name(id).as_bytes(), &stored)?;
    stored.drain(..checksum::SIZE);
    Some(stored)
}

/// Keeps that state, and deletes the oldest snapshots to make room.
pub(crate) fn write(folder: &Folder, id: EntryId, bytes: &[u8]) {
    let mut older: Vec<PathBuf> = files(folder).collect();
    older.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    older.iter().rev().skip(KEPT - 1).for_each(|path| drop(fs::remove_file(path)));

    let _ = fs::create_dir(dir(folder));
    if fs::write(dir(folder).join(name(id)), checksum::add(name(id).as_bytes(), bytes)).is_err() {
        remove(folder, id);
    }
}

pub(crate) fn remove(folder: &Folder, id: EntryId) {
    let _ = fs::remove_file(dir(folder).join(name(id)));
}
