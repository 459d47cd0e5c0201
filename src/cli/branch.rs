//! What-ifs: `branch`, `switch`, `branches` and `adopt`.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::commands::{AT, JSON, read_at};
use super::listing;
use super::screen::{Screen, Tone};
use super::undo::whereabouts;
use crate::campaign::Session;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::history::{Fork, REASON, branch_named, outline};
use crate::lang::{msg, say};
use crate::log::{Branch, BranchId, Hash, Log, Op};
use crate::words::{Flag, Takes, Verb, Words, quote};

const RENAME: Flag = Flag::new("rename", "переименовать", Takes::One);
const DROP: Flag = Flag::new("drop", "убрать", Takes::Nothing);

pub(super) const BRANCH: Verb =
    Verb { name: "branch", ru: &["ветка"], group: "group-what-if", flags: &[AT, RENAME, DROP] };
pub(super) const SWITCH: Verb = Verb { name: "switch", ru: &["перейти"], group: "group-what-if", flags: &[] };
pub(super) const BRANCHES: Verb = Verb { name: "branches", ru: &["ветки"], group: "group-what-if", flags: &[] };
pub(super) const ADOPT: Verb =
    Verb { name: "adopt", ru: &["принять"], group: "group-what-if", flags: &[REASON] };

pub(super) fn branch<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let lang = screen.lang;
    let new_name = words.flag(RENAME, |words| words.new_name("slot-name"))?;
    if new_name.is_none() && !words.switch(DROP) {
        let (name, at) = (words.new_name("slot-name")?, read_at(session, words)?);
        words.finish()?;
        let back = quote(&session.log.current()?.name).into_owned();
        let branch = session.branch_off(&name, at)?;
        session.record(Op::Switch { branch })?;
        screen.line(say!(lang, "branch-started", branch = name, back = back));
        return whereabouts(session, screen);
    }

    let branch = branch_named(&session.log, words)?;
    words.finish()?;
    let (old, tip) = session.log.branch(branch).map(|it| (it.name.clone(), it.tip()))?;
    if branch == BranchId::MAIN {
        return Err(Error::refused(msg!("branch-main")).hint(msg!("branch-main.hint")));
    }
    if let Some(name) = new_name {
        session.check_branch_name(&name, Some(branch))?;
        screen.line(say!(lang, "branch-renamed", old = old, name = &name));
        return session.record(Op::RenameBranch { branch, name });
    }
    if branch == session.log.refs().current {
        return Err(Error::refused(msg!("branch-current", branch = old)).hint(msg!("branch-current.hint")));
    }
    screen.line(say!(lang, "branch-dropped", branch = quote(&old).as_ref(), hash = tip.hash.short()));
    session.record(Op::DropBranch { branch })
}

pub(super) fn switch<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let branch = branch_named(&session.log, words)?;
    words.finish()?;
    if branch != session.log.refs().current {
        session.record(Op::Switch { branch })?;
    }
    whereabouts(session, screen)
}

pub(super) fn adopt<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let source = branch_named(&session.log, words)?;
    let reason = words.flag(REASON, |words| words.text("slot-reason"))?;
    words.finish()?;
    let fork = session.adopt(source, reason.as_deref())?;
    let lost: HashSet<Hash> = fork.only_ours().map(|entry| entry.id.hash).collect();
    let mut left = outline(&session.log, &fork.ours, &session.here, screen.lang)?;
    left.retain(|report| report.hash.is_some_and(|hash| lost.contains(&hash)));
    listing::left_behind(&left, screen);
    screen.line(say!(screen.lang, "adopt-done", branch = &session.log.branch(source)?.name));
    whereabouts(session, screen)
}

/// `branches --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Branches {
    /// Each before those that were started from it.
    branches: Vec<BranchView>,
}

/// One branch.
#[derive(Serialize, JsonSchema)]
struct BranchView {
    name: String,
    current: bool,
    /// Its last entry's number.
    entry: u32,
    hash: Hash,
    /// The cycle or turn that it has reached.
    chapter: u32,
    /// The branch that it was started from, or the nearest above that which still has a name.
    parent: Option<String>,
    /// The number of the last entry that it shares with its parent, and that entry's cycle or turn.
    fork_entry: Option<u32>,
    fork_chapter: Option<u32>,
    /// The lines that draw the tree.
    #[serde(skip)]
    stem: String,
}

pub(super) fn branches<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (marked, json) = (read_at(session, words)?.branch, words.switch(JSON));
    words.finish()?;
    let branches = tree::<G>(&session.log, marked)?;
    if json {
        return screen.json(&Branches { branches });
    }
    let chapter = G::chapter_name;
    for branch in branches {
        let mut text = say!(
            screen.lang,
            "branches-row",
            name = branch.name,
            entry = branch.entry,
            chapter = chapter(branch.chapter)
        );
        if let (Some(entry), Some(at)) = (branch.fork_entry, branch.fork_chapter) {
            text += &format!("; {}", say!(screen.lang, "branches-row.fork", entry = entry, chapter = chapter(at)));
        }
        let (mark, tone) = if branch.current { ('*', Tone::Heading) } else { (' ', Tone::Plain) };
        screen.hang(&format!("{mark} {}", branch.stem), tone, text);
    }
    Ok(())
}

fn tree<G: Game>(log: &Log, marked: BranchId) -> Result<Vec<BranchView>> {
    let refs = log.refs();
    let parent = |branch: &Branch| -> Option<&Branch> {
        let source = |branch: &Branch| refs.branch(branch.source.filter(|source| *source < branch.id)?);
        let named = std::iter::successors(source(branch), |it| source(it)).find(|it| !it.dropped);
        named.or(refs.branch(BranchId::MAIN).filter(|main| main.id != branch.id))
    };
    let mut views = Vec::new();
    let mut waiting = vec![(log.branch(BranchId::MAIN)?, String::new(), String::new())];
    while let Some((branch, stem, trunk)) = waiting.pop() {
        let above = parent(branch);
        let fork = above.map(|above| Fork::<G>::between(log, above.tip(), branch.tip())).transpose()?;
        let common = fork.and_then(|fork| fork.common).map(|id| log.entry::<G>(id)).transpose()?;
        views.push(BranchView {
            name: branch.name.clone(),
            current: branch.id == marked,
            entry: branch.tip().number,
            hash: branch.tip().hash,
            chapter: log.entry::<G>(branch.tip())?.chapter,
            parent: above.map(|above| above.name.clone()),
            fork_entry: common.as_ref().map(|entry| entry.number),
            fork_chapter: common.as_ref().map(|entry| entry.chapter),
            stem,
        });
        let children: Vec<&Branch> =
            refs.branches().filter(|it| parent(it).is_some_and(|it| it.id == branch.id)).collect();
        for (from_last, child) in children.into_iter().rev().enumerate() {
            let (twig, below) = if from_last == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            waiting.push((child, format!("{trunk}{twig}"), format!("{trunk}{below}")));
        }
    }
    Ok(views)
}
