//! The random player of the tests and the benchmark.

use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::engine::{RandomPlayer, Rng};
use crate::games::tokyo::words::spell;
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::Lang;

impl RandomPlayer for TokyoGame {
    /// A command in either language. One in ten is chosen without looking at the state, and some of those are forced.
    fn random_move(duel: &Duel, rng: &mut Rng) -> String {
        if !duel.is_started() {
            let deck = pick(rng, ["", "", " --real"]);
            return format!("start Ann Kong Bob Rex Zilla{deck}{}", pick(rng, ["", "", " --opening occupied"]));
        }
        let wild = rng.random_ratio(1, 10);
        let mv = if wild { any_move(rng) } else { likely_move(duel, rng) };
        let mut line = spell(duel, &mv, if rng.random() { Lang::En } else { Lang::Ru }).done();
        if matches!(mv, Move::Adjust { .. }) {
            line += " --reason miscounted";
        }
        if wild && rng.random_ratio(1, 4) {
            line += " --force agreed";
        }
        line
    }
}

fn pick<T: Copy, const N: usize>(rng: &mut Rng, options: [T; N]) -> T {
    options[rng.random_range(0..N)]
}

fn dice(rng: &mut Rng, count: i32) -> Dice {
    (0..count).map(|_| pick(rng, Face::ALL)).collect()
}

/// Returns dice half of the time, and otherwise leaves the throw to the program.
fn maybe_typed(rng: &mut Rng, count: i32) -> Option<Dice> {
    (count > 0 && rng.random()).then(|| dice(rng, count))
}

fn likely_move(duel: &Duel, rng: &mut Rng) -> Move {
    if let Some(&decision) = duel.decisions().choose(rng) {
        // Yielding often keeps the monsters alive for long enough to collect cards.
        if matches!(decision, Decision::Yield(_)) && rng.random() {
            return Move::Yield;
        }
        return duel.answers(decision).choose(rng).cloned().unwrap_or(Move::End);
    }
    if rng.random_ratio(1, 2) {
        let card = duel.usable_cards().choose(rng).copied();
        if let Some(power) = card.and_then(|card| duel.uses(card).choose(rng)) {
            return Move::Use { power, by: None };
        }
    }
    match duel.turn.stage {
        TurnStage::Ready if duel.dice_due() == 0 => Move::Keep { dice: None },
        TurnStage::Ready if rng.random_ratio(1, 3) => turn_in_one_line(duel, rng),
        TurnStage::Ready => Move::Roll { dice: maybe_typed(rng, duel.dice_due()) },
        TurnStage::Throwing if duel.rerolls_left() > 0 && rng.random() => {
            let count = rng.random_range(1..=4);
            let from: Dice = duel.turn.dice.faces().choose_multiple(rng, count).into_iter().collect();
            Move::Reroll { from, to: maybe_typed(rng, from.len()) }
        }
        TurnStage::Throwing if rng.random_ratio(1, 4) => Move::Keep { dice: Some(dice(rng, duel.dice_due())) },
        TurnStage::Throwing | TurnStage::Spending => Move::Keep { dice: None },
        _ => shop(duel, rng),
    }
}

/// `keep FACES`, with up to two of the cards that could be used on those dice.
fn turn_in_one_line(duel: &Duel, rng: &mut Rng) -> Move {
    let dice = Some(dice(rng, duel.dice_due()));
    let (rolled, kept) = (duel.after(&Move::Roll { dice }), duel.after(&Move::Keep { dice }));
    let mut possible: Vec<Power> = duel.uses(Card::Mimic).take(1).collect();
    possible.extend(rolled.iter().flat_map(|it| Card::ALL.into_iter().filter_map(|card| it.uses(card).next())));
    possible.extend(kept.iter().flat_map(|it| it.uses(Card::FreezeTime)));
    match possible.choose_multiple(rng, 2).cloned().collect::<Vec<_>>() {
        powers if powers.is_empty() => Move::Keep { dice },
        powers => Move::KeepUsing { dice, powers },
    }
}

