//! What must be so at the table for a phrase to hold. The first slot of each is the thing that the move is about.

use crate::games::escave::model::*;
use crate::games::escave::words::request_for;
use crate::words::speech::only_if;

type Captures = crate::words::speech::Captures<Thing>;
type Holds = Vec<Option<Thing>>;

fn request<'a>(state: &'a State, slots: &Captures) -> Option<&'a Request> {
    Some(&state[request_for(state, slots.thing(1)?)?])
}

fn faces(state: &State, slots: &Captures, kind: DecisionKind) -> bool {
    request(state, slots).is_some_and(|it| it.due().is_some() && state.decision(it.escave, kind).is_some())
}

pub(super) fn is_its_landmark(state: &State, slots: &Captures) -> Holds {
    let Some(Thing::Escave(escave)) = slots.thing(1) else { return Vec::new() };
    only_if(state[escave].race().is_some_and(|race| race.landmark().listing().id == slots.word(2)))
}

pub(super) fn is_proposal(state: &State, slots: &Captures) -> Holds {
    only_if(request(state, slots).is_some_and(|it| it.stage == Stage::Proposed))
}

pub(super) fn is_running(state: &State, slots: &Captures) -> Holds {
    only_if(request(state, slots).is_some_and(Request::is_live))
}

/// A short line such as «сад -3» answers an open decision that it fits, and otherwise only moves the date.
pub(super) fn is_plain_shift(state: &State, slots: &Captures) -> Holds {
    only_if([is_proposal, is_effect, is_toll, is_stall].iter().all(|other| other(state, slots).is_empty()))
}

pub(super) fn is_effect(state: &State, slots: &Captures) -> Holds {
    only_if(match slots.word(2).chars().next() {
        Some('+') => faces(state, slots, DecisionKind::Setback),
        Some('-') => faces(state, slots, DecisionKind::Boon),
        Some('c') => {
            faces(state, slots, DecisionKind::Boon) && request(state, slots).is_some_and(|it| it.due() == Some(Due::X))
        }
        _ => false,
    })
}

pub(super) fn is_toll(state: &State, slots: &Captures) -> Holds {
    only_if(
        faces(state, slots, DecisionKind::Toll)
            && slots.word(2).parse() == Ok(TOLL_DELAY)
            && slots.word(2).starts_with('+'),
    )
}

pub(super) fn is_stall(state: &State, slots: &Captures) -> Holds {
    only_if(faces(state, slots, DecisionKind::Stall) && slots.word(2) == "x")
}

pub(super) fn is_fixed_date(_: &State, slots: &Captures) -> Holds {
    only_if(!slots.word(2).starts_with(['+', '-']))
}

pub(super) fn has_boon(state: &State, slots: &Captures) -> Holds {
    only_if(faces(state, slots, DecisionKind::Boon))
}

pub(super) fn has_no_boon(state: &State, slots: &Captures) -> Holds {
    only_if(!faces(state, slots, DecisionKind::Boon))
}

pub(super) fn has_setback(state: &State, slots: &Captures) -> Holds {
    only_if(faces(state, slots, DecisionKind::Setback))
}

pub(super) fn has_no_setback(state: &State, slots: &Captures) -> Holds {
    only_if(!faces(state, slots, DecisionKind::Setback))
}

pub(super) fn home(state: &State, slots: &Captures) -> Holds {
    let Some(Thing::Vanger(vanger)) = slots.thing(1) else { return Vec::new() };
    state.home_of(vanger).map(|world| Some(world.into())).into_iter().collect()
}

pub(super) fn is_lost(state: &State, slots: &Captures) -> Holds {
    only_if(matches!(slots.thing(2), Some(Thing::Object(id)) if matches!(state[id].location, Location::Lost(_))))
}

/// One vanger that attacks another intercepts it. Only a fight has several on a side.
pub(super) fn is_group_fight(_: &State, slots: &Captures) -> Holds {
    only_if(slots.things(1).len() + slots.things(2).len() > 2)
}

fn to_finish(state: &State) -> impl Iterator<Item = RequestId> {
    state.open.iter().filter_map(|it| if let Decision::Finish { request } = *it { Some(request) } else { None })
}

pub(super) fn is_to_finish(state: &State, slots: &Captures) -> Holds {
    let named = slots.thing(1).and_then(|thing| request_for(state, thing));
    only_if(to_finish(state).any(|request| Some(request) == named))
}

/// The assaults that have still to choose a building in the escave where this object stands.
pub(super) fn assaults_on_it(state: &State, slots: &Captures) -> Holds {
    let Some(Thing::Object(object)) = slots.thing(1) else { return Vec::new() };
    let is_on_it = |id: &RequestId| matches!(state[*id].goal, Goal::Assault { target } if state[object].location.escave() == Some(target));
    to_finish(state).filter(is_on_it).map(|id| state[id].vanger.map(Thing::from)).collect()
}

/// The tasks that wait for a card. While there is one, a card's name alone may be for it or for a new cycle.
pub(super) fn awaiting_card(state: &State, _: &Captures) -> Holds {
    let named = |id: RequestId| state[id].vanger.map_or(id.into(), Thing::from);
    to_finish(state).filter(|id| state[*id].drawn.is_none()).map(|id| Some(named(id))).collect()
}

/// The key to an inhabited world comes by the card anyway, so naming one may or may not be meant as a wish.
pub(super) fn names_inhabited_world(state: &State, slots: &Captures) -> Holds {
    only_if(matches!(slots.thing(2), Some(Thing::World(world)) if state.escaves_in(world).next().is_some()))
}
