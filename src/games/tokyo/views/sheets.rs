//! The sheets of monsters, players and cards, for `show` and `diff`.

use super::labels::label;
use crate::games::tokyo::{model::*, voice, words};
use crate::lang::{Lang, is_for_page, say};
use crate::view::{Field, Sheet};
use crate::words::Keyword;

fn field(id: &'static str, value: impl ToString, lang: Lang) -> Field {
    Field { id, label: label(id, lang), value: value.to_string(), ..Field::default() }
}

fn derived(id: &'static str, value: impl ToString, lang: Lang) -> Field {
    Field { derived: true, ..field(id, value, lang) }
}

fn unless_zero(count: i32) -> String {
    if count == 0 { String::new() } else { count.to_string() }
}

fn names(cards: impl IntoIterator<Item = Card>, lang: Lang) -> String {
    cards.into_iter().map(|card| card.name(lang)).collect::<Vec<_>>().join(", ")
}

pub(super) fn place(duel: &Duel, seat: Seat, lang: Lang) -> String {
    match (duel.is_over() && duel[seat].health <= 0, duel.is_in_tokyo(seat)) {
        (true, _) => say!(lang, "tokyo-place.dead"),
        (_, true) => say!(lang, "tokyo-place.tokyo"),
        (_, false) => say!(lang, "tokyo-place.outside"),
    }
}

/// A monster's cards in one line, such as "Mimic as Smoke Cloud (2 left), Wings".
pub(super) fn cards(monster: &Monster, lang: Lang) -> String {
    monster.cards.iter().map(|held| held_card(held, lang)).collect::<Vec<_>>().join(", ")
}

pub(crate) fn held_card(held: &HeldCard, lang: Lang) -> String {
    let name = match held.copying {
        Some(copied) => say!(lang, "tokyo-held.copying", name = held.card.name(lang), card = copied.title(lang)),
        None => held.card.name(lang),
    };
    if held.charges > 0 { say!(lang, "tokyo-held.charged", name = name, charges = held.charges) } else { name }
}

/// What a card does, and whether it is kept.
pub(crate) fn effect(card: Card, lang: Lang) -> String {
    match card.spec().kind {
        CardKind::Instant => say!(lang, "tokyo-effect.instant", text = card.text(lang)),
        CardKind::Passive => say!(lang, "tokyo-effect.passive", text = card.text(lang)),
        CardKind::Choice => say!(lang, "tokyo-effect.choice", text = card.text(lang)),
    }
}

pub(super) fn sheet(duel: &Duel, thing: Thing, lang: Lang) -> Sheet {
    let (kind, fields) = match thing {
        Thing::Monster(seat) => ("monster", monster(duel, seat, lang)),
        Thing::Player(side) => ("player", player(duel, side, lang)),
        Thing::Card(it) => ("card", card(duel, it, lang)),
    };
    Sheet { name: duel.name_of(thing, lang), kind: label(kind, lang), fields }
}

fn monster(duel: &Duel, seat: Seat, lang: Lang) -> Vec<Field> {
    let monster = &duel[seat];
    vec![
        field("player", duel.player(monster.player), lang),
        field("place", place(duel, seat, lang), lang),
        field("health", monster.health, lang),
        field("points", monster.points, lang),
        field("energy", monster.energy, lang),
        field("cards", cards(monster, lang), lang),
        field("poison", unless_zero(monster.poison), lang),
        field("shrink", unless_zero(monster.shrink), lang),
        field("shield", if monster.flying { Card::Wings.name(lang) } else { String::new() }, lang),
        field("threat", unless_zero(duel.threat(seat)), lang),
        derived("dice", duel.dice_of(seat, if seat == duel.active() { duel.turn.fewer_dice } else { 0 }), lang),
    ]
}

fn player(duel: &Duel, side: Side, lang: Lang) -> Vec<Field> {
    vec![derived("monsters", duel.names(duel.monsters_of(side), lang), lang)]
}

fn card(duel: &Duel, card: Card, lang: Lang) -> Vec<Field> {
    let copies = |cards: &[Card], place: &'static str| {
        cards.iter().filter(|other| **other == card).map(|_| say!(lang, place)).collect::<Vec<_>>()
    };
    let unseen = if duel.has_real_deck() { "tokyo-place.unnamed" } else { "tokyo-place.deck" };
    let places = [
        duel.owners(card).into_iter().map(|seat| duel[seat].name.clone()).collect(),
        copies(&duel.market, "tokyo-place.market"),
        copies(&duel.discards, "tokyo-place.discards"),
        copies(duel.top.as_slice(), "tokyo-place.deck"),
        copies(&duel.deck(), unseen),
    ];
    vec![
        derived("price", card.spec().cost, lang),
        derived("effect", effect(card, lang), lang),
        derived("command", if is_for_page() { String::new() } else { words::usage(card, lang) }, lang),
        derived("place", places.concat().join(", "), lang),
    ]
}

pub(super) fn overview(duel: &Duel, lang: Lang) -> Sheet {
    let turn = &duel.turn;
    let stage = match turn.stage {
        _ if duel.is_over() => String::new(),
        TurnStage::Unseated => String::new(),
        TurnStage::Ready => say!(lang, "tokyo-stage.ready"),
        TurnStage::Throwing => say!(lang, "tokyo-stage.throwing", rerolls = duel.rerolls_left()),
        TurnStage::Spending | TurnStage::Clawing => say!(lang, "tokyo-stage.thrown"),
        TurnStage::Buying => say!(lang, "tokyo-stage.resolved"),
        TurnStage::Closed | TurnStage::Ending => say!(lang, "tokyo-stage.ending"),
    };
    let mut discards = duel.discards.clone();
    discards.sort_unstable();
    let title = (turn.number > 0).then(|| format!("{} ({})", turn.number, duel[turn.monster].name));
    let fields = vec![
        field("turn", title.unwrap_or_default(), lang),
        field("deck", if duel.has_real_deck() { say!(lang, "tokyo-board.real") } else { String::new() }, lang),
        field("opening", Keyword::spell(words::OPENINGS, duel.setup.opening, lang), lang),
        field("stage", stage, lang),
        field("dice", turn.dice.letters(lang), lang),
        field("extra", duel.names(duel.extra_turns.iter().map(|extra| extra.monster), lang), lang),
        field("market", names(duel.market.iter().copied(), lang), lang),
        field("top", names(duel.top, lang), lang),
        field("discards", names(discards, lang), lang),
        field("result", duel.verdict.map(|verdict| voice::verdict(duel, verdict, lang)).unwrap_or_default(), lang),
    ];
    Sheet { name: say!(lang, "tokyo-board.table"), kind: label("game", lang), fields }
}
