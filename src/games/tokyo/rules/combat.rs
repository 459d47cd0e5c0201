//! Damage, Tokyo and who controls whom, and death.

use super::{Ruling, Table, figures, market, unasked};
use crate::games::tokyo::cards::{Card, Perk, Whom};
use crate::games::tokyo::decision::Decision;
use crate::games::tokyo::dice::{Dice, Face};
use crate::games::tokyo::event::{Cause, Ending, Event, Hit};
use crate::games::tokyo::monster::{FULL_HEALTH, Seat, Stat};
use crate::games::tokyo::state::{Blow, Challenge};

const ENTRY_POINTS: i32 = 1;

/// While Tokyo is empty the dice hurt nobody, and a claw takes it.
pub(super) fn attack(table: &mut Table, by: Seat, dice: Dice) {
    let claws = dice.only(Face::Claw);
    if table.tokyo.is_some() {
        let extras = table[by].perks(|perk| matches!(perk, Perk::RollDamage(combo) if combo.is_in(dice)));
        strike(table, by, Cause::Dice(claws), Whom::Targets, claws.len(), extras);
    } else if !claws.is_empty() {
        enter(table, by);
    }
}

/// Sends off the damage of a roll or a bought card as one sum a monster. What the striker's cards add goes only to
/// others, and never alone.
pub(super) fn strike(table: &mut Table, by: Seat, cause: Cause, whom: Whom, base: i32, mut extras: Vec<(Card, i32)>) {
    let is_target = |seat: Seat| match whom {
        Whom::Buyer => seat == by,
        Whom::Others => seat != by,
        Whom::Everybody => true,
        Whom::Targets => {
            seat != by && (table.is_in_tokyo(seat) || table.is_in_tokyo(by) || table[by].has(Card::NovaBreath))
        }
    };
    if base + figures::total(&extras) == 0 {
        return;
    }
    let hits_others = by.others().any(is_target);
    if hits_others && table.is_in_tokyo(by) {
        extras.extend(table[by].sources(Perk::TokyoDamage));
    }
    let splash = if hits_others { table[by].sources(Perk::Splash) } else { Vec::new() };
    let share = |monster: Seat| {
        let damage = match (monster == by, is_target(monster)) {
            (true, true) => base,
            (true, false) => 0,
            (false, true) => base + figures::total(&extras) + figures::total(&splash),
            (false, false) => figures::total(&splash),
        };
        (damage > 0).then_some(Hit { monster, damage, splash: !is_target(monster) })
    };
    let hits: Vec<Hit> = Seat::ALL.into_iter().filter_map(share).collect();
    let widened = whom == Whom::Targets && !table.is_in_tokyo(by) && table[by].has(Card::NovaBreath);
    let mut boosts = [figures::names(&extras), figures::names(&splash)].concat();
    boosts.extend(widened.then_some(Card::NovaBreath));
    let challenge = matches!(cause, Cause::Dice(claws) if !claws.is_empty()) && !table.is_in_tokyo(by);
    if !hits.is_empty() {
        table.emit(Event::Struck { by: Some(by), cause, boosts, hits, challenge });
    }
}

/// The damage lands on all of its targets together, and only then do cards answer it.
pub(super) fn land(table: &mut Table, blow: &Blow) {
    let mut wounded = Vec::new();
    for hit in blow.hits.iter().filter(|hit| hit.damage > 0) {
        match table.shield(hit) {
            Some(card) => table.emit(Event::Blocked { monster: hit.monster, card }),
            None => {
                table.emit(Event::Hurt { monster: hit.monster, damage: hit.damage });
                wounded.push(hit);
            }
        }
    }
    table.emit(Event::Landed);
    let spitter = blow.by.filter(|_| matches!(blow.cause, Cause::Dice(_) | Cause::Card(_)));
    for hit in wounded {
        if let Some(by) = spitter.filter(|by| *by != hit.monster && !hit.splash) {
            for (perk, token) in [(Perk::PoisonTokens, Stat::Poison), (Perk::ShrinkTokens, Stat::Shrink)] {
                for (card, tokens) in table[by].sources(perk) {
                    figures::change(table, hit.monster, token, tokens, Cause::Card(card));
                }
            }
        }
        figures::feel_loss(table, hit.monster, hit.damage);
    }
}

