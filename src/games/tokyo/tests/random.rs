//! Seeded random games, held to what must be true after every move.

use std::collections::BTreeSet;

use rand::SeedableRng;

use crate::engine::testing::Given;
use crate::engine::{Chance, RandomPlayer, Revisable, Rng, Table, Telling, Views, Waiver, Wording};
use crate::games::tokyo::TokyoGame;
use crate::games::tokyo::model::*;
use crate::lang::Lang;

const LONGEST_GAME: usize = 3000;

fn check(duel: &Duel) {
    if let Some(occupant) = duel.tokyo {
        assert_eq!(duel.monsters_of(duel[occupant].player).collect::<Vec<_>>(), [occupant]);
    }
    assert!(duel.sides().all(|side| duel.monsters_of(side).count() > 0));
    let placed: Vec<Card> = duel.placed().collect();
    for card in &placed {
        assert!(placed.iter().filter(|other| *other == card).count() <= card.spec().copies, "{card} is in two places");
    }
    assert_eq!(placed.len() + duel.deck().len(), 66);
    assert!(duel.revealed.iter().all(|card| duel.market.contains(card)));
    assert!(duel.turned_up.iter().all(|card| duel.market.contains(card)) && duel.market.len() <= ON_OFFER);
    let settled = duel.decisions().is_empty() && !duel.is_over();
    for monster in duel.seats().map(|seat| &duel[seat]) {
        assert!([monster.points, monster.energy, monster.poison, monster.shrink].iter().all(|figure| *figure >= 0));
        assert!(monster.health > 0 || !settled, "{} lives on without health", monster.name);
        assert!(monster.cards.iter().filter_map(|held| held.copying).all(|card| !duel.owners(card).is_empty()));
    }
    assert!(!settled || (duel.pending_damage.is_none() && duel.challenge.is_none()));
    for decision in duel.decisions() {
        assert!(
            TokyoGame::pass(duel, &decision).is_none_or(|pass| duel.allows(&pass)),
            "{decision:?} cannot be passed"
        );
    }
}

/// Plays a game to its end, and shows each accepted line with its events and the game after it.
fn play(seed: u64, mut watch: impl FnMut(&str, &[Event], &Given<TokyoGame>)) -> Duel {
    let mut rng = Rng::seed_from_u64(seed);
    let mut game = Given::<TokyoGame> { seed, ..Given::new("") };
    for _ in 0..LONGEST_GAME {
        let line = TokyoGame::random_move(&game.state, &mut rng);
        if let Ok(outcome) = game.attempt(&line) {
            let drew_a_card = outcome.draws.iter().any(|draw| draw.purpose == "card");
            assert!(!(drew_a_card && game.state.has_real_deck()), "{line} drew from a real deck");
            watch(&line, &outcome.events, &game);
        }
        if game.state.is_over() {
            return game.state;
        }
    }
    panic!("game {seed} does not end")
}

#[test]
fn every_game_ends_with_the_invariants_kept_and_every_card_gets_used() {
    let (mut used, mut winners) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..75 {
        let ended = play(seed, |line, _, game| {
            check(&game.state);
            let mut words = line.split(' ');
            if matches!(words.next(), Some("use" | "применить")) {
                used.extend(words.next().and_then(|word| card_named(&crate::words::normalize(word))));
            }
        });
        winners.extend(ended.verdict.unwrap().winner);
    }
    assert_eq!(Card::ALL.into_iter().filter(|card| card.is_usable() && !used.contains(card)).collect::<Vec<_>>(), []);
    assert_eq!(Vec::from_iter(winners), Side::ALL);
}

#[test]
fn every_view_can_be_filled_and_every_offered_answer_is_legal() {
    Given::<TokyoGame>::new("").look_at_everything();
    for seed in 200..212 {
        let mut moves = 0;
        play(seed, |_, _, game| {
            moves += 1;
            let decisions = game.state.decisions();
            if moves % 40 == 1 || game.state.is_over() {
                game.look_at_everything();
            }
            for lang in Lang::ALL {
                assert!(TokyoGame::next_up(&game.state, lang).is_some_and(|line| !line.is_empty()));
                for choice in decisions.iter().flat_map(|open| TokyoGame::prompt(&game.state, open, lang).choices) {
                    game.clone().play(&choice.command);
                }
            }
        });
    }
}

#[test]
fn the_random_player_reaches_every_kind_of_move() {
    let mut kinds = BTreeSet::new();
    for seed in 500..520 {
        let mut before = Given::<TokyoGame>::new("");
        play(seed, |line, _, game| {
            let shown = format!("{:?}", before.parse(line).unwrap().0);
            kinds.extend(shown.split(' ').next().map(str::to_owned));
            before = game.clone();
        });
    }
    let all = "Adjust Buy Claw Deal DealSome End Forgo Keep KeepUsing Pass Redeal Reroll Roll Start StartWith Stay Sweep Use Yield";
    assert_eq!(Vec::from_iter(kinds).join(" "), all);
}

/// A revise decides old moves on a past that they were not made for.
#[test]
fn any_move_meets_any_state_with_an_outcome_or_a_refusal() {
    let (mut states, mut moves) = (vec![Duel::default()], Vec::<Move>::new());
    for seed in 300..306 {
        play(seed, |_, _, game| {
            states.push(game.state.clone());
            let uses = Card::ALL.into_iter().filter_map(|card| game.state.uses(card).next());
            moves.extend(uses.map(|power| Move::Use { power, by: None }));
            moves.extend(game.state.decisions().iter().filter_map(|open| open.declined()));
            moves.extend(game.state.purchases().into_iter().map(|card| Move::Buy { card }));
        });
    }
    moves.extend([Move::End, Move::Yield, Move::Sweep, Move::Keep { dice: None }, Move::Roll { dice: None }]);
    moves.sort_by_cached_key(|mv| format!("{mv:?}"));
    moves.dedup();
    for (state, mv) in states.iter().step_by(7).flat_map(|state| moves.iter().map(move |mv| (state, mv))) {
        let mut after = state.clone();
        assert!(!TokyoGame::spell(state, mv, crate::engine::Detail::Exact, Lang::Ru).done().is_empty());
        match Table::<TokyoGame>::play(&mut after, mv, Waiver::Everything, Chance::new(1, 0), None) {
            Ok(_) => check(&after),
            Err(refused) => {
                assert_eq!(after, *state);
                assert!(!TokyoGame::explain(&Duel::default(), &refused.refusal, Lang::En).way_out.is_empty());
            }
        }
    }
}

#[test]
fn any_event_can_be_applied_to_any_state() {
    let mut events = Vec::new();
    (400..404).for_each(|seed| _ = play(seed, |_, new, _| events.extend_from_slice(new)));
    let mut duel = Duel::default();
    for event in events.iter().rev() {
        duel.apply(event);
        assert!(TokyoGame::tell(&duel, event, Lang::En).is_none_or(|told| !told.text.is_empty()));
    }
}
