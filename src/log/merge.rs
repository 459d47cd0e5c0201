//! What a copy of the campaign did after it went its own way, as operations on this one.

use std::collections::HashSet;

use chrono::{DateTime, Utc};

use super::entry::EntryId;
use super::journal::Commit;
use super::journal::CommitEnd;
use super::operation::{Op, Operation};
use super::refs::{Branch, Refs};
use super::scan::JournalScan;
use crate::game::Audience;
use crate::lang::{Msg, msg, say};

/// One commit that brings in what another copy did after the two went apart.
///
/// It goes by what this journal already holds and keeps no list of backups, so a second time it finds nothing to do.
pub(super) struct Merge {
    pub commit: Commit,
    pub report: Vec<Msg>,
    refs: Refs,
    now: DateTime<Utc>,
}

impl Merge {
    pub(super) fn new(refs: &Refs, now: DateTime<Utc>) -> Merge {
        Merge { commit: Commit::default(), report: Vec::new(), refs: refs.clone(), now }
    }

    pub(super) fn push(&mut self, op: Op) {
        self.refs.apply(&op);
        self.commit.operations.push(Operation { time: self.now, op });
    }

    /// `name`, or else the first of `name-2`, `name-3`… that is free.
    pub(super) fn free_name(&self, name: &str) -> String {
        let names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}-{number}")));
        names.into_iter().find(|name| self.refs.named(name).is_none()).unwrap_or_default()
    }

    pub(super) fn branches(&mut self, ours: &JournalScan, theirs: &JournalScan, fork: CommitEnd) {
        let mut at_fork = Refs::default();
        for (_, operation) in theirs.operations.iter().take_while(|(commit, _)| *commit <= fork.commits) {
            at_fork.apply(&operation.op);
        }
        let restored = |side: &JournalScan| -> HashSet<EntryId> {
            let ops = side.operations_after(fork).into_iter();
            ops.filter(|op| matches!(op, Op::Restore { .. })).filter_map(Op::target).collect()
        };
        let (came_here, went_there) = (restored(ours), restored(theirs));
        let is_known = |branch: &Branch| {
            let tip = branch.tip();
            let stands_there = |other: Option<&Branch>| other.is_some_and(|other| other.tip() == tip);
            stands_there(at_fork.branch(branch.id))
                || stands_there(ours.refs.named(&branch.name))
                || came_here.contains(&tip)
                || (went_there.contains(&tip) && ours.has(tip))
        };
        for branch in theirs.refs.branches().filter(|branch| !is_known(branch)) {
            let name = match self.refs.named(&branch.name) {
                None => branch.name.clone(),
                Some(_) => self.free_name(&say!(self.refs.lang, "restore-branch-name", name = &branch.name)),
            };
            let to = branch.tip();
            self.report.push(msg!("restore-branch", theirs = &branch.name, name = &name, entry = to.number));
            self.push(Op::Restore { name, to, remarks: theirs.refs.remarks(branch.id) });
        }
    }

    /// Amendments, the title and the language. Where both sides changed one, theirs goes on record and ours stands,
    /// except that a note which either made private stays so.
    pub(super) fn settings(&mut self, ours: &[&Op], theirs: &[&Op]) {
        let last = |ops: &[&Op], like: &Op| ops.iter().rfind(|op| op.sets_the_same_as(like)).map(|op| (*op).clone());
        for op in theirs.iter().copied().filter(|op| op.sets_the_same_as(op)) {
            let is_new = !ours.contains(&op) && !self.commit.operations.iter().any(|taken| taken.op == *op);
            if !is_new || last(theirs, op).as_ref() != Some(op) {
                continue;
            }
            let (mut what, value) = match op {
                Op::Amend { text, .. } => ("note", text.clone()),
                Op::SetTitle { title } => ("title", title.clone()),
                _ => ("lang", String::new()),
            };
            self.push(op.clone());
            let Some(mut our_own) = last(ours, op).filter(|our_own| !theirs.contains(&our_own)) else {
                self.report.push(msg!("restore-setting", what = what));
                continue;
            };
            if let (Op::Amend { audience: here @ Audience::All, .. }, Op::Amend { audience, .. }) = (&mut our_own, op)
                && *audience != Audience::All
            {
                (*here, what) = (audience.clone(), "private");
            }
            self.push(our_own);
            self.report.push(msg!("restore-clash", what = what, value = value));
        }
    }
}
