//! What `adjust` can set. Its JSON is part of the journal's format.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::*;

/// A field of a sheet, with a value for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Field {
    World(WorldId),
    Race(Option<People>),
    Counselor(Option<String>),
    Player(Option<PlayerId>),
    Patron(Option<CardId>),
    Beebs(Amount),
    Secrets(Amount),
    Extinct(bool),
    Escave(Option<EscaveId>),
    /// A request's `state`.
    Ending(Ending),
    Due(When),
    Class(Class),
    Armed(bool),
    Alive(bool),
    Keys(Vec<WorldId>),
    Cargo(Vec<Cargo>),
    Hold(Amount),
    Task(Option<Stance>),
    Hindered(bool),
    Recipe(Vec<WorldId>),
    Kind(Kind),
    /// An object's `state`.
    Condition(Condition),
    Controller(Option<EscaveId>),
    Carrier(Option<VangerId>),
    Corridors(Vec<WorldId>),
    Scourge(Amount),
    Dead(bool),
    Larva(Larva),
}

/// A new count, or a change of the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Amount {
    To(u32),
    By(i32),
}

/// The state of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Condition {
    Whole,
    Broken,
    Destroyed,
    Lost,
}

impl Object {
    pub(crate) fn condition(&self) -> Condition {
        match self.spot {
            Spot::Destroyed => Condition::Destroyed,
            Spot::Lost(_) => Condition::Lost,
            _ if self.broken => Condition::Broken,
            _ => Condition::Whole,
        }
    }
}
