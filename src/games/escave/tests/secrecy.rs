//! Secret requests, and the contract of [`Secrecy`].

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::{Chance, Detail, Rng, Scene, Secrecy, Table, Viewer, Waiver, move_named};
use crate::words::{Words, split_line};

const DOOM: &str = "ask podish artifact Doomsday +2 --secret --description Hungry";

fn player(name: &str) -> Viewer {
    Viewer::Player(PlayerId::of(name))
}

fn seen_by(game: &Given, viewer: Viewer) -> Given {
    Given { state: EscaveGame::state_seen_by(&game.state, viewer).into_owned(), ..game.clone() }
}

#[test]
fn only_the_host_and_its_player_know_a_secret_until_it_is_done() {
    let mut game = early("");
    game.tells(DOOM, "Podish starts on the artifact Doomsday (r1, in secret), due in cycle 3.");
    seen_by(&game, player("Ann")).then("Doomsday", "secret=true description=Hungry");
    let mut bob = seen_by(&game, player("Bob"));
    bob.then("r1", "title=- description=- secret=true due=3 escave=podish state=running");
    assert!(!bob.misread("cancel Doomsdy").contains("Doomsday"));
    game.wait(1);
    game.tells("draw spring", "(r1) turns out to be the artifact Doomsday.\nDoomsday: Hungry");
    seen_by(&game, Viewer::All).then("r1", "title=Doomsday description=Hungry secret=false");
}

#[test]
fn a_cancelled_secret_stays_sealed_until_it_is_revealed() {
    let mut game = early(&format!("{DOOM}\ncancel r1"));
    seen_by(&game, Viewer::All).then("r1", "title=- state=cancelled");
    game.play("reveal Doomsday");
    seen_by(&game, Viewer::All).then("r1", "title=Doomsday");
    game.forbids("reveal r1", "not-sealed");
}

#[test]
fn a_secret_goes_with_its_escave() {
    let game = early(&format!("{DOOM}\nleave Ann\njoin Cid podish"));
    seen_by(&game, player("Ann")).then("r1", "title=-");
    seen_by(&game, player("Cid")).then("r1", "title=Doomsday");
}

#[test]
fn no_public_name_or_date_depends_on_a_secret_title() {
    let mut game = early("price Dam 3\nask podish building Dam --secret\nask podish building Dam +1");
    game.then("r1", "state=proposed");
    game.then("r2", "title=Dam");
    game.wait(1);
    game.then("Dam", "thing=object");
    game.play("reveal r1\nask podish deed Flea +3 --secret\ngrant podish raffa Flea");
    game.then("r1", "\"title=Dam 2\"");
    game.forbids("ask podish building Lens +3 --secret", "secret-landmark");
    assert!(game.misread("ask podish mama Bull --secret").contains("can be secret"));
}

#[test]
fn cirt_waits_for_any_secret_request_but_finishes_only_a_building() {
    let mut game = late(&format!("{DOOM}\ngrant podish mama Bull\nadjust Bull cargo cirt"));
    game.then("podish", "open=resolve");
    game.refuses("resolve Bull --finish r1", "not-for-cirt");
}

#[test]
fn a_revised_secret_stays_one_unless_its_title_is_another() {
    let game = early("");
    let old = game.parse(DOOM).unwrap().0;
    for (line, secret) in [("ask podish artifact Domsday +5", true), ("ask podish building Garden +5", false)] {
        let (tokens, ask) = (split_line(line).unwrap(), move_named::<EscaveGame>("ask").unwrap());
        let mut words = Words::read(&ask.verb, &[], &tokens[1..], Lang::En).unwrap();
        let new = ask.parse(&Scene { replaced: Some(&old), ..Scene::now(&game.state) }, &mut words).unwrap();
        assert_eq!(matches!(new, Move::Detailed { secret: true, .. }), secret, "{line}");
    }
}

/// Titles that the random player also gives to public things, or puts on the price list.
fn other_title(rng: &mut Rng) -> String {
    (*["Garden", "Garden 2", "Dam", "Hall", "Patrol", "Relic", "Маяк"].choose(rng).unwrap()).to_owned()
}

fn other_description(rng: &mut Rng) -> Option<String> {
    [None, Some("Something else.".to_owned())].choose(rng).unwrap().clone()
}

fn other_kind(rng: &mut Rng) -> Option<Kind> {
    *[None, Some(Kind::Building), Some(Kind::Technology)].choose(rng).unwrap()
}

