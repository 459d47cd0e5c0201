//! `undo` and `redo`. Each reports the steps that it took, so that nothing vanishes without a word.

use crate::campaign::{Session, Whereabouts};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{EntryReport, KeptNotes, LastStep, append_notes, last_notes, last_step, outline};
use crate::lang::msg;
use crate::log::{BranchId, EntryId, Op, Order, OrderFate, Recorded, Undoable};

/// What an undo does besides taking its steps back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoKind {
    /// A note is a step like any other.
    Plain,
    KeepingNotes,
    /// It keeps the players' notes, and an order whose move it takes back waits again.
    KeepingPlayersInput,
}

pub(crate) struct Stepped {
    pub steps: Vec<TakenStep>,
    /// How many notes were written since the steps, and are still there.
    pub kept_notes: usize,
    pub reopened_orders: usize,
    pub now: Whereabouts,
}

pub(crate) enum TakenStep {
    /// Moves and notes that stood in a row, oldest first.
    Entries(Vec<EntryReport>),
    /// A rewind, a revise or an adopt, by the name of its command.
    Jump(&'static str),
}

/// One step that has been recorded.
struct Taken {
    step: Undoable,
    kept_notes: usize,
    reopened_orders: usize,
}

impl Taken {
    fn plain(step: Undoable) -> Taken {
        Taken { step, kept_notes: 0, reopened_orders: 0 }
    }
}

pub(super) fn undo<G: Game>(session: &mut Session<'_, G>, count: u32, kind: UndoKind) -> Result<Option<Box<Stepped>>> {
    take_steps(session, count, "undo-nothing", |session| {
        if kind == UndoKind::Plain { undo_last(session) } else { undo_under_notes(session, kind) }
    })
}

/// The same, keeping the notes and without a report, which would name entries and count private notes.
pub(super) fn undo_quietly<G: Game>(session: &mut Session<'_, G>, count: u32) -> Result<()> {
    let too_few = |taken: u32| Error::refused(msg!("undo-nothing", count = taken));
    (0..count).try_for_each(|taken| {
        undo_under_notes(session, UndoKind::KeepingNotes)?.map(drop).ok_or_else(|| too_few(taken))
    })
}

fn undo_last<G: Game>(session: &mut Session<'_, G>) -> Result<Option<Taken>> {
    let (branch, step) = session.branch().map(|branch| (branch.id, branch.next_undo()))?;
    let to = match step {
        Undoable::Entry(entry) => session.log.entry::<G>(entry)?.parent_id(),
        Undoable::Jump(_, to) => Some(to),
    };
    to.map(|to| session.record(Op::Undo { branch, to }).map(|()| Taken::plain(step))).transpose()
}

fn undo_under_notes<G: Game>(session: &mut Session<'_, G>, kind: UndoKind) -> Result<Option<Taken>> {
    let kept = if kind == UndoKind::KeepingPlayersInput { KeptNotes::Players } else { KeptNotes::All };
    let (branch, last) = (session.branch()?.id, last_step::<G>(session.log, session.branch()?, kept)?);
    let Some(LastStep { step, after, before, notes }) = last else { return Ok(None) };
    let kept_notes = notes.len();
    if kept_notes > 0 {
        session.record(Op::CarryNotes { branch, to: after })?;
    }
    session.record(Op::Undo { branch, to: before })?;
    carry_notes(session, before, notes)?;
    let origin = session.log.entry::<G>(after)?.origin();
    let reopens = kind == UndoKind::KeepingPlayersInput && step == Undoable::Entry(after);
    let is_its_order = |order: &Order| reopens && order.fate == Some(OrderFate::Accepted { entry: origin });
    let reopened_orders = for_orders(session, is_its_order, |order| Op::ReopenOrder { number: order.number })?;
    Ok(Some(Taken { step, kept_notes, reopened_orders }))
}

pub(super) fn redo<G: Game>(session: &mut Session<'_, G>, count: u32) -> Result<Option<Box<Stepped>>> {
    take_steps(session, count, "redo-nothing", |session| {
        let (log, branch) = (&*session.log, session.branch()?);
        let Some(step) = branch.next_redo() else { return Ok(None) };
        let (start, to) = match step {
            Undoable::Entry(entry) => (log.entry::<G>(entry)?.parent_id(), entry),
            Undoable::Jump(_, to) => (branch.start_of_undone_jump(), to),
        };
        // The notes that were there before the step come back with it. The others go after it again.
        let mut notes = Vec::new();
        if let Some(start) = start.filter(|start| *start != branch.tip()) {
            let earlier = last_notes::<G>(log, start)?;
            notes = last_notes::<G>(log, branch.tip())?;
            notes.retain(|note| earlier.iter().all(|it| it.origin() != note.origin()));
        }
        let (branch, kept_notes, entry) = (branch.id, notes.len(), log.entry::<G>(to)?.origin());
        session.record(Op::Redo { branch })?;
        if kept_notes > 0 {
            carry_notes(session, to, notes)?;
        }
        let waits_for_it = |order: &Order| order.fate.is_none() && order.was_played_as == Some(entry);
        let close = |order: &Order| Op::CloseOrder { number: order.number, fate: OrderFate::Accepted { entry } };
        for_orders(session, waits_for_it, close)?;
        Ok(Some(Taken { kept_notes, ..Taken::plain(step) }))
    })
}

fn carry_notes<G: Game>(session: &mut Session<'_, G>, after: EntryId, notes: Vec<Recorded<G>>) -> Result<()> {
    let to = append_notes(session.log, after, notes)?;
    session.record(Op::CarryNotes { branch: session.caller.base.branch, to })
}

/// Records an operation for each order that fits, and returns how many did. Orders belong to the real game alone.
fn for_orders<G: Game>(
    session: &mut Session<'_, G>,
    fits: impl Fn(&Order) -> bool,
    op: impl Fn(&Order) -> Op,
) -> Result<usize> {
    let is_real = session.caller.base.branch == BranchId::MAIN;
    let ops: Vec<Op> = session.log.refs().orders.iter().filter(|order| is_real && fits(order)).map(op).collect();
    let count = ops.len();
    ops.into_iter().try_for_each(|op| session.record(op)).map(|()| count)
}

/// Takes `count` steps. If there are fewer it fails with the message `too_few`, and the transaction takes them back.
fn take_steps<G: Game>(
    session: &mut Session<'_, G>,
    count: u32,
    too_few: &'static str,
    next: impl Fn(&mut Session<'_, G>) -> Result<Option<Taken>>,
) -> Result<Option<Box<Stepped>>> {
    let mut taken = Vec::new();
    for _ in 0..count {
        let Some(step) = next(session)? else {
            let hint = msg!(format!("{too_few}.hint"), count = taken.len());
            return Err(Error::refused(msg!(too_few, count = taken.len())).hint(hint));
        };
        taken.push(step);
    }
    (!session.caller.quiet).then(|| report(session, &taken).map(Box::new)).transpose()
}

fn report<G: Game>(session: &Session<'_, G>, taken: &[Taken]) -> Result<Stepped> {
    let mut steps = Vec::new();
    let is_run = |one: &Taken, next: &Taken| {
        matches!((one.step, next.step), (Undoable::Entry(_), Undoable::Entry(_)))
            && one.kept_notes + next.kept_notes == 0
    };
    for run in taken.chunk_by(is_run) {
        let mut entries: Vec<Recorded<G>> = Vec::new();
        for Taken { step, .. } in run {
            match step {
                Undoable::Entry(id) => entries.push(session.log.entry(*id)?),
                Undoable::Jump(kind, _) => steps.push(TakenStep::Jump(kind.id())),
            }
        }
        entries.sort_unstable_by_key(|entry| entry.number);
        if !entries.is_empty() {
            steps.push(TakenStep::Entries(outline(session.log, &entries, session.present()?, session.lang())?));
        }
    }
    Ok(Stepped {
        steps,
        kept_notes: taken.iter().map(|it| it.kept_notes).max().unwrap_or_default(),
        reopened_orders: taken.iter().map(|it| it.reopened_orders).sum(),
        now: session.whereabouts()?,
    })
}
