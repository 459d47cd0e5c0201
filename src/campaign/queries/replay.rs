//! `replay`: the game retold from its first entry.

use serde::Serialize;

use crate::campaign::Session;
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::history::{EntryReport, Position, reports};
use crate::lang::msg;

/// `replay --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Replay {
    pub entries: Vec<EntryReport>,
}

pub(super) fn replay<G: Game>(session: &Session<'_, G>, viewer: Viewer, end: Position, from: u32) -> Result<Replay> {
    if from > end.entry.number {
        return Err(Error::usage(msg!("range-backwards")).hint(msg!("range-backwards.hint")));
    }
    let line = session.line_seen_by(viewer, end)?;
    Ok(Replay { entries: reports(&line, from, viewer, session.lang()).collect() })
}
