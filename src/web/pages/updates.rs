//! What may be news for a player. The page's script remembers which of it they have seen, so the server keeps no record
//! of who has read what, and can mark nothing that the player may not know.

use serde::Serialize;

use super::entries::{FeedItem, one_sentence};
use super::keys::{CountedKeys, key};
use super::orders::OrderCard;
use crate::campaign::{EntryReport, RevisionNews};
use crate::lang::Lang;
use crate::view::{Filling, Weight};

/// How many of the latest moves can be news although they touch nothing of the player's.
const OTHERS: usize = 20;

#[derive(Default, Serialize)]
pub(super) struct Update {
    /// It stays the same for as long as the words do, whatever is undone or revised around them.
    key: String,
    /// Its words, which the browser keeps, to name it once it has been taken back.
    headline: String,
    can_be_taken_back: bool,
    /// Its chapter, unless it is the sentence that opens that.
    chapter: Option<String>,
    is_earlier: bool,
    entry: Option<FeedItem>,
    revision: Option<usize>,
    /// The form of an order that can be mended and sent again.
    again: Option<Filling>,
}

/// Each list is oldest first.
#[derive(Default, Serialize)]
pub(super) struct Updates {
    revisions: Vec<Update>,
    own: Vec<Update>,
    /// What became of those of the player's orders that are not simply played.
    answers: Vec<Update>,
    others: Vec<Update>,
}

/// A sentence is an item by itself, so that one which a revise leaves alone is no news, whatever changes beside it.
fn sentences(moves: &[EntryReport], is_own: bool, lang: Lang) -> Vec<Update> {
    let present = moves.last().map_or(0, |last| last.chapter);
    let (mut updates, mut keys) = (Vec::new(), CountedKeys::default());
    for report in moves.iter().filter(|it| !it.ends_turn) {
        let told = report.told.iter().filter(|it| it.is_own == is_own && (is_own || it.weight != Weight::Aside));
        for (place, it) in told.enumerate() {
            let earlier = (report.chapter != present && it.weight != Weight::Opening).then(|| report.heading.clone());
            updates.push(Update {
                key: keys.next(format!("{} {}", report.chapter, it.text)),
                headline: earlier.as_ref().map_or(it.text.clone(), |chapter| format!("{} ({chapter})", it.text)),
                can_be_taken_back: it.weight != Weight::Aside,
                is_earlier: report.chapter != present,
                chapter: (it.weight != Weight::Opening).then(|| report.heading.clone()),
                entry: Some(one_sentence(report, it, place == 0, lang)),
                ..Update::default()
            });
        }
    }
    updates
}

pub(super) fn updates(
    moves: &[EntryReport],
    orders: &[OrderCard],
    revisions: Vec<RevisionNews>,
    lang: Lang,
) -> Updates {
    let told =
        |id: &str, headline: String| Update { key: key(&format!("{id} {headline}")), headline, ..Update::default() };
    let revision = |it: RevisionNews| Update {
        can_be_taken_back: true,
        revision: Some(it.number),
        ..told(&it.number.to_string(), it.told)
    };
    Updates {
        revisions: revisions.into_iter().map(revision).collect(),
        own: sentences(moves, true, lang),
        answers: orders
            .iter()
            .filter_map(|order| {
                order.answer(lang).map(|(id, headline)| Update { again: order.again.clone(), ..told(&id, headline) })
            })
            .collect(),
        others: sentences(&moves[moves.len().saturating_sub(OTHERS)..], false, lang),
    }
}
