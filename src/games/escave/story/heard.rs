//! The events of one move that have not been told yet, and the sentences that have been made of the others.

use std::collections::VecDeque;

use super::*;

pub(super) struct Heard<'a> {
    pub book: Book<'a>,
    pub events: VecDeque<Event>,
    pub sentences: Vec<Sentence>,
    /// The last sentence that began with a cause, in case that cause has more results.
    caused: Option<Caused>,
}

struct Caused {
    index: usize,
    cause: Cause,
    clause: Prose,
    results: Vec<Prose>,
}

impl Heard<'_> {
    pub(super) fn new(book: Book, events: Vec<Event>) -> Heard {
        Heard { book, events: events.into(), sentences: Vec::new(), caused: None }
    }

    /// Removes the first later event that `read` accepts, so that the present sentence can tell it.
    pub(super) fn take<T>(&mut self, read: impl Fn(&Event) -> Option<T>) -> Option<T> {
        let (index, found) = self.events.iter().enumerate().find_map(|(index, event)| Some((index, read(event)?)))?;
        self.events.remove(index);
        Some(found)
    }

    pub(super) fn take_all<T>(&mut self, read: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        std::iter::from_fn(|| self.take(&read)).collect()
    }

    /// Adds a sentence to the story of the escave that `subject` belongs to.
    pub(super) fn say(&mut self, kind: SentenceKind, subject: impl Into<Thing>, prose: Prose) {
        let (state, subject) = (self.book.state, subject.into());
        // All of the set-up is told in full, so nothing in it needs to stand out.
        let kind = if state.cycle == 0 && kind == TurningPoint { Notable } else { kind };
        let owner = EscaveGame::owner(state, subject);
        self.sentences.push(Sentence { about: vec![subject], ..Sentence::new(kind, owner, prose) });
    }

    /// Adds a sentence that concerns everybody.
    pub(super) fn announce(&mut self, kind: SentenceKind, prose: Prose) {
        self.sentences.push(Sentence::new(kind, None, prose));
    }

    /// Adds a sentence made of a clause and its cause. Results of one cause that come in a row share the sentence.
    pub(super) fn say_because(&mut self, kind: SentenceKind, subject: impl Into<Thing>, cause: &Cause, result: Prose) {
        let subject = subject.into();
        let earlier = self.caused.take().filter(|it| it.cause == *cause && it.index + 1 == self.sentences.len());
        let (kind, clause, mut results) = match earlier {
            Some(it) => (self.sentences.remove(it.index).kind.max(kind), Some(it.clause), it.results),
            None => (kind, self.book.cause(cause, self.book.state.owner(subject)), Vec::new()),
        };
        results.push(result);
        self.say(kind, subject, self.book.because(clause.clone(), self.book.list(results.clone())));
        self.caused =
            clause.map(|clause| Caused { index: self.sentences.len() - 1, cause: cause.clone(), clause, results });
    }
}

/// `pick!(PATTERN if GUARD => VALUE)` is a closure for [`Heard::take`].
macro_rules! pick {
    ($pattern:pat $(if $guard:expr)? => $value:expr) => {
        |event: &Event| match *event {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        }
    };
}
pub(super) use pick;
