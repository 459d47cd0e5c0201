//! The list of games. `docs/design.md` says how to add one.

pub(crate) mod escave;
pub(crate) mod tokyo;

use serde::{Deserialize, Serialize};

use crate::engine::{Rules, Wording};
use crate::words::Keyword;

/// Declares [`GameKind`] and `with_game!` from one list. The first argument is a `$`, which is the only way for a
/// macro to write the variables of another.
macro_rules! games {
    ($dollar:tt $($(#[$meta:meta])* $kind:ident => $($game:ident)::+,)*) => {
        /// A game that a campaign can be of.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum GameKind {
            $($(#[$meta])* $kind,)*
        }

        impl GameKind {
            pub(crate) const ALL: &[GameKind] = &[$(GameKind::$kind),*];
        }

        /// `with_game!(kind, G => …)` evaluates the expression with `G` as the type of that kind of game.
        macro_rules! with_game {
            ($dollar which:expr, $dollar alias:ident => $dollar body:expr) => {
                match $dollar which {
                    $(crate::games::GameKind::$kind => {
                        type $dollar alias = crate::games::$($game)::+;
                        $dollar body
                    })*
                }
            };
        }
        pub(crate) use with_game;
    };
}

// A new game goes last, because sled stores a campaign's game by its place in this list.
games! { $
    /// The Escave role-playing game.
    #[default]
    Escave => escave::EscaveGame,
    /// King of Tokyo for two players and three monsters.
    TokyoDuel => tokyo::TokyoGame,
}

impl GameKind {
    pub(crate) fn of<G: Rules>() -> GameKind {
        GameKind::ALL.iter().copied().find(|kind| kind.id() == G::ID).unwrap_or_default()
    }

    pub(crate) fn id(self) -> &'static str {
        with_game!(self, G => G::ID)
    }

    /// The words that name it after `--game`.
    pub(crate) fn keyword(self) -> Keyword<GameKind> {
        with_game!(self, G => Keyword::new(self, G::NAME.en, G::NAME.ru))
    }
}
