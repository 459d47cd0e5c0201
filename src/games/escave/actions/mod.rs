//! What can be done: one function for each verb, under its English name. They leave the rules to `decide`.

mod cycle;
mod details;
mod fields;
mod host;
mod lookup;
mod read;
mod requests;
mod setup;
mod vangers;

pub(super) use read::when as read_when;

use self::cycle::*;
use self::details::with_details;
use self::host::*;
use self::lookup::{any_thing, find};
use self::requests::*;
use self::setup::*;
use self::vangers::*;
use super::model::*;
use super::voice::{self, Voice, unique_name};
use super::words::*;
use super::{EscaveGame, speech};
use crate::engine::{Detail, MoveWords, Rules, Wording};
use crate::error::{Error, Result};
use crate::lang::{Lang, Msg, msg};
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, Spelling, Token, Words, normalize};

type Scene<'a> = crate::engine::Scene<'a, EscaveGame>;

macro_rules! moves {
    ($($group:literal { $($verb:ident = $name:ident $(as $en:literal)?, $($ru:literal)|+ $(, $flag:ident)*;)* })*) => {
        &[$($(MoveWords {
            verb: verbs::$verb,
            parse: |scene, words| with_details($name(scene, words)?, scene, words),
            needs_reason: matches!(verbs::$verb.name.as_bytes(), b"adjust"),
        },)*)*]
    };
}
const MOVES: &[MoveWords<EscaveGame>] = verbs::each_verb!(moves);

impl Wording for EscaveGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["эскейв"]);
    const MOVES: &'static [MoveWords<EscaveGame>] = MOVES;
    const PHRASEBOOK: Phrasebook<State, Thing> = speech::PHRASEBOOK;
    const CHAPTER_LETTER: char = 'c';

    fn spell(state: &State, mv: &Move, detail: Detail, lang: Lang) -> Spelling {
        voice::spell(Voice { state, lang }, mv, detail)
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
