//! The one table of the duel's moves, in the order of `--help`.

use super::vocabulary::*;
use crate::words::verb_constants;

/// Gives the table of verbs to a macro such as [`verb_constants`], which says what a row holds.
macro_rules! each_verb {
    ($reader:ident) => {
        $reader! {
            "tokyo-group-set-up" {
                START = start, "начать" | "старт", REAL, OPENING;
                DEAL = deal, "выложить";
                REDEAL = redeal, "переназвать", AS;
            }
            "tokyo-group-dice" {
                ROLL = roll, "бросок" | "бросить";
                REROLL = reroll, "переброс" | "перебросить";
                KEEP = keep, "итог" | "оставить";
                END = end, "конец";
            }
            "tokyo-group-decisions" {
                CLAW = claw, "лапа";
                YIELD = yield_tokyo as "yield", "уступить" | "уйти";
                STAY = stay, "остаться";
                PASS = pass, "пас";
            }
            "tokyo-group-cards" {
                BUY = buy, "купить";
                SWEEP = sweep, "сброс" | "сбросить";
                USE = use_card as "use", "применить", BY;
                FORGO = forgo, "воздержаться", TURN;
            }
            "tokyo-group-table" {
                ADJUST = adjust, "поправить";
            }
        }
    };
}
pub(crate) use each_verb;

each_verb!(verb_constants);
