//! Buying a card, and sweeping the market.

use super::table::{Ruling, Table};
use super::{combat, deck, figures, holding};
use crate::games::tokyo::model::*;

const SWEEP_COST: i32 = 2;

pub(super) fn require_buying(table: &mut Table) -> Ruling {
    table.require_unless_forced(table.turn.stage != TurnStage::Closed, Refusal::BuyingOver)?;
    table.require_unless_forced(table.turn.stage.is_resolved(), Refusal::NotResolved)
}

pub(super) fn sweep(table: &mut Table) -> Ruling {
    let monster = table.active();
    require_buying(table)?;
    table.require_always(!table.market.is_empty() || table.gaps() > 0, Refusal::NoCardsLeft)?;
    figures::afford(table, monster, SWEEP_COST)?;
    table.emit(Event::Swept { cards: table.market.clone() });
    figures::take(table, monster, Stat::Energy, SWEEP_COST, Cause::Sweep);
    deck::refill(table);
    Ok(())
}

pub(super) fn buy(table: &mut Table, card: Card) -> Ruling {
    let monster = table.active();
    require_buying(table)?;
    let from = if table.market.contains(&card) {
        BoughtFrom::Market
    } else if table.top == Some(card) && table[monster].has(Card::MadeInALab) {
        BoughtFrom::Lab
    } else if table.possible_in_gap().contains(&card) {
        BoughtFrom::Market
    } else if table.gaps() > 0 && table.discards.contains(&card) {
        table.require_unless_forced(false, Refusal::InDiscards { card })?;
        BoughtFrom::Deck
    } else {
        table.require_always(table.gaps() == 0 || table.unheld(card) > 0, Refusal::NoCopyLeft { card })?;
        table.require_always(deck::is_spare(table, card), Refusal::NotOnOffer { card })?;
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
        deck::retrieve(table, card, 1, &[]);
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
        deck::refill(table);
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
