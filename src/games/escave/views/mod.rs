//! The state as screens, sheets, prompts and the chronicle's closing pages.

mod board;
mod calendar;
mod flow;
mod holdings;
mod json;
mod player;
mod prompts;
mod regions;
mod reminders;
mod rulebook;
mod sheets;

pub(super) use board::described;
pub(super) use regions::corridors;
pub(super) use sheets::{larva, marked};

use super::model::*;
use super::voice::{self, Spoken, Term, Voice, say};
use super::words::verbs;
use super::{EscaveGame, rules};
use crate::engine::{Player, Telling, Views};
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

    fn turn_order(state: &State) -> Vec<PlayerId> {
        state.turn_order()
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

    fn waiting(state: &State) -> Vec<PlayerId> {
        state.waiting()
    }

    fn to_move(state: &State) -> Vec<PlayerId> {
        if state.phase == Phase::UnderWay { state.waiting() } else { Vec::new() }
    }

    fn ends_turn_of(mv: &Move, player: PlayerId) -> bool {
        matches!(mv, Move::Ready { players } if players.contains(&player))
    }

    fn asked_of(state: &State, player: PlayerId, lang: Lang) -> Vec<String> {
        reminders::asked_of(Voice { state, lang }, player)
    }

    /// Stored notes have these ids. They come from a text with a line break, which no player's name can have.
    fn characters(state: &State, lang: Lang) -> Vec<Player<Thing>> {
        let counselor = |&escave: &EscaveId| {
            let (id, name) = (PlayerId::of(&format!("counselor\n{escave}")), Voice { state, lang }.counselor(escave)?);
            Some(Player { id, joined_as: id, name, seat: Some(escave.into()) })
        };
        state.escaves.keys().filter_map(counselor).collect()
    }

    fn can_talk(state: &State, players: [PlayerId; 2]) -> bool {
        let [Some(one), Some(other)] = players.map(|id| state.players.get(&id).and_then(|it| it.seat)) else {
            return false;
        };
        state.reach(one).contains(&other) || state.reach(other).contains(&one)
    }

    fn next_up(state: &State, lang: Lang) -> Option<String> {
        reminders::next_up(Voice { state, lang })
    }

    fn rules(state: &State, topic: Topic, lang: Lang) -> Vec<Block> {
        rulebook::rule_page(Voice { state, lang }, topic)
    }
}

fn named(thing: impl Into<Thing>, text: String) -> Named {
    Named::new(EscaveGame::key(thing.into()), text)
}

/// A thing's name, with the seat of the player who has that escave.
fn owned(voice: Voice, thing: impl Into<Thing>, escave: Option<EscaveId>) -> Owned {
    let (thing, player) = (thing.into(), escave.and_then(|escave| voice.state[escave].player));
    Owned { name: named(thing, thing.text(voice)), seat: player.map(|player| voice.state[player].came_after) }
}

/// The players' escaves in the order of turns, and then the host's living ones.
fn in_order(state: &State) -> impl Iterator<Item = EscaveId> {
    let shown = state.escaves.iter().filter(|(_, it)| it.player.is_some() || !it.extinct);
    let mut escaves: Vec<EscaveId> = shown.map(|(id, _)| *id).collect();
    escaves.sort_by_key(|id| state[*id].player.map_or(usize::MAX, |player| state.turn_rank(player)));
    escaves.into_iter()
}

/// `label` is an attribute of `escave-shortcut`, and `about` is a slot's name with its thing.
fn shortcut(lang: Lang, label: &str, verb: &Verb, case: Option<&str>, about: Option<(&str, Thing)>) -> Shortcut {
    let about = about.map(|(slot, thing)| (slot.to_owned(), EscaveGame::key(thing).0));
    let values = case.map(|case| ("case".to_owned(), case.to_owned())).into_iter().chain(about).collect();
    let label = crate::lang::say!(lang, format!("escave-shortcut.{label}"));
    Shortcut { label, filling: Filling { verb: verb.name.to_owned(), values }, is_direct: false }
}

