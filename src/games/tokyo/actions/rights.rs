//! Whose move is whose.

use super::*;

/// A duel has no orders: each player plays their own moves.
pub(super) fn right(duel: &Duel, player: PlayerId, mv: &Move) -> Right {
    let side = duel.sides().find(|side| PlayerId::of(duel.player(*side)) == player);
    if side.is_some_and(|side| is_move_of(duel, side, mv)) { Right::Play } else { Right::None }
}

/// Beside the real box, players say what their dice and the deck gave. Otherwise only the host may do that.
fn is_move_of(duel: &Duel, side: Side, mv: &Move) -> bool {
    if names_chance(mv) && !duel.has_real_deck() {
        return false;
    }
    let holds = |seat: Seat| duel[seat].player == side;
    let may_use = |power: &Power| match duel.owners(power.card()).as_slice() {
        [] => holds(duel.active()),
        _ if power.card().is_used_by_victim() => holds(duel.active()),
        _ => duel.seats().filter(|seat| duel[*seat].has(power.card())).all(holds),
    };
    // A throw after the buying also ends the turn, so both turns must be the player's.
    let ends_turn = duel.turn.stage.is_resolved();
    let may_throw = holds(duel.active()) && (!ends_turn || holds(duel.following().0));
    match mv {
        Move::Start { .. } | Move::StartWith { .. } | Move::Adjust { .. } => false,
        Move::Deal { .. } | Move::DealSome { .. } | Move::Redeal { .. } => true,
        Move::Roll { .. } | Move::Keep { .. } => may_throw,
        Move::KeepUsing { powers, .. } => may_throw && powers.iter().all(may_use),
        Move::Reroll { .. } | Move::Buy { .. } | Move::Sweep | Move::End => holds(duel.active()),
        Move::Forgo { .. } => !holds(duel.active()),
        Move::Claw { .. } => duel.deciding_side(Decision::Claw) == side,
        Move::Yield | Move::Stay => duel.tokyo.is_some_and(holds),
        Move::Pass { monster: Some(seat) } | Move::Use { by: Some(seat), .. } => holds(*seat),
        Move::Pass { monster: None } => duel.decisions().into_iter().all(|open| duel.deciding_side(open) == side),
        Move::Use { power, by: None } => may_use(power),
    }
}

/// Whether the move itself says what was thrown or turned up.
fn names_chance(mv: &Move) -> bool {
    let in_power = |power: &Power| {
        matches!(
            power,
            Power::BackgroundDweller { to: Some(_) }
                | Power::PsychicProbe { to: Some(_), .. }
                | Power::Camouflage { dice: Some(_) }
                | Power::MadeInALab { card: Some(_) }
        )
    };
    match mv {
        Move::Deal { .. } | Move::DealSome { .. } | Move::Redeal { .. } => true,
        Move::Roll { dice } | Move::Keep { dice } | Move::Reroll { to: dice, .. } => dice.is_some(),
        Move::KeepUsing { dice, powers } => dice.is_some() || powers.iter().any(in_power),
        Move::Use { power, .. } => in_power(power),
        _ => false,
    }
}
