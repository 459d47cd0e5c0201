//! The state as screens, sheets, prompts and the chronicle's closing pages.

mod board;
mod calendar;
mod flow;
mod holdings;
mod json;
mod parts;
mod player;
mod prompts;
mod regions;
mod reminders;
mod rulebook;
mod sheets;
mod turns;

pub(super) use board::described;
pub(super) use regions::corridors;
pub(super) use sheets::{larva, marked};

pub(super) use self::parts::*;
use super::model::*;
use super::voice::{self, Spoken, Term, Voice, say};
use super::words::verbs;
use super::{EscaveGame, rules};
use crate::engine::{Telling, Views};
use crate::lang::{Lang, is_for_page};
use crate::view::{
    Block, Board, BoardPart, Explanation, Filling, Flow, Grid, Named, Owned, Panorama, Prompt, Reminder, Sheet,
    Shortcut, Topic,
};
use crate::words::{Keyword, Verb};

impl Views for EscaveGame {
    type StatusJson = json::StatusJson;
    type SheetJson = json::SheetJson;
    const WHY_TOPICS: &'static [Keyword<Topic>] = voice::TOPICS;
    const RULE_TOPICS: &'static [Keyword<Topic>] = rule_pages::ALL;

    /// Most things in a long campaign are ended, dead or standing still, and then their sheets depend on nothing else.
    fn is_unchanged(from: &State, to: &State, thing: Thing) -> bool {
        from.description(thing) == to.description(thing)
            && match thing {
                Thing::Request(id) => {
                    !from[id].is_live() && from[id] == to[id] && from.sealed.contains(&id) == to.sealed.contains(&id)
                }
                Thing::Object(id) => from[id].location.carrier().is_none() && from[id] == to[id],
                Thing::Vanger(id) => !from[id].is_alive() && from[id] == to[id],
                _ => false,
            }
    }

    fn explain(state: &State, refusal: &Refusal, lang: Lang) -> Explanation {
        voice::explain(Voice { state, lang }, refusal)
    }

    fn board(state: &State, lang: Lang) -> Board {
        board::board(Voice { state, lang })
    }

    fn panorama(state: &State, notes: &[(u32, Named)], lang: Lang) -> Option<Panorama> {
        let voice = Voice { state, lang };
        Some(Panorama {
            holdings: in_order(state).map(|escave| holdings::holding(voice, escave)).collect(),
            loose: vec![holdings::strays(voice), holdings::things_of_worlds(voice)],
            calendar: calendar::calendar(voice, notes),
            regions: state.worlds.keys().map(|world| regions::region(voice, *world)).collect(),
            ways: regions::corridors(state),
        })
    }

    fn flow(state: &State, lang: Lang) -> Option<Flow<Shortcut>> {
        Some(flow::flow(Voice { state, lang }))
    }

    fn rule_changes(topic: Topic, lang: Lang) -> Vec<Shortcut> {
        let change = |label, verb, case: Option<&str>| shortcut(lang, label, verb, case, None);
        match topic {
            rule_pages::HOUSE => vec![change("rule", &verbs::RULE, None)],
            rule_pages::PRICES => {
                vec![change("price", &verbs::PRICE, Some("standard")), change("title", &verbs::PRICE, Some("title"))]
            }
            rule_pages::FORUM => vec![change("seat", &verbs::SEAT, None)],
            rule_pages::CARDS => vec![change("card", &verbs::ADD_CARD, None)],
            _ => Vec::new(),
        }
    }

    fn status_json(state: &State) -> json::StatusJson {
        json::status_json(state)
    }

    fn things(state: &State) -> Vec<Thing> {
        state.things()
    }

    fn thing_of(state: &State, key: &str) -> Option<Thing> {
        Thing::of_key(key).filter(|thing| state.has(*thing))
    }

    fn sheet(state: &State, thing: Thing, lang: Lang) -> Sheet {
        sheets::sheet(Voice { state, lang }, thing)
    }

    fn sheet_json(state: &State, thing: Thing) -> json::SheetJson {
        json::sheet_json(state, thing)
    }

    fn player(thing: Thing) -> Option<PlayerId> {
        if let Thing::Player(player) = thing { Some(player) } else { None }
    }

    fn player_sheet(state: &State, player: PlayerId, lang: Lang) -> Board {
        player::player_sheet(Voice { state, lang }, player)
    }

    fn overview(state: &State, lang: Lang) -> Sheet {
        sheets::overview(Voice { state, lang })
    }

    fn prompt(state: &State, decision: &Decision, lang: Lang) -> Prompt {
        prompts::prompt(Voice { state, lang }, *decision)
    }

    fn reminders(state: &State, lang: Lang) -> Vec<Reminder> {
        reminders::reminders(Voice { state, lang })
    }

    fn home_of(state: &State, thing: Thing) -> Option<Thing> {
        state.owner(thing).map(|escave| state[escave].world.into())
    }

    fn nicknames(state: &State, lang: Lang) -> Vec<(Thing, String)> {
        let race = |id: EscaveId| Some((id.into(), state[id].people.as_ref()?.text(Voice { state, lang })));
        state.played().filter_map(race).collect()
    }

    fn start_options(lang: Lang) -> Vec<Shortcut> {
        let mut option = shortcut(lang, "host-escaves", &verbs::RULE, None, None);
        option.filling.values = [("rule", "host-escaves"), ("value-host-escaves", "cards")]
            .map(|(slot, id)| (slot.to_owned(), id.to_owned()))
            .into();
        vec![option]
    }

    fn next_up(state: &State, lang: Lang) -> Option<String> {
        reminders::next_up(Voice { state, lang })
    }

    fn rules(state: &State, topic: Topic, lang: Lang) -> Vec<Block> {
        rulebook::rule_page(Voice { state, lang }, topic)
    }
}