/// The player gives itself energy and deals cards that need `use`, so that a short game reaches many of them.
fn shop(duel: &Duel, rng: &mut Rng) -> Move {
    let purchase = [duel.purchases(), duel.affordable_in_gap(duel.active())].concat().choose(rng).copied();
    match (rng.random_range(0..12), purchase) {
        (0..5, Some(card)) => Move::Buy { card },
        (0..3, None) => Move::Adjust { monster: duel.active(), stat: Stat::Energy, by: rng.random_range(3..9) },
        (5 | 6, _) => {
            let mut usable = || Card::ALL.into_iter().filter(|card| card.is_usable()).choose(rng).unwrap_or(Card::Heal);
            let cards = [usable(), usable(), pick(rng, Card::ALL)];
            let some = Move::DealSome { cards: cards[..rng.random_range(1..ON_OFFER)].to_vec() };
            if duel.allows(&some) { some } else { Move::Deal { cards } }
        }
        (7, _) if duel.allows(&Move::Sweep) => Move::Sweep,
        (8 | 9, _) => Move::Roll { dice: None },
        _ => Move::End,
    }
}

fn any_move(rng: &mut Rng) -> Move {
    let (monster, card, face) = (pick(rng, Seat::ALL), pick(rng, Card::ALL), pick(rng, Face::ALL));
    let count = rng.random_range(1..8);
    match rng.random_range(0..16) {
        0 => Move::Deal { cards: [card, pick(rng, Card::ALL), pick(rng, Card::ALL)] },
        1 => Move::Roll { dice: maybe_typed(rng, count) },
        2 => Move::Reroll { from: face.times(1), to: maybe_typed(rng, count) },
        3 => Move::Keep { dice: maybe_typed(rng, count) },
        4 => Move::Claw { face },
        5 => pick(rng, [&Move::Yield, &Move::Stay, &Move::Sweep, &Move::End]).clone(),
        6 => Move::Buy { card },
        7 => Move::Pass { monster: rng.random::<bool>().then_some(monster) },
        8 => {
            let stat = pick(rng, [Stat::Health, Stat::Points, Stat::Energy, Stat::Poison, Stat::Shrink]);
            Move::Adjust { monster, stat, by: pick(rng, [-12, -2, -1, 1, 2]) }
        }
        9 => Move::DealSome { cards: vec![card] },
        10 => Move::KeepUsing { dice: maybe_typed(rng, 6), powers: vec![any_power(rng)] },
        _ => Move::Use { power: any_power(rng), by: rng.random_ratio(1, 4).then_some(monster) },
    }
}

fn any_power(rng: &mut Rng) -> Power {
    let (monster, card) = (pick(rng, Seat::ALL), pick(rng, Card::ALL));
    let (from, to, number) = (pick(rng, Face::ALL), pick(rng, Face::ALL), rng.random_range(1..4));
    match rng.random_range(0..18) {
        0 => Power::BackgroundDweller { to: Some(to) },
        1 => Power::Camouflage { dice: Some(dice(rng, 2)) },
        2 => Power::FreezeTime,
        3 => Power::HealingRay { monster, hearts: number },
        4 => Power::HerdCuller { from },
        5 => Power::MadeInALab { card: Some(card) },
        6 => Power::Metamorph { cards: vec![Card::Metamorph, card] },
        7 => Power::Mimic { card },
        8 => Power::MonsterBatteries { energy: number },
        9 => Power::Opportunist { card },
        10 => Power::ParasiticTentacles { monster, card },
        11 => Power::PoisonSpit { hearts: number },
        12 => Power::PsychicProbe { from, to: Some(to) },
        13 => Power::RapidHealing { health: number },
        14 => Power::ShrinkRay { hearts: number },
        15 => Power::Stretchy { from, to },
        16 => Power::Telepath,
        _ => Power::Wings,
    }
}
