//! Collects a move's sentences. What one monster does in a row becomes one sentence with several verbs.

use super::book::{Book, Prose, Sentence};
use crate::games::tokyo::model::*;
use crate::prose::{SentenceKind, StoryWords, prose};

/// A sentence with more verbs than this is hard to follow.
const MOST_DEEDS: usize = 3;

#[derive(Default)]
pub(super) struct SentenceBuilder {
    sentences: Vec<Sentence>,
    open: Option<Deeds>,
}

struct Deeds {
    monster: Seat,
    /// Each starts with its verb.
    deeds: Vec<Prose>,
    kind: SentenceKind,
    /// The monster's points afterwards, if the deeds changed them.
    score: Option<i32>,
    gained: i32,
}

impl SentenceBuilder {
    pub(super) fn say(&mut self, book: &Book, kind: SentenceKind, prose: Prose) {
        self.push(book, Sentence::new(kind, None, prose));
    }

    pub(super) fn push(&mut self, book: &Book, sentence: Sentence) {
        self.close(book);
        self.sentences.push(sentence);
    }

    pub(super) fn deed(&mut self, book: &Book, kind: SentenceKind, monster: Seat, deed: Prose) {
        if self.open.as_ref().is_some_and(|open| open.monster != monster || open.deeds.len() == MOST_DEEDS) {
            self.close(book);
        }
        let open = self.open.get_or_insert(Deeds { monster, deeds: Vec::new(), kind, score: None, gained: 0 });
        open.deeds.push(deed);
        open.kind = open.kind.max(kind);
    }

    /// Rewrites the last deed, to add what it cost.
    pub(super) fn amend(&mut self, amend: impl FnOnce(Prose) -> Prose) {
        if let Some(deed) = self.open.as_mut().and_then(|open| open.deeds.last_mut()) {
            *deed = amend(std::mem::take(deed));
        }
    }

    /// Notes that the last deed changed its monster's score by `by`, to `points`.
    pub(super) fn score(&mut self, by: i32, points: i32) {
        if let Some(open) = &mut self.open {
            (open.score, open.gained) = (Some(points), open.gained.saturating_add(by));
        }
    }

    /// Adds a monster's attack as its last deed, and ends the sentence with what the attack did.
    pub(super) fn attack(&mut self, book: &Book, monster: Seat, attack: Prose, results: Option<Prose>) {
        // The score would come after the results, where it could be taken for the victim's.
        if self.open.as_ref().is_some_and(|open| open.score.is_some()) {
            self.close(book);
        }
        let deed = results.map_or(attack.clone(), |results| prose!(book, "tokyo-story-blow", attack, results));
        self.deed(book, SentenceKind::Notable, monster, deed);
        self.close(book);
    }

    fn close(&mut self, book: &Book) {
        let Some(Deeds { monster, deeds, kind, score, gained }) = self.open.take() else { return };
        let deeds = book.list(deeds);
        let prose = match score.filter(|points| *points != gained) {
            Some(points) => prose!(book, "tokyo-story-deeds.scored", monster, deeds, points),
            None => prose!(book, "tokyo-story-deeds", monster, deeds),
        };
        self.sentences.push(Sentence::new(kind, None, prose));
    }

    pub(super) fn finish(&mut self, book: &Book) -> Vec<Sentence> {
        self.close(book);
        std::mem::take(&mut self.sentences)
    }
}
