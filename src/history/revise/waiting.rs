//! The postponed moves that have not found their place yet, and which of them wait behind which.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Moves are known by their indexes in the old line. `T` is the game's type of things.
pub(super) struct Waiting<T> {
    /// For each vanger or request, its waiting moves in order.
    queues: BTreeMap<T, VecDeque<usize>>,
    subjects: BTreeMap<usize, Vec<T>>,
    /// The moves that wait behind no other, and so may be tried.
    heads: BTreeSet<usize>,
}

impl<T: Copy + Ord> Waiting<T> {
    pub(super) fn new() -> Waiting<T> {
        Waiting { queues: BTreeMap::new(), subjects: BTreeMap::new(), heads: BTreeSet::new() }
    }

    pub(super) fn heads(&self) -> &BTreeSet<usize> {
        &self.heads
    }

    /// The waiting move that a move about these things would have to wait behind.
    pub(super) fn ahead_of(&self, subjects: &[T]) -> Option<usize> {
        subjects.iter().find_map(|thing| self.queues.get(thing)?.front().copied())
    }

    pub(super) fn holds_up_another(&self, index: usize) -> bool {
        self.subjects
            .get(&index)
            .into_iter()
            .flatten()
            .any(|thing| self.queues.get(thing).is_some_and(|it| it.len() > 1))
    }

    pub(super) fn add(&mut self, index: usize, mut subjects: Vec<T>) {
        subjects.sort_unstable();
        subjects.dedup();
        if self.ahead_of(&subjects).is_none() {
            self.heads.insert(index);
        }
        subjects.iter().for_each(|thing| self.queues.entry(*thing).or_default().push_back(index));
        self.subjects.insert(index, subjects);
    }

    /// Lets the moves behind this head go first. It goes on waiting itself.
    pub(super) fn let_others_pass(&mut self, head: usize) {
        let subjects = self.subjects.remove(&head).unwrap_or_default();
        subjects.iter().for_each(|thing| _ = self.queues.get_mut(thing).and_then(VecDeque::pop_front));
        for next in subjects.iter().filter_map(|thing| self.queues.get(thing)?.front()) {
            let is_first_in = |thing: &T| self.queues.get(thing).and_then(VecDeque::front) == Some(next);
            if self.subjects.get(next).is_some_and(|its| its.iter().all(is_first_in)) {
                self.heads.insert(*next);
            }
        }
    }

    pub(super) fn remove(&mut self, head: usize) {
        self.let_others_pass(head);
        self.heads.remove(&head);
    }
}
