//! `undo` and `redo`. Each reports the steps that it took, so that nothing vanishes without a word.

use crate::campaign::{Session, Whereabouts};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{EntryReport, outline};
use crate::lang::msg;
use crate::log::{Op, Recorded, Undoable};

pub(crate) struct Stepped {
    pub steps: Vec<TakenStep>,
    pub now: Whereabouts,
}

pub(crate) enum TakenStep {
    /// Moves and notes that stood in a row, oldest first.
    Entries(Vec<EntryReport>),
    /// A rewind, a revise or an adopt, by the name of its command.
    Jump(&'static str),
}

pub(super) fn undo<G: Game>(session: &mut Session<'_, G>, count: u32) -> Result<Option<Box<Stepped>>> {
    take_steps(session, count, "undo-nothing", |session| {
        let branch = session.branch()?;
        let step = branch.next_undo();
        let to = match step {
            Undoable::Entry(entry) => session.log.entry::<G>(entry)?.parent_id(),
            Undoable::Jump(_, to) => Some(to),
        };
        Ok(to.map(|to| (step, Op::Undo { branch: branch.id, to })))
    })
}

pub(super) fn redo<G: Game>(session: &mut Session<'_, G>, count: u32) -> Result<Option<Box<Stepped>>> {
    take_steps(session, count, "redo-nothing", |session| {
        let branch = session.branch()?;
        Ok(branch.next_redo().map(|step| (step, Op::Redo { branch: branch.id })))
    })
}

/// Takes `count` steps. If there are fewer it fails with the message `too_few`, and the transaction takes them back.
fn take_steps<G: Game>(
    session: &mut Session<'_, G>,
    count: u32,
    too_few: &'static str,
    next: impl Fn(&Session<'_, G>) -> Result<Option<(Undoable, Op)>>,
) -> Result<Option<Box<Stepped>>> {
    let mut taken = Vec::new();
    for _ in 0..count {
        let Some((step, op)) = next(session)? else {
            let hint = msg!(format!("{too_few}.hint"), count = taken.len());
            return Err(Error::refused(msg!(too_few, count = taken.len())).hint(hint));
        };
        session.record(op)?;
        taken.push(step);
    }
    (!session.caller.quiet).then(|| report(session, &taken).map(Box::new)).transpose()
}

fn report<G: Game>(session: &Session<'_, G>, taken: &[Undoable]) -> Result<Stepped> {
    let mut steps = Vec::new();
    for run in taken.chunk_by(|one, next| matches!((one, next), (Undoable::Entry(_), Undoable::Entry(_)))) {
        let mut entries: Vec<Recorded<G>> = Vec::new();
        for step in run {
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
    Ok(Stepped { steps, now: session.whereabouts()? })
}
