//! What vangers carry, find and lose, and cirt (L183, L237-241).

use super::requests::Plan;
use super::*;

pub(super) fn bulk(state: &State, vanger: VangerId) -> u32 {
    let of = |cargo: &Cargo| if let Cargo::Object(object) = cargo { state[*object].kind.bulk() } else { 1 };
    state[vanger].cargo.iter().map(of).sum()
}

/// The vanger must have room for `more`, both now and when its task is done. A Larva travels alone (L243).
fn require_room(table: &mut Table, vanger: VangerId, more: u32) -> Ruling {
    let Vanger { class, armed, task, .. } = table[vanger];
    let (capacity, awaited) = match task.map(|request| &table[request].goal) {
        Some(Goal::Arm) => (class.capacity(true), 0),
        Some(Goal::Refit { class: next }) => (class.min(*next).capacity(armed), 0),
        Some(Goal::Search { .. } | Goal::Cirt { .. } | Goal::Scourge { .. }) => (class.capacity(armed), 1),
        Some(Goal::Recover { object }) => (class.capacity(armed), table[*object].kind.bulk()),
        _ => (class.capacity(armed), 0),
    };
    table.require_unless_forced(
        table[vanger].quest.is_none() && table[vanger].larva().is_none(),
        Refusal::OnlyLarva { vanger },
    )?;
    table.require_unless_forced(bulk(table, vanger) + awaited + more <= capacity, Refusal::NoRoom { vanger })
}

/// Moves an object. Whoever takes it in controls it.
pub(super) fn put(table: &mut Table, object: ObjectId, to: Location, cause: Cause) {
    let Object { location: from, controller, .. } = table[object];
    let controller = match to {
        Location::In(escave) => Some(escave),
        Location::Aboard(vanger) => table[vanger].escave,
        Location::World(_) => None,
        Location::Lost(_) | Location::Destroyed => controller,
    };
    table.emit(Event::ObjectMoved { object, from, to, controller, cause });
    if to == Location::Destroyed {
        let needs_it = |_: &State, it: &Request| [Goal::Repair { object }, Goal::Recover { object }].contains(&it.goal);
        requests::abandon_all(table, GoalGroup::OnObject, needs_it, Ending::Failed, &Cause::Moot);
    }
}

/// An object is lost in the vanger's world, cirt is wasted, and a Larva roams again.
pub(super) fn drop_off(table: &mut Table, vanger: VangerId, cargo: Cargo, cause: Cause) {
    match cargo {
        Cargo::Object(object) => put(table, object, Location::Lost(table[vanger].world), cause),
        Cargo::Cirt => table.emit(Event::CirtSpent { vanger, on: None }),
        Cargo::Larva(card) => larvae::put(table, card, Larva::Roaming, cause),
    }
}

pub(super) fn load(table: &mut Table, vanger: VangerId, object: ObjectId) -> Ruling {
    require_cycle_or_takeover(table)?;
    let here = vangers::must_be_present(table, vanger)?;
    let Object { location, kind, controller, .. } = table[object];
    table.require_always(location != Location::Destroyed, Refusal::Destroyed { object })?;
    table.require_always(location != Location::Aboard(vanger), Refusal::AlreadyAboard { vanger, object })?;
    table.require_unless_forced(!matches!(location, Location::Lost(_)), Refusal::Lost { vanger, object })?;
    table.require_unless_forced(kind != Kind::Building, Refusal::Immovable { object })?;
    table.require_unless_forced(
        table.world_of_object(object) == Some(here),
        Refusal::Elsewhere { vanger, thing: object.into() },
    )?;
    require_room(table, vanger, kind.bulk())?;
    if let Some(escave) = table[vanger].escave {
        table.warn_unless(controller == Some(escave), Refusal::NotItsOwn { escave, object });
    }
    put(table, object, Location::Aboard(vanger), Cause::Player);
    Ok(())
}

pub(super) fn unload(table: &mut Table, vanger: VangerId, object: ObjectId, into: Option<EscaveId>) -> Ruling {
    require_cycle_or_takeover(table)?;
    let here = vangers::must_be_present(table, vanger)?;
    table.require_always(table[object].location == Location::Aboard(vanger), Refusal::NotAboard { vanger, object })?;
    let escave = into.map_or_else(|| vangers::must_be_owned(table, vanger), Ok)?;
    must_be_standing(table, escave)?;
    table.require_unless_forced(table[escave].world == here, Refusal::Elsewhere { vanger, thing: escave.into() })?;
    put(table, object, Location::In(escave), Cause::Player);
    Ok(())
}

