//! `status`, `show`, `todo` and `rules`: the state at one point.

use schemars::JsonSchema;
use serde::Serialize;

use super::answer;
use super::commands::{JSON, read_at};
use super::screen::{Door, Screen, Tone};
use crate::campaign::{Session, Status};
use crate::error::Result;
use crate::game::Game;
use crate::history::Position;
use crate::lang::say;
use crate::view::{Block, Grid, Prompt, Reminder};
use crate::words::{Verb, Words};

pub(super) const STATUS: Verb =
    Verb { name: "status", ru: &["стол", "статус"], group: "group-look", flags: &[] };
pub(super) const SHOW: Verb =
    Verb { name: "show", ru: &["показать", "покажи"], group: "group-look", flags: &[] };
pub(super) const TODO: Verb = Verb { name: "todo", ru: &["дела"], group: "group-look", flags: &[] };
pub(super) const RULES: Verb = Verb { name: "rules", ru: &["правила"], group: "group-look", flags: &[] };

pub(super) fn status<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (position, json) = (read_at(session, words)?, words.switch(JSON));
    words.finish()?;
    let (log, point) = (&session.log, session.point(position)?);
    if json {
        return screen.json(&Status::of(log, position, &point)?);
    }
    screen.fit_width();
    let (title, branch) = (&log.refs().title, &log.branch(position.branch)?.name);
    screen.put(
        0,
        Tone::Faint,
        say!(screen.lang, "status-top", title = title, branch = branch, entry = position.entry.number),
    );
    screen.blocks(&G::board(&point.state, screen.lang));
    if screen.door != Door::Prompt || position != Position::present(log)? {
        screen.paragraph(|screen| answer::still_open::<G>(&point.state, screen));
    }
    Ok(())
}

pub(super) fn show<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let point = session.point(read_at(session, words)?)?;
    let (thing, json) = (G::thing(&point.state, words)?, words.switch(JSON));
    words.finish()?;
    if json {
        return screen.json(&G::sheet_json(&point.state, thing));
    }
    let sheet = G::sheet(&point.state, thing, screen.lang);
    screen.put(0, Tone::Heading, format!("{} ({})", sheet.name, sheet.kind));
    let filled = sheet.fields.into_iter().filter(|field| !field.value.is_empty());
    screen.grid(2, &Grid { header: Vec::new(), rows: filled.map(|field| vec![field.label, field.value]).collect() });
    Ok(())
}

/// `todo --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Todo {
    decisions: Vec<Prompt>,
    reminders: Vec<Reminder>,
}

pub(super) fn todo<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (position, json) = (read_at(session, words)?, words.switch(JSON));
    words.finish()?;
    let (point, lang) = (session.point(position)?, screen.lang);
    let todo =
        Todo { decisions: answer::prompts::<G>(&point.state, lang), reminders: G::reminders(&point.state, lang) };
    if json {
        return screen.json(&todo);
    }
    let next = G::next_up(&point.state, lang);
    if todo.decisions.is_empty() && todo.reminders.is_empty() && next.is_none() {
        screen.line(say!(lang, "todo-nothing"));
    }
    if !todo.decisions.is_empty() {
        screen.put(0, Tone::Heading, say!(lang, "to-decide"));
    }
    for prompt in &todo.decisions {
        answer::decision(prompt, screen);
        prompt.choices.iter().for_each(|choice| screen.put(4, Tone::Command, choice.usage()));
    }
    if !todo.reminders.is_empty() {
        screen.put(0, Tone::Heading, say!(lang, "todo-reminders"));
    }
    for reminder in &todo.reminders {
        screen.put(2, Tone::Plain, &reminder.text);
        reminder.command.iter().for_each(|command| screen.put(4, Tone::Command, command));
    }
    next.into_iter().for_each(|next| screen.line(next));
    Ok(())
}

/// `rules --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Rules {
    blocks: Vec<Block>,
}

pub(super) fn rules<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (position, json) = (read_at(session, words)?, words.switch(JSON));
    let asked = words.optional(|words| words.keyword("slot-topic", G::RULE_TOPICS))?;
    words.finish()?;
    let point = session.point(position)?;
    let topics = G::RULE_TOPICS.iter().map(|topic| topic.value).filter(|topic| asked.is_none_or(|it| it == *topic));
    let blocks: Vec<Block> = topics.flat_map(|topic| G::rules(&point.state, topic, screen.lang)).collect();
    if json {
        return screen.json(&Rules { blocks });
    }
    screen.fit_width();
    screen.blocks(&blocks);
    if asked.is_none() {
        let names: Vec<&str> = G::RULE_TOPICS.iter().map(|topic| topic.word(screen.lang)).collect();
        screen.gap();
        screen.put(0, Tone::Faint, say!(screen.lang, "rules-topics", topics = names.join(" | ")));
    }
    Ok(())
}
