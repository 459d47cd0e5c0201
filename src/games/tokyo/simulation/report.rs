//! The figures of a simulation, and their report in words.

use serde::Serialize;

use super::game::GameSummary;
use super::matchup::{Matchup, POLICIES};
use crate::games::tokyo::model::*;
use crate::games::tokyo::words::OPENINGS;
use crate::lang::{Lang, say};
use crate::view::{Block, Grid};
use crate::words::Keyword;

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// How a number of simulated duels went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Simulation {
    pub games: u32,
    seed: u64,
    #[serde(flatten)]
    matchup: Matchup,
    /// Won by the player who starts with one monster.
    pub first_player: Share,
    /// Won by the player who starts with two.
    pub second_player: Share,
    pub no_winner: Share,
    pub endings: Endings,
    /// A game's length, extra turns included.
    pub turns: Spread,
    /// How often in a game a monster entered Tokyo.
    pub entries: Spread,
    /// How often in a game a monster changed hands.
    pub handovers: Spread,
    /// The strongest monster has more health, points and cost of cards, added up, than either other.
    pub strongest_lost: Losses,
    /// The best-equipped monster's cards cost more than those of either other.
    pub best_equipped_lost: Losses,
}

/// How often a player had to hand a leading monster to the rival.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Losses {
    /// The games in which that happened at least once.
    pub games: Share,
    pub times: Spread,
}

/// How the games ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Endings {
    pub points: Share,
    pub one_death: Share,
    pub two_deaths: Share,
    pub all_dead: Share,
    pub tie: Share,
    /// Broken off after 1,000 turns.
    pub unfinished: Share,
}

/// Some of the games, as a count and as a fraction with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Share {
    pub games: u32,
    rate: f64,
    low: f64,
    high: f64,
}

/// A count that differs from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Spread {
    pub mean: f64,
    median: u32,
    pub least: u32,
    most: u32,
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
    pub(super) fn of(records: &[GameSummary], seed: u64, matchup: Matchup) -> Simulation {
        let count = |fits: &dyn Fn(&GameSummary) -> bool| records.iter().map(|record| u32::from(fits(record))).sum();
        let games = count(&|_| true);
        let won_by = |side: Option<Side>| Share::new(count(&|it| it.verdict.and_then(|it| it.winner) == side), games);
        let ended =
            |fits: fn(GameEnding) -> bool| Share::new(count(&|it| it.verdict.is_some_and(|it| fits(it.ending))), games);
        let losses = |times: fn(&GameSummary) -> u32| Losses {
            games: Share::new(count(&|it| times(it) > 0), games),
            times: Spread::of(records.iter().map(times)),
        };
        Simulation {
            games,
            seed,
            matchup,
            first_player: won_by(Some(Side::First)),
            second_player: won_by(Some(Side::Second)),
            no_winner: won_by(None),
            endings: Endings {
                points: ended(|ending| matches!(ending, GameEnding::Points(_))),
                one_death: ended(|ending| matches!(ending, GameEnding::Death(_))),
                two_deaths: ended(|ending| matches!(ending, GameEnding::Survivor(_))),
                all_dead: ended(|ending| ending == GameEnding::AllDead),
                tie: ended(|ending| ending == GameEnding::Tie),
                unfinished: Share::new(count(&|it| it.verdict.is_none()), games),
            },
            turns: Spread::of(records.iter().map(|record| record.turns)),
            entries: Spread::of(records.iter().map(|record| record.entries)),
            handovers: Spread::of(records.iter().map(|record| record.handovers)),
            strongest_lost: losses(|record| record.strongest_lost),
            best_equipped_lost: losses(|record| record.best_equipped_lost),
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
        let counts = [
            ("turns", self.turns),
            ("entries", self.entries),
            ("handovers", self.handovers),
            ("strongest-lost", self.strongest_lost.times),
        ];
        let losses = [("strongest", self.strongest_lost.games), ("best-equipped", self.best_equipped_lost.games)];
        let Matchup { opening, policies } = self.matchup;
        let [first, second] = policies.map(|policy| Keyword::spell(POLICIES, policy, lang));
        let opening = Keyword::spell(OPENINGS, opening, lang);
        let played = POLICIES.iter().filter(|policy| policies.contains(&policy.value));
        let described = played.map(|policy| Block::Text(say!(lang, format!("tokyo-policy.{}", policy.word(Lang::En)))));
        let seen = endings.into_iter().filter(|(_, share)| share.games > 0);
        let figures = [
            Block::Heading(say!(lang, "tokyo-simulation", games = self.games, seed = self.seed.to_string())),
            Block::Text(say!(lang, "tokyo-simulation.matchup", opening = opening, first = first, second = second)),
            grid(["winner", "games", "share", "interval"], winners.map(share).into()),
            grid(["ending", "games", "share", "interval"], seen.map(share).collect()),
            grid(["in-a-game", "mean", "median", "range"], counts.map(spread).into()),
            grid(["lost", "games", "share", "interval"], losses.map(share).into()),
            Block::Text(word("leaders")),
        ];
        figures.into_iter().chain(described).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |share: Share| format!("{:.4} {:.4}", share.low, share.high);
        assert_eq!(rounded(Share::new(50, 100)), "0.4038 0.5962");
        assert_eq!(rounded(Share::new(0, 10)), "0.0000 0.2775");
    }
}
