//! Reads the words after each verb. It refuses no move by the rules, and asks them only what Tab should offer.

use super::card_names::{self, card};
use super::lookup::monster;
use super::vocabulary::*;
use crate::error::{Error, Result};
use crate::games::tokyo::model::*;
use crate::lang::msg;
use crate::words::{Keyword, Words, normalize};

const MOST_DICE: usize = 200;

pub(super) fn start(_: &Duel, words: &mut Words) -> Result<Move> {
    let (first, alone) = (words.new_name("slot-player")?, words.new_name("tokyo-slot-monster")?);
    let second = words.new_name("slot-player")?;
    let monsters = [alone, words.new_name("tokyo-slot-monster")?, words.new_name("tokyo-slot-monster")?];
    let deck = if words.switch(REAL) { Deck::Real } else { Deck::Program };
    let opening = words.flag(OPENING, |words| words.keyword("tokyo-slot-opening", OPENINGS))?.unwrap_or_default();
    Ok(Move::start([first, second], monsters, Setup { deck, opening }))
}

pub(super) fn deal(duel: &Duel, words: &mut Words) -> Result<Move> {
    let is_whole_market = |cards: &[Card]| !duel.has_real_deck() && cards.len() == ON_OFFER;
    let cards = card_names::list(words, &|| unheld_cards(duel), is_whole_market)?;
    match <[Card; ON_OFFER]>::try_from(cards) {
        Ok(cards) => Ok(Move::Deal { cards }),
        Err(cards) if cards.len() < ON_OFFER => Ok(Move::DealSome { cards }),
        Err(cards) => Err(Error::usage(msg!("tokyo-too-many-cards", count = cards.len())).about_words()),
    }
}

fn unheld_cards(duel: &Duel) -> Vec<Card> {
    Card::ALL.into_iter().filter(|card| duel.unheld(*card) > 0).collect()
}

/// Whether the words of this throw or this card are over. In `keep FACES use CARD …`, the next `use` ends them.
fn is_at_end(words: &Words) -> bool {
    words.peek().is_none_or(|word| Keyword::find(USING, word).is_some())
}

fn optional<T>(words: &mut Words, read: impl FnOnce(&mut Words) -> Result<T>) -> Result<Option<T>> {
    if is_at_end(words) { Ok(None) } else { read(words).map(Some) }
}

fn faces(word: &str) -> Result<Dice> {
    let word = normalize(word);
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
    faces(&words.word("tokyo-slot-faces")?)
}

/// Reads dice that may have spaces and commas between them.
fn spaced_dice(words: &mut Words) -> Result<Dice> {
    let mut letters = String::new();
    while !is_at_end(words) {
        letters += &words.word("tokyo-slot-faces")?;
    }
    faces(&letters.replace(|letter: char| letter == ',' || letter.is_whitespace(), ""))
}

fn face_among(words: &mut Words, legal: impl Fn(Face) -> bool) -> Result<Face> {
    let lang = words.lang();
    words.offer(|| Face::ALL.into_iter().filter(|face| legal(*face)).map(|face| face.letter(lang).to_string()));
    let dice = faces(&words.word("tokyo-slot-face")?)?;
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
    Ok(Move::Roll { dice: optional(words, spaced_dice)? })
}

pub(super) fn reroll(duel: &Duel, words: &mut Words) -> Result<Move> {
    words.offer(|| Some(duel.turn.dice.letters(words.lang())).filter(|letters| !letters.is_empty()));
    Ok(Move::Reroll { from: dice(words)?, to: words.optional(dice)? })
}

