//! What-ifs: starting, renaming and dropping one, and moving between branches.

use super::Outcome;
use crate::campaign::{Base, Session, Whereabouts};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::Position;
use crate::lang::msg;
use crate::log::{Branch, BranchId, Log, Op};

pub(super) fn start<G: Game>(session: &mut Session<'_, G>, name: &str, at: Position) -> Result<Outcome> {
    let from = session.branch()?.name.clone();
    let branch = create(session, name, at)?;
    Ok(Outcome::Branched { from, now: switch(session, branch)? })
}

/// Starts a what-if without moving to it.
pub(super) fn create<G: Game>(session: &mut Session<'_, G>, name: &str, at: Position) -> Result<BranchId> {
    check_name_is_free(session.log, name, None)?;
    let branch = session.log.refs().next_branch();
    session.record(Op::Branch { name: name.to_owned(), source: at.branch, to: at.entry })?;
    Ok(branch)
}

/// Moves the caller to the branch, and makes it the one where terminals start.
pub(super) fn switch<G: Game>(session: &mut Session<'_, G>, branch: BranchId) -> Result<Box<Whereabouts>> {
    session.caller.base = Base::on(branch);
    session.forget_stale_present();
    if branch != session.log.refs().current {
        session.record(Op::Switch { branch })?;
    }
    session.whereabouts().map(Box::new)
}

pub(super) fn rename<G: Game>(session: &mut Session<'_, G>, branch: BranchId, name: String) -> Result<Outcome> {
    let old = what_if(session.log, branch)?.name.clone();
    check_name_is_free(session.log, &name, Some(branch))?;
    session.record(Op::RenameBranch { branch, name: name.clone() })?;
    Ok(Outcome::BranchRenamed { old, new: name })
}

pub(super) fn drop_name<G: Game>(session: &mut Session<'_, G>, branch: BranchId) -> Result<Outcome> {
    let (name, tip) = what_if(session.log, branch).map(|it| (it.name.clone(), it.tip()))?;
    if [session.caller.base.branch, session.log.refs().current].contains(&branch) {
        return Err(Error::refused(msg!("branch-current", branch = name)).hint(msg!("branch-current.hint")));
    }
    session.record(Op::DropBranch { branch })?;
    Ok(Outcome::BranchDropped { name, tip })
}

fn what_if(log: &Log, branch: BranchId) -> Result<&Branch> {
    if branch == BranchId::MAIN {
        return Err(Error::refused(msg!("branch-main")).hint(msg!("branch-main.hint")));
    }
    log.branch(branch)
}

pub(super) fn check_name_is_free(log: &Log, name: &str, renamed: Option<BranchId>) -> Result<()> {
    match log.refs().named(name).filter(|taken| Some(taken.id) != renamed) {
        Some(taken) => Err(Error::refused(msg!("branch-taken", name = &taken.name)).hint(msg!("branch-taken.hint"))),
        None => Ok(()),
    }
}
