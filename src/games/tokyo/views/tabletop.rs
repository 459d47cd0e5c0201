//! The monsters, the dice and the market, as a page shows them.

use super::board::{named, top, ware};
use super::{label, sheets};
use crate::games::tokyo::{model::*, voice};
use crate::lang::{Lang, say};
use crate::view::{Handover, Piece, Tabletop};

pub(super) fn tabletop(duel: &Duel, lang: Lang) -> Tabletop {
    let is_on = duel.is_started() && !duel.is_over();
    let is_thrown = matches!(duel.turn.stage, TurnStage::Throwing | TurnStage::Spending | TurnStage::Clawing);
    let dice = duel.turn.dice.faces().filter(|_| is_on && is_thrown);
    let market = duel.market.iter().copied().chain(top(duel)).filter(|_| is_on);
    let result = |verdict: Verdict| {
        let winner = verdict.winner.map(|side| say!(lang, "tokyo-page.won", winner = duel.player(side)));
        [winner.unwrap_or_else(|| say!(lang, "tokyo-page.drawn")), voice::verdict(duel, verdict, lang)]
    };
    let handover = |(&(moved, turn), occupant): (&(Seat, u32), Seat)| Handover {
        key: format!("{turn}-{}-{}", moved as u8, duel.handed_over.len()),
        cause: say!(lang, "tokyo-page.handover", monster = &duel[occupant].name),
    };
    Tabletop {
        pieces: duel.seats().map(|seat| piece(duel, seat, lang)).collect(),
        dice: dice.map(|face| (face.letter(Lang::En), face.in_words(lang))).collect(),
        market: market.map(|card| ware(duel, card, lang)).collect(),
        gaps: if is_on { duel.gaps() } else { 0 },
        handover: duel.handed_over.last().zip(duel.tokyo).filter(|_| is_on).map(handover),
        result: duel.verdict.map(result),
    }
}

fn piece(duel: &Duel, seat: Seat, lang: Lang) -> Piece {
    let monster = &duel[seat];
    let figures = [("health", monster.health), ("points", monster.points), ("energy", monster.energy)];
    let card = |held: &HeldCard| (sheets::held_card(held, lang), held.power().text(lang));
    let tokens = [("poison", monster.poison), ("shrink", monster.shrink)].into_iter().filter(|(_, count)| *count > 0);
    let token = |(kind, count): (&str, i32)| {
        (say!(lang, format!("tokyo-board.{kind}"), count = count), say!(lang, format!("tokyo-page.{kind}")))
    };
    let is_marked = duel.is_in_tokyo(seat) || duel.is_over() && monster.health <= 0;
    Piece {
        name: named(duel, Thing::Monster(seat), lang),
        player: duel.player(monster.player).to_owned(),
        seat: monster.player as usize,
        is_active: seat == duel.active() && !duel.is_over(),
        has_changed_hands: duel.handed_over.iter().any(|(moved, _)| *moved == seat) && !duel.is_over(),
        place: is_marked.then(|| sheets::place(duel, seat, lang)),
        figures: figures.map(|(id, value)| (id, label(id, lang), value.to_string())).into(),
        belongings: tokens.map(token).chain(monster.cards.iter().rev().map(card)).collect(),
    }
}
