//! Opening a campaign in whatever state it was left.
//!
//! sled is made again from a sound journal without asking. The journal is never mended without `verify --repair`,
//! except for a torn tail, which was never acknowledged.

use std::fs;

use super::folder::{Folder, Stamp, shown, unreadable};
use super::hash::Hash;
use super::journal::CommitEnd;
use super::key_values::{KeyValues, SledFault};
use super::refs::Refs;
use super::scan::{Ending, JournalScan, records_between};
use super::sled_copy::{JournalHead, Outlined, SledCopy};
use super::store::Store;
use super::store::changed_meanwhile;
use crate::error::{Error, Result};
use crate::lang::{Msg, msg};

/// How much of the journal to read on opening.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// None of it, if its stamp is the one that sled has.
    Stamp,
    Whole,
}

/// A campaign that did not open, still locked.
pub(super) struct Unopened {
    pub error: Error,
    /// False if the fault lies elsewhere than in the journal's content: its format is newer, say.
    pub mendable: bool,
    pub copy: Option<(SledCopy, JournalHead)>,
    pub folder: Folder,
}

/// sled's copy of the campaign, if it has one.
fn open_copy(folder: &Folder) -> Result<Option<(SledCopy, JournalHead)>, SledFault> {
    if folder.read_only.is_some() || !folder.sled().exists() {
        return Ok(None);
    }
    let sled = SledCopy(KeyValues::open(&folder.sled())?);
    Ok(sled.head()?.map(|head| (sled, head)))
}

/// The number of the current branch's last entry.
pub(super) fn last_entry(refs: &Refs) -> u32 {
    refs.branch(refs.current).map_or(0, |branch| branch.tip().number)
}

impl Store {
    pub(super) fn load(folder: Folder, depth: Depth) -> Result<Store, Box<Unopened>> {
        let stamp = Stamp::of(&folder.journal());
        let (copy, fault) = open_copy(&folder).map_or_else(|fault| (None, Some(fault)), |copy| (copy, None));
        let refs = copy.as_ref().filter(|(_, head)| depth == Depth::Stamp && stamp.is_some() && head.stamp == stamp);
        let refs = refs.and_then(|(sled, head)| sled.refs(head.end).ok()?);
        let copy = match (copy, refs) {
            (Some((sled, head)), Some(refs)) => return Ok(Store::new(folder, sled, head, refs)),
            (copy, _) => copy,
        };
        match examine(&folder, copy.as_ref()) {
            Ok(Ok(scan)) => Store::catch_up(folder, copy, fault, scan, stamp),
            Ok(Err(error)) => Err(Box::new(Unopened { error, mendable: true, copy, folder })),
            Err(error) => Err(Box::new(Unopened { error, mendable: false, copy, folder })),
        }
    }

    /// Brings sled up to a journal that has all that sled has.
    fn catch_up(
        mut folder: Folder,
        copy: Option<(SledCopy, JournalHead)>,
        fault: Option<SledFault>,
        scan: JournalScan,
        mut stamp: Option<Stamp>,
    ) -> Result<Store, Box<Unopened>> {
        let entry = last_entry(&scan.refs);
        let mut torn = None;
        if scan.ending == Ending::Torn {
            (torn, stamp) = match folder.cut_journal(scan.length) {
                Ok(kept) => {
                    (Some(msg!("store-torn", file = shown(&kept), entry = entry)), Stamp::of(&folder.journal()))
                }
                Err(error) => {
                    folder.read_only = Some(error);
                    (Some(msg!("store-torn-left", entry = entry)), None)
                }
            };
        }
        let (sled, known) = copy.map_or((SledCopy::default(), None), |(sled, head)| (sled, Some(head.end)));
        let head = JournalHead { header: scan.header, end: scan.end, stamp };
        let store = Store::new(folder, sled, head, scan.refs);
        store.notices.borrow_mut().extend(torn);
        let copied = match (fault, known) {
            (Some(fault), _) => Err(fault),
            (None, Some(known)) => store.take_in(known).inspect(|()| {
                if known != head.end {
                    store.tell(msg!("store-caught-up", entry = entry));
                }
            }),
            (None, None) if store.folder.read_only.is_some() => store.take_in(head.header.start()),
            (None, None) => store.fill_sled().inspect(|()| store.tell(msg!("store-built", entry = entry))),
        };
        match copied.or_else(|fault| store.recover(fault)) {
            Ok(()) => Ok(store),
            Err(error) => Err(Box::new(Unopened { error, mendable: false, copy: None, folder: store.folder })),
        }
    }

