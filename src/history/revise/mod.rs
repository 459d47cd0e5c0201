//! Changes one old move, and plays the rest again with the cards and dice that they had.

mod decisions;
mod new_line;
mod postponing;
mod rerun;
mod run;
mod terms;
mod waiting;

use std::collections::{BTreeSet, HashSet};

pub(crate) use terms::{Answer, Edit, Impossible, Terms};

use self::new_line::NewLine;
use self::run::{Foresight, Run};
use super::{Address, Fate, Finding, FoldedState, Fork};
use crate::engine::Content;
use crate::engine::{Chance, Game};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::log::{BranchId, EntryId, Log, RawEntry, Recorded, Remark, RemarkKind};

/// A new line of history, worked out but not yet recorded.
pub(crate) struct Revision<G: Game> {
    /// The state just before the revised entry.
    pub start: FoldedState<G>,
    /// The old line and the new one.
    pub fork: Fork<G>,
    pub findings: Vec<Finding<G>>,
    pub present: FoldedState<G>,
    /// The entries of the new line that the store does not have yet.
    pub unstored: Vec<RawEntry>,
    pub remarks: Vec<Remark>,
    /// Whether it made a draw that the table has yet to make. That must not be shown unless it is recorded.
    pub peeks: bool,
    /// The state at the question that [`Terms::scene_of`] names.
    pub scene: Option<G::State>,
}

impl<G: Game> Revision<G> {
    /// The entry `at`, if a revise of the line that ends at `tip` can change it.
    pub(crate) fn target(log: &Log, at: EntryId, tip: EntryId) -> Result<Recorded<G>> {
        if Address::Entry(at.number).find::<G>(log, tip)? != Some(at) {
            return Err(Error::refused(msg!("revise-elsewhere")).hint(msg!("revise-elsewhere.hint")));
        }
        let target = log.entry::<G>(at)?;
        if matches!(target.content, Content::New { .. }) {
            return Err(Error::refused(msg!("revise-new")).hint(msg!("revise-new.hint")));
        }
        Ok(target)
    }

    /// `at` must have passed [`Revision::target`].
    pub(crate) fn work_out(log: &Log, at: EntryId, tip: EntryId, terms: &Terms<'_, G>) -> Result<Revision<G>> {
        let old = log.entries_after::<G>(at.number.saturating_sub(1), tip)?;
        let Some(common) = old.first().and_then(|target| target.parent_id()) else {
            return Err(Error::refused(msg!("revise-new")));
        };
        let (start, before) = (FoldedState::at(log, Some(common))?, last_non_note::<G>(log, common)?);
        let ends = BTreeSet::from([tip, log.branch(BranchId::MAIN)?.tip()]).into_iter();
        let today = ends.map(|end| Ok(FoldedState::<G>::at(log, Some(end))?.state)).collect::<Result<Vec<_>>>()?;
        let play = |foresight: &Foresight, is_trial: bool| {
            let line = NewLine::new(start.clone(), before.date, Chance::new(log.refs().seed, terms.salt), is_trial);
            let mut run = Run::new(&old, &today, start.clone(), line, terms, foresight.clone());
            rerun::play_all(&mut run).map(|()| run)
        };
        let foresight = match terms.may_postpone() {
            true => postponing::look_ahead(old.len(), |foresight| play(foresight, true))?,
            false => Foresight::default(),
        };
        let mut run = play(&foresight, false)?;
        postponing::give_up_the_rest(&mut run)?;

        let Run { new, findings, scene, .. } = run;
        let fork = Fork { common: Some(common), ours: old, theirs: new.entries };
        let peeks = peeks(&fork, new.refused_after_draw);
        let remarks = remarks(&fork, &findings, &before, terms.reason);
        Ok(Revision { start, fork, findings, present: new.folded, unstored: new.unstored, remarks, peeks, scene })
    }
}

/// A draw is keyed by its chapter, so only one in the present chapter or a later one can be still to come.
fn peeks<G: Game>(fork: &Fork<G>, refused_after_draw: Option<u32>) -> bool {
    let today = fork.ours.last().map_or(0, |entry| entry.chapter);
    let old = Fork::by_origin(&fork.ours);
    let is_to_come = |entry: &Recorded<G>| {
        let is_past =
            |purpose: &str| entry.chapter < today || entry.chapter == today && Some(purpose) == G::CHAPTER_DRAW;
        let was_shown = old.get(&entry.origin()).is_some_and(|old| old.draws == entry.draws);
        !was_shown && entry.draws.iter().any(|draw| draw.fresh && !is_past(&draw.purpose))
    };
    // A refused move may have drawn for the chapter after its own, as a throw that also ends the turn does.
    fork.theirs.iter().any(is_to_come) || refused_after_draw.is_some_and(|chapter| chapter + 1 >= today)
}

/// `before` is the last move before the fork. A note gets no remark, because that would tell the players that there
/// had been one.
fn remarks<G: Game>(fork: &Fork<G>, findings: &[Finding<G>], before: &Recorded<G>, reason: &str) -> Vec<Remark> {
    let is_move = |entry: &&Recorded<G>| entry.as_move().is_some();
    let old_origins: HashSet<_> = fork.ours.iter().map(Recorded::origin).collect();
    let remark = |entry: &Recorded<G>, kind| Remark { origin: entry.origin(), kind, reason: Some(reason.to_owned()) };
    let mut remarks = Vec::new();
    let is_replaced = |old: &Recorded<G>| fork.theirs.first().is_some_and(|new| new.origin() == old.origin());
    if fork.ours.first().filter(is_move).is_some_and(|target| findings[0].fate == Fate::Struck && !is_replaced(target))
    {
        remarks.push(remark(before, RemarkKind::Dropped));
    }
    for finding in findings {
        let Some(new) = finding.new.map(|new| &fork.theirs[new]).filter(is_move) else { continue };
        remarks.extend(match finding.fate {
            Fate::Added
                if fork.ours.first().is_some_and(|target| {
                    target.content == new.content && target.events == new.events && target.origin() == new.origin()
                }) =>
            {
                None
            }
            Fate::Added if old_origins.contains(&new.origin()) => Some(remark(new, RemarkKind::Replaced)),
            Fate::Added => Some(remark(new, RemarkKind::Inserted)),
            Fate::Postponed => Some(Remark { reason: None, ..remark(new, RemarkKind::Postponed) }),
            _ => None,
        });
    }
    remarks
}

/// The last entry up to `tip` that is not a note. Remarks are attached to such entries, as a note may be private.
pub(crate) fn last_non_note<G: Game>(log: &Log, tip: EntryId) -> Result<Recorded<G>> {
    log.last_where(tip, |entry| entry.as_note().is_none())?.map_or_else(|| log.entry(tip), Ok)
}
