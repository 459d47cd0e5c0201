//! One simulated game, and what is counted in it.

use super::matchup::Matchup;
use super::policy;
use crate::engine::{Chance, Table, Waiver};
use crate::games::tokyo::{TokyoGame, model::*};

/// No game comes near this many turns; one that did would be reported as unfinished.
const LONGEST_GAME: u32 = 1000;

/// All that is kept of a game.
#[derive(Clone, Copy, Default)]
pub(super) struct GameSummary {
    pub verdict: Option<Verdict>,
    pub turns: u32,
    pub entries: u32,
    pub handovers: u32,
    /// How many of those handed over the monster that was ahead of both others in [`strength`].
    pub strongest_lost: u32,
    /// How many of those handed over the monster that was ahead of both others in [`equipment`].
    pub best_equipped_lost: u32,
}

/// What the monster's cards cost.
fn equipment(monster: &Monster) -> i32 {
    monster.cards.iter().map(|held| held.card.spec().cost).sum()
}

fn strength(monster: &Monster) -> i32 {
    monster.health + monster.points + equipment(monster)
}

/// The monster that is ahead of both others by this measure. There is none if two share the lead.
fn leader(duel: &Duel, measure: fn(&Monster) -> i32) -> Option<Seat> {
    duel.seats().find(|seat| seat.others().all(|other| measure(&duel[*seat]) > measure(&duel[other])))
}

/// Plays game `number` of a simulation, and shows each of its moves to `watch`.
pub(super) fn play(seed: u64, number: u64, matchup: Matchup, mut watch: impl FnMut(&Move)) -> GameSummary {
    let (mut duel, mut summary) = (Duel::default(), GameSummary::default());
    let setup = Setup { opening: matchup.opening, ..Setup::default() };
    let mut mv = Move::start(["1", "2"].map(String::from), ["A", "B", "C"].map(String::from), setup);
    loop {
        watch(&mv);
        let (strongest, best_equipped) = (leader(&duel, strength), leader(&duel, equipment));
        let played = Table::<TokyoGame>::play(&mut duel, &mv, Waiver::Nothing, Chance::new(seed, number), None);
        for event in played.iter().flat_map(|decided| &decided.events) {
            summary.entries += u32::from(matches!(event, Event::Entered { .. }));
            if let Event::HandedOver { monster, .. } = *event {
                summary.handovers += 1;
                summary.strongest_lost += u32::from(strongest == Some(monster));
                summary.best_equipped_lost += u32::from(best_equipped == Some(monster));
            }
        }
        if played.is_err() || duel.is_over() || duel.turn.number > LONGEST_GAME {
            return GameSummary { verdict: duel.verdict, turns: duel.turn.number, ..summary };
        }
        mv = policy::next_move(&duel, matchup.policies);
    }
}
