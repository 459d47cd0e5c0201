//! Assaulting an escave, and demolishing a corridor (L249-251).

use super::requests::Plan;
use super::*;

/// An assault takes an armed workhorse or mama that is in the target's world and is not hindered.
pub(super) fn plan(table: &mut Table, vanger: VangerId, here: WorldId, target: EscaveId, luck: bool) -> Ruling<Plan> {
    must_be_standing(table, target)?;
    table.require_unless_forced(
        table[vanger].escave != Some(target),
        Refusal::OwnSide { vanger, thing: target.into() },
    )?;
    table.require_unless_forced(table[vanger].class != Class::Raffa, Refusal::RaffaAssault { vanger })?;
    table.require_unless_forced(table[vanger].armed, Refusal::Unarmed { vanger })?;
    table.require_unless_forced(table[target].world == here, Refusal::Elsewhere { vanger, thing: target.into() })?;
    require_unhindered(table, vanger, luck)?;
    Ok(Plan::standard(table, Goal::Assault { target }, Standard::Assault))
}

/// A demolition takes an armed, unhindered vanger at either end of the corridor. A raffa needs no weapon, since it
/// cannot be armed, but takes longer.
pub(super) fn demolish(table: &mut Table, vanger: VangerId, from: WorldId, to: WorldId) -> Ruling<Plan> {
    let is_raffa = table[vanger].class == Class::Raffa;
    table.require_unless_forced(table.is_linked(from, to), Refusal::NoCorridor { from, to })?;
    table.require_unless_forced(is_raffa || table[vanger].armed, Refusal::Unarmed { vanger })?;
    require_unhindered(table, vanger, false)?;
    let price = if is_raffa { Standard::RaffaDemolish } else { Standard::Demolish };
    Ok(Plan::standard(table, Goal::Demolish { from, to }, price))
}

/// Luck cancels a hindrance.
fn require_unhindered(table: &mut Table, vanger: VangerId, luck: bool) -> Ruling {
    let fortune = fights::with_hosts_word(fortune(table, vanger), luck, false);
    let hindrance = fortune.hindrance.filter(|_| fortune.is_hindered());
    hindrance.map_or(Ok(()), |omen| table.require_unless_forced(false, Refusal::Hindered { vanger, omen }))
}

/// The host may give an assault luck at any time while it runs.
pub(super) fn awaits_luck(state: &State, request: RequestId) -> bool {
    matches!(state[request], Request { goal: Goal::Assault { .. }, stage: Stage::Running(_), lucky: false, .. })
}

/// What a successful assault can choose from.
pub(crate) fn spoils(state: &State, target: EscaveId) -> impl Iterator<Item = Thing> {
    let larvae = state.larvae_kept_in(target).map(Thing::from);
    let spoils = larvae.chain(state.dated(target).map(Thing::from)).chain(state.buildings(target).map(Thing::from));
    spoils.filter(move |_| !state[target].extinct)
}

/// How an assault that is due ends, if that takes neither a draw nor a choice.
pub(super) fn verdict(state: &State, request: RequestId) -> Option<Ending> {
    let Request { goal: Goal::Assault { target }, vanger: Some(vanger), lucky, drawn, .. } = state[request] else {
        return None;
    };
    let fortune = fights::with_hosts_word(fortune(state, vanger), lucky, false);
    if fortune.is_hindered() {
        return Some(Ending::Failed);
    }
    let has_won = fortune.is_lucky() || drawn.is_some() || state[target].extinct;
    (has_won && spoils(state, target).next().is_none()).then_some(Ending::Done)
}

/// Without luck a card is drawn, and a special one costs the assault and the weapon.
pub(super) fn resolve(
    table: &mut Table,
    request: RequestId,
    vanger: VangerId,
    target: EscaveId,
    answer: &Resolution,
) -> Ruling {
    let gains_luck = answer.luck && !table[request].lucky;
    let lucky = fights::with_hosts_word(fortune(table, vanger), answer.luck || table[request].lucky, false).is_lucky();
    let card = if lucky { None } else { Some(completion::card_for(table, request, "assault", answer)?) };
    let repulse = card.filter(|card| card.is_special());
    let chosen = if repulse.is_none() { require_spoils(table, target, answer)? } else { Vec::new() };
    table
        .require_always(!lucky || gains_luck || !chosen.is_empty(), Refusal::ChoiceNeeded { thing: request.into() })?;
    table.warn_unless(!lucky || answer.card.is_none(), Refusal::NoDrawNeeded { vanger });

    if gains_luck {
        table.emit(Event::LuckGiven { request });
    }
    if let Some(card) = card {
        completion::record_draw(table, request, card);
    }
    if let Some(card) = repulse {
        table.emit(Event::Settled(Decision::Finish { request }));
        requests::abandon(table, request, Ending::Failed, Cause::Card { card });
        table.emit(Event::Disarmed { vanger, card });
    } else if !chosen.is_empty() {
        table.emit(Event::Settled(Decision::Finish { request }));
        completion::complete(table, request);
        chosen.into_iter().for_each(|spoil| take_spoil(table, spoil, Cause::Assault { vanger, request }));
    }
    Ok(())
}

/// The winner chooses one spoil: a request is put off by 5, a building is destroyed, or a captured Larva is freed.
fn require_spoils(table: &mut Table, escave: EscaveId, answer: &Resolution) -> Ruling<Vec<Thing>> {
    let mut chosen: Vec<Thing> = Vec::new();
    if let Some(request) = answer.slow {
        requests::must_be_dated(table, request)?;
        table.require_unless_forced(
            table[request].escave == Some(escave),
            Refusal::NotTheirs { escave, thing: request.into() },
        )?;
        chosen.push(request.into());
    }
    if let Some(object) = answer.destroy {
        require_building_in(table, escave, object)?;
        chosen.push(object.into());
    }
    if answer.free || answer.larva.is_some() {
        let captive = table.larvae_kept_in(escave).find(|card| answer.larva.is_none_or(|named| named == *card));
        chosen.push(captive.ok_or_else(|| table.refuse(Refusal::NoCaptive { escave }))?.into());
    }
    table.require_unless_forced(chosen.len() <= 1 || table.house.has(HouseRule::AssaultTakesAll), Refusal::OneSpoil)?;
    Ok(chosen)
}

fn take_spoil(table: &mut Table, spoil: Thing, cause: Cause) {
    match spoil {
        Thing::Request(request) => requests::slip(table, request, ASSAULT_DELAY, cause),
        Thing::Object(object) => cargo::put(table, object, Location::Destroyed, cause),
        Thing::Card(card) => larvae::put(table, card, Larva::Roaming, cause),
        _ => {}
    }
}

/// What an assault or a Larva destroys must be a building that stands in that escave.
pub(super) fn require_building_in(table: &mut Table, escave: EscaveId, object: ObjectId) -> Ruling {
    table.require_always(table[object].location != Location::Destroyed, Refusal::Destroyed { object })?;
    table.require_unless_forced(
        table[object].location == Location::In(escave),
        Refusal::NotTheirs { escave, thing: object.into() },
    )?;
    table.require_unless_forced(table[object].kind == Kind::Building, Refusal::NotBuilding { object })
}
