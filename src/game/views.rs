//! A game's state as `status`, `show`, `todo`, `rules` and `diff` present it.

use schemars::JsonSchema;
use serde::Serialize;

use super::{PlayerId, Rules};
use crate::lang::Lang;
use crate::view::{Block, Explanation, Prompt, Reminder, Sheet, Topic};
use crate::words::Keyword;

pub(crate) trait Views: Rules {
    /// The game's own fields of `status --json`.
    type StatusJson: Serialize + JsonSchema;
    /// What `show --json` prints.
    type SheetJson: Serialize + JsonSchema;

    /// The topics that `why NAME TOPIC` takes.
    const WHY_TOPICS: &'static [Keyword<Topic>];
    /// The pages of `rules`.
    const RULE_TOPICS: &'static [Keyword<Topic>];

    /// A refusal in words. The refusal may name ids that `state` lacks, since a revise can take away a thing that a
    /// later move names.
    fn explain(state: &Self::State, refusal: &Self::Refusal, lang: Lang) -> Explanation;
    /// What `status` prints. It fits 80 columns if the names are of a usual length.
    fn board(state: &Self::State, lang: Lang) -> Vec<Block>;
    fn status_json(state: &Self::State) -> Self::StatusJson;
    /// Everything that has a sheet, in the order in which `diff` should list it.
    fn things(state: &Self::State) -> Vec<Self::Thing>;
    fn sheet(state: &Self::State, thing: Self::Thing, lang: Lang) -> Sheet;
    fn sheet_json(state: &Self::State, thing: Self::Thing) -> Self::SheetJson;
    /// All that a player needs in order to see where they stand, as headings and short lines. It is empty if the
    /// game has no more to say of a player than [`Views::sheet`] does.
    #[cfg_attr(not(test), allow(dead_code))]
    fn player_sheet(_state: &Self::State, _player: PlayerId, _lang: Lang) -> Vec<Block> {
        Vec::new()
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
    /// The last line of every answer, if the game has one: whose move it is, or what the set-up still needs.
    fn next_up(state: &Self::State, lang: Lang) -> Option<String>;
    /// A page of the rules as they stand in this campaign.
    fn rules(state: &Self::State, topic: Topic, lang: Lang) -> Vec<Block>;
}
