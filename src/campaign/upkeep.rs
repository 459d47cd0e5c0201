//! `verify`, `backup` and `restore`, and the other things that concern a campaign's files and not its game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Base, Caller, OpenCampaign};
use crate::engine::{Game, Telling};
use crate::error::Result;
use crate::games::with_game;
use crate::history::FoldedState;
use crate::lang::{Lang, Msg, msg};
use crate::log::{BranchId, EntryId, Store, now};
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

/// What tells a campaign from another of the same title.
pub(crate) struct Glimpse {
    pub title: String,
    /// The cycle or turn, in words.
    pub chapter: String,
    pub players: Vec<String>,
}

pub(crate) fn glimpse(dir: &Path, lang: Lang) -> Result<Glimpse> {
    let (mut campaign, caller) = (OpenCampaign::open(dir)?, Caller::host(Base::on(BranchId::MAIN)));
    let title = campaign.title().to_owned();
    with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
        let state = &session.present()?.state;
        let players = G::players(state, lang).into_iter().map(|player| player.name).collect();
        Ok(Glimpse { title, chapter: G::heading(state, lang).label, players })
    }))
}
