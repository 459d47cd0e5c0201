//! The search for a Larva, its delivery, and its capture by the Others (L163, L243-247).

use super::requests::Plan;
use super::*;

const RECIPE_WORLDS: usize = 3;
/// How long a Larva that the patron found takes to come home.
const WAY_HOME: u32 = 5;

pub(super) fn put(table: &mut Table, card: CardId, to: Larva, cause: Cause) {
    if let Some(from) = table[card].larva {
        table.emit(Event::LarvaMoved { card, from, to, cause });
    }
}

fn may_take(state: &State, vanger: VangerId, card: CardId) -> bool {
    state.race_of(vanger) == Some(Race::Others) || state.race_of(vanger) == card.race()
}

/// The roaming Larvae of the vanger's own race, or any for the Others.
pub(crate) fn free_larvae(state: &State, vanger: VangerId) -> impl Iterator<Item = CardId> {
    let roaming = state.larvae().filter(|(_, larva)| *larva == Larva::Roaming).map(|(card, _)| card);
    roaming.filter(move |card| may_take(state, vanger, *card))
}

/// From cycle 30, a mama without cargo gets a recipe of three worlds to enter.
pub(super) fn search(table: &mut Table, vanger: VangerId, recipe: &[WorldId]) -> Ruling<Plan> {
    vangers::must_be_owned(table, vanger)?;
    must_not_be_searching(table, vanger)?;
    table.require_unless_forced(table.today() >= LARVA_FROM, Refusal::LarvaTooEarly { cycle: LARVA_FROM })?;
    table.require_unless_forced(table[vanger].class == Class::Mama, Refusal::NotMama { vanger })?;
    table.require_unless_forced(table[vanger].cargo.is_empty(), Refusal::OnlyLarva { vanger })?;
    let is_whole = recipe.len() == RECIPE_WORLDS && repeated(recipe).is_none();
    table.require_unless_forced(is_whole || recipe.is_empty(), Refusal::BadRecipe)?;
    let any_free = free_larvae(table, vanger).next().is_some();
    table.require_unless_forced(any_free, Refusal::NoFreeLarva)?;
    let recipe = if recipe.is_empty() { draw_recipe(table, vanger) } else { recipe.to_vec() };
    Ok(Plan::new(Goal::Larva { recipe }, Due::Never))
}

/// The vanger's present world is left out, since it would have to leave it and come back. A search that is cancelled
/// and ordered again in the same cycle gets the same recipe.
fn draw_recipe(table: &mut Table, vanger: VangerId) -> Vec<WorldId> {
    let mut recipe = Vec::new();
    for earlier in (0..).take(RECIPE_WORLDS) {
        let left: Vec<WorldId> =
            table.worlds.keys().copied().filter(|it| *it != table[vanger].world && !recipe.contains(it)).collect();
        let key = DrawKey { purpose: "recipe", chapter: table.cycle, subject: vanger.0.subject(), earlier };
        recipe.extend(table.draw(key, &left));
    }
    recipe
}

pub(super) fn must_not_be_searching(table: &Table, vanger: VangerId) -> Ruling {
    if let Some(quest) = &table[vanger].quest {
        return Err(table.refuse(Refusal::AlreadyOrdered { request: quest.request }));
    }
    table.require_always(table[vanger].larva().is_none(), Refusal::LarvaAboard { vanger })
}

/// When the patron is drawn, each vanger that is still searching finds a Larva at once.
pub(super) fn guide_searchers(table: &mut Table, escave: EscaveId, card: CardId) {
    let searches = |vanger: &VangerId| !table[*vanger].recipe().is_empty() && table[*vanger].larva().is_none();
    for vanger in table[escave].vangers.iter().copied().filter(searches).collect::<Vec<_>>() {
        sense(table, vanger, WAY_HOME, Cause::Patron { card });
    }
}

