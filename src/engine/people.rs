//! The people at the table, and which of them may read what.

use serde::{Deserialize, Serialize};

/// A person at the table. Private notes are addressed to it, and follow it through a rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct PlayerId(pub u32);

impl PlayerId {
    /// The id of a player who joins under this name. It is not a serial number, because a private note can outlast
    /// its reader's `join`, and would then go to whoever got that number next. Stored duels rely on this function,
    /// so it must never change.
    pub(crate) fn of(name: &str) -> PlayerId {
        let [a, b, c, d, ..] = *blake3::hash(name.to_lowercase().as_bytes()).as_bytes();
        PlayerId(u32::from_le_bytes([a, b, c, d]).max(1))
    }
}

/// A member of the cast.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player<T> {
    pub id: PlayerId,
    /// The id of the name under which they joined. A rename keeps it, and a revise of the `join` changes it.
    pub joined_as: PlayerId,
    pub name: String,
    /// The thing that they play. In the chronicle, their notes go with it unless they are about something else.
    pub seat: Option<T>,
}

/// Whom a note is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Audience {
    All,
    Host,
    /// These players, and the host.
    Players(Vec<PlayerId>),
}

impl Audience {
    /// The readers who are in both audiences.
    pub(crate) fn within(&self, limit: &Audience) -> Audience {
        match (self, limit) {
            (Audience::All, only) | (only, Audience::All) => only.clone(),
            _ => {
                let mut players = self.players().to_vec();
                players.retain(|player| limit.players().contains(player));
                if players.is_empty() { Audience::Host } else { Audience::Players(players) }
            }
        }
    }

    /// The players whom it names.
    pub(crate) fn players(&self) -> &[PlayerId] {
        if let Audience::Players(players) = self { players } else { &[] }
    }
}

/// Whom a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    /// All the players at once.
    All,
    Player(PlayerId),
    Host,
}

impl Viewer {
    pub(crate) fn may_read(self, audience: &Audience) -> bool {
        match (self, audience) {
            (Viewer::Host, _) | (_, Audience::All) => true,
            (Viewer::Player(player), _) => audience.players().contains(&player),
            (Viewer::All, _) => false,
        }
    }
}
