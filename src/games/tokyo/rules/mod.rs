//! The rules, with a file for each area. A move is checked and played, and then the game goes on by itself until
//! somebody has to choose.

mod adjust;
mod combat;
mod death;
mod deck;
mod figures;
mod holding;
mod lapses;
mod market;
mod one_line;
mod options;
mod pending;
mod powers;
mod table;
mod throwing;
mod turn;

use self::table::{Ruling, Table};
use crate::engine::Rules;
use crate::error::{Error, Result};
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::msg;

impl Rules for TokyoGame {
    type State = Duel;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Thing = Thing;
    type Decision = Decision;
    const ID: &'static str = "tokyo-duel";

    fn begin(chapter: Option<u32>) -> Result<Vec<Event>> {
        match chapter {
            Some(_) => Err(Error::usage(msg!("tokyo-no-cycle")).hint(msg!("tokyo-no-cycle.hint"))),
            None => Ok(Vec::new()),
        }
    }

    fn decide(table: &mut Table, mv: &Move) -> Ruling {
        let starts = matches!(mv, Move::Start { .. } | Move::StartWith { .. });
        table.require_always(table.is_started() || starts, Refusal::NotStarted)?;
        table.require_always(!table.is_over(), Refusal::GameOver)?;
        let may_answer = match mv {
            Move::Use { power, .. } => power.is_reaction(),
            _ => starts || matches!(mv, Move::Claw { .. } | Move::Yield | Move::Stay | Move::Pass { .. }),
        };
        let offered = lapses::follow_ups(table);
        match table.decisions().first() {
            Some(&decision) if !may_answer => table.tentatively(|table| play_past_decision(table, decision, mv)),
            _ => play(table, mv),
        }?;
        lapses::warn_of_missed_follow_ups(table, &offered, mv);
        Ok(())
    }

    fn apply(duel: &mut Duel, event: &Event) {
        duel.apply(event);
    }

    fn chapter(duel: &Duel) -> u32 {
        duel.turn.number
    }

    fn decisions(duel: &Duel) -> Vec<Decision> {
        duel.decisions()
    }
}

/// An open decision stops every other move. A forced move first declines it, and any decision that this opens.
fn play_past_decision(table: &mut Table, decision: Decision, mv: &Move) -> Ruling {
    table.require_always(decision != Decision::Claw, Refusal::DecisionOpen { decision })?;
    table.require_unless_forced(false, Refusal::DecisionOpen { decision })?;
    let turn = table.turn.number;
    pending::decline_all(table)?;
    if *mv == Move::End && (table.is_over() || table.turn.number != turn) {
        return Ok(());
    }
    table.require_always(!table.is_over(), Refusal::DecisionOpen { decision })?;
    play(table, mv)
}

fn play(table: &mut Table, mv: &Move) -> Ruling {
    match *mv {
        Move::Start { ref players, ref monsters } => turn::start(table, players, monsters, Setup::default()),
        Move::StartWith { ref players, ref monsters, setup } => turn::start(table, players, monsters, setup),
        Move::Deal { cards } => deck::deal(table, cards),
        Move::DealSome { ref cards } => deck::deal_some(table, cards),
        Move::Redeal { card, instead } => deck::redeal(table, card, instead),
        Move::Forgo { card, turn } => lapses::forgo(table, card, turn),
        Move::Roll { dice } => table.tentatively(|table| throwing::roll(table, dice)),
        Move::Reroll { from, to } => throwing::reroll(table, from, to),
        Move::Keep { dice } => table.tentatively(|table| throwing::keep(table, dice)),
        Move::KeepUsing { dice, ref powers } => table.tentatively(|table| one_line::keep_using(table, dice, powers)),
        Move::Claw { face } => throwing::claw(table, face),
        Move::Yield => combat::answer_attack(table, true),
        Move::Stay => combat::answer_attack(table, false),
        Move::Buy { card } => market::buy(table, card),
        Move::Sweep => market::sweep(table),
        Move::Use { ref power, by } => powers::use_card(table, power, by),
        Move::Pass { monster } => pending::pass(table, monster),
        Move::Adjust { monster, stat, by } => adjust::adjust(table, monster, stat, by),
        Move::End => turn::end(table),
    }?;
    pending::advance(table);
    Ok(())
}
