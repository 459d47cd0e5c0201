//! Where a campaign's files are, and what can be told of them without opening it.

use std::path::{Path, PathBuf};

use crate::lang::Lang;
use crate::log::Store;

pub(crate) fn is_campaign(dir: &Path) -> bool {
    Store::is_campaign(dir)
}

/// Whether the file is a backup or part of a campaign, so that nothing else may be written over it.
pub(crate) fn is_campaign_file(file: &Path) -> bool {
    Store::owns(&file.canonicalize().unwrap_or_else(|_| file.to_owned()))
}

/// The language of a campaign that may be too damaged to open.
pub(crate) fn stored_lang(dir: &Path) -> Option<Lang> {
    Store::lang_of(dir)
}

pub(crate) fn prompt_history(dir: &Path) -> PathBuf {
    Store::prompt_history(dir)
}

/// Where a terminal remembers which scripts it has run.
pub(crate) fn script_history(dir: &Path) -> PathBuf {
    prompt_history(dir).with_file_name("script-history")
}

pub(crate) fn links_file(dir: &Path) -> PathBuf {
    Store::links_file(dir)
}

pub(crate) fn journal_file(dir: &Path) -> PathBuf {
    Store::journal_file(dir)
}
