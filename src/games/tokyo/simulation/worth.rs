//! What a position is worth to a player, for the planner. The unit is one point of a monster that has few of them.
//!
//! The weights were chosen among a few guesses, by games against the simple policy from seed 99.

use crate::games::tokyo::model::*;

const WIN: f64 = 1000.0;
/// A monster's points count for more as they near 20: its worth grows by their square divided by this.
const POINTS_CURVE: f64 = 40.0;
const ENERGY: f64 = 0.4;
/// For each energy of a kept card's cost. It is more than [`ENERGY`], so that buying a card pays.
const CARD: f64 = 0.7;
/// A monster's risk of dying is this divided by its health plus 2, so that the last points of health matter most.
const RISK: f64 = 120.0;
const TOKEN: f64 = 1.5;
const EXTRA_TURN: f64 = 3.5;
/// Tokyo pays 2 points a turn and hits two monsters, but its monster is hit twice a round and cannot heal. So it is
/// worth this much for each point of health above [`SAFE_IN_TOKYO`], and costs as much for each point below.
const TOKYO_PER_HEALTH: f64 = 0.8;
const SAFE_IN_TOKYO: i32 = 8;
/// The next entry into Tokyo hands one of the two outside to the rival, so each is only half its player's.
const SHARE_OF_OUTSIDER: f64 = 0.5;

/// What the position is worth to `side` if both players settle the open decisions as well as they can.
pub(super) fn worth(duel: &Duel, side: Side) -> f64 {
    if let Some(verdict) = duel.verdict {
        return verdict.winner.map_or(0.0, |winner| if winner == side { WIN } else { -WIN });
    }
    if let Some(&decision) = duel.decisions().first() {
        let decider = duel.deciding_side(decision);
        let outcomes = duel.answers(decision).into_iter().filter_map(|answer| duel.after(&answer));
        let best = outcomes.map(|after| worth(&after, decider)).fold(-WIN, f64::max);
        return if decider == side { best } else { -best };
    }
    let share = |seat: Seat| {
        let sign = if duel[seat].player == side { 1.0 } else { -1.0 };
        sign * if duel.is_in_tokyo(seat) { 1.0 } else { SHARE_OF_OUTSIDER }
    };
    duel.seats().map(|seat| share(seat) * monster_worth(duel, seat)).sum()
}

fn monster_worth(duel: &Duel, seat: Seat) -> f64 {
    let monster = &duel[seat];
    if monster.points >= WINNING_POINTS && seat == duel.active() {
        return WIN / 2.0;
    }
    let points = f64::from(monster.points);
    let is_working = |held: &&HeldCard| held.power() != Card::Mimic || held.fresh.is_some();
    let card = |held: &HeldCard| match held.power() {
        // A Mimic is worth the card that it copies. While its free choice is open, it counts as a middling card.
        Card::Mimic => CARD * 5.0,
        Card::MonsterBatteries => CARD * 2.0 + ENERGY * f64::from(held.charges),
        card => CARD * f64::from(card.spec().cost),
    };
    let extra_turns = duel.extra_turns.iter().filter(|turn| turn.monster == seat).count() as f64;
    let place = if duel.is_in_tokyo(seat) { TOKYO_PER_HEALTH * f64::from(monster.health - SAFE_IN_TOKYO) } else { 0.0 };
    points
        + points * points / POINTS_CURVE
        + ENERGY * f64::from(monster.energy)
        + monster.cards.iter().filter(is_working).map(card).sum::<f64>()
        + EXTRA_TURN * extra_turns
        + place
        - RISK / f64::from(monster.health.max(0) + 2)
        - TOKEN * f64::from(monster.poison + monster.shrink)
}
