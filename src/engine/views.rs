//! A game's state as `status`, `show`, `todo`, `rules` and `diff` present it.

use serde::Serialize;

use super::{PlayerId, Rules};
use crate::lang::Lang;
use crate::view::{
    Block, Board, Controls, Explanation, Filling, Flow, Named, Panorama, Prompt, Reminder, Sheet, Shortcut, Tabletop,
    Topic,
};
use crate::words::Keyword;

pub(crate) trait Views: Rules {
    /// The game's own fields of `status --json`.
    type StatusJson: Serialize;
    /// What `show --json` prints.
    type SheetJson: Serialize;

    /// The topics that `why NAME TOPIC` takes.
    const WHY_TOPICS: &'static [Keyword<Topic>];
    /// The pages of `rules`.
    const RULE_TOPICS: &'static [Keyword<Topic>];

    /// A refusal in words. The refusal may name ids that `state` lacks, since a revise can take away a thing that a
    /// later move names.
    fn explain(state: &Self::State, refusal: &Self::Refusal, lang: Lang) -> Explanation;
    /// What `status` prints. It fits 80 columns if the names are of a usual length.
    fn board(state: &Self::State, lang: Lang) -> Board;
    /// The pieces of a game that has some. A page shows them in place of the board.
    fn tabletop(_state: &Self::State, _lang: Lang) -> Option<Tabletop> {
        None
    }
    /// What a page offers beside the [`Views::tabletop`].
    fn controls(_state: &Self::State, _lang: Lang) -> Option<Controls<Shortcut>> {
        None
    }
    /// The first move of the next game between the same players, once this one is over.
    fn rematch(_state: &Self::State) -> Option<Filling> {
        None
    }
    /// The holdings, dates and places of a game that has some. A page shows them in place of the board.
    /// `notes` are the dated notes for its calendar, each with its chapter.
    fn panorama(_state: &Self::State, _notes: &[(u32, Named)], _lang: Lang) -> Option<Panorama> {
        None
    }
    fn flow(_state: &Self::State, _lang: Lang) -> Option<Flow<Shortcut>> {
        None
    }
    /// The actions that change what a page of the rules says.
    fn rule_changes(_topic: Topic, _lang: Lang) -> Vec<Shortcut> {
        Vec::new()
    }
    fn status_json(state: &Self::State) -> Self::StatusJson;
    /// Everything that has a sheet, in the order in which `diff` should list it.
    fn things(state: &Self::State) -> Vec<Self::Thing>;
    /// The thing that has this key. No game need write it.
    fn thing_of(state: &Self::State, key: &str) -> Option<Self::Thing>
    where
        Self: super::Telling,
    {
        Self::things(state).into_iter().find(|thing| Self::key(*thing).0 == key)
    }
    fn sheet(state: &Self::State, thing: Self::Thing, lang: Lang) -> Sheet;
    fn sheet_json(state: &Self::State, thing: Self::Thing) -> Self::SheetJson;
    /// The player that the thing is, if it is one.
    fn player(_thing: Self::Thing) -> Option<PlayerId> {
        None
    }
    /// All that a player needs in order to see where they stand, as headings and short lines. It is empty if the
    /// game has no more to say of a player than [`Views::sheet`] does.
    fn player_sheet(_state: &Self::State, _player: PlayerId, _lang: Lang) -> Board {
        Board::default()
    }
    /// Whether the thing is certainly the same in both states. `diff` then saves the time of wording its two sheets.
    fn is_unchanged(_from: &Self::State, _to: &Self::State, _thing: Self::Thing) -> bool {
        false
    }
    /// A sheet of all the state that is on no thing's sheet, so that `diff` can compare that too.
    fn overview(state: &Self::State, lang: Lang) -> Sheet;
    /// An open decision in words, with the moves that would settle it.
    fn prompt(state: &Self::State, decision: &Self::Decision, lang: Lang) -> Prompt;
    fn reminders(state: &Self::State, lang: Lang) -> Vec<Reminder>;
    /// Other words by which people point to a thing, such as the race of an escave.
    fn nicknames(_state: &Self::State, _lang: Lang) -> Vec<(Self::Thing, String)> {
        Vec::new()
    }

    /// What "home" means for the thing.
    fn home_of(_state: &Self::State, _thing: Self::Thing) -> Option<Self::Thing> {
        None
    }

    /// The house rules that the start page offers for a new campaign.
    fn start_options(_lang: Lang) -> Vec<Shortcut> {
        Vec::new()
    }

    /// The last line of every answer, if the game has one: whose move it is, or what the set-up still needs.
    fn next_up(state: &Self::State, lang: Lang) -> Option<String>;
    /// A page of the rules as they stand in this campaign.
    fn rules(state: &Self::State, topic: Topic, lang: Lang) -> Vec<Block>;
}
