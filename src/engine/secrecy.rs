//! What a game hides from those who may not know it.

use std::borrow::Cow;

use super::{Rules, Viewer, Views};
use crate::lang::Lang;
use crate::view::Explanation;

/// Every state and every entry passes through these once, before anything is put into words, so that no wording code
/// needs a viewer. The defaults are for a game without secrets.
///
/// Two games that differ only in what a viewer may not know must give that viewer equal states and equal entries.
/// The hidden events of a history, applied in order, must give the same state as [`Secrecy::state_seen_by`].
pub(crate) trait Secrecy: Rules {
    /// The state without what the viewer may not know. It is for looking at: no recorded move is ever decided on it.
    fn state_seen_by(state: &Self::State, _viewer: Viewer) -> Cow<'_, Self::State> {
        Cow::Borrowed(state)
    }

    /// Whether the state holds anything that the viewer may not know.
    fn has_secrets(state: &Self::State, viewer: Viewer) -> bool {
        matches!(Self::state_seen_by(state, viewer), Cow::Owned(_))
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

    /// Whether an event of another line of history, once it has been hidden, tells the viewer something that is still
    /// a secret to them `today`.
    fn gives_away(_today: &Self::State, _viewer: Viewer, _event: &Self::Event) -> bool {
        false
    }
}

/// Explains why a move was refused, unless that would give a secret away. `real` is the true state, and `seen` is
/// the viewer's.
pub(crate) fn explain_to<G: Secrecy + Views>(
    (real, seen): (&G::State, &G::State),
    viewer: Viewer,
    (mv, refusal): (&G::Move, &G::Refusal),
    lang: Lang,
) -> Option<Explanation> {
    let mut refusals = vec![refusal.clone()];
    G::hide(real, viewer, &mut mv.clone(), &mut Vec::new(), &mut refusals);
    refusals.first().map(|refusal| G::explain(seen, refusal, lang))
}
