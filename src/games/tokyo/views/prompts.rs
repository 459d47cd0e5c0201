//! Whose move it is, and what can be done.

use super::sheets;
use crate::games::tokyo::cards::Card;
use crate::games::tokyo::decision::Decision;
use crate::games::tokyo::dice::Face;
use crate::games::tokyo::monster::{Seat, Side};
use crate::games::tokyo::moves::{Move, Power};
use crate::games::tokyo::state::{Duel, Stage};
use crate::games::tokyo::words::spell;
use crate::lang::{Lang, say};
use crate::view::{Choice, Prompt, Reminder};

/// The legal ways to settle a decision, the likeliest first.
pub(in crate::games::tokyo) fn answers(duel: &Duel, decision: Decision) -> Vec<Move> {
    let used = |seat: Seat, power: Power| {
        let shared = power.card();
        Move::Use { power, by: seat.others().any(|other| duel[other].has(shared)).then_some(seat) }
    };
    let pass = |seat: Seat| Move::Pass { monster: (duel.decisions().len() > 1).then_some(seat) };
    let mut moves = match decision {
        Decision::Claw => {
            [Face::Three, Face::Two, Face::Energy, Face::One, Face::Heart].map(|face| Move::Claw { face }).into()
        }
        Decision::Yield(_) => return vec![Move::Yield, Move::Stay],
        Decision::Hurt(seat) => vec![used(seat, Power::Camouflage { dice: None }), used(seat, Power::Wings)],
        Decision::Dying(seat) => {
            // With Regeneration a point at a time heals the most.
            let needed = if duel[seat].has(Card::Regeneration) { 1 } else { duel[seat].health.unsigned_abs() + 1 };
            vec![used(seat, Power::RapidHealing { health: needed })]
        }
    };
    moves.retain(|mv| match (mv, decision.monster()) {
        (Move::Use { power, .. }, Some(seat)) => duel[seat].has(power.card()) && duel.allows(mv),
        _ => duel.allows(mv),
    });
    moves.extend(decision.monster().map(pass));
    moves
}

pub(in crate::games::tokyo) fn prompt(duel: &Duel, decision: Decision, lang: Lang) -> Prompt {
    let detail = match decision {
        Decision::Claw => duel.turn.dice.in_words(lang),
        Decision::Yield(seat) if duel.blow.is_none() => say!(lang, "tokyo-detail.health", health = duel[seat].health),
        Decision::Yield(seat) | Decision::Hurt(seat) => {
            say!(lang, "tokyo-detail.threat", damage = duel.threat(seat), health = duel[seat].health)
        }
        Decision::Dying(seat) => {
            say!(lang, "tokyo-detail.dying", health = duel[seat].health, energy = duel[seat].energy)
        }
    };
    let choice = |mv: Move| {
        let label = match &mv {
            Move::Claw { face } => say!(lang, "tokyo-choice.claw", face = face.in_words(lang)),
            Move::Yield => say!(lang, "tokyo-choice.yield"),
            Move::Stay => say!(lang, "tokyo-choice.stay"),
            Move::Use { power, .. } => power.card().name(lang),
            _ if matches!(decision, Decision::Dying(_)) => say!(lang, "tokyo-choice.die"),
            _ => say!(lang, "tokyo-choice.suffer"),
        };
        Choice { label, command: spell(duel, &mv, lang).done(), blank: None }
    };
    Prompt {
        kind: decision.kind(),
        who: decider(duel, decision),
        what: say!(lang, format!("tokyo-decision.{}", decision.kind())),
        detail,
        choices: answers(duel, decision).into_iter().map(choice).collect(),
    }
}

/// The first claw is the second player's to place.
fn decider(duel: &Duel, decision: Decision) -> String {
    decision.monster().map_or_else(|| duel.player(Side::Second).to_owned(), |seat| duel.who(seat))
}

/// The cards that can be bought or used now.
pub(in crate::games::tokyo) fn reminders(duel: &Duel, lang: Lang) -> Vec<Reminder> {
    let buyer = &duel[duel.active()];
    let purchase = |card: Card| Reminder {
        kind: "buy",
        text: say!(
            lang,
            "tokyo-reminder.buy",
            monster = &buyer.name,
            card = card.title(lang),
            cost = buyer.price(card)
        ),
        command: Some(spell(duel, &Move::Buy { card }, lang).done()),
    };
    let usable = |card: Card| Reminder {
        kind: "use",
        text: say!(lang, "tokyo-reminder.use", card = card.title(lang), text = card.text(lang)),
        command: Some(sheets::usage(card, lang)),
    };
    duel.purchases().into_iter().map(purchase).chain(duel.usable_cards().into_iter().map(usable)).collect()
}

pub(in crate::games::tokyo) fn next_up(duel: &Duel, lang: Lang) -> String {
    if let Some(verdict) = duel.verdict {
        return match verdict.winner {
            Some(side) => say!(lang, "tokyo-next.won", winner = duel.player(side)),
            None => say!(lang, "tokyo-next.drawn"),
        };
    }
    let who = duel.who(duel.active());
    if let Some(&decision) = duel.decisions().first() {
        return match decider(duel, decision) {
            decider if decider == who => say!(lang, "tokyo-next.own-decision", who = who),
            decider => say!(lang, "tokyo-next.decision", who = who, decider = decider),
        };
    }
    let line = match duel.turn.stage {
        Stage::Unseated => say!(lang, "tokyo-next.start"),
        Stage::Ready => say!(lang, "tokyo-next.roll", who = who, dice = duel.dice_due()),
        Stage::Throwing | Stage::Spending | Stage::Clawing => {
            let rerolls = if duel.turn.stage == Stage::Throwing { duel.rerolls_left() } else { 0 };
            say!(lang, "tokyo-next.throwing", who = who, letters = duel.turn.dice.letters(lang), rerolls = rerolls)
        }
        Stage::Buying | Stage::Closed | Stage::Ending => format!("{} {}", shopping(duel, lang), handing_on(duel, lang)),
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
        [] if duel.allows(&Move::Sweep) => say!(lang, "tokyo-next.sweep", who = who, energy = buyer.energy),
        [] => say!(lang, "tokyo-next.done", who = who),
        cards => say!(lang, "tokyo-next.buy", who = who, energy = buyer.energy, cards = cards.join(", ")),
    }
}

/// A throw ends the turn by itself, unless the turn's end has to be seen first.
fn handing_on(duel: &Duel, lang: Lang) -> String {
    match duel.after(&Move::End).filter(|next| next.turn.stage == Stage::Ready) {
        Some(next) => say!(lang, "tokyo-next.then", who = next.who(next.active()), dice = next.dice_due()),
        None => say!(lang, "tokyo-next.end"),
    }
}
