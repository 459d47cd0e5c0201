//! A move that has not been played, in words.

use crate::engine::table::Tell;
use crate::engine::{Chance, Decided, Deed, Detail, Game, Table, Waiver, move_named};
use crate::lang::{Lang, capitalized, is_for_page, say};
use crate::view::{Told, Weight};

/// What the move would do or, if that would be a draw or a fight, what is meant.
pub(crate) fn sentence<G: Game>(state: &G::State, mv: &G::Move, lang: Lang) -> String {
    worded::<G>(state, mv, lang, G::tell)
}

/// The same for one of several moves that are to be played together, and whose totals and dates are not settled.
pub(crate) fn sentence_among_others<G: Game>(state: &G::State, mv: &G::Move, lang: Lang) -> String {
    worded::<G>(state, mv, lang, G::tell_among_others)
}

fn worded<G: Game>(state: &G::State, mv: &G::Move, lang: Lang, tell: Tell<G>) -> String {
    let tried =
        Table::<G>::play_with(&mut state.clone(), mv, Waiver::Everything, Chance::new(0, 0), Some((tell, lang))).ok();
    let is_certain =
        |it: &Decided<G>| it.before_draw.is_none() && G::outlook(state, mv, &it.events, lang).scores.is_empty();
    let mut told = tried.filter(is_certain).map(|it| it.told).unwrap_or_default();
    if let Some(opening) = told.iter().position(|it| it.weight == Weight::Opening).filter(|_| is_for_page()) {
        told = vec![told.swap_remove(opening)];
    }
    let plain = |told: Told<_>| if is_for_page() { told.text } else { G::without_ids(&told.text) };
    // The host's own story may lack its full stop.
    let join = |start: String, next: String| {
        format!("{start}{} {next}", if start.ends_with(char::is_alphanumeric) { "." } else { "" })
    };
    let told = told.into_iter().map(plain).reduce(join).filter(|told| !told.is_empty());
    told.or_else(|| intent::<G>(state, mv, lang)).unwrap_or_else(|| {
        let line = G::spell(state, mv, Detail::Brief, lang).done();
        match line.split(' ').next().and_then(move_named::<G>).filter(|_| is_for_page()) {
            Some(declared) => say!(lang, format!("help-{}-{}", G::ID, declared.verb.name)),
            None => line,
        }
    })
}

/// What a move is meant to do, in words that stay true whatever comes of it.
pub(crate) fn intent<G: Game>(state: &G::State, mv: &G::Move, lang: Lang) -> Option<String> {
    G::deed(state, mv, lang).map(|Deed { who, does }| capitalized(&say!(lang, "order-intent", who = who, does = does)))
}
