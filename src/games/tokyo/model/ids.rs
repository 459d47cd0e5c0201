//! The ids of monsters and players. They are the same in every duel.

use serde::{Deserialize, Serialize};

use super::cards::Card;

/// A monster, by its place in the order of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    #[default]
    First,
    Second,
    Third,
}

impl Seat {
    pub(crate) const ALL: [Seat; 3] = [Seat::First, Seat::Second, Seat::Third];

    pub(crate) fn next(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::Third,
            Seat::Third => Seat::First,
        }
    }

    /// The other two, in the order of turns from the first.
    pub(crate) fn others(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |seat| *seat != self)
    }
}

/// A player: the first starts with one monster, the second with two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub(crate) const ALL: [Side; 2] = [Side::First, Side::Second];

    pub(crate) fn rival(self) -> Side {
        if self == Side::First { Side::Second } else { Side::First }
    }
}

/// Anything in a duel that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Thing {
    Monster(Seat),
    Player(Side),
    Card(Card),
}
