//! The duel as `status`, `show`, `todo` and `rules` present it.

mod board;
mod controls;
mod json;
mod labels;
mod prompts;
mod rulebook;
mod sheets;
mod stakes;
mod tabletop;

pub(super) use board::monsters;
use labels::label;

use crate::engine::{PlayerId, Turns, Views};
use crate::games::tokyo::{TokyoGame, model::*, voice};
use crate::lang::Lang;
use crate::view::{Block, Board, Controls, Explanation, Filling, Prompt, Reminder, Sheet, Shortcut, Tabletop, Topic};
use crate::words::Keyword;

impl Views for TokyoGame {
    type StatusJson = json::StatusJson;
    type SheetJson = json::SheetJson;
    const WHY_TOPICS: &'static [Keyword<Topic>] = voice::TOPICS;
    const RULE_TOPICS: &'static [Keyword<Topic>] = voice::topics::PAGES;

    fn explain(duel: &Duel, refusal: &Refusal, lang: Lang) -> Explanation {
        voice::explain(duel, refusal, lang)
    }

    fn board(duel: &Duel, lang: Lang) -> Board {
        board::board(duel, lang)
    }

    fn tabletop(duel: &Duel, lang: Lang) -> Option<Tabletop> {
        Some(tabletop::tabletop(duel, lang))
    }

    fn controls(duel: &Duel, lang: Lang) -> Option<Controls<Shortcut>> {
        Some(controls::controls(duel, lang))
    }

    fn rematch(duel: &Duel) -> Option<Filling> {
        controls::rematch(duel)
    }

    fn status_json(duel: &Duel) -> json::StatusJson {
        json::status(duel)
    }

    fn things(duel: &Duel) -> Vec<Thing> {
        duel.things()
    }

    fn nicknames(duel: &Duel, _: Lang) -> Vec<(Thing, String)> {
        let names = |seat: Seat| {
            [&duel[seat].name, duel.player(duel[seat].player)].map(|it| (Thing::Monster(seat), it.to_owned()))
        };
        duel.seats().flat_map(names).collect()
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

impl Turns for TokyoGame {
    fn to_move(duel: &Duel) -> Vec<PlayerId> {
        let asked = duel.chances().into_iter().map(|(seat, _)| duel[seat].player);
        let deciders: Vec<Side> =
            duel.decisions().into_iter().map(|open| duel.deciding_side(open)).chain(asked).collect();
        let moves = |side: &Side| {
            if deciders.is_empty() { duel[duel.active()].player == *side } else { deciders.contains(side) }
        };
        duel.sides().filter(|_| !duel.is_over()).filter(moves).map(|side| PlayerId::of(duel.player(side))).collect()
    }
}
