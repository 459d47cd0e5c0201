//! Plays seeded games through the real rules, to see how the house rules behave. It records nothing.

use std::num::NonZero;

use schemars::JsonSchema;
use serde::Serialize;

use super::event::{Ending, Event};
use super::monster::Side;
use super::moves::Move;
use super::state::{Duel, Verdict};
use super::{TokyoGame, policy};
use crate::game::{Chance, Table, Waiver};
use crate::lang::{Lang, msg, say};
use crate::progress::Progress;
use crate::view::{Block, Grid};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;
/// No game comes near this many turns; one that did would be reported as unfinished.
const LONGEST_GAME: u32 = 1000;

/// How a number of simulated duels went.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Simulation {
    games: u32,
    seed: u64,
    /// Won by the player who starts with one monster.
    first_player: Share,
    /// Won by the player who starts with two.
    second_player: Share,
    no_winner: Share,
    endings: Endings,
    /// A game's length, extra turns included.
    turns: Spread,
    /// How often in a game a monster entered Tokyo.
    entries: Spread,
    /// How often in a game a monster changed hands.
    handovers: Spread,
}

/// How the games ended.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
struct Endings {
    points: Share,
    one_death: Share,
    two_deaths: Share,
    all_dead: Share,
    tie: Share,
    /// Broken off after 1,000 turns.
    unfinished: Share,
}

/// Some of the games, as a count and as a fraction with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
struct Share {
    games: u32,
    rate: f64,
    low: f64,
    high: f64,
}

/// A count that differs from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
struct Spread {
    mean: f64,
    median: u32,
    least: u32,
    most: u32,
}

/// All that is kept of a game.
#[derive(Clone, Copy, Default)]
struct Record {
    verdict: Option<Verdict>,
    turns: u32,
    entries: u32,
    handovers: u32,
}

/// Plays `games` duels on all cores.
pub(crate) fn simulate(games: u32, seed: u64) -> Simulation {
    on_threads(games, seed, std::thread::available_parallelism().map_or(1, NonZero::get))
}

/// A game's chance comes of the seed and its own number, so it does not matter which thread plays it.
fn on_threads(games: u32, seed: u64, threads: usize) -> Simulation {
    let progress = &Progress::new(msg!("tokyo-simulation.progress"), games.into());
    let mut records = vec![Record::default(); games as usize];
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

fn play(seed: u64, number: u64) -> Record {
    let (mut duel, mut record) = (Duel::default(), Record::default());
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
    Record { verdict: duel.verdict, turns: duel.turn.number, ..record }
}

impl Share {
    fn new(games: u32, of: u32) -> Share {
        let total = f64::from(of.max(1));
        let (rate, pull) = (f64::from(games) / total, Z * Z / total);
        let middle = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / total).sqrt() / (1.0 + pull);
        Share { games, rate, low: (middle - reach).max(0.0), high: (middle + reach).min(1.0) }
    }
}

impl Spread {
    fn of(counts: impl Iterator<Item = u32>) -> Spread {
        let mut counts: Vec<u32> = counts.collect();
        counts.sort_unstable();
        let at = |place: usize| counts.get(place).copied().unwrap_or(0);
        let mean = counts.iter().copied().map(f64::from).sum::<f64>() / counts.len().max(1) as f64;
        Spread { mean, median: at(counts.len() / 2), least: at(0), most: at(counts.len().saturating_sub(1)) }
    }
}

impl Simulation {
    fn of(records: &[Record], seed: u64) -> Simulation {
        let count = |fits: &dyn Fn(&Record) -> bool| records.iter().map(|record| u32::from(fits(record))).sum();
        let games = count(&|_| true);
        let won_by = |side: Option<Side>| Share::new(count(&|it| it.verdict.and_then(|it| it.winner) == side), games);
        let ended =
            |fits: fn(Ending) -> bool| Share::new(count(&|it| it.verdict.is_some_and(|it| fits(it.ending))), games);
        Simulation {
            games,
            seed,
            first_player: won_by(Some(Side::First)),
            second_player: won_by(Some(Side::Second)),
            no_winner: won_by(None),
            endings: Endings {
                points: ended(|ending| matches!(ending, Ending::Points(_))),
                one_death: ended(|ending| matches!(ending, Ending::Death(_))),
                two_deaths: ended(|ending| matches!(ending, Ending::Survivor(_))),
                all_dead: ended(|ending| ending == Ending::AllDead),
                tie: ended(|ending| ending == Ending::Tie),
                unfinished: Share::new(count(&|it| it.verdict.is_none()), games),
            },
            turns: Spread::of(records.iter().map(|record| record.turns)),
            entries: Spread::of(records.iter().map(|record| record.entries)),
            handovers: Spread::of(records.iter().map(|record| record.handovers)),
        }
    }

    /// The report in words.
    pub(crate) fn blocks(&self, lang: Lang) -> Vec<Block> {
        let word = |name: &str| say!(lang, format!("tokyo-simulation.{name}"));
        let decimal = |number: f64| format!("{number:.1}").replace('.', lang.choose(".", ","));
        let share = |(name, share): (&str, Share)| {
            let [rate, low, high] = [share.rate, share.low, share.high].map(|fraction| decimal(100.0 * fraction));
            vec![word(name), share.games.to_string(), format!("{rate}%"), format!("{low}–{high}%")]
        };
        let spread = |(name, it): (&str, Spread)| {
            vec![word(name), decimal(it.mean), it.median.to_string(), format!("{}–{}", it.least, it.most)]
        };
        let grid = |header: [&str; 4], rows| Block::Grid(Grid { header: header.map(word).into(), rows });
        let winners = [("first", self.first_player), ("second", self.second_player), ("nobody", self.no_winner)];
        let Endings { points, one_death, two_deaths, all_dead, tie, unfinished } = self.endings;
        let endings = [
            ("points", points),
            ("one-death", one_death),
            ("two-deaths", two_deaths),
            ("all-dead", all_dead),
            ("tie", tie),
            ("unfinished", unfinished),
        ];
        let counts = [("turns", self.turns), ("entries", self.entries), ("handovers", self.handovers)];
        let seen = endings.into_iter().filter(|(_, share)| share.games > 0);
        vec![
            Block::Heading(say!(lang, "tokyo-simulation", games = self.games, seed = self.seed.to_string())),
            grid(["winner", "games", "share", "interval"], winners.map(share).into()),
            grid(["ending", "games", "share", "interval"], seen.map(share).collect()),
            grid(["in-a-game", "mean", "median", "range"], counts.map(spread).into()),
            Block::Text(word("policy")),
        ]
    }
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
        let Endings { points, one_death, two_deaths, all_dead, tie, unfinished } = report.endings;
        assert_eq!(unfinished.games, 0);
        assert_eq!([points, one_death, two_deaths, all_dead, tie].iter().map(|it| it.games).sum::<u32>(), 300);
        assert_eq!(report.first_player.games + report.second_player.games + report.no_winner.games, 300);
        assert!(report.entries.least >= 1 && report.handovers.mean < report.entries.mean);
        assert!(Lang::ALL.into_iter().all(|lang| report.blocks(lang).len() == 5));
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |share: Share| format!("{:.4} {:.4}", share.low, share.high);
        assert_eq!(rounded(Share::new(50, 100)), "0.4038 0.5962");
        assert_eq!(rounded(Share::new(0, 10)), "0.0000 0.2775");
    }
}
