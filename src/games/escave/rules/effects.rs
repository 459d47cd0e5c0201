//! The host's answers to a card: boons, setbacks, tolls, stalls, a captured Larva, and passing (L139-161, L247).

use super::*;

/// A boon brings one request 3-4 cycles sooner, or dates one at X; a setback puts one off by 1-2 (L153-157).
pub(super) fn effect(table: &mut Table, request: RequestId, shift: Shift, story: Option<&String>) -> Ruling {
    let is_setback = match shift {
        Shift::By(cycles) => cycles > 0,
        Shift::Cycle(_) | Shift::X => false,
    };
    let kind = if is_setback { DecisionKind::Setback } else { DecisionKind::Boon };
    let decision = open_decision(table, table[request].escave, kind)?;

    let to = match shift {
        Shift::By(by) => {
            let (due, cycles) = (requests::must_be_dated(table, request)?, by.unsigned_abs());
            if is_setback {
                table.warn_unless(matches!(cycles, 1..=2), Refusal::UnusualSetback { cycles });
            } else {
                table.warn_unless(matches!(cycles, 3..=4), Refusal::UnusualBoon { cycles });
            }
            requests::slipped(table, due, by)
        }
        Shift::Cycle(cycle) => {
            let due = requests::must_be_datable(table, request)?;
            table.require_unless_forced(due == Due::X, Refusal::AlreadyDated { request })?;
            requests::date(table, When::Cycle(cycle))?
        }
        Shift::X => return Err(table.refuse(Refusal::NoDate { request })),
    };
    table.warn_unless(is_setback || table[request].filed < table.today(), Refusal::FiledAfterDraw { request });
    table.emit(story.map_or(Event::Settled(decision), |text| Event::Narrated { decision, text: text.clone() }));
    requests::redate(table, request, to, cause_of(decision));
    Ok(())
}

/// A boon or a setback may be a story instead, which can break things, give one, and bring or cost beebs (L153-157).
pub(super) fn story(table: &mut Table, escave: EscaveId, text: &str, outcome: &Outcome) -> Ruling {
    let decision = match table.decision(Some(escave), DecisionKind::Setback) {
        Some(setback) => setback,
        None => open_decision(table, Some(escave), DecisionKind::Boon)?,
    };
    require_possible(table, escave, outcome)?;

    let cause = cause_of(decision);
    table.emit(Event::Narrated { decision, text: text.to_owned() });
    for &object in &outcome.breaks {
        table.emit(Event::Broken { object, cause: cause.clone() });
    }
    if let Some(Gain { what, name }) = &outcome.gain {
        table.emit(made(table, *what, name, escave, escave, cause.clone()));
    }
    let treasury = Purse::Treasury(escave);
    let (from, to) = if outcome.beebs < 0 { (treasury, Purse::Host) } else { (Purse::Host, treasury) };
    beebs::transfer(table, from, to, outcome.beebs.unsigned_abs(), cause);
    Ok(())
}

fn require_possible(table: &mut Table, escave: EscaveId, outcome: &Outcome) -> Ruling {
    for &object in &outcome.breaks {
        table.require_always(table[object].condition() == Condition::Whole, Refusal::NotWhole { object })?;
        let is_its = [table[object].location.escave(), table[object].controller].contains(&Some(escave));
        table.require_unless_forced(is_its, Refusal::NotItsOwn { escave, object })?;
    }
    if let Some(gain) = &outcome.gain {
        host::must_be_new_name(table, &gain.name)?;
        if matches!(gain.what, NewThing::Vanger { .. }) {
            vangers::require_slot(table, escave)?;
        }
    }
    beebs::must_have_funds(table, Some(escave), outcome.beebs.min(0).unsigned_abs())
}

/// The event by which a new object or vanger appears in one escave, under the control of `owner`.
pub(super) fn made(
    state: &State,
    what: NewThing,
    name: &str,
    escave: EscaveId,
    owner: EscaveId,
    cause: Cause,
) -> Event {
    let (name, owner) = (name.to_owned(), Some(owner));
    match what {
        NewThing::Object { id: object, kind } => {
            let location = Location::In(escave);
            Event::ObjectMade { object, name, kind, landmark: None, controller: owner, location, cause }
        }
        NewThing::Vanger { id: vanger, class } => {
            Event::VangerMade { vanger, name, escave: owner, class, armed: false, world: state[escave].world, cause }
        }
    }
}

fn cause_of(decision: Decision) -> Cause {
    match decision {
        Decision::Boon { card, .. } => Cause::Boon { card },
        Decision::Setback { card, .. } => Cause::Setback { card },
        Decision::Toll { card, .. } => Cause::Toll { card },
        _ => Cause::Host,
    }
}

/// A hidden Secret takes its toll by putting one request off by 2 cycles (L143).
pub(super) fn toll_request(table: &mut Table, request: RequestId) -> Ruling {
    let decision = open_decision(table, table[request].escave, DecisionKind::Toll)?;
    requests::must_be_dated(table, request)?;
    table.emit(Event::Settled(decision));
    requests::slip(table, request, TOLL_DELAY, cause_of(decision));
    Ok(())
}

