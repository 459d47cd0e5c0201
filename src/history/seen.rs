//! History as one viewer may know it. Everything that is worded for a viewer is made from what these give.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Deref;

use super::{FoldedState, Fork};
use crate::engine::{Content, Game, Viewer, explain_to};
use crate::error::Result;
use crate::lang::Lang;
use crate::log::{EntryId, Line, Log, Recorded};
use crate::view::{Explanation, Told};

/// A value without what one viewer may not know. Only this file can make one.
#[derive(Clone)]
pub(crate) struct Seen<T> {
    value: T,
    viewer: Viewer,
}

impl<T> Seen<T> {
    pub(crate) fn viewer(&self) -> Viewer {
        self.viewer
    }
}

impl<T> Deref for Seen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// The seen state with the names that [`later_respellings`] has found.
pub(crate) fn respelled_state<G: Game>(state: &G::State, viewer: Viewer, respellings: &[G::Event]) -> Seen<G::State> {
    let mut seen = seen_state::<G>(state, viewer);
    respellings.iter().for_each(|mend| G::apply(&mut seen.value, mend));
    seen
}

pub(crate) fn seen_state<G: Game>(state: &G::State, viewer: Viewer) -> Seen<G::State> {
    Seen { value: G::state_seen_by(state, viewer).into_owned(), viewer }
}

/// False only for a note that is not for this viewer.
pub(super) fn is_readable<G: Game>(entry: &Recorded<G>, viewer: Viewer) -> bool {
    entry.as_note().is_none_or(|note| viewer.may_read(&note.audience))
}

/// The entry without what the viewer may not know, or `None` if that is all of it. `before` is the true state.
pub(super) fn hide<G: Game>(before: &G::State, viewer: Viewer, mut recorded: Recorded<G>) -> Option<Recorded<G>> {
    let entry = &mut recorded.entry;
    if let Content::Move(mv) = &mut entry.content {
        G::hide(before, viewer, mv, &mut entry.events, &mut entry.waived);
    }
    is_readable(&recorded, viewer).then_some(recorded)
}

/// The same for the entry that follows `real`, which then goes on past it.
pub(super) fn hide_next<G: Game>(
    real: &mut FoldedState<G>,
    viewer: Viewer,
    entry: &Recorded<G>,
) -> Option<Recorded<G>> {
    let hidden = hide(&real.state, viewer, entry.clone());
    real.advance(entry);
    hidden
}

/// The line without the notes and the secrets that the viewer may not know.
pub(crate) fn seen_line<G: Game>(line: Line<G>, viewer: Viewer) -> Seen<Line<G>> {
    seen_stretch(G::State::default(), line, viewer)
}

/// The same for entries that follow that true state.
pub(crate) fn seen_stretch<G: Game>(mut state: G::State, line: Line<G>, viewer: Viewer) -> Seen<Line<G>> {
    if viewer == Viewer::Host {
        return Seen { value: line, viewer };
    }

    let seen = |entry: Recorded<G>| {
        let events = entry.events.clone();
        let hidden = hide(&state, viewer, entry);
        events.iter().for_each(|event| G::apply(&mut state, event));
        hidden
    };
    Seen { value: Line { entries: line.entries.into_iter().filter_map(seen).collect(), ..line }, viewer }
}

/// Gives the entries the names that `rename --always` has mended in them or in `respellings`. Returns the events that
/// do the same to the state before them.
pub(super) fn respell<G: Game>(entries: &mut [Recorded<G>], mut respellings: Vec<G::Event>) -> Vec<G::Event> {
    for Recorded { entry, .. } in entries.iter_mut().rev() {
        if let Content::Move(mv) = &mut entry.content {
            G::respell(&mut respellings, mv, &mut entry.events);
        }
    }
    respellings
}

impl<G: Game> Seen<Line<G>> {
    /// The line as it is told. It can no longer be played again, since a mended name may once have been another
    /// thing's.
    pub(crate) fn respelled(mut self, later: Vec<G::Event>) -> Self {
        let respellings = respell(&mut self.value.entries, later);
        // The game's own things have their names from the start.
        self.value.entries.iter_mut().take(1).for_each(|first| first.entry.events.extend_from_slice(&respellings));
        self
    }
}

/// The events that mend names after `end`, in the line that ends at `tip`, as far as the viewer may know them.
pub(crate) fn later_respellings<G: Game>(
    log: &Log,
    end: EntryId,
    tip: EntryId,
    viewer: Viewer,
) -> Result<Vec<G::Event>> {
    if end.number >= tip.number {
        return Ok(Vec::new());
    }
    let mut later = log.entries_after::<G>(end.number, tip)?;
    let is_of_the_line = later.first().is_some_and(|first| first.parent_id() == Some(end));
    if !is_of_the_line || respell(&mut later.clone(), Vec::new()).is_empty() {
        return Ok(Vec::new());
    }
    let mut real = FoldedState::<G>::at(log, Some(end))?;
    later = later.iter().filter_map(|entry| hide_next(&mut real, viewer, entry)).collect();
    Ok(respell(&mut later, Vec::new()))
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
        SeenFold { viewer, real: start.clone(), seen: (viewer != Viewer::Host).then(|| start.seen_by(viewer)) }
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

/// The last entry of the line that ends at `end` which tells the viewer nothing that is still a secret in the real
/// game, whose state is `today`. What follows a secret's coming out depends on it in too many ways to be hidden.
pub(crate) fn last_safe_entry<G: Game>(
    log: &Log,
    today: &FoldedState<G>,
    end: EntryId,
    viewer: Viewer,
) -> Result<EntryId> {
    let Some(tip) = today.id.filter(|tip| *tip != end && G::has_secrets(&today.state, viewer)) else { return Ok(end) };
    let fork = Fork::<G>::between(log, tip, end)?;
    let mut real = FoldedState::<G>::at(log, fork.common)?;
    for entry in fork.theirs {
        let hidden = hide_next(&mut real, viewer, &entry);
        if hidden.is_some_and(|it| it.events.iter().any(|event| G::gives_away(&today.state, viewer, event))) {
            return Ok(entry.parent_id().unwrap_or(tip));
        }
    }
    Ok(end)
}

/// Whether the line that ends at `today` keeps from the viewer some of a move that the line of `earlier` does not have.
pub(crate) fn hides_new_move<G: Game>(
    log: &Log,
    today: &FoldedState<G>,
    earlier: EntryId,
    viewer: Viewer,
) -> Result<bool> {
    let Some(tip) = today.id.filter(|_| G::has_secrets(&today.state, viewer)) else { return Ok(false) };
    let fork = Fork::<G>::between(log, tip, earlier)?;
    let new: HashSet<EntryId> = fork.only_ours().map(|entry| entry.id).collect();
    let mut real = FoldedState::<G>::at(log, fork.common)?;
    Ok(fork.ours.iter().any(|entry| {
        hide_next(&mut real, viewer, entry).is_some_and(|seen| seen.content != entry.content && new.contains(&entry.id))
    }))
}

/// Whether the move says something of a secret that not all may know in that state, such as its new name.
pub(super) fn is_secret<G: Game>(state: &G::State, mv: &G::Move) -> bool {
    let mut hidden = mv.clone();
    G::hide(state, Viewer::All, &mut hidden, &mut Vec::new(), &mut Vec::new());
    hidden != *mv
}
