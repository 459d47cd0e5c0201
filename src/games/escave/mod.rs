//! Escave, the role-playing game by thenonsense: <https://thenonsense.itch.io/escave>.
//!
//! `model` is the state with its moves and events, `rules` decides, `words` reads and spells moves, `voice` tells
//! events, and `views` fills the screens. `docs/escave.md` has the readings that the rules follow.

mod improvise;
mod model;
mod rules;
#[cfg(test)]
mod tests;
mod views;
mod voice;
mod words;

use model::{Decision, Event, Move, Refusal, State, Thing};
use voice::Voice;

use crate::error::{Error, Result};
use crate::game::{
    Detail, MoveWords, Player, RandomPlayer, Revisable, Rng, Role, Rules, Ruling, Table, Telling, Views, Wording,
};
use crate::lang::{Lang, msg};
use crate::view::{Block, Explanation, Heading, Key, Map, Prompt, Reminder, Section, Sheet, Told, Topic};
use crate::words::{Keyword, Spelling, Words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EscaveGame;

impl Rules for EscaveGame {
    type State = State;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Thing = Thing;
    type Decision = Decision;
    const ID: &'static str = "escave";

    fn begin(chapter: Option<u32>) -> Result<Vec<Event>> {
        match chapter {
            Some(0) => Err(Error::usage(msg!("escave-cycle-zero")).hint(msg!("escave-cycle-zero.hint"))),
            _ => Ok(chapter.map(|cycle| Event::TakenOver { cycle }).into_iter().collect()),
        }
    }

    fn decide(table: &mut Table<'_, EscaveGame>, mv: &Move) -> Ruling<EscaveGame> {
        rules::decide(table, mv)
    }

    fn apply(state: &mut State, event: &Event) {
        state.apply(event);
    }

    fn chapter(state: &State) -> u32 {
        state.cycle
    }

    fn decisions(state: &State) -> Vec<Decision> {
        state.open.clone()
    }
}

impl Revisable for EscaveGame {
    const DECISIONS_BLOCK: bool = false;

    fn role(mv: &Move) -> Role {
        match mv {
            Move::Draw { .. } | Move::End => Role::EndsChapter,
            Move::PassAll | Move::Pass { .. } => Role::Passes,
            _ => Role::Plain,
        }
    }

    fn settles(state: &State, mv: &Move, decision: &Decision) -> bool {
        rules::settles(state, mv, *decision)
    }

    fn pass(state: &State, decision: &Decision) -> Option<Move> {
        rules::can_pass(state, *decision).then(|| rules::passing(state, *decision))
    }

    fn minted(mv: &Move) -> Vec<Thing> {
        rules::minted(mv)
    }
}

impl Wording for EscaveGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["эскейв"]);
    const MOVES: &'static [MoveWords<EscaveGame>] = words::MOVES;
    const CHAPTER_LETTER: char = 'c';

    fn spell(state: &State, mv: &Move, detail: Detail, lang: Lang) -> Spelling {
        words::spell(Voice { state, lang }, mv, detail)
    }

    fn thing(state: &State, words: &mut Words) -> Result<Thing> {
        words::any_thing(state, words)
    }

    fn name(state: &State, thing: Thing, lang: Lang) -> Option<String> {
        state.has(thing).then(|| words::handle(Voice { state, lang }, thing))
    }
}

impl Views for EscaveGame {
    type StatusJson = views::StatusJson;
    type SheetJson = views::SheetJson;
    const WHY_TOPICS: &'static [Keyword<Topic>] = voice::TOPICS;
    const RULE_TOPICS: &'static [Keyword<Topic>] = views::RULE_TOPICS;

    /// Most of a long campaign's things are at rest, and their sheets hang on nothing else.
    fn is_unchanged(from: &State, to: &State, thing: Thing) -> bool {
        match thing {
            Thing::Request(id) => !from[id].is_live() && from[id] == to[id],
            Thing::Object(id) => from[id].spot.carrier().is_none() && from[id] == to[id],
            Thing::Vanger(id) => !from[id].is_alive() && from[id] == to[id],
            _ => false,
        }
    }

    fn explain(state: &State, refusal: &Refusal, lang: Lang) -> Explanation {
        Voice { state, lang }.explain(refusal)
    }

    fn board(state: &State, lang: Lang) -> Vec<Block> {
        views::board(Voice { state, lang })
    }

    fn status_json(state: &State) -> views::StatusJson {
        views::status_json(state)
    }

    fn things(state: &State) -> Vec<Thing> {
        state.things()
    }

    fn sheet(state: &State, thing: Thing, lang: Lang) -> Sheet {
        views::sheet(Voice { state, lang }, thing)
    }

    fn sheet_json(state: &State, thing: Thing) -> views::SheetJson {
        views::sheet_json(state, thing)
    }

    fn overview(state: &State, lang: Lang) -> Sheet {
        views::overview(Voice { state, lang })
    }

    fn prompt(state: &State, decision: &Decision, lang: Lang) -> Prompt {
        views::prompt(Voice { state, lang }, *decision)
    }

    fn reminders(state: &State, lang: Lang) -> Vec<Reminder> {
        views::reminders(Voice { state, lang })
    }

    fn next_up(state: &State, lang: Lang) -> Option<String> {
        views::next_up(Voice { state, lang })
    }

    fn rules(state: &State, topic: Topic, lang: Lang) -> Vec<Block> {
        views::rule_page(Voice { state, lang }, topic)
    }
}

impl Telling for EscaveGame {
    const EXAMPLE: [&'static str; 2] =
        [include_str!("../../../campaigns/escave.en.escave"), include_str!("../../../campaigns/escave.ru.escave")];

    fn tell(state: &State, event: &Event, lang: Lang) -> Option<Told<Thing>> {
        voice::tell(Voice { state, lang }, event)
    }

    fn key(thing: Thing) -> Key {
        views::key(thing)
    }

    fn players(state: &State, lang: Lang) -> Vec<Player<Thing>> {
        views::cast(Voice { state, lang })
    }

    fn owner(state: &State, thing: Thing) -> Option<Thing> {
        state.owner(thing).map(Thing::Escave)
    }

    fn heading(state: &State, lang: Lang) -> Heading {
        views::heading(Voice { state, lang })
    }

    fn standings(state: &State, lang: Lang) -> Vec<Section<Thing>> {
        views::standings(Voice { state, lang })
    }

    fn map(state: &State, lang: Lang) -> Option<Map> {
        views::chain_map(Voice { state, lang })
    }
}

impl RandomPlayer for EscaveGame {
    fn random_move(state: &State, rng: &mut Rng) -> String {
        improvise::improvise(state, rng)
    }
}
