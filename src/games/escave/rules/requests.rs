//! Filing requests, and their dates and limits (L87-95, L199-207).

use super::*;
use crate::words::MAX_AMOUNT;

/// A request or a task that has passed the checks of its own kind, but not yet those that all requests share.
pub(super) struct Plan {
    pub goal: Goal,
    pub title: Option<String>,
    pub due: Due,
    /// Beebs to shorten it.
    pub pay: Option<u32>,
    pub secret: bool,
    pub wish: Option<WorldId>,
}

impl Plan {
    pub(super) fn new(goal: Goal, due: Due) -> Plan {
        Plan { goal, title: None, due, pay: None, secret: false, wish: None }
    }

    /// A plan that takes as long as the price list says.
    pub(super) fn standard(state: &State, goal: Goal, price: Standard) -> Plan {
        Plan::new(goal, after(state, state.house.cycles(price)))
    }

    pub(super) fn titled(self, title: String) -> Plan {
        Plan { title: Some(title), ..self }
    }

    pub(super) fn in_secret(self, secret: bool) -> Plan {
        Plan { secret, ..self }
    }

    pub(super) fn paying(self, pay: Option<u32>) -> Plan {
        Plan { pay, ..self }
    }
}

// Dates

pub(super) fn after(state: &State, cycles: u32) -> Due {
    Due::Cycle(state.today().saturating_add(cycles).min(MAX_AMOUNT))
}

/// A date is never before the next cycle. If the host forces an earlier one, it becomes this cycle.
pub(super) fn date(table: &mut Table, when: When) -> Ruling<Due> {
    let today = table.today();
    let cycle = match when {
        When::In(cycles) => today.saturating_add(cycles),
        When::Cycle(cycle) => cycle,
        When::X => return Ok(Due::X),
    };
    table.require_always(cycle <= MAX_AMOUNT, Refusal::TooFar { most: MAX_AMOUNT })?;
    table.require_unless_forced(cycle > today, Refusal::PastDate { next: today + 1 })?;
    Ok(Due::Cycle(cycle.max(today)))
}

/// A date moved by so many cycles, but never to before today.
pub(crate) fn slipped(state: &State, due: u32, by: i32) -> Due {
    Due::Cycle(due.max(state.today()).saturating_add_signed(by).max(state.today()).min(MAX_AMOUNT))
}

pub(super) fn slip(table: &mut Table, request: RequestId, by: i32, cause: Cause) {
    if let Some(due) = table[request].date() {
        redate(table, request, slipped(table, due, by), cause);
    }
}

pub(super) fn redate(table: &mut Table, request: RequestId, to: Due, cause: Cause) {
    if let Some(from) = table[request].due() {
        table.emit(Event::Redated { request, from, to, cause });
    }
}

pub(super) fn must_be_running(table: &Table, request: RequestId) -> Ruling<Due> {
    table.require_always(table[request].stage != Stage::Proposed, Refusal::StillProposed { request })?;
    table[request].due().ok_or_else(|| table.refuse(Refusal::NotRunning { request }))
}

/// The request must be running, and must not be the search for a Larva, which never has a date.
pub(super) fn must_be_datable(table: &Table, request: RequestId) -> Ruling<Due> {
    let due = must_be_running(table, request)?;
    table.require_always(due != Due::Never, Refusal::Undatable { request }).map(|()| due)
}

/// The request must have a date, because cycles cannot be added to X or taken from it (L95).
pub(super) fn must_be_dated(table: &Table, request: RequestId) -> Ruling<u32> {
    must_be_datable(table, request)?.cycle().ok_or_else(|| table.refuse(Refusal::NoDate { request }))
}

// Filing

pub(super) fn ask(
    table: &mut Table,
    id: RequestId,
    escave: EscaveId,
    requested: &Requested,
    terms: Terms,
    secret: bool,
) -> Ruling {
    require_cycle_or_takeover(table)?;
    must_be_standing(table, escave)?;
    let plan = match requested {
        Requested::Custom { kind: Some(Kind::Building), title, when } if landmarks::is_own(table, escave, title) => {
            table.require_always(!secret, Refusal::SecretLandmark)?;
            landmarks::plan(table, escave, *when)?
        }
        Requested::Custom { kind, title, when } => {
            host::must_be_readable(table, title)?;
            let goal = kind.map_or(Goal::Deed, |kind| Goal::Object { kind });
            let price = table.house.price(&Priced::Title(title.clone())).filter(|_| !secret);
            let (when, title) = (when.or(price.map(When::In)), sealing::title(table, Some(escave), title, secret));
            let Some(when) = when else {
                let filing = Filing {
                    request: id,
                    escave: Some(escave),
                    vanger: None,
                    goal,
                    title: Some(title),
                    secret,
                    wish: None,
                };
                table.emit(Event::Proposed { filing, terms });
                return Ok(());
            };
            Plan::new(goal, date(table, when)?).titled(title).in_secret(secret)
        }
        Requested::Vanger { class, name } => vangers::plan(table, escave, *class, name)?,
        Requested::Corridor { to, pay } => chain::plan_corridor(table, escave, *to)?.paying(*pay),
        Requested::Landmark => landmarks::plan(table, escave, None)?,
    };
    file(table, id, escave, None, plan, terms)
}

