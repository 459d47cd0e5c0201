//! `diff`: how two points in history differ, and why.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{Diff, Position, Summary};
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

pub(super) fn diff<G: Game>(point: &Viewpoint<'_, G>, to: Position) -> Result<DiffView> {
    let compared = point.compare(to, Some(BranchId::MAIN))?;
    if compared.is_withheld {
        return Err(Error::refused(msg!("compare-withheld")));
    }
    let sides = [point.name_of(point.position())?, point.name_of(to)?];
    Ok(DiffView { diff: compared.today, summary: compared.summary, sides })
}
