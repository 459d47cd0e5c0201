//! The Tokyo duel: King of Tokyo for two players and three monsters. `docs/tokyo-duel.md` has the rules.

mod cards;
mod decision;
mod dice;
mod event;
mod explain;
mod fold;
mod improvise;
mod monster;
mod moves;
mod options;
mod policy;
mod refusal;
mod rules;
mod simulate;
mod state;
mod tell;
#[cfg(test)]
mod tests;
mod views;
mod words;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::cards::Card;
use self::decision::Decision;
use self::event::Event;
use self::monster::{Seat, Side};
use self::moves::Move;
use self::refusal::Refusal;
#[cfg(test)]
pub(crate) use self::simulate::Simulation;
pub(crate) use self::simulate::simulate;
use self::state::Duel;
use crate::error::{Error, Result};
use crate::game::{
    Detail, MoveWords, Player, PlayerId, RandomPlayer, Revisable, Rng, Role, Rules, Ruling, Table, Telling, Views,
    Wording,
};
use crate::lang::{Lang, msg};
use crate::view::{Block, Explanation, Gauge, Heading, Key, Prompt, Reminder, Section, Sheet, Told, Topic};
use crate::words::{Keyword, Spelling, Words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TokyoGame;

/// Anything in a duel that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Thing {
    Monster(Seat),
    Player(Side),
    Card(Card),
}

impl Rules for TokyoGame {
    type State = Duel;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Thing = Thing;
    type Decision = Decision;
    const ID: &'static str = "tokyo-duel";

    fn begin(chapter: Option<u32>) -> Result<Vec<Event>> {
        match chapter {
            Some(_) => Err(Error::usage(msg!("tokyo-no-cycle")).hint(msg!("tokyo-no-cycle.hint"))),
            None => Ok(Vec::new()),
        }
    }

    fn decide(table: &mut Table<'_, TokyoGame>, mv: &Move) -> Ruling<TokyoGame> {
        rules::decide(table, mv)
    }

    fn apply(duel: &mut Duel, event: &Event) {
        duel.apply(event);
    }

    fn chapter(duel: &Duel) -> u32 {
        duel.turn.number
    }

    fn decisions(duel: &Duel) -> Vec<Decision> {
        duel.decisions()
    }
}

impl Revisable for TokyoGame {
    const DECISIONS_BLOCK: bool = true;

    fn role(mv: &Move) -> Role {
        match mv {
            Move::End => Role::EndsChapter,
            Move::Pass { .. } | Move::Stay => Role::Passes,
            _ => Role::Plain,
        }
    }

    fn settles(_: &Duel, mv: &Move, decision: &Decision) -> bool {
        decision.is_answered_by(mv)
    }

    fn pass(_: &Duel, decision: &Decision) -> Option<Move> {
        decision.declined()
    }

    fn closing_move(refusal: &Refusal) -> Option<Move> {
        matches!(refusal, Refusal::EndOpensDecision | Refusal::EndEndsGame).then_some(Move::End)
    }

    /// Seats and cards are the same in every duel, so no move mints an id.
    fn minted(_: &Move) -> Vec<Thing> {
        Vec::new()
    }
}

impl Wording for TokyoGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["токио"]);
    const MOVES: &'static [MoveWords<TokyoGame>] = words::MOVES;
    const CHAPTER_LETTER: char = 't';

    fn spell(duel: &Duel, mv: &Move, _: Detail, lang: Lang) -> Spelling {
        words::spell(duel, mv, lang)
    }

    fn thing(duel: &Duel, words: &mut Words) -> Result<Thing> {
        words::thing(duel, words)
    }

    fn name(duel: &Duel, thing: Thing, lang: Lang) -> Option<String> {
        (duel.is_started() || matches!(thing, Thing::Card(_))).then(|| duel.name_of(thing, lang))
    }
}

impl Views for TokyoGame {
    type StatusJson = views::json::Status;
    type SheetJson = views::json::ThingSheet;
    const WHY_TOPICS: &'static [Keyword<Topic>] = tell::TOPICS;
    const RULE_TOPICS: &'static [Keyword<Topic>] = views::pages::TOPICS;

    fn explain(duel: &Duel, refusal: &Refusal, lang: Lang) -> Explanation {
        explain::explain(duel, refusal, lang)
    }

    fn board(duel: &Duel, lang: Lang) -> Vec<Block> {
        views::board::board(duel, lang)
    }

    fn status_json(duel: &Duel) -> views::json::Status {
        views::json::status(duel)
    }

    fn things(duel: &Duel) -> Vec<Thing> {
        let (monsters, players) = (duel.seats().map(Thing::Monster), duel.sides().map(Thing::Player));
        monsters.chain(players).chain(Card::ALL.map(Thing::Card)).collect()
    }

    fn sheet(duel: &Duel, thing: Thing, lang: Lang) -> Sheet {
        views::sheets::sheet(duel, thing, lang)
    }

    fn sheet_json(duel: &Duel, thing: Thing) -> views::json::ThingSheet {
        views::json::sheet(duel, thing)
    }

    fn overview(duel: &Duel, lang: Lang) -> Sheet {
        views::sheets::overview(duel, lang)
    }

    fn prompt(duel: &Duel, decision: &Decision, lang: Lang) -> Prompt {
        views::prompts::prompt(duel, *decision, lang)
    }

    fn reminders(duel: &Duel, lang: Lang) -> Vec<Reminder> {
        views::prompts::reminders(duel, lang)
    }

    fn next_up(duel: &Duel, lang: Lang) -> Option<String> {
        Some(views::prompts::next_up(duel, lang))
    }

    fn rules(_: &Duel, topic: Topic, lang: Lang) -> Vec<Block> {
        views::pages::page(topic, lang)
    }
}

impl Telling for TokyoGame {
    const EXAMPLE: [&'static str; 2] = [
        include_str!("../../../campaigns/tokyo-duel.en.escave"),
        include_str!("../../../campaigns/tokyo-duel.ru.escave"),
    ];

    fn tell(duel: &Duel, event: &Event, lang: Lang) -> Option<Told<Thing>> {
        tell::tell(duel, event, lang)
    }

    fn key(thing: Thing) -> Key {
        Key(match thing {
            Thing::Monster(seat) => format!("monster-{}", seat as u8 + 1),
            Thing::Player(side) => format!("player-{}", side as u8 + 1),
            Thing::Card(card) => format!("card-{card}"),
        })
    }

    fn players(duel: &Duel, lang: Lang) -> Vec<Player<Thing>> {
        let player = |side: Side| Player {
            id: PlayerId::of(duel.player(side)),
            name: duel.player(side).to_owned(),
            role: views::story::role(duel, side, lang),
            seat: None,
        };
        duel.sides().map(player).collect()
    }

    /// A turn is one scene, told in order, so its chapter is not divided among the monsters.
    fn owner(_: &Duel, _: Thing) -> Option<Thing> {
        None
    }

    fn heading(duel: &Duel, lang: Lang) -> Heading {
        views::story::heading(duel, lang)
    }

    fn standings(duel: &Duel, lang: Lang) -> Vec<Section<Thing>> {
        views::story::standings(duel, lang)
    }

    fn gauges(duel: &Duel, lang: Lang) -> Vec<Gauge> {
        views::story::gauges(duel, lang)
    }
}

impl RandomPlayer for TokyoGame {
    fn random_move(duel: &Duel, rng: &mut Rng) -> String {
        improvise::improvise(duel, rng)
    }
}
