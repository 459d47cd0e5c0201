//! `replay`: folds from the first entry, and retells the game with each change of state.

use schemars::JsonSchema;
use serde::Serialize;

use super::answer::{note_label, sentences};
use super::commands::{FOR, FROM, JSON, TO, read_at, read_for};
use super::listing::grounds;
use super::log::read_range;
use super::screen::{Afterwards, Door, Screen, Tone};
use super::terminal;
use crate::campaign::Session;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::history::{EntryReport, reports};
use crate::lang::{Lang, msg, say};
use crate::view::Weight;
use crate::words::{Flag, Takes, Verb, Words};

const STEP: Flag = Flag::new("step", "пошагово", Takes::Nothing);
pub(super) const REPLAY: Verb =
    Verb { name: "replay", ru: &["повтор"], group: "group-look", flags: &[FROM, TO, STEP, FOR] };

/// `replay --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Replay {
    entries: Vec<EntryReport>,
}

pub(super) fn replay<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let position = read_at(session, words)?;
    let (from, to) = read_range::<G>(&session.log, position, words)?;
    let viewer = read_for::<G>(&session.point(position)?.state, words)?;
    let json = words.switch(JSON);
    // With nobody to press Enter, the steps follow one another.
    let stepping = words.switch(STEP) && terminal::is_attended() && screen.door != Door::Script;
    words.finish()?;
    let end = to.unwrap_or(position);
    if from > end.entry.number {
        return Err(Error::usage(msg!("range-backwards")).hint(msg!("range-backwards.hint")));
    }
    let line = session.log.line::<G>(end.branch, end.entry)?;
    let reports = reports(&line, from, viewer, screen.lang);
    if json {
        return screen.json(&Replay { entries: reports.collect() });
    }
    let (mut pages, mut chapter) = (Vec::new(), None);
    for report in reports {
        let opens = report.told.iter().any(|sentence| sentence.weight == Weight::Opening);
        if chapter.replace(report.chapter) != Some(report.chapter) && !opens {
            screen.put(0, Tone::Heading, &report.heading);
        }
        retell(&report, screen);
        if stepping {
            pages.extend(Some(screen.take()).filter(|page| !page.is_empty()));
        }
    }
    screen.afterwards.extend(stepping.then_some(Afterwards::Step(pages)));
    Ok(())
}

fn retell(report: &EntryReport, screen: &mut Screen) {
    if let Some(note) = &report.note {
        let plain = !note.private && note.on.is_none() && note.by.is_none();
        let label = if plain { String::new() } else { format!("({}) ", note_label(note, screen.lang)) };
        screen.hang("  » ", Tone::Plain, label + &note.text);
    }
    let opening = report.told.iter().position(|it| it.weight == Weight::Opening).unwrap_or(report.told.len());
    let (ending, beginning) = report.told.split_at(opening);
    sentences(ending, 2, screen);
    if !beginning.is_empty() {
        screen.gap();
    }
    sentences(beginning, 0, screen);
    grounds(report, 4, screen);
}

pub(super) fn step_through(pages: &[String], lang: Lang) -> Result<()> {
    terminal::print(&(say!(lang, "replay-keys") + "\n"))?;
    let mut rest = pages;
    while let Some((page, later)) = rest.split_first() {
        rest = later;
        if later.is_empty() {
            return terminal::print(page);
        }
        // The Enter that the host presses ends the page's last line.
        match terminal::ask(&format!("{} ", page.trim_end())).as_deref() {
            None | Some("q" | "й" | "в") => return terminal::print("\n"),
            Some("a" | "ф" | "д") => return terminal::print(&later.concat()),
            Some(_) => {}
        }
    }
    Ok(())
}
