//! A line of history as a script that `run` turns into the same state, and the words that such a script needs.

use super::{FoldedState, note_report};
use crate::game::{Detail, Game};
use crate::lang::{Lang, msg, say};
use crate::log::{Action, Line};
use crate::progress::Progress;
use crate::words::{Flag, Spelling, Takes, Verb};

pub(crate) const FORCE: Flag = Flag::new("force", "вопреки", Takes::Prose);
pub(crate) const REASON: Flag = Flag::new("reason", "причина", Takes::Prose);
pub(crate) const DATE: Flag = Flag::new("date", "дата", Takes::One);
pub(crate) const DREW: Flag = Flag::new("drew", "выпало", Takes::One);

/// The flags of `new`, `note` and `amend`.
pub(crate) mod flags {
    use super::{Flag, Takes};

    pub(crate) const GAME: Flag = Flag::new("game", "игра", Takes::One);
    pub(crate) const TITLE: Flag = Flag::new("title", "название", Takes::One);
    pub(crate) const LANG: Flag = Flag::new("lang", "язык", Takes::One);
    pub(crate) const SEED: Flag = Flag::new("seed", "зерно", Takes::One);
    pub(crate) const CYCLE: Flag = Flag::new("cycle", "цикл", Takes::One);
    pub(crate) const ON: Flag = Flag::new("on", "про", Takes::One);
    pub(crate) const BY: Flag = Flag::new("by", "от", Takes::One);
    pub(crate) const HOST: Flag = Flag::new("host", "ведущему", Takes::Nothing);
    pub(crate) const TO: Flag = Flag::new("to", "кому", Takes::OneEachTime);
    pub(crate) const ALL: Flag = Flag::new("all", "всем", Takes::Nothing);
}
use flags::{ALL, BY, CYCLE, GAME, HOST, LANG, ON, SEED, TITLE, TO};

pub(crate) const NEW: Verb =
    Verb { name: "new", ru: &["новая"], group: "group-start", flags: &[GAME, TITLE, SEED, CYCLE, DATE] };
pub(crate) const NOTE: Verb =
    Verb { name: "note", ru: &["заметка", "зам"], group: "group-story", flags: &[ON, BY, HOST, TO] };
pub(crate) const AMEND: Verb =
    Verb { name: "amend", ru: &["исправить"], group: "group-story", flags: &[HOST, TO, ALL] };

/// It spells out every id, draw and date, so that neither the seed nor the day of the run matters.
pub(crate) fn script<G: Game>(line: &Line<G>, title: &str, lang: Lang) -> String {
    let mut script = format!("# {}\n", say!(lang, "script-warning"));
    let mut folded = FoldedState::<G>::start();
    let progress = Progress::new(msg!("progress-telling"), line.entries.len() as u64);
    let mut for_newcomers = Vec::new();
    for entry in &line.entries {
        let spelling = match &entry.action {
            Action::New { cycle } => Spelling::new(&NEW, lang)
                .flag(GAME, [G::ID])
                .flag(TITLE, [title])
                .flag(LANG, [lang.code()])
                .flag(CYCLE, *cycle),
            Action::Move(mv) => G::spell(&folded.state, mv, Detail::Exact, lang),
            Action::Note(note) => {
                let told = note_report::<G>(&folded.state, note, lang);
                for_newcomers.extend(told.to_newcomer.then_some((entry.number, note)));
                let spelling = Spelling::new(&NOTE, lang).word(told.text).flag(ON, told.on).flag(BY, told.by);
                spelling.switch(HOST, told.private && told.to.is_empty()).flag(TO, told.to)
            }
        };
        let drew: Vec<&str> = entry.draws.iter().map(|draw| draw.value.as_str()).collect();
        let spelling = spelling
            .flag(DREW, Some(drew.join(",")).filter(|_| !drew.is_empty()))
            .flag(REASON, &entry.reason)
            .flag(FORCE, &entry.force)
            .flag(DATE, [entry.date]);
        let chapter = folded.chapter;
        folded.advance(entry);
        if folded.chapter != chapter {
            script += &format!("\n# {}\n", G::heading(&folded.state, lang).in_full());
        }
        script += &spelling.done();
        script.push('\n');
        progress.advance(1);
    }
    // A viewer can be named only once they have joined.
    for (number, note) in for_newcomers {
        let to = note_report::<G>(&folded.state, note, lang).to;
        if !to.is_empty() {
            script += &(Spelling::new(&AMEND, lang).word(number.to_string()).flag(TO, to).done() + "\n");
        }
    }
    script
}
