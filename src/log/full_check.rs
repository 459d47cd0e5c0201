//! Opening a campaign whose journal may have been changed by a crash, by git or by anything else.
//!
//! The whole journal is read, and compared with what was recorded in this folder. sled is made again from a sound
//! journal without asking. The journal is mended only on request, except that an unfinished last commit is cut off: no
//! command has answered for that one.

use super::cache::head;
use super::errors::{damaged, shown, unreadable};
use super::folder::{Folder, SledLock, WriteLock};
use super::journal::{Contents, JournalHead, JournalScan, ScanEnd};
use super::second_copy::{SledCopy, SledFault, recover};
use super::stamp::Stamp;
use super::writing;
use crate::error::{Error, Result};
use crate::lang::{Msg, msg};

/// How much of sled to check.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SledCheck {
    LastCommit,
    EveryRecord,
}

/// The journal and what this folder remembers of it. Nothing has been changed yet.
pub(crate) struct Examination<'a> {
    pub folder: &'a Folder,
    pub lock: &'a WriteLock,
    /// An error here is one that a repair can deal with.
    pub journal: Result<JournalScan>,
    /// How far the journal went after the last commit. For a moment after each commit, this is ahead of sled.
    pub recorded: Option<JournalHead>,
    /// `None` if there is no sled, or the folder is read-only.
    pub sled: Option<Result<SledCopy, SledFault>>,
    // Fields are dropped in order, so sled is closed before its lock is let go.
    sled_lock: Option<SledLock>,
    stamp: Option<Stamp>,
}

/// A journal that has passed the check.
pub(crate) struct Checked {
    pub contents: Contents,
    pub notices: Vec<Msg>,
    /// If an unfinished commit could not be cut off, nothing may be appended after it, and this is the error to give.
    pub unwritable: Option<Error>,
}

impl<'a> Examination<'a> {
    /// Fails only if no repair could help: the journal cannot be read, say, or has a newer format.
    pub(super) fn of(folder: &'a Folder, lock: &'a WriteLock) -> Result<Examination<'a>> {
        let stamp = Stamp::of(&folder.journal());
        let (sled_lock, sled) = match lock.writable().map(|()| folder.lock_sled()) {
            Ok(Ok(sled_lock)) => {
                let sled = folder.sled().exists().then(|| SledCopy::open(folder, &sled_lock));
                (Some(sled_lock), sled)
            }
            Ok(Err(fault)) => (None, Some(Err(SledFault::of_lock(&fault)))),
            Err(_) => (None, None),
        };
        let (copy, recorded) = (filled(&sled), head::read(folder));
        let journal = scan(folder, copy.is_some())?.and_then(|scan| {
            let loss = copy.and_then(|copy| loss_against_sled(folder, &scan, copy));
            loss.or_else(|| loss_against_head(folder, &scan, recorded?)).map_or(Ok(scan), Err)
        });
        Ok(Examination { folder, lock, journal, recorded, sled, sled_lock, stamp })
    }

    /// sled, if it opened and has anything in it.
    pub(super) fn copy(&self) -> Option<&SledCopy> {
        filled(&self.sled)
    }

    /// Accepts the journal if it is sound, and brings sled and the `head` file up to it.
    pub(super) fn accept(mut self, check: SledCheck) -> Result<Checked> {
        let (folder, in_sled) = (self.folder, self.copy().and_then(|copy| copy.head));
        let scan = self.journal?;
        let entry = scan.refs.last_entry();
        let (mut notices, mut unwritable) = (Vec::new(), None);
        if scan.ending == ScanEnd::Torn {
            notices.push(match writing::cut_tail(folder, self.lock, self.stamp, scan.length) {
                Ok(kept) => {
                    self.stamp = Stamp::of(&folder.journal());
                    msg!("store-torn", file = shown(&kept), entry = entry)
                }
                Err(error) => {
                    unwritable = Some(error);
                    msg!("store-torn-left", entry = entry)
                }
            });
        }
        let head = JournalHead { header: scan.header, end: scan.end, stamp: self.stamp };
        let saved = JournalHead { stamp: head.stamp.filter(|_| unwritable.is_none()), ..head };

        let was_compared = self.sled_lock.is_some() && !matches!(self.sled, Some(Err(SledFault::Unavailable(_))));
        if let Some(sled_lock) = &self.sled_lock {
            let updated = self.sled.take().unwrap_or_else(|| SledCopy::open(folder, sled_lock)).and_then(|mut copy| {
                copy.catch_up(folder, saved)?;
                if check == SledCheck::EveryRecord { copy.compare(folder) } else { Ok(()) }
            });
            let is_known = [in_sled, self.recorded].iter().flatten().any(|known| known.end == head.end);
            notices.extend(match updated {
                Err(fault) => Some(recover(folder, sled_lock, fault, saved)),
                Ok(()) if in_sled.is_none() => Some(msg!("store-built", entry = entry)),
                Ok(()) => (!is_known).then(|| msg!("store-caught-up", entry = entry)),
            });
        } else if let Some(Err(fault)) = self.sled.take() {
            notices.push(fault.notice());
        }
        // A journal that could not be compared with sled has to be checked again next time.
        if was_compared {
            head::write(folder, self.lock, &saved);
        }
        let contents = Contents { head, length: scan.length, refs: scan.refs, index: Default::default() };
        Ok(Checked { contents, notices, unwritable })
    }
}

