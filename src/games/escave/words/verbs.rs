//! The moves' first words, in the order of `--help`.

use super::parse;
use super::vocabulary::*;
use crate::game::MoveWords;
use crate::games::escave::EscaveGame;
use crate::words::Verb;

/// Each line is a verb: its constant, which spells it, its parser, which bears its English name, its Russian words,
/// and its flags.
macro_rules! verbs {
    ($($group:literal { $($verb:ident = $name:ident, $($ru:literal)|+ $(, $flag:ident)*;)* })*) => {
        $($(pub(super) const $verb: Verb =
            Verb::new(stringify!($name), &[$($ru),+], $group).flags(&[$($flag),*]);)*)*

        pub(crate) const MOVES: &[MoveWords<EscaveGame>] = &[$($(
            MoveWords { verb: $verb, parse: parse::$name, needs_reason: matches!($verb.name.as_bytes(), b"adjust") },
        )*)*];
    };
}

verbs! {
    "escave-group-setup" {
        JOIN = join, "вступить" | "игрок", WORLD, RACE, COUNSELOR, IDS;
        PATRON = patron, "покровитель";
        GRANT = grant, "выдать", ARMED, IN, ID;
        INVENT_WORLD = world, "мир", ID;
        FOUND = found, "основать", WORLD, FRAME, RACE, COUNSELOR, ID;
        LEAVE = leave, "уйти";
    }
    "escave-group-cycle" {
        DRAW = draw, "цикл" | "тянуть";
        SETTLE_EFFECT = effect, "эффект", STORY;
        TOLL = toll, "дань";
        STALL = stall, "заминка";
        SECRET = secret, "секрет", BY, ID;
        USE_LARVA = larva, "кукла";
        RESOLVE = resolve, "решить" | "развязка",
            CARD, TAKE, WAIT, LUCK, SLOW, DESTROY_SEVERAL, FREE, EFFECT, FINISH, WASTE, LARVA;
        PASS = pass, "пас";
        END = end, "конец";
    }
    "escave-group-requests" {
        ASK = ask, "заявка", BEEBS, NEEDS, DESTROY, PAY, ID;
        APPROVE = approve, "одобрить", BEEBS, NEEDS, DESTROY;
        DECLINE = decline, "отклонить";
        REPAIR = repair, "починить", ID;
        SHIFT = shift, "сдвинуть" | "срок";
        DONE = done, "готово";
        CANCEL = cancel, "отменить";
        SHORTEN = pay, "оплатить";
    }
    "escave-group-vangers" {
        SEND = send, "послать", PAY, LUCK, ID;
        ARM = arm, "вооружить", ID;
        REFIT = refit, "пересесть", ID;
        RESURRECT = resurrect, "воскресить", ID;
        FIGHT = fight, "бой", LUCK_FOR, HINDRANCE_FOR, MONSTER;
        RANSOM = ransom, "выкуп";
        LOAD = load, "погрузить";
        UNLOAD = unload, "выгрузить";
        GIVE = give, "подарить";
    }
    "escave-group-host" {
        RENAME = rename, "переименовать";
        RUIN = destroy, "уничтожить";
        ADJUST = adjust, "поправить";
        RULE = rule, "правило";
        PRICE = price, "цена";
        ADD_CARD = card, "карта", BOON, SETBACK, KEYWORDS, ID;
    }
}
