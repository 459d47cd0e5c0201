//! Postponing: an impossible move waits until it is legal, and the later moves of its vanger or request wait behind it.

use super::run::{Foresight, Postponed, Run};
use crate::engine::{Game, Role};
use crate::error::Result;
use crate::history::{Fate, Finding};
use crate::log::Recorded;

/// Every waiting move that stands behind no other is tried again after each move. To keep that from growing with the
/// campaign, the oldest is given up when there are more than this.
const MOST_TRIED: usize = 32;
/// Each pass over the old moves finds at least one that waits in vain. These bound the passes: there may be this many,
/// and in a short campaign as many more as it takes to play that many entries.
const LEAST_PASSES: usize = 6;
const EXTRA_ENTRIES: usize = 16_000;

/// Finds the moves that would hold others up and never become legal, which can be known only by playing on.
pub(super) fn look_ahead<'a, G: Game>(
    entries: usize,
    trial: impl Fn(&Foresight) -> Result<Run<'a, G>>,
) -> Result<Foresight> {
    let (mut foresight, passes) = (Foresight::default(), LEAST_PASSES + EXTRA_ENTRIES / entries.max(1));
    for pass in 1..=passes {
        let run = trial(&foresight)?;
        let stuck = run.waiting.heads().iter().filter(|head| run.waiting.holds_up_another(**head));
        let mut in_vain: Vec<usize> = run.held_up_in_vain.iter().chain(stuck).copied().collect();
        in_vain.sort_unstable();
        if in_vain.is_empty() {
            break;
        }
        // A later one may be stuck only because of the first, so they are taken one at a time while passes are plenty.
        foresight.hopeless.extend(in_vain.into_iter().take(if pass < passes / 2 { 1 } else { usize::MAX }));
        if pass == passes {
            foresight.proven =
                Some(run.findings.iter().filter(|it| it.fate == Fate::Postponed).filter_map(|it| it.old).collect());
        }
    }
    Ok(foresight)
}

/// The moves that are left of the old line's chapter, and whether that chapter is over.
pub(super) fn rest_of_chapter<'a, G: Game>(run: &Run<'a, G>) -> (Vec<&'a G::Move>, bool) {
    let rest = &run.entries[run.next..];
    let ends = |it: &Recorded<G>| it.chapter != run.old.chapter || it.as_move().map(G::role) == Some(Role::EndsChapter);
    let end = rest.iter().position(ends);
    (rest[..end.unwrap_or(rest.len())].iter().filter_map(|entry| entry.as_move()).collect(), end.is_some())
}

/// Makes the next move wait, if it can. Its finding must be the last one.
pub(super) fn wait<G: Game>(run: &mut Run<'_, G>, mv: &G::Move, subjects: Vec<G::Thing>) {
    if G::role(mv) == Role::Plain && G::can_wait(mv) {
        let postponed = Postponed { finding: run.findings.len() - 1, mover: G::mover(&run.old.state) };
        run.postponed.insert(run.next, postponed);
        run.waiting.add(run.next, subjects);
    }
}

/// If an earlier move of the same vanger or request is waiting, makes the next move wait behind it.
pub(super) fn wait_behind_another<G: Game>(run: &mut Run<'_, G>, mv: &G::Move) -> bool {
    if run.waiting.heads().is_empty() {
        return false;
    }
    let subjects = G::subjects(&run.old.state, mv);
    let Some(ahead) = run.waiting.ahead_of(&subjects).and_then(|ahead| run.postponed.get(&ahead)) else { return false };
    let root = run.findings[ahead.finding].root.or(Some(ahead.finding));
    run.findings.push(Finding { root, ..Finding::new(Fate::Impossible, Some(run.next), None) });
    wait(run, mv, subjects);
    true
}

pub(super) fn play_what_has_become_legal<G: Game>(run: &mut Run<'_, G>) -> Result<()> {
    let mut after = 0;
    while let Some(&head) = run.waiting.heads().range(after..).next() {
        // Playing one move can make an earlier one legal, so the search starts again.
        after = if try_to_play(run, head)? { 0 } else { head + 1 };
    }
    while let Some(&oldest) = run.waiting.heads().first().filter(|_| run.waiting.heads().len() > MOST_TRIED) {
        run.held_up_in_vain.extend(run.waiting.holds_up_another(oldest).then_some(oldest));
        run.waiting.remove(oldest);
    }
    Ok(())
}

/// At the end of the line, drops each move that is still waiting, and gives those behind it their last chance.
pub(super) fn give_up_the_rest<G: Game>(run: &mut Run<'_, G>) -> Result<()> {
    while let Some(&oldest) = run.waiting.heads().first() {
        run.waiting.remove(oldest);
        play_what_has_become_legal(run)?;
    }
    Ok(())
}

fn try_to_play<G: Game>(run: &mut Run<'_, G>, head: usize) -> Result<bool> {
    let (old, state) = (&run.entries[head], &run.new.folded.state);
    let (Some(mv), Some(&Postponed { finding, mover })) = (old.as_move(), run.postponed.get(&head)) else {
        return Ok(false);
    };
    if G::mover(state) == mover && !takes_anothers_decision(run, mv) {
        let (request, waiver) = Run::request_of(old);
        match run.new.decide(&request, waiver, run.new.date, &old.draws) {
            Ok(entry) => {
                let new = run.new.keep(entry, Some(old))?;
                let finding = &mut run.findings[finding];
                (finding.fate, finding.new, finding.effects) = (Fate::Postponed, Some(new), new..new + 1);
                run.waiting.remove(head);
                return Ok(true);
            }
            Err(refused) if run.findings[finding].obstacle.is_none() => {
                run.findings[finding].obstacle = run.obstacle(refused)
            }
            Err(_) => {}
        }
    }
    if run.foresight.hopeless.contains(&head) {
        run.waiting.remove(head);
    } else if run.foresight.proven.as_ref().is_some_and(|proven| !proven.contains(&head)) {
        run.waiting.let_others_pass(head);
    }
    Ok(false)
}

/// Whether the move would settle a decision that the table settled with another move, as a postponed boon might.
fn takes_anothers_decision<G: Game>(run: &Run<'_, G>, mv: &G::Move) -> bool {
    let state = &run.new.folded.state;
    G::decisions(state).iter().filter(|decision| G::settles(state, mv, decision)).any(|decision| {
        rest_of_chapter(run)
            .0
            .into_iter()
            .any(|other| G::role(other) == Role::Plain && G::settles(state, other, decision))
    })
}
