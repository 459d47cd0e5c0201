//! The moves' first words, in the order of `--help`.

use super::vocabulary::*;
use crate::words::verb_constants;

/// Gives the table of verbs to a macro such as [`verb_constants`], which says what a row holds.
macro_rules! each_verb {
    ($reader:ident) => {
        $reader! {
            "escave-group-setup" {
                JOIN = join, "вступить" | "игрок", WORLD, RACE, COUNSELOR, IDS, DESCRIPTION;
                PATRON = patron, "покровитель";
                GRANT = grant, "выдать", ARMED, IN, POINTS, ID, DESCRIPTION;
                INVENT_WORLD = world, "мир", ID, DESCRIPTION;
                FOUND = found, "основать", WORLD, FRAME, RACE, COUNSELOR, ID, DESCRIPTION;
                SEAT = seat, "рассадить";
                LEAVE = leave, "уйти";
            }
            "escave-group-cycle" {
                DRAW = draw, "цикл" | "тянуть";
                SETTLE_EFFECT = effect, "эффект", STORY, BREAKS, GAIN, BEEBS, ID, DESCRIPTION;
                TOLL = toll, "дань";
                STALL = stall, "заминка";
                SECRET = secret, "секрет", BY, ID, DESCRIPTION;
                USE_LARVA = larva, "кукла";
                RESOLVE = resolve, "решить" | "развязка",
                    CARD, TAKE, WAIT, LUCK, SLOW, DESTROY_SEVERAL, FREE, EFFECT, FINISH, WASTE, LARVA;
                PASS = pass, "пас";
                READY = ready, "сходил" | "сходила" | "сходили";
                END = end, "конец";
            }
            "escave-group-requests" {
                ASK = ask, "заявка", BEEBS, NEEDS, DESTROY, PAY, ID, DESCRIPTION, IN_SECRET;
                APPROVE = approve, "одобрить", BEEBS, NEEDS, DESTROY;
                DECLINE = decline, "отклонить";
                REPAIR = repair, "починить", ID, DESCRIPTION;
                SHIFT = shift, "сдвинуть" | "срок";
                DONE = done, "готово";
                CANCEL = cancel, "отменить";
                SHORTEN = pay, "оплатить";
                UNSEAL = reveal, "раскрыть";
                REOPEN = reopen, "возобновить";
            }
            "escave-group-vangers" {
                SEND = send, "послать", PAY, LUCK, HINDRANCE_FOR, DEMAND, WISH, ID, DESCRIPTION, IN_SECRET;
                ARM = arm, "вооружить", ID, DESCRIPTION;
                REFIT = refit, "пересесть", ID, DESCRIPTION;
                RESURRECT = resurrect, "воскресить", ID, DESCRIPTION;
                FIGHT = fight, "бой", LUCK_FOR, HINDRANCE_FOR, MONSTER, NAME;
                RANSOM = ransom, "выкуп";
                LOAD = load, "погрузить";
                UNLOAD = unload, "выгрузить";
                GIVE = give, "подарить", BEEBS, ID;
                LEND = lend, "одолжить", INTEREST;
                OWE = owe, "долг";
            }
            "escave-group-host" {
                DESCRIBE = describe, "описать";
                RENAME = rename, "переименовать", ALWAYS;
                BREAK = break_object as "break", "сломать";
                RUIN = destroy, "уничтожить";
                ADJUST = adjust, "поправить";
                RULE = rule, "правило";
                PRICE = price, "цена";
                ADD_CARD = card, "карта", BOON, SETBACK, KEYWORDS, ID;
            }
        }
    };
}
pub(crate) use each_verb;

each_verb!(verb_constants);
