//! A refusal as two sentences: what is wrong, and what to do instead.

use super::*;
use crate::view::Explanation;

pub(crate) fn explain(voice: Voice, refusal: &Refusal) -> Explanation {
    let phrase: Worded = refusal.phrase();
    let typed: Vec<_> = phrase.fields.iter().map(|(_, name, value)| (*name, value.0.typed(voice))).collect();
    let typed: Vec<_> = typed.iter().map(|(name, word)| (*name, word as &dyn Spoken)).collect();
    Explanation {
        cause: voice.phrase(&phrase, "", &typed),
        way_out: voice.phrase(&phrase, ".way", &typed),
        topic: phrase.page,
    }
}
