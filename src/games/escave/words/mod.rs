//! Escave's moves in words: reading them, and spelling them back.

mod fields;
mod lookup;
mod parse;
mod read;
mod speech;
mod spell;
mod verbs;
mod vocabulary;

pub(super) use fields::field_words;
pub(super) use lookup::{any_thing, is_reserved, unique_name};
pub(super) use read::when as read_when;
pub(super) use spell::{command, rule_words, unfinished};
pub(super) use vocabulary::*;

use super::EscaveGame;
use super::model::*;
use super::voice::Voice;
use crate::error::{Error, Result};
use crate::game::{Detail, MoveWords, Rules, Wording};
use crate::lang::{Lang, Msg, msg};
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, Spelling, Token, Words, normalize};

type Scene<'a> = crate::game::Scene<'a, EscaveGame>;

impl Wording for EscaveGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["эскейв"]);
    const MOVES: &'static [MoveWords<EscaveGame>] = verbs::MOVES;
    const PHRASEBOOK: Phrasebook<State, Thing> = speech::PHRASEBOOK;
    const CHAPTER_LETTER: char = 'c';

    fn spell(state: &State, mv: &Move, detail: Detail, lang: Lang) -> Spelling {
        spell::spell(Voice { state, lang }, mv, detail)
    }

    fn caution(state: &State, mv: &Move, lang: Lang) -> Option<Msg> {
        let may_reveal = |decision: &Decision| match *decision {
            Decision::Secret { escave } | Decision::RevealAny { escave }
                if super::rules::can_pass(state, *decision) =>
            {
                Some(Voice { state, lang }.name(escave.into()))
            }
            _ => None,
        };
        let escave = state.open.iter().find_map(may_reveal).filter(|_| *mv == Move::PassAll)?;
        Some(msg!("escave-pass-question", escave = escave))
    }

    fn thing(state: &State, words: &mut Words) -> Result<Thing> {
        lookup::thing_or_counselor(state, words)
    }

    fn name(state: &State, thing: Thing, lang: Lang) -> Option<String> {
        state.has(thing).then(|| unique_name(Voice { state, lang }, thing))
    }
}
