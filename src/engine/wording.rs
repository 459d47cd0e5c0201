//! A game's moves and things as the host types them.

use super::Rules;
use crate::error::Result;
use crate::lang::{Lang, Msg};
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, Spelling, Words};

/// How much of a move to spell out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// As a host would type it.
    Brief,
    /// With every id that it mints, so that it reads back as the very same move.
    Exact,
}

pub(crate) trait Wording: Rules {
    /// The words that name the game after `--game`.
    const NAME: Keyword<()>;
    /// The moves as people say them, for a line that cannot be read as it stands.
    const PHRASEBOOK: Phrasebook<Self::State, Self::Thing>;
    /// The letter before a chapter's number: `c` for a cycle, `t` for a turn.
    const CHAPTER_LETTER: char;

    /// A chapter as the host names it: `c6`.
    fn chapter_name(chapter: u32) -> String {
        format!("{}{chapter}", Self::CHAPTER_LETTER)
    }
    /// A move's place in its chapter, as the host names it: `c6.3`.
    fn place(chapter: u32, step: u32) -> String {
        format!("{}.{step}", Self::chapter_name(chapter))
    }
    /// Writes the move as a command. `state` is the state before the move, and supplies the names.
    fn spell(state: &Self::State, mv: &Self::Move, detail: Detail, lang: Lang) -> Spelling;
    /// What to ask before playing a move that is quick to type, and may do something else than the host has in mind.
    fn caution(_state: &Self::State, _mv: &Self::Move, _lang: Lang) -> Option<Msg> {
        None
    }
    /// Reads the name of a thing of any kind.
    fn thing(state: &Self::State, words: &mut Words) -> Result<Self::Thing>;
    /// A name that [`Wording::thing`] reads back as this thing. It is `None` if the state has no such thing.
    fn name(state: &Self::State, thing: Self::Thing, lang: Lang) -> Option<String>;
}
