//! What `adjust` can set. Its JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::ids::things;
use super::*;

/// A field of a sheet, with a value for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// Whether the host gives an assault luck.
    Luck(bool),
    /// What a creature has in a fight.
    Points(Option<Amount>),
}

impl Field {
    /// The things that the value names.
    pub(super) fn named(&self) -> Vec<Thing> {
        match self {
            Field::World(world) => things![world],
            Field::Player(player) => things![; player],
            Field::Patron(card) => things![; card],
            Field::Escave(escave) | Field::Controller(escave) => things![; escave],
            Field::Keys(worlds) | Field::Recipe(worlds) | Field::Corridors(worlds) => things![; worlds],
            Field::Cargo(cargo) => cargo.iter().filter_map(|cargo| cargo.thing()).collect(),
            Field::Carrier(vanger) => things![; vanger],
            Field::Larva(Larva::Carried(vanger)) => things![vanger],
            Field::Larva(Larva::Held(escave)) => things![escave],
            _ => Vec::new(),
        }
    }
}

/// A new count, or a change of the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Amount {
    To(u32),
    By(i32),
}

/// The state of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Condition {
    Whole,
    Broken,
    Destroyed,
    Lost,
}

impl Object {
    pub(crate) fn condition(&self) -> Condition {
        match self.location {
            Location::Destroyed => Condition::Destroyed,
            Location::Lost(_) => Condition::Lost,
            _ if self.broken => Condition::Broken,
            _ => Condition::Whole,
        }
    }
}