/// The vanger drops any other task, and stays put until it appears at home with its Larva.
pub(super) fn sense(table: &mut Table, vanger: VangerId, cycles: u32, cause: Cause) {
    table.emit(Event::LarvaSensed { vanger, home: table.today().saturating_add(cycles), cause: cause.clone() });
    tasks::release(table, vanger, cause);
}

/// Whether the vanger has come to the end of its recipe, and has yet to name its Larva.
pub(super) fn has_found(state: &State, vanger: VangerId) -> bool {
    state[vanger].quest.as_ref().is_some_and(|quest| quest.recipe.is_empty()) && state[vanger].larva().is_none()
}

/// Takes a search one step further, if it can go by itself. Returns whether it did.
pub(super) fn attend(table: &mut Table, vanger: VangerId) -> bool {
    let search = table[vanger].quest.as_ref().map(|quest| quest.request);
    if let Some(request) = search.filter(|_| has_found(table, vanger)) {
        let decision = Decision::LarvaFound { vanger };
        if table.open.contains(&decision) {
            return false;
        } else if free_larvae(table, vanger).next().is_some() {
            table.emit(Event::Opened(decision));
        } else {
            requests::abandon(table, request, Ending::Failed, Cause::Moot);
        }
        return true;
    }
    let (Some(card), Some(escave)) = (table[vanger].larva(), table[vanger].escave) else { return false };
    match table[vanger].homing() {
        _ if delivery(table, vanger).is_some() => return false,
        Some(cycle) if cycle > table.today() => return false,
        _ if table.is_home(vanger) => bring_in(table, vanger, escave, card, search),
        Some(_) => {
            tasks::release(table, vanger, Cause::Delivery { card });
            chain::arrive(table, vanger, table[escave].world, Cause::Delivery { card });
        }
        None => return false,
    }
    true
}

pub(super) fn name(table: &mut Table, vanger: VangerId, card: CardId) -> Ruling {
    let decision = Decision::LarvaFound { vanger };
    table.require_always(table.open.contains(&decision), Refusal::NothingToResolve { thing: vanger.into() })?;
    table.require_always(table[card].larva == Some(Larva::Roaming), Refusal::LarvaNotFree { card })?;
    table.require_unless_forced(may_take(table, vanger, card), Refusal::ForeignLarva { card })?;
    table.emit(Event::Settled(decision));
    for cargo in table[vanger].cargo.clone() {
        cargo::drop_off(table, vanger, cargo, Cause::Larva { card });
    }
    put(table, card, Larva::Carried(vanger), Cause::Player);
    Ok(())
}

/// The Others simply keep it. For anybody else every dated building completes, and every request at X is cancelled;
/// the rest of the delivery waits for the owner's choice of ruins.
fn bring_in(table: &mut Table, vanger: VangerId, escave: EscaveId, card: CardId, search: Option<RequestId>) {
    search.into_iter().for_each(|request| table.emit(Event::Done { request }));
    if table[escave].race() == Some(Race::Others) {
        return put(table, card, Larva::Held(escave), Cause::Player);
    }
    let cause = Cause::Delivery { card };
    for request in table.dated(escave).filter(|request| table[*request].goal.is_building()).collect::<Vec<_>>() {
        completion::hurry(table, request, cause.clone());
    }
    for request in table[escave].running.clone() {
        if table[request].due() == Some(Due::X) {
            requests::abandon(table, request, Ending::Cancelled, cause.clone());
        }
    }
    table.emit(Event::Opened(Decision::LarvaHome { vanger, card }));
}

/// The open decision of a vanger that has brought its Larva home.
pub(super) fn delivery(state: &State, vanger: VangerId) -> Option<Decision> {
    state
        .open
        .iter()
        .copied()
        .find(|it| matches!(it, Decision::LarvaHome { vanger: carrier, .. } if *carrier == vanger))
}

/// How many buildings a delivery destroys: three, or all if there are fewer.
pub(crate) fn ruin_count(state: &State, escave: EscaveId) -> usize {
    state.buildings(escave).take(LARVA_RUINS).count()
}

