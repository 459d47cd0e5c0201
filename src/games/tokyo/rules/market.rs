//! The deck, the market, and buying a card.

use super::table::{Ruling, Table};
use super::{combat, figures, holding};
use crate::game::DrawKey;
use crate::games::tokyo::model::*;

const ON_OFFER: usize = 3;
const SWEEP_COST: i32 = 2;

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

pub(super) fn refill(table: &mut Table) {
    let cards = draw(table, ON_OFFER.saturating_sub(table.market.len()));
    if !cards.is_empty() {
        table.emit(Event::Revealed { cards });
    }
}

/// The players have named a card that the program may have among the discards or on top of the deck. This moves it
/// back into the deck until there are `copies` of it there, counting those in `returning`, which are about to go back.
fn retrieve(table: &mut Table, card: Card, copies: usize, returning: &[Card]) {
    let at_hand = table.deck().iter().chain(returning).filter(|other| **other == card).count();
    (at_hand..copies).for_each(|_| table.emit(Event::Retrieved { card }));
}

/// Whether a copy is neither held nor on offer.
fn is_spare(table: &Table, card: Card) -> bool {
    table.unheld(card) > table.market.iter().filter(|other| **other == card).count()
}

pub(super) fn deal(table: &mut Table, cards: [Card; 3]) -> Ruling {
    let copies = |card: Card| cards.iter().filter(|other| **other == card).count();
    for card in cards {
        table.require_always(copies(card) <= table.unheld(card), Refusal::NoCopyLeft { card })?;
    }
    let displaced = table.market.clone();
    cards.into_iter().for_each(|card| retrieve(table, card, copies(card), &displaced));
    table.emit(Event::Dealt { cards: cards.to_vec() });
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
        None => draw(table, 1).pop().ok_or_else(|| table.refuse(Refusal::NoCardsLeft))?,
    };
    table.emit(Event::Looked { monster, card });
    Ok(())
}

pub(super) fn require_buying(table: &mut Table) -> Ruling {
    table.require_unless_forced(table.turn.stage != TurnStage::Closed, Refusal::BuyingOver)?;
    table.require_unless_forced(matches!(table.turn.stage, TurnStage::Buying | TurnStage::Closed), Refusal::NotResolved)
}

pub(super) fn sweep(table: &mut Table) -> Ruling {
    let monster = table.active();
    require_buying(table)?;
    table.require_always(!table.market.is_empty(), Refusal::NoCardsLeft)?;
    figures::afford(table, monster, SWEEP_COST)?;
    table.emit(Event::Swept { cards: table.market.clone() });
    figures::take(table, monster, Stat::Energy, SWEEP_COST, Cause::Sweep);
    refill(table);
    Ok(())
}

pub(super) fn buy(table: &mut Table, card: Card) -> Ruling {
    let monster = table.active();
    require_buying(table)?;
    let from = if table.market.contains(&card) {
        BoughtFrom::Market
    } else if table.top == Some(card) && table[monster].has(Card::MadeInALab) {
        BoughtFrom::Lab
    } else {
        table.require_always(is_spare(table, card), Refusal::NotOnOffer { card })?;
        table.require_unless_forced(false, Refusal::NotOnOffer { card })?;
        BoughtFrom::Deck
    };
    purchase(table, monster, card, from)
}

/// Every way of buying a card ends here. It emits events, so a move must make its other checks first.
pub(super) fn purchase(table: &mut Table, monster: Seat, card: Card, from: BoughtFrom) -> Ruling {
    let price = table[monster].price(card);
    figures::afford(table, monster, price)?;
    // This is read before the purchase, so that Dedicated News Team does not score for being bought itself.
    let reporters = table[monster].sources(Perk::PurchasePoints);
    let sold =
        if let BoughtFrom::Monster(seller) = from { table[seller].held(card).map(|it| (seller, it)) } else { None };
    if from == BoughtFrom::Deck {
        retrieve(table, card, 1, &[]);
    }
    table.emit(Event::Bought { monster, card, from, kept: card.is_kept() });
    let paid = figures::take(table, monster, Stat::Energy, price, Cause::Purchase(card));
    for (reporter, points) in reporters {
        figures::change(table, monster, Stat::Points, points, Cause::Card(reporter));
    }
    match sold {
        Some((seller, held)) => {
            figures::gain(table, seller, Stat::Energy, paid, Cause::Sale(card));
            holding::lose_power(table, seller, held);
        }
        None => holding::add_charges(table, monster, card, card),
    }
    let power = sold.map_or(card, |(_, held)| held.power());
    power.spec().effects.iter().for_each(|effect| take_effect(table, monster, power, *effect));
    if matches!(from, BoughtFrom::Market | BoughtFrom::Opportunist) {
        refill(table);
    }
    Ok(())
}

pub(super) fn take_effect(table: &mut Table, monster: Seat, card: Card, effect: Effect) {
    let cause = Cause::Card(card);
    match effect {
        Effect::Points(points) => figures::change(table, monster, Stat::Points, points, cause),
        Effect::Energy(energy) => figures::gain(table, monster, Stat::Energy, energy, cause),
        Effect::Healing(health) => figures::gain(table, monster, Stat::Health, health, cause),
        Effect::Damage(victims, damage) => combat::strike(table, monster, cause, victims, damage, Vec::new()),
        Effect::OthersLosePoints(points) => {
            monster.others().for_each(|other| _ = figures::take(table, other, Stat::Points, points, cause));
        }
        Effect::OthersLoseHalfTheirEnergy => {
            for other in monster.others() {
                figures::take(table, other, Stat::Energy, table[other].energy / 2, cause);
            }
        }
        Effect::EnterTokyo if table.is_in_tokyo(monster) => {}
        Effect::EnterTokyo => combat::enter(table, monster),
        Effect::ExtraTurn => table.emit(Event::ExtraTurnEarned { monster, card, fewer_dice: 0 }),
    }
}
