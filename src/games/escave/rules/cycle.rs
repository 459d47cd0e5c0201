//! The change of cycle, and what its card does by itself (L73-97, L131-163).

use std::collections::BTreeSet;

use super::*;
use crate::words::MAX_AMOUNT;

/// The purpose of the draw that opens a cycle. Stored draws have this word, so it must never change.
pub(crate) const CYCLE_DRAW: &str = "cycle";

/// Opens the next cycle, ending this one if need be.
pub(super) fn draw(table: &mut Table, typed: Option<CardId>) -> Ruling {
    let cycle = table.today() + 1;
    table.require_always(cycle <= MAX_AMOUNT, Refusal::TooFar { most: MAX_AMOUNT })?;
    for escave in table.played().filter(|escave| table[*escave].patron.is_none()).collect::<Vec<_>>() {
        table.require_unless_forced(false, Refusal::NoPatron { escave })?;
    }
    let deck = table.deck();
    if let Some(card) = typed {
        table.require_unless_forced(deck.contains(&card), Refusal::CardSpent { card })?;
    }
    close_decisions(table)?;
    warn_of_skipped_players(table);
    finish_cycle(table);

    if table.house.has(HouseRule::DeckDepletes) && table.spent.len() >= table.cards.len() {
        table.emit(Event::Reshuffled);
    }
    let key = DrawKey { purpose: CYCLE_DRAW, chapter: cycle, subject: 0, earlier: 0 };
    let card = typed.or_else(|| table.draw(key, &deck)).unwrap_or(CardId::STAGNATION);
    table.emit(Event::CycleOpened { cycle, card });
    // A dead card is neutral for all (L245).
    if !table[card].dead {
        match card {
            CardId::STAGNATION => stagnate(table),
            CardId::EXODUS | CardId::HARKBACK => sweep_the_chain(table, card),
            _ => {}
        }
    }
    for escave in table.played().collect::<Vec<_>>() {
        open_card_decisions(table, escave, card);
    }
    if table.house.has(HouseRule::CardsReachHost) {
        let is_reached = |id: &EscaveId| table[*id].player.is_none() && table.dated(*id).next().is_some();
        for escave in table.living_escaves().filter(is_reached).collect::<Vec<_>>() {
            open_card_decisions(table, escave, card);
        }
    }
    if table.is_under(CardId::STAGNATION) && table.lonely_worlds().next().is_some() {
        table.emit(Event::Opened(Decision::NewEscave));
    }
    Ok(())
}

pub(super) fn end(table: &mut Table) -> Ruling {
    table.require_always(table.phase == Phase::UnderWay, Refusal::NoCycle)?;
    close_decisions(table)?;
    warn_of_skipped_players(table);
    finish_cycle(table);
    table.emit(Event::CycleEnded { cycle: table.cycle });
    Ok(())
}

/// The players take their turns in order (L73). A player may be marked again, after sending further moves.
pub(super) fn ready(table: &mut Table, players: &[PlayerId]) -> Ruling {
    for &player in players {
        table.require_always(table.escaves_of(player).next().is_some(), Refusal::NoSeat { player })?;
    }
    table.emit(Event::TurnTaken { players: players.to_vec() });
    Ok(())
}

/// Those who are not named come after, in the order that they had. The order refuses no move.
pub(super) fn seat(table: &mut Table, first: &[PlayerId]) -> Ruling {
    if let Some(&player) = repeated(first) {
        return Err(table.refuse(Refusal::SeatedTwice { player }));
    }
    for &player in first {
        table.require_always(table.escaves_of(player).next().is_some(), Refusal::NoSeat { player })?;
    }
    let others = table.turn_order().into_iter().filter(|player| !first.contains(player));
    table.emit(Event::Seated { players: first.iter().copied().chain(others).collect() });
    Ok(())
}