/// Three buildings fall, three Secrets come, and a card dies. The last Larva of a race ends its escave.
pub(super) fn deliver(table: &mut Table, vanger: VangerId, chosen: &[ObjectId]) -> Ruling {
    let Some(decision @ Decision::LarvaHome { card, .. }) = delivery(table, vanger) else {
        let asked =
            [Decision::Cirt { vanger }, Decision::LarvaFound { vanger }].iter().any(|it| table.open.contains(it));
        let thing = vanger.into();
        return Err(table.refuse(if asked {
            Refusal::ChoiceNeeded { thing }
        } else {
            Refusal::NothingToResolve { thing }
        }));
    };
    let escave = vangers::must_be_owned(table, vanger)?;
    let ruins = require_ruins(table, vanger, escave, chosen)?;

    let cause = Cause::Delivery { card };
    table.emit(Event::Settled(decision));
    put(table, card, Larva::Delivered, Cause::Player);
    ruins.into_iter().for_each(|object| cargo::put(table, object, Location::Destroyed, cause.clone()));
    secrets::hide(table, escave, 3, cause.clone());
    let dying = table.card.filter(|_| table.house.has(HouseRule::CurrentCardDies)).unwrap_or(card);
    if !table[dying].dead {
        table.emit(Event::CardDied { card: dying, cause: cause.clone() });
    }
    if table.larvae().all(|(other, larva)| other.race() != card.race() || larva == Larva::Delivered) {
        die_out(table, escave, cause);
    } else if card.race().is_some_and(|race| others_hold(table, race)) {
        table.emit(Event::Burdened { escave, race: card.race() });
    }
    Ok(())
}

/// With no more than three buildings there is nothing to choose, and they need not be named.
fn require_ruins(table: &mut Table, vanger: VangerId, escave: EscaveId, chosen: &[ObjectId]) -> Ruling<Vec<ObjectId>> {
    if chosen.is_empty() && table.buildings(escave).nth(LARVA_RUINS).is_none() {
        return Ok(table.buildings(escave).collect());
    }
    let count = ruin_count(table, escave);
    let wrong = Refusal::WrongRuins { vanger, count: u32::try_from(count).unwrap_or_default() };
    table.require_always(repeated(chosen).is_none(), wrong.clone())?;
    table.require_unless_forced(chosen.len() == count, wrong)?;
    for &object in chosen {
        assault::require_building_in(table, escave, object)?;
    }
    Ok(chosen.to_vec())
}

fn others_hold(state: &State, race: Race) -> bool {
    state.larvae().any(|(card, _)| card.race() == Some(race) && state.captor(card).is_some())
}

/// A burden lasts for as long as Others hold a Larva of that race.
pub(super) fn lift_burdens(table: &mut Table) {
    let is_free = |it: &Escave| it.burden.is_some_and(|race| !others_hold(table, race));
    for escave in table.escaves.iter().filter(|(_, it)| is_free(it)).map(|(id, _)| *id).collect::<Vec<_>>() {
        table.emit(Event::Burdened { escave, race: None });
    }
}

/// Its vangers die, its requests are cancelled, and the Larvae that it kept roam again.
pub(super) fn die_out(table: &mut Table, escave: EscaveId, cause: Cause) {
    table.emit(Event::DiedOut { escave, cause });
    let cause = Cause::Extinction { escave };
    for vanger in table[escave].vangers.clone() {
        vangers::kill(table, vanger, cause.clone());
    }
    let proposed = table.proposals_of(escave);
    for request in proposed.chain(table[escave].running.iter().copied()).collect::<Vec<_>>() {
        requests::abandon(table, request, Ending::Cancelled, cause.clone());
    }
    for card in table.larvae_kept_in(escave).collect::<Vec<_>>() {
        put(table, card, Larva::Roaming, cause.clone());
    }
}