/// Files an escave's request, which may keep one of its vangers busy.
pub(super) fn file(
    table: &mut Table,
    request: RequestId,
    escave: EscaveId,
    vanger: Option<VangerId>,
    plan: Plan,
    terms: Terms,
) -> Ruling {
    require_room(table, escave)?;
    require_terms(table, escave, &plan.goal, terms, plan.pay.unwrap_or_default())?;
    enter(table, request, Some(escave), vanger, plan)?;
    meet_terms(table, request, escave, terms);
    Ok(())
}

/// The last step of filing any request or task. It frees the vanger of its old task, and takes the payment.
pub(super) fn enter(
    table: &mut Table,
    request: RequestId,
    escave: Option<EscaveId>,
    vanger: Option<VangerId>,
    plan: Plan,
) -> Ruling {
    let Plan { goal, title, due, pay, secret, wish } = plan;
    let payment = match (pay, due) {
        (Some(beebs), Due::Cycle(due)) => Some(beebs::check_payment(table, escave, &goal, due, beebs)?),
        _ => None,
    };
    if let Some(vanger) = vanger {
        tasks::release(table, vanger, Cause::Host);
    }
    if let (&Goal::Landmark { landmark }, Some(escave)) = (&goal, escave) {
        landmarks::clear_ruins(table, escave, landmark);
    }
    table.emit(Event::Filed { filing: Filing { request, escave, vanger, goal, title, secret, wish }, due });
    if let Some(payment) = payment {
        beebs::shorten(table, request, payment);
    }
    Ok(())
}

/// An escave may have six requests running, and as a rule files no more than two in a cycle (L87).
fn require_room(table: &mut Table, escave: EscaveId) -> Ruling {
    require_free_slot(table, escave)?;
    let filed = table.this_cycle.filed.get(&escave).copied().unwrap_or_default();
    table
        .warn_unless(filed < USUAL_NEW_REQUESTS || table.phase != Phase::UnderWay, Refusal::ManyNewRequests { escave });
    Ok(())
}

pub(super) fn require_free_slot(table: &mut Table, escave: EscaveId) -> Ruling {
    let most = table.house.max_requests();
    table.require_unless_forced(table.free_slots(escave) > 0, Refusal::TooManyRequests { escave, most })
}

/// The host may ask for beebs or a technology (L203), and a burdened escave builds only by destroying (L245).
fn require_terms(table: &mut Table, escave: EscaveId, goal: &Goal, terms: Terms, pay: u32) -> Ruling {
    beebs::must_have_funds(table, Some(escave), terms.beebs.saturating_add(pay))?;
    let is_its = |state: &State, object: ObjectId| {
        matches!(state[object].condition(), Condition::Whole | Condition::Broken)
            && state[object].controller == Some(escave)
    };
    if let Some(object) = terms.needs {
        let works = is_its(table, object) && table[object].kind == Kind::Technology && !table[object].broken;
        table.require_unless_forced(works, Refusal::LacksTechnology { escave, object })?;
    }
    if let Some(object) = terms.destroy {
        table.require_always(table[object].location != Location::Destroyed, Refusal::Destroyed { object })?;
        table.require_unless_forced(is_its(table, object), Refusal::NotItsOwn { escave, object })?;
    }
    let owes = goal.is_building() && table[escave].burden.is_some();
    table.require_unless_forced(!owes || terms.destroy.is_some(), Refusal::Burdened { escave })
}

fn meet_terms(table: &mut Table, request: RequestId, escave: EscaveId, terms: Terms) {
    beebs::transfer(table, Purse::Treasury(escave), Purse::Host, terms.beebs, Cause::Price { request });
    if let Some(object) = terms.destroy {
        cargo::put(table, object, Location::Destroyed, Cause::Price { request });
    }
}

/// The limits on requests apply to a proposal, and its terms are paid, only when it is approved.
pub(super) fn approve(table: &mut Table, request: RequestId, when: When, added: Terms) -> Ruling {
    let Request { stage: Stage::Proposed, escave: Some(escave), terms: asked, .. } = table[request] else {
        return Err(table.refuse(Refusal::NotProposed { request }));
    };
    let beebs = if added.beebs > 0 { added.beebs } else { asked.beebs };
    let terms = Terms { beebs, needs: added.needs.or(asked.needs), destroy: added.destroy.or(asked.destroy) };
    let due = date(table, when)?;
    require_room(table, escave)?;
    require_terms(table, escave, &table[request].goal.clone(), terms, 0)?;
    table.emit(Event::Approved { request, due });
    meet_terms(table, request, escave, terms);
    Ok(())
}

