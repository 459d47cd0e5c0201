//! The words before a post that say whose it is: "Ann's post: …", «Аня пишет: …», or a messenger's header.

use std::borrow::Cow;

use super::hints::Hints;
use super::markup::{header, without_headers};
use super::names::{self, Cover};
use super::text::{Gap, words};
use crate::engine::{Game, Player, Possibilities};
use crate::words::has_flag;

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
    /// Its heading calls it a post, is a line of its own, or has whole sentences after it.
    Certain,
    /// It has a signature or three sentences, and no heading.
    Likely,
    /// It has a player's name or two sentences, as a move or a story may.
    Possible,
}

/// It is `None` if the text has one sentence, and names no writer.
pub(crate) fn possible_post<'a, G: Game>(all: &Possibilities<'_, G>, typed: &'a str) -> Option<PossiblePost<'a>> {
    let (typed, mut players) = (typed.trim(), G::players(all.state));
    players.retain(|it| it.seat.is_some());
    if let Some(post) = headed(all, &players, typed) {
        return Some(post);
    }
    if let Some(writer) = signed(&players, typed) {
        return Some(PossiblePost { writers: vec![writer], text: typed.into(), likelihood: Likelihood::Likely });
    }
    let likelihood = match sentences(typed) {
        0 | 1 => return None,
        2 => Likelihood::Possible,
        _ => Likelihood::Likely,
    };
    Some(PossiblePost { writers: players.into_iter().map(|it| it.name).collect(), text: typed.into(), likelihood })
}

/// The player whose name ends the text as a signature does: after a whole sentence and a dash.
fn signed<T>(players: &[Player<T>], typed: &str) -> Option<String> {
    let (text, name) = typed.rsplit_once(['—', '–', '-'])?;
    let is_whole = text.trim_end_matches(' ').ends_with(['.', '!', '?', ')', '\n']);
    players.iter().find(|it| is_whole && it.name == name.trim()).map(|it| it.name.clone())
}

fn sentences(text: &str) -> usize {
    words(text).iter().filter(|word| word.gap == Gap::Sentence).count()
}

/// The post of the player whom the text's heading names.
fn headed<'a, G: Game>(
    all: &Possibilities<'_, G>,
    players: &[Player<G::Thing>],
    typed: &'a str,
) -> Option<PossiblePost<'a>> {
    let by = |writer: &Player<G::Thing>, text, likelihood| PossiblePost {
        writers: vec![writer.name.clone()],
        text,
        likelihood,
    };
    let sender = typed.lines().next().and_then(header).map(|(name, _)| words(name)).unwrap_or_default();
    if let Some(writer) = players.iter().find(|it| names::find(&it.name, &sender, |_| true).is_some()) {
        return Some(by(writer, without_headers(typed).into(), Likelihood::Certain));
    }
    let (heading, text) = split_heading(typed)?;
    let (writer, says_post) = players.iter().find_map(|it| Some((it, names_only(all, heading, it)?)))?;
    let is_own_line = typed[heading.len()..].trim_start_matches([':', ' ']).starts_with('\n');
    let is_sentence = text.starts_with(char::is_uppercase) && text.ends_with(['.', '!']);
    let is_certain = says_post || is_own_line || sentences(text) > 1 || is_sentence;
    Some(by(writer, text.into(), if is_certain { Likelihood::Certain } else { Likelihood::Possible }))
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
    (!text.is_empty() && !has_flag(text)).then_some((heading, text))
}

/// If the heading names that player and says no more than that they write, returns whether it does say so.
fn names_only<G: Game>(all: &Possibilities<'_, G>, heading: &str, player: &Player<G::Thing>) -> Option<bool> {
    let words = Some(words(heading)).filter(|it| it.len() <= LONGEST_HEADING)?;
    let hits = Hints::of(G::ID).hits(&words, "heading");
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
