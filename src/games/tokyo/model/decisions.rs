//! What the game waits for. A decision is open for as long as something can be done about it.

use serde::{Deserialize, Serialize};

use super::cards::{Card, Perk};
use super::events::Hit;
use super::ids::{Seat, Side};
use super::moves::{Move, Power};
use super::state::{Duel, TurnStage};

pub(crate) const WINGS_COST: i32 = 2;
pub(crate) const RAPID_HEALING_COST: i32 = 2;

/// Something that a player has to settle before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Decision {
    /// Which die of the first turn becomes a claw.
    Claw,
    /// Whether this monster leaves Tokyo.
    Yield(Seat),
    /// Whether this monster wards off damage.
    Hurt(Seat),
    /// Whether this monster heals back to life.
    Dying(Seat),
}

impl Decision {
    pub(crate) fn kind(self) -> &'static str {
        match self {
            Decision::Claw => "claw",
            Decision::Yield(_) => "yield",
            Decision::Hurt(_) => "hurt",
            Decision::Dying(_) => "dying",
        }
    }

    pub(crate) fn monster(self) -> Option<Seat> {
        match self {
            Decision::Claw => None,
            Decision::Yield(seat) | Decision::Hurt(seat) | Decision::Dying(seat) => Some(seat),
        }
    }

    /// The move that declines the decision, if it may be declined.
    pub(crate) fn declined(self) -> Option<Move> {
        match self {
            Decision::Claw => None,
            Decision::Yield(_) => Some(Move::Stay),
            Decision::Hurt(seat) | Decision::Dying(seat) => Some(Move::Pass { monster: Some(seat) }),
        }
    }

    pub(crate) fn is_answered_by(self, mv: &Move) -> bool {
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
    pub(crate) fn decisions(&self) -> Vec<Decision> {
        if self.is_over() {
            return Vec::new();
        }
        if self.turn.stage == TurnStage::Clawing {
            return vec![Decision::Claw];
        }
        let challenge = self.challenge.filter(|it| it.yields.is_none() && self.is_in_tokyo(it.occupant));
        if let Some(pending) = &self.pending_damage {
            if let Some(early) = challenge.filter(|it| self[it.occupant].has(Card::Jets)) {
                return vec![Decision::Yield(early.occupant)];
            }
            let may_react = |seat: Seat| {
                let may_hide = self[seat].has(Card::Camouflage) && !pending.camouflaged.contains(&seat);
                let may_fly = self[seat].has(Card::Wings) && self[seat].energy >= WINGS_COST;
                (may_hide || may_fly) && !pending.declined.contains(&seat)
            };
            let threatened = pending.hits.iter().filter(|hit| hit.damage > 0 && self.shield(hit).is_none());
            return threatened.map(|hit| hit.monster).filter(|seat| may_react(*seat)).map(Decision::Hurt).collect();
        }
        let fallen = self.fallen();
        if fallen.is_empty() {
            return challenge.filter(|it| it.hurt).map(|it| Decision::Yield(it.occupant)).into_iter().collect();
        }
        fallen.into_iter().filter(|seat| self.may_recover(*seat)).map(Decision::Dying).collect()
    }

    /// The first turn's claw is no monster's decision: the second player places it.
    pub(crate) fn deciding_side(&self, decision: Decision) -> Side {
        decision.monster().map_or(Side::Second, |seat| self[seat].player)
    }

    /// The card that will stop this hit with no choice on its holder's part.
    pub(crate) fn shield(&self, hit: &Hit) -> Option<Card> {
        let target = &self[hit.monster];
        let armored = hit.damage == 1 && target.has(Card::ArmorPlating);
        target.flying.then_some(Card::Wings).or(armored.then_some(Card::ArmorPlating))
    }

    /// The damage that is on its way to a monster.
    pub(crate) fn threat(&self, seat: Seat) -> i32 {
        self.pending_damage
            .iter()
            .flat_map(|pending| &pending.hits)
            .find(|hit| hit.monster == seat)
            .map_or(0, |hit| hit.damage)
    }

    /// The health that the monster would have if it spent all its energy on Rapid Healing, one point at a time.
    pub(crate) fn health_in_reach(&self, seat: Seat) -> i32 {
        let monster = &self[seat];
        let most = (monster.energy / RAPID_HEALING_COST).saturating_mul(1 + monster.bonus(Perk::MoreHealing));
        monster.health.saturating_add(most)
    }

    pub(crate) fn may_recover(&self, seat: Seat) -> bool {
        !self[seat].resigned && self[seat].has(Card::RapidHealing) && self.health_in_reach(seat) > 0
    }
}
