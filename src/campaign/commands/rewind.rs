//! `rewind`: makes another entry the branch's last.

use crate::campaign::{Session, Whereabouts};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{EntryReport, Fork, first_played_on, last_non_note, outline};
use crate::lang::msg;
use crate::log::{EntryId, Log, Op, Recorded, Remark, RemarkKind};

/// What a rewind or an adopt did.
pub(crate) struct Jumped {
    pub left_behind: Vec<EntryReport>,
    pub now: Whereabouts,
}

pub(super) fn rewind<G: Game>(
    session: &mut Session<'_, G>,
    to: EntryId,
    reason: Option<String>,
) -> Result<Box<Jumped>> {
    let tip = session.tip()?;
    if to == tip.entry {
        return Err(Error::refused(msg!("rewind-here")).hint(msg!("rewind-here.hint")));
    }
    let fork = Fork::<G>::between(session.log, tip.entry, to)?;
    let mut remarks = Vec::from_iter(remark_on_leaving(session.log, &fork, RemarkKind::Rewound, reason.as_deref())?);
    // A rewind can also lead onto a what-if's line, and then it brings in that what-if's draws as an adopt does.
    if fork.theirs.iter().any(|entry| !entry.draws.is_empty()) {
        let played_on = first_played_on::<G>(session.log, fork.common.map_or(0, |id| id.number))?;
        let known = session.log.refs().remarks(tip.branch);
        let elsewhere = |entry: &Recorded<G>| played_on.get(&entry.id) != Some(&Some(tip.branch));
        remarks.extend(remarks_on_draws(&fork, elsewhere).filter(|new| !known.contains(new)));
    }
    session.record(Op::Rewind { branch: tip.branch, to, reason, remarks })?;
    let left_behind = outline(session.log, &fork.ours, session.present()?, session.lang())?;
    Ok(Box::new(Jumped { left_behind, now: session.whereabouts()? }))
}

/// The remark that tells the table that moves were left behind. If only notes were, there is none, because they may
/// be private.
pub(super) fn remark_on_leaving<G: Game>(
    log: &Log,
    fork: &Fork<G>,
    kind: RemarkKind,
    reason: Option<&str>,
) -> Result<Option<Remark>> {
    let common = fork.common.filter(|_| fork.only_ours().any(|entry| entry.as_move().is_some()));
    let origin = common.map(|common| last_non_note::<G>(log, common).map(|it| it.origin())).transpose()?;
    Ok(origin.map(|origin| Remark { origin, kind, reason: reason.map(str::to_owned) }))
}

/// A what-if draws its own cards, so the table should know that the host saw them before choosing it. This remarks on
/// each draw of their side that ours does not have, if its entry was `played_elsewhere`.
pub(super) fn remarks_on_draws<G: Game>(
    fork: &Fork<G>,
    played_elsewhere: impl Fn(&Recorded<G>) -> bool,
) -> impl Iterator<Item = Remark> {
    let ours = Fork::by_origin(&fork.ours);
    let is_new = move |entry: &Recorded<G>| ours.get(&entry.origin()).is_none_or(|twin| twin.draws != entry.draws);
    let drawn =
        fork.theirs.iter().filter(move |entry| !entry.draws.is_empty() && is_new(entry) && played_elsewhere(entry));
    drawn.map(|entry| Remark { origin: entry.origin(), kind: RemarkKind::AdoptedDraw, reason: None })
}
