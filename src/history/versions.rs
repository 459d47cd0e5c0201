//! Facts about entries that only the journal's operations hold.

use std::collections::{BTreeMap, HashMap};

use super::Address;
use crate::engine::Game;
use crate::error::Result;
use crate::log::{BranchId, EntryId, Hash, Log, Op, Recorded};

/// Which notes are versions of one another, because a revise replaced one with the other.
#[derive(Default)]
pub(crate) struct NoteVersions {
    /// For the origin of each such note, an entry of every version that it replaced or that replaced it.
    neighbours: BTreeMap<Hash, Vec<EntryId>>,
}

impl NoteVersions {
    /// It reads every operation, so a caller should keep the result.
    pub(crate) fn read<G: Game>(log: &Log) -> Result<NoteVersions> {
        let mut versions = NoteVersions::default();
        for operation in log.operations()? {
            let Op::Revise { at, to, .. } = operation.op else { continue };
            let old = log.entry::<G>(at)?;
            if old.as_note().is_none() {
                continue;
            }
            let numbered = |number| Address::Entry(number).find::<G>(log, to)?.map(|id| log.entry::<G>(id)).transpose();
            // After an insertion the old note comes next, and after a drop an older entry has moved up to its place.
            let is_still_there = numbered(at.number + 1)?.is_some_and(|next| next.origin() == old.origin());
            let is_new_note = |new: &Recorded<G>| new.as_note().is_some() && new.entry.origin.is_none();
            if let Some(new) = numbered(at.number)?.filter(|new| is_new_note(new) && !is_still_there) {
                versions.neighbours.entry(old.origin()).or_default().push(new.id);
                versions.neighbours.entry(new.origin()).or_default().push(old.id);
            }
        }
        Ok(versions)
    }

    /// Every other version of the note, however many revises lie between.
    pub(crate) fn others<G: Game>(&self, log: &Log, origin: Hash) -> Result<Vec<Recorded<G>>> {
        let (mut found, mut unvisited): (Vec<Recorded<G>>, _) = (Vec::new(), vec![origin]);
        while let Some(next) = unvisited.pop() {
            for id in self.neighbours.get(&next).into_iter().flatten() {
                let version = log.entry::<G>(*id)?;
                if version.origin() != origin && found.iter().all(|known| known.origin() != version.origin()) {
                    unvisited.push(version.origin());
                    found.push(version);
                }
            }
        }
        Ok(found)
    }
}

/// The branch on which each entry with a number above `after` was first played. It is `None` for an entry that came
/// from another copy of the campaign.
pub(crate) fn first_played_on<G: Game>(log: &Log, after: u32) -> Result<HashMap<EntryId, Option<BranchId>>> {
    let mut branches = HashMap::new();
    for operation in log.operations()? {
        let (branch, mut next) = match operation.op {
            Op::Play { branch, to } | Op::CarryNotes { branch, to } | Op::Revise { branch, to, .. } => {
                (Some(branch), Some(to))
            }
            Op::Restore { to, .. } => (None, Some(to)),
            _ => continue,
        };
        while let Some(id) = next.filter(|id| id.number > after && !branches.contains_key(id)) {
            branches.insert(id, branch);
            next = log.entry::<G>(id)?.parent_id();
        }
    }
    Ok(branches)
}
