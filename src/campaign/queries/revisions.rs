//! The times that the host has changed the past, which all may know of.

use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::Result;
use crate::lang::say;
use crate::log::{Remark, RemarkKind};

/// How many of the latest are listed.
const LATEST: usize = 10;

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
        let Some(origin) = self.remarks().get(number).map(|remark| remark.origin) else { return Ok(None) };
        Ok(self.line()?.entries.iter().find(|entry| entry.origin() == origin).map(|entry| entry.chapter))
    }
}
