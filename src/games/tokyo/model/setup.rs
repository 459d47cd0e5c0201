//! The ways in which a duel can be set up.

use serde::{Deserialize, Serialize};

/// What the players chose at `start`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Setup {
    pub deck: Deck,
    pub opening: Opening,
}

/// Where the cards come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Deck {
    /// The program draws them.
    #[default]
    Program,
    /// The players draw them from the box, and the program knows only those that they name.
    Real,
}

/// How Tokyo gets its first monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opening {
    /// The first monster moves first, and its dice must end with a claw.
    #[default]
    Claw,
    /// The first monster starts in Tokyo with 1 point and 1 energy, and the two outside move first.
    Occupied,
}
