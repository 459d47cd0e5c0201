//! The answer to a query.

use serde::Serialize;

use super::entries::{self, Listing, replay_steps};
use super::situation::{counted, decision, situation};
use super::summary::difference;
use super::{Page, Tone};
use crate::campaign::{Branches, RulePages, Situation, StatusView, Todo, View, Waiting, Why};
use crate::error::{Error, Result};
use crate::grammar::Presentation;
use crate::lang::say;
use crate::view::{Grid, Sheet};

pub(crate) fn to_json(view: &impl Serialize) -> Result<String> {
    serde_json::to_string_pretty(view).map_err(Error::json_unwritable)
}

pub(crate) fn view(view: View, presentation: &Presentation, page: &mut Page) -> Result<()> {
    match view {
        View::Document(text) => page.document(text),
        view if presentation.json => page.document(to_json(&view)? + "\n"),
        View::Status(view) => status(&view, page),
        View::Sheet(view) => {
            sheet(view.sheet, page);
            page.blocks(&view.blocks);
        }
        View::Inbox(view) => super::orders::inbox(&view, page),
        View::Suggestions(view) => page.listing(&view.listing),
        View::PostOrders(view) => page.listing(&view.listing),
        View::Actions(view) => super::actions::actions(&view, page),
        View::Todo(view) => todo(&view, page),
        View::Waiting(view) => waiting(&view, page),
        View::Letters(view) => view.letters.into_iter().for_each(|letter| page.document(letter.text)),
        View::Rules(view) => rules(&view, page),
        View::Log(view) => entries::log(&view, presentation.full, page),
        View::Replay(view) => page.items.extend(replay_steps(&view, page.lang).flat_map(|step| step.items)),
        View::Why(view) => why(&view, page),
        View::Branches(view) => branches(&view, page),
        View::Diff(view) => difference(&view, presentation.full, page),
    }
    Ok(())
}

fn status(status: &StatusView, page: &mut Page) {
    let at = &status.whereabouts;
    page.always_wraps = true;
    let key = if at.entry.is_some() { "status-top" } else { "status-top.unnumbered" };
    page.put(
        0,
        Tone::Faint,
        say!(page.lang, key, title = &at.title, branch = &at.branch, entry = at.entry.unwrap_or(0)),
    );
    page.blocks(&status.board);
    if status.situation != Situation::default() {
        page.gap();
        situation(&status.situation, page);
    }
}

fn sheet(sheet: Sheet, page: &mut Page) {
    page.put(0, Tone::Heading, format!("{} ({})", sheet.name, sheet.kind));
    let filled = sheet.fields.into_iter().filter(|field| !field.value.is_empty());
    page.grid(2, &Grid { header: Vec::new(), rows: filled.map(|field| vec![field.label, field.value]).collect() });
}

fn todo(todo: &Todo, page: &mut Page) {
    let lang = page.lang;
    if todo.decisions.is_empty() && todo.reminders.is_empty() && todo.next_up.is_none() {
        page.line(say!(lang, "todo-nothing"));
    }
    if !todo.decisions.is_empty() {
        page.put(0, Tone::Heading, say!(lang, "to-decide"));
    }
    for (prompt, count) in counted(&todo.decisions) {
        decision(prompt, count, page);
        prompt.choices.iter().for_each(|choice| page.put(4, Tone::Command, choice.usage()));
    }
    if !todo.reminders.is_empty() {
        page.put(0, Tone::Heading, say!(lang, "todo-reminders"));
    }
    for reminder in &todo.reminders {
        page.put(2, Tone::Plain, &reminder.text);
        reminder.command.iter().for_each(|command| page.put(4, Tone::Command, command));
    }
    todo.next_up.iter().for_each(|next| page.line(next));
}

fn waiting(view: &Waiting, page: &mut Page) {
    if !view.waiting.is_empty() {
        page.line(say!(page.lang, "waiting-heading", names = page.lang.list(&view.waiting)));
    } else if view.next_up.is_none() {
        page.line(say!(page.lang, "waiting-nobody"));
    }
    if view.order.len() > 1 {
        page.put(0, Tone::Faint, say!(page.lang, "waiting-heading.order", names = view.order.join(", ")));
    }
    for asked in &view.asked {
        page.put(0, Tone::Heading, &asked.player);
        asked.sentences.iter().for_each(|sentence| page.put(2, Tone::Plain, sentence));
    }
    view.next_up.iter().for_each(|next| page.line(next));
}

fn rules(rules: &RulePages, page: &mut Page) {
    page.always_wraps = true;
    page.blocks(&rules.blocks);
    if !rules.topics.is_empty() {
        page.gap();
        page.put(0, Tone::Faint, say!(page.lang, "rules-topics", topics = rules.topics.join(" | ")));
    }
}

fn why(why: &Why, page: &mut Page) {
    page.put(0, Tone::Heading, format!("{} ({})", why.name, why.kind));
    if why.entries.is_empty() {
        page.line(say!(page.lang, "why-nothing"));
    }
    page.gap();
    let mut listing = Listing::default();
    why.entries.iter().for_each(|entry| listing.why_entry(entry, page));
}

fn branches(view: &Branches, page: &mut Page) {
    let (lang, chapter) = (page.lang, |number: u32| format!("{}{number}", view.chapter_letter));
    for it in &view.branches {
        let [row, fork] = match it.entry {
            Some(_) => ["branches-row", "branches-row.fork"],
            None => ["branches-row.unnumbered", "branches-row.unnumbered-fork"],
        };
        let mut text = say!(lang, row, name = &it.name, entry = it.entry.unwrap_or(0), chapter = chapter(it.chapter));
        if let Some(at) = it.fork_chapter {
            text += &format!("; {}", say!(lang, fork, entry = it.fork_entry.unwrap_or(0), chapter = chapter(at)));
        }
        if let Some(parent) = it.parent.as_ref().filter(|_| it.is_too_deep) {
            text += &format!("; {}", say!(lang, "branches-parent", parent = parent));
        }
        let (mut lead, tone) =
            if it.current { ("* ".to_owned(), Tone::Heading) } else { ("  ".to_owned(), Tone::Plain) };
        if let Some((is_last, ancestors)) = it.lineage.split_last() {
            lead.extend(ancestors.iter().map(|is_last| if *is_last { "   " } else { "│  " }));
            lead += if *is_last { "└─ " } else { "├─ " };
        }
        page.hang(0, lead, tone, text);
    }
}
