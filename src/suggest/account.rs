//! Keeps count of which words an action accounts for.

use super::hints::Hit;
use super::names::Cover;

/// What an action has that its words did not plainly give.
#[derive(Clone, Copy, Default)]
pub(super) struct Doubts {
    /// A slot has a value that the words did not give.
    pub has_guess: bool,
    /// The words do not say which thing is meant, or how it is to be called.
    pub is_made_up: bool,
    /// The sentence does not name a thing of the action. It is the only one that fits, or was named before.
    pub assumes_thing: bool,
    /// In a post, it names another player or their thing, who may be the one that acts.
    pub is_others: bool,
}

/// How well an action accounts for the words so far.
#[derive(Clone)]
pub(super) struct Account {
    /// For each word, the most that anything makes of it.
    pub worth: Vec<f32>,
    /// No other slot can have the word.
    pub is_used: Vec<bool>,
    pub bonus: f32,
    pub doubts: Doubts,
    /// A slot has taken the whole text.
    pub keeps_text: bool,
    /// Where the name of what the action is about stands.
    pub subject: Option<Cover>,
    /// Slots with a value that the words may mean as well as the one that was taken.
    pub other_readings: Vec<(String, String)>,
}

impl Account {
    pub(super) fn new(words: usize) -> Account {
        Account {
            worth: vec![0.0; words],
            is_used: vec![false; words],
            bonus: 0.0,
            doubts: Doubts::default(),
            keeps_text: false,
            subject: None,
            other_readings: Vec::new(),
        }
    }

    pub(super) fn take(&mut self, cover: &Cover, is_shared: bool) {
        for (place, worth) in &cover.words {
            self.worth[*place] = self.worth[*place].max(*worth);
            self.is_used[*place] |= !is_shared;
        }
    }

    /// A hint's worth lies on its first word.
    pub(super) fn take_hit(&mut self, hit: &Hit, factor: f32) {
        let worth = |(rank, place): (usize, &usize)| (*place, if rank == 0 { hit.weight * factor } else { 0.1 });
        self.take(&Cover { words: hit.places.iter().enumerate().map(worth).collect(), is_exact: false }, hit.is_shared);
    }

    pub(super) fn take_all(&mut self, places: impl IntoIterator<Item = usize>, first: f32) {
        let words = places.into_iter().enumerate().map(|(rank, place)| (place, if rank == 0 { first } else { 0.1 }));
        self.take(&Cover { words: words.collect(), is_exact: false }, false);
    }

    pub(super) fn total(&self) -> f32 {
        self.worth.iter().sum::<f32>() + self.bonus
    }
}
