//! Plays the host's edit, and then each old move again on the changed past.

use super::run::Run;
use super::terms::{Answer, Edit, Impossible};
use super::{decisions, postponing};
use crate::engine::{Game, Refused, Role, Ruling, Waiver};
use crate::error::Result;
use crate::history::seen::is_secret;
use crate::history::{Fate, Finding, MoveRequest, Obstacle, Question};
use crate::lang::msg;
use crate::log::{Entry, Mark, Recorded};
use crate::progress::Progress;

pub(super) fn play_all<G: Game>(run: &mut Run<'_, G>) -> Result<()> {
    let (entries, terms) = (run.entries, run.terms);
    let progress = Progress::new(msg!("progress-revising"), entries.len() as u64);
    if let Edit::Insert(request) = terms.edit {
        run.add(request, None)?;
    }
    for (index, old) in entries.iter().enumerate() {
        (run.next, run.decisions_met) = (index, 0);
        match (terms.edit, old.as_move()) {
            (Edit::Replace(request), _) if index == 0 => replace(run, request)?,
            (Edit::Drop, _) if index == 0 => strike(run),
            _ if terms.also_replaced.contains(&old.id) => strike(run),
            (_, Some(mv)) => {
                decisions::settle_new_ones(run, false)?;
                move_again(run, old, mv)?;
            }
            (_, None) => {
                let note = run.new.decide(&MoveRequest::plain(old.content.clone()), Waiver::Nothing, old.date, &[]);
                note.ok().map(|entry| run.new.keep(entry, Some(old))).transpose()?;
            }
        }
        run.old.advance(old);
        run.next = index + 1;
        // A note changes nothing, so no waiting move can have become legal.
        if old.as_move().is_some() {
            postponing::play_what_has_become_legal(run)?;
        }
        progress.advance(1);
    }
    Ok(())
}

fn strike<G: Game>(run: &mut Run<'_, G>) {
    run.findings.push(Finding::new(Fate::Struck, Some(run.next), None));
}

fn replace<G: Game>(run: &mut Run<'_, G>, request: &MoveRequest<G>) -> Result<()> {
    strike(run);
    run.add(request, run.entries.get(run.next))
}

fn move_again<G: Game>(run: &mut Run<'_, G>, old: &Recorded<G>, mv: &G::Move) -> Result<()> {
    let role = G::role(mv);
    // What was said of a thing that is still a secret would be published, were it said of what stands in its place.
    if run.today.iter().any(|today| is_secret::<G>(today, mv)) && !is_secret::<G>(&run.new.folded.state, mv) {
        let obstacle = Some((Obstacle::Secret, run.new.entries.len()));
        run.findings.push(Finding { obstacle, ..Finding::new(Fate::Needless, Some(run.next), None) });
        return Ok(());
    }
    if role == Role::Plain && postponing::wait_behind_another(run, mv) {
        return Ok(());
    }
    let (ruling, own_end) = attempt(run, old, role)?;
    let mut finding = Finding::new(Fate::Same, Some(run.next), None);
    let entry = match ruling {
        Ok(entry) => Some(Entry { mark: old.mark.filter(|mark| *mark == Mark::Passed), ..entry }),
        Err(refused) if role == Role::Plain => return impossible(run, old, mv, refused),
        Err(refused) => {
            // Time must go on, so a move that ends a chapter is forced without asking.
            let carried = (role == Role::EndsChapter && refused.waivable).then(|| force(run, old, true)).flatten();
            // If the cycle has ended already, an `end` is needless and not impossible.
            let has_ended = !G::DECISIONS_BLOCK && old.chapter == run.old.chapter;
            if carried.is_none() && role == Role::EndsChapter && !has_ended {
                return impossible(run, old, mv, refused);
            }
            if carried.is_none() {
                (finding.fate, finding.obstacle) = (Fate::Needless, run.obstacle(refused));
            }
            carried
        }
    };
    if let Some(new) = entry.map(|entry| run.new.keep(entry, Some(old))).transpose()? {
        (finding.new, finding.effects) = (Some(new), own_end.unwrap_or(new)..new + 1);
    }
    run.findings.push(finding);
    Ok(())
}

/// The ruling on a move, and the index of the explicit `end` that had to be played before it, if any.
type Attempt<G> = (Ruling<G, Entry<G>>, Option<usize>);

/// Decides the move, after clearing its way of new decisions if need be.
fn attempt<G: Game>(run: &mut Run<'_, G>, old: &Recorded<G>, role: Role) -> Result<Attempt<G>> {
    let (request, waiver) = Run::request_of(old);
    let decide = |run: &mut Run<'_, G>| run.new.decide(&request, waiver.clone(), old.date, &old.draws);
    let mut ruling = decide(run);
    if ruling.is_err() && role != Role::Passes && (role == Role::EndsChapter || G::DECISIONS_BLOCK) {
        decisions::settle_new_ones(run, true)?;
        ruling = decide(run);
    }
    let Some(end) = ruling.as_ref().err().and_then(|refused| G::closing_move(&refused.refusal)) else {
        return Ok((ruling, None));
    };
    let (own_end, listed) = (run.play_own(end, Mark::Carried)?, run.findings.len());
    if own_end.is_some() {
        decisions::settle_new_ones(run, true)?;
        // The old move had all these events as its own, so they are compared as part of it.
        run.findings[listed..].iter_mut().for_each(|passed| passed.effects = 0..0);
    }
    Ok((decide(run), own_end))
}

/// With `is_carried`, the entry says that the force is the revise's own doing and no ruling of the host's.
fn force<G: Game>(run: &mut Run<'_, G>, old: &Recorded<G>, is_carried: bool) -> Option<Entry<G>> {
    let (mut request, _) = Run::request_of(old);
    let mark = (is_carried && request.force.is_none()).then_some(Mark::Carried);
    let earlier_reason = old.force.clone().filter(|_| is_carried);
    request.force = request.force.or(earlier_reason).or_else(|| Some(run.terms.reason.to_owned()));
    run.new.decide(&request, Waiver::Everything, old.date, &old.draws).ok().map(|entry| Entry { mark, ..entry })
}

/// Does with a refused move what the host said for it, or for the move that it follows from, or for all of them.
fn impossible<G: Game>(run: &mut Run<'_, G>, old: &Recorded<G>, mv: &G::Move, refused: Refused<G>) -> Result<()> {
    let (question, subjects) = (Question::Move(old.id), G::subjects(&run.old.state, mv));
    run.keep_scene_if_wanted(question);
    let root = subjects.iter().find_map(|thing| run.blame.get(thing).copied());
    let policy = match run.terms.answer(question) {
        Some(Answer::Move(request)) => return replace(run, request),
        Some(Answer::Policy(policy)) => Some(*policy),
        None => root.and_then(|(_, policy)| policy).or(run.terms.impossible),
    };
    let blame = root.unwrap_or((run.findings.len(), policy));
    run.blame.extend(subjects.iter().map(|thing| (*thing, blame)));

    let may_force = policy == Some(Impossible::Force) && refused.waivable;
    let obstacle = run.obstacle(refused);
    let forced = may_force.then(|| force(run, old, false)).flatten();
    let new = forced.map(|entry| run.new.keep(entry, Some(old))).transpose()?;
    let finding = Finding::new(if new.is_some() { Fate::Forced } else { Fate::Impossible }, Some(run.next), new);
    let (root, question) = (root.map(|(root, _)| root), policy.is_none().then_some(question));
    run.findings.push(Finding { obstacle, root, question, ..finding });
    if policy == Some(Impossible::Postpone) {
        postponing::wait(run, mv, subjects);
    }
    Ok(())
}
