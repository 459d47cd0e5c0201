//! The one table of the duel's moves, in the order of `--help`.

use super::parse;
use super::vocabulary::*;
use crate::engine::MoveWords;
use crate::games::tokyo::TokyoGame;
use crate::words::Verb;

/// Each line is a move: the constant that spells its verb, its English word, its Russian words, and its flags. The
/// function in `parse` that reads it has the name of the English word, or the name after `as` if Rust reserves that.
macro_rules! verbs {
    ($($group:literal { $($verb:ident = $name:ident $(as $read:ident)?, $($ru:literal)|+ $(, $flag:ident)*;)* })*) => {
        $($(pub(super) const $verb: Verb =
            Verb::new(stringify!($name), &[$($ru),+], $group).flags(&[$($flag),*]);)*)*

        pub(super) const MOVES: &[MoveWords<TokyoGame>] = &[$($(MoveWords {
            verb: $verb,
            parse: |scene, words| verbs!(@parser $($read)? $name)(scene.state, words),
            needs_reason: matches!($verb.name.as_bytes(), b"adjust"),
        },)*)*];
    };
    (@parser $parser:ident $($name:ident)?) => { parse::$parser };
}

verbs! {
    "tokyo-group-set-up" {
        START = start, "начать" | "старт", REAL, OPENING;
        DEAL = deal, "выложить";
    }
    "tokyo-group-dice" {
        ROLL = roll, "бросок" | "бросить";
        REROLL = reroll, "переброс" | "перебросить";
        KEEP = keep, "итог" | "оставить";
        END = end, "конец";
    }
    "tokyo-group-decisions" {
        CLAW = claw, "лапа";
        YIELD = yield as yield_tokyo, "уступить" | "уйти";
        STAY = stay, "остаться";
        PASS = pass, "пас";
    }
    "tokyo-group-cards" {
        BUY = buy, "купить";
        SWEEP = sweep, "сброс" | "сбросить";
        USE = use as use_card, "применить", BY;
    }
    "tokyo-group-table" {
        ADJUST = adjust, "поправить";
    }
}