pub(super) fn decline(table: &mut Table, request: RequestId) -> Ruling {
    table.require_always(table[request].stage == Stage::Proposed, Refusal::NotProposed { request })?;
    abandon(table, request, Ending::Declined, Cause::Host);
    Ok(())
}

/// A repair takes 2 cycles or more (L143).
pub(super) fn repair(table: &mut Table, id: RequestId, object: ObjectId, when: Option<When>) -> Ruling {
    require_cycle_or_takeover(table)?;
    let payer = table.keeper(object);
    let Some(escave) = payer.filter(|_| table[object].condition() == Condition::Broken) else {
        return Err(table.refuse(Refusal::NotBroken { object }));
    };
    must_be_standing(table, escave)?;
    let goal = Goal::Repair { object };
    must_not_be_ordered(table, &goal)?;
    let least = table.house.cycles(Standard::Repair);
    let due = date(table, when.unwrap_or(When::In(least)))?;
    table.require_unless_forced(due >= after(table, least), Refusal::QuickRepair { least })?;
    file(table, id, escave, None, Plan::new(goal, due), Terms::default())
}

pub(super) fn must_not_be_ordered(table: &Table, goal: &Goal) -> Ruling {
    table.running_for(goal).map_or(Ok(()), |request| Err(table.refuse(Refusal::AlreadyOrdered { request })))
}

// Changing and ending

pub(super) fn shift(table: &mut Table, request: RequestId, shift: Shift) -> Ruling {
    let when = match shift {
        Shift::By(cycles) => When::Cycle(must_be_dated(table, request)?.saturating_add_signed(cycles)),
        Shift::Cycle(cycle) => When::Cycle(cycle),
        Shift::X => When::X,
    };
    set_date(table, request, when)
}

pub(super) fn set_date(table: &mut Table, request: RequestId, when: When) -> Ruling {
    must_be_datable(table, request)?;
    let to = date(table, when)?;
    redate(table, request, to, Cause::Host);
    Ok(())
}

/// The host finishes it now, whatever its date (L95).
pub(super) fn done(table: &mut Table, request: RequestId) -> Ruling {
    let due = must_be_running(table, request)?;
    table.require_always(!table.open.contains(&Decision::Finish { request }), Refusal::AwaitsAnswer { request })?;
    match table[request].vanger.filter(|_| due == Due::Never) {
        Some(vanger) => larvae::sense(table, vanger, 0, Cause::Host),
        None => completion::hurry(table, request, Cause::Host),
    }
    Ok(())
}

/// Cancelling refunds nothing.
pub(super) fn cancel(table: &mut Table, request: RequestId) -> Ruling {
    require_cycle_or_takeover(table)?;
    table.require_always(table[request].is_live(), Refusal::NotRunning { request })?;
    if let Some(vanger) = table[request].vanger {
        let bound = &table[vanger];
        let vanished = table[request].goal.is_transit() && bound.presence == Presence::InTransit;
        let found = table[request].due() == Some(Due::Never) && (bound.larva().is_some() || bound.homing().is_some());
        table.require_unless_forced(!vanished, Refusal::Vanished { vanger })?;
        table.require_unless_forced(!found, Refusal::LarvaAboard { vanger })?;
    }
    abandon(table, request, Ending::Cancelled, Cause::Player);
    Ok(())
}

/// Ends a request without a result. A vanger in mid-transit comes out where it went in.
pub(super) fn abandon(table: &mut Table, request: RequestId, ending: Ending, cause: Cause) {
    table.emit(Event::Dropped { request, ending, cause: cause.clone() });
    let stranded =
        |vanger: &VangerId| table[request].goal.is_transit() && table[*vanger].presence == Presence::InTransit;
    if let Some(vanger) = table[request].vanger.filter(stranded) {
        let world = table[vanger].world;
        table.emit(Event::Arrived { vanger, from: world, to: world, cause });
    }
}

/// Ends every running request of the group for which `doomed` is true.
pub(super) fn abandon_all(
    table: &mut Table,
    group: GoalGroup,
    doomed: impl Fn(&State, &Request) -> bool,
    ending: Ending,
    cause: &Cause,
) {
    for request in table.running_in(group).filter(|request| doomed(table, &table[*request])).collect::<Vec<_>>() {
        abandon(table, request, ending, cause.clone());
    }
}
