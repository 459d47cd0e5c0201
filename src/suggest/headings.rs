//! The words before a post that say whose it is: "Ann's post: …", «Аня пишет: …», or a messenger's header.

use std::borrow::Cow;

use super::markup::{header, without_headers};
use super::names::{self, Cover};
use super::search::Search;
use super::text::{Gap, words};
use crate::engine::{Game, Player, Possibilities};

/// In words.
const LONGEST_HEADING: usize = 9;

/// A text that may be a player's post.
pub(crate) struct PossiblePost<'a> {
    /// The players who may have written it.
    pub writers: Vec<String>,
    /// Without the words that name its writer.
    pub text: Cow<'a, str>,
    pub likelihood: Likelihood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likelihood {
    /// Its heading calls it a post, or is a line of its own.
    Certain,
    /// It has two sentences after a player's name, or three without one.
    Likely,
    /// It has a player's name or two sentences, as a move or a story may.
    Possible,
}

/// It is `None` if the text has one sentence, and names no writer.
pub(crate) fn possible_post<'a, G: Game>(all: &Possibilities<'_, G>, typed: &'a str) -> Option<PossiblePost<'a>> {
    let (search, typed) = (Search::new(all), typed.trim());
    let players: Vec<_> = G::players(all.state).into_iter().filter(|it| it.seat.is_some()).collect();
    let sentences = |text: &str| words(text).iter().filter(|word| word.gap == Gap::Sentence).count();
    let by = |writer: &Player<G::Thing>, text, likelihood| PossiblePost {
        writers: vec![writer.name.clone()],
        text,
        likelihood,
    };
    let sender = typed.lines().next().and_then(header).map(|(name, _)| words(name));
    let is_sender =
        |it: &&Player<_>| sender.as_ref().is_some_and(|name| names::find(&it.name, name, |_| true).is_some());
    if let Some(writer) = players.iter().find(is_sender) {
        return Some(by(writer, without_headers(typed).into(), Likelihood::Certain));
    }
    let headed = split_heading(typed).and_then(|(heading, text)| {
        let (writer, says_post) = players.iter().find_map(|it| Some((it, names_only(&search, heading, it)?)))?;
        let unsaid = if sentences(text) > 1 { Likelihood::Likely } else { Likelihood::Possible };
        Some(by(
            writer,
            text.into(),
            if says_post || typed[heading.len()..].trim_start_matches([':', ' ']).starts_with('\n') {
                Likelihood::Certain
            } else {
                unsaid
            },
        ))
    });
    headed.or_else(|| {
        let (words, mut writers) = (Some(words(typed)).filter(|_| sentences(typed) > 1)?, players.clone());
        // A post often names its own counselor.
        let is_named = |seat| {
            G::characters(all.state, all.lang)
                .iter()
                .any(|it| it.seat == seat && names::find(&it.name, &words, |_| true).is_some())
        };
        writers.sort_by_cached_key(|it| !is_named(it.seat));
        let likelihood = if sentences(typed) > 2 { Likelihood::Likely } else { Likelihood::Possible };
        Some(PossiblePost { writers: writers.into_iter().map(|it| it.name).collect(), text: typed.into(), likelihood })
    })
}

/// Parts the text at its first colon, dash, quotation or line end. Quotation marks round all the rest are left out.
fn split_heading(typed: &str) -> Option<(&str, &str)> {
    let ends = [":", "\n", " - ", " – ", " — ", " \"", " “", " «"];
    let (heading, text) = typed.split_at(ends.iter().filter_map(|end| typed.find(end)).min()?);
    let text = text.trim_start();
    let text = [":", "- ", "– ", "— "].iter().find_map(|end| text.strip_prefix(end)).unwrap_or(text).trim_start();
    let inner = |(open, close): (char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains([open, close]))
    };
    let text = [('"', '"'), ('“', '”'), ('«', '»')].into_iter().find_map(inner).unwrap_or(text);
    // A command's flags are no part of a post.
    let has_flag = text.split_whitespace().any(|word| word.starts_with("--") && word.contains(char::is_alphabetic));
    (!text.is_empty() && !has_flag).then_some((heading, text))
}

/// If the heading names that player and says no more than that they write, returns whether it does say so.
fn names_only<G: Game>(search: &Search<'_, G>, heading: &str, player: &Player<G::Thing>) -> Option<bool> {
    let (all, words) = (search.all, Some(words(heading)).filter(|it| it.len() <= LONGEST_HEADING)?);
    let hits = search.hints.hits(&words, "heading");
    let is_hinted = |place: usize| hits.values().flatten().any(|hit| hit.places.contains(&place));
    let seat = player.seat.and_then(|seat| G::name(all.state, seat, all.lang));
    let named: Vec<_> = seat.iter().chain([&player.name]).filter_map(|it| names::find(it, &words, |_| true)).collect();
    let is_name = |place: usize| named.iter().flat_map(|it| &it.words).any(|it| it.0 == place);
    let is_known = |place: usize| {
        words[place].is_small || is_name(place) || is_hinted(place) || words[place].plain.parse::<u32>().is_ok()
    };
    // In "post for Ann" and «письмо Ане» she is the reader.
    let is_dative =
        |name: &Cover| !name.is_exact && name.words.iter().any(|it| words[it.0].plain.ends_with(['е', 'у', 'ю']));
    let is_reader = named.iter().any(is_dative)
        || hits.get("heading.to").into_iter().flatten().any(|hit| is_name(hit.places[0] + 1));
    (!named.is_empty() && !is_reader && (0..words.len()).all(is_known)).then(|| hits.contains_key("heading.post"))
}
