//! The times that the host has changed the past, which all may know of.

use crate::campaign::Viewpoint;
use crate::chronicle::{Bound, ClosingPage};
use crate::engine::Game;
use crate::error::Result;
use crate::history::Fate;
use crate::lang::{Register, say};
use crate::log::{Line, Remark, RemarkKind};
use crate::view::Block;

/// How many of the latest are listed.
const LATEST: usize = 10;
/// How many of the moves that one revision took out, and of those that it put in, are told.
const MOST_MOVES: usize = 5;

pub(crate) struct RevisionNews {
    /// Its place among the branch's remarks.
    pub number: usize,
    /// What the host did, and why.
    pub told: String,
}

impl<G: Game> Viewpoint<'_, G> {
    /// Oldest first.
    pub(crate) fn revisions(&self) -> Vec<RevisionNews> {
        let revision = |(number, remark): (usize, Remark)| {
            let kind = match remark.kind {
                RemarkKind::Replaced => "revision.replaced",
                RemarkKind::Inserted => "revision.inserted",
                RemarkKind::Dropped => "revision.dropped",
                RemarkKind::Rewound => "revision.rewound",
                RemarkKind::Adopted => "revision.adopted",
                // These only follow from one of the others.
                RemarkKind::AdoptedDraw | RemarkKind::Postponed => return None,
            };
            let what = say!(self.lang(), kind);
            let because = |reason| say!(self.lang(), "account-because", what = &what, reason = reason);
            Some(RevisionNews { number, told: remark.reason.map_or(what.clone(), because) })
        };
        let mut latest: Vec<_> =
            self.remarks().into_iter().enumerate().rev().filter_map(revision).take(LATEST).collect();
        latest.reverse();
        latest
    }

    /// The chapter in which that revision changed something. It reads the whole line.
    pub(crate) fn chapter_of_revision(&self, number: usize) -> Result<Option<u32>> {
        Ok(chapter_of_remark(&*self.line()?, number))
    }

    /// What the host has changed of the past since that point. Its remark may stand in a chapter that is not told.
    pub(super) fn revisions_page(&self, line: &Line<G>, from: Bound) -> Result<Option<ClosingPage>> {
        let (known, lang, mut blocks) = (self.remarks_before(from)?, self.lang(), Vec::new());
        let mut last_changes = Vec::new();
        for news in self.revisions().into_iter().filter(|it| it.number >= known) {
            let chapter = chapter_of_remark(line, news.number);
            let chapter = chapter.map(|number| say!(lang, format!("game-{}.chapter", G::ID), number = number));
            let placed = |chapter| say!(lang, "letter-revisions.one", told = &news.told, chapter = chapter);
            blocks.push(Block::Text(chapter.map_or(news.told.clone(), placed)));
            // One adopt brings all the revisions of its what-if at once.
            let changes = self.revision_in_full(news.number)?;
            blocks.extend(changes.iter().filter(|_| changes != last_changes).cloned().map(Block::Text));
            last_changes = changes;
        }
        Ok((!blocks.is_empty()).then(|| ClosingPage { title: say!(lang, "letter-revisions"), owner: None, blocks }))
    }

    /// What that revision took out and put in, and what came of it, first for the viewer. It reads both lines from
    /// their fork.
    pub(crate) fn revision_in_full(&self, number: usize) -> Result<Vec<String>> {
        let Some((moves, stakes)) = Register::Page.speak(|| self.changes_of_remark(number))? else {
            return Ok(Vec::new());
        };
        let (lang, mut told) = (self.lang(), Vec::new());
        let struck = if moves.iter().any(|it| it.fate == Fate::Added) { "revision.was" } else { "revision.struck" };
        for (fate, key) in [(Fate::Struck, struck), (Fate::Added, "revision.now")] {
            let moves: Vec<_> = moves.iter().filter(|it| it.fate == fate && !it.ends_turn).collect();
            told.extend(moves.iter().take(MOST_MOVES).map(|it| say!(lang, key, when = &it.when, what = &it.command)));
            let count = moves.len().saturating_sub(MOST_MOVES);
            told.extend((count > 0).then(|| say!(lang, "revision.more", count = count)));
        }
        let reader = self.own_name()?;
        let (own, others): (Vec<_>, Vec<_>) = stakes.iter().partition(|it| reader.is_some() && it.player == reader);
        for stakes in own {
            told.extend(stakes.traded(["revision.gains", "revision.losses"], lang));
            told.extend(
                (!stakes.changes.is_empty()).then(|| say!(lang, "revision.change", what = stakes.changes.join("; "))),
            );
            told.extend(stakes.is_empty().then(|| say!(lang, "revision.same")));
        }
        for stakes in others.into_iter().filter(|it| !it.is_empty()) {
            let what = stakes.in_words(lang);
            let key = if stakes.player.is_some() { "summary-player.changes" } else { "summary-player.others" };
            told.push(say!(lang, key, player = stakes.player.clone().unwrap_or_default(), what = what));
        }
        Ok(told)
    }
}

fn chapter_of_remark<G: Game>(line: &Line<G>, number: usize) -> Option<u32> {
    let origin = line.remarks.get(number)?.origin;
    line.entries.iter().find(|entry| entry.origin() == origin).map(|entry| entry.chapter)
}
