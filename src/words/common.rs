//! The words that the program writes as well as reads: those of an exported script and of a suggested `revise`.
//!
//! They stand here, and not with the other commands in `grammar`, because the layers below it spell them.

use super::Keyword;
use super::verb::{Flag, Rest, Takes, Verb};

pub(crate) const FORCE: Flag = Flag::new("force", "вопреки", Takes::Prose);
pub(crate) const REASON: Flag = Flag::new("reason", "причина", Takes::Prose);
pub(crate) const DATE: Flag = Flag::new("date", "дата", Takes::One);
pub(crate) const DREW: Flag = Flag::new("drew", "выпало", Takes::One);

pub(crate) const GAME: Flag = Flag::new("game", "игра", Takes::One);
pub(crate) const TITLE: Flag = Flag::new("title", "название", Takes::One);
pub(crate) const LANG: Flag = Flag::new("lang", "язык", Takes::One);
pub(crate) const SEED: Flag = Flag::new("seed", "зерно", Takes::One);
pub(crate) const CYCLE: Flag = Flag::new("cycle", "цикл", Takes::One);

pub(crate) const ON: Flag = Flag::new("on", "про", Takes::One);
pub(crate) const BY: Flag = Flag::new("by", "от", Takes::One);
pub(crate) const TO_HOST: Flag = Flag::new("host", "ведущему", Takes::Nothing);
pub(crate) const TO_PLAYER: Flag = Flag::new("to", "кому", Takes::OneEachTime);
pub(crate) const FOR: Flag = Flag::new("for", "для", Takes::One);
pub(crate) const DUE: Flag = Flag::new("due", "срок", Takes::One);
pub(crate) const OUTPUT: Flag = Flag::new("output", "в", Takes::One).short('o');
pub(crate) const TO_ALL: Flag = Flag::new("all", "всем", Takes::Nothing);

pub(crate) const YES: Flag = Flag::new("yes", "да", Takes::Nothing).short('y');
pub(crate) const IMPOSSIBLE: Flag = Flag::new("impossible", "невозможные", Takes::One);
pub(crate) const BRANCH: Flag = Flag::new("branch", "ветка", Takes::One);
pub(crate) const INSERT: Flag = Flag::new("insert", "вставить", Takes::Nothing);
pub(crate) const DROP: Flag = Flag::new("drop", "убрать", Takes::Nothing);

/// The table of commands gives it its flags.
pub(crate) const REVISE: Verb = Verb::new("revise", &["пересмотреть"], "group-dispute").rest(Rest::Command);
pub(crate) const NEW: Verb = Verb::new("new", &["новая"], "group-start").flags(&[GAME, TITLE, SEED, CYCLE, DATE]);
pub(crate) const NOTE: Verb =
    Verb::new("note", &["заметка", "зам"], "group-story").flags(&[ON, BY, TO_HOST, TO_PLAYER, DUE]).rest(Rest::Prose);
pub(crate) const REMIND: Verb = Verb::new("remind", &["напомнить"], "group-story").rest(Rest::Prose);
pub(crate) const AMEND: Verb = Verb::new("amend", &["исправить"], "group-story").flags(&[TO_HOST, TO_PLAYER, TO_ALL]);

// A suggestion can be one of these. The table of commands gives the verbs their flags.
pub(crate) const DRY_RUN: Flag = Flag::new("dry-run", "проба", Takes::Nothing);
pub(crate) const STATUS: Verb = Verb::new("status", &["стол", "статус"], "group-look");
pub(crate) const SHOW: Verb = Verb::new("show", &["показать", "покажи"], "group-look");
pub(crate) const ACTIONS: Verb = Verb::new("actions", &["действия"], "group-look");
pub(crate) const TODO: Verb = Verb::new("todo", &["дела"], "group-look");
pub(crate) const WAITING: Verb = Verb::new("waiting", &["ждём"], "group-look");
pub(crate) const RULES: Verb = Verb::new("rules", &["правила"], "group-look");
pub(crate) const LOG: Verb = Verb::new("log", &["журнал"], "group-look");
pub(crate) const NEW_BRANCH: Verb = Verb::new("branch", &["ветка"], "group-what-if");
pub(crate) const LETTER: Verb = Verb::new("letter", &["письмо"], "group-story");
pub(crate) const WHY: Verb = Verb::new("why", &["почему"], "group-dispute");
pub(crate) const REDO: Verb = Verb::new("redo", &["вперёд"], "group-dispute");
pub(crate) const UNDO: Verb = Verb::new("undo", &["назад", "отмена"], "group-dispute");

/// The letter before a cycle's or a turn's number, and what a Russian keyboard has for it.
pub(crate) const CHAPTER_LETTERS: &[char] = &['c', 't', 'с', 'ц', 'т'];

pub(crate) const INBOX: Verb = Verb::new("inbox", &["почта"], "group-start");

/// What `inbox` can do with an order.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reply {
    Accept,
    Decline,
    Withdraw,
    Reopen,
    Agree,
    Refuse,
}

pub(crate) const REPLIES: &[Keyword<Reply>] = &[
    Keyword::new(Reply::Accept, &["accept", "a"], &["принять"]),
    Keyword::new(Reply::Decline, &["decline"], &["отклонить"]),
    Keyword::new(Reply::Withdraw, &["withdraw"], &["отозвать"]),
    Keyword::new(Reply::Reopen, &["reopen", "r", "re"], &["вернуть"]),
    Keyword::new(Reply::Agree, &["agree"], &["согласиться"]),
    Keyword::new(Reply::Refuse, &["refuse"], &["не-соглашаться"]),
];
