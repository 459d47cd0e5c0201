//! What an entry holds: a move, or a note with its audience.

use serde::{Deserialize, Serialize};

use super::{Audience, Game, PlayerId};
use crate::lang::{Lang, say};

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
    /// The cycle or turn until which it stays on its readers' sheets, and in which it comes up again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<u32>,
}

impl<T> Note<T> {
    /// Its date in words.
    pub(crate) fn date<G: Game>(&self, lang: Lang) -> Option<String> {
        let chapter = say!(lang, format!("game-{}.chapter", G::ID), number = self.due?);
        Some(say!(lang, "note-for.due", date = chapter))
    }
}

/// What the host asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Action"))]
#[cfg_attr(test, schemars(bound = "G::Move: schemars::JsonSchema, G::Thing: schemars::JsonSchema"))]
#[serde(bound = "", rename_all = "kebab-case")]
pub(crate) enum Content<G: Game> {
    New {
        /// The cycle at which a game on paper was taken over.
        cycle: Option<u32>,
    },
    Move(G::Move),
    Note(Note<G::Thing>),
}

impl<G: Game> Content<G> {
    pub(crate) fn as_move(&self) -> Option<&G::Move> {
        if let Content::Move(mv) = self { Some(mv) } else { None }
    }
}
