//! A forecast against what its move then does to the sheets.

use rand::SeedableRng;

use super::*;
use crate::engine::{Chance, Possibilities, Rng, Table, Viewer, Waiver};

#[test]
fn a_move_costs_what_its_forecast_said_and_is_due_and_fought_as_it_said() {
    let (mut game, mut rng, mut checked) = (Given::new(""), Rng::seed_from_u64(5), [0; 3]);
    for step in 1..=600 {
        let _ = game.attempt(&EscaveGame::random_move(&game.state, &mut rng));
        let before = &game.state;
        let all = Possibilities::<EscaveGame> { state: before, viewer: Viewer::Host, lang: Lang::En };
        let verbs = Possibilities::<EscaveGame>::verbs().filter(|_| step % 60 == 0);
        for way in all.actions(verbs, None).iter().flat_map(|action| all.ways(action)) {
            let (forecast, line, mut after) = (all.forecast(&way), way.usage(before, Lang::En), before.clone());
            let Some(mv) = way.content.as_move().filter(|_| forecast.refusal.is_none()) else { continue };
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
            for score in &forecast.outlook.scores {
                assert!(told.iter().any(|it| (&it.text, &it.grid) == (&score.text, &score.grid)), "{line}");
                checked[2] += 1;
            }
        }
    }
    assert!(checked.iter().all(|count| *count > 5), "{checked:?}");
}