pub(super) fn keep(duel: &Duel, words: &mut Words) -> Result<Move> {
    let dice = optional(words, spaced_dice)?;
    if words.is_empty() {
        return Ok(Move::Keep { dice });
    }
    // The cards are read as if the dice had been rolled, since that may begin another monster's turn.
    let rolled = dice.and_then(|_| duel.after(&Move::Roll { dice }));
    let mut powers = Vec::new();
    while words.try_keyword(USING).is_some() {
        powers.push(power(rolled.as_ref().unwrap_or(duel), words)?);
    }
    Ok(Move::KeepUsing { dice, powers })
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
    let likely = || {
        let affordable = [duel.purchases(), duel.affordable_in_gap(duel.active())].concat();
        if affordable.is_empty() { duel.market.clone() } else { affordable }
    };
    // A card that has been named is certainly on offer, so its prefix beats that of a card that may lie in a gap.
    let named = || duel.market.clone();
    let is_one_word = words.len() == 1 && words.ahead().count() == 1;
    let on_offer = |words: &mut Words| card(words, &named).ok().filter(|card| duel.market.contains(card));
    let found = if duel.gaps() > 0 && is_one_word { words.attempt(on_offer) } else { None };
    Ok(Move::Buy { card: found.map_or_else(|| card(words, &likely), Ok)? })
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
    match optional(words, |words| words.number("slot-number"))? {
        Some(0) => Err(Error::usage(msg!("tokyo-zero")).hint(msg!("tokyo-zero.hint"))),
        count => Ok(count.unwrap_or(1)),
    }
}

pub(super) fn use_card(duel: &Duel, words: &mut Words) -> Result<Move> {
    let power = power(duel, words)?;
    let holds_it = |seat: Seat| duel[seat].has(power.card());
    Ok(Move::Use { by: words.flag(BY, |words| monster(duel, words, holds_it))?, power })
}

/// Reads a card and its choices. In `healing ray 2`, "ray" is a monster if one has that name, and otherwise a part of
/// the card's name.
fn power(duel: &Duel, words: &mut Words) -> Result<Power> {
    let usable = || duel.usable_cards();
    let after_one_word = |words: &mut Words| {
        let used = card_names::one_word(words, Card::is_usable, &usable).ok()?;
        choices(duel, used, words).ok().filter(|_| is_at_end(words))
    };
    if let Some(power) = card_names::starts_phrase(words).then(|| words.attempt(after_one_word)).flatten() {
        return Ok(power);
    }
    let used = card_names::card_among(words, Card::is_usable, &usable)?;
    choices(duel, used, words)
}

fn choices(duel: &Duel, used: Card, words: &mut Words) -> Result<Power> {
    let held_by = |seat: Seat| duel[seat].cards.iter().map(|held| held.card).collect::<Vec<_>>();
    let is_other = |seat: Seat| seat != duel.active();
    Ok(match used {
        Card::BackgroundDweller => Power::BackgroundDweller { to: optional(words, any_face)? },
        Card::Camouflage => Power::Camouflage { dice: optional(words, spaced_dice)? },
        Card::FreezeTime => Power::FreezeTime,
        Card::HealingRay => Power::HealingRay { monster: monster(duel, words, is_other)?, hearts: count(words)? },
        Card::HerdCuller => Power::HerdCuller { from: shown_face(duel, words)? },
        Card::MadeInALab => Power::MadeInALab { card: optional(words, |words| card(words, &|| unheld_cards(duel)))? },
        Card::Metamorph => {
            let own = || held_by(duel.active());
            let are_own = |cards: &[Card]| !duel.has_real_deck() && cards.iter().all(|card| own().contains(card));
            Power::Metamorph { cards: card_names::list(words, &own, are_own)? }
        }
        Card::Mimic => {
            let in_play = || duel.seats().flat_map(held_by).filter(|card| *card != Card::Mimic).collect();
            Power::Mimic { card: card(words, &in_play)? }
        }
        Card::MonsterBatteries => Power::MonsterBatteries { energy: words.number("slot-number")? },
        Card::Opportunist => Power::Opportunist { card: card(words, &|| duel.revealed.clone())? },
        Card::ParasiticTentacles => {
            let monster = monster(duel, words, |seat| is_other(seat) && !duel[seat].cards.is_empty())?;
            Power::ParasiticTentacles { monster, card: card(words, &|| held_by(monster))? }
        }
        Card::PlotTwist => Power::PlotTwist { from: shown_face(duel, words)?, to: any_face(words)? },
        Card::PoisonSpit => Power::PoisonSpit { hearts: count(words)? },
        Card::PsychicProbe => Power::PsychicProbe { from: shown_face(duel, words)?, to: optional(words, any_face)? },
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
