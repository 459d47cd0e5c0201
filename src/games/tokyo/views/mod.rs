//! The duel as `status`, `show`, `todo` and `rules` present it.

mod board;
mod json;
mod labels;
mod prompts;
mod rulebook;
mod sheets;
mod stakes;

pub(super) use board::monsters;
pub(super) use labels::label;
pub(super) use sheets::{effect, held_card};

use crate::engine::Views;
use crate::games::tokyo::{TokyoGame, model::*, voice};
use crate::lang::Lang;
use crate::view::{Block, Explanation, Prompt, Reminder, Sheet, Topic};
use crate::words::Keyword;

impl Views for TokyoGame {
    type StatusJson = json::StatusJson;
    type SheetJson = json::SheetJson;
    const WHY_TOPICS: &'static [Keyword<Topic>] = voice::TOPICS;
    const RULE_TOPICS: &'static [Keyword<Topic>] = voice::topics::PAGES;

    fn explain(duel: &Duel, refusal: &Refusal, lang: Lang) -> Explanation {
        voice::explain(duel, refusal, lang)
    }

    fn board(duel: &Duel, lang: Lang) -> Vec<Block> {
        board::board(duel, lang)
    }

    fn status_json(duel: &Duel) -> json::StatusJson {
        json::status(duel)
    }

    fn things(duel: &Duel) -> Vec<Thing> {
        duel.things()
    }

    fn sheet(duel: &Duel, thing: Thing, lang: Lang) -> Sheet {
        sheets::sheet(duel, thing, lang)
    }

    fn sheet_json(duel: &Duel, thing: Thing) -> json::SheetJson {
        json::sheet(duel, thing)
    }

    fn overview(duel: &Duel, lang: Lang) -> Sheet {
        sheets::overview(duel, lang)
    }

    fn prompt(duel: &Duel, decision: &Decision, lang: Lang) -> Prompt {
        prompts::prompt(duel, *decision, lang)
    }

    fn reminders(duel: &Duel, lang: Lang) -> Vec<Reminder> {
        prompts::reminders(duel, lang)
    }

    fn next_up(duel: &Duel, lang: Lang) -> Option<String> {
        Some(prompts::next_up(duel, lang))
    }

    fn rules(_: &Duel, topic: Topic, lang: Lang) -> Vec<Block> {
        rulebook::page(topic, lang)
    }
}
