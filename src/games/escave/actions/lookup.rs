//! From a typed name to a thing.

use super::*;
use crate::words::{Candidate, Expected};

/// Reads a name. `fit` says what each thing would mean in this place, and `offered` whether Tab suggests it.
pub(super) fn find<T: Copy + Ord + Into<Thing>>(
    state: &State,
    words: &mut Words,
    slot: Expected,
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

fn any_thing(state: &State, words: &mut Words) -> Result<Thing> {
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

/// Reads a list such as `A,B,C`. A name that has a comma of its own stays whole.
pub(super) fn comma_list<T>(
    words: &mut Words,
    slot: &'static str,
    is_name: impl Fn(&str) -> bool,
    mut read: impl FnMut(&mut Words) -> Result<T>,
) -> Result<Vec<T>> {
    if !words.peek().is_some_and(|word| word.contains(',')) {
        return read(words).map(|only| vec![only]);
    }
    let word = words.word(slot)?;
    let mut rest: &[&str] = &word.split(',').collect::<Vec<_>>();
    let mut names = Vec::new();
    while !rest.is_empty() {
        // No name is longer than 200 characters, and no host types a longer list of names with commas of their own.
        let sizes = rest.iter().scan(0, |size, part| {
            *size += part.chars().count() + 1;
            Some(*size)
        });
        let most = if names.len() < 50 { sizes.take_while(|size| *size <= 201).count() } else { 1 };
        let length = (2..=most).rev().find(|length| is_name(&rest[..*length].join(","))).unwrap_or(1);
        names.push(Token::text(&rest[..length].join(",")));
        rest = &rest[length..];
    }
    words.over(names).each(read)
}
