//! Every way to look at a campaign, with a file for each.

mod actions;
mod desk;
mod diff;
mod export;
mod forms;
mod inbox;
mod letter;
mod log;
mod past;
mod replay;
mod revisions;
mod rules;
mod show;
mod status;
mod suggest;
mod talk;
mod things;
mod todo;
mod waiting;
mod why;

pub(crate) use actions::{ActionList, ListedAction};
pub(crate) use desk::{BoardView, Desk, RuleSection};
pub(crate) use diff::DiffView;
pub(crate) use export::{Chapters, ChronicleRequest};
pub(crate) use forms::{ActionLink, DecisionForms, Form, Menu};
pub(crate) use inbox::Inbox;
pub(crate) use letter::{LetterRequest, Letters};
pub(crate) use log::{LogFilter, LogView};
pub(crate) use past::{EntryKind, Inquiry, Neighbours, StepOffer};
pub(crate) use replay::Replay;
pub(crate) use revisions::RevisionNews;
pub(crate) use rules::RulePages;
use serde::Serialize;
pub(crate) use show::SheetView;
#[cfg(test)]
pub(crate) use status::Status;
pub(crate) use status::StatusView;
pub(crate) use suggest::{PostOrders, Suggestions};
pub(crate) use talk::{Conversation, Message};
pub(crate) use things::{ActionIndex, ThingView};
pub(crate) use todo::Todo;
pub(crate) use waiting::Waiting;
pub(crate) use why::Why;

use super::{Branches, Viewpoint};
use crate::engine::{Game, PlayerId, Viewer};
use crate::error::{Error, Result};
use crate::history::Position;
use crate::view::Topic;

/// A query, with whom it is for and the point in history that it is about.
#[derive(Clone, Debug)]
pub(crate) struct Look<G: Game> {
    pub viewer: Viewer,
    pub at: Position,
    pub query: Query<G>,
}

#[derive(Clone, Debug)]
pub(crate) enum Query<G: Game> {
    Status,
    Show(G::Thing),
    /// What can be done now, or with that thing.
    Actions(Option<G::Thing>),
    /// What these words may mean.
    Suggest(String),
    /// The orders that this player's post seems to hold.
    OrdersIn(PlayerId, String),
    Todo,
    Waiting,
    /// One page of the rules, or all of them.
    Rules(Option<Topic>),
    Log(LogFilter),
    /// The entries from the one of this number on.
    Replay {
        from: u32,
    },
    Why {
        thing: G::Thing,
        topic: Option<Topic>,
    },
    /// How this other point in history differs.
    Diff {
        to: Position,
    },
    Branches,
    Inbox,
    Chronicle(ChronicleRequest),
    Letter(PlayerId, LetterRequest),
    /// A letter for every player. Together they hold the secrets of all.
    Letters(LetterRequest),
    /// The whole line of history as a script. It holds every secret.
    Script,
}

/// The answer to a query. Each variant serializes as its command's `--json`.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum View {
    Status(Box<StatusView>),
    Sheet(Box<SheetView>),
    Actions(ActionList),
    Suggestions(Suggestions),
    PostOrders(PostOrders),
    Todo(Todo),
    Waiting(Waiting),
    Rules(RulePages),
    Log(LogView),
    Replay(Replay),
    Why(Box<Why>),
    Diff(Box<DiffView>),
    Branches(Branches),
    Inbox(Inbox),
    Letters(Letters),
    /// A chronicle, a letter or a script, ready to be saved.
    Document(String),
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn view(&self, query: Query<G>) -> Result<View> {
        Ok(match query {
            Query::Status => View::Status(status::status(self)?.into()),
            Query::Show(thing) => View::Sheet(show::show(self, thing)?.into()),
            Query::Actions(thing) => View::Actions(actions::actions(self, thing)?),
            Query::Suggest(text) => View::Suggestions(suggest::suggestions(self, &text)?),
            Query::OrdersIn(player, post) => View::PostOrders(suggest::orders(self, player, &post)?),
            Query::Todo => View::Todo(todo::todo(self)?),
            Query::Waiting => View::Waiting(waiting::waiting::<G>(&*self.state()?, self.lang())),
            Query::Rules(topic) => View::Rules(rules::rules(self, topic)?),
            Query::Log(filter) => View::Log(log::log(self, &filter)?),
            Query::Replay { from } => View::Replay(replay::replay(self, from)?),
            Query::Why { thing, topic } => View::Why(why::why(self, thing, topic)?.into()),
            Query::Diff { to } => View::Diff(diff::diff(self, to)?.into()),
            Query::Branches => View::Branches(self.branches()?),
            Query::Inbox => View::Inbox(Inbox { orders: self.orders(false)? }),
            Query::Chronicle(request) => View::Document(export::chronicle(self, request)?),
            Query::Letter(player, request) => View::Document(letter::letter(self, player, request)?),
            Query::Letters(request) => View::Letters(letter::letters(self, request)?),
            Query::Script => View::Document(export::script(self)?),
        })
    }
}

/// A game's own JSON as a plain value, so that a view's type need not name the game.
fn json_value(json: &impl Serialize) -> Result<serde_json::Value> {
    serde_json::to_value(json).map_err(Error::json_unwritable)
}
