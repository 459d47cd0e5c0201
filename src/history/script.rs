//! A line of history as a script that `run` turns into the same state.

use super::{FoldedState, Seen, note_report};
use crate::engine::Content;
use crate::engine::{Detail, Game};
use crate::lang::{Lang, msg, say};
use crate::log::Line;
use crate::progress::Progress;
use crate::words::Spelling;
use crate::words::common::*;

/// The script spells out every id, draw and date, so that neither the seed nor the day of the run matters.
pub(crate) fn script<G: Game>(line: &Seen<Line<G>>, title: &str, lang: Lang) -> String {
    let mut script = format!("# {}\n", say!(lang, "script-warning"));
    let mut folded = FoldedState::<G>::start();
    let progress = Progress::new(msg!("progress-telling"), line.entries.len() as u64);
    let mut for_newcomers = Vec::new();
    for entry in &line.entries {
        let spelling = match &entry.content {
            Content::New { cycle } => Spelling::new(&NEW, lang)
                .flag(GAME, [G::ID])
                .flag(TITLE, [title])
                .flag(LANG, [lang.code()])
                .flag(CYCLE, *cycle),
            Content::Move(mv) => G::spell(&folded.state, mv, Detail::Exact, lang),
            Content::Note(note) => {
                let told = note_report::<G>(&folded.state, note, lang);
                for_newcomers.extend(told.to_newcomer.then_some((entry.number, note)));
                let spelling = Spelling::new(&NOTE, lang).word(told.text).flag(ON, told.on).flag(BY, told.by);
                // A revise may have moved the note past its date, which a line cannot say.
                let due = note.due.filter(|due| *due >= folded.chapter).map(G::chapter_name);
                spelling.flag(DUE, due).switch(TO_HOST, told.private && told.to.is_empty()).flag(TO_PLAYER, told.to)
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
    // A note for a player who joined later gets its readers at the end, when they can all be named.
    for (number, note) in for_newcomers {
        let to = note_report::<G>(&folded.state, note, lang).to;
        if !to.is_empty() {
            script += &(Spelling::new(&AMEND, lang).word(number.to_string()).flag(TO_PLAYER, to).done() + "\n");
        }
    }
    script
}
