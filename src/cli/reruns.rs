//! Notices a script that is run a second time, which would record all of it twice.
//!
//! The record of earlier runs is only for that warning, so a fault in reading or writing it is never an error.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::script::Script;
use crate::campaign::{self, Address, Caller, EntryId, OpenCampaign, Position};
use crate::files::write_atomically;
use crate::games::with_game;
use crate::lang::{Msg, msg};

const MOST_REMEMBERED: usize = 200;

#[derive(Serialize, Deserialize)]
struct PastRun {
    /// A hash of the script's lines.
    script: String,
    last_entry: EntryId,
}

/// What is known of a script before it is played.
pub(super) struct Start {
    file: PathBuf,
    past: Vec<PastRun>,
    script: String,
    tip: Position,
    /// Whether an earlier run of it is still in this branch's history.
    is_rerun: bool,
}

impl Start {
    pub(super) fn of(script: &Script, campaign: &mut OpenCampaign, caller: Caller) -> Option<Start> {
        let file = campaign::script_history(campaign.dir());
        let past: Vec<PastRun> =
            std::fs::read(&file).ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        let script = blake3::hash(script.text.trim().as_bytes()).to_string();
        let (tip, is_rerun) = with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
            let tip = session.tip()?;
            let stands = |id: EntryId| session.find(Address::Entry(id.number), tip).is_ok_and(|it| it == Some(id));
            Ok((tip, past.iter().any(|run| run.script == script && stands(run.last_entry))))
        }))
        .ok()?;
        Some(Start { file, past, script, tip, is_rerun })
    }

    /// Remembers a run that has been recorded and ended at `end`. Returns the warning if it was not the first.
    pub(super) fn finish(mut self, end: Position, only_plays: bool) -> Option<Msg> {
        let added = end.entry.number.checked_sub(self.tip.entry.number).filter(|added| *added > 0)?;
        self.past.push(PastRun { script: self.script, last_entry: end.entry });
        let kept = &self.past[self.past.len().saturating_sub(MOST_REMEMBERED)..];
        let _ = write_atomically(&self.file, |out| Ok(serde_json::to_writer(out, kept)?));
        let undo = if only_plays { added } else { 0 };
        (self.is_rerun && end.branch == self.tip.branch)
            .then(|| msg!("script-again", undo = undo, entry = self.tip.entry.hash.short()))
    }
}
