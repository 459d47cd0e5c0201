//! `branches`: the tree of branches, with where each forked.

use schemars::JsonSchema;
use serde::Serialize;

use crate::campaign::Session;
use crate::error::Result;
use crate::game::Game;
use crate::history::Fork;
use crate::log::{Branch, BranchId, Hash};

/// `branches --json`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Branches {
    /// Each before those that were started from it.
    pub branches: Vec<BranchView>,
    /// The letter before a chapter's number in this game.
    #[serde(skip)]
    pub chapter_letter: char,
}

/// One branch.
#[derive(Serialize, JsonSchema)]
pub(crate) struct BranchView {
    pub name: String,
    pub current: bool,
    /// Its last entry's number.
    pub entry: u32,
    hash: Hash,
    /// The cycle or turn that it has reached.
    pub chapter: u32,
    /// The branch that it was started from, or the nearest above that which still has a name.
    parent: Option<String>,
    /// The number of the last entry that it shares with its parent, and that entry's cycle or turn.
    pub fork_entry: Option<u32>,
    pub fork_chapter: Option<u32>,
    /// For each of its ancestors below `main`, and then for itself: whether that branch is its parent's last child.
    #[serde(skip)]
    pub lineage: Vec<bool>,
}

pub(super) fn branches<G: Game>(session: &Session<'_, G>, marked: BranchId) -> Result<Branches> {
    let (log, refs) = (&*session.log, session.log.refs());
    let parent = |branch: &Branch| -> Option<&Branch> {
        let source = |branch: &Branch| refs.branch(branch.source.filter(|source| *source < branch.id)?);
        let named = std::iter::successors(source(branch), |it| source(it)).find(|it| !it.dropped);
        named.or(refs.branch(BranchId::MAIN).filter(|main| main.id != branch.id))
    };
    let mut branches = Vec::new();
    let mut waiting = vec![(log.branch(BranchId::MAIN)?, Vec::new())];
    while let Some((branch, lineage)) = waiting.pop() {
        let children: Vec<&Branch> =
            refs.branches().filter(|it| parent(it).is_some_and(|it| it.id == branch.id)).collect();
        for (from_last, child) in children.into_iter().rev().enumerate() {
            waiting.push((child, [&lineage[..], &[from_last == 0]].concat()));
        }
        let above = parent(branch);
        let fork = above.map(|above| Fork::<G>::between(log, above.tip(), branch.tip())).transpose()?;
        let common = fork.and_then(|fork| fork.common).map(|id| log.entry::<G>(id)).transpose()?;
        branches.push(BranchView {
            name: branch.name.clone(),
            current: branch.id == marked,
            entry: branch.tip().number,
            hash: branch.tip().hash,
            chapter: log.entry::<G>(branch.tip())?.chapter,
            parent: above.map(|above| above.name.clone()),
            fork_entry: common.as_ref().map(|entry| entry.number),
            fork_chapter: common.as_ref().map(|entry| entry.chapter),
            lineage,
        });
    }
    Ok(Branches { branches, chapter_letter: G::CHAPTER_LETTER })
}
