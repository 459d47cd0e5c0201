//! What the operations add up to: where each branch stands, what it can undo and redo, and the settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::entry::EntryId;
use super::hash::Hash;
use super::operation::{BranchId, Op, Operation, Remark};
use super::orders::{Order, Orders};
use crate::engine::Audience;
use crate::lang::Lang;
use crate::view::NoteStyle;
use crate::words::normalize;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Refs {
    pub title: String,
    pub lang: Lang,
    pub note_style: NoteStyle,
    /// All draws follow from the seed, so only the host may know it.
    pub seed: u64,
    pub current: BranchId,
    /// Indexed by their ids. Dropped branches stay in the list.
    branches: Vec<Branch>,
    /// The branches that have not been dropped, by their normalized names.
    names: BTreeMap<String, BranchId>,
    /// Each remark comes with the index of the one before it, so that branches can share their older remarks.
    remarks: Vec<(Remark, Option<usize>)>,
    /// The present text and audience of each amended note, by its origin.
    pub amended: BTreeMap<Hash, (String, Audience)>,
    pub orders: Orders,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Branch {
    pub id: BranchId,
    pub name: String,
    /// The branch that it was started from.
    pub source: Option<BranchId>,
    pub dropped: bool,
    head: BranchState,
    /// The rewinds, revises and adopts that have not been undone. A move is undone by going to its entry's parent.
    jumps: Vec<Jump>,
    /// What a redo can bring back. The last item comes back first.
    undone: Vec<Undone>,
    /// Notes have been carried to the tip since the last plain undo.
    carries_notes: bool,
}

/// A branch's last entry, and the index of its last remark in [`Refs`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct BranchState {
    tip: EntryId,
    last_remark: Option<usize>,
}

/// A rewind, revise or adopt, which moves a branch by more than one entry at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Jump {
    kind: JumpKind,
    from: BranchState,
    to: BranchState,
}

/// Where a branch ended before a jump and after it.
pub(crate) struct StandingJump {
    pub from: EntryId,
    pub to: EntryId,
    /// How many remarks the branch had before it.
    pub earlier_remarks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum JumpKind {
    Rewind,
    Revise,
    Adopt,
}

impl JumpKind {
    pub(crate) fn id(self) -> &'static str {
        match self {
            JumpKind::Rewind => "rewind",
            JumpKind::Revise => "revise",
            JumpKind::Adopt => "adopt",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Undone {
    Entry(EntryId),
    Jump(Jump),
}

/// What an undo would take back, or a redo bring back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Undoable {
    Entry(EntryId),
    /// The entry is the one that the branch will end at after the undo or redo.
    Jump(JumpKind, EntryId),
}

impl Branch {
    fn new(id: BranchId, name: &str, source: Option<BranchId>, head: BranchState) -> Branch {
        let (dropped, jumps, undone, carries_notes) = Default::default();
        Branch { id, name: name.to_owned(), source, dropped, head, jumps, undone, carries_notes }
    }

    pub(crate) fn tip(&self) -> EntryId {
        self.head.tip
    }

    /// The last jump, if the branch still stands where that jump left it.
    fn undoable_jump(&self) -> Option<Jump> {
        self.jumps.last().copied().filter(|jump| jump.to.tip == self.head.tip)
    }

    /// The last jump and the entry that it led to, whatever has been played since.
    pub(crate) fn last_jump(&self) -> Option<(Undoable, EntryId)> {
        self.jumps.last().map(|jump| (Undoable::Jump(jump.kind, jump.from.tip), jump.to.tip))
    }

    /// The entry that the branch ended at before the jump that a redo would bring back.
    pub(crate) fn start_of_undone_jump(&self) -> Option<EntryId> {
        if let Some(Undone::Jump(jump)) = self.undone.last() { Some(jump.from.tip) } else { None }
    }

    /// Whether a new note must leave the redo as it is.
    pub(crate) fn redo_outlasts_notes(&self) -> bool {
        self.carries_notes && !self.undone.is_empty()
    }

