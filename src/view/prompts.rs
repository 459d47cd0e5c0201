//! What a game asks for, and the values that would answer it.

use serde::{Deserialize, Serialize};

use super::*;

/// An open decision, with the ways to settle it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Prompt {
    /// The decision's id, the same in both languages: `boon`, `yield`.
    pub kind: &'static str,
    /// Whose it is.
    pub who: String,
    /// The kind, in words.
    pub what: String,
    /// What there is to choose from, briefly.
    pub detail: String,
    /// What it is, for somebody who meets it for the first time.
    #[serde(skip)]
    pub explanation: Option<String>,
    /// The likeliest come first: a move's answer shows two, and the prompt all.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Choice {
    pub label: String,
    /// The move, ready to type.
    pub command: String,
    /// What the host has still to add to `command`, such as `TEXT`.
    pub blank: Option<String>,
    #[serde(skip)]
    pub filling: Filling,
}

/// An action, by its verb and the values that its slots have so far. Each value is an id or a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Filling {
    pub verb: String,
    pub values: Vec<(String, String)>,
}

impl Choice {
    pub(crate) fn usage(&self) -> String {
        self.blank.as_ref().map_or_else(|| self.command.clone(), |blank| format!("{} {blank}", self.command))
    }
}

/// An item of `todo` that does not stop the game from going on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Reminder {
    /// The same in both languages: `proposal`, `idle`.
    pub kind: &'static str,
    pub text: String,
    /// A move that settles it.
    pub command: Option<String>,
    /// The thing on whose sheet a page can settle it. It is `None` for what a page shows anyway.
    #[serde(skip)]
    pub about: Option<Key>,
}
