//! A move's answer: what happened, in words to read aloud, and then what is still open.

use super::screen::{Screen, Tone};
use crate::campaign::Session;
use crate::error::Result;
use crate::game::Game;
use crate::history::{MoveRequest, NoteReport, Played, Sentence, note_report};
use crate::lang::{Lang, say};
use crate::view::{Choice, Prompt, Weight};

/// How many ways to settle a decision an answer shows. `todo` and the prompt show them all.
const FIRST_CHOICES: usize = 2;

pub(super) fn play<G: Game>(
    session: &mut Session<G>,
    order: &MoveRequest<G>,
    dry: bool,
    screen: &mut Screen,
) -> Result<()> {
    let lang = screen.lang;
    if !dry {
        let played = session.play(order, lang, !screen.quiet)?;
        tell(played, &session.here.state, screen);
        return Ok(());
    }
    match session.rehearse(order, lang)? {
        Some((played, point)) if played.entry.draws.is_empty() => {
            tell(played, &point.state, screen);
            still_open::<G>(&point.state, screen);
        }
        drawing => {
            let mut told = drawing.map(|(played, _)| (played.told, played.told_before_draw)).unwrap_or_default();
            told.0.truncate(told.1.unwrap_or_default());
            sentences(&Sentence::all::<G>(told.0), 0, screen);
            screen.line(say!(lang, "dry-run-draw"));
        }
    }
    screen.put(0, Tone::Warning, say!(lang, "dry-run"));
    Ok(())
}

fn tell<G: Game>(played: Played<G>, state: &G::State, screen: &mut Screen) {
    let (lang, entry) = (screen.lang, &played.entry);
    if screen.quiet {
        return;
    }
    if let Some(note) = entry.as_note() {
        screen.line(say!(
            lang,
            "noted",
            entry = entry.number,
            note = note_label(&note_report::<G>(state, note, lang), lang)
        ));
    } else if played.told.is_empty() {
        screen.line(say!(lang, "recorded"));
    }
    sentences(&Sentence::all::<G>(played.told), 0, screen);
    if let Some(reason) = &entry.force {
        let key = if entry.waived.is_empty() { "forced-nothing" } else { "forced" };
        screen.put(0, Tone::Warning, say!(lang, key, reason = reason));
    }
    for warning in &played.warnings {
        let explained = G::explain(state, warning, lang);
        screen.put(0, Tone::Warning, say!(lang, "warning", cause = explained.cause, way = explained.way_out));
    }
}

/// What follows a chapter's opening is set in under it.
pub(super) fn sentences(told: &[Sentence], indent: usize, screen: &mut Screen) {
    let mut under = indent;
    for sentence in told {
        if sentence.weight == Weight::Opening {
            screen.put(indent, Tone::Heading, &sentence.text);
            under = indent + 2;
        } else {
            screen.put(under, Tone::Plain, &sentence.text);
        }
        sentence.grid.iter().for_each(|grid| screen.grid(under + 2, grid));
    }
}

/// "note on Podish, by Ann, for the host alone".
pub(super) fn note_label(note: &NoteReport, lang: Lang) -> String {
    let newcomer = note.to_newcomer.then(|| say!(lang, "note-for.newcomer"));
    let to: Vec<&String> = note.to.iter().chain(&newcomer).collect();
    let audience = match (note.private, &to[..]) {
        (false, _) => say!(lang, "note-for.all"),
        (true, []) => say!(lang, "note-for.host"),
        (true, to) => say!(lang, "note-for.players", names = lang.list(to)),
    };
    let on = note.on.as_ref().map(|name| say!(lang, "note-for.on", name = name));
    let by = note.by.as_ref().map(|name| say!(lang, "note-for.by", name = name));
    [Some(audience), on, by].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

pub(super) fn prompts<G: Game>(state: &G::State, lang: Lang) -> Vec<Prompt> {
    G::decisions(state).iter().map(|decision| G::prompt(state, decision, lang)).collect()
}

pub(super) fn decision(prompt: &Prompt, screen: &mut Screen) {
    let title = say!(screen.lang, "decision", who = &prompt.who, what = &prompt.what);
    screen.put(2, Tone::Plain, if prompt.detail.is_empty() { title } else { format!("{title} — {}", prompt.detail) });
}

pub(super) fn still_open<G: Game>(state: &G::State, screen: &mut Screen) {
    let prompts = prompts::<G>(state, screen.lang);
    if !prompts.is_empty() {
        screen.put(0, Tone::Heading, say!(screen.lang, "to-decide"));
    }
    for prompt in &prompts {
        decision(prompt, screen);
        let usages: Vec<String> = prompt.choices.iter().take(FIRST_CHOICES).map(Choice::usage).collect();
        screen.put(4, Tone::Command, usages.join(" | "));
    }
    G::next_up(state, screen.lang).into_iter().for_each(|next| screen.line(next));
}