    pub(crate) fn next_undo(&self) -> Undoable {
        self.undoable_jump().map_or(Undoable::Entry(self.head.tip), |jump| Undoable::Jump(jump.kind, jump.from.tip))
    }

    pub(crate) fn next_redo(&self) -> Option<Undoable> {
        self.redos().next()
    }

    /// What each redo in turn would bring back.
    pub(crate) fn redos(&self) -> impl Iterator<Item = Undoable> {
        self.undone.iter().rev().map(|undone| match undone {
            Undone::Entry(entry) => Undoable::Entry(*entry),
            Undone::Jump(jump) => Undoable::Jump(jump.kind, jump.to.tip),
        })
    }

    fn undo(&mut self, to: EntryId) {
        self.carries_notes = false;
        if let Some(jump) = self.undoable_jump() {
            self.jumps.pop();
            self.undone.push(Undone::Jump(jump));
            self.head = jump.from;
        } else {
            self.undone.push(Undone::Entry(self.head.tip));
            self.head.tip = to;
        }
    }

    fn redo(&mut self) {
        match self.undone.pop() {
            Some(Undone::Entry(entry)) => self.head.tip = entry,
            Some(Undone::Jump(jump)) => {
                self.jumps.push(jump);
                self.head = jump.to;
            }
            None => {}
        }
    }
}

impl Refs {
    pub(crate) fn branch(&self, id: BranchId) -> Option<&Branch> {
        self.branches.get(id.0 as usize)
    }

