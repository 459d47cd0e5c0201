//! The duel's moves as people say them. The notation is described at [`Phrase`] and [`Phrasebook`].

use super::vocabulary::STATS;
use crate::games::tokyo::model::*;
use crate::lang::Lang;
use crate::words::normalize;
use crate::words::speech::{Captures, KnownName, Phrase, Phrasebook, only_if};

#[rustfmt::skip]
const MEANINGS: &[(&str, &str)] = &[
    ("deal", "вылож* выкладыв* deal* dealt."),
    ("roll", "брос* бросок кид* кин* кинуть. кинул. выброс* выпало. выпали. roll* throw* threw."),
    ("reroll", "переброс переброс* перебрасыв* перекид* перекидыв* перекинуть. reroll* re-roll*"),
    ("keep", "итог остав* оставл* keep* kept."),
    ("end", "конец конец_ход законч* заканчив* законч*_ход заканчив*_ход end* end*_turn"),
    ("yield", "уступ* уйти. уход* ушел. ушла. покид* сбег* yield* leave* flee*"),
    ("stay", "оста* останется. stay* remain*"),
    ("pass", "пас пас* пропуст* пропуск* pass*"),
    ("buy", "куп* покуп* куплю. buy* bought."),
    ("sweep", "сброс сброс* сбрасыв* sweep* swept."),
    ("use", "примен* использ* use* using."),
    ("adjust", "поправ! поправл!"),
    ("health", "здоровье жизнь хп. hp. life. health."),
    ("points", "очки очко очков. point"),
    ("energy", "энергия energy."),
    ("poison", "яд poison."),
    ("shrink", "уменьшение shrink."),
];

#[rustfmt::skip]
const PHRASES: &[Phrase<Duel, Thing>] = &[
    Phrase::new("roll $2", "{doer:doer}+@roll+{rest}?").when(may_throw),
    Phrase::new("keep $2", "{doer:doer}+@keep+{rest}?").when(may_throw),
    Phrase::new("reroll $2", "{doer:doer}+@reroll+{rest}").when(is_active),
    Phrase::new("end", "{doer:doer} @end").when(is_active),
    Phrase::new("buy $2", "{doer:doer}+@buy+{rest}").when(is_active),
    Phrase::new("sweep", "{doer:doer} @sweep").when(is_active),
    Phrase::new("use $2 --by=$1", "{monster:doer}+@use+{rest}"),
    Phrase::new("yield", "[{doer:doer}] @yield [из|from?+токио|tokyo]").when(holds_tokyo),
    Phrase::new("stay", "[{doer:doer}] @stay [в|in?+токио|tokyo]").when(holds_tokyo),
    Phrase::new("pass $1", "@pass за|for?+{monster}"),
    Phrase::new("adjust $1 $3 $2", "[@adjust|поправить|adjust] у|for?+{monster} {shift}+{=health|points|energy|poison|shrink}"),
];

pub(super) const PHRASEBOOK: Phrasebook<Duel, Thing> = Phrasebook {
    phrases: PHRASES,
    meanings: MEANINGS,
    shared: &[],
    plain_moves: &["deal", "roll", "reroll", "keep", "end", "buy", "sweep", "use", "adjust"],
    naming_flags: &[],
    never_start_title: "",
    never_in_title: "",
    kinds: &["monster", "player"],
    stood_for: "",
    names,
    identified: |_, _| None,
    rank: |_, kind, thing| {
        matches!((kind, thing), ("monster" | "doer", Thing::Monster(_)) | ("player" | "doer", Thing::Player(_)))
            .then_some(0)
    },
    owns: |_, _, _| false,
    keyword: |english, lang| STATS.iter().find(|it| it.word(Lang::En) == english).map(|it| it.word(lang)),
};

fn names(duel: &Duel, take: &mut dyn FnMut(KnownName<'_, Thing>)) {
    for thing in duel.seats().map(Thing::Monster).chain(duel.sides().map(Thing::Player)) {
        take(KnownName { normalized: &normalize(&duel.name_of(thing, Lang::En)), thing, is_stand_in: false });
    }
}

/// Whether the doer that the line names is that monster, or its player. The strict move names nobody, so with any
/// other name it would be played for the wrong monster.
fn is_doer(duel: &Duel, slots: &Captures<Thing>, seat: Seat) -> bool {
    match slots.thing(1) {
        Some(Thing::Player(side)) => duel.monsters_of(side).any(|own| own == seat),
        named => named.is_none_or(|thing| thing == Thing::Monster(seat)),
    }
}

fn is_active(duel: &Duel, slots: &Captures<Thing>) -> Vec<Option<Thing>> {
    only_if(is_doer(duel, slots, duel.active()))
}

/// A throw may end the turn before it, and is then the next monster's.
fn may_throw(duel: &Duel, slots: &Captures<Thing>) -> Vec<Option<Thing>> {
    only_if(is_doer(duel, slots, duel.at_next_throw().active()))
}

fn holds_tokyo(duel: &Duel, slots: &Captures<Thing>) -> Vec<Option<Thing>> {
    only_if(slots.thing(1).is_none() || duel.tokyo.is_some_and(|seat| is_doer(duel, slots, seat)))
}
