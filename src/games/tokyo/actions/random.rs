//! The random player's tastes. It gives itself energy and deals cards that need `use`, so that a short game reaches
//! many.

use super::*;
use crate::engine::RandomPlayer;

impl RandomPlayer for TokyoGame {
    fn odds(duel: &Duel, verb: &str) -> u32 {
        match (duel.turn.stage, verb) {
            (TurnStage::Unseated, _) => u32::from(verb == "start"),
            (_, "use") => 60,
            (_, "forgo") => 60 * u32::from(!duel.chances().is_empty()),
            (TurnStage::Buying, "buy") => 90,
            (TurnStage::Buying, "adjust" | "deal") => 60,
            (TurnStage::Buying, "roll" | "keep" | "sweep") => 4,
            (_, "roll" | "reroll" | "keep" | "end") => 15,
            _ => 1,
        }
    }

    fn appeal(duel: &Duel, mv: &Move) -> f64 {
        let usable = |cards: &[Card]| cards.iter().filter(|card| card.is_usable()).count();
        match mv {
            Move::Deal { cards } if usable(cards) > 1 => 1.0,
            Move::DealSome { cards } if usable(cards) > 0 => 0.5,
            Move::Deal { .. } | Move::DealSome { .. } => 0.05,
            Move::Adjust { monster, stat: Stat::Energy, by: 1.. } if *monster == duel.active() => 1.0,
            Move::Adjust { .. } => 0.02,
            Move::Use { power: Power::Metamorph { .. }, .. } => 0.2,
            // Yielding often keeps the monsters alive for long enough to collect cards.
            Move::Stay => 0.3,
            _ => 1.0,
        }
    }
}