    /// The branches that have not been dropped.
    pub(crate) fn branches(&self) -> impl Iterator<Item = &Branch> {
        self.branches.iter().filter(|branch| !branch.dropped)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Branch> {
        self.branch(*self.names.get(&normalize(name))?)
    }

    /// The id that the next branch will get.
    pub(crate) fn next_branch(&self) -> BranchId {
        BranchId(u32::try_from(self.branches.len()).unwrap_or(u32::MAX))
    }

    /// The remarks of a branch, oldest first.
    pub(crate) fn remarks(&self, branch: BranchId) -> Vec<Remark> {
        let at = |place: Option<usize>| self.remarks.get(place?);
        let last = at(self.branch(branch).and_then(|branch| branch.head.last_remark));
        let mut remarks: Vec<Remark> =
            std::iter::successors(last, |(_, before)| at(*before)).map(|(remark, _)| remark.clone()).collect();
        remarks.reverse();
        remarks
    }

    /// Each rewind, revise and adopt that stands on the branch, oldest first.
    pub(crate) fn jumps(&self, branch: BranchId) -> Vec<StandingJump> {
        let count = |last| std::iter::successors(last, |place: &usize| self.remarks.get(*place)?.1).count();
        let jumps = self.branch(branch).into_iter().flat_map(|branch| &branch.jumps);
        let standing = |Jump { from, to, .. }: &Jump| StandingJump {
            from: from.tip,
            to: to.tip,
            earlier_remarks: count(from.last_remark),
        };
        jumps.map(standing).collect()
    }

    /// The number of the current branch's last entry.
    pub(super) fn last_entry(&self) -> u32 {
        self.branch(self.current).map_or(0, |branch| branch.tip().number)
    }

    /// Whether all these operations could be applied in turn, and would leave a `main`. It spares the caller a copy.
    pub(super) fn accepts(&self, operations: &[Operation]) -> bool {
        let mut count = self.next_branch().0;
        for Operation { op, .. } in operations {
            match op {
                _ if op.last_branch_needed().is_some_and(|needed| needed.0 >= count) => return false,
                Op::Begin { .. } => count = count.max(1),
                Op::Branch { .. } | Op::Restore { .. } => count += 1,
                _ => {}
            }
        }
        count > 0
    }

    /// Returns `None` and changes nothing if the operation names a branch that was never made.
    pub(crate) fn apply(&mut self, op: &Op) -> Option<()> {
        match op {
            Op::Begin { to, seed, title, lang } => {
                let main = Branch::new(BranchId::MAIN, "main", None, BranchState { tip: *to, last_remark: None });
                self.branches.splice(..self.branches.len().min(1), [main]);
                self.names.insert("main".to_owned(), BranchId::MAIN);
                (self.seed, self.title, self.lang) = (*seed, title.clone(), *lang);
            }
            Op::Play { branch, to } => {
                let branch = self.branch_mut(*branch)?;
                branch.head.tip = *to;
                branch.undone.clear();
            }
            Op::Undo { branch, to } => self.branch_mut(*branch)?.undo(*to),
            Op::Redo { branch } => self.branch_mut(*branch)?.redo(),
            Op::CarryNotes { branch, to } => {
                let branch = self.branch_mut(*branch)?;
                (branch.head.tip, branch.carries_notes) = (*to, true);
            }
            Op::Rewind { branch, to, remarks, .. } => {
                self.jump(*branch, JumpKind::Rewind, self.state_at(*branch, *to)?, remarks)?;
            }
            Op::Revise { branch, to, remarks, .. } => {
                self.jump(*branch, JumpKind::Revise, self.state_at(*branch, *to)?, remarks)?;
            }
            Op::Adopt { branch, source, remarks } => {
                self.jump(*branch, JumpKind::Adopt, self.branch(*source)?.head, remarks)?;
            }
            Op::Branch { name, source, to } => {
                self.add_branch(name, *source, self.state_at(*source, *to)?);
            }
            Op::Switch { branch } => self.current = self.branch(*branch)?.id,
            Op::RenameBranch { branch, name } => {
                let old = std::mem::replace(&mut self.branch_mut(*branch)?.name, name.clone());
                self.names.remove(&normalize(&old));
                self.names.insert(normalize(name), *branch);
            }
            Op::DropBranch { branch } => {
                self.names.remove(&normalize(&self.branch(*branch)?.name));
                self.branch_mut(*branch)?.dropped = true;
            }
            Op::Amend { note, text, audience } => {
                self.amended.insert(*note, (text.clone(), audience.clone()));
            }
            Op::Order { number, player, line, typed } => {
                self.orders.open(Order {
                    number: *number,
                    player: *player,
                    line: line.clone(),
                    typed: typed.clone(),
                    fate: None,
                    was_played_as: None,
                    is_agreed: false,
                });
            }
            Op::CloseOrder { number, fate } => self.orders.close(*number, fate),
            Op::AgreeToOrder { number } => self.orders.agree(*number),
            Op::ReopenOrder { number } => self.orders.reopen(*number),
            Op::SetTitle { title } => self.title.clone_from(title),
            Op::SetLang { lang } => self.lang = *lang,
            Op::SetNotes { style } => self.note_style = *style,
            Op::Restore { name, to, remarks } => {
                let source = self.branch(BranchId::MAIN)?.id;
                let head = self.with_remarks(BranchState { tip: *to, last_remark: None }, remarks);
                self.add_branch(name, source, head);
            }
        }
        Some(())
    }

    fn add_branch(&mut self, name: &str, source: BranchId, head: BranchState) {
        self.names.insert(normalize(name), self.next_branch());
        self.branches.push(Branch::new(self.next_branch(), name, Some(source), head));
    }

    fn branch_mut(&mut self, id: BranchId) -> Option<&mut Branch> {
        self.branches.get_mut(id.0 as usize)
    }

    /// The state that `branch` would have if it kept its remarks and ended at `tip`.
    fn state_at(&self, branch: BranchId, tip: EntryId) -> Option<BranchState> {
        Some(BranchState { tip, ..self.branch(branch)?.head })
    }

    fn with_remarks(&mut self, mut head: BranchState, remarks: &[Remark]) -> BranchState {
        for remark in remarks {
            self.remarks.push((remark.clone(), head.last_remark));
            head.last_remark = Some(self.remarks.len() - 1);
        }
        head
    }

    fn jump(&mut self, branch: BranchId, kind: JumpKind, to: BranchState, remarks: &[Remark]) -> Option<()> {
        self.branch(branch)?;
        let to = self.with_remarks(to, remarks);
        let branch = self.branch_mut(branch)?;
        branch.jumps.push(Jump { kind, from: branch.head, to });
        branch.head = to;
        branch.undone.clear();
        Some(())
    }
}
