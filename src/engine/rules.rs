//! The rules of a game: how a move becomes events, and how events become the state.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Ruling, Table};
use crate::error::Result;

/// A type that the journal stores. Every later version must be able to read its JSON.
pub(crate) trait Stored: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send> Stored for T {}

/// What is needed to play a move and to fold a campaign.
pub(crate) trait Rules: Copy + Debug + PartialEq + Send + 'static {
    /// The fold of the events. Snapshots store it with postcard, so no type in it may be untagged, internally tagged
    /// or flattened, or have skipped fields. It is copied before every move, so a copy must be cheap at any size.
    type State: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send;
    type Move: Stored;
    type Event: Stored;
    /// A broken rule. Each rule has its own variant, because a forced move that `revise` plays again may break only
    /// the variants that it broke the first time.
    type Refusal: Stored;
    /// The id of anything that has a name and a sheet.
    type Thing: Stored + Copy + Ord;
    /// Something that the table has to settle.
    type Decision: Clone + Debug + PartialEq + Send;

    /// The game's name in the journal's header and in Fluent keys.
    const ID: &'static str;

    /// The events that start a campaign. `chapter` is the value of `new --cycle`.
    fn begin(chapter: Option<u32>) -> Result<Vec<Self::Event>>;
    /// Refuses the move, or emits its events. Every check must come before the first event.
    fn decide(table: &mut Table<'_, Self>, mv: &Self::Move) -> Ruling<Self>;
    /// Changes the state by one event. It checks no rule, draws nothing, and cannot fail, whatever the event names.
    fn apply(state: &mut Self::State, event: &Self::Event);
    /// The number of the cycle or turn under way. It is 0 during the set-up.
    fn chapter(state: &Self::State) -> u32;
    /// The decisions that are open.
    fn decisions(state: &Self::State) -> Vec<Self::Decision>;
}
