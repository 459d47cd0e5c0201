//! The errors that several parts of the store report.

use std::io;
use std::path::Path;

use crate::error::Error;
use crate::lang::{Msg, is_disk_full, msg};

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

pub(super) fn damaged(journal: &Path, flaw: Msg) -> Error {
    Error::storage(msg!("store-damaged", file = shown(journal), flaw = flaw))
}

pub(super) fn changed_meanwhile(journal: &Path) -> Error {
    Error::storage(msg!("store-changed", file = shown(journal))).hint(msg!("store-changed.hint"))
}

pub(super) fn unserializable(fault: impl ToString) -> Error {
    Error::storage(msg!("entry-unwritable", fault = fault.to_string()))
}
