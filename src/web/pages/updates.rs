//! What may be news for a player. The page's script remembers which of it they have seen, so the server keeps no record
//! of who has read what, and can mark nothing that the player may not know.

use std::collections::HashMap;

use serde::Serialize;

use super::entries::{FeedItem, entry};
use super::orders::OrderCard;
use crate::campaign::{EntryReport, EventReport};
use crate::lang::{Lang, say};

/// How many of the latest moves can be news although they touch nothing of the player's.
const OTHERS: usize = 20;

#[derive(Serialize)]
pub(super) struct Update {
    /// It stays the same for as long as the words do, whatever is undone or revised around them.
    key: String,
    /// What to call it once it has been taken back.
    headline: String,
    entry: Option<FeedItem>,
}

/// Each list is oldest first.
#[derive(Default, Serialize)]
pub(super) struct Updates {
    /// The host's reasons for changing the past. These are never taken back.
    reasons: Vec<Update>,
    own: Vec<Update>,
    /// The fates of the player's orders. Nor are these.
    answers: Vec<Update>,
    others: Vec<Update>,
}

/// `reasons` are those of the latest revisions, whose moves may lie further back than `moves` go.
pub(super) fn updates(moves: &[EntryReport], orders: &[OrderCard], reasons: &[String], lang: Lang) -> Updates {
    let part = |from: usize, is_own: bool| {
        let mut counts: HashMap<String, usize> = HashMap::new();
        let update = |report: &EntryReport| {
            let told: Vec<EventReport> = report.told.iter().filter(|it| it.is_own == is_own).cloned().collect();
            let words = told.iter().fold(report.chapter.to_string(), |words, it| words + &it.text);
            let report = EntryReport { told, remarks: Vec::new(), ..report.clone() };
            let headline = report.headline()?.to_owned();
            let count = counts.entry(words.clone()).and_modify(|count| *count += 1).or_default();
            Some(Update { key: super::key(&format!("{words} {count}")), headline, entry: Some(entry(&report, lang)) })
        };
        moves[from..].iter().filter(|it| !it.ends_turn).filter_map(update).collect()
    };
    let answer = |(id, headline): (String, String)| Update {
        key: super::key(&format!("{id} {headline}")),
        headline,
        entry: None,
    };
    let remarks = moves.iter().flat_map(|it| {
        it.remarks
            .iter()
            .map(|remark| (it.chapter.to_string(), format!("{} {remark}", it.headline().unwrap_or_default())))
    });
    let is_told = |reason: &&String| moves.iter().flat_map(|it| &it.remarks).any(|remark| remark.contains(*reason));
    let revised = |reason| (String::new(), say!(lang, "web-updates.revised", what = reason));
    let remarks = reasons.iter().filter(|reason| !is_told(reason)).map(revised).chain(remarks);
    Updates {
        reasons: remarks.map(answer).collect(),
        own: part(0, true),
        answers: orders.iter().filter_map(|order| order.answer(lang)).map(answer).collect(),
        others: part(moves.len().saturating_sub(OTHERS), false),
    }
}
