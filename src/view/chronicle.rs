//! What a game gives the chronicle besides its sentences.

use serde::Serialize;

use super::*;

/// A change to something that has a due date, such as a request.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace<T> {
    pub thing: T,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// It was given this date, its first or a new one. `None` is no date yet.
    Due(Option<u32>),
    Done,
    /// It ended without a result.
    Dropped,
}

/// One of the chronicle's closing pages.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Section<T> {
    pub title: String,
    /// Whose page it is, for the reader's filter.
    pub owner: Option<T>,
    pub blocks: Vec<Block>,
}

/// Places and the ways between them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Map {
    pub title: String,
    pub places: Vec<MapNode>,
    pub ways: Vec<MapEdge>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Place"))]
pub(crate) struct MapNode {
    pub key: Key,
    pub name: String,
    /// Who lives there, a name a line.
    pub dwellers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Way"))]
pub(crate) struct MapEdge {
    pub ends: [Key; 2],
    /// False while it is being built.
    pub open: bool,
}

/// One series' reading at the end of a chapter. The chronicle draws a chart for each `chart`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gauge {
    pub chart: String,
    pub series: String,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Reading {
    /// Drawn as a line.
    Level(i64),
    /// The name of whoever holds something, such as Tokyo. It is drawn as a band.
    Holder(String),
}
