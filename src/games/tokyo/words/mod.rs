//! The duel's moves in words: reading them, and spelling them back.

mod card_names;
mod lookup;
mod parse;
mod speech;
mod spell;
mod verbs;
mod vocabulary;

pub(super) use spell::{spell, usage};
pub(super) use vocabulary::{OPENING, OPENINGS, STATS};

use crate::engine::{Detail, MoveWords, Rules, Wording};
use crate::error::Result;
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::Lang;
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, Spelling, Words};

impl Wording for TokyoGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["токио"]);
    const MOVES: &'static [MoveWords<TokyoGame>] = verbs::MOVES;
    const PHRASEBOOK: Phrasebook<Duel, Thing> = speech::PHRASEBOOK;
    const CHAPTER_LETTER: char = 't';

    fn spell(duel: &Duel, mv: &Move, _: Detail, lang: Lang) -> Spelling {
        spell(duel, mv, lang)
    }

    fn thing(duel: &Duel, words: &mut Words) -> Result<Thing> {
        lookup::thing(duel, words)
    }

    fn name(duel: &Duel, thing: Thing, lang: Lang) -> Option<String> {
        (duel.is_started() || matches!(thing, Thing::Card(_))).then(|| duel.name_of(thing, lang))
    }
}
