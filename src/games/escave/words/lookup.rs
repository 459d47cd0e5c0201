//! Which things a name may mean.

use super::*;

/// What a thing would mean in some place of a move, if it can stand there. It is `dyn`, because dozens of places would
/// otherwise each get a copy of the search.
pub(crate) type Fit<'a, T> = &'a dyn Fn(Thing) -> Option<T>;

/// The number in `r4`, whose letter may be typed on a Russian keyboard.
pub(crate) fn request_id(normalized: &str) -> Option<RequestId> {
    numbered(normalized, &['r', 'р', 'з']).map(RequestId)
}

pub(crate) fn numbered(normalized: &str, letters: &[char]) -> Option<u32> {
    normalized.strip_prefix(letters).filter(|digits| digits.bytes().all(|it| it.is_ascii_digit()))?.parse().ok()
}

/// Whether a thing of this name could not be told from an id, a keyword or `ESCAVE/NAME`.
pub(crate) fn is_reserved(state: &State, normalized: &str) -> bool {
    let is_escave = |name: &str| state.names.exactly(name).any(|it| matches!(it, Thing::Escave(_)));
    let is_keyword = |word: &str| [HOST, NONE, CIRT].iter().any(|table| Keyword::find(table, word).is_some());
    let qualifies = halves(normalized).any(|(first, _)| is_escave(first) || Keyword::find(HOST, first).is_some());
    request_id(normalized).is_some() || is_keyword(normalized) || qualifies
}

/// Each way to read the word as `ESCAVE/NAME`.
fn halves(normalized: &str) -> impl Iterator<Item = (&str, &str)> {
    normalized.match_indices('/').map(|(place, _)| (normalized[..place].trim(), normalized[place + 1..].trim()))
}

/// When several things have one name, the lowest number wins: first a thing whose name is unique by rule, then a
/// request or object in play, then a destroyed object, then an ended request.
pub(crate) fn precedence(state: &State, thing: Thing) -> u8 {
    match thing {
        Thing::Request(request) if !state[request].is_live() => 3,
        Thing::Object(object) if state[object].location == Location::Destroyed => 2,
        Thing::Request(_) | Thing::Object(_) => 1,
        _ => 0,
    }
}

/// The things that the word names, in full or else by a prefix, with an escave before it or without.
pub(crate) fn bearers(state: &State, normalized: &str, in_full: bool) -> Vec<Thing> {
    let named = |name: &str| -> Vec<Thing> {
        if in_full { state.names.exactly(name).collect() } else { state.names.starting(name).collect() }
    };
    let mut found = named(normalized);
    for (first, name) in halves(normalized) {
        let escave = |thing| if let Thing::Escave(escave) = thing { Some(Some(escave)) } else { None };
        let mut owners: Vec<_> = state.names.exactly(first).filter_map(escave).collect();
        owners.extend(Keyword::find(HOST, first).map(|()| None));
        if owners.is_empty() {
            owners.extend(state.names.starting(first).filter_map(escave));
        }
        let named = named(name).into_iter();
        let (own, other): (Vec<_>, Vec<_>) =
            named.partition(|it| state.namespace(*it).is_some_and(|it| owners.contains(&it)));
        // An object that has changed hands also answers to the escave that has it now.
        let kept = other.into_iter().filter(|it| own.is_empty() && owners.contains(&state.owner(*it)));
        found.extend(kept.chain(own.iter().copied()));
    }
    found
}

/// The things of that name which fit and have the best precedence. If there are several, the name is ambiguous.
pub(crate) fn best<T: Copy + Ord + Into<Thing>>(state: &State, normalized: &str, in_full: bool, fit: Fit<T>) -> Vec<T> {
    let mut found: Vec<T> = bearers(state, normalized, in_full).into_iter().filter_map(fit).collect();
    found.sort_unstable();
    found.dedup();
    // A secret request may have the name of its own escave's object. The object wins, since it has no id to go by.
    let has_object = in_full && found.iter().any(|it| matches!((*it).into(), Thing::Object(_)));
    // For a mere prefix, all things in play rank the same.
    let rank = |it: &T| match (*it).into() {
        Thing::Request(id) if has_object && state.sealed.contains(&id) => 3,
        thing => precedence(state, thing).max(u8::from(!in_full)),
    };
    let first = found.iter().map(rank).min();
    found.into_iter().filter(|it| Some(rank(it)) == first).collect()
}

/// The one thing that the name means, unless it is unknown or ambiguous. It is quick, as it reads only the index.
pub(crate) fn look_up<T: Copy + Ord + Into<Thing>>(state: &State, normalized: &str, fit: Fit<T>) -> Option<T> {
    let found =
        [true, false].into_iter().map(|in_full| best(state, normalized, in_full, fit)).find(|it| !it.is_empty())?;
    if let [only] = found[..] { Some(only) } else { None }
}

/// The thing that a request's id or an `ESCAVE/NAME` means.
pub(crate) fn identified(state: &State, normalized: &str) -> Option<Thing> {
    let by_id = request_id(normalized).map(Thing::from).filter(|thing| state.has(*thing));
    by_id.or_else(|| normalized.contains('/').then(|| look_up(state, normalized, &Some)).flatten())
}

/// The request that a name stands for: a vanger's or an object's is the one that occupies it, or else that made it.
pub(crate) fn request_for(state: &State, thing: Thing) -> Option<RequestId> {
    let occupying = match thing {
        Thing::Request(id) => Some(id),
        Thing::Vanger(id) if state[id].is_alive() => state[id].occupation(),
        Thing::Vanger(dead) => state.running_for(&Goal::Resurrect { dead }),
        Thing::Object(object) => {
            [Goal::Repair { object }, Goal::Recover { object }].iter().find_map(|it| state.running_for(it))
        }
        _ => None,
    };
    occupying.or(thing.source().request())
}
