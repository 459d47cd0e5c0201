//! `amend` and `set`: corrections that are no part of the story.

use super::answer::note_label;
use super::globals::read_lang;
use super::screen::Screen;
use crate::campaign::{Session, read_audience, read_note_text};
use crate::error::{Error, Result};
use crate::game::{Audience, Game};
use crate::history::flags::ALL;
use crate::history::{Position, note_report};
use crate::lang::{msg, say};
use crate::log::{Note, Op};
use crate::words::{Keyword, Verb, Words, clean_name};

pub(super) const SET: Verb = Verb { name: "set", ru: &["настроить"], group: "group-start", flags: &[] };

pub(super) fn amend<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let position = Position::read::<G>(&session.log, words)?;
    let text = words.optional(read_note_text)?;
    let private = read_audience::<G>(&session.here.state, words)?;
    let audience = private.or_else(|| words.switch(ALL).then_some(Audience::All));
    words.finish()?;
    if text.is_none() && audience.is_none() {
        return Err(Error::usage(msg!("amend-nothing")).about_words());
    }
    let entry = session.log.entry::<G>(position.entry)?;
    let Some(old) = entry.as_note() else {
        return Err(Error::refused(msg!("amend-not-note", entry = entry.number)).hint(msg!("amend-not-note.hint")));
    };
    let (text, audience) = (text.unwrap_or_else(|| old.text.clone()), audience.unwrap_or_else(|| old.audience.clone()));
    let note = Note { text, audience, ..old.clone() };
    let label = note_label(&note_report::<G>(&session.here.state, &note, screen.lang), screen.lang);
    screen.line(say!(screen.lang, "amend-done", entry = entry.number, note = label, text = &note.text));
    session.record(Op::Amend { note: entry.origin(), text: note.text, audience: note.audience })
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Title,
    Lang,
}

const SETTINGS: &[Keyword<Setting>] =
    &[Keyword::new(Setting::Title, &["title"], &["название"]), Keyword::new(Setting::Lang, &["lang"], &["язык"])];

pub(super) fn set<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let op = match words.keyword("slot-setting", SETTINGS)? {
        Setting::Title => {
            let title = clean_name(&words.text("slot-name")?, "slot-name")?;
            screen.line(say!(screen.lang, "set-title", title = &title));
            Op::SetTitle { title }
        }
        Setting::Lang => {
            screen.lang = read_lang(words)?;
            screen.line(say!(screen.lang, "set-lang"));
            Op::SetLang { lang: screen.lang }
        }
    };
    words.finish()?;
    session.record(op)
}
