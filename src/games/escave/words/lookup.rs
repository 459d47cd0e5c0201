//! From a typed name to a thing, and from a thing to a name that can be typed.

use super::*;
use crate::words::{Candidate, Slot};

/// What a thing would mean in some place of a move, if it can stand there. It is `dyn`, because dozens of places would
/// otherwise each get a copy of the search.
type Fit<'a, T> = &'a dyn Fn(Thing) -> Option<T>;

/// The number in `r4`, whose letter may be typed on a Russian keyboard.
pub(super) fn request_id(normalized: &str) -> Option<RequestId> {
    numbered(normalized, &['r', 'р', 'з']).map(RequestId)
}

pub(super) fn numbered(normalized: &str, letters: &[char]) -> Option<u32> {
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
pub(super) fn precedence(state: &State, thing: Thing) -> u8 {
    match thing {
        Thing::Request(request) if !state[request].is_live() => 3,
        Thing::Object(object) if state[object].location == Location::Destroyed => 2,
        Thing::Request(_) | Thing::Object(_) => 1,
        _ => 0,
    }
}

/// The things that the word names, in full or else by a prefix, with an escave before it or without.
fn bearers(state: &State, normalized: &str, in_full: bool) -> Vec<Thing> {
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
fn best<T: Copy + Ord + Into<Thing>>(state: &State, normalized: &str, in_full: bool, fit: Fit<T>) -> Vec<T> {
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
fn look_up<T: Copy + Ord + Into<Thing>>(state: &State, normalized: &str, fit: Fit<T>) -> Option<T> {
    let found =
        [true, false].into_iter().map(|in_full| best(state, normalized, in_full, fit)).find(|it| !it.is_empty())?;
    if let [only] = found[..] { Some(only) } else { None }
}

/// The thing that a request's id or an `ESCAVE/NAME` means.
pub(super) fn identified(state: &State, normalized: &str) -> Option<Thing> {
    let by_id = request_id(normalized).map(Thing::from).filter(|thing| state.has(*thing));
    by_id.or_else(|| normalized.contains('/').then(|| look_up(state, normalized, &Some)).flatten())
}

/// Reads a name. `fit` says what each thing would mean in this place, and `offered` whether Tab suggests it.
pub(super) fn find<T: Copy + Ord + Into<Thing>>(
    state: &State,
    words: &mut Words,
    slot: Slot,
    fit: Fit<T>,
    offered: &dyn Fn(T) -> bool,
) -> Result<T> {
    // An id is never a prefix: `r1` must not mean r12.
    if let Some(id) = words.peek().and_then(|word| request_id(&normalize(word))) {
        words.word(slot)?;
        let unknown = || Error::usage(msg!("name-unknown", word = id.to_string(), what = msg!(slot)));
        let found = Some(id.into()).filter(|thing| state.has(*thing)).and_then(fit);
        return found.ok_or_else(|| unknown().hint(msg!("escave-ids-hint")));
    }
    let voice = Voice { state, lang: words.lang() };
    let all = || {
        let named = state.things().into_iter().filter(|thing| match *thing {
            Thing::Request(id) => state[id].is_live() || state[id].title.is_some(),
            _ => true,
        });
        let mut all: Vec<Candidate<T>> = named
            .filter_map(|thing| fit(thing).map(|value| candidate(voice, thing).map(|()| value).offered(offered(value))))
            .collect();
        all.sort_unstable_by_key(|it| (!it.offered, it.value));
        all
    };
    let typed = words.peek().map(str::to_owned).unwrap_or_default();
    words.name(slot, |normalized| look_up(state, normalized, fit), all).map_err(|error| {
        let hint = |thing| msg!("escave-renamed-hint", old = &typed, new = unique_name(voice, thing));
        state.former_names.exactly(&normalize(&typed)).map(hint).fold(error, Error::hint)
    })
}

fn candidate(voice: Voice, thing: Thing) -> Candidate<()> {
    let names = Lang::ALL.map(|lang| Voice { lang, ..voice }.name(thing));
    Candidate::new((), unique_name(voice, thing))
        .also(names)
        .also(thing.listing().into_iter().flat_map(Listing::spellings))
}

/// The shortest name that reads back as this thing: its own, `ESCAVE/NAME`, or a request's id.
pub(crate) fn unique_name(voice: Voice, thing: Thing) -> String {
    let name = voice.name(thing);
    let Some(escave) = voice.state.namespace(thing).filter(|_| voice.state.has(thing)) else { return name };
    let means_it = |name: &str| best(voice.state, &normalize(name), true, &Some) == [thing];
    let titled = voice.state.given_name(thing).is_some();
    if titled && means_it(&name) {
        return name;
    }
    let qualified = format!("{}/{name}", party(voice, escave));
    match thing {
        Thing::Request(id) if !titled || !means_it(&qualified) => id.to_string(),
        _ => qualified,
    }
}

/// An escave, or the word for the host.
pub(super) fn party(voice: Voice, escave: Option<EscaveId>) -> String {
    escave.map_or_else(|| Keyword::spell(HOST, (), voice.lang).to_owned(), |escave| voice.name(escave.into()))
}

pub(crate) fn any_thing(state: &State, words: &mut Words) -> Result<Thing> {
    find(state, words, "escave-slot-thing", &Some, &|thing| precedence(state, thing) < 2)
}

/// Like [`any_thing`], but a counselor's name that nothing else has stands for their escave.
pub(super) fn thing_or_counselor(state: &State, words: &mut Words) -> Result<Thing> {
    let (typed, lang) = (words.peek().map(normalize).unwrap_or_default(), words.lang());
    words.offer(|| state.living_escaves().filter_map(|escave| Voice { state, lang }.counselor(escave)));
    any_thing(state, words).or_else(|error| {
        let is_unknown = bearers(state, &typed, false).is_empty();
        counselor_named(state, &typed).filter(|_| is_unknown).map(Thing::from).ok_or(error)
    })
}

/// The one escave whose counselor has this name in either language or, if none has, a name that starts so.
pub(super) fn counselor_named(state: &State, normalized: &str) -> Option<EscaveId> {
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<EscaveId> {
        let names = |escave| Lang::ALL.into_iter().filter_map(move |lang| Voice { state, lang }.counselor(escave));
        state.escaves.keys().copied().filter(|escave| names(*escave).any(|name| fits(&normalize(&name)))).collect()
    };
    let mut found = named(&|name| name == normalized);
    if found.is_empty() && !normalized.is_empty() {
        found = named(&|name| name.starts_with(normalized) || name.split(' ').any(|word| word == normalized));
    }
    if let [only] = found[..] { Some(only) } else { None }
}

/// Whether the word is, in full, the name of a vanger.
pub(super) fn is_vanger(state: &State, word: &str) -> bool {
    state.names.exactly(&normalize(word)).any(|thing| matches!(thing, Thing::Vanger(_)))
}
