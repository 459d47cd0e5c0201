//! The deck and the market; gaining and losing cards.

use super::{Ruling, Table, combat, figures};
use crate::game::DrawKey;
use crate::games::tokyo::cards::{Card, Effect, Perk};
use crate::games::tokyo::event::{Cause, Event, Source};
use crate::games::tokyo::fold::remove;
use crate::games::tokyo::monster::{Held, Seat, Stat};
use crate::games::tokyo::refusal::Refusal;
use crate::games::tokyo::state::Stage;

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
        remove(&mut deck, card);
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

/// Takes back the discards, or the card seen on top, until `copies` of the card are in the deck or in `returning`.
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

/// Made in a Lab.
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
    table.require_unless_forced(table.turn.stage != Stage::Closed, Refusal::BuyingOver)?;
    table.require_unless_forced(matches!(table.turn.stage, Stage::Buying | Stage::Closed), Refusal::NotResolved)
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
        Source::Market
    } else if table.top == Some(card) && table[monster].has(Card::MadeInALab) {
        Source::Lab
    } else {
        table.require_always(is_spare(table, card), Refusal::NotOnOffer { card })?;
        table.require_unless_forced(false, Refusal::NotOnOffer { card })?;
        Source::Deck
    };
    purchase(table, monster, card, from)
}

/// Every way of buying a card. It emits, so it is a move's last check.
pub(super) fn purchase(table: &mut Table, monster: Seat, card: Card, from: Source) -> Ruling {
    let price = table[monster].price(card);
    figures::afford(table, monster, price)?;
    // Read before the purchase, so that the news team does not report itself.
    let reporters = table[monster].sources(Perk::PurchasePoints);
    let sold = if let Source::Monster(seller) = from { table[seller].held(card).map(|it| (seller, it)) } else { None };
    if from == Source::Deck {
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
            lose_power(table, seller, held);
        }
        None => add_charges(table, monster, card, card),
    }
    let power = sold.map_or(card, |(_, held)| held.power());
    power.spec().effects.iter().for_each(|effect| take_effect(table, monster, power, *effect));
    if matches!(from, Source::Market | Source::Opportunist) {
        refill(table);
    }
    Ok(())
}

/// Puts on the held `card` the counters that `power` starts with.
pub(super) fn add_charges(table: &mut Table, monster: Seat, card: Card, power: Card) {
    let charges = power.perk(Perk::Charges);
    if charges > 0 {
        table.emit(Event::Charged { monster, card, charges });
    }
}

pub(super) fn take_effect(table: &mut Table, monster: Seat, card: Card, effect: Effect) {
    let cause = Cause::Card(card);
    match effect {
        Effect::Points(points) => figures::change(table, monster, Stat::Points, points, cause),
        Effect::Energy(energy) => figures::gain(table, monster, Stat::Energy, energy, cause),
        Effect::Healing(health) => figures::gain(table, monster, Stat::Health, health, cause),
        Effect::Damage(whom, damage) => combat::strike(table, monster, cause, whom, damage, Vec::new()),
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

pub(super) fn discard(table: &mut Table, monster: Seat, card: Card) {
    let Some(held) = table[monster].held(card) else { return };
    table.emit(Event::Discarded { monster, card });
    lose_power(table, monster, held);
    release_mimic(table);
}

/// A monster that loses its size loses the health with it. That is no damage, so nothing wards it off.
pub(super) fn lose_power(table: &mut Table, monster: Seat, held: Held) {
    let size = held.power().perk(Perk::Size);
    figures::change(table, monster, Stat::Health, -size, Cause::Loss(held.power()));
    figures::feel_loss(table, monster, size);
}

/// A Mimic whose card has left play stands for nothing.
pub(super) fn release_mimic(table: &mut Table) {
    for monster in Seat::ALL {
        let is_adrift = |mimic: &Held| mimic.copying.is_some_and(|card| table.owners(card).is_empty());
        if let Some(mimic) = table[monster].held(Card::Mimic).filter(is_adrift) {
            table.emit(Event::Copied { monster, card: None });
            lose_power(table, monster, mimic);
        }
    }
}
