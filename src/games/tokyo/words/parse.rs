//! Reads the words after each verb. It refuses no move by the rules, and asks them only what Tab should offer.

use super::lookup::{card, card_among, monster};
use super::vocabulary::*;
use crate::error::{Error, Result};
use crate::games::tokyo::model::*;
use crate::lang::msg;
use crate::words::{Words, normalize};

const MOST_DICE: usize = 200;

pub(super) fn start(_: &Duel, words: &mut Words) -> Result<Move> {
    let (first, alone) = (words.new_name("slot-player")?, words.new_name("tokyo-slot-monster")?);
    let second = words.new_name("slot-player")?;
    let monsters = [alone, words.new_name("tokyo-slot-monster")?, words.new_name("tokyo-slot-monster")?];
    Ok(Move::Start { players: [first, second], monsters })
}

pub(super) fn deal(duel: &Duel, words: &mut Words) -> Result<Move> {
    Ok(Move::Deal { cards: [unheld_card(duel, words)?, unheld_card(duel, words)?, unheld_card(duel, words)?] })
}

fn unheld_card(duel: &Duel, words: &mut Words) -> Result<Card> {
    card(words, || Card::ALL.into_iter().filter(|card| duel.unheld(*card) > 0).collect())
}

fn faces(words: &mut Words, slot: &'static str) -> Result<Dice> {
    let word = normalize(&words.word(slot)?);
    if word.is_empty() || word.chars().count() > MOST_DICE {
        return Err(Error::usage(msg!("tokyo-no-faces", most = MOST_DICE)).hint(msg!("tokyo-faces-hint")));
    }
    let face = |letter: char| {
        let cause = match letter {
            'c' => msg!("tokyo-latin-c"),
            _ => msg!("tokyo-unknown-face", letter = letter.escape_debug().to_string()),
        };
        Face::of_letter(letter).ok_or_else(|| Error::usage(cause).hint(msg!("tokyo-faces-hint")))
    };
    word.chars().map(face).collect()
}

fn dice(words: &mut Words) -> Result<Dice> {
    faces(words, "tokyo-slot-faces")
}

fn face_among(words: &mut Words, legal: impl Fn(Face) -> bool) -> Result<Face> {
    let lang = words.lang();
    words.offer(|| Face::ALL.into_iter().filter(|face| legal(*face)).map(|face| face.letter(lang).to_string()));
    let dice = faces(words, "tokyo-slot-face")?;
    let only = dice.faces().next().filter(|_| dice.len() == 1);
    only.ok_or_else(|| Error::usage(msg!("tokyo-one-face", count = dice.len())).hint(msg!("tokyo-faces-hint")))
}

fn any_face(words: &mut Words) -> Result<Face> {
    face_among(words, |_| true)
}

fn shown_face(duel: &Duel, words: &mut Words) -> Result<Face> {
    face_among(words, |face| duel.turn.dice.shows(face))
}

pub(super) fn roll(_: &Duel, words: &mut Words) -> Result<Move> {
    Ok(Move::Roll { dice: words.optional(dice)? })
}

pub(super) fn reroll(duel: &Duel, words: &mut Words) -> Result<Move> {
    words.offer(|| Some(duel.turn.dice.letters(words.lang())).filter(|letters| !letters.is_empty()));
    Ok(Move::Reroll { from: dice(words)?, to: words.optional(dice)? })
}

pub(super) fn keep(_: &Duel, words: &mut Words) -> Result<Move> {
    Ok(Move::Keep { dice: words.optional(dice)? })
}

pub(super) fn end(_: &Duel, _: &mut Words) -> Result<Move> {
    Ok(Move::End)
}

pub(super) fn claw(duel: &Duel, words: &mut Words) -> Result<Move> {
    Ok(Move::Claw { face: shown_face(duel, words)? })
}

pub(super) fn yield_tokyo(_: &Duel, _: &mut Words) -> Result<Move> {
    Ok(Move::Yield)
}

pub(super) fn stay(_: &Duel, _: &mut Words) -> Result<Move> {
    Ok(Move::Stay)
}

pub(super) fn pass(duel: &Duel, words: &mut Words) -> Result<Move> {
    let may_pass = |seat: Seat| duel.allows(&Move::Pass { monster: Some(seat) });
    Ok(Move::Pass { monster: words.optional(|words| monster(duel, words, may_pass))? })
}

