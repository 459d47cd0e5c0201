//! The duel's commands: reading them, and writing them out again.

mod names;
mod parse;
mod spell;

pub(super) use names::{card_named, thing};
pub(super) use spell::{spell, use_of};

use super::TokyoGame;
use super::monster::Stat;
use super::moves::Move;
use crate::error::Result;
use crate::game::{MoveWords, Scene};
use crate::words::{Flag, Keyword, Takes, Verb, Words};

const BY: Flag = Flag::new("by", "кто", Takes::One);

const START: Verb = verb("start", &["начать", "старт"], "tokyo-group-set-up");
const DEAL: Verb = verb("deal", &["выложить"], "tokyo-group-set-up");
const ROLL: Verb = verb("roll", &["бросок", "бросить"], "tokyo-group-dice");
const REROLL: Verb = verb("reroll", &["переброс", "перебросить"], "tokyo-group-dice");
const KEEP: Verb = verb("keep", &["итог", "оставить"], "tokyo-group-dice");
const END: Verb = verb("end", &["конец"], "tokyo-group-dice");
const CLAW: Verb = verb("claw", &["лапа"], "tokyo-group-decisions");
const YIELD: Verb = verb("yield", &["уступить", "уйти"], "tokyo-group-decisions");
const STAY: Verb = verb("stay", &["остаться"], "tokyo-group-decisions");
const PASS: Verb = verb("pass", &["пас"], "tokyo-group-decisions");
const BUY: Verb = verb("buy", &["купить"], "tokyo-group-cards");
const SWEEP: Verb = verb("sweep", &["сброс", "сбросить"], "tokyo-group-cards");
const USE: Verb = Verb { flags: &[BY], ..verb("use", &["применить"], "tokyo-group-cards") };
const ADJUST: Verb = verb("adjust", &["поправить"], "tokyo-group-table");

pub(super) const MOVES: &[MoveWords<TokyoGame>] = &[
    words(START, |_, words| parse::start(words)),
    words(DEAL, |scene, words| parse::deal(scene.state, words)),
    words(ROLL, |_, words| Ok(Move::Roll { dice: words.optional(parse::dice)? })),
    words(REROLL, |scene, words| parse::reroll(scene.state, words)),
    words(KEEP, |_, words| Ok(Move::Keep { dice: words.optional(parse::dice)? })),
    words(END, |_, _| Ok(Move::End)),
    words(CLAW, |scene, words| Ok(Move::Claw { face: parse::shown_face(scene.state, words)? })),
    words(YIELD, |_, _| Ok(Move::Yield)),
    words(STAY, |_, _| Ok(Move::Stay)),
    words(PASS, |scene, words| parse::pass(scene.state, words)),
    words(BUY, |scene, words| parse::buy(scene.state, words)),
    words(SWEEP, |_, _| Ok(Move::Sweep)),
    words(USE, |scene, words| parse::use_card(scene.state, words)),
    MoveWords { needs_reason: true, ..words(ADJUST, |scene, words| parse::adjust(scene.state, words)) },
];

pub(super) const STATS: &[Keyword<Stat>] = &[
    Keyword::new(Stat::Health, &["health"], &["здоровье"]),
    Keyword::new(Stat::Points, &["points"], &["очки"]),
    Keyword::new(Stat::Energy, &["energy"], &["энергия"]),
    Keyword::new(Stat::Poison, &["poison"], &["яд"]),
    Keyword::new(Stat::Shrink, &["shrink"], &["уменьшение"]),
];

const fn verb(name: &'static str, ru: &'static [&'static str], group: &'static str) -> Verb {
    Verb { name, ru, group, flags: &[] }
}

const fn words(verb: Verb, parse: fn(&Scene<'_, TokyoGame>, &mut Words) -> Result<Move>) -> MoveWords<TokyoGame> {
    MoveWords { verb, parse, needs_reason: false }
}
