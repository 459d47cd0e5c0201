//! Two lines of history, from the entry after which they differ.

use std::collections::HashMap;

use crate::error::Result;
use crate::game::Game;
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
        self.ours.iter().filter(move |ours| theirs.get(&ours.origin()).is_none_or(|twin| twin.action != ours.action))
    }
}
