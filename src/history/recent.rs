//! The last few entries of a line in words, without reading the whole line.

use super::seen::{hide_next, is_readable, respell};
use super::{EntryReport, FoldedState, Position, Teller};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::lang::Lang;
use crate::log::{Log, Recorded};

/// Reports on the last `count` entries up to `end` that the viewer may know, oldest first. Before them come as many
/// earlier moves as it takes to have `moves` of those.
/// `later` are the events that mend names after `end`.
pub(crate) fn last_reports<G: Game>(
    log: &Log,
    end: Position,
    [count, moves]: [usize; 2],
    (viewer, lang): (Viewer, Lang),
    later: Vec<G::Event>,
) -> Result<Vec<EntryReport>> {
    let (mut entries, mut moves_found) = (Vec::new(), 0);
    for entry in log.back_from::<G>(end.entry) {
        let entry = entry?;
        if entries.len() >= count && moves_found >= moves {
            break;
        }
        // A note changes no state, so one that the viewer may not read can simply be passed over.
        if is_readable(&entry, viewer) && (entries.len() < count || entry.as_move().is_some()) {
            moves_found += usize::from(entry.as_move().is_some());
            entries.push(entry);
        }
    }
    let mut real = FoldedState::<G>::at(log, entries.last().and_then(|first| first.parent_id()))?;
    let mut seen = real.seen_by(viewer);
    let mut entries: Vec<Recorded<G>> =
        entries.iter().rev().filter_map(|entry| hide_next(&mut real, viewer, entry)).collect();
    respell(&mut entries, later).iter().for_each(|mend| G::apply(&mut seen.state, mend));
    let mut teller = Teller::<G>::new(seen, &log.refs().remarks(end.branch), viewer, lang);
    Ok(entries.iter().map(|entry| teller.tell(entry)).collect())
}
