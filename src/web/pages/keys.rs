//! Short names by which the script finds the same element in the next version of a page.

use std::collections::HashMap;

pub(super) fn key(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..10].to_owned()
}

/// Makes keys for a list in which the same words may come more than once.
#[derive(Default)]
pub(super) struct CountedKeys(HashMap<String, usize>);

impl CountedKeys {
    pub(super) fn next(&mut self, words: String) -> String {
        let count = self.0.entry(words.clone()).and_modify(|count| *count += 1).or_default();
        key(&format!("{words} {count}"))
    }
}
