//! Typed lines that start as a command does, and are likely to mean something else.

use super::offers::list;
use super::parse::{InputSource, is_strict, parse, parse_task};
use crate::campaign::{Session, Suggestion};
use crate::engine::Game;
use crate::error::Result;
use crate::lang::say;
use crate::listing::{Listing, Tone};
use crate::offer::Offer;
use crate::suggest::{Likelihood, PossiblePost, strike};
use crate::words::common::{NEW, NOTE, UNDO};
use crate::words::{Token, has_flag, normalize, split_line};

/// So high a number after `undo` is as likely to be an entry's.
const LONG_UNDO: i64 = 6;

/// The text as a player's post, unless it can be read as a command. For a person, only a strict one counts, since a
/// post's orders are shown first. The text is taken as it was typed, so its quotes, dashes and `#` stay as they are.
pub(crate) fn possible_post<'t, G: Game>(
    session: &Session<'_, G>,
    text: &'t str,
    is_attended: bool,
) -> Result<Option<PossiblePost<'t>>> {
    let is_read = |tokens: &[Token]| {
        if is_attended { is_strict(session, tokens) } else { parse(session, tokens, InputSource::Script).is_ok() }
    };
    let is_command = || split_line(text).is_ok_and(|tokens| is_read(&tokens));
    Ok(session.own_viewpoint()?.possible_post(text)?.filter(|it| it.likelihood != Likelihood::Certain || !is_command()))
}

/// As a strict line, «заметка Ане: …» is for all, and nobody who writes that means it so. If the line is a note without
/// flags, these are the private notes that it may mean.
pub(crate) fn private_notes<G: Game>(session: &Session<'_, G>, tokens: &[Token]) -> Result<Vec<Suggestion>> {
    let is_note = tokens.first().is_some_and(|verb| NOTE.is(&normalize(&verb.text)));
    if !is_note || has_flag(&Token::joined(tokens)) {
        return Ok(Vec::new());
    }
    let point = session.own_viewpoint()?;
    // The verb hints at an address, but is no part of a text that is kept whole.
    let (with_verb, text) = (Token::joined(tokens), Token::joined(&tokens[1..]));
    let mut found = point.suggest(&with_verb).unwrap_or_default();
    found.retain(|it| it.is_private_note() && !it.keeps(&with_verb));
    if found.is_empty() {
        found = point.suggest(&text).unwrap_or_default();
        found.retain(Suggestion::is_private_note);
    }
    Ok(found)
}

/// What a person is asked before the line is carried out, if it may be a private note, an entry's number, or loose
/// words such as "new cycle". The line as it stands is the last choice, unless it has a fault.
pub(crate) fn other_meanings<G: Game>(session: &Session<'_, G>, tokens: &[Token]) -> Result<Option<(Offer, Listing)>> {
    let (lang, typed) = (session.lang(), Token::joined(tokens));
    let task = parse_task(tokens, lang).filter(|_| tokens.len() > 1 && !has_flag(&typed));
    let suggest = || session.own_viewpoint()?.suggest(&typed);
    let (found, question, as_typed) = match task {
        None if let Some(count) = long_undo(tokens) => {
            (vec![strike(count, lang)], "suggest-perhaps", Some(say!(lang, "suggest-view.undo-several", count = count)))
        }
        None => (private_notes(session, tokens)?, "suggest-readers", Some(say!(lang, "suggest-note"))),
        Some(Ok(_)) if NEW.is(&normalize(&tokens[0].text)) => {
            (suggest()?, "suggest-perhaps", Some(say!(lang, "suggest-new")))
        }
        Some(Ok(_)) => return Ok(None),
        Some(Err(_)) => (suggest()?, "suggest-perhaps", None),
    };
    if found.iter().all(Suggestion::is_plain_note) {
        return Ok(None);
    }
    let mut listing = Listing::default();
    listing.remark(Tone::Plain, say!(lang, question));
    let mut lines = list(&found, &mut listing);
    if let Some(told) = as_typed {
        listing.item(told);
        lines.push(typed.into());
    }
    Ok(Some((Offer::Suggestions { lines, replaces_error: true }, listing)))
}

fn long_undo(tokens: &[Token]) -> Option<i64> {
    let [verb, count] = tokens else { return None };
    count.text.parse().ok().filter(|count| *count >= LONG_UNDO && UNDO.is(&normalize(&verb.text)))
}
