//! `adopt`: makes a what-if the history of the caller's branch.

use std::collections::HashSet;

use super::Outcome;
use super::rewind::{Jumped, remark_on_leaving, remarks_on_draws};
use crate::campaign::Session;
use crate::engine::{Audience, Game, Viewer};
use crate::error::{Error, Result};
use crate::history::{Fork, append_notes, outline};
use crate::lang::msg;
use crate::log::{BranchId, Hash, Op, Recorded, Remark, RemarkKind};

pub(super) fn adopt<G: Game>(
    session: &mut Session<'_, G>,
    source: BranchId,
    reason: Option<&str>,
    keeps_notes: bool,
    dry_run: bool,
) -> Result<Outcome> {
    if keeps_notes {
        copy_players_notes(session, source)?;
    }
    let (log, tip) = (&*session.log, session.tip()?);
    let what_if = log.branch(source)?;
    let name = what_if.name.clone();
    if what_if.tip() == tip.entry {
        return Err(Error::refused(msg!("adopt-same", branch = name)).hint(msg!("adopt-same.hint")));
    }
    let fork = Fork::<G>::between(log, tip.entry, what_if.tip())?;
    let (own, brought) = (log.refs().remarks(tip.branch), log.refs().remarks(source));
    // A what-if that a revise made has a remark of its own that says why it differs.
    let explained = reason.is_none() && brought.iter().any(|remark| !own.contains(remark));
    let mut remarks: Vec<Remark> =
        remark_on_leaving(log, &fork, RemarkKind::Adopted, reason)?.filter(|_| !explained).into_iter().collect();

    remarks.extend(remarks_on_draws(&fork, |_| true).filter(|new| !brought.contains(new)));
    // The summary keeps the secrets of `main`, unless `main` really adopts the what-if now.
    let real = Some(BranchId::MAIN).filter(|main| dry_run || tip.branch != *main);
    let compared = session.viewpoint(Viewer::All, tip)?.compare(session.tip_of(source)?, real)?;
    let summary = (!compared.is_withheld).then_some(compared.summary);
    session.record(Op::Adopt { branch: tip.branch, source, remarks })?;

    let lost: HashSet<Hash> = fork.only_ours().map(|entry| entry.id.hash).collect();
    let mut left_behind = outline(session.log, &fork.ours, session.present()?, session.lang())?;
    left_behind.retain(|report| report.hash.is_some_and(|hash| lost.contains(&hash)));
    let ours = Fork::by_origin(&fork.ours);
    let notes = fork.theirs.iter().filter(|it| !ours.contains_key(&it.origin())).filter_map(|it| it.as_note());
    Ok(Outcome::Adopted {
        notes: notes.filter(|it| it.audience != Audience::Host).map(|it| it.text.clone()).collect(),
        source: name,
        summary,
        jumped: Box::new(Jumped { left_behind, now: session.whereabouts()? }),
    })
}

/// Players go on writing while the host is on a what-if. Their notes go to its end first, so that the adopt and its
/// undo are the plain ones.
fn copy_players_notes<G: Game>(session: &mut Session<'_, G>, what_if: BranchId) -> Result<()> {
    if what_if == BranchId::MAIN {
        return Err(Error::usage(msg!("adopt-notes-into-main")));
    }
    let end = session.log.branch(what_if)?.tip();
    let fork = Fork::<G>::between(session.log, session.tip()?.entry, end)?;
    let theirs = Fork::by_origin(&fork.theirs);
    let is_left =
        |it: &&Recorded<G>| it.as_note().is_some_and(|note| note.by.is_some()) && !theirs.contains_key(&it.origin());
    let notes: Vec<Recorded<G>> = fork.ours.iter().filter(is_left).cloned().collect();
    if notes.is_empty() {
        return Ok(());
    }
    let to = append_notes(session.log, end, notes)?;
    session.record(Op::Play { branch: what_if, to })
}
