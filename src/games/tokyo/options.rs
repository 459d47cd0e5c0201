//! What can be done now. The rules are asked, on a copy of the table, so that no view repeats them.

use super::TokyoGame;
use super::cards::Card;
use super::dice::Face;
use super::monster::Seat;
use super::moves::{Move, Power};
use super::state::Duel;
use crate::game::{Chance, Table, Waiver};

impl Duel {
    /// The table after a legal move. What it draws is not what the campaign would.
    pub(super) fn after(&self, mv: &Move) -> Option<Duel> {
        let mut copy = self.clone();
        Table::<TokyoGame>::play(&mut copy, mv, Waiver::Nothing, Chance::new(0, 0), None).ok().map(|_| copy)
    }

    pub(super) fn allows(&self, mv: &Move) -> bool {
        self.after(mv).is_some()
    }

    /// The cards of the market, and one seen on top, that the monster whose turn it is can buy now.
    pub(super) fn purchases(&self) -> Vec<Card> {
        self.market.iter().chain(&self.top).copied().filter(|&card| self.allows(&Move::Buy { card })).collect()
    }

    /// Legal uses of a card: one for each choice of die, card or monster.
    pub(super) fn uses(&self, card: Card) -> impl Iterator<Item = Power> {
        let at_hand = matches!(card, Card::PoisonSpit | Card::ShrinkRay) || !self.owners(card).is_empty();
        let powers = if at_hand { self.powers(card) } else { Vec::new() };
        powers.into_iter().filter(|power| self.allows(&Move::Use { power: power.clone(), by: None }))
    }

    pub(super) fn usable_cards(&self) -> Vec<Card> {
        Card::ALL.into_iter().filter(|card| self.uses(*card).next().is_some()).collect()
    }

    fn powers(&self, card: Card) -> Vec<Power> {
        let faces = Face::ALL.into_iter().filter(|face| self.turn.dice.shows(*face));
        let changes = faces.clone().flat_map(|from| Face::ALL.map(|to| (from, to))).filter(|(from, to)| from != to);
        let held = Seat::ALL.into_iter().flat_map(|seat| self[seat].cards.iter().map(move |held| (seat, held.card)));
        match card {
            Card::BackgroundDweller => vec![Power::BackgroundDweller { to: None }],
            Card::Camouflage => vec![Power::Camouflage { dice: None }],
            Card::FreezeTime => vec![Power::FreezeTime],
            Card::HealingRay => Seat::ALL.map(|monster| Power::HealingRay { monster, hearts: 1 }).into(),
            Card::HerdCuller => faces.map(|from| Power::HerdCuller { from }).collect(),
            Card::MadeInALab => vec![Power::MadeInALab { card: None }],
            Card::Metamorph => held.map(|(_, card)| Power::Metamorph { cards: vec![card] }).collect(),
            Card::Mimic => held.map(|(_, card)| Power::Mimic { card }).collect(),
            Card::MonsterBatteries => vec![Power::MonsterBatteries { energy: 1 }],
            Card::Opportunist => self.revealed.iter().map(|&card| Power::Opportunist { card }).collect(),
            Card::ParasiticTentacles => {
                held.map(|(monster, card)| Power::ParasiticTentacles { monster, card }).collect()
            }
            Card::PlotTwist => changes.map(|(from, to)| Power::PlotTwist { from, to }).collect(),
            Card::PoisonSpit => vec![Power::PoisonSpit { hearts: 1 }],
            Card::PsychicProbe => faces.map(|from| Power::PsychicProbe { from, to: None }).collect(),
            Card::RapidHealing => vec![Power::RapidHealing { health: 1 }],
            Card::ShrinkRay => vec![Power::ShrinkRay { hearts: 1 }],
            Card::SmokeCloud => vec![Power::SmokeCloud],
            Card::Stretchy => changes.map(|(from, to)| Power::Stretchy { from, to }).collect(),
            Card::Telepath => vec![Power::Telepath],
            Card::Wings => vec![Power::Wings],
            _ => Vec::new(),
        }
    }
}
