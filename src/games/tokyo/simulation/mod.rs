//! Plays seeded games through the real rules, to see how the house rules behave. It records nothing.

mod game;
mod matchup;
mod planner;
mod policy;
mod report;
mod simple;
#[cfg(test)]
mod tests;
mod worth;

use std::num::NonZero;

use self::game::{GameSummary, play};
pub(crate) use self::matchup::Matchup;
pub(crate) use self::report::Simulation;
use crate::lang::msg;
use crate::progress::Progress;

/// Plays `games` duels on all cores.
pub(crate) fn simulate(games: u32, seed: u64, matchup: Matchup) -> Simulation {
    on_threads(games, seed, matchup, std::thread::available_parallelism().map_or(1, NonZero::get))
}

/// A game's dice and cards depend only on the seed and the game's number, so it does not matter which thread plays it.
fn on_threads(games: u32, seed: u64, matchup: Matchup, threads: usize) -> Simulation {
    let progress = &Progress::new(msg!("tokyo-simulation.progress"), games.into());
    let mut records = vec![GameSummary::default(); games as usize];
    let share = records.len().div_ceil(threads).max(1);
    std::thread::scope(|scope| {
        for (first, part) in (0..).step_by(share).zip(records.chunks_mut(share)) {
            scope.spawn(move || {
                for (number, record) in (first..).zip(part) {
                    *record = play(seed, number, matchup, |_| {});
                    progress.advance(1);
                }
            });
        }
    });
    Simulation::of(&records, seed, matchup)
}
