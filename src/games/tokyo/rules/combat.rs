//! Damage, entering Tokyo, and which player controls which monster.

use super::figures;
use super::table::{Ruling, Table, no_such_decision};
use crate::games::tokyo::model::*;

const ENTRY_POINTS: i32 = 1;

/// While Tokyo is empty the dice hurt nobody, and a claw takes it.
pub(super) fn attack(table: &mut Table, by: Seat, dice: Dice) {
    let claws = dice.only(Face::Claw);
    if table.tokyo.is_some() {
        let extras = table[by].perks(|perk| matches!(perk, Perk::RollDamage(combo) if combo.is_in(dice)));
        strike(table, by, Cause::Dice(claws), Victims::Targets, claws.len(), extras);
    } else if !claws.is_empty() {
        enter(table, by);
    }
}

/// Sends the damage of a roll or a bought card on its way, as one sum for each monster. The striker's Urbavore,
/// Burrowing and Fire Breathing add to it only if it reaches another monster, and never add to the striker's own share.
pub(super) fn strike(
    table: &mut Table,
    by: Seat,
    cause: Cause,
    victims: Victims,
    base: i32,
    mut extras: Vec<(Card, i32)>,
) {
    let is_target = |seat: Seat| match victims {
        Victims::Buyer => seat == by,
        Victims::Others => seat != by,
        Victims::Everybody => true,
        Victims::Targets => {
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
    let widened = victims == Victims::Targets && !table.is_in_tokyo(by) && table[by].has(Card::NovaBreath);
    let mut boosts = [figures::names(&extras), figures::names(&splash)].concat();
    boosts.extend(widened.then_some(Card::NovaBreath));
    let challenge = matches!(cause, Cause::Dice(claws) if !claws.is_empty()) && !table.is_in_tokyo(by);
    if !hits.is_empty() {
        table.emit(Event::Struck { by: Some(by), cause, boosts, hits, challenge });
    }
}

/// The damage lands on all of its targets together, and only then do cards answer it.
pub(super) fn land(table: &mut Table, pending: &PendingDamage) {
    let mut wounded = Vec::new();
    for hit in pending.hits.iter().filter(|hit| hit.damage > 0) {
        match table.shield(hit) {
            Some(card) => table.emit(Event::Blocked { monster: hit.monster, card }),
            None => {
                table.emit(Event::Hurt { monster: hit.monster, damage: hit.damage });
                wounded.push(hit);
            }
        }
    }
    table.emit(Event::Landed);
    let striker = pending.by.filter(|_| matches!(pending.cause, Cause::Dice(_) | Cause::Card(_)));
    for hit in wounded {
        if let Some(by) = striker.filter(|by| *by != hit.monster && !hit.splash) {
            for (perk, token) in [(Perk::PoisonTokens, Stat::Poison), (Perk::ShrinkTokens, Stat::Shrink)] {
                for (card, tokens) in table[by].sources(perk) {
                    figures::change(table, hit.monster, token, tokens, Cause::Card(card));
                }
            }
        }
        figures::react_to_health_loss(table, hit.monster, hit.damage);
    }
}

/// With Jets the answer comes while the damage is still on its way, and leaving escapes all of it.
pub(super) fn answer_attack(table: &mut Table, yields: bool) -> Ruling {
    let Some(&Decision::Yield(monster)) = table.decisions().first() else {
        return Err(table.refuse(no_such_decision(table)));
    };
    table.emit(if yields { Event::Yielded { monster } } else { Event::Stayed { monster } });
    if yields && table.pending_damage.is_some() {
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

/// The player whose monster enters Tokyo keeps only that monster. The other player gets both monsters outside.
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
