//! Words that ask for secrecy. What the table has read cannot be taken back, so they are heeded even where they fit no
//! action.

use super::evidence::Evidence;
use super::hints::Hints;
use super::names::{self, Cover};
use super::search::Search;
use super::text::{Gap, Text, Word};
use crate::engine::{Action, Audience, Content, Game, Note, Player, PlayerId, Possibilities, Slot, SlotKind, Viewer};
use crate::lang::say;
use crate::view::Key;

pub(super) fn asks_for_secrecy(evidence: &Evidence<'_>) -> bool {
    evidence.hits("secrecy").next().is_some()
}

/// Whether the text asks for secrecy, or names something that the table may not know of.
pub(super) fn is_confidential<G: Game>(search: &Search<'_, G>, evidence: &Evidence<'_>) -> bool {
    asks_for_secrecy(evidence) || named_secret(search, evidence).is_some()
}

/// A post's writer can name only their own secrets. If it were hidden for another's, they would learn of that.
pub(super) fn named_secret<G: Game>(
    &Search { all, writer, .. }: &Search<'_, G>,
    evidence: &Evidence<'_>,
) -> Option<String> {
    evidence.mentions.first()?;
    let public = G::state_seen_by(all.state, Viewer::All);
    let hidden = |Key(key): &Key| {
        hidden_name(
            all,
            &public,
            G::thing_of(all.state, key).filter(|it| writer.is_none() || G::owner(all.state, *it) == writer)?,
        )
    };
    let (secret, known): (Vec<_>, Vec<_>) = evidence.mentions.iter().partition(|(key, _)| hidden(key).is_some());
    // To speak of Марина is not to name «Бомба против Марины».
    let is_known = |cover: &Cover| {
        let covers = |other: &Cover| cover.words.iter().all(|word| other.words.iter().any(|it| it.0 == word.0));
        known.iter().any(|(_, other)| other.worth() > cover.worth() && covers(other))
    };
    secret.into_iter().find(|(_, cover)| !is_known(cover)).and_then(|(key, _)| hidden(key))
}

pub(super) fn is_hidden<G: Game>(all: &Possibilities<'_, G>, thing: G::Thing) -> bool {
    G::has_secrets(all.state, Viewer::All)
        && hidden_name(all, &G::state_seen_by(all.state, Viewer::All), thing).is_some()
}

/// The thing's name, if the table knows it by another.
fn hidden_name<G: Game>(all: &Possibilities<'_, G>, public: &G::State, thing: G::Thing) -> Option<String> {
    G::name(all.state, thing, all.lang).filter(|name| G::name(public, thing, all.lang).as_ref() != Some(name))
}

/// A warning, if all would read a text of the action that names a secret, or is a note about one.
pub(crate) fn warning_of_secret<G: Game>(all: &Possibilities<'_, G>, action: &Action<G>) -> Option<String> {
    G::has_secrets(all.state, Viewer::All).then_some(())?;
    if let Content::Note(Note { on: Some(topic), audience: Audience::All, .. }) = action.content
        && let Some(name) = hidden_name(all, &G::state_seen_by(all.state, Viewer::All), topic)
    {
        return Some(say!(all.lang, "suggest-about-secret", name = name));
    }
    let texts = action.slots().iter().filter(|slot| slot.kind == SlotKind::Text && !slot.is_blank);
    let text = texts.flat_map(|slot| &slot.values).next()?;
    let search = Search::new(all);
    let name = named_secret(&search, &search.evidence(&Text::of(text)))?;
    let is_public = match &action.content {
        Content::Note(note) => note.audience == Audience::All,
        Content::Move(mv) => {
            let mut seen = mv.clone();
            G::hide(all.state, Viewer::All, &mut seen, &mut Vec::new(), &mut Vec::new());
            seen == *mv
        }
        Content::New { .. } => false,
    };
    is_public.then(|| say!(all.lang, "suggest-names-secret", name = name))
}

pub(super) fn is_titled_as_secret<G: Game>(search: &Search<'_, G>, action: &Action<G>) -> bool {
    let titles = action.slots().iter().filter(|slot| slot.kind.is_title());
    let names_secret = |title: &String| named_secret(search, &search.evidence(&Text::of(title))).is_some();
    G::has_secrets(search.all.state, Viewer::All) && titles.flat_map(|slot| &slot.values).any(names_secret)
}

pub(super) fn is_secret<G: Game>(action: &Action<G>) -> bool {
    secret_slot(action).is_some_and(|slot| !slot.values.is_empty())
}

pub(super) fn secret_slot<G: Game>(action: &Action<G>) -> Option<&Slot> {
    action.slots().iter().find(|slot| Hints::of(G::ID).has_mark("hides", &slot.name))
}

/// Drops the name in «тайком от Маши» and «Маше ни слова», since she neither acts, nor gets, nor reads anything.
/// Returns the other words, and the players whose names it has dropped.
pub(super) fn without_those_kept_out<'a, G: Game>(
    search: &Search<'_, G>,
    words: Vec<Word<'a>>,
) -> (Vec<Word<'a>>, Vec<PlayerId>) {
    let (state, lang, hits) = (search.all.state, search.all.lang, search.hints.hits(&words, "secrecy."));
    let is_joined = |place: &usize| words.get(*place).is_some_and(|word| word.gap == Gap::Space);
    let spans = |key| {
        hits.get(key).into_iter().flatten().filter_map(|hit| hit.places.iter().min().zip(hit.places.iter().max()))
    };
    let after = spans("secrecy.from").chain(spans("secrecy.not")).map(|(_, last)| last + 1).filter(is_joined);
    let before =
        spans("secrecy.not").map(|(first, _)| *first).filter(is_joined).filter_map(|first| first.checked_sub(1));
    let players = G::players(state);
    let is_named_at = |player: &Player<G::Thing>, place: usize| {
        let names = [Some(player.name.clone()), player.seat.and_then(|seat| G::name(state, seat, lang))];
        names.iter().flatten().any(|name| names::find(name, &words, |at| at == place).is_some())
    };
    let named = |place: usize| Some((place, players.iter().find(|it| is_named_at(it, place))?.id));
    let (dropped, kept_out): (Vec<usize>, Vec<PlayerId>) = after.chain(before).filter_map(named).unzip();

    let (mut kept, mut gap) = (Vec::new(), Gap::Space);
    for (place, word) in words.into_iter().enumerate() {
        gap = gap.max(word.gap);
        if !dropped.contains(&place) {
            kept.push(Word { gap: std::mem::replace(&mut gap, Gap::Space), ..word });
        }
    }
    (kept, kept_out)
}
