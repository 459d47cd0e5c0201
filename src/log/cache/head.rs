//! The file `head` says how far the journal went, and what its stamp was, after the last commit or full check.
//!
//! While the journal still has that stamp, it needs no checking.

use std::fs::{self, OpenOptions};
use std::io::Write;

use crate::log::checksum;
use crate::log::folder::{Folder, WriteLock};
use crate::log::journal::JournalHead;

const NAME: &str = "head";
/// The value is padded to one size, so that it can be overwritten in place. That is quicker than replacing the file.
const SIZE: usize = 240;

pub(crate) fn read(folder: &Folder) -> Option<JournalHead> {
    let stored = fs::read(folder.local().join(NAME)).ok()?;
    let stored = stored.get(..checksum::SIZE + SIZE)?;
    postcard::from_bytes(checksum::strip(NAME.as_bytes(), stored)?).ok()
}

pub(crate) fn write(folder: &Folder, _lock: &WriteLock, head: &JournalHead) {
    let mut bytes = [0; SIZE];
    if postcard::to_slice(head, &mut bytes).is_ok() {
        let file = OpenOptions::new().write(true).create(true).truncate(false).open(folder.local().join(NAME));
        let _ = file.and_then(|mut file| file.write_all(&checksum::add(NAME.as_bytes(), &bytes)));
    }
}

pub(crate) fn remove(folder: &Folder, _lock: &WriteLock) {
    let _ = fs::remove_file(folder.local().join(NAME));
}
