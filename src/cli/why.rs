//! `why`: every entry that made a thing what it is.

use schemars::JsonSchema;
use serde::Serialize;

use super::commands::{FOR, JSON, read_at, read_for};
use super::listing::Listing;
use super::screen::{Screen, Tone};
use crate::campaign::Session;
use crate::error::Result;
use crate::game::Game;
use crate::history::{EntryReport, reports};
use crate::lang::say;
use crate::words::{Verb, Words};

pub(super) const WHY: Verb = Verb { name: "why", ru: &["почему"], group: "group-dispute", flags: &[FOR] };

/// `why --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Why {
    name: String,
    /// Each with only those of its sentences that concern the thing.
    entries: Vec<EntryReport>,
}

pub(super) fn why<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let position = read_at(session, words)?;
    let point = session.point(position)?;
    let thing = G::thing(&point.state, words)?;
    let topic = words.optional(|words| words.keyword("slot-topic", G::WHY_TOPICS))?;
    let (viewer, json) = (read_for::<G>(&point.state, words)?, words.switch(JSON));
    words.finish()?;

    let (lang, key) = (screen.lang, G::key(thing));
    let line = session.log.line::<G>(position.branch, position.entry)?;
    let concerned = |mut report: EntryReport| report.narrow(&key, topic).then_some(report);
    let entries: Vec<EntryReport> = reports(&line, 1, viewer, lang).filter_map(concerned).collect();
    let sheet = G::sheet(&point.state, thing, lang);
    if json {
        return screen.json(&Why { name: sheet.name, entries });
    }
    screen.put(0, Tone::Heading, format!("{} ({})", sheet.name, sheet.kind));
    if entries.is_empty() {
        screen.line(say!(lang, "why-nothing"));
    }
    screen.gap();
    let mut listing = Listing::default();
    entries.iter().for_each(|report| listing.entry(report, true, screen));
    Ok(())
}
