//! Corridors, keys and transits (L223-235).

use super::requests::Plan;
use super::*;

// Corridors

/// A corridor is built from the home world, which has room for three.
pub(super) fn plan_corridor(table: &mut Table, escave: EscaveId, to: WorldId) -> Ruling<Plan> {
    let from = table[escave].world;
    require_new_corridor(table, from, to)?;
    let ends = table.neighbours(from).count() + table.planned().filter_map(|link| link.beyond(from)).count();
    table.require_unless_forced(ends < MAX_CORRIDORS, Refusal::TooManyCorridors { world: from })?;
    Ok(Plan::standard(table, Goal::Corridor { from, to }, Standard::Corridor))
}

/// Abroad, a raffa can become a corridor to any world but its home, however many there are already.
pub(super) fn become_corridor(table: &mut Table, vanger: VangerId, from: WorldId, to: WorldId) -> Ruling<Plan> {
    table.require_unless_forced(table[vanger].class == Class::Raffa, Refusal::NotRaffa { vanger })?;
    table.require_unless_forced(!table.is_home(vanger), Refusal::NotAbroad { vanger })?;
    table.require_unless_forced(table.home_of(vanger) != Some(to), Refusal::PortalHome { world: to })?;
    require_new_corridor(table, from, to)?;
    Ok(Plan::standard(table, Goal::Portal { from, to }, Standard::Portal))
}

fn require_new_corridor(table: &mut Table, from: WorldId, to: WorldId) -> Ruling {
    table.require_always(from != to, Refusal::SameWorld { world: to })?;
    table.require_unless_forced(!table.is_under(CardId::STAGNATION), Refusal::CorridorsAreStill)?;
    require_unlinked(table, from, to)
}

/// The two worlds must have no corridor yet, open or being built.
pub(super) fn require_unlinked(table: &mut Table, from: WorldId, to: WorldId) -> Ruling {
    let exists = table.is_linked(from, to) || table.planned().any(|link| link == Corridor::new(from, to));
    table.require_unless_forced(!exists, Refusal::AlreadyLinked { from, to })
}

pub(super) fn grant_corridor(table: &mut Table, from: WorldId, to: WorldId) -> Ruling {
    table.require_always(from != to, Refusal::SameWorld { world: to })?;
    table.require_always(!table.is_linked(from, to), Refusal::AlreadyLinked { from, to })?;
    open_corridor(table, from, to, Cause::Host);
    Ok(())
}

pub(super) fn destroy_corridor(table: &mut Table, from: WorldId, to: WorldId) -> Ruling {
    table.require_always(table.is_linked(from, to), Refusal::NoCorridor { from, to })?;
    close_corridor(table, from, to, Cause::Host);
    Ok(())
}

pub(super) fn open_corridor(table: &mut Table, from: WorldId, to: WorldId, cause: Cause) {
    if !table.is_linked(from, to) {
        table.emit(Event::CorridorOpened { from, to, cause });
    }
}

/// A vanger that is already in the corridor still arrives. One that was about to enter it stays where it is.
pub(super) fn close_corridor(table: &mut Table, from: WorldId, to: WorldId, cause: Cause) {
    table.emit(Event::CorridorClosed { from, to, cause });
    let link = Corridor::new(from, to);
    let was_to_enter = |state: &State, request: &Request| {
        matches!(request.goal, Goal::Transit { from, to } if Corridor::new(from, to) == link)
            && request.vanger.is_some_and(|vanger| state[vanger].presence == Presence::Here)
    };
    requests::abandon_all(table, GoalGroup::Transit, was_to_enter, Ending::Failed, &Cause::Moot);
}

pub(super) fn set_scourge(table: &mut Table, world: WorldId, to: u32, cause: Cause) {
    let from = table[world].scourge;
    if from != to {
        table.emit(Event::ScourgeChanged { world, from, to, cause });
    }
}

// Keys

/// A key to an empty world is named at the start. Which inhabited one it will be, a card says at the end.
pub(super) fn seek_key(table: &mut Table, vanger: VangerId, empty: Option<WorldId>) -> Ruling<Plan> {
    let Some(world) = empty else { return Ok(Plan::standard(table, Goal::Key, Standard::Key)) };
    let is_empty = table.escaves_in(world).next().is_none();
    table.require_unless_forced(is_empty, Refusal::Inhabited { vanger, world })?;
    table.require_unless_forced(!table[vanger].keys.contains(&world), Refusal::HasKey { vanger, world })?;
    Ok(Plan::standard(table, Goal::EmptyKey { world }, Standard::EmptyKey))
}