/// The same game, in which all that `seen` lacks is something else.
fn twin_state(state: &State, seen: &State, rng: &mut Rng) -> State {
    let mut twin = state.clone();
    for &id in seen.sealed.iter().filter(|id| seen.is_concealed(**id)) {
        let goal = match (state[id].vanger, other_kind(rng)) {
            (Some(vanger), Some(_)) => Goal::Search { world: state[vanger].world },
            (None, Some(kind)) => Goal::Object { kind },
            (vanger, None) => Goal::concealed(vanger.is_some()),
        };
        twin.set_contents(id, Some(&Contents { goal, title: other_title(rng), description: other_description(rng) }));
    }
    twin
}

/// The same move with other secret words.
fn twin_move(mv: &Move, rng: &mut Rng) -> Move {
    let mut twin = mv.clone();
    match &mut twin {
        Move::Describe { text, .. } | Move::Rename { name: text, .. } => *text = other_title(rng),
        Move::Detailed { base, description, .. } => {
            *description = other_description(rng);
            match &mut **base {
                Move::Ask { requested: Requested::Custom { kind, title, .. }, .. } => {
                    (*kind, *title) = (other_kind(rng), other_title(rng));
                }
                Move::Send { task, .. } => match *task {
                    Task::Search { when, .. } => *task = Task::Other { title: other_title(rng), when },
                    Task::Other { when, .. } => *task = Task::Search { name: other_title(rng), when },
                    _ => {}
                },
                _ => {}
            }
        }
        _ => {}
    }
    twin
}

/// An entry as a viewer gets it: the move, its events, and the rules that it waived or was warned of.
type Entry = (Move, Vec<Event>, Vec<Refusal>);

/// Forces the move, so that a rule which applies to one twin alone shows in what is waived.
fn play(state: &mut State, mv: &Move) -> Option<Entry> {
    let decided = Table::<EscaveGame>::play(state, mv, Waiver::Everything, Chance::new(1, 0), None).ok()?;
    Some((mv.clone(), decided.events, [decided.waived, decided.warnings].concat()))
}

fn hidden(before: &State, viewer: Viewer, (mut mv, mut events, mut refusals): Entry) -> Entry {
    EscaveGame::hide(before, viewer, &mut mv, &mut events, &mut refusals);
    (mv, events, refusals)
}

/// Whether the entry tells the viewer what a secret request is, as it rightly may.
fn discloses((_, events, _): &Entry) -> bool {
    events.iter().any(|it| matches!(it, Event::Unsealed { .. } | Event::SecretSeen { contents: Some(_), .. }))
}

#[test]
fn games_that_differ_only_in_their_secrets_look_the_same() {
    let (mut compared, mut handovers) = (0, 0);
    for (seed, viewer) in [(1, Viewer::All), (2, player("Ann")), (3, player("Bob"))] {
        let (mut game, mut rng) = (Given::starting_at(Some(28), TWO_PLAYERS), Rng::seed_from_u64(seed));
        let mut seen = game.state.clone();
        for step in 0..900 {
            let line = match step % 60 {
                10 | 40 => format!("ask podish artifact Doom{step} +20 --secret"),
                59 => format!("adjust podish player {}", ["Bob", "Ann"][step / 60 % 2]),
                _ => EscaveGame::random_move(&game.state, &mut rng),
            };
            // The random player may have renamed Podish or its player.
            let (Some(mv), before) = (random::read(&game.state, &line), game.state.clone()) else { continue };
            let Some(entry) = play(&mut game.state, &mv) else { continue };
            let entry = hidden(&before, viewer, entry);

            let mut twin = twin_state(&before, &seen, &mut rng);
            assert!(*EscaveGame::state_seen_by(&twin, viewer) == seen, "before {line}");
            let (twin_mv, twin_before) = (if entry.0 == mv { mv } else { twin_move(&mv, &mut rng) }, twin.clone());
            let twin_entry = hidden(&twin_before, viewer, play(&mut twin, &twin_mv).expect(&line));
            if !discloses(&entry) && !discloses(&twin_entry) {
                assert_eq!(entry, twin_entry, "{line}");
                compared += usize::from(twin != game.state);
            }

            let lang = Lang::ALL[step % 2];
            assert!(!EscaveGame::spell(&seen, &entry.0, Detail::Brief, lang).done().contains("\"\""), "{line}");
            for event in &entry.1 {
                seen.apply(event);
                let text = EscaveGame::tell(&seen, event, lang).map(|told| told.text).unwrap_or_default();
                assert!(!text.contains("  ") && !text.contains("«»") && !text.starts_with([' ', ':']), "{text}");
                handovers += usize::from(matches!(event, Event::SecretSeen { .. }));
            }
            assert!(*EscaveGame::state_seen_by(&game.state, viewer) == seen, "{line} folds to another state");
        }
        seen_by(&game, viewer).look_at_everything();
    }
    assert!(compared > 1000 && handovers > 0, "{compared} entries compared, {handovers} secrets handed over");
}
