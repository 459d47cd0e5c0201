//! `diff`: how two states differ, thing by thing.

use serde::Serialize;

use crate::campaign::Session;
use crate::error::Result;
use crate::game::{Game, Viewer};
use crate::history::{Diff, FoldedState, Fork, Position};

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct DiffView {
    pub diff: Diff,
    /// The two points in history, as `main (c6.3)`.
    #[serde(skip)]
    pub sides: [String; 2],
}

pub(super) fn diff<G: Game>(
    session: &Session<'_, G>,
    viewer: Viewer,
    from: Position,
    to: Position,
) -> Result<DiffView> {
    let (before, after) = (session.folded_at(from)?, session.folded_at(to)?);
    let fork = Fork::<G>::between(session.log, from.entry, to.entry)?;
    let side = |position: Position, folded: &FoldedState<G>| -> Result<String> {
        let number = if viewer == Viewer::Host { format!("@{}", folded.number()) } else { String::new() };
        Ok(format!("{}{number} ({})", session.branch_name(position.branch)?, folded.place()))
    };
    let diff = Diff::between(&before.state, &after.state, &fork, viewer, session.lang());
    Ok(DiffView { diff, sides: [side(from, &before)?, side(to, &after)?] })
}