/// A table that has marked nobody as ready in this cycle does not count turns, and gets no warning.
fn warn_of_skipped_players(table: &mut Table) {
    let players = table.waiting();
    table.warn_unless(table.this_cycle.ready.is_empty() || players.is_empty(), Refusal::PlayersSkipped { players });
}

/// A cycle cannot end while a decision is open. If the host forces it, whatever can be passed is passed.
fn close_decisions(table: &mut Table) -> Ruling {
    table.require_unless_forced(table.open.is_empty(), Refusal::DecisionsOpen { decisions: table.open.clone() })?;
    while let Some(decision) = table.open.iter().copied().find(|decision| can_pass(table, *decision)) {
        table.emit(Event::Passed(decision));
        completion::follow_through(table);
    }
    Ok(())
}

/// Trade pays, and vangers who ordered a transit vanish (L235, L255).
fn finish_cycle(table: &mut Table) {
    if table.phase == Phase::UnderWay {
        beebs::pay_traders(table);
    }
    chain::depart(table);
}

/// Whatever is due today, every corridor being built and every transit moves by one cycle, once (L139).
fn stagnate(table: &mut Table) {
    let today = table.today();
    let of_corridors = table.running_in(GoalGroup::Transit).chain(table.running_in(GoalGroup::Corridor));
    let due_today = table.due_by(today).filter(|request| table[*request].date() == Some(today));
    let delayed: BTreeSet<_> = of_corridors.chain(due_today).map(|request| (table[request].due(), request)).collect();
    for (_, request) in delayed {
        requests::slip(table, request, 1, Cause::Card { card: CardId::STAGNATION });
    }
}

/// Every transit arrives, and the Scourge ebbs or swells by each world's corridors (L143-151).
fn sweep_the_chain(table: &mut Table, card: CardId) {
    for request in table.running_in(GoalGroup::Transit).collect::<Vec<_>>() {
        completion::hurry(table, request, Cause::Card { card });
    }
    for world in table.worlds.keys().copied().collect::<Vec<_>>() {
        let (level, corridors) = (table[world].scourge, table.neighbours(world).map(|_| 1).sum());
        let to = if card == CardId::EXODUS { level.saturating_sub(corridors) } else { level.saturating_add(corridors) };
        chain::set_scourge(table, world, to, Cause::Card { card });
    }
}

/// The decisions that the cycle's card opens for one escave. The host's get only a boon, a setback or a stall.
fn open_card_decisions(table: &mut Table, escave: EscaveId, card: CardId) {
    let alive = !table[card].dead;
    let is_among = |races: &[Race]| alive && table[escave].race().is_some_and(|race| races.contains(&race));
    let is_played = table[escave].player.is_some();
    let is_patron = alive && is_played && table.patrons(escave).any(|patron| patron == card);
    let mut decisions = Vec::new();
    // The patron replaces the race's effect (L161).
    if is_patron || is_among(&table[card].boon) {
        decisions.push(Decision::Boon { escave, card });
    } else if is_among(&table[card].setback) {
        decisions.push(Decision::Setback { escave, card });
    }
    if (table.is_under(CardId::EXODUS) || table.is_under(CardId::HARKBACK)) && is_played && table[escave].secrets > 0 {
        decisions.push(Decision::Toll { escave, card });
    }
    if table.is_under(CardId::STAGNATION) && stallable(table, escave).next().is_some() {
        decisions.push(Decision::Stall { escave });
    }
    if is_patron {
        decisions.push(Decision::Secret { escave });
    }
    let captives = table.larvae().filter(|(larva, _)| is_played && table.captor(*larva) == Some(escave));
    decisions.extend(captives.map(|(card, _)| Decision::Larva { escave, card }));
    for decision in decisions {
        // A planting that a forced draw left open gives way to the new one, so that open decisions cannot pile up.
        if table.open.contains(&decision) {
            table.emit(Event::Passed(decision));
        }
        table.emit(Event::Opened(decision));
    }
    if is_patron {
        larvae::guide_searchers(table, escave, card);
    }
}
