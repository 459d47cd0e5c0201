//! `rewind`: makes another entry the branch's last.

use crate::campaign::{Session, Whereabouts};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::history::{EntryReport, Fork, last_ruling, outline};
use crate::lang::msg;
use crate::log::{EntryId, Log, Op, Remark, RemarkKind};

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
    let remarks = remark_on_leaving(session.log, &fork, RemarkKind::Rewound, reason.as_deref())?.into_iter().collect();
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
    let origin = common.map(|common| last_ruling::<G>(log, common).map(|it| it.origin())).transpose()?;
    Ok(origin.map(|origin| Remark { origin, kind, reason: reason.map(str::to_owned) }))
}
