//! What must hold whatever the random player does.

use std::collections::BTreeSet;

use rand::SeedableRng;
use serde::Serialize;

use super::*;
use crate::engine::{Chance, Detail, Rng, Scene, Table, Waiver, move_named};
use crate::words::{Words, split_line};

fn beebs_in_play(state: &State) -> i64 {
    let holds = state.vangers.iter().map(|(_, it)| it).map(|it| it.hold);
    state.escaves.values().map(|it| it.beebs).chain(holds).map(i64::from).sum()
}

fn beebs_from_the_host(event: &Event) -> i64 {
    match *event {
        Event::BeebsMoved { from: Purse::Host, beebs, .. } => beebs.into(),
        Event::BeebsMoved { to: Purse::Host, beebs, .. } => -i64::from(beebs),
        _ => 0,
    }
}

/// Every index agrees with the sheets, so that each thing is in exactly one place.
fn assert_in_one_place(state: &State) {
    let carriers = |cargo: Cargo| -> Vec<VangerId> {
        state.vangers.iter().flat_map(|(id, it)| it.cargo.iter().filter(move |it| **it == cargo).map(|_| *id)).collect()
    };
    for (id, object) in state.objects.iter() {
        let hosts: Vec<_> =
            state.escaves.iter().filter(|(_, it)| it.objects.iter().any(|it| it == id)).map(|(id, _)| *id).collect();
        assert_eq!(
            (&*hosts, &*carriers(Cargo::Object(*id))),
            (object.location.escave().as_slice(), object.location.carrier().as_slice())
        );
    }
    for (card, larva) in state.larvae() {
        assert_eq!(
            carriers(Cargo::Larva(card)),
            if let Larva::Carried(vanger) = larva { vec![vanger] } else { vec![] }
        );
    }
    for (id, it) in state.vangers.iter() {
        let owners: Vec<_> =
            state.escaves.iter().filter(|(_, it)| it.vangers.contains(id)).map(|(id, _)| *id).collect();
        assert_eq!(owners, it.escave.filter(|_| it.is_alive()).as_slice());
        assert_eq!(state.active.contains(id), !it.cargo.is_empty() || it.quest.is_some() || it.stance.is_some());
        assert_eq!(state.living.contains(id), it.is_alive());
        assert!(
            it.is_alive() || it.cargo.is_empty() && it.hold == 0 && it.occupation().is_none() && it.stance.is_none()
        );
        assert!(it.presence != Presence::InTransit || state[it.task.unwrap()].goal.is_transit());
        assert!(it.task.is_none() || it.stance.is_none());
        let busy_with: BTreeSet<_> = state.running().filter(|request| state[*request].vanger == Some(*id)).collect();
        assert_eq!(busy_with, it.task.into_iter().chain(it.quest.as_ref().map(|quest| quest.request)).collect());
    }
    assert_eq!(state.agenda, state.requests.iter().filter_map(|(id, it)| Some((it.due()?, *id))).collect());
    assert_eq!(
        state.agenda_by_group,
        state.agenda.iter().map(|&(due, id)| (state[id].goal.group(), due, id)).collect()
    );
    for (id, it) in &state.escaves {
        assert_eq!(it.running, state.running().filter(|request| state[*request].escave == Some(*id)).collect());
        assert_eq!(it.slots_used as usize, state.requests_of(*id).count());
        assert_eq!(it.cap as usize, state.buildings(*id).filter(|object| !state[*object].secret).count());
        assert!(!it.extinct || it.vangers.is_empty() && it.running.is_empty());
    }
}

/// Every choice that a prompt offers is legal and says that it settles the decision, and so is the one `pass`.
fn assert_no_dead_end(game: &Given) {
    for decision in &game.state.open {
        let choices = EscaveGame::prompt(&game.state, decision, Lang::En).choices;
        assert!(!choices.is_empty(), "{decision:?}");
        for choice in [choices.first(), choices.last()].into_iter().flatten() {
            let filled = match choice.blank.as_deref() {
                Some(blank) if blank.contains("BUILDING") => continue,
                Some("KIND NAME") => "mama Novelty",
                Some("BEEBS") => "1",
                Some("CARD") => "spring",
                Some(_) => "Novelty",
                None => "",
            };
            let line = format!("{} {filled}", choice.command);
            let mv = read(&game.state, &line).unwrap();
            assert!(EscaveGame::settles(&game.state, &mv, decision), "{line} for {decision:?}");
            decide(&mut game.state.clone(), &mv, Waiver::Nothing).unwrap_or_else(|| panic!("{line} for {decision:?}"));
        }
        if let Some(pass) = EscaveGame::pass(&game.state, decision) {
            let events = decide(&mut game.state.clone(), &pass, Waiver::Nothing).unwrap();
            assert_eq!(events.iter().filter(|event| matches!(event, Event::Passed(_))).count(), 1);
        }
    }
}

/// The move, without `--force` or `--reason`.
pub(super) fn read(state: &State, line: &str) -> Option<Move> {
    let tokens = split_line(line.split(" --force").next()?.split(" --reason").next()?).unwrap();
    let known = move_named::<EscaveGame>(&tokens[0].text).unwrap();
    known.parse(&Scene::now(state), &mut Words::read(&known.verb, &[], &tokens[1..], Lang::En).unwrap()).ok()
}

