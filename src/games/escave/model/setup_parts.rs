//! The parts of the moves that bring something new into the game. Their JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::*;

/// A player takes an escave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Joining {
    pub player: PlayerId,
    pub name: String,
    pub seat: Seat,
}

/// The escave that a player takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    /// An escave that the host has played so far. The player may give it a race and a counselor.
    Taken {
        escave: EscaveId,
        people: Option<People>,
        counselor: Option<String>,
    },
    Invented(NewEscave),
}

/// A new escave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NewEscave {
    pub id: EscaveId,
    pub name: String,
    pub world: WorldId,
    /// It is a flying frame.
    #[serde(default, skip_serializing_if = "is_default")]
    pub frame: bool,
    pub people: Option<People>,
    pub counselor: Option<String>,
}

/// A vanger that the host grants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NewVanger {
    pub id: VangerId,
    pub escave: Option<EscaveId>,
    pub class: Class,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armed: bool,
    /// Where it appears, if not at home.
    pub world: Option<WorldId>,
}

/// A card of the table's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct OwnCard {
    pub id: CardId,
    pub name: String,
    pub boon: Vec<Race>,
    pub setback: Vec<Race>,
    pub keywords: Option<String>,
}

/// What a card's story does to an escave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Outcome {
    #[serde(skip_serializing_if = "is_default")]
    pub breaks: Vec<ObjectId>,
    #[serde(skip_serializing_if = "is_default")]
    pub gain: Option<Gain>,
    /// The beebs that it gains or, below zero, loses.
    #[serde(skip_serializing_if = "is_default")]
    pub beebs: i32,
}

/// An object or a vanger that a card's story gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Gain {
    pub what: NewThing,
    pub name: String,
}

/// The object or vanger that a Secret turns out to be, or that a story gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NewThing {
    Object { id: ObjectId, kind: Kind },
    Vanger { id: VangerId, class: Class },
}

impl NewThing {
    pub(crate) fn thing(self) -> Thing {
        match self {
            NewThing::Object { id, .. } => id.into(),
            NewThing::Vanger { id, .. } => id.into(),
        }
    }
}
