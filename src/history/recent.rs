//! The last few entries of a line in words, without reading the whole line.

use super::seen::{hide, is_readable};
use super::{EntryReport, FoldedState, Position, Teller};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::lang::Lang;
use crate::log::{Log, Recorded};

/// Reports on the last `count` entries up to `end` that the viewer may know, oldest first. Every move must be wanted.
pub(crate) fn last_reports<G: Game>(
    log: &Log,
    end: Position,
    count: usize,
    is_wanted: fn(&Recorded<G>) -> bool,
    viewer: Viewer,
    lang: Lang,
) -> Result<Vec<EntryReport>> {
    let mut entries = Vec::new();
    for entry in log.back_from::<G>(end.entry) {
        let entry = entry?;
        if entries.len() == count {
            break;
        }
        // A note changes no state, so one that the viewer may not read can simply be passed over.
        if is_readable(&entry, viewer) && is_wanted(&entry) {
            entries.push(entry);
        }
    }
    let mut real = FoldedState::<G>::at(log, entries.last().and_then(|first| first.parent_id()))?;
    let seen = FoldedState { state: G::state_seen_by(&real.state, viewer).into_owned(), ..real };
    let mut teller = Teller::<G>::new(seen, &log.refs().remarks(end.branch), viewer, lang);
    let tell = |entry: &_| {
        let hidden = hide::<G>(&real.state, viewer, Clone::clone(entry));
        real.advance(entry);
        Some(teller.tell(&hidden?))
    };
    Ok(entries.iter().rev().filter_map(tell).collect())
}
