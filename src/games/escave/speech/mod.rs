//! Escave's moves as people say them.

mod conditions;
mod meanings;
mod phrases;

use super::words::*;
use crate::games::escave::model::*;
use crate::games::escave::voice::Voice;
use crate::lang::Lang;
use crate::words::speech::{KnownName, Phrasebook};
use crate::words::{Keyword, normalize};

pub(super) const PHRASEBOOK: Phrasebook<State, Thing> = Phrasebook {
    phrases: phrases::PHRASES,
    meanings: meanings::MEANINGS,
    shared: phrases::SHARED,
    plain_moves: &["adjust", "describe"],
    naming_flags: &[COUNSELOR.name, RACE.name, GAIN.name],
    never_start_title: "building artifact technology creature raffa workhorse mama vanger corridor portal landmark \
        lens buro toxickvatoria quintessence key cirt larva lost escave frame idiom",
    never_in_title: "beebs weapon --armed --secret",
    kinds: &["escave", "world", "card", "vanger", "object", "request", "player"],
    stood_for: "escave owner",
    names,
    identified,
    rank,
    owns: |state, owner, thing| state.owner(thing).map(Thing::from) == Some(owner) && owner != thing,
    keyword,
};

fn names(state: &State, take: &mut dyn FnMut(KnownName<'_, Thing>)) {
    for (normalized, thing) in state.names.all() {
        take(KnownName { normalized, thing, is_stand_in: false });
        if let Thing::Player(player) = thing {
            state.escaves_of(player).for_each(|it| take(KnownName { normalized, thing: it.into(), is_stand_in: true }));
        }
    }
    for (escave, lang) in state.living_escaves().flat_map(|escave| Lang::ALL.map(|lang| (escave, lang))) {
        if let Some(counselor) = (Voice { state, lang }).counselor(escave) {
            take(KnownName { normalized: &normalize(&counselor), thing: escave.into(), is_stand_in: true });
        }
    }
}

fn rank(state: &State, kind: &str, thing: Thing) -> Option<u8> {
    match (kind, thing) {
        ("request", _) => request_for(state, thing).map(|id| u8::from(!state[id].is_live())),
        ("thing", _)
        | ("escave" | "owner", Thing::Escave(_))
        | ("world", Thing::World(_))
        | ("card", Thing::Card(_))
        | ("vanger", Thing::Vanger(_))
        | ("object", Thing::Object(_))
        | ("player", Thing::Player(_)) => Some(u8::from(precedence(state, thing) > 1)),
        _ => None,
    }
}

fn keyword(english: &str, lang: Lang) -> Option<&'static str> {
    fn among<T: Copy>(table: &[Keyword<T>], english: &str, lang: Lang) -> Option<&'static str> {
        table.iter().find(|it| it.word(Lang::En) == english).map(|it| it.word(lang))
    }
    (among(KINDS, english, lang).or_else(|| among(CLASSES, english, lang)))
        .or_else(|| among(REQUEST_WORDS, english, lang))
        .or_else(|| among(GRANTS, english, lang))
        .or_else(|| among(TASKS, english, lang))
        .or_else(|| among(SECRET_WORDS, english, lang))
        .or_else(|| among(DECISIONS, english, lang))
        .or_else(|| among(HOST, english, lang))
}
