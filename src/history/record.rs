//! The whole record, for `log --all`: every entry of every line and every operation, as they were written.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::{EntryReport, FoldedState, Position, Teller};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::lang::{Lang, Msg, msg};
use crate::log::{Branch, BranchId, EntryId, Log, Op, OrderFate, Refs, Undoable};
use crate::progress::Progress;
use crate::view::NoteStyle;

/// An entry or an operation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LogItem {
    /// A move or a note.
    Entry {
        standing: Standing,
        #[serde(flatten)]
        report: Box<EntryReport>,
    },
    /// An undo, rewind, revise or the like.
    Operation { time: DateTime<Utc>, text: String },
}

/// Whether an entry still counts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    /// It is on this branch.
    Stands,
    /// It is only on that other branch.
    Branch(String),
    /// A revise decided it again, and this branch has that version.
    Superseded,
    /// It was undone, rewound or dropped.
    LeftBehind,
}

type Parents = HashMap<EntryId, Option<EntryId>>;

fn ancestry(parents: &Parents, tip: EntryId) -> impl Iterator<Item = EntryId> {
    std::iter::successors(Some(tip), |id| parents.get(id).copied().flatten())
}

pub(crate) fn whole_record<G: Game>(log: &Log, position: Position, lang: Lang) -> Result<Vec<LogItem>> {
    let ids = log.entry_ids()?;
    let (mut parents, mut origins) = (Parents::new(), HashMap::new());
    let progress = Progress::new(msg!("progress-reading"), ids.len() as u64);
    for id in &ids {
        let entry = log.entry::<G>(*id)?;
        parents.insert(*id, entry.parent_id());
        origins.insert(*id, entry.origin());
        progress.advance(1);
    }
    drop(progress);
    let standing_origins: HashSet<_> = ancestry(&parents, position.entry).map(|id| origins.get(&id)).collect();
    let mut reports = tell_tree::<G>(log, &ids, &parents, lang)?;

    let mut standings: HashMap<EntryId, Standing> = HashMap::new();
    let others = log.refs().branches().map(|branch| (branch.tip(), Standing::Branch(branch.name.clone())));
    for (tip, standing) in std::iter::once((position.entry, Standing::Stands)).chain(others) {
        let unclaimed: Vec<EntryId> = ancestry(&parents, tip).take_while(|id| !standings.contains_key(id)).collect();
        standings.extend(unclaimed.into_iter().map(|id| (id, standing.clone())));
    }
    let mut item = |id: EntryId| {
        let standing = standings.remove(&id).unwrap_or_else(|| {
            if standing_origins.contains(&origins.get(&id)) { Standing::Superseded } else { Standing::LeftBehind }
        });
        reports.remove(&id).map(|report| LogItem::Entry { standing, report: Box::new(report) })
    };

    let (mut record, mut refs, mut listed) = (Vec::new(), Refs::default(), HashSet::new());
    for operation in log.operations()? {
        let text = describe(&operation.op, &refs).map(|text| text.say(lang));
        record.extend(text.map(|text| LogItem::Operation { time: operation.time, text }));
        refs.apply(&operation.op);
        for tip in refs.branches().map(Branch::tip) {
            let new: Vec<EntryId> = ancestry(&parents, tip).take_while(|id| listed.insert(*id)).collect();
            record.extend(new.into_iter().rev().filter_map(&mut item));
        }
    }
    // A restore can bring entries that no operation of this copy leads to.
    record.extend(ids.into_iter().filter_map(item));
    Ok(record)
}

/// Reports on every entry of every line. It folds each once, and copies the state only where lines fork.
fn tell_tree<G: Game>(
    log: &Log,
    ids: &[EntryId],
    parents: &Parents,
    lang: Lang,
) -> Result<HashMap<EntryId, EntryReport>> {
    let mut children: HashMap<Option<EntryId>, Vec<EntryId>> = HashMap::new();
    parents.iter().for_each(|(id, parent)| children.entry(*parent).or_default().push(*id));
    let progress = Progress::new(msg!("progress-telling"), ids.len() as u64);
    let mut reports = HashMap::new();
    let mut waiting = vec![(None, Teller::new(FoldedState::<G>::start(), &[], Viewer::Host, lang))];
    while let Some((parent, teller)) = waiting.pop() {
        let next = children.remove(&parent).unwrap_or_default();
        for (mut teller, id) in std::iter::repeat_n(teller, next.len()).zip(next) {
            reports.insert(id, teller.tell(&log.entry(id)?));
            progress.advance(1);
            if children.contains_key(&Some(id)) {
                waiting.push((Some(id), teller));
            }
        }
    }
    Ok(reports)
}

/// An operation in words. `refs` are the branches as they were before it.
fn describe(op: &Op, refs: &Refs) -> Option<Msg> {
    let name = |id: &BranchId| refs.branch(*id).map_or("", |branch| branch.name.as_str());
    let entry = |id: &EntryId| format!("{} ({})", id.number, id.hash.short());
    let step = |step: Undoable| match step {
        Undoable::Entry(id) => msg!("op-entry", entry = entry(&id)),
        Undoable::Jump(kind, _) => msg!("op-jump", kind = kind.id()),
    };
    Some(match op {
        Op::Begin { .. } | Op::Play { .. } | Op::CarryNotes { .. } => return None,
        Op::Undo { branch, .. } => {
            msg!("op-undo", branch = name(branch), what = step(refs.branch(*branch)?.next_undo()))
        }
        Op::Redo { branch } => msg!("op-redo", branch = name(branch), what = step(refs.branch(*branch)?.next_redo()?)),
        Op::Rewind { branch, to, reason, .. } => {
            let what = msg!("op-rewind", branch = name(branch), entry = entry(to));
            reason.as_ref().map_or(what.clone(), |reason| msg!("account-because", what = what, reason = reason))
        }
        Op::Revise { branch, at, reason, .. } => {
            msg!("account-because", what = msg!("op-revise", branch = name(branch), entry = entry(at)), reason = reason)
        }
        Op::Adopt { branch, source, .. } => msg!("op-adopt", branch = name(branch), source = name(source)),
        Op::Branch { name, to, .. } => msg!("op-branch", branch = name, entry = entry(to)),
        Op::Switch { branch } => msg!("op-switch", branch = name(branch)),
        Op::RenameBranch { branch, name: new } => msg!("op-rename", branch = name(branch), name = new),
        Op::DropBranch { branch } => msg!("op-drop", branch = name(branch)),
        Op::Amend { note, .. } => msg!("op-amend", note = note.short()),
        Op::Restore { name, to, .. } => msg!("op-restore", branch = name, entry = entry(to)),
        Op::Order { number, line, .. } => msg!("op-order", number = number.to_string(), line = line),
        Op::CloseOrder { number, fate } => {
            let key = match fate {
                OrderFate::Accepted { .. } => "op-order.accepted",
                OrderFate::Declined { .. } => "op-order.declined",
                OrderFate::Refused => "op-order.refused",
                OrderFate::Withdrawn => "op-order.withdrawn",
            };
            msg!(key, number = number.to_string())
        }
        Op::AgreeToOrder { number } => msg!("op-order.agreed", number = number.to_string()),
        Op::ReopenOrder { number } => msg!("op-order.reopened", number = number.to_string()),
        Op::SetTitle { title } => msg!("op-title", title = title),
        Op::SetNotes { style } => msg!("op-notes", markdown = *style == NoteStyle::Markdown),
        Op::SetLang { lang } => msg!("op-lang", code = lang.code()),
    })
}
