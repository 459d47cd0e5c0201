//! The words of `post`.

use super::request::Request;
use crate::campaign::{Permission, Post, Session, Viewpoint};
use crate::engine::{Game, PlayerId, read_player, read_text};
use crate::error::{Error, Result};
use crate::lang::{Lang, Msg, msg, say};
use crate::listing::{Listing, Tone};
use crate::offer::{Offer, OfferedLine, PostChanges, UnfinishedPost};
use crate::suggest::{FoundOrder, FoundOrders, PossiblePost};
use crate::words::{Flag, Keyword, Spelling, Takes, Verb, Words, clean_text};

const TAKE: Flag = Flag::new("take", "взять", Takes::One);
pub(super) const PRIVATE: Flag = Flag::new("private", "лично", Takes::Nothing);
pub(super) const PUBLIC: Flag = Flag::new("public", "открыто", Takes::Nothing);
pub(super) const EXCERPT: Flag = Flag::new("excerpt", "отрывок", Takes::One);
const ADD: Flag = Flag::new("add", "добавить", Takes::OneEachTime);
const MEND: Flag = Flag::new("mend", "поправить", Takes::OneEachTime);
pub(super) const VERB: Verb =
    Verb::new("post", &["пост"], "group-story").flags(&[TAKE, PRIVATE, PUBLIC, EXCERPT, ADD, MEND]);
/// Whether to take all of a post's orders, or none.
pub(super) const WHOLE: &[Keyword<bool>] =
    &[Keyword::new(true, &["all"], &["все"]), Keyword::new(false, &["none"], &["ничего"])];

pub(super) fn post<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Request<G>> {
    session.require(Permission::TypeCommands)?;
    let point = session.own_viewpoint()?;
    let (state, lang) = (point.state()?, words.lang());
    let (player, text) = (read_player::<G>(&*state, words)?, read_text(words)?);
    let (mut found, mut changes) = (point.orders_in(player, &text)?, read_changes(words)?);
    let fault = apply(&point, (player, &text), &mut found, &mut changes)?;
    let tells = |excerpt: &String| {
        found.orders.iter().any(|it| it.is_secret && excerpt.contains(&it.quote))
            || point.orders_in(player, excerpt).is_ok_and(|it| it.is_confidential)
    };
    let is_private = changes.is_private.unwrap_or(found.is_confidential) || changes.excerpt.is_some();
    let (count, replaces_error) = (found.orders.len(), fault.is_none() && !words.has(TAKE));
    let unfinished = |cause| {
        let is_likely = |it: &FoundOrder| it.caution.is_none() && it.order.forecast.refusal.is_none();
        let likely = (1..=count).filter(|it| is_likely(&found.orders[it - 1])).map(|it| it.to_string());
        let post = UnfinishedPost {
            writer: G::players(&*state).into_iter().find(|it| it.id == player).map(|it| it.name).unwrap_or_default(),
            text: text.clone(),
            changes: changes.clone(),
            is_private,
            open_part: found.open_part.clone(),
            orders: count,
            likely: likely.reduce(|list, next| format!("{list},{next}")),
        };
        let mut listing = listing(&found, &post, lang);
        if changes.excerpt.as_ref().is_some_and(tells) {
            listing.remark(Tone::Warning, say!(lang, "post-hidden.tells"));
        }
        Error::usage(cause).offering(Offer::Orders { post: Box::new(post), replaces_error }, listing)
    };
    if let Some(fault) = fault {
        return Err(unfinished(fault));
    }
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
    let orders = taken.map(|(_, it)| (it.filling, it.force)).collect();
    Ok(Request::Post(Post { player, text, is_private, excerpt: changes.excerpt, orders }))
}

fn read_changes(words: &mut Words) -> Result<PostChanges> {
    let text = |words: &mut Words| clean_text(&words.word("slot-text")?, "slot-text");
    let (is_private, is_public) = (words.switch(PRIVATE), words.switch(PUBLIC));
    Ok(PostChanges {
        is_private: (is_private || is_public).then_some(is_private),
        excerpt: words.flag(EXCERPT, text)?,
        added: words.flags(ADD, text)?,
        mends: words.flags(MEND, text)?,
    })
}

