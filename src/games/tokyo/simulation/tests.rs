//! The simulation is repeatable, and its policies do what the report says of them.

use std::collections::BTreeSet;

use super::policy::Policy::{Planner, Simple};
use super::report::Endings;
use super::*;
use crate::engine::testing::Given;
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::Lang;

const USUAL: Matchup = Matchup { opening: Opening::Claw, policies: [Simple; 2] };
const PLANNERS: Matchup = Matchup { opening: Opening::Occupied, policies: [Planner; 2] };

#[test]
fn the_figures_depend_on_the_seed_and_not_on_the_cores() {
    assert_eq!(on_threads(30, 1, USUAL, 1), on_threads(30, 1, USUAL, 4));
    assert_eq!(on_threads(3, 1, PLANNERS, 1), on_threads(3, 1, PLANNERS, 8));
    assert_ne!(on_threads(30, 1, USUAL, 2).turns, on_threads(30, 2, USUAL, 2).turns);
}

#[test]
fn the_simple_policy_plays_every_game_to_an_end() {
    let report = on_threads(300, 7, USUAL, 2);
    let Endings { points, one_death, two_deaths, all_dead, tie, unfinished } = report.endings;
    assert_eq!(unfinished.games, 0);
    assert_eq!([points, one_death, two_deaths, all_dead, tie].iter().map(|it| it.games).sum::<u32>(), 300);
    assert_eq!(report.first_player.games + report.second_player.games + report.no_winner.games, 300);
    assert!(report.entries.least >= 1 && report.handovers.mean < report.entries.mean);
    assert!(0.0 < report.strongest_lost.times.mean && report.strongest_lost.times.mean < report.handovers.mean);
    assert!(Lang::ALL.into_iter().all(|lang| report.blocks(lang).len() == 8));
}

#[test]
fn the_planner_plays_every_game_to_an_end_and_uses_cards() {
    let mut used = BTreeSet::new();
    for number in 0..120 {
        let summary = play(7, number, PLANNERS, |mv| {
            if let Move::Use { power, .. } = mv {
                used.insert(power.card());
            }
        });
        assert!(summary.verdict.is_some(), "game {number} stopped at turn {}", summary.turns);
    }
    assert!(used.len() >= 10, "{used:?}");
}

#[test]
fn the_planner_yields_for_a_strong_monster_and_stays_to_avoid_a_dying_one() {
    let answer = |change: &str| {
        let opening = "start Ann Kong Bob Rex Zilla\nkeep a11223";
        let duel = Given::<TokyoGame>::new(&format!("{opening}\nadjust Zilla {change}\nkeep aaa123")).state;
        (policy::next_move(&duel, [Planner; 2]), policy::next_move(&duel, [Simple; 2]))
    };
    assert_eq!(answer("points +15"), (Move::Yield, Move::Stay));
    assert_eq!(answer("health -9"), (Move::Stay, Move::Stay));
}
