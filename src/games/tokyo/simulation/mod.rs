//! Plays seeded games through the real rules, to see how the house rules behave. It records nothing.

mod policy;
mod report;

use std::num::NonZero;

use self::report::GameSummary;
pub(crate) use self::report::Simulation;
use crate::game::{Chance, Table, Waiver};
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::msg;
use crate::progress::Progress;

/// No game comes near this many turns; one that did would be reported as unfinished.
const LONGEST_GAME: u32 = 1000;

/// Plays `games` duels on all cores.
pub(crate) fn simulate(games: u32, seed: u64) -> Simulation {
    on_threads(games, seed, std::thread::available_parallelism().map_or(1, NonZero::get))
}

/// A game's dice and cards depend only on the seed and the game's number, so it does not matter which thread plays it.
fn on_threads(games: u32, seed: u64, threads: usize) -> Simulation {
    let progress = &Progress::new(msg!("tokyo-simulation.progress"), games.into());
    let mut records = vec![GameSummary::default(); games as usize];
    let share = records.len().div_ceil(threads).max(1);
    std::thread::scope(|scope| {
        for (first, part) in (0..).step_by(share).zip(records.chunks_mut(share)) {
            scope.spawn(move || {
                for (number, record) in (first..).zip(part) {
                    *record = play(seed, number);
                    progress.advance(1);
                }
            });
        }
    });
    Simulation::of(&records, seed)
}

fn play(seed: u64, number: u64) -> GameSummary {
    let (mut duel, mut record) = (Duel::default(), GameSummary::default());
    let mut mv = Move::Start { players: ["1", "2"].map(String::from), monsters: ["A", "B", "C"].map(String::from) };
    while let Ok(outcome) = Table::<TokyoGame>::play(&mut duel, &mv, Waiver::Nothing, Chance::new(seed, number), None) {
        for event in outcome.events {
            record.entries += u32::from(matches!(event, Event::Entered { .. }));
            record.handovers += u32::from(matches!(event, Event::HandedOver { .. }));
        }
        if duel.is_over() || duel.turn.number > LONGEST_GAME {
            break;
        }
        mv = policy::choose(&duel);
    }
    GameSummary { verdict: duel.verdict, turns: duel.turn.number, ..record }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_depend_on_the_seed_and_not_on_the_cores() {
        assert_eq!(on_threads(30, 1, 1), on_threads(30, 1, 4));
        assert_eq!(on_threads(3, 1, 1), on_threads(3, 1, 8));
        assert_ne!(on_threads(30, 1, 2).turns, on_threads(30, 2, 2).turns);
    }

    #[test]
    fn the_policy_plays_every_game_to_an_end() {
        let report = simulate(300, 7);
        let report::Endings { points, one_death, two_deaths, all_dead, tie, unfinished } = report.endings;
        assert_eq!(unfinished.games, 0);
        assert_eq!([points, one_death, two_deaths, all_dead, tie].iter().map(|it| it.games).sum::<u32>(), 300);
        assert_eq!(report.first_player.games + report.second_player.games + report.no_winner.games, 300);
        assert!(report.entries.least >= 1 && report.handovers.mean < report.entries.mean);
        assert!(crate::lang::Lang::ALL.into_iter().all(|lang| report.blocks(lang).len() == 5));
    }
}