/// An artifact is found only abroad.
pub(super) fn require_search(table: &mut Table, vanger: VangerId) -> Ruling {
    table.require_unless_forced(!table.is_home(vanger), Refusal::NotAbroad { vanger })?;
    require_room(table, vanger, 1)
}

/// A lost thing is found only in the world where it was lost.
pub(super) fn recover(
    table: &mut Table,
    vanger: VangerId,
    here: WorldId,
    object: ObjectId,
    when: When,
) -> Ruling<Plan> {
    let Location::Lost(world) = table[object].location else { return Err(table.refuse(Refusal::NotLost { object })) };
    table.require_unless_forced(world == here, Refusal::Elsewhere { vanger, thing: object.into() })?;
    require_room(table, vanger, table[object].kind.bulk())?;
    Ok(Plan::new(Goal::Recover { object }, requests::date(table, when)?))
}

// Cirt

/// Cirt can be fetched from cycle 15, in a world that has no open corridor to home. The Others fetch Scourge instead.
pub(super) fn fetch_cirt(table: &mut Table, vanger: VangerId, world: WorldId) -> Ruling<Plan> {
    let escave = vangers::must_be_owned(table, vanger)?;
    table.require_unless_forced(table.today() >= CIRT_FROM, Refusal::TooEarly { cycle: CIRT_FROM })?;
    table.require_unless_forced(!table.is_home(vanger), Refusal::NotAbroad { vanger })?;
    table.require_unless_forced(!table.is_linked(world, table[escave].world), Refusal::NearHome { vanger })?;
    require_room(table, vanger, 1)?;
    let goal = if table[escave].race() == Some(Race::Others) { Goal::Scourge { world } } else { Goal::Cirt { world } };
    Ok(Plan::standard(table, goal, Standard::Cirt))
}

pub(super) fn has_cirt_at_home(state: &State, vanger: VangerId) -> bool {
    state[vanger].cargo.contains(&Cargo::Cirt) && state.is_home(vanger)
}

/// The dated buildings and landmarks of the vanger's escave, but for one that is finished already and only waits
/// for its card. Any secret request counts as one, or else wasted cirt would show that it is no building.
pub(crate) fn cirt_targets(state: &State, vanger: VangerId) -> impl Iterator<Item = RequestId> {
    let dated = state[vanger].escave.into_iter().flat_map(|escave| state.dated(escave));
    let may_be_building =
        |id: RequestId| state[id].goal.is_building() || state.sealed.contains(&id) && !state[id].is_task();
    dated.filter(move |&request| may_be_building(request) && !state.open.contains(&Decision::Finish { request }))
}

/// Cirt that reaches home must be spent at once. Returns whether there was any.
pub(super) fn attend_to_cirt(table: &mut Table, vanger: VangerId) -> bool {
    let decision = Decision::Cirt { vanger };
    let is_new = has_cirt_at_home(table, vanger) && !table.open.contains(&decision);
    if is_new {
        let has_use = cirt_targets(table, vanger).next().is_some();
        table.emit(if has_use { Event::Opened(decision) } else { Event::CirtSpent { vanger, on: None } });
    }
    is_new
}

pub(super) fn spend_cirt(table: &mut Table, vanger: VangerId, on: Option<RequestId>) -> Ruling {
    let decision = Decision::Cirt { vanger };
    table.require_always(table.open.contains(&decision), Refusal::NothingToResolve { thing: vanger.into() })?;
    if let Some(request) = on {
        requests::must_be_datable(table, request)?;
        let fits = table[request].goal.is_building() && cirt_targets(table, vanger).any(|target| target == request);
        table.require_unless_forced(fits, Refusal::NotForCirt { request })?;
    }
    table.emit(Event::Settled(decision));
    table.emit(Event::CirtSpent { vanger, on });
    if let Some(request) = on {
        completion::hurry(table, request, Cause::Cirt { vanger });
    }
    Ok(())
}
