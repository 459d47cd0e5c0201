//! Writes a move as a command that reads back as the same move.

use super::verbs::*;
use super::vocabulary::*;
use crate::games::tokyo::model::*;
use crate::lang::{Lang, say};
use crate::words::{Keyword, Spelling, Verb};

pub(crate) fn spell(duel: &Duel, mv: &Move, lang: Lang) -> Spelling {
    let line = |verb: Verb| Spelling::new(&verb, lang);
    let name = |seat: Seat| duel.name_of(Thing::Monster(seat), lang);
    let letters = |dice: Dice| dice.letters(lang);
    match *mv {
        Move::Start { ref players, ref monsters } => seating(players, monsters, lang),
        Move::StartWith { ref players, ref monsters, setup: Setup { deck, opening } } => {
            let opening = (opening != Opening::default()).then(|| Keyword::spell(OPENINGS, opening, lang));
            seating(players, monsters, lang).switch(REAL, deck == Deck::Real).flag(OPENING, opening)
        }
        Move::DealSome { ref cards } => line(DEAL).words(cards.iter().map(|card| card.word(lang))),
        Move::Deal { cards } => line(DEAL).words(cards.map(|card| card.word(lang))),
        Move::Roll { dice } => line(ROLL).words(dice.map(letters)),
        Move::Reroll { from, to } => line(REROLL).word(letters(from)).words(to.map(letters)),
        Move::Keep { dice } => line(KEEP).words(dice.map(letters)),
        Move::KeepUsing { dice, ref powers } => {
            powers.iter().fold(line(KEEP).words(dice.map(letters)), |line, power| {
                choices(line.keyword(USING, ()).word(power.card().word(lang)), power, name, lang)
            })
        }
        Move::Claw { face } => line(CLAW).word(face.letter(lang)),
        Move::Yield => line(YIELD),
        Move::Stay => line(STAY),
        Move::Buy { card } => line(BUY).word(card.word(lang)),
        Move::Sweep => line(SWEEP),
        Move::Redeal { card, instead } => line(REDEAL).word(card.word(lang)).flag(AS, Some(instead.word(lang))),
        Move::Forgo { card, turn } => line(FORGO).word(card.word(lang)).switch(TURN, turn),
        Move::Use { ref power, by } => choices(use_of(power.card(), lang), power, name, lang).flag(BY, by.map(name)),
        Move::Pass { monster } => line(PASS).words(monster.map(name)),
        Move::Adjust { monster, stat, by } => {
            line(ADJUST).word(name(monster)).keyword(STATS, stat).word(format!("{by:+}"))
        }
        Move::End => line(END),
    }
}

fn seating([first, second]: &[String; 2], [alone, one, other]: &[String; 3], lang: Lang) -> Spelling {
    Spelling::new(&START, lang).words([first, alone, second, one, other])
}

/// How the card is typed in `use`, with its arguments. It is empty for a card that acts by itself.
pub(crate) fn usage(card: Card, lang: Lang) -> String {
    if !card.is_usable() {
        return String::new();
    }
    let (command, key) = (use_of(card, lang).done(), format!("tokyo-card-{card}.choices"));
    if lang.has(&key) { format!("{command} {}", say!(lang, key)) } else { command }
}

/// `use CARD`, without the choices that follow.
fn use_of(card: Card, lang: Lang) -> Spelling {
    Spelling::new(&USE, lang).word(card.word(lang))
}

fn choices(line: Spelling, power: &Power, name: impl Fn(Seat) -> String, lang: Lang) -> Spelling {
    let letter = |face: Face| face.letter(lang);
    let unless_one = |count: u32| Some(count).filter(|count| *count != 1);
    match *power {
        Power::FreezeTime | Power::SmokeCloud | Power::Telepath | Power::Wings => line,
        Power::BackgroundDweller { to } => line.words(to.map(letter)),
        Power::Camouflage { dice } => line.words(dice.map(|dice| dice.letters(lang))),
        Power::HealingRay { monster, hearts } => line.word(name(monster)).words(unless_one(hearts)),
        Power::HerdCuller { from } => line.word(letter(from)),
        Power::MadeInALab { card } => line.words(card.map(|card| card.word(lang))),
        Power::Metamorph { ref cards } => line.words(cards.iter().map(|card| card.word(lang))),
        Power::Mimic { card } | Power::Opportunist { card } => line.word(card.word(lang)),
        Power::MonsterBatteries { energy } => line.word(energy),
        Power::ParasiticTentacles { monster, card } => line.word(name(monster)).word(card.word(lang)),
        Power::PlotTwist { from, to } | Power::Stretchy { from, to } => line.words([from, to].map(letter)),
        Power::PoisonSpit { hearts: count }
        | Power::ShrinkRay { hearts: count }
        | Power::RapidHealing { health: count } => line.words(unless_one(count)),
        Power::PsychicProbe { from, to } => line.word(letter(from)).words(to.map(letter)),
    }
}
