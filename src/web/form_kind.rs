//! What a form asks for, as its field `do` says.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FormKind {
    Play,
    Undo,
    AskUndo,
    Redo,
    Accept,
    Decline,
    Withdraw,
    Agree,
    Refuse,
    Reopen,
    Amend,
    Revise,
    Erase,
    Rewind,
    Branch,
    Switch,
    Discard,
    Adopt,
    Compare,
    Post,
    Settings,
    ClearScreen,
    Share,
    ResetLink,
    Rematch,
}

impl FormKind {
    pub(super) fn parse(word: &str) -> Option<FormKind> {
        FormKind::deserialize(StrDeserializer::<Error>::new(word)).ok()
    }

    /// It means the same whatever has happened. A post's orders name their things by ids, and the rules judge each.
    pub(super) fn is_never_stale(self) -> bool {
        use FormKind::{Agree, Compare, Decline, Discard, Post, Refuse, Reopen, Settings, Switch, Withdraw};
        matches!(self, Post | Decline | Withdraw | Agree | Refuse | Reopen | Switch | Compare | Discard | Settings)
    }

    /// Whether a player's page has such forms. The others are refused before they are read, since their errors could
    /// name what only the host may know.
    pub(super) fn is_for_players(self) -> bool {
        use FormKind::{Agree, Amend, AskUndo, Play, Refuse, Undo, Withdraw};
        matches!(self, Play | Undo | AskUndo | Withdraw | Agree | Refuse | Amend)
    }
}
