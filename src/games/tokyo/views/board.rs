//! `status`: the monsters, their cards, the dice and the market.

use super::{label, sheets};
use crate::engine::Telling;
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::{Lang, capitalized, say};
use crate::view::{Board, BoardPart, Named, Ware};

pub(super) fn named(duel: &Duel, thing: Thing, lang: Lang) -> Named {
    let name = if let Thing::Card(card) = thing { card.name(lang) } else { duel.name_of(thing, lang) };
    Named::new(TokyoGame::key(thing), name)
}

fn table(title: Option<String>, columns: &[&str], rows: impl Iterator<Item = Vec<Named>>, lang: Lang) -> BoardPart {
    let header = columns.iter().map(|name| capitalized(&label(name, lang))).collect();
    BoardPart { title: title.map(Named::from), ..BoardPart::default() }.with_table(header, rows)
}

pub(super) fn ware(duel: &Duel, card: Card, lang: Lang) -> Ware {
    Ware {
        name: named(duel, Thing::Card(card), lang),
        price: duel[duel.active()].price(card),
        effect: sheets::effect(card, lang),
    }
}

fn gaps(duel: &Duel, lang: Lang) -> Option<String> {
    (duel.gaps() > 0).then(|| say!(lang, "tokyo-board.gaps", count = duel.gaps()))
}

/// The top card of the deck, if the monster whose turn it is can see it.
pub(super) fn top(duel: &Duel) -> Option<Card> {
    duel.top.filter(|_| duel[duel.active()].has(Card::MadeInALab))
}

pub(super) fn board(duel: &Duel, lang: Lang) -> Board {
    if !duel.is_started() {
        return Board(vec![BoardPart::new(None, [say!(lang, "tokyo-board.empty")])]);
    }
    let title = match duel.turn.number {
        0 => say!(lang, "tokyo-heading.set-up"),
        turn => format!("{}: {}", say!(lang, "tokyo-heading", turn = turn), duel.who(duel.active())),
    };
    let Board(mut parts) = monsters(duel, Some(title), lang);
    if duel.is_over() {
        return Board(parts);
    }
    if matches!(duel.turn.stage, TurnStage::Throwing | TurnStage::Spending | TurnStage::Clawing) {
        let (letters, dice) = (duel.turn.dice.letters(lang), duel.turn.dice.in_words(lang));
        parts.push(BoardPart::new(None, [say!(lang, "tokyo-board.dice", letters = letters, dice = dice)]));
    }
    let wares = duel.market.iter().map(|card| ware(duel, *card, lang));
    let rows = wares.map(|it| vec![it.name, it.price.to_string().into(), it.effect.into()]);
    parts.push(table(Some(say!(lang, "tokyo-board.market")), &["card", "price", "effect"], rows, lang));
    let seen = top(duel)
        .map(|top| say!(lang, "tokyo-board.top", card = top.title(lang), cost = duel[duel.active()].price(top)));
    parts.push(BoardPart::new(None, gaps(duel, lang).into_iter().chain(seen)));
    Board(parts)
}

/// A row for each monster, then a line for each that has cards or tokens.
pub(crate) fn monsters(duel: &Duel, title: Option<String>, lang: Lang) -> Board {
    let row = |seat: Seat| {
        let monster = &duel[seat];
        let health = format!("{}/{}", monster.health, monster.max_health());
        let facts = [
            duel.player(monster.player).to_owned(),
            sheets::place(duel, seat, lang),
            health,
            monster.points.to_string(),
            monster.energy.to_string(),
        ];
        [named(duel, Thing::Monster(seat), lang)].into_iter().chain(facts.map(Named::from)).collect()
    };
    let belongings = |seat: Seat| {
        let monster = &duel[seat];
        let parts = [
            (!monster.cards.is_empty()).then(|| sheets::cards(monster, lang)),
            (monster.poison > 0).then(|| say!(lang, "tokyo-board.poison", count = monster.poison)),
            (monster.shrink > 0).then(|| say!(lang, "tokyo-board.shrink", count = monster.shrink)),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| format!("{}: {}.", monster.name, parts.join("; ")))
    };
    let table =
        table(title, &["monster", "player", "place", "health", "points", "energy"], duel.seats().map(row), lang);
    Board(vec![table, BoardPart::new(None, duel.seats().filter_map(belongings))])
}