fn filled(sled: &Option<Result<SledCopy, SledFault>>) -> Option<&SledCopy> {
    sled.as_ref()?.as_ref().ok().filter(|copy| copy.head.is_some())
}

/// Reads the whole journal. The inner error says that it is missing or damaged.
fn scan(folder: &Folder, has_copy: bool) -> Result<Result<JournalScan>> {
    let journal = folder.journal();
    let way_out = |alone| msg!(if has_copy { "store-damaged.repair" } else { alone });
    if !journal.try_exists().map_err(|fault| unreadable(&journal, &fault))? {
        let missing = Error::storage(msg!("store-missing", file = shown(&journal)));
        return Ok(Err(missing.hint(way_out("store-missing.alone"))));
    }
    Ok(JournalScan::sound(&journal)?.map_err(|flaw| damaged(&journal, flaw).hint(way_out("store-damaged.alone"))))
}

/// The error for a journal that lacks something which sled has.
fn loss_against_sled(folder: &Folder, scan: &JournalScan, copy: &SledCopy) -> Option<Error> {
    let head = copy.head.filter(|head| !scan.passes(head.end))?;
    let mut is_behind = false;
    let _ = copy.each_record(|record| {
        is_behind |= record.hash() == scan.end.hash;
        Ok(())
    });
    let (file, entry) = (shown(&folder.journal()), scan.refs.last_entry());
    let (cause, way_out) = if head.header != scan.header {
        (msg!("store-foreign", file = file), msg!("store-foreign.hint"))
    } else if is_behind {
        let lost = head.end.commits.saturating_sub(scan.end.commits);
        (msg!("store-behind", file = file, entry = entry, lost = lost), msg!("store-behind.hint"))
    } else {
        (msg!("store-diverged", file = file, entry = entry), msg!("store-diverged.hint"))
    };
    Some(Error::storage(cause).hint(way_out).hint(msg!("store-take-journal", dir = shown(&folder.local()))))
}

/// The error for a journal that lacks commits which were made here and never reached sled.
fn loss_against_head(folder: &Folder, scan: &JournalScan, recorded: JournalHead) -> Option<Error> {
    let cause = msg!("store-lacks-recorded", file = shown(&folder.journal()), entry = scan.refs.last_entry());
    (!scan.passes(recorded.end)).then(|| Error::storage(cause).hint(msg!("store-lacks-recorded.hint")))
}
