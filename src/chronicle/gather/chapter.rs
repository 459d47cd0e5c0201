//! Arranges one chapter's sentences and notes into parts.
//!
//! Notes stay in the order of play. Between two notes, an owner's sentences are drawn together into one paragraph
//! wherever that cannot put a result before its cause.

use chrono::NaiveDate;

use crate::chronicle::story::{Chapter, Description, Evening, Fact, Owner, Part, StoryNote};
use crate::engine::Game;
use crate::lang::{Lang, say};
use crate::prose::Prose;
use crate::view::{Heading, Key};

pub(super) struct OpenChapter {
    pub number: u32,
    pub began_on: Option<NaiveDate>,
    heading: Heading,
    parts: Vec<Part>,
}

impl OpenChapter {
    pub(super) fn new(number: u32, heading: Heading) -> OpenChapter {
        OpenChapter { number, began_on: None, heading, parts: Vec::new() }
    }

    pub(super) fn add_evening(&mut self, evening: Evening) {
        self.parts.push(Part { evening: Some(evening), ..Part::default() });
    }

    /// Returns the index of the note's part.
    pub(super) fn add_note(&mut self, owner: Option<Owner>, touches: Vec<Key>, note: StoryNote) -> usize {
        self.parts.push(Part { owner, touches, notes: vec![note], ..Part::default() });
        self.parts.len() - 1
    }

    /// Returns the index of the part that a sentence belongs in. With `stays_last`, that is the chapter's last part.
    pub(super) fn part_for(&mut self, owner: Option<Owner>, touches: Vec<Key>, stays_last: bool) -> usize {
        let key = owner.as_ref().map(|owner| &owner.key);
        let can_pass = |part: &Part| {
            let (Some(key), Some(other)) = (key, part.key()) else { return false };
            let concerned = || [key].into_iter().chain(&touches);
            part.notes.is_empty() && concerned().all(|it| it != other && !part.touches.contains(it))
        };
        let nearest = self.parts.iter().rposition(|part| stays_last || !can_pass(part));
        // The filter never hides a private note, so nothing else may share its part.
        let can_join = |part: &Part| part.key() == key && part.evening.is_none() && !part.has_private_note();
        let index = nearest.filter(|index| can_join(&self.parts[*index])).unwrap_or_else(|| {
            self.parts.push(Part::default());
            self.parts.len() - 1
        });
        let part = &mut self.parts[index];
        part.owner = owner;
        for other in touches {
            if !part.touches.contains(&other) {
                part.touches.push(other);
            }
        }
        index
    }

    /// Rewords a sentence so that it does not just repeat a name that the one before it in an owner's paragraph has
    /// used.
    pub(super) fn follow_on<G: Game>(&self, part: usize, mut prose: Prose<G::Thing>, lang: Lang) -> Prose<G::Thing> {
        let part = &self.parts[part];
        let (Some(owner), Some(previous)) = (part.key(), part.facts.last().filter(|it| it.grid.is_none())) else {
            return prose;
        };
        let was_named = |key: &Key| previous.names.iter().any(|(_, named)| named == key);
        // In a paragraph that tells of two owners, a stand-in could mean either.
        if was_named(owner) && part.touches.is_empty() {
            prose = prose.refer_back(0).capitalized();
        }
        let then = say!(lang, "chronicle-then");
        let repeats_subject = prose.names.first().is_some_and(|it| it.at.start == 0 && was_named(&G::key(it.thing)));
        if repeats_subject && !previous.text.starts_with(&then) {
            Prose::join([Prose::plain(then), prose], " ")
        } else {
            prose
        }
    }

    pub(super) fn add_description(&mut self, part: usize, description: Description) {
        self.parts[part].descriptions.push(description);
    }

    pub(super) fn add_fact(&mut self, part: usize, fact: Fact) {
        self.parts[part].facts.push(fact);
    }

    pub(super) fn close(self) -> Chapter {
        let OpenChapter { number, began_on, heading, parts } = self;
        let evenings = parts.iter().filter_map(|part| Some(part.evening.as_ref()?.date)).collect();
        Chapter { number, heading, evenings, began_on, quiet: false, parts }
    }
}
