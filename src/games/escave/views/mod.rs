//! The state as screens, sheets, prompts and the chronicle's closing pages.

mod answers;
mod board;
mod json;
mod pages;
mod prompts;
mod reminders;
mod rulebook;
mod sheets;

pub(super) use answers::answers;
pub(super) use board::board;
pub(super) use json::{SheetJson, StatusJson, sheet_json, status_json};
pub(super) use pages::{cast, chain_map, heading, key, standings};
pub(super) use prompts::prompt;
pub(super) use reminders::{next_up, reminders};
pub(super) use rulebook::{RULE_TOPICS, rule_page};
pub(super) use sheets::{overview, sheet};

use super::model::*;
use super::rules;
use super::voice::{Spoken, Term, Voice, say};
use crate::view::{Block, Grid};

/// "A, B, C".
fn commas<T: Spoken>(voice: Voice, items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.text(voice)).collect::<Vec<_>>().join(", ")
}

/// A field's or a column's name.
fn label(voice: Voice, name: &str) -> String {
    voice.say(&format!("escave-field.{name}"), &[])
}

/// A table with these columns, unless it would be empty.
fn table(voice: Voice, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Option<Block> {
    let rows: Vec<_> = rows.into_iter().collect();
    let header = columns.iter().map(|name| label(voice, name)).collect();
    (!rows.is_empty()).then_some(Block::Grid(Grid { header, rows }))
}

/// "r4 Garden c9".
fn brief(voice: Voice, id: RequestId) -> String {
    let due = voice.state[id].due().filter(|due| *due != Due::Never).map(|due| due.text(voice));
    [Some(id.to_string()), Some(id.text(voice)), due].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Its requests and tasks, the soonest first.
fn by_date(state: &State, escave: EscaveId) -> Vec<RequestId> {
    let mut running: Vec<RequestId> = state[escave].running.iter().copied().collect();
    running.sort_by_key(|id| state[*id].due());
    running
}

/// "armed mama".
fn mechos(voice: Voice, vanger: VangerId) -> String {
    say!(voice, "escave-mechos", class = voice.state[vanger].class, armed = voice.state[vanger].armed)
}

/// Where a vanger is, or how it died.
fn whereabouts(voice: Voice, vanger: VangerId) -> String {
    let it = &voice.state[vanger];
    match (&it.presence, it.task.map(|task| &voice.state[task].goal)) {
        (Presence::Dead { cycle, cause: Cause::Request { .. } }, _) => say!(voice, "escave-where.portal", cycle),
        (Presence::Dead { cycle, cause }, _) => say!(voice, "escave-where.dead", cycle, cause),
        (Presence::InTransit, Some(Goal::Transit { to, .. })) => say!(voice, "escave-where.transit", world = to),
        _ => it.world.text(voice),
    }
}
