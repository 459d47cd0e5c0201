//! `verify`: the journal, sled, every line of history and the snapshots, each held against the others.

use std::collections::HashMap;

use super::backup::conclude;
use super::screen::Screen;
use super::shell::Shell;
use crate::error::Result;
use crate::game::Game;
use crate::games::with_game;
use crate::history::FoldedState;
use crate::lang::{Msg, msg};
use crate::log::{EntryId, Store, now};
use crate::progress::Progress;
use crate::words::{Flag, Takes, Verb, Words};

const REPAIR: Flag = Flag::new("repair", "починить", Takes::Nothing);
pub(super) const VERIFY: Verb =
    Verb { name: "verify", ru: &["проверить"], group: "group-keep", flags: &[REPAIR] };

pub(super) fn verify(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let repair = words.switch(REPAIR);
    words.finish()?;
    let dir = shell.campaign_dir()?;
    shell.speak_as_stored(&dir, screen);
    let (store, report) = if repair { Store::repair(&dir, now())? } else { (Store::verify(&dir)?, Vec::new()) };
    shell.notices.extend(store.take_notices());
    let findings = with_game!(store.game(), G => fold_every_line::<G>(&store));
    // What a repair did must be told even if the campaign then proves unreadable.
    let findings = findings.inspect_err(|_| shell.notices.extend(report.iter().cloned()))?;
    conclude(shell, &store, [report, findings].concat(), screen);
    Ok(())
}

/// Folds the whole tree from its root, one number at a time, and throws away each snapshot that says otherwise.
fn fold_every_line<G: Game>(store: &Store) -> Result<Vec<Msg>> {
    let (ids, snapshots) = (store.entry_ids()?, store.snapshots());
    let progress = Progress::new(msg!("verify-folding"), ids.len() as u64);
    let mut findings = Vec::new();
    let mut points: HashMap<Option<EntryId>, FoldedState<G>> = HashMap::new();
    for peers in ids.chunk_by(|one, next| one.number == next.number) {
        let mut entries = peers.iter().map(|id| store.entry(*id)?.read::<G>()).collect::<Result<Vec<_>>>()?;
        let mut parents = std::mem::take(&mut points);
        while let Some(entry) = entries.pop() {
            let parent = entry.parent_id();
            let has_sibling = entries.iter().any(|other| other.parent_id() == parent);
            let before = if has_sibling { parents.get(&parent).cloned() } else { parents.remove(&parent) };
            let mut point = before.unwrap_or_else(FoldedState::start);
            point.advance(&entry);
            let kept = || postcard::from_bytes::<G::State>(&store.snapshot(entry.id)?).ok();
            if snapshots.contains(&entry.id) && kept().as_ref() != Some(&point.state) {
                store.drop_snapshot(entry.id);
                findings.push(msg!("verify-snapshot", entry = entry.id.number));
            }
            points.insert(point.id, point);
        }
        progress.advance(peers.len() as u64);
    }
    findings.push(msg!("verify-done", entries = ids.len(), branches = store.refs().branches().count()));
    Ok(findings)
}
