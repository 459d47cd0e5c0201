//! The actions are complete and true: whatever is played was offered, and whatever is offered plays.

use std::path::Path;

use super::host::{Host, for_each_game};
use crate::engine::{Action, Chance, Content, Detail, Game, Possibilities, Table, Viewer, Waiver};
use crate::games::{GameKind, with_game};
use crate::history::FoldedState;
use crate::lang::Lang;

for_each_game!(every_random_move_is_among_the_actions, what_is_not_refused_plays_and_every_form_is_worded);

/// Shows each move of the host's line with the state before it.
fn each_move<G: Game>(mut host: Host<G>, mut visit: impl FnMut(&G::State, &G::Move)) {
    let mut folded = FoldedState::<G>::start();
    for entry in host.line().entries {
        entry.as_move().into_iter().for_each(|mv| visit(&folded.state, mv));
        folded.advance(&entry);
    }
}

fn assert_is_among_the_actions<G: Game>(state: &G::State, mv: &G::Move) {
    let (all, lang) = (Possibilities::<G>::new(state, Viewer::Host, Lang::En), Lang::En);
    let line = G::spell(state, mv, Detail::Brief, lang).done();
    let typed = all.of_move(mv, Some("why")).unwrap_or_else(|error| panic!("{line}: {error}"));

    let which = |action: &Action<G>| action.filling(|slot| slot.is_fixed);
    let listed = all.actions([typed.verb], typed.about().and_then(|it| it.key.as_ref()));
    assert!(listed.iter().any(|action| which(action) == which(&typed)), "{line} is no action");
    let filling = typed.filling(|_| true);
    let posted = all.fill(&filling).unwrap_or_else(|error| panic!("{line} as {filling:?}: {error}"));
    assert_eq!(posted.content, typed.content, "{line} as {filling:?}");
}

#[test]
fn every_move_of_the_examples_is_among_the_actions() {
    for (game, lang) in GameKind::ALL.iter().flat_map(|game| Lang::ALL.map(|lang| (*game, lang))) {
        let file = format!("campaigns/{}.{}.escave", game.id(), lang.code());
        let script = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        with_game!(game, G => each_move(Host::<G>::with(&script, 1), assert_is_among_the_actions::<G>));
    }
}

fn every_random_move_is_among_the_actions<G: Game>(seed: u64) {
    each_move(Host::<G>::random(seed), assert_is_among_the_actions::<G>);
}

/// A message that is missing fails an assertion in `lang`, so wording every form is a check in itself.
fn what_is_not_refused_plays_and_every_form_is_worded<G: Game>(seed: u64) {
    let (lang, mut step, mut played) = (Lang::ALL[seed as usize % 2], seed, 0);
    each_move(Host::<G>::random(seed), |state, _| {
        step += 1;
        if !step.is_multiple_of(40) {
            return;
        }
        let players = G::players(state).into_iter().take(1).map(|it| Viewer::Player(it.id));
        for viewer in players.chain([Viewer::Host]) {
            let seen = G::state_seen_by(state, viewer);
            let all = Possibilities::<G>::new(&seen, viewer, lang);
            for way in all.actions(Possibilities::<G>::verbs(), None).iter().flat_map(|action| all.ways(action)) {
                let (usage, forecast) = (way.usage(all.state, lang), all.forecast(&way));
                let form = all.form(&way.filling(|slot| !slot.is_blank)).unwrap_or_else(|| panic!("{usage}"));
                assert!(!form.label(lang).is_empty() && !usage.contains('\u{fffc}'), "{usage}");
                assert_eq!(all.forecast(&form).refusal.is_none(), forecast.refusal.is_none(), "{usage}");
                let Content::Move(mv) = &way.content else { continue };
                match Table::<G>::play(&mut state.clone(), mv, Waiver::Nothing, Chance::new(seed, 0), None) {
                    Ok(decided) => {
                        assert_eq!(forecast.refusal, None, "{usage}");
                        assert_eq!(forecast.draws, decided.before_draw.is_some(), "{usage}");
                        played += 1;
                    }
                    Err(refused) => {
                        assert!(forecast.refusal.is_some() || refused.is_after_draw(), "{usage}: {refused:?}")
                    }
                }
            }
        }
    });
    assert!(played > 5, "only {played} actions were played");
}
