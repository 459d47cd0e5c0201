//! The legal ways to settle each decision, for the prompt and for the random player.

use super::*;

/// The most requests or objects that a prompt offers. The limit also keeps a prompt quick for a huge escave.
const MOST: usize = 12;

/// The likeliest come first. A name or a text that the host has to make up is left empty.
pub(crate) fn answers(state: &State, decision: Decision) -> Vec<Move> {
    let story = |escave| Move::Story { escave, text: String::new() };
    let dated = |escave| by_date(state, escave).into_iter().filter(|id| state[*id].date().is_some());
    // The card was drawn before a request of this cycle was filed, so its boon is not offered for one.
    let is_older = |id: &RequestId| state[*id].filed < state.today();
    let effects = |escave: EscaveId, by: i32| {
        // A boon does nothing for what is due today.
        let useful = dated(escave).filter(move |id| by > 0 || state[*id].date() > Some(state.today()) && is_older(id));
        useful.take(MOST).map(move |request| Move::Effect { request, shift: Shift::By(by) })
    };
    let mut moves: Vec<Move> = match decision {
        Decision::Boon { escave, .. } => {
            let at_x =
                state[escave].running.iter().filter(|id| state[**id].due() == Some(Due::X) && is_older(id)).take(MOST);
            let next = Shift::Cycle(state.today().saturating_add(1));
            let dates = at_x.map(|&request| Move::Effect { request, shift: next });
            second(effects(escave, -3).chain(dates).chain(effects(escave, -4)), story(escave))
        }
        Decision::Setback { escave, .. } => second(effects(escave, 1).chain(effects(escave, 2)), story(escave)),
        Decision::Toll { escave, .. } => {
            let whole = state[escave].objects.iter().filter(|id| !state[**id].broken).take(MOST);
            let requests = dated(escave).take(MOST).map(|request| Move::TollRequest { request });
            requests.chain(whole.map(|&object| Move::TollObject { object })).collect()
        }
        Decision::Stall { escave } => {
            rules::stallable(state, escave).take(MOST).map(|request| Move::Stall { request }).collect()
        }
        Decision::NewEscave => {
            let id = EscaveId(IdSource::Minted(0));
            let new_escave =
                |world| NewEscave { id, name: String::new(), world, frame: false, people: None, counselor: None };
            state.lonely_worlds().map(new_escave).map(Move::Found).collect()
        }
        Decision::Secret { escave: by } if !rules::can_pass(state, decision) => plantings(state, by, Some(by)),
        Decision::Secret { escave: by } => revelations(state, by, Some(by)),
        Decision::PlantAny { escave: by } => plantings(state, by, None),
        Decision::RevealAny { escave: by } => revelations(state, by, None),
        Decision::Finish { request } => {
            finishes(state, request).into_iter().map(|answer| Move::Resolve { request, answer }).collect()
        }
        Decision::Cirt { vanger } => {
            let uses = rules::cirt_targets(state, vanger)
                .filter(|id| state[*id].goal.is_building())
                .take(MOST)
                .map(Some)
                .chain([None]);
            uses.map(|finish| Move::SpendCirt { vanger, finish }).collect()
        }
        Decision::LarvaFound { vanger } => {
            rules::free_larvae(state, vanger).map(|card| Move::NameLarva { vanger, card }).collect()
        }
        Decision::LarvaHome { vanger, .. } => {
            let ruins = |escave| state.buildings(escave).take(rules::ruin_count(state, escave));
            vec![Move::DeliverLarva { vanger, destroy: state[vanger].escave.into_iter().flat_map(ruins).collect() }]
        }
        Decision::Larva { card, .. } => {
            let world = state.world_of_larva(card);
            let near = |id: &RequestId| world.is_some() && state.world_of_request(*id) == world;
            state.due_by(u32::MAX).filter(near).take(MOST).map(|request| Move::Larva { request }).collect()
        }
    };
    moves.extend(rules::can_pass(state, decision).then(|| rules::passing(state, decision)));
    moves
}

/// Puts the story second, because a move's answer shows only two choices and the story should be one of them.
fn second(moves: impl Iterator<Item = Move>, story: Move) -> Vec<Move> {
    let mut moves: Vec<Move> = moves.collect();
    moves.insert(moves.len().min(1), story);
    moves
}

/// Players' escaves come before the host's.
fn plantings(state: &State, by: EscaveId, but: Option<EscaveId>) -> Vec<Move> {
    let mut escaves: Vec<EscaveId> = state.living_escaves().filter(|escave| Some(*escave) != but).collect();
    escaves.sort_by_key(|escave| (*escave == by, state[*escave].player.is_none()));
    escaves.into_iter().map(|escave| Move::Plant { escave, by }).collect()
}

fn revelations(state: &State, by: EscaveId, but: Option<EscaveId>) -> Vec<Move> {
    let what = NewThing::Object { id: ObjectId(IdSource::Minted(0)), kind: Kind::Other };
    rules::escaves_with_secrets(state, but)
        .map(|escave| Move::Reveal { escave, by, what, name: String::new() })
        .collect()
}

fn finishes(state: &State, request: RequestId) -> Vec<Resolution> {
    let Request { ref goal, vanger, drawn, lucky, .. } = state[request];
    let plain = Resolution::default;
    let is_lucky = |vanger| {
        let fortune = rules::fortune(state, vanger);
        (lucky || fortune.luck.is_some()) && fortune.hindrance.is_none()
    };
    match (goal, vanger, drawn) {
        (&Goal::Assault { target }, Some(vanger), _) if drawn.is_some() || is_lucky(vanger) => {
            let take = |spoil| match spoil {
                Thing::Request(id) => Resolution { slow: Some(id), ..plain() },
                Thing::Card(id) => Resolution { free: true, larva: Some(id), ..plain() },
                other => Resolution { destroy: Some(ObjectId(other.source())), ..plain() },
            };
            rules::spoils(state, target).take(2 * MOST).map(take).collect()
        }
        (Goal::Key, Some(vanger), Some(card)) => {
            let keys =
                rules::keys_on_offer(state, vanger, card).map(|world| Resolution { take: Some(world), ..plain() });
            keys.chain([Resolution { wait: true, ..plain() }]).collect()
        }
        (_, _, Some(_)) => vec![Resolution { effect: Some(String::new()), ..plain() }],
        (_, _, None) => vec![plain()],
    }
}