/// The cycle in which the request is due or, for a search that has found its Larva, the vanger is home.
fn expected(state: &State, id: RequestId) -> Option<Due> {
    match state[id].due()? {
        Due::Never => state[id].vanger.and_then(|vanger| state[vanger].homing()).map(Due::Cycle),
        due => Some(due),
    }
}

/// "A, B, C".
pub(super) fn commas<T: Spoken>(voice: Voice, items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.text(voice)).collect::<Vec<_>>().join(", ")
}

/// A field's or a column's name.
pub(super) fn label(voice: Voice, name: &str) -> String {
    voice.say(&format!("escave-field.{name}"), &[])
}

/// A table with these columns, unless it would be empty.
pub(super) fn table(voice: Voice, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Option<Block> {
    let rows: Vec<_> = rows.into_iter().collect();
    let header = columns.iter().map(|name| label(voice, name)).collect();
    (!rows.is_empty()).then_some(Block::Grid(Grid { header, rows }))
}

/// A request's name, to stand after its id. A secret one is marked as such.
fn after_id(voice: Voice, id: RequestId) -> String {
    match voice.state.sealed.contains(&id) {
        true if voice.state.is_concealed(id) => voice.goal(id, ".short"),
        true => say!(voice, "escave-secret-mark", name = id),
        false => id.text(voice),
    }
}

/// "r4 Garden c9".
fn brief(voice: Voice, id: RequestId) -> String {
    let due = voice.state[id].due().filter(|due| *due != Due::Never).map(|due| due.text(voice));
    match due {
        Some(due) if is_for_page() => format!("{} ({due})", with_id(voice, id)),
        Some(due) => format!("{} {due}", with_id(voice, id)),
        None => with_id(voice, id),
    }
}

/// "r4 Garden".
fn with_id(voice: Voice, id: RequestId) -> String {
    say!(voice, "escave-with-id", id = id.to_string(), name = after_id(voice, id))
}

/// Its requests and tasks, the soonest first.
pub(super) fn by_date(state: &State, escave: EscaveId) -> Vec<RequestId> {
    let mut running: Vec<RequestId> = state[escave].running.iter().copied().collect();
    running.sort_by_key(|id| state[*id].due());
    running
}

/// "Leviathan (2 points)".
fn with_points(voice: Voice, object: ObjectId) -> String {
    voice.state[object]
        .points
        .map_or_else(|| object.text(voice), |points| say!(voice, "escave-board.creature", object, points))
}

/// "owes VigBoo 3 beebs by cycle 9", and then what is owed to the escave.
fn debts(voice: Voice, escave: EscaveId) -> Vec<String> {
    let worded = |key, &Debt { debtor, creditor, beebs, due }| {
        say!(voice, key, debtor, creditor, beebs, cycle = due.unwrap_or(0))
    };
    let own = voice.state.debts_of(escave).map(|debt| worded("escave-debt", debt));
    own.chain(voice.state.debts_to(escave).map(|debt| worded("escave-debt.credit", debt))).collect()
}

/// "armed mama".
pub(super) fn mechos(voice: Voice, vanger: VangerId) -> String {
    say!(voice, "escave-mechos", class = voice.state[vanger].class, armed = voice.state[vanger].armed)
}

/// Where a vanger is, or how it died.
pub(super) fn whereabouts(voice: Voice, vanger: VangerId) -> String {
    let it = &voice.state[vanger];
    match (&it.presence, it.task.map(|task| &voice.state[task].goal)) {
        (Presence::Dead { cycle, cause: Cause::Request { .. } }, _) => say!(voice, "escave-where.portal", cycle),
        (Presence::Dead { cycle, cause }, _) => say!(voice, "escave-where.dead", cycle, cause),
        (Presence::InTransit, Some(Goal::Transit { to, .. })) => say!(voice, "escave-where.transit", world = to),
        _ => it.world.text(voice),
    }
}
