//! A forecast against what its move then does to the sheets.

use rand::SeedableRng;

use super::*;
use crate::engine::{Action, Chance, Forecast, Possibilities, Rng, Table, Viewer, Waiver};
use crate::view::Filling;

#[test]
fn a_move_costs_what_its_forecast_said_and_is_due_and_fought_as_it_said() {
    let (mut game, mut rng, mut checked) = (Given::new(""), Rng::seed_from_u64(5), [0; 3]);
    for step in 1..=600 {
        let _ = game.attempt(&EscaveGame::random_move(&game.state, &mut rng));
        let before = &game.state;
        let all = Possibilities::<EscaveGame>::new(before, Viewer::Host, Lang::En);
        let verbs = Possibilities::<EscaveGame>::verbs().filter(|_| step % 120 == 0);
        for way in all.actions(verbs, None).iter().flat_map(|action| all.ways(action)) {
            let (forecast, line, mut after) = (all.forecast(&way), way.usage(before, Lang::En), before.clone());
            let Some(mv) = way.content.as_move().filter(|_| forecast.refusal.is_none() && way.lacking().is_none())
            else {
                continue;
            };
            let told = Table::<EscaveGame>::play(&mut after, mv, Waiver::Nothing, Chance::new(1, 0), Some(Lang::En));
            let told = told.unwrap().told;
            if let Some(id) = mv.minted().iter().find_map(|thing| thing.source().request()) {
                assert_eq!(
                    after[id].date().or(Some(after.today()).filter(|_| !after[id].is_live())),
                    forecast.outlook.due.flatten(),
                    "{line}"
                );
                checked[0] += 1;
            }
            if matches!(mv.base(), Move::Ask { .. } | Move::Pay { .. } | Move::Arm { .. } | Move::Give { .. }) {
                let lost = before.escaves.iter().map(|(id, it)| it.beebs.saturating_sub(after[*id].beebs));
                assert_eq!(lost.sum::<u32>(), forecast.outlook.cost, "{line}");
                checked[1] += usize::from(forecast.outlook.cost > 0);
            }
            // A demand shows the score of the fight that it only threatens.
            for score in forecast.outlook.scores.iter().filter(|_| !matches!(mv, Move::Demand { .. })) {
                assert!(told.iter().any(|it| (&it.text, &it.grid) == (&score.text, &score.grid)), "{line}");
                checked[2] += 1;
            }
        }
    }
    assert!(checked.iter().all(|count| *count > 5), "{checked:?}");
}

fn form(game: &Given, verb: &str, values: &[(&str, String)]) -> (Action<EscaveGame>, Forecast) {
    let all = Possibilities::<EscaveGame>::new(&game.state, Viewer::Host, Lang::En);
    let values = values.iter().map(|(slot, value)| ((*slot).to_owned(), value.clone())).collect();
    let action = all.form(&Filling { verb: verb.to_owned(), values }).unwrap();
    let forecast = all.forecast(&action);
    (action, forecast)
}

#[test]
fn a_forecast_names_every_reason_against_a_move_and_what_it_would_cancel() {
    let game = early("grant podish raffa Flea\nsend Flea other Scouting +5");
    let flea = EscaveGame::key(game.thing("Flea")).0;
    let send = |task: &str| form(&game, "send", &[("vanger", flea.clone()), ("task", task.to_owned())]).1;
    let cirt = send("cirt");
    assert!(cirt.refusal.as_ref().is_some_and(|it| it.contains("busy") && it.contains("15")), "{cirt:?}");
    assert!(cirt.outlook.losses.concat().contains("Scouting"), "{cirt:?}");
}

#[test]
fn the_line_for_a_note_names_its_thing_as_it_is_typed() {
    let game = early("grant podish raffa Flea\nsend Flea key");
    let note = form(&game, "note", &[("on", EscaveGame::key(game.thing("r1")).0)]).0;
    assert_eq!(note.usage(&game.state, Lang::En), "note TEXT --on r1");
}

#[test]
fn a_correction_starts_from_what_the_sheet_says() {
    let game =
        early("grant vigboo mama Ox\ngrant Ox key xplo\ngrant vigboo artifact Horn\nask vigboo building Hall +4");
    for (name, fields) in [
        ("vigboo", "world race counselor player patron beebs secrets extinct"),
        ("Ox", "escave class armed alive world keys hold task hindered"),
        ("Horn", "kind state escave controller"),
        ("Hall", "escave due luck"),
    ] {
        for field in fields.split(' ') {
            let values = [("thing", EscaveGame::key(game.thing(name)).0), ("field", field.to_owned())];
            let (action, mut after) = (form(&game, "adjust", &values).0, game.clone());
            let mv = action.content.as_move().unwrap();
            let _ = Table::<EscaveGame>::play(&mut after.state, mv, Waiver::Everything, Chance::new(1, 0), None);
            assert_eq!(after.json(name), game.json(name), "{field}");
        }
    }
}
