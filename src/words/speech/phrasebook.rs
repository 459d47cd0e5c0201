//! What a game says about the way in which its moves are spoken.

use super::mentions::KnownName;
use crate::lang::Lang;

/// A game's ways of saying its moves. `S` is its state, and `T` a thing in it.
pub(crate) struct Phrasebook<S: 'static, T: 'static> {
    pub phrases: &'static [Phrase<S, T>],
    /// Each meaning with the words that have it, normalized and with spaces between them. A noun stands for all its
    /// cases, `stem*` for every form of a verb, `stem!` for the forms that give an order, and `word.` for itself alone.
    /// `_` joins the words of one term. A meaning that has the name of a verb lists other words for that verb.
    pub meanings: &'static [(&'static str, &'static str)],
    /// Parts that many patterns share. A pattern takes one in as `%name`.
    pub shared: &'static [(&'static str, &'static str)],
    /// The moves whose words mean the same in speech as in the strict order, so that they need no phrases.
    pub plain_moves: &'static [&'static str],
    /// The flags whose value is the name of something new, and may have several words.
    pub naming_flags: &'static [&'static str],
    /// The meanings that a title without quotes cannot start with, unless it is written with a capital.
    pub never_start_title: &'static str,
    /// The meanings that it cannot hold anywhere, unless it is written with a capital.
    pub never_in_title: &'static str,
    /// Every kind of thing that a slot may ask for, apart from those that only join other kinds.
    pub kinds: &'static [&'static str],
    /// The kinds of slot that take a stand-in's name.
    pub stood_for: &'static str,
    /// Calls back with every name in the state.
    pub names: ForEachName<S, T>,
    /// The thing that a normalized word means if it is an id, or some other spelling that is not a name.
    pub identified: fn(&S, &str) -> Option<T>,
    /// `None` if the thing is not of that kind, and otherwise a number that is lower for a thing still in play.
    pub rank: fn(&S, &str, T) -> Option<u8>,
    /// Whether the first thing owns the second.
    pub owns: fn(&S, T, T) -> bool,
    /// A keyword of the strict forms, given in English, in that language.
    pub keyword: fn(&str, Lang) -> Option<&'static str>,
}

/// Gives the values of `$0` for which a phrase holds. `None` is a value for a phrase that has no `$0`.
pub(crate) type Condition<S, T> = fn(&S, &Captures<T>) -> Vec<Option<T>>;

/// One way to say a move.
///
/// The pattern is a list of parts, which may be said in any order. Every word of the line must go to one of them.
///
/// | In a pattern | Is |
/// |---|---|
/// | `[part]` | A part that may be left out |
/// | `one+two?` | One part of two items in a row, of which the second may be left out |
/// | `на\|@key` | That very word, or any word of that meaning |
/// | `{vanger}` | The name of a thing of that kind; `{vangers}` is a list |
/// | `{vanger:doer}`, `{world:to}`, `{card:whole}` | The same in the nominative; or the accusative; or unshortened |
/// | `{owner}` | The name of whoever owns the thing in the first slot. It is not a slot itself |
/// | `{title}`, `{rest}` | A name for something new; all the remaining words as they are |
/// | `{n}`, `{when}`, `{shift}`, `{cycles}` | A number, a date, a change of date, a count of cycles |
/// | `{=raffa\|mama}` | A word of one of those meanings, whose name is the slot's value |
///
/// The strict form is in English. `$1` is the first slot, and an item whose slot was left out is dropped.
pub(crate) struct Phrase<S, T> {
    pub strict: &'static str,
    pub pattern: &'static str,
    pub condition: Option<Condition<S, T>>,
    /// It is never played, but may be offered as the nearest line.
    pub is_guess: bool,
}

impl<S, T> Phrase<S, T> {
    pub(crate) const fn new(strict: &'static str, pattern: &'static str) -> Phrase<S, T> {
        Phrase { strict, pattern, condition: None, is_guess: false }
    }

    pub(crate) const fn when(self, condition: Condition<S, T>) -> Phrase<S, T> {
        Phrase { condition: Some(condition), ..self }
    }

    pub(crate) const fn guess(self) -> Phrase<S, T> {
        Phrase { is_guess: true, ..self }
    }

    pub(crate) fn verb(&self) -> &'static str {
        self.strict.split(' ').next().unwrap_or_default()
    }
}

/// The answer of a [`Condition`] whose phrase has no `$0`.
pub(crate) fn only_if<T>(holds: bool) -> Vec<Option<T>> {
    holds.then_some(None).into_iter().collect()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Captured<T> {
    Things(Vec<T>),
    /// A name for something new.
    Title(String),
    /// A number, a date, or an English keyword or flag.
    Word(String),
    Rest(Vec<String>),
}

/// What a line has put into a pattern's slots.
#[derive(Clone, Debug)]
pub(crate) struct Captures<T>(pub(super) Vec<Option<Captured<T>>>);

impl<T: Copy> Captures<T> {
    /// Slots count from 1.
    pub(crate) fn get(&self, slot: usize) -> Option<&Captured<T>> {
        self.0.get(slot.checked_sub(1)?)?.as_ref()
    }

    pub(crate) fn things(&self, slot: usize) -> &[T] {
        if let Some(Captured::Things(things)) = self.get(slot) { things } else { &[] }
    }

    pub(crate) fn thing(&self, slot: usize) -> Option<T> {
        self.things(slot).first().copied()
    }

    pub(crate) fn word(&self, slot: usize) -> &str {
        if let Some(Captured::Word(word)) = self.get(slot) { word } else { "" }
    }
}

type ForEachName<S, T> = fn(&S, &mut dyn FnMut(KnownName<'_, T>));
