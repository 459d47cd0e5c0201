//! The reminders of `todo`: things that do not block the next cycle, but should not be forgotten.

use super::*;
use crate::games::escave::voice::command;

pub(crate) fn reminders(voice: Voice) -> Vec<Reminder> {
    let state = voice.state;
    let next = state.today().saturating_add(1);
    let mut list = Vec::new();
    let mut remind = |kind, text, mv| list.push(reminder(voice, kind, text, mv));
    let named = |request: RequestId| with_id(voice, request);

    for escave in state.played().filter(|escave| state[*escave].patron.is_none()) {
        remind("patron", say!(voice, "escave-todo.patron", escave), Some(Move::Patron { escave, cards: Vec::new() }));
    }
    let players = state.waiting();
    if !state.this_cycle.ready.is_empty() && !players.is_empty() {
        remind("waiting", say!(voice, "escave-waiting-for", players), None);
    }
    for &request in &state.proposals {
        let text = say!(voice, "escave-todo.proposal", escave = state[request].escave, request = named(request));
        remind("proposal", text, Some(Move::Approve { request, when: When::In(3), terms: Terms::default() }));
    }
    for request in state.due_by(state.today()) {
        if let Some(decision) = rules::holding_up(state, request).next() {
            let escave = state[request].escave;
            remind("held", say!(voice, "escave-todo.held", escave, request = named(request), decision), None);
        }
    }
    let later =
        || state.running().filter_map(|request| Some((state[request].date().filter(|due| *due >= next)?, request)));
    for (cycle, request) in later().take_while(|(due, _)| later().next().is_some_and(|(first, _)| first == *due)) {
        remind(
            "due",
            say!(voice, "escave-todo.due", escave = state[request].escave, request = named(request), cycle),
            None,
        );
    }
    for request in state.running().filter(|request| state[*request].due() == Some(Due::X)) {
        let (escave, since) = (state[request].escave, state[request].since);
        let cycles = state.today().saturating_sub(since);
        let text = say!(voice, "escave-todo.undated", escave, request = named(request), since, cycles);
        remind("undated", text, Some(Move::Shift { request, shift: Shift::Cycle(next) }));
    }
    list.extend(state.debts.values().filter_map(|debt| overdue(voice, debt)));
    list.extend(state.played().flat_map(|escave| chores(voice, escave)));
    list
}

fn overdue(voice: Voice, &Debt { debtor, creditor, beebs, due }: &Debt) -> Option<Reminder> {
    let cycle = due.filter(|due| *due <= voice.state.today())?;
    let paid = beebs.min(voice.state[debtor].beebs);
    let payment = (paid > 0).then_some(Move::Give { from: Some(debtor), to: creditor, beebs: paid });
    let reminder = reminder(voice, "debt", say!(voice, "escave-todo.debt", debtor, creditor, beebs, cycle), payment);
    Some(Reminder { about: Some(EscaveGame::key(debtor.into())), ..reminder })
}

/// The escave's open decisions, and then its chores.
pub(super) fn asked_of(voice: Voice, player: PlayerId) -> Vec<String> {
    let state = voice.state;
    let escaves = || state.played().filter(move |escave| state[*escave].player == Some(player));
    let decisions = state.open.iter().copied().filter(|it| escaves().any(|escave| it.escave(state) == Some(escave)));
    let worded = |decision: Decision| match decision {
        Decision::Stall { escave } => say!(voice, "escave-todo.stall", escave),
        Decision::Boon { .. } | Decision::Setback { .. } | Decision::Toll { .. } => {
            say!(voice, "escave-todo.propose", decision, detail = prompts::prompt(voice, decision).detail)
        }
        _ => say!(voice, "escave-todo.decide", decision, detail = prompts::prompt(voice, decision).detail),
    };
    let debts = escaves().flat_map(|escave| state.debts_of(escave)).filter_map(|debt| overdue(voice, debt));
    decisions
        .map(worded)
        .chain(debts.chain(escaves().flat_map(|escave| chores(voice, escave))).map(|it| it.text))
        .collect()
}

/// The escave's broken objects, and its vangers who do nothing useful.
fn chores(voice: Voice, escave: EscaveId) -> Vec<Reminder> {
    let (state, mut list) = (voice.state, Vec::new());
    for &object in state[escave].broken.iter() {
        if state.running_for(&Goal::Repair { object }).is_none() {
            let repair = Move::Repair { id: RequestId(0), object, when: None };
            let escave = state.keeper(object).unwrap_or(escave);
            list.push(reminder(voice, "broken", say!(voice, "escave-todo.broken", escave, object), Some(repair)));
        }
    }
    for &vanger in &state[escave].vangers {
        let it = &state[vanger];
        if rules::trades_in_vain(state, vanger) {
            let (cap, home) = (state[escave].cap, state.is_home(vanger));
            list.push(reminder(
                voice,
                "wasted-trade",
                say!(voice, "escave-todo.capped", escave, vanger, cap, home),
                Some(Move::Idle { vanger }),
            ));
        } else if it.stance.is_none() && it.task.is_none() && it.homing().is_none() {
            let can_trade = it.quest.is_none()
                && state.escaves_in(it.world).count() > 1
                && !state.this_cycle.acted.contains(&vanger)
                && rules::trade_income(state, vanger).is_some();
            let text = match it.quest {
                Some(_) => say!(voice, "escave-todo.searching", escave, vanger, world = it.world),
                None => say!(voice, "escave-todo.idle", escave, vanger, world = it.world),
            };
            let idle = reminder(voice, "idle", text, can_trade.then_some(Move::Trade { vanger }));
            list.push(Reminder { about: Some(EscaveGame::key(vanger.into())), ..idle });
        }
    }
    list
}

fn reminder(voice: Voice, kind: &'static str, text: String, mv: Option<Move>) -> Reminder {
    let about = match mv {
        Some(Move::Shift { request, .. }) => Some(request.into()),
        Some(Move::Repair { object, .. }) => Some(object.into()),
        Some(Move::Idle { vanger }) => Some(vanger.into()),
        _ => None,
    };
    Reminder { kind, text, command: mv.map(|mv| command(voice, &mv)), about: about.map(EscaveGame::key) }
}

/// What the set-up still needs.
pub(crate) fn next_up(voice: Voice) -> Option<String> {
    let state = voice.state;
    let unpatroned: Vec<EscaveId> = state.played().filter(|escave| state[*escave].patron.is_none()).collect();
    if let Some(&escave) = unpatroned.first() {
        let command = command(voice, &Move::Patron { escave, cards: Vec::new() });
        return Some(say!(voice, "escave-next.patron", escaves = unpatroned, command));
    }
    match state.phase {
        Phase::UnderWay => None,
        Phase::Ended => Some(say!(voice, "escave-next.draw")),
        _ if state.played().next().is_none() => Some(say!(voice, "escave-next.join")),
        _ => Some(say!(voice, "escave-next.begin", cycle = state.today().saturating_add(1))),
    }
}
