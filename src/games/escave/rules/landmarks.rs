//! Building the races' landmarks (L227-229). A landmark's effect is in the file of the rule that it changes.

use super::requests::Plan;
use super::*;
use crate::words::normalize;

/// The landmark that bears this name in either language.
pub(super) fn named(name: &str) -> Option<Landmark> {
    Landmark::ALL
        .into_iter()
        .find(|landmark| landmark.listing().spellings().any(|known| normalize(known) == normalize(name)))
}

/// Whether a building of this title is the escave's own landmark, as one from a game on paper would be asked for.
pub(super) fn is_own(state: &State, escave: EscaveId, title: &str) -> bool {
    named(title).is_some_and(|landmark| state[escave].race().map(Race::landmark) == Some(landmark))
}

/// An escave builds its own race's landmark. The date is the host's if one is given, or else comes from the price list.
pub(super) fn plan(table: &mut Table, escave: EscaveId, when: Option<When>) -> Ruling<Plan> {
    let landmark = table[escave].race().ok_or_else(|| table.refuse(Refusal::NoRace { escave }))?.landmark();
    require_none(table, escave, landmark)?;
    let priced = landmark.listing().spellings().find_map(|name| table.house.price(&Priced::Title(name.to_owned())));
    let due = match when {
        Some(when) => requests::date(table, when)?,
        None => requests::after(table, priced.unwrap_or(table.house.cycles(Standard::Landmark))),
    };
    Ok(Plan::new(Goal::Landmark { landmark }, due).titled(title(table, escave, landmark)))
}

/// The ruins of an earlier one that still bear the landmark's name.
fn ruins(state: &State, escave: EscaveId, landmark: Landmark) -> Option<Thing> {
    let mut own = state.bearers(landmark.listing().id);
    own.retain(|thing| state.namespace(*thing) == Some(Some(escave)));
    own.dedup();
    let is_ruin = |thing: &&Thing| matches!(thing, Thing::Object(it) if state[*it].location == Location::Destroyed);
    own.first().filter(is_ruin).filter(|ruin| own.iter().all(|thing| thing == *ruin)).copied()
}

/// A new landmark gets the plain name, such as `buro`, even if a destroyed one has it. [`clear_ruins`] frees the name.
pub(super) fn title(state: &State, escave: EscaveId, landmark: Landmark) -> String {
    let id = landmark.listing().id;
    if ruins(state, escave, landmark).is_some() { id.to_owned() } else { state.free_title(Some(escave), id) }
}

pub(super) fn clear_ruins(table: &mut Table, escave: EscaveId, landmark: Landmark) {
    if let Some(thing) = ruins(table, escave, landmark) {
        let (from, to) =
            (table.given_name(thing).map(str::to_owned), table.free_title(Some(escave), landmark.listing().id));
        table.emit(Event::Renamed { thing, from, to });
    }
}

/// One stands at a time, and a Quintessence is built once ever.
pub(super) fn require_none(table: &mut Table, escave: EscaveId, landmark: Landmark) -> Ruling {
    let standing = table[escave].landmarks.iter().any(|object| table[*object].landmark == Some(landmark));
    let ordered = table
        .running_in(GoalGroup::Landmark)
        .any(|id| table[id].escave == Some(escave) && table[id].goal == Goal::Landmark { landmark });
    table.require_unless_forced(!standing && !ordered, Refusal::HasLandmark { escave, landmark })?;
    let again = landmark == Landmark::Quintessence && table[escave].had_quintessence;
    table.require_unless_forced(!again, Refusal::HadQuintessence { escave })
}

/// A Quintessence ends with a card, and the host words its effect.
pub(super) fn resolve(table: &mut Table, request: RequestId, answer: &Resolution) -> Ruling {
    let card = completion::card_for(table, request, "quintessence", answer)?;
    completion::record_draw(table, request, card);
    if let Some(text) = answer.effect.clone() {
        table.emit(Event::Settled(Decision::Finish { request }));
        completion::complete(table, request);
        table.emit(Event::EffectWorded { object: request.object(), text });
    }
    Ok(())
}
