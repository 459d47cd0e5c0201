//! Two copies of a campaign that have gone apart are merged by recording, in one, what the other did since.

use std::collections::HashSet;

use chrono::{DateTime, Utc};

use crate::engine::Audience;
use crate::error::Result;
use crate::lang::{Msg, msg, say};
use crate::log::entry::EntryId;
use crate::log::errors::unreadable;
use crate::log::journal::{Commit, CommitEnd, JournalScan, Record, ScannedFile, records_between};
use crate::log::operation::{Op, Operation};
use crate::log::refs::{Branch, Refs};

/// One commit that brings in what another copy did after the two went apart.
///
/// It leaves out whatever this journal already holds, so merging the same copy again finds nothing to do.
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

    /// What `ours` lacks of another copy of the same campaign, when neither goes on from the other.
    pub(super) fn of(ours: &JournalScan, other: &ScannedFile, now: DateTime<Utc>) -> Result<Merge> {
        let theirs = &other.scan;
        let shared = ours.commits.iter().zip(&theirs.commits).take_while(|(ours, theirs)| ours == theirs);
        let fork = shared.last().map_or(ours.header.start(), |(end, _)| *end);
        let mut merge = Merge::new(&ours.refs, now);
        let unreadable = |fault| unreadable(other.path, &fault);
        for record in records_between(other.path, fork, theirs.end).map_err(unreadable)? {
            match record.map_err(unreadable)? {
                Record::Entry(entry) if !ours.has(entry.id) => merge.commit.entries.push(entry),
                _ => {}
            }
        }
        merge.branches(ours, theirs, fork);
        merge.settings(&ours.operations_after(fork), &theirs.operations_after(fork));
        merge.orders(&ours.operations_after(fork), &theirs.operations_after(fork), &theirs.refs);
        if merge.report.is_empty() && !merge.commit.entries.is_empty() {
            merge.report.push(msg!("restore-loose", entries = merge.commit.entries.len()));
        }
        if !merge.report.is_empty() {
            merge.report.insert(0, msg!("restore-diverged"));
        }
        Ok(merge)
    }

    pub(super) fn push(&mut self, op: Op) {
        self.repeat(Operation { time: self.now, op });
    }

    /// Records an operation under its original time, by which a later merge can tell that this copy has seen it.
    fn repeat(&mut self, operation: Operation) {
        self.refs.apply(&operation.op);
        self.commit.operations.push(operation);
    }

    /// `name`, or else the first of `name-2`, `name-3`… that is free.
    pub(super) fn free_name(&self, name: &str) -> String {
        let names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}-{number}")));
        names.into_iter().find(|name| self.refs.named(name).is_none()).unwrap_or_default()
    }

    /// Makes a new branch for each of theirs that ends at an entry where we have never had a branch from them.
    fn branches(&mut self, ours: &JournalScan, theirs: &JournalScan, fork: CommitEnd) {
        let mut at_fork = Refs::default();
        for (_, operation) in theirs.operations.iter().take_while(|(commit, _)| *commit <= fork.commits) {
            at_fork.apply(&operation.op);
        }
        let restored = |side: &JournalScan| -> HashSet<EntryId> {
            let ops = side.operations_after(fork).into_iter().map(|operation| &operation.op);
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

    /// Merges the amendments and what `set` sets, given each side's operations since the two went apart.
    ///
    /// Where both sides changed one without knowing of the other, theirs goes on record and ours stands. Such a note is
    /// then only for those readers whom both sides allowed.
    fn settings(&mut self, ours: &[&Operation], theirs: &[&Operation]) {
        let last = |side: &[&Operation], like: &Op| {
            side.iter().rfind(|it| it.op.sets_the_same_as(like)).map(|it| (*it).clone())
        };
        for (place, their_own) in theirs.iter().copied().enumerate().filter(|(_, it)| it.op.is_setting()) {
            if last(&theirs[place + 1..], &their_own.op).is_some() || ours.contains(&their_own) {
                continue;
            }
            let (mut what, value, limit) = match &their_own.op {
                Op::Amend { text, audience, .. } => ("note", text.as_str(), Some(audience)),
                Op::SetTitle { title } => ("title", title.as_str(), None),
                Op::SetNotes { .. } => ("notes", "", None),
                _ => ("lang", "", None),
            };
            match last(ours, &their_own.op) {
                Some(our_own) if our_own.op == their_own.op => {}
                Some(our_own) if !theirs.contains(&&our_own) => {
                    self.repeat(their_own.clone());
                    match limit.and_then(|limit| narrowed(&our_own.op, limit)) {
                        Some(narrower) => {
                            what = "private";
                            self.push(narrower);
                        }
                        None => self.repeat(our_own),
                    }
                    self.report.push(msg!("restore-clash", what = what, value = value));
                }
                _ => {
                    self.repeat(their_own.clone());
                    self.report.push(msg!("restore-setting", what = what));
                }
            }
        }
    }

    /// Brings in the orders that were sent to the other copy and still wait there.
    fn orders(&mut self, ours: &[&Operation], theirs: &[&Operation], their_refs: &Refs) {
        let is_here = |sent: &Operation| {
            ours.iter().any(|own| match (&own.op, &sent.op) {
                (Op::Order { line, .. }, Op::Order { line: other, .. }) => own.time == sent.time && line == other,
                _ => false,
            })
        };
        for sent in theirs.iter().filter(|sent| !is_here(sent)) {
            if let Op::Order { number, player, line, typed } = &sent.op
                && their_refs.orders.get(*number).is_some_and(|order| order.fate.is_none())
                // A request to undo is about the other copy's last move.
                && typed.as_ref().is_none_or(|typed| typed.undo.is_none())
            {
                // The two copies may have given one number to different orders.
                let op = Op::Order {
                    number: self.refs.orders.next_number(*player),
                    player: *player,
                    line: line.clone(),
                    typed: typed.clone(),
                };
                self.repeat(Operation { time: sent.time, op });
                self.report.push(msg!("restore-order", line = line));
            }
        }
    }

    /// Records an amendment or setting that was found among damaged lines. It may be from the other side of a git
    /// conflict, so it is not allowed to give a note back any readers that another amendment took away.
    pub(super) fn salvage_setting(&mut self, operation: Operation) {
        let present = if let Op::Amend { note, .. } = &operation.op { self.refs.amended.get(note) } else { None };
        let narrower = present.and_then(|(_, audience)| narrowed(&operation.op, audience));
        self.repeat(operation);
        narrower.into_iter().for_each(|op| self.push(op));
    }
}

/// The same amendment without the readers who are outside `limit`, or `None` if it has no such readers.
fn narrowed(amendment: &Op, limit: &Audience) -> Option<Op> {
    let Op::Amend { note, text, audience } = amendment else { return None };
    let common = audience.within(limit);
    (common != *audience).then(|| Op::Amend { note: *note, text: text.clone(), audience: common })
}
