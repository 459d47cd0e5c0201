//! The parts that reading speech is made of: word endings, names in any case, dates, and a game's phrases.
//!
//! Nothing here reads a command. It only finds what a line's words may mean, so that `grammar` can write them as a
//! strict line and give that to the one parser.

mod amounts;
mod endings;
mod matcher;
mod mentions;
mod phrasebook;
mod utterance;
mod word;

pub(crate) use endings::{is_case_of, nominative};
pub(crate) use matcher::{Match, TooMany};
pub(crate) use mentions::KnownName;
pub(crate) use phrasebook::{Captured, Captures, Phrase, Phrasebook, only_if};
pub(crate) use utterance::{Utterance, terms};
pub(crate) use word::{Word, is_particle, is_small_word};
