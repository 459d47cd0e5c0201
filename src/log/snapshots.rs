//! Folded states, kept so that a command need not fold the whole campaign. They are thrown away at the least doubt.
//!
//! Each is a file: in sled a value of that size would be read and rewritten with every neighbour.

use std::fs;
use std::path::PathBuf;

use super::entry::EntryId;
use super::hash::Hash;
use super::store::Store;

const KEPT: usize = 6;
const SOURCE: &str = env!("ESCAVE_SOURCE");

fn name(id: EntryId) -> String {
    format!("{}-{}.{SOURCE}", id.number, id.hash)
}

fn checksum(id: EntryId, bytes: &[u8]) -> Hash {
    Hash::of_parts(&[name(id).as_bytes(), bytes])
}

impl Store {
    /// The entries at which this build has kept a state.
    pub(crate) fn snapshots(&self) -> Vec<EntryId> {
        let id = |path: PathBuf| {
            let (number, hash) =
                path.file_name()?.to_str()?.strip_suffix(SOURCE)?.strip_suffix('.')?.split_once('-')?;
            Some(EntryId { number: number.parse().ok()?, hash: hash.to_owned().try_into().ok()? })
        };
        self.snapshot_files().filter_map(id).collect()
    }

    pub(crate) fn snapshot(&self, id: EntryId) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.folder.snapshots().join(name(id))).ok()?;
        let kept = bytes.split_off(bytes.len().checked_sub(size_of::<Hash>())?);
        (kept == checksum(id, &bytes).0).then_some(bytes)
    }

    /// Keeps that state if it can, and drops the oldest.
    pub(crate) fn keep_snapshot(&self, id: EntryId, bytes: &[u8]) {
        if self.folder.read_only.is_some() {
            return;
        }
        let mut older: Vec<PathBuf> = self.snapshot_files().collect();
        older.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        older.iter().rev().skip(KEPT - 1).for_each(|path| drop(fs::remove_file(path)));

        let path = self.folder.snapshots().join(name(id));
        let _ = fs::create_dir_all(self.folder.snapshots());
        if fs::write(&path, [bytes, &checksum(id, bytes).0].concat()).is_err() {
            self.drop_snapshot(id);
        }
    }

    pub(crate) fn drop_snapshot(&self, id: EntryId) {
        let _ = fs::remove_file(self.folder.snapshots().join(name(id)));
    }

    fn snapshot_files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(self.folder.snapshots()).into_iter().flatten().flatten().map(|item| item.path())
    }
}