    /// Checks that the journal still has all that this store has.
    pub(super) fn scan(&self) -> Result<JournalScan> {
        let journal = self.folder.journal();
        let scan = JournalScan::sound(&journal)?
            .map_err(|flaw| damaged(&self.folder, flaw).hint(msg!("store-damaged.repair")))?;
        if scan.end == self.head.end { Ok(scan) } else { Err(changed_meanwhile(&journal)) }
    }

    /// Replaces a sled that has failed. The journal must have been scanned.
    pub(super) fn recover(&self, fault: SledFault) -> Result<()> {
        drop(self.sled.take());
        let rebuilt = match fault {
            SledFault::Corrupt => self.rebuild_sled(),
            unavailable => Err(unavailable),
        };
        let Err(fault) = rebuilt else { return Ok(()) };
        self.tell(match fault {
            SledFault::Unavailable(fault) => msg!("store-sled-unavailable", fault = fault),
            SledFault::Corrupt => msg!("store-sled-unavailable", fault = msg!("store-sled-unavailable.corrupt")),
        });
        drop(self.sled.take());
        self.take_in(self.head.header.start()).map_err(|_| changed_meanwhile(&self.folder.journal()))
    }

    fn rebuild_sled(&self) -> Result<(), SledFault> {
        let kept = self.folder.aside("sled")?;
        fs::rename(self.folder.sled(), &kept)?;
        self.fill_sled()?;
        self.tell(msg!("store-rebuilt", dir = shown(&kept)));
        Ok(())
    }

    pub(super) fn open_sled(&self) -> Result<(), SledFault> {
        let _ = fs::remove_dir_all(self.folder.snapshots());
        self.sled.replace(SledCopy(KeyValues::open(&self.folder.sled())?));
        Ok(())
    }

    fn fill_sled(&self) -> Result<(), SledFault> {
        self.open_sled()?;
        self.take_in(self.head.header.start())
    }

    /// Gives the sled what the journal has after `from`.
    pub(super) fn take_in(&self, from: CommitEnd) -> Result<(), SledFault> {
        let records = records_between(&self.folder.journal(), from, self.head.end)?;
        self.sled.borrow_mut().extend(from, records, &self.head, &self.refs)
    }
}

fn damaged(folder: &Folder, flaw: Msg) -> Error {
    Error::storage(msg!("store-damaged", file = shown(&folder.journal()), flaw = flaw))
}

/// Reads the whole journal and holds it against sled. The inner error is one that a repair can mend.
fn examine(folder: &Folder, copy: Option<&(SledCopy, JournalHead)>) -> Result<Result<JournalScan>> {
    let journal = folder.journal();
    let file = shown(&journal);
    let way_out = if copy.is_some() { msg!("store-damaged.repair") } else { msg!("store-damaged.alone") };
    if !journal.try_exists().map_err(|fault| unreadable(&journal, &fault))? {
        let way_out = if copy.is_some() { way_out } else { msg!("store-missing.alone") };
        return Ok(Err(Error::storage(msg!("store-missing", file = file)).hint(way_out)));
    }
    let scan = match JournalScan::sound(&journal)? {
        Ok(scan) => scan,
        Err(flaw) => return Ok(Err(damaged(folder, flaw).hint(way_out))),
    };
    let Some((sled, head)) = copy.filter(|(_, head)| !scan.passes(head.end)) else { return Ok(Ok(scan)) };

    let mut is_behind = false;
    let _ = sled.outline(head.end, |outlined| {
        is_behind |= matches!(outlined, Outlined::Closing(body) if Hash::of(body.as_bytes()) == scan.end.hash);
        Ok(())
    });
    let entry = last_entry(&scan.refs);
    let (cause, way_out) = if head.header != scan.header {
        (msg!("store-foreign", file = file), msg!("store-foreign.hint"))
    } else if is_behind {
        let lost = head.end.commits.saturating_sub(scan.end.commits);
        (msg!("store-behind", file = file, entry = entry, lost = lost), msg!("store-behind.hint"))
    } else {
        (msg!("store-diverged", file = file, entry = entry), msg!("store-diverged.hint"))
    };
    Ok(Err(Error::storage(cause).hint(way_out).hint(msg!("store-take-journal", dir = shown(&folder.local())))))
}
