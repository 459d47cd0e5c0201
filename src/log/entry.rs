//! An entry: one move with all that came of it. Entries form a tree and are never changed.

use chrono::{DateTime, NaiveDate, Utc};
#[cfg(test)]
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hash::Hash;
use crate::engine::{Content, Draw, Game, Note, Waiver};
use crate::error::{Error, Result};
use crate::lang::msg;

/// Where an entry is. The number comes first, so that a line of history lies together in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct EntryId {
    pub number: u32,
    pub hash: Hash,
}

/// One move or note, with all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Entry"))]
#[cfg_attr(test, schemars(bound = "Content<G>: JsonSchema, G::Refusal: JsonSchema, G::Event: JsonSchema"))]
#[serde(bound = "")]
pub(crate) struct Entry<G: Game> {
    /// Its place in its line of history. `new` is 1.
    pub number: u32,
    /// The hash of the entry before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<Hash>,
    /// The hash of its first version, if a revise decided it again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Hash>,
    /// The cycle or turn that is under way after it.
    pub chapter: u32,
    /// How many moves that chapter has had, this one included. Notes do not count, so it betrays no private one.
    pub step: u32,
    /// When it was first recorded. A revise keeps that.
    pub time: DateTime<Utc>,
    /// When it was played.
    pub date: NaiveDate,
    #[serde(rename = "action")]
    pub content: Content<G>,
    /// Its `--reason`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The reason given with `--force`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub force: Option<String>,
    /// The rules that the force set aside.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waived: Vec<G::Refusal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    /// Its place among the entries that a post was recorded as, from 1. The page takes those back together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place_in_post: Option<u32>,
    /// What the program drew. Cards and dice that the host typed are in the move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<Draw>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<G::Event>,
}

/// What a revise did on its own, to get from the changed ruling back to the present.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mark {
    /// It made this move, to pass a decision that the table never faced.
    Passed,
    /// It made or forced this move, so that the chapter ends. That is no ruling of the host's.
    Carried,
}

impl<G: Game> Entry<G> {
    pub(crate) fn parent_id(&self) -> Option<EntryId> {
        self.parent.map(|hash| EntryId { number: self.number.saturating_sub(1), hash })
    }

    pub(crate) fn as_move(&self) -> Option<&G::Move> {
        self.content.as_move()
    }

    pub(crate) fn as_note(&self) -> Option<&Note<G::Thing>> {
        if let Content::Note(note) = &self.content { Some(note) } else { None }
    }

    pub(crate) fn has_fresh_draw(&self) -> bool {
        self.draws.iter().any(|draw| draw.fresh)
    }

    /// The host's reason for `--force`. A move that a revise forced by itself has none.
    pub(crate) fn overruled(&self) -> Option<&str> {
        self.force.as_deref().filter(|_| self.mark != Some(Mark::Carried))
    }

    /// What the move may break if it is played again: the same rules, and no others.
    pub(crate) fn waiver(&self) -> Waiver<G> {
        if self.overruled().is_some() { Waiver::These(self.waived.clone()) } else { Waiver::Nothing }
    }

    /// Turns the entry into JSON, and computes its id from that.
    pub(crate) fn seal(&self) -> Result<RawEntry> {
        let json = serde_json::to_string(self)
            .map_err(|fault| Error::storage(msg!("entry-unwritable", fault = fault.to_string())))?;
        Ok(RawEntry { id: EntryId { number: self.number, hash: Hash::of(json.as_bytes()) }, json })
    }
}

/// An entry as the store sees it, which is the exact JSON that its hash was computed from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RawEntry {
    pub id: EntryId,
    pub json: String,
}

impl RawEntry {
    pub(crate) fn read<G: Game>(&self) -> Result<Recorded<G>> {
        let entry = serde_json::from_str(&self.json).map_err(|fault| {
            Error::storage(msg!("entry-unreadable", entry = self.id.number, fault = fault.to_string()))
                .hint(msg!("entry-unreadable.hint"))
        })?;
        Ok(Recorded { id: self.id, entry })
    }
}

/// An entry together with its id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recorded<G: Game> {
    pub id: EntryId,
    pub entry: Entry<G>,
}

impl<G: Game> Recorded<G> {
    /// The hash that the entry had before any revise decided it again. Remarks and amendments name an entry by it.
    pub(crate) fn origin(&self) -> Hash {
        self.entry.origin.unwrap_or(self.id.hash)
    }
}

impl<G: Game> std::ops::Deref for Recorded<G> {
    type Target = Entry<G>;

    fn deref(&self) -> &Entry<G> {
        &self.entry
    }
}
