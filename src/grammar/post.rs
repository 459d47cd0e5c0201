//! The words of `post`, and the answers that a prompt takes for one that lacks its numbers.

use super::request::Request;
use crate::campaign::{Permission, Post, Session};
use crate::engine::{Game, read_player, read_text};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::listing::{Listing, Tone};
use crate::offer::{Offer, OfferedLine, UnfinishedPost};
use crate::suggest::{FoundOrder, PossiblePost};
use crate::words::{Flag, Keyword, Spelling, Takes, Verb, Words, normalize};

const TAKE: Flag = Flag::new("take", "взять", Takes::One);
const PRIVATE: Flag = Flag::new("private", "лично", Takes::Nothing);
const PUBLIC: Flag = Flag::new("public", "открыто", Takes::Nothing);
pub(super) const VERB: Verb = Verb::new("post", &["пост"], "group-story").flags(&[TAKE, PRIVATE, PUBLIC]);
/// Whether to take all of a post's orders, or none.
const WHOLE: &[Keyword<bool>] = &[Keyword::new(true, &["all"], &["все"]), Keyword::new(false, &["none"], &["ничего"])];

pub(super) fn post<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Request<G>> {
    session.require(Permission::TypeCommands)?;
    let point = session.own_viewpoint()?;
    let (state, lang) = (point.state()?, words.lang());
    let (player, text) = (read_player::<G>(&*state, words)?, read_text(words)?);
    let found = point.orders_in(player, &text)?;
    let (is_private, count) =
        (words.switch(PRIVATE) | (!words.switch(PUBLIC) && found.is_confidential), found.orders.len());
    let has_numbers = words.has(TAKE);
    let unfinished = |cause| {
        let mut listing = found.listing(lang);
        match (is_private, found.is_confidential) {
            (true, true) => listing.remark(Tone::Plain, say!(lang, "post-hidden")),
            (true, false) => listing.remark(Tone::Plain, say!(lang, "post-hidden.asked")),
            (false, true) => listing.remark(Tone::Warning, say!(lang, "post-open.secret")),
            (false, false) => listing.remark(Tone::Plain, say!(lang, "post-open")),
        }
        let is_likely = |it: &FoundOrder| it.caution.is_none() && it.order.forecast.refusal.is_none();
        let likely: Vec<_> =
            (1..=count).filter(|it| is_likely(&found.orders[it - 1])).map(|it| it.to_string()).collect();
        let writer = G::players(&*state).into_iter().find(|it| it.id == player).map(|it| it.name).unwrap_or_default();
        let likely = (!likely.is_empty()).then(|| likely.join(","));
        let post = UnfinishedPost { writer, text: text.clone(), is_private, orders: count, likely };
        Error::usage(cause).offering(Offer::Orders { post, replaces_error: !has_numbers }, listing)
    };
    let numbers = words.flag(TAKE, |words| match words.try_keyword(WHOLE) {
        // What all have been told cannot be taken back, so such an order must be named by its number.
        Some(true) if found.orders.iter().any(|it| it.cannot_be_hidden) => Err(unfinished(msg!("post-which.public"))),
        Some(is_all) => Ok((1..=count).filter(|_| is_all).collect()),
        None => {
            let typed = words.word("slot-number")?;
            let number = |word: &str| word.trim().parse().ok().filter(|number| (1..=count).contains(number));
            let numbers: Option<Vec<usize>> = typed.split(',').map(number).collect();
            numbers.ok_or_else(|| unfinished(msg!("post-no-such", word = typed, count = count)))
        }
    })?;
    let numbers = numbers.ok_or_else(|| unfinished(msg!("post-which", count = count)))?;
    let taken = (1..).zip(found.orders).filter(|(number, _)| numbers.contains(number));
    let orders = taken.map(|(_, it)| (it.filling, None)).collect();
    Ok(Request::Post(Post { player, text, is_private, excerpt: None, orders }))
}

/// The line that lists the post's orders.
pub(crate) fn post_line(writer: &str, text: &str, lang: Lang) -> String {
    Spelling::new(&VERB, lang).word(writer).word(text).done()
}

/// Adds an item for each player whose post it may be, and returns their lines.
pub(crate) fn list_writers(post: &PossiblePost<'_>, lang: Lang, listing: &mut Listing) -> Vec<OfferedLine> {
    post.writers.iter().for_each(|name| listing.item(say!(lang, "suggest-post", name = name)));
    post.writers.iter().map(|name| post_line(name, post.text, lang).into()).collect()
}

/// What the host may say of a post whose orders have been listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PostAnswer {
    /// The value of `--take`. With `None`, it takes no order.
    Take(Option<String>),
    /// List it again, as a private post or a public one.
    List { is_private: bool },
}

impl PostAnswer {
    /// It is `None` for a line that is about something else.
    pub(crate) fn read(line: &str) -> Option<PostAnswer> {
        let is_padding = |word: &str| {
            Lang::ALL.iter().any(|lang| say!(*lang, "post-answer-padding").split(' ').any(|it| it == word))
        };
        let line = normalize(line);
        let words: Vec<_> = line.split([',', ' ', '.']).filter(|word| !word.is_empty() && !is_padding(word)).collect();
        match words[..] {
            [] => None,
            [word] if [PRIVATE.name, PRIVATE.ru].contains(&word) => Some(PostAnswer::List { is_private: true }),
            [word] if [PUBLIC.name, PUBLIC.ru].contains(&word) => Some(PostAnswer::List { is_private: false }),
            ["0"] => Some(PostAnswer::Take(None)),
            [word] if Keyword::find(WHOLE, word).is_some() => Some(PostAnswer::Take(Some(word.to_owned()))),
            _ => words.iter().all(|it| it.parse::<u32>().is_ok()).then(|| PostAnswer::Take(Some(words.join(",")))),
        }
    }
}

/// The post's line with that answer. It says who is to read the post, so that stays as it was shown.
pub(crate) fn answered(post: &UnfinishedPost, answer: &PostAnswer, lang: Lang) -> String {
    let (is_private, numbers) = match answer {
        PostAnswer::Take(numbers) => {
            (post.is_private, Some(numbers.as_deref().unwrap_or(Keyword::spell(WHOLE, false, lang))))
        }
        PostAnswer::List { is_private } => (*is_private, None),
    };
    let line = Spelling::of(post_line(&post.writer, &post.text, lang), lang);
    line.switch(if is_private { PRIVATE } else { PUBLIC }, true).flag(TAKE, numbers).done()
}