/// With Jets the answer comes while the damage is still on its way, and leaving escapes all of it.
pub(super) fn answer_attack(table: &mut Table, yields: bool) -> Ruling {
    let Some(&Decision::Yield(monster)) = table.decisions().first() else { return Err(table.refuse(unasked(table))) };
    table.emit(if yields { Event::Yielded { monster } } else { Event::Stayed { monster } });
    if yields && table.blow.is_some() {
        table.emit(Event::Blocked { monster, card: Card::Jets });
    }
    Ok(())
}

/// The attacker enters if the occupant yielded, or fell and was revived outside.
pub(super) fn close_challenge(table: &mut Table, challenge: Challenge) {
    let (attacker, occupant) = (table.active(), challenge.occupant);
    if challenge.yields != Some(true) && table.tokyo.is_some() {
        return table.emit(Event::Withstood);
    }
    enter(table, attacker);
    let parting = table[occupant].sources(Perk::PartingDamage);
    if let Some(&(card, _)) = parting.first() {
        let hits = vec![Hit { monster: attacker, damage: figures::total(&parting), splash: false }];
        let cause = Cause::Parting(card);
        table.emit(Event::Struck { by: Some(occupant), cause, boosts: Vec::new(), hits, challenge: false });
    }
}

/// Whoever's monster enters controls that one alone, and the other player both outside.
pub(super) fn enter(table: &mut Table, monster: Seat) {
    table.emit(Event::Entered { monster, ousted: table.tokyo });
    figures::change(table, monster, Stat::Points, ENTRY_POINTS, Cause::Entry);
    let player = table[monster].player.rival();
    for outsider in monster.others() {
        if table[outsider].player != player {
            table.emit(Event::HandedOver { monster: outsider, player });
        }
    }
}

/// Revivals come first, since a revival is no death. Those who are still down after them end the game.
pub(super) fn count_the_fallen(table: &mut Table) {
    let fallen = table.fallen();
    let reborn: Vec<Seat> = fallen.iter().copied().filter(|seat| table[*seat].has(Card::ItHasAChild)).collect();
    let meals = if reborn.is_empty() { &fallen } else { &reborn };
    for eater in Seat::ALL.into_iter().filter(|seat| !fallen.contains(seat)) {
        meals.iter().for_each(|_| figures::reward(table, eater, Perk::DeathPoints, Stat::Points, 1));
    }
    if reborn.is_empty() {
        return bury(table, &fallen);
    }
    for &monster in &reborn {
        table.emit(Event::Revived { monster });
        for held in table[monster].cards.clone() {
            table.emit(Event::Discarded { monster, card: held.card });
        }
        let cause = Cause::Card(Card::ItHasAChild);
        figures::take(table, monster, Stat::Points, i32::MAX, cause);
        figures::change(table, monster, Stat::Health, FULL_HEALTH.saturating_sub(table[monster].health), cause);
    }
    market::release_mimic(table);
}

/// One death loses for its controller; after two, the survivor's controller wins.
pub(super) fn bury(table: &mut Table, dead: &[Seat]) {
    dead.iter().for_each(|&monster| table.emit(Event::Died { monster }));
    let survivor = Seat::ALL.into_iter().find(|seat| !dead.contains(seat));
    let (winner, ending) = match (dead, survivor) {
        (&[only], _) => (Some(table[only].player.rival()), Ending::Death(only)),
        (_, Some(survivor)) => (Some(table[survivor].player), Ending::Survivor(survivor)),
        (_, None) => (None, Ending::AllDead),
    };
    table.emit(Event::Ended { winner, ending });
}