/// A wish changes nothing but which key is offered first (L231).
pub(super) fn wish_for_key(table: &mut Table, vanger: VangerId, world: WorldId) -> Ruling<Plan> {
    table.require_unless_forced(!can_enter(table, vanger, world), Refusal::HasKey { vanger, world })?;
    Ok(Plan { wish: Some(world), ..Plan::standard(table, Goal::Key, Standard::Key) })
}

/// Whether a race that the card favours lives in that world. Stagnation and dead cards favour nobody.
fn offers_key(state: &State, card: CardId, world: WorldId) -> bool {
    let favoured = |escave: EscaveId| state[escave].race().is_some_and(|race| state[card].boon.contains(&race));
    !state[card].dead && state.escaves_in(world).any(favoured)
}

/// The keys that a card offers and that the vanger has any use for.
pub(crate) fn keys_on_offer(state: &State, vanger: VangerId, card: CardId) -> impl Iterator<Item = WorldId> {
    state
        .worlds
        .keys()
        .copied()
        .filter(move |world| offers_key(state, card, *world) && !can_enter(state, vanger, *world))
}

/// The player takes one key that the card offers, or waits for the next cycle's draw.
pub(super) fn resolve_key(table: &mut Table, request: RequestId, vanger: VangerId, answer: &Resolution) -> Ruling {
    table.require_always(answer.take.is_none() || !answer.wait, Refusal::WrongAnswer { request })?;
    let card = completion::card_for(table, request, "key", answer)?;
    if let Some(world) = answer.take {
        table.require_unless_forced(offers_key(table, card, world), Refusal::KeyNotOffered { request, card, world })?;
        table.require_unless_forced(!table[vanger].keys.contains(&world), Refusal::HasKey { vanger, world })?;
    }
    completion::record_draw(table, request, card);
    if let Some(world) = answer.take {
        table.emit(Event::Settled(Decision::Finish { request }));
        completion::complete(table, request);
        table.emit(Event::KeyGained { vanger, world, cause: Cause::Request { request } });
    } else if answer.wait {
        table.emit(Event::Settled(Decision::Finish { request }));
        requests::slip(table, request, 1, Cause::Wait { card });
    }
    Ok(())
}

pub(super) fn grant_key(table: &mut Table, vanger: VangerId, world: WorldId) -> Ruling {
    vangers::must_be_alive(table, vanger)?;
    table.require_unless_forced(!table[vanger].keys.contains(&world), Refusal::HasKey { vanger, world })?;
    table.emit(Event::KeyGained { vanger, world, cause: Cause::Host });
    Ok(())
}

fn can_enter(state: &State, vanger: VangerId, world: WorldId) -> bool {
    let goes_home = state.home_of(vanger) == Some(world) && !state.house.has(HouseRule::HomeKeyNeeded);
    goes_home || state[vanger].keys.contains(&world)
}

// Transits

/// A transit needs an open corridor and the far world's key. Under Exodus or Harkback it takes only one cycle.
pub(super) fn transit(table: &mut Table, vanger: VangerId, from: WorldId, to: WorldId) -> Ruling<Plan> {
    table.require_always(from != to, Refusal::SameWorld { world: to })?;
    table.require_unless_forced(!table.is_under(CardId::STAGNATION), Refusal::CorridorsAreStill)?;
    table.require_unless_forced(table.is_linked(from, to), Refusal::NoCorridor { from, to })?;
    table.require_unless_forced(can_enter(table, vanger, to), Refusal::NoKey { vanger, world: to })?;
    let swift = table.is_under(CardId::EXODUS) || table.is_under(CardId::HARKBACK);
    let cycles = if swift { 1 } else { table.house.cycles(Standard::Transit(table[vanger].class)) };
    Ok(Plan::new(Goal::Transit { from, to }, requests::after(table, cycles)))
}

/// At the cycle's end, those who ordered a transit vanish.
pub(super) fn depart(table: &mut Table) {
    let transits = table.running_in(GoalGroup::Transit);
    let leaving = transits.filter_map(|request| Some((table[request].vanger?, request)));
    for (vanger, request) in leaving.filter(|(it, _)| table[*it].presence == Presence::Here).collect::<Vec<_>>() {
        table.emit(Event::Departed { vanger, request });
    }
}

/// Entering a world counts towards a recipe, and at home the hold joins the treasury (L257).
pub(super) fn arrive(table: &mut Table, vanger: VangerId, to: WorldId, cause: Cause) {
    table.emit(Event::Arrived { vanger, from: table[vanger].world, to, cause });
    if table[vanger].recipe().contains(&to) {
        table.emit(Event::RecipeFollowed { vanger, world: to });
    }
    if table.is_home(vanger) {
        let Vanger { escave, hold, .. } = table[vanger];
        beebs::transfer(table, Purse::Hold(vanger), escave.into(), hold, Cause::Homecoming { vanger });
    }
}
