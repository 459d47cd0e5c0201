//! What the game is made of, and how an event changes it. Nothing here checks a rule.

mod apply;
mod apply_requests;
mod decisions;
mod events;
mod fields;
mod fights;
mod house;
mod ids;
mod indexes;
mod lore;
mod moves;
mod names;
mod queries;
mod refusals;
mod request_parts;
mod requests;
pub(super) mod rule_pages;
mod setup_parts;
mod state;

pub(super) use decisions::*;
pub(super) use events::*;
pub(super) use fields::*;
pub(super) use fights::*;
pub(super) use house::*;
pub(super) use ids::*;
pub(super) use lore::*;
pub(super) use moves::*;
pub(super) use names::*;
pub(super) use refusals::*;
pub(super) use request_parts::*;
pub(super) use requests::*;
pub(super) use setup_parts::*;
pub(super) use state::*;

pub(super) use crate::game::PlayerId;

/// For `skip_serializing_if`: the journal leaves out what is empty, false or zero.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares an enum each of whose variants is a Fluent message, `escave-PREFIX-VARIANT`, with the variant's fields as
/// its variables. `@ PAGE` names the page of `rules` that explains a refusal.
macro_rules! phrased {
    ($(#[$meta:meta])* enum $name:ident as $prefix:literal { $(
        $(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $type:ty),* })? $(@ $page:ident)?,
    )* }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        $(#[$meta])*
        pub(crate) enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $type),* })?,)*
        }

        impl $name {
            /// Every variant's message, with the names of its variables.
            #[cfg(test)]
            pub(crate) fn phrases() -> Vec<(String, Vec<&'static str>)> {
                vec![$((
                    $crate::games::escave::voice::message_key($prefix, stringify!($variant)),
                    vec![$($(stringify!($field)),*)?],
                )),*]
            }

            pub(crate) fn phrase(&self) -> $crate::games::escave::voice::Phrase<'_> {
                match self {
                    $($name::$variant $({ $($field),* })? => $crate::games::escave::voice::Phrase {
                        key: $crate::games::escave::voice::message_key($prefix, stringify!($variant)),
                        fields: vec![$($((stringify!($field), concat!(stringify!($field), "_typed"), $field)),*)?],
                        page: [$(rule_pages::$page)?].first().copied(),
                    },)*
                }
            }
        }
    };
}
use phrased;