/// The post's orders, with all the changes so far.
pub(super) fn listed_orders<G: Game>(
    point: &Viewpoint<'_, G>,
    player: PlayerId,
    post: &UnfinishedPost,
) -> Result<Vec<FoundOrder>> {
    let mut found = point.orders_in(player, &post.text)?;
    apply(point, (player, &post.text), &mut found, &mut post.changes.clone()).map(|_| found.orders)
}

/// Adds and corrects orders. A change that cannot be made is taken out of `changes`, and its fault is returned.
fn apply<G: Game>(
    point: &Viewpoint<'_, G>,
    (player, text): (PlayerId, &str),
    found: &mut FoundOrders,
    changes: &mut PostChanges,
) -> Result<Option<Msg>> {
    let has_plea = found.named_secret.is_none() && changes.is_private != Some(false);
    let (mut fault, hidden) = (None, text.strip_prefix(&found.open_part).filter(|_| has_plea).unwrap_or_default());
    for words in std::mem::take(&mut changes.added) {
        let orders = point.added_orders(player, &words, hidden)?;
        if orders.is_empty() {
            fault = Some(msg!("post-no-order", words = words));
            continue;
        }
        found.orders.extend(orders);
        changes.added.push(words);
    }
    changes.mends.retain(|mend| {
        let mended = point.mended_order(&found.orders, mend);
        let is_made = mended.map(|(place, order)| found.orders[place] = order).is_some();
        fault = fault.take().or((!is_made).then(|| msg!("post-no-mend", words = mend.as_str())));
        is_made
    });
    for order in found.orders.iter().filter(|it| it.is_secret) {
        found.is_confidential = true;
        found.open_part.truncate(found.open_part.find(&order.quote).unwrap_or(usize::MAX));
    }
    Ok(fault)
}

/// The orders, and who will learn what.
fn listing(found: &FoundOrders, post: &UnfinishedPost, lang: Lang) -> Listing {
    let mut listing = found.listing(lang);
    if let Some(place) = found.orders.iter().position(|it| it.order.forecast.is_waivable && it.force.is_none()) {
        listing.remark(Tone::Faint, say!(lang, "post-overruled.how", number = place + 1));
    }
    match (&post.changes.excerpt, post.is_private, found.is_confidential) {
        (Some(excerpt), ..) => {
            listing.remark(Tone::Plain, say!(lang, "post-hidden.excerpt"));
            listing.details(Tone::Plain, excerpt.lines());
        }
        (None, true, true) if let Some(name) = &found.named_secret => {
            listing.remark(Tone::Plain, say!(lang, "post-hidden.named", name = name));
        }
        (None, true, true) => listing.remark(Tone::Plain, say!(lang, "post-hidden")),
        (None, true, false) => listing.remark(Tone::Plain, say!(lang, "post-hidden.asked")),
        (None, false, true) => listing.remark(Tone::Warning, say!(lang, "post-open.secret")),
        (None, false, false) => listing.remark(Tone::Plain, say!(lang, "post-open")),
    }
    let open: Vec<_> =
        (1..).zip(&found.orders).filter(|(_, it)| !it.is_secret).map(|(it, _): (usize, _)| it.to_string()).collect();
    if post.is_private && !open.is_empty() {
        listing.remark(Tone::Warning, say!(lang, "post-hidden.orders", count = open.len(), numbers = lang.list(&open)));
    }
    listing
}

/// Without `numbers`, the line only lists the post's orders.
pub(crate) fn post_line(writer: &str, text: &str, changes: &PostChanges, numbers: Option<&str>, lang: Lang) -> String {
    let line = Spelling::new(&VERB, lang).word(writer).word(text).flag(EXCERPT, &changes.excerpt);
    let line = line.switch(PRIVATE, changes.is_private == Some(true)).switch(PUBLIC, changes.is_private == Some(false));
    let each = changes.added.iter().map(|it| (ADD, it)).chain(changes.mends.iter().map(|it| (MEND, it)));
    each.fold(line, |line, (flag, words)| line.flag(flag, [words])).flag(TAKE, numbers).done()
}

/// Adds an item for each player whose post it may be, and returns their lines.
pub(crate) fn list_writers(post: &PossiblePost<'_>, lang: Lang, listing: &mut Listing) -> Vec<OfferedLine> {
    post.writers.iter().for_each(|name| listing.item(say!(lang, "suggest-post", name = name)));
    post.writers.iter().map(|name| post_line(name, &post.text, &PostChanges::default(), None, lang).into()).collect()
}
