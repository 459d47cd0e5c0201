//! The suggestions for a line that has no reading.

use super::post::list_writers;
use super::verbs::game_with;
use crate::campaign::{Permission, Session, Suggestion};
use crate::engine::Game;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::say;
use crate::listing::{Listing, Tone};
use crate::offer::{Offer, OfferedLine};
use crate::suggest::Likelihood;
use crate::words::{Token, has_flag};

/// Adds what the line may mean to its error, for the host to pick from. `has_verb` says that it starts as a command
/// does, and `is_typed` that a person is there to pick. `tell` gives the sentence of a strict line that is a move.
pub(super) fn offering<G: Game>(
    session: &Session<'_, G>,
    tokens: &[Token],
    has_verb: bool,
    is_typed: bool,
    tell: &dyn Fn(&str) -> Option<String>,
    error: Error,
) -> Error {
    let nearest = match error.offer() {
        None => None,
        Some(Offer::Nearest(line)) if is_typed && tokens.len() > 1 => Some(line.clone()),
        Some(_) => return error,
    };
    let is_loose = error.kind() == ErrorKind::Usage
        && if has_verb { is_typed && tokens.len() > 1 } else { is_typed || tokens.len() > 1 };
    let text = Token::joined(tokens);
    // A note without its `--host` would be public, so a line with a flag gets no suggestions.
    if has_flag(&text) || !is_loose || session.require(Permission::TypeCommands).is_err() {
        return error;
    }
    let comment = tokens.last().and_then(|last| last.comment.as_ref()).filter(|_| is_typed);
    let text = comment.map_or(text.clone(), |comment| format!("{text} {comment}"));
    let Ok(point) = session.own_viewpoint() else { return error };
    let mut found = point.suggest(&text).unwrap_or_default();
    found.retain(|it| it.line.is_some() || is_typed && it.draft.is_some());
    let post = if is_typed { point.possible_post(&text).ok().flatten() } else { None };
    // The error of any game's command, or of one word, says more than that it could be a note.
    let is_error_enough = tokens.len() < 2 || tokens.first().is_some_and(|it| game_with(&it.text).is_some());
    if post.is_none() && nearest.is_none() && found.first().is_none_or(|it| it.is_plain_note() && is_error_enough) {
        return error;
    }
    let nearest = nearest.and_then(|line| unless_suggested(line, &mut found));
    let is_post = post.as_ref().is_some_and(|it| it.likelihood != Likelihood::Possible);
    // After an answer, or for a text that no one move accounts for, the less likely ones only hide the rest.
    let (is_answered, mut rank) = (is_typed && found.first().is_some_and(|it| !it.answer.is_empty()), 0..);
    found.retain(|it| !is_post && !is_answered || rank.next() == Some(0) || it.is_plain_note() || it.is_private_note());
    let (lang, mut listing) = (session.lang(), Listing::default());
    listing.remark(
        Tone::Plain,
        say!(lang, if is_answered && !is_post { "suggest-perhaps.answer" } else { "suggest-perhaps" }),
    );
    let mut lines: Vec<_> =
        post.iter().filter(|_| is_post).flat_map(|it| list_writers(it, lang, &mut listing)).collect();
    if let Some(line) = nearest {
        listing.item(tell(&line).unwrap_or_else(|| line.clone()));
        listing.details(Tone::Command, [&line]);
        lines.push(line.into());
    }
    lines.extend(list(&found, &mut listing));
    lines.extend(post.iter().filter(|_| !is_post).flat_map(|it| list_writers(it, lang, &mut listing)));
    error.offering(Offer::Suggestions { lines, replaces_error: !has_verb || is_post || is_sure(&found) }, listing)
}

fn is_sure(found: &[Suggestion]) -> bool {
    found.first().is_some_and(|it| !it.needs_look && it.forecast.refusal.is_none())
}

/// The nearest line, if it adds to the suggestions. One of those that is the same line becomes the first, since two
/// ways of reading agree on it.
fn unless_suggested(nearest: String, found: &mut [Suggestion]) -> Option<String> {
    if found.first().is_some_and(|it| it.further.is_some()) {
        return None;
    }
    if let Some(place) = found.iter().position(|it| it.line.as_ref() == Some(&nearest)) {
        found[..=place].rotate_right(1);
        (found[0].remark, found[0].needs_look) = (None, false);
        return None;
    }
    (!is_sure(found)).then_some(nearest)
}

/// Adds those that have a line to the listing, and returns their lines.
pub(super) fn list(found: &[Suggestion], listing: &mut Listing) -> Vec<OfferedLine> {
    let line = |it: &Suggestion| it.line.clone().map(OfferedLine::from).or(it.draft.clone().map(|draft| draft.line));
    let listed = |it: &Suggestion| {
        line(it).inspect(|_| it.list(listing)).map(|line| OfferedLine { further: it.further.clone(), ..line })
    };
    found.iter().filter_map(listed).collect()
}

/// The suggestions for what a line says after the move that has just been taken from it.
pub(crate) fn further_moves<G: Game>(session: &Session<'_, G>, words: &str) -> Result<(Offer, Listing)> {
    let mut listing = Listing::default();
    listing.remark(Tone::Heading, say!(session.lang(), "suggest-further.now", words = words));
    let lines = list(&session.own_viewpoint()?.suggest(words)?, &mut listing);
    Ok((Offer::Suggestions { lines, replaces_error: true }, listing))
}
