//! The simple policy, which looks at one monster at a time. The message `tokyo-policy.simple` tells it in words.

use crate::games::tokyo::model::*;

/// At this health or less a monster looks for hearts and leaves Tokyo.
const LOW_HEALTH: i32 = 5;

pub(super) fn choose(duel: &Duel) -> Move {
    if let Some(&decision) = duel.decisions().first() {
        return settle(duel, decision);
    }
    match duel.turn.stage {
        TurnStage::Ready if duel.dice_due() > 0 => Move::Roll { dice: None },
        TurnStage::Throwing if duel.rerolls_left() > 0 && !unwanted(duel).is_empty() => {
            Move::Reroll { from: unwanted(duel), to: None }
        }
        TurnStage::Ready | TurnStage::Throwing | TurnStage::Spending => Move::Keep { dice: None },
        _ => purchase(duel).map_or(Move::End, |card| Move::Buy { card }),
    }
}

fn settle(duel: &Duel, decision: Decision) -> Move {
    match decision {
        Decision::Yield(seat) if duel[seat].health - duel.threat(seat) <= LOW_HEALTH => Move::Yield,
        Decision::Claw => {
            let spoiled =
                |mv: &Move| duel.after(mv).map(|after| (after[duel.active()].points, after[duel.active()].energy));
            duel.answers(decision).into_iter().min_by_key(spoiled).unwrap_or(Move::End)
        }
        _ => decision.declined().unwrap_or(Move::End),
    }
}

fn unwanted(duel: &Duel) -> Dice {
    let (dice, seat) = (duel.turn.dice, duel.active());
    let is_wanted = |face: Face| match face {
        Face::Claw | Face::Energy => true,
        Face::Heart => duel[seat].health <= LOW_HEALTH && !duel.is_in_tokyo(seat),
        Face::Three => dice.count(face) >= 2,
        Face::One | Face::Two => dice.count(face) >= 3,
    };
    dice.faces().filter(|face| !is_wanted(*face)).collect()
}

/// The dearest card that acts by itself, unless buying it ends the game without a win.
fn purchase(duel: &Duel) -> Option<Card> {
    let buyer = &duel[duel.active()];
    let is_safe = |card: Card| {
        let after = duel.after(&Move::Buy { card });
        after.is_some_and(|after| after.verdict.is_none_or(|verdict| verdict.winner == Some(buyer.player)))
    };
    let simple = duel.market.iter().copied().filter(|card| card.spec().kind != CardKind::Choice);
    simple.filter(|card| buyer.price(*card) <= buyer.energy && is_safe(*card)).max_by_key(|card| card.spec().cost)
}
