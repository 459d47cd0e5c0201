//! A note as its reader sees it.

use chrono::NaiveDate;

use crate::chronicle::edition::Edition;
use crate::chronicle::story::{StoryNote, date_in_words};
use crate::engine::Note;
use crate::engine::{Audience, Game, PlayerId, Viewer};
use crate::lang::say;

pub(super) struct PlacedNote<T> {
    pub note: StoryNote,
    /// The owner of the note's subject or, if it has none, its author's seat.
    pub owner: Option<T>,
    pub author_seat: Option<T>,
    pub subject: Option<T>,
}

/// `written` is the note's date, if that differs from the evening's.
pub(super) fn place<G: Game>(
    state: &G::State,
    note: &Note<G::Thing>,
    written: Option<NaiveDate>,
    edition: &Edition<'_>,
) -> PlacedNote<G::Thing> {
    let lang = edition.lang;
    let names_players = note.by.is_some() || matches!(note.audience, Audience::Players(_));
    let players = if names_players { [G::players(state), G::characters(state, lang)].concat() } else { Vec::new() };
    let player = |id: PlayerId| players.iter().find(|player| player.id == id);
    let name = |id: PlayerId| player(id).map_or_else(|| say!(lang, "chronicle-somebody"), |it| it.name.clone());
    let subject = note.on.filter(|thing| G::name(state, *thing, lang).is_some());
    let author_seat = note.by.and_then(player).and_then(|player| player.seat);
    let owner = subject.and_then(|thing| G::owner(state, thing)).or(author_seat);
    let private = match (&note.audience, edition.viewer) {
        (Audience::All, _) => None,
        (Audience::Host, _) => Some(say!(lang, "chronicle-private.host")),
        (Audience::Players(ids), Viewer::Host) => {
            let names: Vec<String> = ids.iter().copied().map(name).collect();
            Some(say!(lang, "chronicle-private.players", names = lang.list(&names), count = names.len()))
        }
        // Only the host may know who else received the note.
        (Audience::Players(_), _) => Some(say!(lang, "chronicle-private")),
    };
    let on = subject.filter(|thing| Some(*thing) != author_seat).map(|thing| G::title(state, thing, lang));
    // A note that names its subject needs no label. The name's last letter is left out, as Russian changes it.
    let is_named = |name: &str| note.text.contains(name.strip_suffix(|_| name.chars().count() > 3).unwrap_or(name));
    let on = on.filter(|name| !is_named(name));
    let written = written.map(|date| date_in_words(date, lang));
    let note =
        StoryNote { text: note.text.clone(), by: note.by.map(name), on, private, written, due: note.date::<G>(lang) };
    PlacedNote { note, owner, author_seat, subject }
}
