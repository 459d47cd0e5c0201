//! `replay`: the game retold from its first entry.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{EntryReport, reports};
use crate::lang::msg;

/// `replay --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Replay {
    pub entries: Vec<EntryReport>,
}

pub(super) fn replay<G: Game>(point: &Viewpoint<'_, G>, from: u32) -> Result<Replay> {
    if from > point.position().entry.number {
        return Err(Error::usage(msg!("range-backwards")).hint(msg!("range-backwards.hint")));
    }
    let line = point.line()?;
    Ok(Replay { entries: reports(&line, from..=u32::MAX, point.lang()).collect() })
}
