//! What is due in each coming cycle.

use std::collections::BTreeSet;

use super::board::short;
use super::*;
use crate::view::Calendar;

/// So many cycles have a column even if nothing is due in them.
const ALWAYS_SHOWN: u32 = 6;

pub(super) fn calendar(voice: Voice, notes: &[(u32, Named)]) -> Calendar {
    let (state, today) = (voice.state, voice.state.today());
    // What is overdue waits for a decision of this cycle, and what has no cycle stands under X.
    let column = |id: RequestId| expected(state, id).map_or(Due::X, |due| due.max(Due::Cycle(today)));
    let near = (today..today.saturating_add(ALWAYS_SHOWN)).map(Due::Cycle);
    let debts: Vec<(Due, &Debt)> =
        state.debts.values().filter_map(|it| Some((Due::Cycle(it.due?.max(today)), it))).collect();
    let dated = notes.iter().map(|(cycle, _)| Due::Cycle(*cycle)).chain(debts.iter().map(|it| it.0));
    let columns: BTreeSet<Due> = near.chain(dated).chain(state.running().map(column)).chain([Due::X]).collect();
    let entry = |id: RequestId| match state[id].vanger {
        Some(vanger) => named(id, format!("{}: {}", vanger.text(voice), short(voice, id))),
        None => named(id, after_id(voice, id)),
    };
    let row = |name: Owned, items: Vec<(Due, Named)>| {
        let cell = |due: &Due| items.iter().filter(|it| it.0 == *due).map(|it| it.1.clone()).collect();
        (name, columns.iter().map(cell).collect())
    };
    let due_for = |escave: Option<EscaveId>| {
        let requests = state.running().filter(|id| state[*id].escave == escave).map(|id| (column(id), entry(id)));
        let own_debt = |&(due, it): &(Due, &Debt)| {
            let party = escave.filter(|party| it.debtor == *party || it.creditor == escave)?;
            Some((due, named(it.debtor, parts::debt(voice, it, party, false))))
        };
        requests.chain(debts.iter().filter_map(own_debt)).collect::<Vec<_>>()
    };
    let escaves = in_order(state)
        .map(|id| (id, due_for(Some(id))))
        .filter(|(id, items)| state[*id].player.is_some() || !items.is_empty());
    let mut rows: Vec<_> = escaves.map(|(id, items)| row(owned(voice, id, Some(id)), items)).collect();
    let notes = notes.iter().map(|(cycle, text)| (Due::Cycle(*cycle), text.clone())).collect();
    for (title, items) in [("escave-board.strays", due_for(None)), ("escave-board.notes", notes)] {
        rows.extend((!items.is_empty()).then(|| row(Owned { name: say!(voice, title).into(), seat: None }, items)));
    }
    Calendar { columns: columns.iter().map(|due| due.text(voice)).collect(), rows }
}
