//! Escave's moves in words: reading them, and spelling them back.

mod fields;
mod lookup;
mod parse;
mod read;
mod spell;
mod verbs;
mod vocabulary;

pub(super) use fields::field_words;
pub(super) use lookup::{any_thing, handle, is_reserved};
pub(super) use spell::{command, rule_words, spell, unfinished};
pub(super) use verbs::MOVES;
pub(super) use vocabulary::*;

use super::EscaveGame;
use super::model::*;
use super::voice::Voice;
use crate::error::{Error, Result};
use crate::lang::{Lang, msg};
use crate::words::{Keyword, Token, Words, normalize};

type Scene<'a> = crate::game::Scene<'a, EscaveGame>;
