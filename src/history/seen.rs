//! History as one viewer may know it. Everything that is worded for a viewer is made from what these give.

use std::borrow::Cow;

use super::FoldedState;
use crate::game::{Game, Viewer};
use crate::lang::Lang;
use crate::log::{Action, Line, Recorded};
use crate::view::{Explanation, Told};

/// The entry without what the viewer may not know, or `None` if that is all of it. `before` is the true state.
pub(super) fn hide<G: Game>(before: &G::State, viewer: Viewer, mut recorded: Recorded<G>) -> Option<Recorded<G>> {
    let entry = &mut recorded.entry;
    match &mut entry.action {
        Action::Note(note) if !viewer.may_read(&note.audience) => return None,
        Action::Move(mv) => G::hide(before, viewer, mv, &mut entry.events, &mut entry.waived),
        _ => {}
    }
    Some(recorded)
}

/// The line without the notes and the secrets that the viewer may not know.
pub(crate) fn seen_line<G: Game>(line: Line<G>, viewer: Viewer) -> Line<G> {
    if viewer == Viewer::Host {
        return line;
    }
    let mut state = G::State::default();
    let seen = |entry: Recorded<G>| {
        let events = entry.events.clone();
        let hidden = hide(&state, viewer, entry);
        events.iter().for_each(|event| G::apply(&mut state, event));
        hidden
    };
    Line { entries: line.entries.into_iter().filter_map(seen).collect(), ..line }
}

/// Explains why a move was refused, unless that would give a secret away. `real` is the true state, and `seen` is
/// the viewer's.
pub(crate) fn explain_to<G: Game>(
    (real, seen): (&G::State, &G::State),
    viewer: Viewer,
    (mv, refusal): (&G::Move, &G::Refusal),
    lang: Lang,
) -> Option<Explanation> {
    let mut refusals = vec![refusal.clone()];
    G::hide(real, viewer, &mut mv.clone(), &mut Vec::new(), &mut refusals);
    refusals.first().map(|refusal| G::explain(seen, refusal, lang))
}

/// Folds a stretch of history twice over: as it is, and as the viewer knows it.
pub(super) struct SeenFold<G: Game> {
    viewer: Viewer,
    real: FoldedState<G>,
    /// `None` for the host, who knows the true state.
    seen: Option<FoldedState<G>>,
}

impl<G: Game> SeenFold<G> {
    pub(super) fn new(start: &FoldedState<G>, viewer: Viewer) -> SeenFold<G> {
        let seen = || FoldedState { state: G::state_seen_by(&start.state, viewer).into_owned(), ..*start };
        SeenFold { viewer, real: start.clone(), seen: (viewer != Viewer::Host).then(seen) }
    }

    pub(super) fn state(&self) -> &G::State {
        &self.seen.as_ref().unwrap_or(&self.real).state
    }

    pub(super) fn explain(&self, mv: &G::Move, refusal: &G::Refusal, lang: Lang) -> Option<Explanation> {
        explain_to::<G>((&self.real.state, self.state()), self.viewer, (mv, refusal), lang)
    }

    /// The next entry as the viewer knows it.
    pub(super) fn hide<'a>(&self, entry: &'a Recorded<G>) -> Option<Cow<'a, Recorded<G>>> {
        match self.seen {
            None => Some(Cow::Borrowed(entry)),
            Some(_) => hide(&self.real.state, self.viewer, entry.clone()).map(Cow::Owned),
        }
    }

    /// Folds the entry in. `hidden` is what [`SeenFold::hide`] gave for it. With a language, it also tells the events.
    pub(super) fn advance(
        &mut self,
        entry: &Recorded<G>,
        hidden: &Recorded<G>,
        lang: Option<Lang>,
    ) -> Vec<Told<G::Thing>> {
        if self.seen.is_some() {
            self.real.advance(entry);
        }
        let seen = self.seen.as_mut().unwrap_or(&mut self.real);
        match lang {
            Some(lang) => seen.advance_telling(hidden, lang),
            None => {
                seen.advance(hidden);
                Vec::new()
            }
        }
    }
}
