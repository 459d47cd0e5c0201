//! What can be done: one declaration for each verb. They refuse no move by the rules.

mod cards;
mod inputs;
mod random;
mod rights;
mod turn;

use std::cell::LazyCell;
use std::rc::Rc;

use self::{cards::*, inputs::*, turn::*};
use super::words::{card_names, lookup, verbs, vocabulary::*};
use super::{TokyoGame, model::*};
use crate::engine::{
    Actions, Count, Declaration, Input, Outlook, PlayerId, Reason, Right, Scene, SlotKind, Slots, Telling, Widget,
    Written, declarations,
};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::view::Key;
use crate::words::{Keyword, MAX_AMOUNT, Verb, Words, normalize};

fn fill(
    declaration: fn(Inputs, &mut Slots) -> Result<Move>,
    scene: &Scene<TokyoGame>,
    slots: &mut Slots,
) -> Result<Move> {
    declaration(Inputs { duel: scene.state, lang: slots.lang() }, slots)
}

/// A correction must say why it is made.
const fn reason(verb: &Verb) -> Reason {
    if matches!(verb.name.as_bytes(), b"adjust") { Reason::Needed } else { Reason::Unasked }
}

impl Actions for TokyoGame {
    const MOVES: &'static [Declaration<TokyoGame>] = verbs::each_verb!(declarations);

    const PLAYERS_UNDO: bool = true;

    fn right(duel: &Duel, player: PlayerId, mv: &Move) -> Right {
        rights::right(duel, player, mv)
    }

    fn outlook(_: &Duel, _: &Move, events: &[Event], _: Lang) -> Outlook {
        let paid = |event: &Event| match *event {
            // It is the patient who pays for Healing Ray.
            Event::Changed { cause: Cause::Card(Card::HealingRay), .. } => 0,
            Event::Changed {
                stat: Stat::Energy,
                by: by @ ..0,
                cause: Cause::Purchase(_) | Cause::Card(_) | Cause::Sweep,
                ..
            } => by.unsigned_abs(),
            _ => 0,
        };
        Outlook { cost: events.iter().map(paid).sum(), ..Outlook::default() }
    }

    fn settling(decision: &Decision) -> &'static [Verb] {
        match decision {
            Decision::Claw => &[verbs::CLAW],
            Decision::Yield(_) => &[verbs::YIELD, verbs::STAY],
            Decision::Hurt(_) | Decision::Dying(_) => &[verbs::USE, verbs::PASS],
        }
    }

    fn pressing(duel: &Duel) -> Vec<&'static Verb> {
        let deal = (duel.gaps() > 0).then_some(&verbs::DEAL);
        let turn: &[&Verb] = match duel.turn.stage {
            TurnStage::Unseated => return vec![&verbs::START],
            _ if duel.is_over() || !duel.decisions().is_empty() => return Vec::new(),
            TurnStage::Ready if duel.dice_due() == 0 || duel.has_real_deck() => {
                &[&verbs::USE, &verbs::ROLL, &verbs::KEEP]
            }
            TurnStage::Ready => &[&verbs::USE, &verbs::ROLL],
            TurnStage::Throwing | TurnStage::Spending | TurnStage::Clawing => {
                &[&verbs::REROLL, &verbs::USE, &verbs::KEEP]
            }
            TurnStage::Buying | TurnStage::Closed | TurnStage::Ending => {
                &[&verbs::BUY, &verbs::USE, &verbs::SWEEP, &verbs::END]
            }
        };
        deal.into_iter().chain(turn.iter().copied()).collect()
    }
}