pub(super) fn buy(duel: &Duel, words: &mut Words) -> Result<Move> {
    // With nothing affordable, a prefix should still find the card on offer, so that the refusal can name its price.
    let legal = || Some(duel.purchases()).filter(|cards| !cards.is_empty()).unwrap_or_else(|| duel.market.clone());
    Ok(Move::Buy { card: card(words, legal)? })
}

pub(super) fn sweep(_: &Duel, _: &mut Words) -> Result<Move> {
    Ok(Move::Sweep)
}

pub(super) fn adjust(duel: &Duel, words: &mut Words) -> Result<Move> {
    let (monster, stat) = (monster(duel, words, |_| true)?, words.keyword("tokyo-slot-stat", STATS)?);
    match Words::signed(&words.word("tokyo-slot-change")?)? {
        Some(by) if by != 0 => Ok(Move::Adjust { monster, stat, by }),
        _ => Err(Error::usage(msg!("tokyo-not-a-change")).hint(msg!("tokyo-not-a-change.hint"))),
    }
}

/// Reads the N of a `use`, which is 1 if it is left out.
fn count(words: &mut Words) -> Result<u32> {
    match words.optional(|words| words.number("slot-number"))? {
        Some(0) => Err(Error::usage(msg!("tokyo-zero")).hint(msg!("tokyo-zero.hint"))),
        count => Ok(count.unwrap_or(1)),
    }
}

pub(super) fn use_card(duel: &Duel, words: &mut Words) -> Result<Move> {
    let used = card_among(words, Card::is_usable, || duel.usable_cards())?;
    let power = power(duel, used, words)?;
    Ok(Move::Use { power, by: words.flag(BY, |words| monster(duel, words, |seat| duel[seat].has(used)))? })
}

fn power(duel: &Duel, used: Card, words: &mut Words) -> Result<Power> {
    let held_by = |seat: Seat| duel[seat].cards.iter().map(|held| held.card).collect::<Vec<_>>();
    let is_other = |seat: Seat| seat != duel.active();
    Ok(match used {
        Card::BackgroundDweller => Power::BackgroundDweller { to: words.optional(any_face)? },
        Card::Camouflage => Power::Camouflage { dice: words.optional(dice)? },
        Card::FreezeTime => Power::FreezeTime,
        Card::HealingRay => Power::HealingRay { monster: monster(duel, words, is_other)?, hearts: count(words)? },
        Card::HerdCuller => Power::HerdCuller { from: shown_face(duel, words)? },
        Card::MadeInALab => Power::MadeInALab { card: words.optional(|words| unheld_card(duel, words))? },
        Card::Metamorph => {
            let own = |words: &mut Words| card(words, || held_by(duel.active()));
            Power::Metamorph { cards: [vec![own(words)?], words.each(own)?].concat() }
        }
        Card::Mimic => {
            let in_play = || duel.seats().flat_map(held_by).filter(|card| *card != Card::Mimic).collect();
            Power::Mimic { card: card(words, in_play)? }
        }
        Card::MonsterBatteries => Power::MonsterBatteries { energy: words.number("slot-number")? },
        Card::Opportunist => Power::Opportunist { card: card(words, || duel.revealed.clone())? },
        Card::ParasiticTentacles => {
            let monster = monster(duel, words, |seat| is_other(seat) && !duel[seat].cards.is_empty())?;
            Power::ParasiticTentacles { monster, card: card(words, || held_by(monster))? }
        }
        Card::PlotTwist => Power::PlotTwist { from: shown_face(duel, words)?, to: any_face(words)? },
        Card::PoisonSpit => Power::PoisonSpit { hearts: count(words)? },
        Card::PsychicProbe => Power::PsychicProbe { from: shown_face(duel, words)?, to: words.optional(any_face)? },
        Card::RapidHealing => Power::RapidHealing { health: count(words)? },
        Card::ShrinkRay => Power::ShrinkRay { hearts: count(words)? },
        Card::SmokeCloud => Power::SmokeCloud,
        Card::Stretchy => Power::Stretchy { from: shown_face(duel, words)?, to: any_face(words)? },
        Card::Telepath => Power::Telepath,
        Card::Wings => Power::Wings,
        _ => {
            let cause = msg!("tokyo-acts-by-itself", card = msg!(format!("tokyo-card-{used}")));
            return Err(Error::refused(cause).hint(msg!("tokyo-acts-by-itself.hint")));
        }
    })
}
