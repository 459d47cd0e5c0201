//! A word of a spoken line, and the closed lists of small words.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::words::{Token, normalize};

const PREPOSITIONS: &str = "в во на за к ко с со у о об от из до по для при про через без над против \
    in on at to by of for from with into via vs";
const NEGATIONS: &str = "не ни нет нельзя никогда хватит no not never dont doesnt didnt wont cant cannot isnt";
pub(super) const ARTICLES: &str = "a an the";
const CONJUNCTIONS: &str = "и или а но если and or but if then";
/// Words that change nothing wherever they stand.
const FILLERS: &str = ", - : пусть пускай пожалуйста давай давайте ну же теперь еще снова опять себе надо нужно \
    свой своего свою свое своему своей a an the please now again will let lets his her its their";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether a normalized word is a preposition or a negation, and so is never short for a keyword.
pub(crate) fn is_particle(normalized: &str) -> bool {
    is_among(normalized, PREPOSITIONS) || is_among(normalized, NEGATIONS)
}

pub(crate) fn is_small_word(normalized: &str) -> bool {
    static SMALL: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        [PREPOSITIONS, NEGATIONS, ARTICLES, CONJUNCTIONS].iter().flat_map(|list| list.split(' ')).collect()
    });
    SMALL.contains(normalized)
}

/// The runs of letters and digits in a normalized text. Names are compared by these, so that emoji and punctuation
/// need not be typed.
pub(super) fn pieces(normalized: &str) -> Vec<String> {
    let runs = normalized.split(|letter: char| !letter.is_alphanumeric() && letter != '\'');
    runs.map(|run| run.replace('\'', "")).filter(|run| !run.is_empty()).collect()
}

#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub typed: String,
    /// Normalized, without the punctuation that may end a word. It is empty if the word was in quotes, because such a
    /// word is never a keyword.
    pub plain: String,
    pub(super) pieces: Vec<String>,
    /// The place in the line of the token that it comes from.
    pub token: usize,
}

impl Word {
    /// The token as words. A comma is a word of its own.
    pub(crate) fn split(token: &Token, place: usize) -> Vec<Word> {
        // The shell takes the quotes off, but a space inside shows that they were there.
        if token.quoted || token.text.contains(char::is_whitespace) {
            let pieces = pieces(&normalize(&token.text));
            return vec![Word { typed: token.text.clone(), plain: String::new(), pieces, token: place }];
        }
        let parts = token.text.split(',').flat_map(|part| [",", part]).skip(1).filter(|part| !part.is_empty());
        parts.map(|part| Word::bare(part, place)).collect()
    }

    fn bare(typed: &str, token: usize) -> Word {
        let normalized = normalize(typed);
        let plain = Some(normalized.trim_end_matches(['.', '!', ':'])).filter(|rest| !rest.is_empty());
        let mut word =
            Word { typed: typed.to_owned(), plain: plain.unwrap_or(&normalized).to_owned(), pieces: Vec::new(), token };
        // The `+2` of a date must not be taken for the 2 of "Garden 2".
        if word.signed().is_none() {
            word.pieces = pieces(&normalized);
        }
        word
    }

    pub(crate) fn is_quoted(&self) -> bool {
        self.plain.is_empty()
    }

    pub(crate) fn is(&self, list: &str) -> bool {
        is_among(&self.plain, list)
    }

    pub(crate) fn is_filler(&self) -> bool {
        self.is(FILLERS)
    }

    pub(crate) fn is_negation(&self) -> bool {
        is_among(&self.plain.replace('\'', ""), NEGATIONS)
    }

    pub(crate) fn is_small(&self) -> bool {
        is_small_word(&self.plain)
    }

    pub(super) fn is_capitalized(&self) -> bool {
        self.typed.starts_with(char::is_uppercase)
    }

    pub(crate) fn digits(&self) -> Option<u32> {
        self.plain.parse().ok().filter(|_| !self.plain.starts_with('+'))
    }

    pub(crate) fn signed(&self) -> Option<i64> {
        self.plain.parse().ok().filter(|_| self.plain.starts_with(['+', '-']))
    }
}
