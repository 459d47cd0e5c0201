//! What a game hides from those who may not know it.

use std::borrow::Cow;

use super::{Rules, Viewer};

/// Every state and every entry passes through these once, before anything is put into words, so that no wording code
/// needs a viewer. The defaults are for a game without secrets.
///
/// Two games that differ only in what a viewer may not know must give that viewer equal states and equal entries.
/// The hidden events of a history, applied in order, must give the same state as [`Secrecy::state_seen_by`].
pub(crate) trait Secrecy: Rules {
    /// The state without what the viewer may not know. It is for looking at: no move is ever decided on it.
    fn state_seen_by(state: &Self::State, _viewer: Viewer) -> Cow<'_, Self::State> {
        Cow::Borrowed(state)
    }

    /// Takes what the viewer may not know out of one entry. `before` is the true state just before that entry.
    ///
    /// Events may be changed, removed or added. A refusal that would give a secret away is removed, so a caller that
    /// passes the one refusal of a failed move must be ready to have none left to explain.
    fn hide(
        _before: &Self::State,
        _viewer: Viewer,
        _mv: &mut Self::Move,
        _events: &mut Vec<Self::Event>,
        _refusals: &mut Vec<Self::Refusal>,
    ) {
    }
}
