//! The rules, an area a file. Each move is checked and played, and then the game runs on until somebody must choose.

mod combat;
mod figures;
mod market;
mod powers;
mod throwing;
mod turn;

use super::TokyoGame;
use super::decision::Decision;
use super::event::Event;
use super::monster::Seat;
use super::moves::Move;
use super::refusal::Refusal;
use super::state::Stage;
use crate::game;

type Table<'a> = game::Table<'a, TokyoGame>;
type Ruling<T = ()> = game::Ruling<TokyoGame, T>;

pub(super) fn decide(table: &mut Table, mv: &Move) -> Ruling {
    table.require_always(table.is_started() || matches!(mv, Move::Start { .. }), Refusal::NotStarted)?;
    table.require_always(!table.is_over(), Refusal::GameOver)?;
    let may_answer = match mv {
        Move::Use { power, .. } => power.is_reaction(),
        _ => matches!(mv, Move::Start { .. } | Move::Claw { .. } | Move::Yield | Move::Stay | Move::Pass { .. }),
    };
    match table.decisions().first() {
        Some(&decision) if !may_answer => table.tentatively(|table| play_over(table, decision, mv)),
        _ => play(table, mv),
    }
}

/// An open decision stops the game. A move that is forced past it declines it, and any that it leads to.
fn play_over(table: &mut Table, decision: Decision, mv: &Move) -> Ruling {
    table.require_always(decision != Decision::Claw, Refusal::DecisionOpen { decision })?;
    table.require_unless_forced(false, Refusal::DecisionOpen { decision })?;
    let turn = table.turn.number;
    decline_all(table)?;
    if *mv == Move::End && (table.is_over() || table.turn.number != turn) {
        return Ok(());
    }
    table.require_always(!table.is_over(), Refusal::DecisionOpen { decision })?;
    play(table, mv)
}

fn decline_all(table: &mut Table) -> Ruling {
    while let Some(decline) = table.decisions().first().and_then(|open| open.declined()) {
        play(table, &decline)?;
    }
    Ok(())
}

fn play(table: &mut Table, mv: &Move) -> Ruling {
    match *mv {
        Move::Start { ref players, ref monsters } => turn::start(table, players, monsters),
        Move::Deal { cards } => market::deal(table, cards),
        Move::Roll { dice } => table.tentatively(|table| throwing::roll(table, dice)),
        Move::Reroll { from, to } => throwing::reroll(table, from, to),
        Move::Keep { dice } => table.tentatively(|table| throwing::keep(table, dice)),
        Move::Claw { face } => throwing::claw(table, face),
        Move::Yield => combat::answer_attack(table, true),
        Move::Stay => combat::answer_attack(table, false),
        Move::Buy { card } => market::buy(table, card),
        Move::Sweep => market::sweep(table),
        Move::Use { ref power, by } => powers::use_card(table, power, by),
        Move::Pass { monster } => pass(table, monster),
        Move::Adjust { monster, stat, by } => figures::adjust(table, monster, stat, by),
        Move::End => turn::end(table),
    }?;
    run_on(table);
    Ok(())
}

/// Does what is due, in the order in which it is due, until a decision opens or nothing is left.
fn run_on(table: &mut Table) {
    while !table.is_over() && table.decisions().is_empty() {
        if let Some(blow) = table.blow.clone() {
            combat::land(table, &blow);
        } else if !table.fallen().is_empty() {
            combat::count_the_fallen(table);
        } else if let Some(challenge) = table.challenge {
            combat::close_challenge(table, challenge);
        } else if table.turn.stage == Stage::Ending {
            turn::finish(table);
        } else {
            break;
        }
    }
}

fn pass(table: &mut Table, monster: Option<Seat>) -> Ruling {
    let open = table.decisions().into_iter().filter(|open| open.is_answered_by(&Move::Pass { monster }));
    let passing: Vec<Seat> = open.filter_map(Decision::monster).collect();
    table.require_always(!passing.is_empty(), unasked(table))?;
    passing.into_iter().for_each(|monster| table.emit(Event::Declined { monster }));
    Ok(())
}

/// Why an answer to a decision that is not open is refused.
fn unasked(table: &Table) -> Refusal {
    table.decisions().first().map_or(Refusal::NothingToDecide, |&decision| Refusal::DecisionOpen { decision })
}
