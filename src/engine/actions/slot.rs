//! One value of an action, as a form or a list shows it.

use serde::Serialize;

use super::input::{SlotKind, Widget};
use crate::words::Flag;

/// How many values a slot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(crate) enum Count {
    One,
    Optional,
    /// It may be left out, but a form starts with a value.
    Expected,
    /// Any of the options, each once.
    Set {
        least: usize,
    },
    /// Values in order, which may repeat.
    List {
        least: usize,
        most: usize,
    },
}

impl Count {
    pub(super) fn least(self) -> usize {
        match self {
            Count::One => 1,
            Count::Optional | Count::Expected => 0,
            Count::Set { least } | Count::List { least, .. } => least,
        }
    }
}

/// A slot as it was asked for and filled.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Slot {
    pub name: String,
    pub label: String,
    pub kind: SlotKind,
    pub widget: Widget,
    pub count: Count,
    /// It says which action this is, so a form does not ask for it.
    pub is_fixed: bool,
    /// A form starts with it empty, and it can stay so.
    pub is_spare: bool,
    /// Somebody has still to make its value up.
    pub is_blank: bool,
    /// It is a number for which the game has a likely value, such as the sum that is demanded.
    #[serde(skip)]
    pub has_likely_number: bool,
    /// Ids and texts.
    pub values: Vec<String>,
    pub options: Vec<SlotOption>,
    /// The labels of its values.
    #[serde(skip)]
    pub chosen: Vec<String>,
    /// Its values as they are typed, each after the flag if there is one.
    #[serde(skip)]
    pub(super) typed: (Option<Flag>, Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SlotOption {
    pub id: String,
    pub label: String,
    pub is_usual: bool,
}
