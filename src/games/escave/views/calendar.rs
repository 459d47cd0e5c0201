//! What is due in each coming cycle.

use std::collections::BTreeSet;

use super::board::short;
use super::*;
use crate::view::Calendar;

/// So many cycles have a column even if nothing is due in them.
const ALWAYS_SHOWN: u32 = 6;

pub(super) fn calendar(voice: Voice) -> Calendar {
    let (state, today) = (voice.state, voice.state.today());
    // What is overdue waits for a decision of this cycle, and what has no cycle stands under X.
    let column = |id: RequestId| expected(state, id).map_or(Due::X, |due| due.max(Due::Cycle(today)));
    let near = (today..today.saturating_add(ALWAYS_SHOWN)).map(Due::Cycle);
    let columns: BTreeSet<Due> = near.chain(state.running().map(column)).chain([Due::X]).collect();
    let entry = |id: RequestId| match state[id].vanger {
        Some(vanger) => named(id, format!("{}: {}", vanger.text(voice), short(voice, id))),
        None => named(id, after_id(voice, id)),
    };
    let row = |name: Owned, requests: Vec<RequestId>| {
        let cell = |due: &Due| requests.iter().filter(|id| column(**id) == *due).map(|id| entry(*id)).collect();
        (name, columns.iter().map(cell).collect())
    };
    let busy = in_order(state).filter(|id| state[*id].player.is_some() || !state[*id].running.is_empty());
    let mut rows: Vec<_> = busy.map(|id| row(owned(voice, id, Some(id)), by_date(state, id))).collect();
    let hosts: Vec<RequestId> = state.running().filter(|id| state[*id].escave.is_none()).collect();
    if !hosts.is_empty() {
        rows.push(row(Owned { name: say!(voice, "escave-board.strays").into(), seat: None }, hosts));
    }
    Calendar { columns: columns.iter().map(|due| due.text(voice)).collect(), rows }
}
