//! What follows from a move by itself: requests complete, cargo comes home, and idle decisions lapse.

use super::*;

/// Runs after every accepted move, until nothing more follows.
pub(super) fn follow_through(table: &mut Table) {
    loop {
        if let Some(decision) = table.open.iter().copied().find(|decision| !is_relevant(table, *decision)) {
            table.emit(Event::Lapsed(decision));
        } else if let Some(request) = next_due(table) {
            fall_due(table, request);
        } else if !attend_to_a_vanger(table) {
            return larvae::lift_burdens(table);
        }
    }
}

/// Whether there is still anything to decide. A decision for which this holds can always be settled.
fn is_relevant(state: &State, decision: Decision) -> bool {
    let escave = decision.escave(state);
    if escave.is_some_and(|escave| state[escave].extinct) {
        return false;
    }
    // Cards give the host's escaves no decisions, but for a house rule.
    let played = escave.is_some_and(|escave| state[escave].player.is_some());
    match decision {
        Decision::Boon { .. } | Decision::Setback { .. } | Decision::Stall { .. } => {
            played || state.house.has(HouseRule::CardsReachHost)
        }
        Decision::Toll { .. } => played,
        Decision::Ransom { attacker, defender, .. } => {
            let (one, other) = (&state[attacker], &state[defender]);
            one.whereabouts().is_some() && one.whereabouts() == other.whereabouts() && one.escave != other.escave
        }
        Decision::Secret { escave } => played && state.living_escaves().any(|other| other != escave),
        Decision::Larva { escave, card } => played && state.captor(card) == Some(escave),
        Decision::NewEscave => state.lonely_worlds().next().is_some(),
        Decision::PlantAny { .. } | Decision::RevealAny { .. } => true,
        Decision::Finish { request } => state[request].date().is_some_and(|due| due <= state.today()),
        Decision::Cirt { vanger } => {
            cargo::has_cirt_at_home(state, vanger) && cirt_targets(state, vanger).next().is_some()
        }
        Decision::LarvaFound { vanger } => {
            larvae::has_found(state, vanger) && free_larvae(state, vanger).next().is_some()
        }
        Decision::LarvaHome { vanger, card } => {
            state[card].larva == Some(Larva::Carried(vanger)) && state[vanger].escave.is_some()
        }
    }
}

pub(crate) fn holding_up(state: &State, request: RequestId) -> impl Iterator<Item = Decision> {
    state.open.iter().copied().filter(move |it| it.holds_requests() && it.escave(state) == state[request].escave)
}

/// An escave's requests complete as soon as it has no boon, setback, toll or stall open.
fn next_due(state: &State) -> Option<RequestId> {
    state.due_by(state.today()).find(|&request| {
        if state.open.contains(&Decision::Finish { request }) {
            assault::verdict(state, request).is_some()
        } else {
            holding_up(state, request).next().is_none()
        }
    })
}

/// Whether some vanger had found or brought home something that had to be dealt with.
fn attend_to_a_vanger(table: &mut Table) -> bool {
    table
        .active_vangers()
        .into_iter()
        .any(|vanger| cargo::attend_to_cirt(table, vanger) || larvae::attend(table, vanger))
}

/// Finishes a request now, whatever its date.
pub(super) fn hurry(table: &mut Table, request: RequestId, cause: Cause) {
    let today = Due::Cycle(table.today());
    if table[request].due() > Some(today) {
        requests::redate(table, request, today, cause);
    }
    fall_due(table, request);
}

/// Completes a request, or opens the decision that it needs.
fn fall_due(table: &mut Table, request: RequestId) {
    let fails = |cause| Some((Ending::Failed, cause));
    let done = Some((Ending::Done, Cause::Request { request }));
    let verdict = match table[request].goal {
        Goal::Key | Goal::Landmark { landmark: Landmark::Quintessence } => None,
        Goal::Assault { target } if table[target].extinct => fails(Cause::Moot),
        Goal::Assault { .. } => assault::verdict(table, request).map(|ending| (ending, Cause::Hindered)),
        Goal::Recover { object } if table[object].condition() != Condition::Lost => fails(Cause::Moot),
        Goal::Demolish { from, to } if !table.is_linked(from, to) => fails(Cause::Moot),
        _ => done,
    };
    let decision = Decision::Finish { request };
    let asked = table.open.contains(&decision);
    match verdict {
        None if asked => {}
        None => table.emit(Event::Opened(decision)),
        Some((ending, cause)) => {
            if asked {
                table.emit(Event::Settled(decision));
            }
            match ending {
                Ending::Done => complete(table, request),
                _ => requests::abandon(table, request, ending, cause),
            }
        }
    }
}

