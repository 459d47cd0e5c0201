//! `status`: the monsters, their cards, the dice and the market.

use super::labels::grid;
use super::sheets;
use crate::games::tokyo::model::*;
use crate::lang::{Lang, say};
use crate::view::Block;

pub(super) fn board(duel: &Duel, lang: Lang) -> Vec<Block> {
    if !duel.is_started() {
        return vec![Block::Text(say!(lang, "tokyo-board.empty"))];
    }
    let mut blocks = vec![Block::Heading(match duel.turn.number {
        0 => say!(lang, "tokyo-heading.set-up"),
        turn => format!("{}: {}", say!(lang, "tokyo-heading", turn = turn), duel.who(duel.active())),
    })];
    blocks.extend(monsters(duel, lang));
    if duel.is_over() {
        return blocks;
    }
    if matches!(duel.turn.stage, TurnStage::Throwing | TurnStage::Spending | TurnStage::Clawing) {
        let (letters, dice) = (duel.turn.dice.letters(lang), duel.turn.dice.in_words(lang));
        blocks.push(Block::Text(say!(lang, "tokyo-board.dice", letters = letters, dice = dice)));
    }
    let buyer = &duel[duel.active()];
    let offer = |card: &Card| vec![card.name(lang), buyer.price(*card).to_string(), sheets::effect(*card, lang)];
    blocks.push(Block::Heading(say!(lang, "tokyo-board.market")));
    if !duel.market.is_empty() {
        blocks.push(grid(&["card", "price", "effect"], duel.market.iter().map(offer), lang));
    }
    if duel.gaps() > 0 {
        blocks.push(Block::Text(say!(lang, "tokyo-board.gaps", count = duel.gaps())));
    }
    if let Some(top) = duel.top.filter(|_| buyer.has(Card::MadeInALab)) {
        blocks.push(Block::Text(say!(lang, "tokyo-board.top", card = top.title(lang), cost = buyer.price(top))));
    }
    blocks
}

/// A row for each monster, then a line for each that has cards or tokens.
pub(crate) fn monsters(duel: &Duel, lang: Lang) -> Vec<Block> {
    let row = |seat: Seat| {
        let monster = &duel[seat];
        vec![
            monster.name.clone(),
            duel.player(monster.player).to_owned(),
            sheets::place(duel, seat, lang),
            format!("{}/{}", monster.health, monster.max_health()),
            monster.points.to_string(),
            monster.energy.to_string(),
        ]
    };
    let belongings = |seat: Seat| {
        let monster = &duel[seat];
        let parts = [
            (!monster.cards.is_empty()).then(|| sheets::cards(monster, lang)),
            (monster.poison > 0).then(|| say!(lang, "tokyo-board.poison", count = monster.poison)),
            (monster.shrink > 0).then(|| say!(lang, "tokyo-board.shrink", count = monster.shrink)),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| Block::Text(format!("{}: {}.", monster.name, parts.join("; "))))
    };
    let table = grid(&["monster", "player", "place", "health", "points", "energy"], duel.seats().map(row), lang);
    std::iter::once(table).chain(duel.seats().filter_map(belongings)).collect()
}
