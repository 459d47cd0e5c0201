//! `verify`, `backup` and `restore`.

use std::collections::HashMap;
use std::path::Path;

use crate::engine::Game;
use crate::error::Result;
use crate::games::with_game;
use crate::history::FoldedState;
use crate::lang::{Lang, Msg, msg};
use crate::log::{EntryId, Store, now};
use crate::progress::Progress;

/// What was done to a campaign's files.
pub(crate) struct Upkeep {
    /// The campaign's language.
    pub lang: Lang,
    pub report: Vec<Msg>,
}

impl Upkeep {
    fn of(store: &Store, report: Vec<Msg>, notices: &mut Vec<Msg>) -> Upkeep {
        notices.extend(store.take_notices());
        Upkeep { lang: store.refs().lang, report }
    }
}

pub(crate) fn backup(dir: &Path, file: &Path, notices: &mut Vec<Msg>) -> Result<Upkeep> {
    Store::backup(dir, file).map(|(store, report)| Upkeep::of(&store, vec![report], notices))
}

pub(crate) fn restore(dir: &Path, file: &Path, notices: &mut Vec<Msg>) -> Result<Upkeep> {
    Store::restore(dir, file, now()).map(|(store, report)| Upkeep::of(&store, report, notices))
}

/// Checks the journal, sled, every line of history and the snapshots against each other.
pub(crate) fn verify(dir: &Path, repair: bool, notices: &mut Vec<Msg>) -> Result<Upkeep> {
    let (store, report) = if repair { Store::repair(dir, now())? } else { (Store::verify(dir)?, Vec::new()) };
    notices.extend(store.take_notices());
    let findings = with_game!(store.game(), G => fold_every_line::<G>(&store));
    // The host must hear what a repair did, even if the campaign then proves unreadable.
    let findings = findings.inspect_err(|_| notices.extend(report.iter().cloned()))?;
    Ok(Upkeep::of(&store, [report, findings].concat(), notices))
}

/// Folds the whole tree of entries from its root, and throws away each snapshot that differs from the fold.
fn fold_every_line<G: Game>(store: &Store) -> Result<Vec<Msg>> {
    let (ids, snapshots) = (store.entry_ids()?, store.snapshots());
    let progress = Progress::new(msg!("verify-folding"), ids.len() as u64);
    let mut findings = Vec::new();
    let mut states: HashMap<Option<EntryId>, FoldedState<G>> = HashMap::new();
    for peers in ids.chunk_by(|one, next| one.number == next.number) {
        let mut entries = peers.iter().map(|id| store.entry(*id)?.read::<G>()).collect::<Result<Vec<_>>>()?;
        let mut parents = std::mem::take(&mut states);
        while let Some(entry) = entries.pop() {
            let parent = entry.parent_id();
            let has_sibling = entries.iter().any(|other| other.parent_id() == parent);
            let before = if has_sibling { parents.get(&parent).cloned() } else { parents.remove(&parent) };
            let mut folded = before.unwrap_or_else(FoldedState::start);
            folded.advance(&entry);
            let kept = || FoldedState::<G>::of_snapshot(&entry, &store.snapshot(entry.id)?);
            if snapshots.contains(&entry.id)
                && kept().is_none_or(|kept| kept.state != folded.state || kept.dated_notes != folded.dated_notes)
            {
                store.drop_snapshot(entry.id);
                findings.push(msg!("verify-snapshot", entry = entry.id.number));
            }
            states.insert(folded.id, folded);
        }
        progress.advance(peers.len() as u64);
    }
    findings.push(msg!("verify-done", entries = ids.len(), branches = store.refs().branches().count()));
    Ok(findings)
}
