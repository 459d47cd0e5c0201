//! A note's slots, which are the same in every game.

use super::{Count, Input, SlotKind, Slots, Written};
use crate::engine::{Audience, Game, Note, Player, PlayerId, Viewer};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::words::common::{BY, CHAPTER_LETTERS, DUE, ON, REMIND, TO_HOST, TO_PLAYER};
use crate::words::{Candidate, Verb, Words, normalize, resolve};

/// How many chapters ahead a form offers. Any later one can still be given.
const DATES_OFFERED: u32 = 7;

fn note<G: Game>(state: &G::State, slots: &mut Slots) -> Result<Note<G::Thing>> {
    let lang = slots.lang();
    let write = |thing: &G::Thing, how| match how {
        Written::Id => G::key(*thing).0,
        Written::Label => G::title(state, *thing, lang),
        Written::Word => G::name(state, *thing, lang).unwrap_or_default(),
    };
    let thing = Input::new("on", SlotKind::Choice, |words| G::thing(state, words), write);
    let on = slots.maybe_about(thing.taking(|id| G::thing_of(state, id)).flag(ON))?;
    let text = slots.one(Input::text("text").reading(read_text))?;
    slots.explain(|| msg!("form-note-readers").say(lang));
    let authors = || [G::players(state), G::characters(state, lang)].concat();
    let viewer = slots.viewer;
    let is_theirs = move |id: &PlayerId| !matches!(viewer, Viewer::Player(own) if character_of::<G>(state, own, lang).is_none_or(|it| it.id != *id));
    let by = slots.maybe(person("by", authors, |words| read_author::<G>(state, words)).usually(is_theirs).flag(BY))?;
    let audience = audience::<G>(state, slots)?.unwrap_or(Audience::All);
    let due = slots.maybe(date::<G>(state, lang).flag(DUE).hosts())?;
    Ok(Note { text, on, by, audience, due })
}

/// A dated note for the host alone.
fn reminder<G: Game>(state: &G::State, slots: &mut Slots) -> Result<Note<G::Thing>> {
    let due =
        slots.one(date::<G>(state, slots.lang()).named("when").or_default([G::chapter(state).saturating_add(1)]))?;
    let text = slots.one(Input::text("text").reading(read_text))?;
    Ok(Note { text, on: None, by: None, audience: Audience::Host, due: Some(due) })
}

/// `verb` is `note` or `remind`.
pub(crate) fn written<G: Game>(verb: &Verb, state: &G::State, slots: &mut Slots) -> Result<Note<G::Thing>> {
    if verb.name == REMIND.name { reminder::<G>(state, slots) } else { note::<G>(state, slots) }
}

/// This chapter or a later one. In a form, a bare number is that of a chapter.
fn date<G: Game>(state: &G::State, lang: Lang) -> Input<'_, u32> {
    let now = G::chapter(state);
    let chapter = move |word: &str| {
        let ahead = Words::signed(word)?.map(|by| now.saturating_add_signed(by));
        let unknown =
            || Error::usage(msg!("note-date-unknown", word = word, example = G::chapter_name(now.saturating_add(2))));
        match ahead.or(Words::lettered(word, CHAPTER_LETTERS)?).ok_or_else(unknown)? {
            due if due < now || word.starts_with('-') => Err(Error::usage(msg!("note-date-past", word = word))),
            due => Ok(due),
        }
    };
    let write = move |&due: &u32, how| {
        let by = due.saturating_sub(now);
        match how {
            Written::Label => format!("+{by} ({})", say!(lang, format!("game-{}.chapter", G::ID), number = due)),
            Written::Id | Written::Word => format!("+{by}"),
        }
    };
    let posted = move |id: &str| {
        if id.starts_with(|it: char| it.is_ascii_digit()) { chapter(&format!("c{id}")) } else { chapter(id) }
    };
    Input::new("due", SlotKind::Date, move |words| chapter(&words.word("slot-date-of-note")?), write)
        .among(move || (1..=DATES_OFFERED).map(move |by| now.saturating_add(by)))
        .taking(move |id| posted(id).ok())
}

/// The game's character in whose name the player may write, such as their escave's counselor.
pub(crate) fn character_of<G: Game>(state: &G::State, player: PlayerId, lang: Lang) -> Option<Player<G::Thing>> {
    let seat = G::players(state).into_iter().find(|it| it.id == player && !G::has_left(state, player))?.seat?;
    G::characters(state, lang).into_iter().find(|it| it.seat == Some(seat))
}

/// The private readers, if any are given.
pub(crate) fn audience<G: Game>(state: &G::State, slots: &mut Slots) -> Result<Option<Audience>> {
    let for_host = slots.switch(Input::switch("host", TO_HOST))?;
    let reader = person("to", || G::players(state), |words| read_player::<G>(state, words));
    let viewer = slots.viewer;
    let is_in_reach =
        move |id: &PlayerId| !matches!(viewer, Viewer::Player(own) if own == *id || !G::can_talk(state, [own, *id]));
    let mut to =
        slots.many(reader.usually(is_in_reach).flag(TO_PLAYER).shown_if(!for_host), Count::Set { least: 0 })?;
    to.sort_unstable();
    to.dedup();
    Ok(if to.is_empty() { for_host.then_some(Audience::Host) } else { Some(Audience::Players(to)) })
}

pub(crate) fn read_text(words: &mut Words) -> Result<String> {
    // In the shell, a lone dash has been replaced by standard input before the line gets here.
    if words.is_lone_dash() {
        return Err(Error::usage(msg!("note-no-input")).hint(msg!("note-no-input.hint")));
    }
    words.text("slot-text")
}

fn person<'a, T>(
    name: &'static str,
    all: impl Fn() -> Vec<Player<T>> + Copy + 'a,
    read: impl Fn(&mut Words) -> Result<PlayerId> + 'a,
) -> Input<'a, PlayerId> {
    let write = move |id: &PlayerId, how| match how {
        Written::Id => id.0.to_string(),
        _ => all().into_iter().find(|it| it.id == *id).map(|it| it.name).unwrap_or_default(),
    };
    Input::new(name, SlotKind::Choice, read, write).among(move || all().into_iter().map(|it| it.id).collect::<Vec<_>>())
}

pub(crate) fn read_player<G: Game>(state: &G::State, words: &mut Words) -> Result<PlayerId> {
    let players = G::players(state);
    words.name("slot-player", |_| None, || players.iter().map(|it| Candidate::new(it.id, &it.name)).collect())
}

/// A player or, if no player's name starts with the word, one of the game's characters.
fn read_author<G: Game>(state: &G::State, words: &mut Words) -> Result<PlayerId> {
    let (typed, lang) = (words.peek().unwrap_or_default().to_owned(), words.lang());
    read_player::<G>(state, words).or_else(|error| {
        let is_doubtful = G::players(state).iter().any(|it| normalize(&it.name).starts_with(&normalize(&typed)));
        let named = Lang::ALL.map(|lang| G::characters(state, lang)).concat();
        let candidate = |it: &Player<G::Thing>| {
            let names = named.iter().filter(|other| other.id == it.id).map(|other| other.name.as_str());
            Candidate::new(it.id, &it.name).also(names.flat_map(|name| name.split(' ').chain([name])))
        };
        let found = resolve(&typed, "slot-player", G::characters(state, lang).iter().map(candidate).collect());
        found.ok().filter(|_| !is_doubtful).ok_or(error)
    })
}
