//! A game's moves and things as the host types them.

use super::Rules;
use crate::error::Result;
use crate::lang::{Lang, Msg};
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, Spelling, Verb, Words, normalize};

/// A row of a game's table of moves. Its help is the Fluent message `help-GAME-VERB`, which has the attributes
/// `.usage` and `.example`, and may have `.more`.
pub(crate) struct MoveWords<G: Rules> {
    pub verb: Verb,
    /// Reads the words after the verb, and resolves names to ids. It leaves the rules to [`Rules::decide`].
    pub parse: fn(&Scene<'_, G>, &mut Words) -> Result<G::Move>,
    /// The move cannot be made without `--reason`.
    pub needs_reason: bool,
}

/// The states that a move's words are read against.
pub(crate) struct Scene<'a, G: Rules> {
    /// The state just before the move.
    pub state: &'a G::State,
    /// A new id must be higher than every id in this state. It is `state` itself, except in a revise, where it is
    /// the present.
    pub latest: &'a G::State,
    /// The move that this one replaces in a revise. The new move inherits its ids.
    pub replaced: Option<&'a G::Move>,
}

impl<'a, G: Rules> Scene<'a, G> {
    pub(crate) fn now(state: &'a G::State) -> Scene<'a, G> {
        Scene { state, latest: state, replaced: None }
    }
}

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
    /// Every move, in the order of `--help`.
    const MOVES: &'static [MoveWords<Self>];
    /// The moves as people say them, for a line that [`Wording::MOVES`] cannot read as it stands.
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
    /// What to ask before playing a move that is quick to type and throws away more than the host may have in mind.
    fn caution(_state: &Self::State, _mv: &Self::Move, _lang: Lang) -> Option<Msg> {
        None
    }
    /// Reads the name of a thing of any kind.
    fn thing(state: &Self::State, words: &mut Words) -> Result<Self::Thing>;
    /// A name that [`Wording::thing`] reads back as this thing. It is `None` if the state has no such thing.
    fn name(state: &Self::State, thing: Self::Thing, lang: Lang) -> Option<String>;
}

/// The game's move that starts with this word, in either language.
pub(crate) fn move_named<G: Wording>(word: &str) -> Option<&'static MoveWords<G>> {
    let word = normalize(word);
    G::MOVES.iter().find(|words| words.verb.is(&word))
}