/// A hidden Secret may take its toll by breaking one object instead.
pub(super) fn toll_object(table: &mut Table, object: ObjectId) -> Ruling {
    let decision = match toll_on(table, object) {
        Some(decision) => decision,
        None => open_decision(table, table.owner(object.into()), DecisionKind::Toll)?,
    };
    table.require_always(table[object].condition() == Condition::Whole, Refusal::NotWhole { object })?;
    table.emit(Event::Settled(decision));
    table.emit(Event::Broken { object, cause: cause_of(decision) });
    Ok(())
}

/// An object pays for the escave where it stands, or else for the one that controls it.
pub(crate) fn toll_on(state: &State, object: ObjectId) -> Option<Decision> {
    let payers = [state[object].location.escave(), state[object].controller];
    payers.into_iter().find_map(|escave| state.decision(escave, DecisionKind::Toll))
}

/// What Stagnation may send to X.
pub(crate) fn stallable(state: &State, escave: EscaveId) -> impl Iterator<Item = RequestId> {
    state.dated(escave).filter(|request| !state[*request].goal.is_transit())
}

pub(super) fn stall(table: &mut Table, request: RequestId) -> Ruling {
    let decision = open_decision(table, table[request].escave, DecisionKind::Stall)?;
    requests::must_be_dated(table, request)?;
    table.require_unless_forced(!table[request].goal.is_transit(), Refusal::StalledTransit { request })?;
    table.emit(Event::Settled(decision));
    requests::redate(table, request, Due::X, Cause::Stall);
    Ok(())
}

/// What a captured Larva does to a date.
pub(crate) fn larva_shift(state: &State) -> i32 {
    if state.house.has(HouseRule::LarvaHastens) { -3 } else { 3 }
}

/// A captured Larva acts on one request, anybody's, in the world where it is (L247).
pub(super) fn larva(table: &mut Table, request: RequestId) -> Ruling {
    let Some(decision @ Decision::Larva { card, .. }) = larva_acting_on(table, request) else {
        return Err(table.refuse(Refusal::NotOpen { escave: None, kind: DecisionKind::Larva }));
    };
    requests::must_be_dated(table, request)?;
    table.require_unless_forced(larva_near(table, request).is_some(), Refusal::LarvaElsewhere { card, request })?;
    table.emit(Event::Settled(decision));
    requests::slip(table, request, larva_shift(table), Cause::Larva { card });
    Ok(())
}

/// The decision of the Larva in the request's world or, for a host who overrules, of any other.
pub(crate) fn larva_acting_on(state: &State, request: RequestId) -> Option<Decision> {
    larva_near(state, request).or_else(|| state.open.iter().copied().find(|it| it.kind() == DecisionKind::Larva))
}

fn larva_near(state: &State, request: RequestId) -> Option<Decision> {
    let world = state.world_of_request(request)?;
    let is_near =
        |it: &Decision| matches!(*it, Decision::Larva { card, .. } if state.world_of_larva(card) == Some(world));
    state.open.iter().copied().find(is_near)
}

/// Every decision may be passed, except a compulsory planting of a Secret and one that needs `resolve`.
pub(crate) fn can_pass(state: &State, decision: Decision) -> bool {
    match decision {
        Decision::Secret { escave } => escaves_with_secrets(state, Some(escave)).next().is_some(),
        Decision::PlantAny { .. } => false,
        _ => decision.kind() != DecisionKind::Resolve,
    }
}

/// The move that passes this decision alone.
pub(crate) fn passing(state: &State, decision: Decision) -> Move {
    let larva = decision.card().filter(|_| decision.kind() == DecisionKind::Larva);
    Move::Pass { escave: decision.escave(state), kind: Some(decision.kind()), larva }
}

/// Whether a `pass` is aimed at this decision.
pub(crate) fn covers(state: &State, mv: &Move, decision: Decision) -> bool {
    let Move::Pass { escave, kind, larva } = *mv else { return *mv == Move::PassAll };
    let of_kind = kind.is_none_or(|kind| kind == decision.kind());
    escave == decision.escave(state) && of_kind && larva.is_none_or(|card| decision.card() == Some(card))
}

pub(super) fn pass(table: &mut Table, mv: &Move) -> Ruling {
    let aimed_at = table.open.iter().copied().filter(|decision| covers(table, mv, *decision));
    let (mut passed, kept): (Vec<_>, Vec<_>) = aimed_at.partition(|decision| can_pass(table, *decision));
    if passed.is_empty() {
        table.require_always(!kept.is_empty(), Refusal::NothingToPass)?;
        // The host may force a planting to be passed. A decision that needs `resolve` would only open again.
        passed.extend(kept.iter().filter(|decision| decision.kind() == DecisionKind::Secret));
        let refusal = Refusal::CannotPass { decisions: kept };
        table.require_always(!passed.is_empty(), refusal.clone())?;
        table.require_unless_forced(false, refusal)?;
    }
    if matches!(mv, Move::Pass { kind: Some(_), .. }) {
        passed.truncate(1);
    }
    passed.into_iter().for_each(|decision| table.emit(Event::Passed(decision)));
    Ok(())
}
