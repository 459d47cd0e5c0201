//! A note: a piece of story with its audience.

use serde::{Deserialize, Serialize};

use crate::engine::{Audience, PlayerId};

/// A piece of story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Note"))]
pub(crate) struct Note<T> {
    pub text: String,
    /// What it is about. After a revise the thing may be gone; the note stays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<T>,
    /// The player or the game's character who told it, if not the host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<PlayerId>,
    pub audience: Audience,
}
