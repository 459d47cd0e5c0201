//! The deck, and how its cards come on offer: the program draws them, or the players name the real ones.

use super::table::{Ruling, Table};
use crate::engine::DrawKey;
use crate::games::tokyo::model::*;

/// The next cards of the deck: the one seen on top, then unseen ones, then the reshuffled discards.
fn draw(table: &mut Table, count: usize) -> Vec<Card> {
    let key = DrawKey { purpose: "card", chapter: table.turn.number, subject: 0, earlier: table.turn.cards_drawn };
    let mut drawn: Vec<Card> = table.top.into_iter().take(count).collect();
    let mut deck = table.deck();
    while drawn.len() < count {
        if deck.is_empty() && !table.discards.is_empty() {
            deck = table.discards.clone();
            deck.sort_unstable();
            table.emit(Event::Reshuffled);
        }
        let Some(card) = table.draw(key, &deck) else { break };
        remove_copy(&mut deck, card);
        drawn.push(card);
    }
    drawn
}

/// Fills the market after a purchase or a sweep. Of a real deck the program knows at most the top card, so the other
/// places stay gaps until the players name their cards.
pub(super) fn refill(table: &mut Table) {
    let missing = ON_OFFER.saturating_sub(table.market.len());
    let cards =
        if table.has_real_deck() { table.top.into_iter().take(missing).collect() } else { draw(table, missing) };
    if !cards.is_empty() {
        table.emit(Event::Revealed { cards });
    }
    if table.has_real_deck() && table.deck().len() < table.gaps() + table.unnamed_discards {
        table.emit(Event::Reshuffled);
    }
}

/// The players have named a card that the program may have among the discards or on top of the deck. This moves it
/// back into the deck until there are `copies` of it there, counting those in `returning`, which are about to go back.
pub(super) fn retrieve(table: &mut Table, card: Card, copies: usize, returning: &[Card]) {
    let at_hand = copies_in(&table.deck(), card) + copies_in(returning, card);
    (at_hand..copies).for_each(|_| table.emit(Event::Retrieved { card }));
}

/// Whether a copy is neither held nor on offer.
pub(super) fn is_spare(table: &Table, card: Card) -> bool {
    table.unheld(card) > copies_in(&table.market, card)
}

pub(super) fn deal(table: &mut Table, cards: [Card; ON_OFFER]) -> Ruling {
    let replaced = table.market.clone();
    make_available(table, &cards, &replaced)?;
    table.emit(Event::Dealt { cards: cards.to_vec() });
    Ok(())
}

/// With a real deck the cards fill the gaps. Otherwise they replace those that the program turned up last.
pub(super) fn deal_some(table: &mut Table, cards: &[Card]) -> Ruling {
    let room = if table.has_real_deck() { table.gaps() } else { table.turned_up.len() };
    table.require_always(cards.len() <= room, Refusal::NoRoomOnOffer { room })?;
    let replaced = if table.has_real_deck() { Vec::new() } else { table.turned_up[room - cards.len()..].to_vec() };
    make_available(table, cards, &replaced)?;
    table.emit(Event::DealtSome { cards: cards.to_vec(), replaced });
    Ok(())
}

pub(super) fn redeal(table: &mut Table, card: Card, instead: Card) -> Ruling {
    table.require_always(table.market.contains(&card), Refusal::NotOnOffer { card })?;
    make_available(table, &[instead], &[card])?;
    table.emit(Event::DealtSome { cards: vec![instead], replaced: vec![card] });
    Ok(())
}

/// Requires that `cards` can go on offer in place of `replaced`, and takes them back from the discards if need be.
fn make_available(table: &mut Table, cards: &[Card], replaced: &[Card]) -> Ruling {
    for &card in cards {
        let staying = copies_in(&table.market, card) - copies_in(replaced, card);
        table.require_always(copies_in(cards, card) + staying <= table.unheld(card), Refusal::NoCopyLeft { card })?;
    }
    cards.iter().for_each(|&card| retrieve(table, card, copies_in(cards, card), replaced));
    Ok(())
}

/// Made in a Lab looks at the deck's top card.
pub(super) fn look(table: &mut Table, monster: Seat, typed: Option<Card>) -> Ruling {
    let card = match typed {
        Some(card) => {
            table.require_always(is_spare(table, card), Refusal::NoCopyLeft { card })?;
            retrieve(table, card, 1, Vec::from_iter(table.top).as_slice());
            card
        }
        None if table.has_real_deck() => table.top.ok_or_else(|| table.refuse(Refusal::NameTheCard))?,
        None => draw(table, 1).pop().ok_or_else(|| table.refuse(Refusal::NoCardsLeft))?,
    };
    table.emit(Event::Looked { monster, card });
    Ok(())
}
