//! The parts of the moves that order and finish requests. Their JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::*;

/// A date as the host gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum When {
    /// So many cycles from this one.
    In(u32),
    Cycle(u32),
    X,
}

/// A change of a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shift {
    /// So many cycles from the request's own date.
    By(i32),
    Cycle(u32),
    X,
}

/// What an escave asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Requested {
    /// A request that the host dates. Without a kind it is a deed. Without a date it is only a proposal, unless its
    /// title is on the price list.
    Custom {
        kind: Option<Kind>,
        title: String,
        when: Option<When>,
    },
    Vanger {
        class: Class,
        name: String,
    },
    Corridor {
        to: WorldId,
        pay: Option<u32>,
    },
    Landmark,
}

/// A task that takes time. `pay` is beebs to shorten it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// `world` is given only for a world without escaves. Otherwise a card decides which keys are on offer.
    Key {
        world: Option<WorldId>,
        pay: Option<u32>,
    },
    Transit {
        to: WorldId,
        pay: Option<u32>,
    },
    Portal {
        to: WorldId,
        pay: Option<u32>,
    },
    Search {
        name: String,
        when: When,
    },
    Recover {
        object: ObjectId,
        when: When,
    },
    Other {
        title: String,
        when: When,
    },
    Cirt,
    /// If no worlds are given, the program draws them.
    Larva {
        recipe: Vec<WorldId>,
    },
    Assault {
        target: EscaveId,
        luck: bool,
    },
    Demolish {
        to: WorldId,
    },
    /// A key to an inhabited world, which will be this one if the card offers it.
    WishedKey {
        world: WorldId,
        pay: Option<u32>,
    },
}

/// What `resolve` says of a request. All of it may be left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Resolution {
    /// If no card is given, the program draws one.
    #[serde(skip_serializing_if = "is_default")]
    pub card: Option<CardId>,
    /// The key to take.
    #[serde(skip_serializing_if = "is_default")]
    pub take: Option<WorldId>,
    /// Take no key, and draw again in the next cycle.
    #[serde(skip_serializing_if = "is_default")]
    pub wait: bool,
    /// The host gives the assault luck.
    #[serde(skip_serializing_if = "is_default")]
    pub luck: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub slow: Option<RequestId>,
    #[serde(skip_serializing_if = "is_default")]
    pub destroy: Option<ObjectId>,
    /// Free a captured Larva.
    #[serde(skip_serializing_if = "is_default")]
    pub free: bool,
    /// Which one, if there are several.
    #[serde(skip_serializing_if = "is_default")]
    pub larva: Option<CardId>,
    /// What the Quintessence does.
    #[serde(skip_serializing_if = "is_default")]
    pub effect: Option<String>,
}
