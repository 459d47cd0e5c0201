//! What `revise` must know in order to play the moves of a duel on a changed past.

use crate::engine::{Revisable, Role};
use crate::games::tokyo::{TokyoGame, model::*};

impl Revisable for TokyoGame {
    const DECISIONS_BLOCK: bool = true;

    fn role(mv: &Move) -> Role {
        match mv {
            Move::End => Role::EndsChapter,
            Move::Pass { .. } | Move::Stay | Move::Forgo { .. } => Role::Passes,
            _ => Role::Plain,
        }
    }

    fn settles(_: &Duel, mv: &Move, decision: &Decision) -> bool {
        decision.is_answered_by(mv)
    }

    fn pass(_: &Duel, decision: &Decision) -> Option<Move> {
        decision.declined()
    }

    fn closing_move(refusal: &Refusal) -> Option<Move> {
        matches!(refusal, Refusal::EndOpensDecision | Refusal::EndEndsGame).then_some(Move::End)
    }

    /// `keep FACES` stands for a turn's whole throwing. That includes the forced claw, if the new dice need none.
    fn takes_place_of(mv: &Move, old: &Move) -> bool {
        match (mv, old) {
            (Move::Keep { dice: Some(dice) } | Move::KeepUsing { dice: Some(dice), .. }, _) => match old {
                Move::Roll { .. } | Move::Reroll { .. } | Move::Keep { .. } | Move::KeepUsing { .. } => true,
                Move::Claw { .. } => dice.shows(Face::Claw),
                _ => false,
            },
            _ => matches!((mv, old), (Move::Roll { .. }, Move::Roll { .. })),
        }
    }

    /// Dice and the answers to them belong to their own turn.
    fn can_wait(mv: &Move) -> bool {
        match mv {
            Move::Buy { .. } | Move::Sweep | Move::Adjust { .. } => true,
            Move::Use { power, .. } => !power.is_reaction(),
            _ => false,
        }
    }

    fn mover(duel: &Duel) -> Option<Thing> {
        Some(Thing::Monster(duel.active()))
    }

    /// Seats and cards are the same in every duel, so no move mints an id.
    fn minted(_: &Move) -> Vec<Thing> {
        Vec::new()
    }
}
