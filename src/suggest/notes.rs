//! Keeping a text as a note, and who is then to read it. In doubt it has fewer readers, since none can be made to
//! forget.

use super::evidence::Evidence;
use super::hints::Hit;
use super::names;
use super::numbers::{Number, Unit};
use super::secrets::asks_for_secrecy;
use super::text::{Gap, Text, Word};
use super::{AS_NOTE, Suggestion, Target};
use crate::engine::{Game, Player, PlayerId, Possibilities, SlotKind};
use crate::lang::say;
use crate::view::Filling;
use crate::words::common::{DUE, NOTE, TO_HOST, TO_PLAYER};
use crate::words::{Spelling, normalize};

/// What a note scores if its words give its term or its readers. It beats any move that has only the names.
const AS_ADDRESSED_NOTE: f32 = 12.0;
/// A text of fewer words is hardly a story, and scores that much less for each that it lacks.
const SHORTEST_STORY: usize = 4;
/// How far a reader may stand from the word for a whisper: after a comma, or three other words.
const FARTHEST_READER: usize = 4;
const TOO_SHORT: f32 = 0.6;

/// The text as it is, with its score. Nobody has said who is to read it, so a page shows that before it records it.
pub(super) fn plain<G: Game>(
    all: &Possibilities<'_, G>,
    evidence: &Evidence<'_>,
    is_private: bool,
) -> (f32, Suggestion) {
    let text = evidence.text;
    let for_host = is_private.then(|| (TO_HOST.name.to_owned(), "on".to_owned()));
    let values = [("text".to_owned(), text.whole.to_owned())].into_iter().chain(for_host).collect();
    let note = Suggestion::of_line(
        Spelling::new(&NOTE, all.lang).word(text.whole).switch(TO_HOST, is_private),
        say!(all.lang, if is_private { "suggest-note.host" } else { "suggest-note" }),
        Target::Form(Filling { verb: NOTE.name.to_owned(), values }),
    );
    (score_as_story(text), Suggestion { needs_look: true, ..note })
}

pub(super) fn score_as_story(text: &Text<'_>) -> f32 {
    AS_NOTE - TOO_SHORT * SHORTEST_STORY.saturating_sub(text.words.len()) as f32
}

/// The words that say whom a whisper is for.
struct Address<T> {
    /// With none, it is for the host alone.
    readers: Vec<Player<T>>,
    /// No colon ends it, or it names another player too, who is taken to be what it is about.
    is_doubtful: bool,
    /// Where the message starts, in bytes, if a colon parts it from the address.
    message: Option<usize>,
}

