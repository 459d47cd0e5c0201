//! The words of `suggest` and `post`, and the suggestions for a line that has no reading.

use super::queries::look;
use super::request::Request;
use crate::campaign::{Look, Permission, Post, Query, Session};
use crate::engine::{Game, Viewer, read_player, read_text};
use crate::error::{Error, ErrorKind, Offer, Result};
use crate::lang::{msg, say};
use crate::suggest::FoundOrder;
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
        let lines = (1..).zip(&found).flat_map(|(number, it)| {
            numbered(number, &it.order.told, it.order.forecast.refusal.iter().chain(&it.caution).chain(&it.order.line))
        });
        let remarks = read.warning.iter().cloned().chain([if is_private {
            say!(lang, "post-hidden")
        } else {
            say!(lang, "post-open")
        }]);
        lines.chain(remarks).fold(Error::usage(cause), Error::hint)
    };
    let numbers = words.flag(TAKE, |words| {
        if let Some(is_all) = words.try_keyword(WHOLE) {
            // What all have been told cannot be taken back, so such an order must be named by its number.
            let is_unsafe = is_all && found.iter().any(|it| it.cannot_be_hidden);
            return if is_unsafe {
                Err(listed(msg!("post-which.public")))
            } else {
                Ok((1..=found.len()).filter(|_| is_all).collect())
            };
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
        let is_likely = |it: &FoundOrder| it.caution.is_none() && it.order.forecast.refusal.is_none();
        let likely =
            (1..).zip(&found).filter(|(_, it)| is_likely(it)).map(|(number, _): (usize, _)| number.to_string());
        let likely = Some(likely.collect::<Vec<_>>().join(",")).filter(|it| !it.is_empty());
        let likely = likely.unwrap_or_else(|| Keyword::spell(WHOLE, false, lang).to_owned());
        let line = format!("{} {}", Spelling::new(&POST_VERB, lang).words(name).word(&text).done(), TAKE.spelled(lang));
        listed(msg!("post-which", count = found.len())).offering(Offer::Orders { line, likely })
    })?;
    let orders =
        (1..).zip(found).filter(|(number, _)| numbers.contains(number)).map(|(_, it)| (it.filling, None)).collect();
    Ok(Request::Post(Post { player, text, is_private, excerpt: None, orders }))
}

/// Whether a line only says which of a post's orders to take.
pub(crate) fn is_choice_of_orders(line: &str) -> bool {
    Keyword::find(WHOLE, line.trim()).is_some() || line.chars().all(|it| it.is_ascii_digit() || ", ".contains(it))
}

fn numbered<'a>(number: usize, told: &str, details: impl Iterator<Item = &'a String>) -> Vec<String> {
    std::iter::once(format!("  {number:>3}  {told}")).chain(details.map(|detail| format!("       {detail}"))).collect()
}

/// Adds what the line may mean to its error, for the host to pick from. `is_typed` says that a person is there to pick.
pub(super) fn offering<G: Game>(
    session: &Session<'_, G>,
    tokens: &[Token],
    has_verb: bool,
    is_typed: bool,
    error: Error,
) -> Error {
    // A note without its `--host` would be public, so a line with a flag gets no suggestions.
    let is_prose = tokens.len() > 1 && tokens.iter().all(|token| !token.text.starts_with("--"));
    let is_loose = error.kind() == ErrorKind::Usage && (!has_verb || is_typed && tokens.len() > 2);
    if !is_prose || !is_loose || error.offer().is_some() || session.require(Permission::TypeCommands).is_err() {
        return error;
    }
    let (text, lang) = (Token::joined(tokens), session.lang());
    let mut found = session.own_viewpoint().and_then(|point| point.suggest(&text)).unwrap_or_default();
    found.retain(|it| it.line.is_some());
    // A command's own error says more than that its words could be a note.
    if found.first().is_none_or(|first| has_verb && first.is_plain_note()) {
        return error;
    }
    let post = as_post(session, &text).map(|(line, name)| (line, say!(lang, "suggest-post", name = name), Vec::new()));
    let choices = found.into_iter().filter_map(|it| {
        let details = it.answer.into_iter().chain(it.forecast.refusal).chain(it.left_out).chain(it.line.clone());
        Some((it.line?, it.told, details.collect::<Vec<_>>()))
    });
    let choices: Vec<_> = post.into_iter().chain(choices).collect();
    let list = (1..).zip(&choices).flat_map(|(number, (_, told, details))| numbered(number, told, details.iter()));
    let lines = choices.iter().map(|(line, ..)| line.clone()).collect();
    match is_typed && !has_verb {
        true => list.fold(Error::usage(msg!("suggest-perhaps")), Error::hint).offering(Offer::Suggestions(lines)),
        false => list.fold(error.hint(msg!("suggest-perhaps")), Error::hint).offering(Offer::Readings(lines)),
    }
}

/// The `post` line and the writer, if the text is several sentences after a player's name and a colon.
fn as_post<G: Game>(session: &Session<'_, G>, text: &str) -> Option<(String, String)> {
    let (head, post) = text.split_once(": ")?;
    let players = G::players(&*session.own_viewpoint().ok()?.state().ok()?);
    // «Аня пишет: …».
    let is_writer =
        |name: &str| head.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.rfind(' ') == Some(0));
    let writer = players.into_iter().find(|it| it.seat.is_some() && is_writer(&it.name))?;
    let line = Spelling::new(&POST_VERB, session.lang()).word(&writer.name).word(post).done();
    [". ", "! ", "? "].iter().any(|end| post.contains(end)).then_some((line, writer.name))
}