/// Marks the request as done, and brings about what it was for.
pub(super) fn complete(table: &mut Table, request: RequestId) {
    sealing::unseal(table, request);
    let Request { escave, vanger, goal, title, .. } = table[request].clone();
    let (name, cause) = (title.unwrap_or_default(), Cause::Request { request });
    let object = request.object();
    let made = |kind, landmark, location| {
        let (name, cause) = (name.clone(), cause.clone());
        Event::ObjectMade { object, name, kind, landmark, controller: escave, location, cause }
    };
    table.emit(Event::Done { request });
    match (goal, escave, vanger) {
        (Goal::Object { kind }, Some(escave), _) => table.emit(made(kind, None, Location::In(escave))),
        (Goal::Landmark { landmark }, Some(escave), _) => {
            table.emit(made(Kind::Building, Some(landmark), Location::In(escave)));
            if landmark == Landmark::Toxickvatoria {
                table.emit(Event::Opened(Decision::PlantAny { escave }));
            }
        }
        (Goal::Vanger { class }, Some(home), _) => {
            let (vanger, world) = (request.vanger(), table[home].world);
            table.emit(Event::VangerMade { vanger, name, escave, class, armed: false, world, cause });
        }
        (Goal::Resurrect { dead }, Some(escave), _) if !table[dead].is_alive() => {
            table.emit(Event::Revived { vanger: dead, world: table[escave].world, armed: false, cause });
        }
        (Goal::Repair { object }, ..) => table.emit(Event::Repaired { object, cause }),
        (Goal::Corridor { from, to }, ..) => chain::open_corridor(table, from, to, cause),
        (Goal::Arm, _, Some(vanger)) => table.emit(Event::Armed { vanger }),
        (Goal::Refit { class }, _, Some(vanger)) => {
            table.emit(Event::Refitted { vanger, from: table[vanger].class, to: class });
        }
        (Goal::EmptyKey { world }, _, Some(vanger)) => table.emit(Event::KeyGained { vanger, world, cause }),
        (Goal::Transit { to, .. }, _, Some(vanger)) => chain::arrive(table, vanger, to, cause),
        (Goal::Portal { from, to }, _, Some(vanger)) => {
            chain::open_corridor(table, from, to, cause.clone());
            vangers::kill(table, vanger, cause);
        }
        (Goal::Search { .. }, _, Some(vanger)) => table.emit(made(Kind::Artifact, None, Location::Aboard(vanger))),
        (Goal::Recover { object }, _, Some(vanger)) => cargo::put(table, object, Location::Aboard(vanger), cause),
        (Goal::Cirt { .. }, _, Some(vanger)) => table.emit(Event::CirtTaken { vanger, cause }),
        (Goal::Scourge { world }, _, Some(vanger)) => {
            table.emit(Event::CirtTaken { vanger, cause: cause.clone() });
            chain::set_scourge(table, world, table[world].scourge.saturating_add(1), cause);
        }
        (Goal::Demolish { from, to }, _, Some(vanger)) => {
            chain::close_corridor(table, from, to, cause);
            table.emit(Event::Shaken { vanger });
        }
        _ => {}
    }
}

/// Gives a request the draw or the choice that it needs to finish.
pub(super) fn resolve(table: &mut Table, request: RequestId, answer: &Resolution) -> Ruling {
    let asked = table.open.contains(&Decision::Finish { request });
    if !asked && *answer == (Resolution { luck: true, ..Resolution::default() }) && assault::awaits_luck(table, request)
    {
        table.emit(Event::LuckGiven { request });
        return Ok(());
    }
    let decisions: Vec<Decision> = holding_up(table, request).collect();
    let is_held = !asked && !decisions.is_empty() && table[request].date() == Some(table.today());
    table.require_always(!is_held, Refusal::HeldUp { request, decisions })?;
    table.require_always(asked, Refusal::NothingToResolve { thing: request.into() })?;
    let Resolution { card, take, wait, effect, .. } = answer.clone();
    let (of_key, of_landmark) = (take.is_some() || wait, effect.is_some());
    let of_assault = *answer != Resolution { card, take, wait, effect, ..Resolution::default() };
    match (&table[request].goal, table[request].vanger) {
        (Goal::Key, Some(vanger)) if !of_assault && !of_landmark => chain::resolve_key(table, request, vanger, answer),
        (&Goal::Assault { target }, Some(vanger)) if !of_key && !of_landmark => {
            assault::resolve(table, request, vanger, target, answer)
        }
        (Goal::Landmark { .. }, _) if !of_key && !of_assault => landmarks::resolve(table, request, answer),
        _ => Err(table.refuse(Refusal::WrongAnswer { request })),
    }
}

/// The card that finishes a request: the one on record, the one typed, or one drawn now. It emits nothing.
pub(super) fn card_for(
    table: &mut Table,
    request: RequestId,
    purpose: &'static str,
    answer: &Resolution,
) -> Ruling<CardId> {
    let Request { drawn, vanger, escave, .. } = table[request];
    if let Some(card) = drawn {
        table.require_unless_forced(
            answer.card.is_none_or(|typed| typed == card),
            Refusal::AlreadyDrawn { request, card },
        )?;
        let says_more =
            *answer != Resolution { card: answer.card.filter(|typed| *typed == card), ..Resolution::default() };
        table.require_always(says_more, Refusal::ChoiceNeeded { thing: request.into() })?;
    }
    let subject = vanger.map(Thing::from).or(escave.map(Thing::from)).unwrap_or(request.into());
    let deck: Vec<CardId> = table.cards.keys().copied().collect();
    Ok(answer.card.or(drawn).unwrap_or_else(|| side_draw(table, purpose, subject, &deck)))
}

pub(super) fn record_draw(table: &mut Table, request: RequestId, card: CardId) {
    if table[request].drawn != Some(card) {
        table.emit(Event::Drawn { request, card });
    }
}
