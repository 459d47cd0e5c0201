//! Which moves are legal now. Each is tried on a copy of the state, so that no view has to repeat a rule.

use super::lapses;
use crate::engine::{Table, Waiver};
use crate::games::tokyo::{TokyoGame, model::*};

impl Duel {
    /// The state after the move, if it is legal.
    pub(crate) fn after(&self, mv: &Move) -> Option<Duel> {
        Table::<TokyoGame>::try_out(self, mv, Waiver::Nothing).ok()
    }

    /// The game as the next throw finds it. A throw after the buying begins the next monster's turn.
    pub(crate) fn at_next_throw(&self) -> Duel {
        self.turn.stage.is_resolved().then(|| self.after(&Move::End)).flatten().unwrap_or_else(|| self.clone())
    }

    /// The state after the move, once every decision that it opens has been declined.
    pub(crate) fn after_declining(&self, mv: &Move) -> Option<Duel> {
        let mut duel = self.after(mv)?;
        while let Some(decline) = duel.decisions().first().and_then(|open| open.declined()) {
            duel = duel.after(&decline)?;
        }
        Some(duel)
    }

    pub(crate) fn allows(&self, mv: &Move) -> bool {
        self.after(mv).is_some()
    }

    /// The legal ways to settle a decision, the likeliest first.
    pub(crate) fn answers(&self, decision: Decision) -> Vec<Move> {
        let used = |seat: Seat, power: Power| {
            let shared = power.card();
            Move::Use { power, by: seat.others().any(|other| self[other].has(shared)).then_some(seat) }
        };
        let pass = |seat: Seat| Move::Pass { monster: (self.decisions().len() > 1).then_some(seat) };
        let mut moves = match decision {
            Decision::Claw => {
                [Face::Three, Face::Two, Face::Energy, Face::One, Face::Heart].map(|face| Move::Claw { face }).into()
            }
            Decision::Yield(_) => return vec![Move::Yield, Move::Stay],
            Decision::Hurt(seat) => vec![used(seat, Power::Camouflage { dice: None }), used(seat, Power::Wings)],
            Decision::Dying(seat) => {
                // With Regeneration a point at a time heals the most.
                let needed = if self[seat].has(Card::Regeneration) { 1 } else { self[seat].health.unsigned_abs() + 1 };
                vec![used(seat, Power::RapidHealing { health: needed })]
            }
        };
        moves.retain(|mv| match (mv, decision.monster()) {
            (Move::Use { power, .. }, Some(seat)) => self[seat].has(power.card()) && self.allows(mv),
            _ => self.allows(mv),
        });
        moves.extend(decision.monster().map(pass));
        moves
    }

    /// The cards of the market, and one seen on top, that the monster whose turn it is can buy now.
    pub(crate) fn purchases(&self) -> Vec<Card> {
        self.market.iter().chain(&self.top).copied().filter(|&card| self.allows(&Move::Buy { card })).collect()
    }

    /// The real cards that could be lying in a gap of the market, and that the monster has the energy for.
    pub(crate) fn affordable_in_gap(&self, buyer: Seat) -> Vec<Card> {
        self.possible_in_gap().into_iter().filter(|card| self[buyer].price(*card) <= self[buyer].energy).collect()
    }

    /// Whether the monster whose turn it is could buy a real card that has not been named.
    pub(crate) fn may_buy_from_gap(&self) -> bool {
        self.affordable_in_gap(self.active()).first().is_some_and(|&card| self.allows(&Move::Buy { card }))
    }

    /// Legal uses of a card: one for each choice of die, card or monster.
    pub(crate) fn uses(&self, card: Card) -> impl Iterator<Item = Power> {
        let at_hand = card.is_used_by_victim() || !self.owners(card).is_empty();
        let powers = if at_hand { self.powers(card) } else { Vec::new() };
        powers.into_iter().filter(|power| self.allows(&Move::Use { power: power.clone(), by: None }))
    }

    pub(crate) fn usable_cards(&self) -> Vec<Card> {
        Card::ALL.into_iter().filter(|card| self.uses(*card).next().is_some()).collect()
    }

    /// One legal use of the card by that monster.
    pub(crate) fn use_by(&self, seat: Seat, card: Card) -> Option<Power> {
        let at_hand = card.is_used_by_victim() || self[seat].has(card);
        let powers = if at_hand { self.powers(card) } else { Vec::new() };
        powers.into_iter().find(|power| self.allows(&Move::Use { power: power.clone(), by: Some(seat) }))
    }

    /// The cards that the rival could use in this turn right now, and has not let go by. No move waits for them, but a
    /// page does.
    pub(crate) fn chances(&self) -> Vec<(Seat, Card)> {
        let rivals = self.monsters_of(self[self.active()].player.rival());
        let all = rivals.flat_map(|seat| [(seat, Card::PsychicProbe), (seat, Card::Opportunist)]);
        // Once the new card has been named, no other gap can hold it.
        let is_new = |power: Power| match power {
            Power::Opportunist { card } => self.revealed.is_empty() || self.revealed.contains(&card),
            _ => true,
        };
        all.filter(|(seat, card)| !self.is_forgone(*card) && self.use_by(*seat, *card).is_some_and(is_new)).collect()
    }

    /// The cards that have to be used at once or not at all, because of what has just happened.
    pub(crate) fn follow_ups(&self) -> Vec<(Seat, Card)> {
        lapses::follow_ups(self).into_iter().map(|it| (it.monster, it.card)).collect()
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
            Card::MadeInALab if self.has_real_deck() && self.top.is_none() => {
                // Which card the players would name makes no difference to whether they may look.
                self.deck().into_iter().take(1).map(|card| Power::MadeInALab { card: Some(card) }).collect()
            }
            Card::MadeInALab => vec![Power::MadeInALab { card: None }],
            Card::Metamorph => held.map(|(_, card)| Power::Metamorph { cards: vec![card] }).collect(),
            Card::Mimic => held.map(|(_, card)| Power::Mimic { card }).collect(),
            Card::MonsterBatteries => vec![Power::MonsterBatteries { energy: 1 }],
            Card::Opportunist => {
                let takers = Seat::ALL.into_iter().filter(|seat| self.gap_is_new && self[*seat].has(card));
                let unnamed = takers.flat_map(|seat| self.affordable_in_gap(seat));
                self.revealed.iter().copied().chain(unnamed).map(|card| Power::Opportunist { card }).collect()
            }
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
