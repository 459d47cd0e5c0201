//! The decisions that only the new past opens. The host settles each, or else it is passed and listed.

use super::postponing;
use super::run::Run;
use super::terms::Answer;
use crate::engine::{Game, Role};
use crate::error::Result;
use crate::history::{Fate, Finding, Obstacle, Question};
use crate::log::Mark;

/// Deals with each open decision that none of the chapter's remaining moves answers. One that the table itself left
/// open is left so, unless the next move is `stuck` on it.
pub(super) fn settle_new_ones<G: Game>(run: &mut Run<'_, G>, stuck: bool) -> Result<()> {
    let mut open = G::decisions(&run.new.folded.state);
    if open.is_empty() {
        return Ok(());
    }
    let (remaining, is_over) = postponing::rest_of_chapter(run);
    let is_settled =
        |state: &G::State, decision: &G::Decision| remaining.iter().any(|mv| G::settles(state, mv, decision));
    let (mut left_by_table, faced) = (G::decisions(&run.old.state), G::decisions(&run.old.state));
    left_by_table.retain(|decision| !stuck && !is_settled(&run.old.state, decision));
    let declined: Vec<G::Move> = faced.iter().filter_map(|decision| G::pass(&run.old.state, decision)).collect();
    run.left_open.retain(|decision| open.contains(decision));

    loop {
        let state = &run.new.folded.state;
        let is_new = |decision: &G::Decision| {
            // A bare `pass` would close a new decision too, but the table never meant it for one that it did not face.
            let was_faced = G::DECISIONS_BLOCK || G::pass(state, decision).is_none_or(|pass| declined.contains(&pass));
            let answers = |mv: &&G::Move| (was_faced || G::role(mv) != Role::Passes) && G::settles(state, mv, decision);
            let is_lost = is_over || G::DECISIONS_BLOCK || is_settled(state, decision);
            is_lost
                && !left_by_table.contains(decision)
                && !run.left_open.contains(decision)
                && !remaining.iter().any(answers)
        };
        let Some(decision) = open.into_iter().find(is_new) else { return Ok(()) };
        settle(run, decision)?;
        postponing::play_what_has_become_legal(run)?;
        open = G::decisions(&run.new.folded.state);
    }
}

fn settle<G: Game>(run: &mut Run<'_, G>, decision: G::Decision) -> Result<()> {
    let question = Question::Decision(run.entries[run.next].id, run.decisions_met);
    run.decisions_met += 1;
    run.keep_scene_if_wanted(question);
    let answer = run.terms.answer(question);
    if let Some(Answer::Move(request)) = answer {
        return run.add(request, None);
    }
    let (length, pass) = (run.new.entries.len(), G::pass(&run.new.folded.state, &decision));
    let new = pass.map(|mv| run.play_own(mv, Mark::Passed)).transpose()?.flatten();
    run.left_open.extend(new.is_none().then(|| decision.clone()));
    let finding = Finding::new(if new.is_some() { Fate::Passed } else { Fate::LeftOpen }, None, new);
    let (obstacle, question) = (Some((Obstacle::Decision(decision), length)), answer.is_none().then_some(question));
    run.findings.push(Finding { obstacle, question, ..finding });
    Ok(())
}
