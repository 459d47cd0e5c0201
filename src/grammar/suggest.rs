//! The words of `suggest` and `post`, and the suggestions for a line that has no reading.

use super::queries::look;
use super::request::Request;
use crate::campaign::{Look, Permission, Post, Query, Session};
use crate::engine::{Game, Viewer, read_player, read_text};
use crate::error::{Error, Offer, Result};
use crate::lang::msg;
use crate::words::common::{BY, FOR};
use crate::words::{Flag, Keyword, Spelling, Takes, Token, Verb, Words};

const POST: Flag = Flag::new("post", "пост", Takes::Nothing);
pub(super) const FLAGS: &[Flag] = &[FOR, POST, BY];

pub(super) fn suggest<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |state, _, words| {
        if !words.switch(POST) {
            return read_text(words).map(Query::Suggest);
        }
        session.require(Permission::TypeCommands)?;
        Ok(Query::OrdersIn(words.required(BY, |words| read_player::<G>(state, words))?, read_text(words)?))
    })
}

const TAKE: Flag = Flag::new("take", "взять", Takes::One);
pub(super) const POST_VERB: Verb = Verb::new("post", &["пост"], "group-story").flags(&[TAKE]);
/// Whether to take all of a post's orders, or none.
const WHOLE: &[Keyword<bool>] = &[Keyword::new(true, &["all"], &["все"]), Keyword::new(false, &["none"], &["ничего"])];

pub(super) fn post<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Request<G>> {
    session.require(Permission::TypeCommands)?;
    let point = session.own_viewpoint()?;
    let (state, lang) = (point.state()?, words.lang());
    let (player, text) = (read_player::<G>(&*state, words)?, read_text(words)?);
    let read = point.orders_in(player, &text)?;
    let (found, is_private) = (read.orders, read.is_confidential);
    let listed = |cause| {
        let lines = (1..).zip(&found).map(|(number, it)| format!("  {number:>3}  {}", it.order.told));
        lines.fold(Error::usage(cause), Error::hint)
    };
    let numbers = words.flag(TAKE, |words| {
        if let Some(is_all) = words.try_keyword(WHOLE) {
            return Ok((1..=found.len()).filter(|_| is_all).collect());
        }
        let number = |word: &str| word.trim().parse().ok().filter(|number| (1..=found.len()).contains(number));
        let typed = words.word("slot-number")?;
        typed
            .split(',')
            .map(number)
            .collect::<Option<Vec<usize>>>()
            .ok_or_else(|| listed(msg!("post-no-such", word = typed, count = found.len())))
    })?;
    let numbers = numbers.ok_or_else(|| {
        let name = G::players(&*state).into_iter().filter(|it| it.id == player).map(|it| it.name);
        let all = (1..=found.len()).map(|number| number.to_string()).collect::<Vec<_>>().join(",");
        let take = if found.is_empty() { Keyword::spell(WHOLE, false, lang) } else { &all };
        let line = Spelling::new(&POST_VERB, lang).words(name).word(&text).flag(TAKE, [take]).done();
        listed(msg!("post-which", count = found.len())).offering(Offer::Nearest(line))
    })?;
    let orders =
        (1..).zip(found).filter(|(number, _)| numbers.contains(number)).map(|(_, it)| (it.filling, None)).collect();
    Ok(Request::Post(Post { player, text, is_private, excerpt: None, orders }))
}

/// Adds what the line may mean to its error, for the host to pick from.
pub(super) fn offering<G: Game>(session: &Session<'_, G>, tokens: &[Token], error: Error) -> Error {
    // A note without its `--host` would be public, so a line with a flag gets no suggestions.
    let is_prose = tokens.len() > 1 && tokens.iter().all(|token| !token.text.starts_with("--"));
    if !is_prose || error.offer().is_some() || session.require(Permission::TypeCommands).is_err() {
        return error;
    }
    let found = session.own_viewpoint().and_then(|point| point.suggest(&Token::joined(tokens))).unwrap_or_default();
    let (lines, told): (Vec<String>, Vec<String>) =
        found.into_iter().filter_map(|it| Some((it.line?, it.told))).unzip();
    if lines.is_empty() {
        return error;
    }
    let numbered = (1..)
        .zip(told.iter().zip(&lines))
        .map(|(number, (told, line))| format!("  {number:>3}  {told}\n       {line}"));
    numbered.fold(error.hint(msg!("suggest-perhaps")), Error::hint).offering(Offer::Readings(lines))
}