fn decide(state: &mut State, mv: &Move, waiver: Waiver<EscaveGame>) -> Option<Vec<Event>> {
    Table::<EscaveGame>::play(state, mv, waiver, Chance::new(1, 0), None).ok().map(|outcome| outcome.events)
}

/// Plays on without the harness, which copies the state for every move.
fn play_fast(state: &mut State, rng: &mut Rng) -> Option<(Move, Vec<Event>)> {
    let line = EscaveGame::random_move(state, rng);
    // A name that cannot be read costs a search of all that was ever made.
    let mv = read(state, &line).unwrap_or_else(|| panic!("{line} cannot be read"));
    let waiver = if line.contains(" --force") { Waiver::Everything } else { Waiver::Nothing };
    decide(state, &mv, waiver).map(|events| (mv, events))
}

#[test]
fn the_invariants_hold_after_every_move() {
    for seed in 0..2 {
        let (mut game, mut rng) =
            (Given::starting_at([None, Some(28)][seed as usize % 2], ""), Rng::seed_from_u64(seed));
        for step in 0..500 {
            let (line, before) = (EscaveGame::random_move(&game.state, &mut rng), beebs_in_play(&game.state));
            let Ok(outcome) = game.attempt(&line) else { continue };
            assert!(!outcome.told.is_empty(), "{line} tells nothing");
            assert_eq!(
                beebs_in_play(&game.state) - before,
                outcome.events.iter().map(beebs_from_the_host).sum::<i64>()
            );
            assert_in_one_place(&game.state);
            assert_no_dead_end(&game);
            if step % 250 == 249 {
                game.look_at_everything();
            }
        }
    }
}

fn variant(value: &impl Serialize) -> String {
    match serde_json::to_value(value).unwrap() {
        serde_json::Value::Object(fields) => fields.keys().cloned().collect(),
        name => name.as_str().unwrap().to_owned(),
    }
}

fn variants<T: schemars::JsonSchema>() -> BTreeSet<String> {
    let schema = serde_json::to_value(schemars::schema_for!(T)).unwrap();
    let names = |it: &serde_json::Value| match (it.get("enum").or(it.get("required")), it.get("const")) {
        (Some(names), _) => names.as_array().unwrap().clone(),
        (None, name) => name.into_iter().cloned().collect(),
    };
    schema["oneOf"].as_array().unwrap().iter().flat_map(names).map(|name| variant(&name)).collect()
}

#[test]
fn a_long_game_stays_small_and_reaches_every_move_and_event() {
    let (mut state, mut rng) = (State::default(), Rng::seed_from_u64(1));
    let (mut moves, mut events, mut accepted) = (variants::<Move>(), variants::<Event>(), 0);
    events.remove("taken-over");
    events.remove("secret-seen");
    let mut tried = 0;
    // The rarest events take about 12,000 tries, and each try is slower than the last.
    while tried < 10_000 || tried < 30_000 && !(moves.is_empty() && events.is_empty()) {
        tried += 1;
        let Some((mv, happened)) = play_fast(&mut state, &mut rng) else { continue };
        moves.remove(&variant(&mv));
        for event in &happened {
            events.remove(&variant(event));
        }
        accepted += 1;
        let sizes = (state.living.len(), state.agenda.len(), state.open.len());
        assert!(sizes.0 < 40 && sizes.1 < 60 && sizes.2 < 40, "{sizes:?} in cycle {}", state.cycle);
    }
    assert_eq!((moves, events), Default::default());
    assert!((10..=15).contains(&(accepted / state.cycle)), "{accepted} moves in {} cycles", state.cycle);
    assert!((60..97).contains(&(100 * accepted / tried)), "{accepted} of {tried} were legal");
    assert_in_one_place(&state);
}

/// As a revise does: the moves and events of one game meet the state of another, which lacks what they name.
#[test]
fn moves_and_events_bear_a_state_that_is_not_theirs() {
    let (mut theirs, mut ours) = (State::default(), Given::starting_at(Some(30), ""));
    let (mut their_rng, mut our_rng) = (Rng::seed_from_u64(2), Rng::seed_from_u64(3));
    let (mut folded, mut gone) = (State::default(), 0);
    for step in 0..2500 {
        play_fast(&mut ours.state, &mut our_rng);
        let Some((mv, events)) = play_fast(&mut theirs, &mut their_rng) else { continue };
        let lang = Lang::ALL[step % 2];
        assert!(!EscaveGame::spell(&ours.state, &mv, Detail::Exact, lang).done().is_empty());
        if let Err(refused) =
            Table::<EscaveGame>::play(&mut ours.state, &mv, Waiver::Everything, Chance::new(1, 0), Some(lang))
        {
            assert!(!refused.waivable && !EscaveGame::explain(&folded, &refused.refusal, lang).cause.is_empty());
            gone += usize::from(matches!(refused.refusal, Refusal::Gone { .. }));
        }
        for event in events.iter().filter(|_| step % 3 == 0) {
            EscaveGame::apply(&mut folded, event);
        }
        if step % 50 == 0 {
            assert_in_one_place(&ours.state);
            assert_no_dead_end(&ours);
        }
    }
    assert!(gone > 100, "only {gone} moves named what was not there");
}
