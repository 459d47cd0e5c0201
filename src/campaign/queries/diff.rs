//! `diff`: how two points in history differ, and why.

use serde::Serialize;

use crate::campaign::Session;
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::history::{Comparison, Diff, Finding, FoldedState, Fork, Lines, Position, Summary};
use crate::lang::msg;
use crate::log::BranchId;

/// `diff --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "DiffWithSummary"))]
pub(crate) struct DiffView {
    #[serde(flatten)]
    pub diff: Diff,
    #[serde(flatten)]
    pub summary: Summary,
    /// The two points in history, as `main (c6.3)`.
    #[serde(skip)]
    pub sides: [String; 2],
}

/// The secrets of the branch `real` are kept.
pub(in crate::campaign) fn diff<G: Game>(
    session: &Session<'_, G>,
    viewer: Viewer,
    from: Position,
    to: Position,
    real: Option<BranchId>,
) -> Result<DiffView> {
    session.check_may_see(viewer, to)?;
    let fork = Fork::<G>::between(session.log, from.entry, to.entry)?;
    let start = FoldedState::at(session.log, fork.common)?;
    let real = real.map(|branch| session.folded_at(session.tip_of(branch)?)).transpose()?;
    let lines = Lines { start: &start, fork: &fork, today: real.as_ref().map(|it| &it.state) };
    let compared = Comparison::of(lines, &Finding::all_of(&fork), false, viewer, session.lang());
    if compared.is_withheld {
        return Err(Error::refused(msg!("compare-withheld")));
    }
    let side = |position: Position| -> Result<String> {
        let last = session.log.entry::<G>(position.entry)?;
        let number = if viewer == Viewer::Host { format!("@{}", last.number) } else { String::new() };
        Ok(format!("{}{number} ({})", session.branch_name(position.branch)?, G::place(last.chapter, last.step)))
    };
    Ok(DiffView { diff: compared.today, summary: compared.summary, sides: [side(from)?, side(to)?] })
}
