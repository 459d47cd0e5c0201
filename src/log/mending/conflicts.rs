//! When two computers have played in a synced folder, the sync tool puts one's journal beside the other's under a new
//! name.

use std::fs;
use std::path::{Path, PathBuf};

use super::merge::Merge;
use crate::lang::{Msg, msg};
use crate::log::clock::now;
use crate::log::errors::shown;
use crate::log::folder::{Folder, JOURNAL};
use crate::log::journal::{JournalScan, ScannedFile, is_journal};
use crate::log::stamp::Stamp;
use crate::words::quote;

type Stamped = (PathBuf, Stamp);

/// The files beside the journal that this process has looked at.
#[derive(Default)]
pub(crate) struct ConflictCopies(Vec<Stamped>);

impl ConflictCopies {
    /// A notice for each new copy of this campaign that has something which the journal lacks.
    pub(crate) fn notices(&mut self, folder: &Folder) -> Vec<Msg> {
        let paths = fs::read_dir(&folder.0).into_iter().flatten().flatten().map(|item| item.path());
        let stamped = paths.filter(|path| may_be_copy(path)).filter_map(|path| Some((path.clone(), Stamp::of(&path)?)));
        let new: Vec<Stamped> = stamped.filter(|copy| !self.0.contains(copy)).collect();
        self.0.extend(new.clone());
        let typed = |path: &Path| quote(&shown(path)).into_owned();
        let notice = |(path, _): Stamped| {
            msg!("store-conflict", file = shown(&path), typed = typed(&path), folder = typed(&folder.0))
        };
        new.into_iter().filter(|copy| is_journal(&copy.0) && has_news(folder, copy)).map(notice).collect()
    }
}

/// Each tool has its own words for a conflict, in the user's language, but all keep the old name's two parts.
fn may_be_copy(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name != JOURNAL && JOURNAL.split('.').all(|part| name.contains(part))
}

/// To find out takes a reading of both journals, so the copies that have nothing new are noted in the folder.
fn has_news(folder: &Folder, (path, stamp): &Stamped) -> bool {
    let noted = folder.local().join("known-copies");
    let mut known: Vec<Stamp> = fs::read(&noted).ok().and_then(|it| postcard::from_bytes(&it).ok()).unwrap_or_default();
    if known.contains(stamp) {
        return false;
    }
    let scan = |path: &Path| JournalScan::sound(path).ok()?.ok();
    let Some((ours, scan)) = scan(&folder.journal()).zip(scan(path)) else { return false };
    let is_news = ours.header == scan.header
        && !ours.passes(scan.end)
        && (scan.passes(ours.end)
            || Merge::of(&ours, &ScannedFile { path, scan }, now()).is_ok_and(|it| !it.report.is_empty()));
    if !is_news {
        known.push(*stamp);
        _ = postcard::to_stdvec(&known).map(|bytes| fs::write(noted, bytes));
    }
    is_news
}
