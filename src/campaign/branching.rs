//! The operations that move a branch: undo, redo, rewind, revise and adopt; and the making of what-ifs.

use super::Session;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::history::{Fork, Position, Revision, is_address, last_ruling};
use crate::lang::msg;
use crate::log::{BranchId, EntryId, Op, Recorded, Remark, RemarkKind, Undoable};

impl<G: Game> Session<G> {
    /// Takes back `count` steps, or none if there are fewer, and gives them in that order.
    pub(crate) fn undo(&mut self, count: u32) -> Result<Vec<Undoable>> {
        self.steps(count, "undo-nothing", |session, branch| {
            let step = session.log.branch(branch)?.next_undo();
            let to = match step {
                Undoable::Entry(entry) => session.log.entry::<G>(entry)?.parent_id(),
                Undoable::Jump(_, to) => Some(to),
            };
            Ok(to.map(|to| (step, Op::Undo { branch, to })))
        })
    }

    pub(crate) fn redo(&mut self, count: u32) -> Result<Vec<Undoable>> {
        self.steps(count, "redo-nothing", |session, branch| {
            Ok(session.log.branch(branch)?.next_redo().map(|step| (step, Op::Redo { branch })))
        })
    }

    fn steps(
        &mut self,
        count: u32,
        too_few: &'static str,
        next: impl Fn(&Self, BranchId) -> Result<Option<(Undoable, Op)>>,
    ) -> Result<Vec<Undoable>> {
        let (start, branch) = (self.log.savepoint(), self.log.refs().current);
        let mut taken = Vec::new();
        for _ in 0..count {
            let Some((step, op)) = next(self, branch)? else {
                self.log.roll_back(start);
                let hint = msg!(format!("{too_few}.hint"), count = taken.len());
                return Err(Error::refused(msg!(too_few, count = taken.len())).hint(hint));
            };
            self.log.record(op)?;
            taken.push(step);
        }
        self.catch_up()?;
        Ok(taken)
    }

    /// Makes `to` the last entry. The fork's own side is what is left behind.
    pub(crate) fn rewind(&mut self, to: EntryId, reason: Option<String>) -> Result<Fork<G>> {
        let present = Position::present(&self.log)?;
        if to == present.entry {
            return Err(Error::refused(msg!("rewind-here")).hint(msg!("rewind-here.hint")));
        }
        let fork = Fork::between(&self.log, present.entry, to)?;
        let remarks = self.went_back(&fork, RemarkKind::Rewound, reason.as_deref())?.into_iter().collect();
        self.record(Op::Rewind { branch: present.branch, to, reason, remarks })?;
        Ok(fork)
    }

    /// The remark for moves that are left behind. Notes alone get none, for they may be private.
    fn went_back(&self, fork: &Fork<G>, kind: RemarkKind, reason: Option<&str>) -> Result<Option<Remark>> {
        let common = fork.common.filter(|_| fork.only_ours().any(|entry| entry.as_move().is_some()));
        let origin = common.map(|common| last_ruling::<G>(&self.log, common).map(|it| it.origin())).transpose()?;
        Ok(origin.map(|origin| Remark { origin, kind, reason: reason.map(str::to_owned) }))
    }

    /// Makes the line of `source` this branch's history.
    pub(crate) fn adopt(&mut self, source: BranchId, reason: Option<&str>) -> Result<Fork<G>> {
        let (present, what_if) = (Position::present(&self.log)?, self.log.branch(source)?);
        if what_if.tip() == present.entry {
            return Err(Error::refused(msg!("adopt-same", branch = &what_if.name)).hint(msg!("adopt-same.hint")));
        }
        let fork = Fork::<G>::between(&self.log, present.entry, what_if.tip())?;
        let (own, brought) = (self.log.refs().remarks(present.branch), self.log.refs().remarks(source));
        // A what-if that came of a revise says for itself why it differs.
        let explained = brought.iter().any(|remark| !own.contains(remark));
        let mut remarks: Vec<Remark> =
            self.went_back(&fork, RemarkKind::Adopted, reason)?.filter(|_| !explained).into_iter().collect();

        // The what-if had chance of its own, and the table should know that it was seen before it was chosen.
        let ours = Fork::by_origin(&fork.ours);
        let drawn_there = |entry: &&Recorded<G>| {
            !entry.draws.is_empty() && ours.get(&entry.origin()).is_none_or(|twin| twin.draws != entry.draws)
        };
        let remark =
            |entry: &Recorded<G>| Remark { origin: entry.origin(), kind: RemarkKind::AdoptedDraw, reason: None };
        remarks.extend(fork.theirs.iter().filter(drawn_there).map(remark).filter(|new| !brought.contains(new)));
        self.record(Op::Adopt { branch: present.branch, source, remarks })?;
        Ok(fork)
    }

    /// Records a revision on the current branch, or on a new what-if of that name.
    pub(crate) fn revise(&mut self, revision: Revision<G>, reason: &str, what_if: Option<&str>) -> Result<()> {
        let present = Position::present(&self.log)?;
        let branch = what_if.map_or(Ok(present.branch), |name| self.branch_off(name, present))?;
        revision.entries.into_iter().for_each(|entry| self.log.add(entry));
        let (to, at, remarks) = (revision.tip, revision.at, revision.remarks);
        self.log.record(Op::Revise { branch, to, at, reason: reason.to_owned(), remarks })?;
        if what_if.is_none() {
            self.here = revision.present;
        }
        Ok(())
    }

    /// Starts a what-if, without moving to it.
    pub(crate) fn branch_off(&mut self, name: &str, at: Position) -> Result<BranchId> {
        self.check_branch_name(name, None)?;
        let branch = self.log.refs().next_branch();
        self.log.record(Op::Branch { name: name.to_owned(), source: at.branch, to: at.entry })?;
        Ok(branch)
    }

    pub(crate) fn check_branch_name(&self, name: &str, renamed: Option<BranchId>) -> Result<()> {
        if is_address(name) {
            return Err(Error::usage(msg!("branch-bad-name", name = name)).hint(msg!("branch-bad-name.hint")));
        }
        match self.log.refs().named(name).filter(|taken| Some(taken.id) != renamed) {
            Some(taken) => {
                Err(Error::refused(msg!("branch-taken", name = &taken.name)).hint(msg!("branch-taken.hint")))
            }
            None => Ok(()),
        }
    }
}
