//! `branches`: the tree of branches, with where each forked.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ForkFinder;
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::log::{Branch, BranchId, Hash, Log, Refs};

/// How many levels of the tree are indented. What lies deeper names its parent instead.
const MAX_DEPTH: usize = 8;

/// `branches --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Branches {
    /// Each before those that were started from it.
    pub branches: Vec<BranchView>,
    /// The letter before a chapter's number in this game.
    #[serde(skip)]
    pub chapter_letter: char,
}

/// One branch.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct BranchView {
    pub name: String,
    pub current: bool,
    /// Its last entry's number. Numbers and hashes are null with `--for` anybody but the host.
    pub entry: Option<u32>,
    hash: Option<Hash>,
    /// The cycle or turn that it has reached.
    pub chapter: u32,
    /// The branch that it was started from, or the nearest above that which still has a name.
    pub parent: Option<String>,
    /// The number of the last entry that it shares with its parent, and that entry's cycle or turn.
    pub fork_entry: Option<u32>,
    pub fork_chapter: Option<u32>,
    /// For each of its ancestors below `main`, and then for itself: whether that branch is its parent's last child.
    #[serde(skip)]
    pub lineage: Vec<bool>,
    /// Whether it lies too deep to be indented under its parent, whose `lineage` it then repeats.
    #[serde(skip)]
    pub is_too_deep: bool,
}

pub(crate) fn branches<G: Game>(log: &Log, viewer: Viewer, marked: BranchId) -> Result<Branches> {
    let mut children = children(log.refs());
    let for_host = viewer == Viewer::Host;
    let view = |branch: &Branch| -> Result<BranchView> {
        Ok(BranchView {
            name: branch.name.clone(),
            current: branch.id == marked,
            entry: for_host.then_some(branch.tip().number),
            hash: for_host.then_some(branch.tip().hash),
            chapter: log.entry::<G>(branch.tip())?.chapter,
            parent: None,
            fork_entry: None,
            fork_chapter: None,
            lineage: Vec::new(),
            is_too_deep: false,
        })
    };
    let (main, mut branches) = (log.branch(BranchId::MAIN)?, Vec::new());
    let mut waiting = vec![(main, view(main)?)];
    while let Some((branch, above)) = waiting.pop() {
        let (mut forks, is_too_deep) = (ForkFinder::new(branch.tip()), above.lineage.len() == MAX_DEPTH);
        for (from_last, child) in children.remove(&branch.id).into_iter().flatten().rev().enumerate() {
            let common = forks.common_with::<G>(log, child.tip())?.map(|id| log.entry::<G>(id)).transpose()?;
            let below = BranchView {
                parent: Some(branch.name.clone()),
                fork_entry: common.as_ref().filter(|_| for_host).map(|entry| entry.number),
                fork_chapter: common.as_ref().map(|entry| entry.chapter),
                lineage: above.lineage.iter().copied().chain([from_last == 0]).take(MAX_DEPTH).collect(),
                is_too_deep,
                ..view(child)?
            };
            waiting.push((child, below));
        }
        branches.push(above);
    }
    Ok(Branches { branches, chapter_letter: G::CHAPTER_LETTER })
}

/// The branches that were started from each branch. Those of a dropped branch go to its nearest ancestor with a name.
fn children(refs: &Refs) -> BTreeMap<BranchId, Vec<&Branch>> {
    let mut children: BTreeMap<BranchId, Vec<&Branch>> = BTreeMap::new();
    let mut heirs = BTreeMap::new();
    // A branch is always younger than its source, so the heir of a dropped source is known by the time it is needed.
    for branch in (1..refs.next_branch().0).filter_map(|id| refs.branch(BranchId(id))) {
        let source = branch.source.unwrap_or(BranchId::MAIN);
        let parent = heirs.get(&source).copied().unwrap_or(source);
        if branch.dropped {
            heirs.insert(branch.id, parent);
        } else {
            children.entry(parent).or_default().push(branch);
        }
    }
    children
}
