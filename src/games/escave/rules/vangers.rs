//! Getting, arming, refitting, losing and resurrecting vangers (L167-181, L193, L217-221).

use super::requests::Plan;
use super::*;

/// An escave may have three vangers, counting those on order. A revealed Secret does not count.
pub(super) fn require_slot(table: &mut Table, escave: EscaveId) -> Ruling {
    let living = table[escave].vangers.iter().filter(|vanger| !table[**vanger].secret).take(MAX_VANGERS).count();
    let takes_slot = |request: &RequestId| match table[*request].goal {
        Goal::Vanger { .. } => true,
        Goal::Resurrect { dead } => !table[dead].secret,
        _ => false,
    };
    let on_order = table
        .running_in(GoalGroup::Vanger)
        .filter(|id| table[*id].escave == Some(escave))
        .filter(takes_slot)
        .take(MAX_VANGERS)
        .count();
    table.require_unless_forced(living + on_order < MAX_VANGERS, Refusal::TooManyVangers { escave })
}

/// An escave that bears a Larva's burden takes 2 cycles longer over a vanger (L245).
fn ready_by(state: &State, escave: EscaveId, class: Class) -> Due {
    let penalty = if state[escave].burden.is_some() { 2 } else { 0 };
    requests::after(state, state.house.cycles(Standard::Vanger(class)) + penalty)
}

pub(super) fn plan(table: &mut Table, escave: EscaveId, class: Class, name: &str) -> Ruling<Plan> {
    host::must_be_new_name(table, name)?;
    require_slot(table, escave)?;
    Ok(Plan::new(Goal::Vanger { class }, ready_by(table, escave, class)).titled(name.to_owned()))
}

/// Resurrection takes as long as a new vanger. It comes back at home with its keys, unarmed and without cargo.
pub(super) fn resurrect(table: &mut Table, id: RequestId, vanger: VangerId) -> Ruling {
    require_cycle_or_takeover(table)?;
    let Presence::Dead { cause, .. } = &table[vanger].presence else {
        return Err(table.refuse(Refusal::Alive { vanger }));
    };
    let became_corridor = matches!(cause, Cause::Request { .. });
    let escave = must_be_owned(table, vanger)?;
    let goal = Goal::Resurrect { dead: vanger };
    requests::must_not_be_ordered(table, &goal)?;
    table.require_unless_forced(!became_corridor, Refusal::UsedUp { vanger })?;
    if !table[vanger].secret {
        require_slot(table, escave)?;
    }
    let plan = Plan::new(goal, ready_by(table, escave, table[vanger].class));
    requests::file(table, id, escave, None, plan, Terms::default())
}

/// Any vanger but a raffa can be armed. With a Buro of its own, the escave needs only one cycle.
pub(super) fn arm(table: &mut Table, id: RequestId, vanger: VangerId) -> Ruling {
    must_be_alive(table, vanger)?;
    table.require_unless_forced(table[vanger].class != Class::Raffa, Refusal::RaffaUnarmed { vanger })?;
    table.require_unless_forced(!table[vanger].armed, Refusal::AlreadyArmed { vanger })?;
    let escave = require_in_workshop(table, vanger)?;
    require_cargo_fits(table, vanger, table[vanger].class.capacity(true))?;
    let cycles = if table.has_working(escave, Landmark::Buro) { 1 } else { table.house.cycles(Standard::Arm) };
    let plan = Plan::new(Goal::Arm, requests::after(table, cycles));
    requests::file(table, id, escave, Some(vanger), plan, Terms::default())
}

/// A refit takes 2 cycles for each class up, and 1 for each class down. The weapon stays, even on a raffa.
pub(super) fn refit(table: &mut Table, id: RequestId, vanger: VangerId, class: Class) -> Ruling {
    let escave = require_in_workshop(table, vanger)?;
    let from = table[vanger].class;
    table.require_always(class != from, Refusal::SameClass { vanger, class })?;
    require_cargo_fits(table, vanger, class.capacity(table[vanger].armed))?;
    let step = table.house.cycles(if class > from { Standard::RefitUp } else { Standard::RefitDown });
    let plan = Plan::new(Goal::Refit { class }, requests::after(table, step * class.rank().abs_diff(from.rank())));
    requests::file(table, id, escave, Some(vanger), plan, Terms::default())
}

/// Within its world a vanger is wherever its player wishes, so the home world is as good as the escave (L181).
fn require_in_workshop(table: &mut Table, vanger: VangerId) -> Ruling<EscaveId> {
    require_cycle_or_takeover(table)?;
    must_be_present(table, vanger)?;
    let escave = must_be_owned(table, vanger)?;
    table.require_unless_forced(table.is_home(vanger), Refusal::NotHome { vanger })?;
    tasks::require_free(table, vanger)?;
    Ok(escave)
}

fn require_cargo_fits(table: &mut Table, vanger: VangerId, capacity: u32) -> Ruling {
    table.require_unless_forced(cargo::bulk(table, vanger) <= capacity, Refusal::NoRoom { vanger })
}

pub(super) fn must_be_owned(table: &Table, vanger: VangerId) -> Ruling<EscaveId> {
    let escave = table[vanger].escave.ok_or_else(|| table.refuse(Refusal::Homeless { vanger }))?;
    must_be_standing(table, escave).map(|()| escave)
}

pub(super) fn must_be_alive(table: &Table, vanger: VangerId) -> Ruling {
    table.require_always(table[vanger].is_alive(), Refusal::Dead { vanger })
}

/// The vanger must be alive and not in transit. Returns the world that it is in.
pub(super) fn must_be_present(table: &Table, vanger: VangerId) -> Ruling<WorldId> {
    must_be_alive(table, vanger)?;
    table[vanger].whereabouts().ok_or_else(|| table.refuse(Refusal::InTransit { vanger }))
}

/// The vanger dies. Its task is cancelled, its cargo is lost in that world, and the beebs in its hold are gone.
pub(super) fn kill(table: &mut Table, vanger: VangerId, cause: Cause) {
    table.emit(Event::Died { vanger, cause });
    let cause = Cause::Death { vanger };
    while let Some(request) = table[vanger].occupation() {
        requests::abandon(table, request, Ending::Cancelled, cause.clone());
    }
    for cargo in table[vanger].cargo.clone() {
        cargo::drop_off(table, vanger, cargo, cause.clone());
    }
    beebs::transfer(table, Purse::Hold(vanger), Purse::Host, table[vanger].hold, cause);
}
