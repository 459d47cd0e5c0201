//! A game of holdings, dates and places as a page lays it out, and the way from one chapter to the next.

use serde::Serialize;

use super::{Filling, MapEdge, Named};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Panorama {
    /// The players' come first, in the order of their turns.
    pub holdings: Vec<Holding>,
    /// What the host has outside any holding.
    pub loose: Vec<ItemList>,
    pub calendar: Calendar,
    pub regions: Vec<Region>,
    pub ways: Vec<MapEdge>,
}

/// A name with the place of its player at the table, from which a page takes a colour.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Owned {
    #[serde(flatten)]
    pub name: Named,
    pub seat: Option<usize>,
}

/// What one side has, such as an escave.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Holding {
    pub name: Owned,
    pub player: Option<Named>,
    pub place: Named,
    pub facts: Vec<Named>,
    /// Its money and the like, each in a few words.
    pub figures: Vec<String>,
    /// The host's way to correct them.
    pub correction: Shortcut,
    pub lists: Vec<ItemList>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct ItemList {
    pub title: String,
    /// Its items are little more than names, so they can share a line.
    pub is_brief: bool,
    pub items: Vec<BoardItem>,
    /// How many older items are left to the holding's own sheet.
    pub more: usize,
    pub add: Option<Shortcut>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct BoardItem {
    pub name: Named,
    pub details: Vec<Named>,
    /// What it is doing, or what is wrong with it.
    pub state: Option<Named>,
    pub due: Option<String>,
    /// It is idle, broken or due in the next chapter.
    pub needs_attention: bool,
}

impl From<Named> for BoardItem {
    fn from(name: Named) -> BoardItem {
        BoardItem { name, details: Vec::new(), state: None, due: None, needs_attention: false }
    }
}

/// The way to an action's form, under a label of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Shortcut {
    pub label: String,
    pub filling: Filling,
    /// It usually needs nothing more, so one press can play it.
    pub is_direct: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Calendar {
    /// The first is the chapter under way.
    pub columns: Vec<String>,
    /// For each holding, what is due in each column.
    pub rows: Vec<(Owned, Vec<Vec<Named>>)>,
}

/// A place on the map, with all that is there.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Region {
    pub name: Named,
    pub holdings: Vec<Owned>,
    pub visitors: Vec<Owned>,
    /// Those who are on their way to it.
    pub arriving: Vec<Owned>,
    pub things: Vec<Named>,
    /// What threatens it.
    pub danger: Option<String>,
}

/// What moves the game on. A game gives each action as a [`Shortcut`], and a page gets it as a form.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Flow<A> {
    /// The set-up, until the game begins.
    pub steps: Vec<SetupStep<A>>,
    /// Each player in the order of turns, whether they have had it, and the move that ends it.
    pub turns: Vec<(Owned, bool, Option<A>)>,
    /// What waits for the host's word: a sentence, and the answers to it.
    pub pending: Vec<(Named, Vec<A>)>,
    /// The move that passes all the open decisions, if there are several.
    pub pass_all: Option<A>,
    /// The ways to the next chapter, the usual one first.
    pub advance: Vec<A>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SetupStep<A> {
    pub title: String,
    pub text: String,
    pub is_done: bool,
    /// Its actions, in rows that may be about somebody.
    pub rows: Vec<(Option<Named>, Vec<A>)>,
}

impl<A> Flow<A> {
    /// Leaves out the actions for which `into` gives nothing.
    pub(crate) fn filter_map<B>(self, into: impl Fn(A) -> Option<B>) -> Flow<B> {
        let all = |actions: Vec<A>| actions.into_iter().filter_map(&into).collect::<Vec<B>>();
        let step = |SetupStep { title, text, is_done, rows }| SetupStep {
            title,
            text,
            is_done,
            rows: rows.into_iter().map(|(about, actions)| (about, all(actions))).collect(),
        };
        Flow {
            steps: self.steps.into_iter().map(step).collect(),
            turns: self.turns.into_iter().map(|(who, is_over, end)| (who, is_over, end.and_then(&into))).collect(),
            pending: self.pending.into_iter().map(|(what, answers)| (what, all(answers))).collect(),
            pass_all: self.pass_all.and_then(&into),
            advance: all(self.advance),
        }
    }
}
