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
use crate::lang::{Lang, Msg, msg};
use crate::words::speech::Phrasebook;
use crate::words::speech::is_small_word;
use crate::words::{Keyword, Spelling, Words};

impl Wording for TokyoGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["токио"]);
    const PHRASEBOOK: Phrasebook<Duel, Thing> = speech::PHRASEBOOK;
    const CHAPTER_LETTER: char = 't';

    fn spell(duel: &Duel, mv: &Move, _: Detail, lang: Lang) -> Spelling {
        spell(duel, mv, lang)
    }

    /// Any five words after `start` are names, as those of "start a duel for two players" are.
    fn caution(_: &Duel, mv: &Move, lang: Lang) -> Option<Msg> {
        let (Move::Start { players, monsters } | Move::StartWith { players, monsters, .. }) = mv else { return None };
        let is_odd = players.iter().chain(monsters).any(|name| is_small_word(name));
        is_odd.then(|| msg!("tokyo-start-question", players = lang.list(players), monsters = lang.list(monsters)))
    }

    fn thing(duel: &Duel, words: &mut Words) -> Result<Thing> {
        lookup::thing(duel, words)
    }

    fn name(duel: &Duel, thing: Thing, lang: Lang) -> Option<String> {
        (duel.is_started() || matches!(thing, Thing::Card(_))).then(|| duel.name_of(thing, lang))
    }
}
