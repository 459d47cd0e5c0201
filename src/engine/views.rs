//! A game's state as `status`, `show`, `todo`, `rules` and `diff` present it.

use serde::Serialize;

use super::{Player, PlayerId, Rules};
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

    /// The players in the order of their turns, in a game that counts those.
    fn turn_order(_state: &Self::State) -> Vec<PlayerId> {
        Vec::new()
    }

    /// The players who have still to take their turn in this chapter, in a game that counts that.
    fn waiting(_state: &Self::State) -> Vec<PlayerId> {
        Vec::new()
    }
    /// The players whom the game is waiting for at this moment.
    fn to_move(state: &Self::State) -> Vec<PlayerId>;
    /// Whether the move marks that the player has had their turn. Their next letter starts after it.
    fn ends_turn_of(_mv: &Self::Move, _player: PlayerId) -> bool {
        false
    }
    /// What the player has to decide or might forget, a sentence each.
    fn asked_of(_state: &Self::State, _player: PlayerId, _lang: Lang) -> Vec<String> {
        Vec::new()
    }
    /// The game's own characters, who may be the authors of notes as players are. No player has any of their ids.
    fn characters(_state: &Self::State, _lang: Lang) -> Vec<Player<Self::Thing>> {
        Vec::new()
    }
    /// A player who has left keeps their seat in the chronicle, and none of its rights.
    fn has_left(_: &Self::State, _: PlayerId) -> bool {
        false
    }

    /// Whether the two players can write to each other in private.
    fn can_talk(_state: &Self::State, _players: [PlayerId; 2]) -> bool {
        true
    }
    /// The last line of every answer, if the game has one: whose move it is, or what the set-up still needs.
    fn next_up(state: &Self::State, lang: Lang) -> Option<String>;
    /// A page of the rules as they stand in this campaign.
    fn rules(state: &Self::State, topic: Topic, lang: Lang) -> Vec<Block>;
}
