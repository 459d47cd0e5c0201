//! Saving what is still whole in the part of a journal that comes after its damage.

use std::collections::HashSet;
use std::path::Path;

use chrono::{DateTime, Utc};

use super::merge::Merge;
use super::new_journal::NewJournal;
use crate::error::Result;
use crate::lang::{Msg, msg, say};
use crate::log::errors::unreadable;
use crate::log::hash::Hash;
use crate::log::journal::{JournalScan, Record, each_line};
use crate::log::operation::{Op, Operation};

/// Whether `old` shares a commit with the journal `ours`, and also has a whole record that `ours` lacks.
pub(super) fn has_more(old: &Path, ours: &JournalScan) -> bool {
    let (commits, operations) = (commit_hashes(ours), operation_bodies(ours));
    let (mut is_related, mut has_more) = (false, false);
    let _ = each_line(old, |line| match Record::parse(line) {
        Some((Record::Entry(entry), _)) => has_more |= !ours.has(entry.id),
        Some((Record::Operation(body), _)) => has_more |= !operations.contains(&body),
        Some((closing, _)) => is_related |= commits.contains(&closing.hash()),
        None => {}
    });
    is_related && has_more
}

fn commit_hashes(scan: &JournalScan) -> HashSet<Hash> {
    scan.commits.iter().map(|end| end.hash).collect()
}

fn operation_bodies(scan: &JournalScan) -> HashSet<String> {
    scan.operations.iter().filter_map(|(_, operation)| serde_json::to_string(operation).ok()).collect()
}

/// Adds to `new` the entries, amendments and settings that only the damaged journal `old` has, and counts the rest.
pub(super) fn salvage(new: &mut NewJournal, old: &Path, now: DateTime<Utc>) -> Result<Vec<Msg>> {
    let ours = &new.scan;
    let mut merge = Merge::new(&ours.refs, now);
    let mut saved = HashSet::new();
    let (commits, known) = (commit_hashes(ours), operation_bodies(ours));
    let (mut lost_entries, mut lost_operations) = (0usize, 0usize);
    let (mut garbled_entries, mut garbled_others) = (0, 0);
    let header = ours.header.line();
    let read = each_line(old, |line| match Record::parse(line) {
        Some((Record::Entry(entry), _)) if ours.has(entry.id) => {}
        Some((Record::Entry(entry), parent)) if parent.is_none_or(|id| ours.has(id) || saved.contains(&id)) => {
            saved.insert(entry.id);
            merge.commit.entries.push(entry);
        }
        Some((Record::Entry(_), _)) => lost_entries += 1,
        Some((Record::Operation(body), _)) => match serde_json::from_str::<Operation>(&body) {
            _ if known.contains(&body) => {}
            Ok(operation) if operation.op.is_setting() => merge.salvage_setting(operation),
            Ok(Operation { op: Op::Play { .. } | Op::CarryNotes { .. }, .. }) => {}
            _ => lost_operations += 1,
        },
        // The new journal has everything up to this commit, so the unreadable lines before it are no loss.
        Some((closing, _)) if commits.contains(&closing.hash()) => (garbled_entries, garbled_others) = (0, 0),
        Some((Record::Closing(_), _)) => {}
        None => match String::from_utf8_lossy(line) {
            line if line.contains(r#""entry":"#) => garbled_entries += 1,
            line if line == header || is_dispensable(&line) => {}
            _ => garbled_others += 1,
        },
    });
    read.map_err(|fault| unreadable(old, &fault))?;
    let (lost_entries, lost_operations) = (lost_entries + garbled_entries, lost_operations + garbled_others);
    let lossy = msg!("repair-lossy", entries = lost_entries, operations = lost_operations);
    let mut report = Vec::from_iter((lost_entries + lost_operations > 0).then_some(lossy));
    if let Some(to) = merge.commit.entries.last().map(|entry| entry.id) {
        let name = merge.free_name(&say!(ours.refs.lang, "repair-branch-name"));
        report.push(msg!("repair-branch", name = &name, entry = to.number));
        merge.push(Op::Restore { name, to, remarks: Vec::new() });
    }
    new.commit(merge.commit)?;
    Ok(report)
}

/// Whether nothing is lost with this unreadable line. That is so if it closed a commit, if it was a `play` operation,
/// which the entries make up for, or if it is a marker of a git conflict.
fn is_dispensable(line: &str) -> bool {
    [r#""commit":"#, r#""records":"#, r#""op":{"play":"#].iter().any(|key| line.contains(key))
        || ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker))
}
