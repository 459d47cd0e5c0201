//! What the game waits for. A decision is open for as long as something can be done about it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cards::{Card, Perk};
use super::event::Hit;
use super::monster::Seat;
use super::moves::{Move, Power};
use super::state::{Duel, Stage};

pub(super) const WINGS_COST: i32 = 2;
pub(super) const RAPID_HEALING_COST: i32 = 2;

/// Something that a player has to settle before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Decision {
    /// Which die of the first turn becomes a claw.
    Claw,
    /// Whether this monster leaves Tokyo.
    Yield(Seat),
    /// Whether it wards off damage.
    Hurt(Seat),
    /// Whether it heals back to life.
    Dying(Seat),
}

impl Decision {
    pub(super) fn kind(self) -> &'static str {
        match self {
            Decision::Claw => "claw",
            Decision::Yield(_) => "yield",
            Decision::Hurt(_) => "hurt",
            Decision::Dying(_) => "dying",
        }
    }

    pub(super) fn monster(self) -> Option<Seat> {
        match self {
            Decision::Claw => None,
            Decision::Yield(seat) | Decision::Hurt(seat) | Decision::Dying(seat) => Some(seat),
        }
    }

    /// The move that declines it.
    pub(super) fn declined(self) -> Option<Move> {
        match self {
            Decision::Claw => None,
            Decision::Yield(_) => Some(Move::Stay),
            Decision::Hurt(seat) | Decision::Dying(seat) => Some(Move::Pass { monster: Some(seat) }),
        }
    }

    pub(super) fn is_answered_by(self, mv: &Move) -> bool {
        let is_for = |seat: Seat, named: &Option<Seat>| named.is_none_or(|named| named == seat);
        match (self, mv) {
            (Decision::Claw, Move::Claw { .. }) | (Decision::Yield(_), Move::Yield | Move::Stay) => true,
            (Decision::Hurt(seat) | Decision::Dying(seat), Move::Pass { monster }) => is_for(seat, monster),
            (Decision::Hurt(seat), Move::Use { power: Power::Camouflage { .. } | Power::Wings, by })
            | (Decision::Dying(seat), Move::Use { power: Power::RapidHealing { .. }, by }) => is_for(seat, by),
            _ => false,
        }
    }
}

impl Duel {
    /// The open decisions, which are all of one kind.
    pub(super) fn decisions(&self) -> Vec<Decision> {
        if self.is_over() {
            return Vec::new();
        }
        if self.turn.stage == Stage::Clawing {
            return vec![Decision::Claw];
        }
        let challenge = self.challenge.filter(|it| it.yields.is_none() && self.is_in_tokyo(it.occupant));
        if let Some(blow) = &self.blow {
            if let Some(early) = challenge.filter(|it| self[it.occupant].has(Card::Jets)) {
                return vec![Decision::Yield(early.occupant)];
            }
            let may_react = |seat: Seat| {
                let may_hide = self[seat].has(Card::Camouflage) && !blow.camouflaged.contains(&seat);
                let may_fly = self[seat].has(Card::Wings) && self[seat].energy >= WINGS_COST;
                (may_hide || may_fly) && !blow.declined.contains(&seat)
            };
            let threatened = blow.hits.iter().filter(|hit| hit.damage > 0 && self.shield(hit).is_none());
            return threatened.map(|hit| hit.monster).filter(|seat| may_react(*seat)).map(Decision::Hurt).collect();
        }
        let fallen = self.fallen();
        if fallen.is_empty() {
            return challenge.filter(|it| it.hurt).map(|it| Decision::Yield(it.occupant)).into_iter().collect();
        }
        fallen.into_iter().filter(|seat| self.may_recover(*seat)).map(Decision::Dying).collect()
    }

    /// The card that will stop this hit without being asked.
    pub(super) fn shield(&self, hit: &Hit) -> Option<Card> {
        let target = &self[hit.monster];
        let armored = hit.damage == 1 && target.has(Card::ArmorPlating);
        target.flying.then_some(Card::Wings).or(armored.then_some(Card::ArmorPlating))
    }

    /// The damage that is on its way to a monster.
    pub(super) fn threat(&self, seat: Seat) -> i32 {
        self.blow.iter().flat_map(|blow| &blow.hits).find(|hit| hit.monster == seat).map_or(0, |hit| hit.damage)
    }

    /// Its health if all its energy went on Rapid Healing, a point at a time.
    pub(super) fn health_in_reach(&self, seat: Seat) -> i32 {
        let monster = &self[seat];
        let most = (monster.energy / RAPID_HEALING_COST).saturating_mul(1 + monster.bonus(Perk::MoreHealing));
        monster.health.saturating_add(most)
    }

    pub(super) fn may_recover(&self, seat: Seat) -> bool {
        !self[seat].resigned && self[seat].has(Card::RapidHealing) && self.health_in_reach(seat) > 0
    }
}
