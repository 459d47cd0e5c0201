//! Two lines of history, from the entry after which they differ.

use std::collections::HashMap;

use crate::engine::Game;
use crate::error::Result;
use crate::lang::msg;
use crate::log::{EntryId, Hash, Log, Recorded};
use crate::progress::Progress;

pub(crate) struct Fork<G: Game> {
    /// The last entry that both lines have.
    pub common: Option<EntryId>,
    /// The entries that each line has after that one, oldest first.
    pub ours: Vec<Recorded<G>>,
    pub theirs: Vec<Recorded<G>>,
}

impl<G: Game> Fork<G> {
    pub(crate) fn between(log: &Log, ours: EntryId, theirs: EntryId) -> Result<Fork<G>> {
        let (mut tips, mut sides) = ([Some(ours), Some(theirs)], [Vec::new(), Vec::new()]);
        let progress = Progress::new(msg!("progress-reading"), u64::from(ours.number) + u64::from(theirs.number));
        while tips[0] != tips[1] {
            progress.advance(1);
            let longer = usize::from(tips[0] < tips[1]);
            let Some(id) = tips[longer] else { break };
            let entry = log.entry::<G>(id)?;
            tips[longer] = entry.parent_id();
            sides[longer].push(entry);
        }
        sides.iter_mut().for_each(|side| side.reverse());
        let [ours, theirs] = sides;
        Ok(Fork { common: tips[0], ours, theirs })
    }

    pub(crate) fn by_origin(side: &[Recorded<G>]) -> HashMap<Hash, &Recorded<G>> {
        side.iter().map(|entry| (entry.origin(), entry)).collect()
    }

    /// Our entries that their line does not have, not even in a version that a revise decided again.
    pub(crate) fn only_ours(&self) -> impl Iterator<Item = &Recorded<G>> {
        let theirs = Fork::by_origin(&self.theirs);
        self.ours.iter().filter(move |ours| theirs.get(&ours.origin()).is_none_or(|twin| twin.content != ours.content))
    }
}

/// Finds where other lines leave one line. However many it is asked about, it reads no entry twice.
pub(crate) struct ForkFinder {
    /// The last entry of the one line that has not been read yet.
    unread: Option<EntryId>,
    /// For each entry that has been read, the last entry that its line shares with the one line.
    common: HashMap<EntryId, Option<EntryId>>,
}

impl ForkFinder {
    pub(crate) fn new(tip: EntryId) -> ForkFinder {
        ForkFinder { unread: Some(tip), common: HashMap::new() }
    }

    /// The last entry that the line which ends at `tip` shares with the one line.
    pub(crate) fn common_with<G: Game>(&mut self, log: &Log, tip: EntryId) -> Result<Option<EntryId>> {
        let (mut next, mut passed) = (Some(tip), Vec::new());
        let common = loop {
            let Some(id) = next else { break None };
            while let Some(own) = self.unread.filter(|own| own.number >= id.number) {
                self.common.insert(own, Some(own));
                self.unread = log.entry::<G>(own)?.parent_id();
            }
            if let Some(common) = self.common.get(&id) {
                break *common;
            }
            passed.push(id);
            next = log.entry::<G>(id)?.parent_id();
        };
        self.common.extend(passed.into_iter().map(|id| (id, common)));
        Ok(common)
    }
}