/// How far a word stands from the hint. Punctuation between them counts as several words.
fn distance(words: &[Word<'_>], hint: &Hit, place: usize) -> Option<usize> {
    let step = |word: &Word<'_>| if word.gap == Gap::Space { 1 } else { 4 };
    hint.places.iter().map(|it| words[place.min(*it) + 1..=place.max(*it)].iter().map(step).sum()).min()
}

/// The reader is the player who is named nearest to the hint, with any that an "and" joins to them.
fn address<G: Game>(all: &Possibilities<'_, G>, evidence: &Evidence<'_>) -> Option<Address<G::Thing>> {
    let (words, (colon, length)) = (&evidence.text.words, evidence.text.colon());
    let place_of = |it: Player<G::Thing>| Some((names::find(&it.name, words, |at| at < length)?.start()?, it));
    let mut named: Vec<_> = G::players(all.state).into_iter().filter_map(place_of).collect();
    named.sort_by_key(|(place, _)| *place);
    // A weak hint counts only in a few words before a colon.
    let is_short = colon.is_some()
        && words[..length].iter().filter(|it| !it.is_small).count() <= named.len() + 2
        && evidence.hits("against.note").all(|hit| hit.places[0] >= length);
    let hint = evidence.hits("note.private").find(|hit| hit.places[0] < length && (is_short || hit.weight > 2.0));
    // «Тритону: …» needs no hint. In «Тритон: …» he is who speaks.
    let is_only_name =
        matches!(&named[..], [(_, it)] if is_short && length == 1 && words[0].plain != normalize(&it.name));
    if hint.is_none() && !is_only_name {
        return None;
    }

    // In «Вера шепчет Ане», the first is who speaks.
    let is_speaker = |(place, it): &(usize, Player<G::Thing>)| *place == 0 && words[0].plain == normalize(&it.name);
    let listeners = &named[usize::from(named.len() > 1 && is_speaker(&named[0]) && !evidence.is_at("note.and", 1))..];
    let is_and = |place: usize| evidence.is_at("note.and", place);
    let lists = listeners.chunk_by(|one, next| next.0 == one.0 + 1 || next.0 == one.0 + 2 && is_and(one.0 + 1));
    // Names in a row are a list only up to its last "and": in «шепни Маше, Дима врёт» there is none.
    let lists = lists.flat_map(|list| {
        let end = list.iter().rposition(|it| it.0 > list[0].0 && is_and(it.0 - 1)).map_or(1, |last| last + 1);
        [&list[..end]].into_iter().chain(list[end..].chunks(1))
    });
    let nearest = lists.min_by_key(|list| list.iter().filter_map(|it| distance(words, hint?, it.0)).min());
    // In «сказал по секрету, что хочет предать Борю», the one name is too far off to be a reader's.
    let is_near =
        |it: &(usize, _)| hint.and_then(|hint| distance(words, hint, it.0)).is_none_or(|far| far <= FARTHEST_READER);
    let nearest = nearest.filter(|list| list.iter().any(is_near));
    let readers: Vec<_> = nearest.unwrap_or_default().iter().map(|(_, player)| player.clone()).collect();
    let message = colon.filter(|_| is_short && length < words.len()).map(|colon| colon + 1);
    let leaves_out = evidence.hits("secrecy.from").any(|hit| hit.places[0] < length);
    let is_doubtful = hint.is_none() || leaves_out || message.is_none() || readers.len() < named.len();
    // Without a colon, the message is what follows if nothing but the address stands before it.
    let is_of_address = |place: &usize| {
        let is_reader = nearest.unwrap_or_default().iter().any(|it| it.0 == *place);
        is_reader || is_and(*place) || evidence.is_at("note.private", *place) || evidence.is_at("note.that", *place)
    };
    let first = (0..words.len()).find(|place| !is_of_address(place));
    let first = first.filter(|first| nearest.is_some_and(|list| list.iter().all(|it| it.0 < *first)));
    Some(Address { is_doubtful, readers, message: message.or(first.map(|first| words[first].bytes.start)) })
}

/// «Всем кроме Бори».
fn all_but<G: Game>(
    all: &Possibilities<'_, G>,
    evidence: &Evidence<'_>,
    kept_out: &[PlayerId],
) -> Option<Address<G::Thing>> {
    let hint = evidence.hits("note.all-but").next().filter(|_| !kept_out.is_empty())?;
    let (text, end) = (evidence.text, hint.places.iter().max()? + 1);
    // Any other player who is named before the colon may be kept out too.
    let (colon, length) = text.colon();
    let reads = |it: &Player<G::Thing>| {
        !kept_out.contains(&it.id) && names::find(&it.name, &text.words, |at| (end..length).contains(&at)).is_none()
    };
    let message = colon.filter(|_| length <= end + 3 && length < text.words.len()).map(|colon| colon + 1);
    Some(Address { readers: G::players(all.state).into_iter().filter(reads).collect(), is_doubtful: true, message })
}

/// A secret agreement is known to those who make it.
fn pact<G: Game>(all: &Possibilities<'_, G>, evidence: &Evidence<'_>) -> Option<Address<G::Thing>> {
    let hint = evidence.hits("note.dated").next().filter(|_| asks_for_secrecy(evidence))?;
    // Whoever is named after the verb may be its victim.
    let is_party =
        |it: &Player<G::Thing>| names::find(&it.name, &evidence.text.words, |at| at < hint.places[0]).is_some();
    let readers: Vec<_> = G::players(all.state).into_iter().filter(is_party).collect();
    (readers.len() > 1).then_some(Address { readers, is_doubtful: true, message: None })
}

/// A note whose words say more than its text, with its score: the term of a truce, or whom a whisper is for.
pub(super) fn addressed<G: Game>(
    all: &Possibilities<'_, G>,
    evidence: &Evidence<'_>,
    is_confidential: bool,
    kept_out: &[PlayerId],
) -> Option<(f32, Suggestion)> {
    let (whole, lang) = (evidence.text.whole, all.lang);
    let term = |number: &Number| match number.unit {
        Unit::Date => Some(number.value.to_string()),
        // «На два цикла раньше, мы договорились» moves a date, and sets no term.
        Unit::Span if ["date.sooner", "date.later"].iter().any(|key| evidence.hits(key).next().is_some()) => None,
        Unit::Span => Some(format!("+{}", number.value)),
        _ => None,
    };
    let due = evidence.hits("note.dated").next().and_then(|_| evidence.numbers.iter().find_map(term));
    let address =
        match all_but(all, evidence, kept_out).or_else(|| address(all, evidence)).or_else(|| pact(all, evidence)) {
            None if due.is_none() => return None,
            None => is_confidential.then(|| Address { readers: Vec::new(), is_doubtful: true, message: None }),
            address => address,
        };
    let text = address.as_ref().and_then(|it| it.message).map_or(whole, |start| whole[start..].trim());
    let readers = address.as_ref().map(|it| &it.readers[..]);

    let to = readers.into_iter().flatten().map(|it| (TO_PLAYER.name, it.id.0.to_string()));
    let for_host = matches!(readers, Some([])).then(|| (TO_HOST.name, "on".to_owned()));
    let values =
        [("text", text.to_owned())].into_iter().chain(to).chain(for_host).chain(due.map(|due| (DUE.name, due)));
    let values = values.map(|(name, id)| (name.to_owned(), id)).collect();
    let note = all.action(&Filling { verb: NOTE.name.to_owned(), values })?;
    let kept = match readers {
        None => say!(lang, "suggest-note"),
        Some([]) => say!(lang, "suggest-note.host"),
        Some(readers) => {
            say!(lang, "suggest-note.players", names = lang.list(&Vec::from_iter(readers.iter().map(|it| &it.name))))
        }
    };
    let date = note.slots().iter().filter(|slot| slot.kind == SlotKind::Date).find_map(|slot| slot.chosen.first());
    let told = date.map_or(kept.clone(), |date| say!(lang, "suggest-note.due", note = kept, date = date));
    let needs_look = address.as_ref().is_some_and(|it| it.is_doubtful);
    let suggestion = Suggestion { told, needs_look, ..Suggestion::of(all, &note) };
    (address.is_some() || date.is_some()).then_some((AS_ADDRESSED_NOTE, suggestion))
}
