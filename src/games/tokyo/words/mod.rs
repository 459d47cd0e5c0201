//! The duel's moves in words: the verbs, the names of things, and a move as a line.

pub(super) mod card_names;
pub(super) mod lookup;
mod speech;
mod spell;
pub(super) mod verbs;
pub(super) mod vocabulary;

pub(super) use spell::{spell, usage};
pub(super) use vocabulary::{OPENING, OPENINGS, STATS};

use crate::engine::{Detail, Rules, Wording};
use crate::error::Result;
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::Lang;
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, Spelling, Words};

impl Wording for TokyoGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["токио"]);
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
