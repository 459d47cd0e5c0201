//! Whose move it is, and what can be done.

use super::stakes;
use crate::engine::{Action, Possibilities, Viewer};
use crate::games::tokyo::words::{spell, usage};
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::{Lang, say};
use crate::view::{Prompt, Reminder};

pub(super) fn prompt(duel: &Duel, decision: Decision, lang: Lang) -> Prompt {
    let mut detail = match decision {
        Decision::Claw => duel.turn.dice.in_words(lang),
        Decision::Yield(seat) if duel.pending_damage.is_none() => {
            say!(lang, "tokyo-detail.health", health = duel[seat].health)
        }
        Decision::Yield(seat) | Decision::Hurt(seat) => {
            say!(lang, "tokyo-detail.threat", damage = duel.threat(seat), health = duel[seat].health)
        }
        Decision::Dying(seat) => {
            say!(lang, "tokyo-detail.dying", health = duel[seat].health, energy = duel[seat].energy)
        }
    };
    if let Decision::Yield(seat) = decision {
        detail.push('.');
        for stake in stakes::stakes(duel) {
            detail = format!("{detail}\n{}", stake.in_words(duel[seat].player, lang));
        }
    }
    let choice = |way: Action<TokyoGame>| {
        let label = match way.content.as_move() {
            Some(Move::Claw { face }) => say!(lang, "tokyo-choice.claw", face = face.in_words(lang)),
            Some(Move::Yield) => say!(lang, "tokyo-choice.yield"),
            Some(Move::Stay) => say!(lang, "tokyo-choice.stay"),
            Some(Move::Use { power, .. }) => power.card().name(lang),
            _ if matches!(decision, Decision::Dying(_)) => say!(lang, "tokyo-choice.die"),
            _ => say!(lang, "tokyo-choice.suffer"),
        };
        way.choice(label, duel, lang)
    };
    let ways = Possibilities::<TokyoGame>::new(duel, Viewer::Host, lang).settling(&decision);
    Prompt {
        kind: decision.kind(),
        explanation: None,
        who: duel.decider(decision),
        what: say!(lang, format!("tokyo-decision.{}", decision.kind())),
        detail,
        choices: ways.into_iter().map(choice).collect(),
    }
}

/// The cards that can be bought or used now.
pub(super) fn reminders(duel: &Duel, lang: Lang) -> Vec<Reminder> {
    let (buyer, name) = (&duel[duel.active()], &duel[duel.active()].name);
    let purchase = |card: Card| Reminder {
        about: None,
        kind: "buy",
        text: say!(lang, "tokyo-reminder.buy", monster = name, card = card.title(lang), cost = buyer.price(card)),
        command: Some(spell(duel, &Move::Buy { card }, lang).done()),
    };
    let usable = |card: Card| Reminder {
        about: None,
        kind: "use",
        text: say!(lang, "tokyo-reminder.use", card = card.title(lang), text = card.text(lang)),
        command: Some(usage(card, lang)),
    };
    duel.purchases().into_iter().map(purchase).chain(duel.usable_cards().into_iter().map(usable)).collect()
}

pub(super) fn next_up(duel: &Duel, lang: Lang) -> String {
    if let Some(verdict) = duel.verdict {
        return match verdict.winner {
            Some(side) => say!(lang, "tokyo-next.won", winner = duel.player(side)),
            None => say!(lang, "tokyo-next.drawn"),
        };
    }
    let who = duel.who(duel.active());
    if let Some(&decision) = duel.decisions().first() {
        return match duel.decider(decision) {
            decider if decider == who => say!(lang, "tokyo-next.own-decision", who = who),
            decider => say!(lang, "tokyo-next.decision", who = who, decider = decider),
        };
    }
    let line = match duel.turn.stage {
        TurnStage::Unseated => say!(lang, "tokyo-next.start"),
        TurnStage::Ready => say!(lang, "tokyo-next.roll", who = who, dice = duel.dice_due()),
        TurnStage::Throwing | TurnStage::Spending | TurnStage::Clawing => {
            let rerolls = if duel.turn.stage == TurnStage::Throwing { duel.rerolls_left() } else { 0 };
            say!(lang, "tokyo-next.throwing", who = who, letters = duel.turn.dice.letters(lang), rerolls = rerolls)
        }
        TurnStage::Buying | TurnStage::Closed | TurnStage::Ending => {
            format!("{} {}", shopping(duel, lang), handing_on(duel, lang))
        }
    };
    // Wings get their own decision when they are needed, and would only clutter every other answer.
    match duel.usable_cards().into_iter().filter(|card| *card != Card::Wings).collect::<Vec<_>>().as_slice() {
        [] => line,
        cards => format!("{line} {}", say!(lang, "tokyo-next.usable", cards = Card::titles(cards, lang))),
    }
}

fn shopping(duel: &Duel, lang: Lang) -> String {
    let (who, buyer) = (duel.who(duel.active()), &duel[duel.active()]);
    let priced = |card: Card| say!(lang, "tokyo-priced", card = card.title(lang), cost = buyer.price(card));
    match duel.purchases().into_iter().map(priced).collect::<Vec<_>>().as_slice() {
        [] if duel.may_buy_from_gap() => say!(lang, "tokyo-next.buy-real", who = who, energy = buyer.energy),
        cards if duel.may_buy_from_gap() => {
            say!(lang, "tokyo-next.buy-or-real", who = who, energy = buyer.energy, cards = cards.join(", "))
        }
        [] if duel.allows(&Move::Sweep) => say!(lang, "tokyo-next.sweep", who = who, energy = buyer.energy),
        [] => say!(lang, "tokyo-next.done", who = who),
        cards => say!(lang, "tokyo-next.buy", who = who, energy = buyer.energy, cards = cards.join(", ")),
    }
}

/// Says how to go on: with the next throw, or with `end` if the turn's end opens a decision or ends the game.
fn handing_on(duel: &Duel, lang: Lang) -> String {
    match duel.after(&Move::End).filter(|next| next.turn.stage == TurnStage::Ready) {
        Some(next) => say!(lang, "tokyo-next.then", who = next.who(next.active()), dice = next.dice_due()),
        None => say!(lang, "tokyo-next.end"),
    }
}
