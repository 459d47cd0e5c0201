//! Playing a move, or writing a note.

use super::Outcome;
use crate::campaign::{Actor, Session, Situation};
use crate::engine::{Chance, Game, Refused, Waiver};
use crate::error::Result;
use crate::history::{EventReport, MoveRequest, NoteReport, Played, note_report, seen_state};
use crate::lang::Lang;
use crate::log::{Op, today};
use crate::view::Explanation;

/// No branch has this salt, so not even the refusals of a dry run say anything about the real draw.
const DRY_RUN_SALT: u64 = u64::MAX;

/// What a move or a note did.
#[derive(Default)]
pub(crate) struct MoveAnswer {
    /// The number of its entry. Only the host is told it, since the numbers count the private notes.
    pub entry: Option<u32>,
    pub note: Option<NoteReport>,
    pub told: Vec<EventReport>,
    /// The reason given with `--force`, and whether any rule had to be waived.
    pub forced: Option<(String, bool)>,
    pub warnings: Vec<Explanation>,
    /// In a dry run, what would be open afterwards.
    pub would_leave: Option<Situation>,
    /// In a dry run, the move would go on with a draw, and `told` stops before it.
    pub stops_at_draw: bool,
    /// The dated notes of the chapter that the move has opened.
    pub due_notes: Vec<NoteReport>,
}

pub(super) fn play<G: Game>(session: &mut Session<'_, G>, request: &MoveRequest<G>) -> Result<Outcome> {
    let (branch, lang, quiet) = (session.caller.base.branch, session.lang(), session.caller.quiet);
    let is_real = session.trial_salt.is_none();
    let waiver = if is_real { request.waiver() } else { Waiver::Everything };
    let chance = request.chance(Chance::new(session.log.refs().seed, session.salt(branch)));
    let date = session.caller.date.unwrap_or_else(today);
    let mut present = session.present()?.clone();
    let chapter_before = present.chapter;
    let played = present.decide(request, date, waiver, chance, (!quiet).then_some(lang));
    let drew = played.as_ref().map_or_else(|refused| refused.is_after_draw(), |played| played.before_draw.is_some());
    session.has_drawn |= drew && is_real && request.drew.is_empty();
    let played = played.map_err(|refused| present.refusal(&refused, lang))?;
    request.check_draws(&played.entry)?;
    let raw = present.seal(&played.entry)?;
    let keeps_redo = played.entry.as_note().is_some() && session.branch()?.redo_outlasts_notes();
    session.record(if keeps_redo { Op::CarryNotes { branch, to: raw.id } } else { Op::Play { branch, to: raw.id } })?;
    session.log.add(raw);
    let answer = (!quiet).then(|| answer(played, &present.state, session.actor(), lang));
    let opened = Some(present.chapter).filter(|chapter| *chapter != chapter_before);
    session.present = present.into();
    let Some(answer) = answer else { return Ok(Outcome::Quiet) };
    let due_notes =
        opened.map(|chapter| session.dated_notes(session.actor().viewer(), session.tip()?, chapter)).transpose()?;
    Ok(Outcome::Played(Box::new(MoveAnswer { due_notes: due_notes.unwrap_or_default(), ..answer })))
}

pub(super) fn rehearse<G: Game>(session: &Session<'_, G>, request: &MoveRequest<G>) -> Result<Outcome> {
    let (mut folded, lang) = (session.present()?.clone(), session.lang());
    let chance = request.chance(Chance::new(session.log.refs().seed, DRY_RUN_SALT));
    Ok(Outcome::Played(Box::new(match folded.decide(request, today(), request.waiver(), chance, Some(lang)) {
        Ok(Played { before_draw: Some(before), .. }) | Err(Refused { before_draw: Some(before), .. })
            if request.drew.is_empty() =>
        {
            MoveAnswer { told: EventReport::all::<G>(before.told), stops_at_draw: true, ..MoveAnswer::default() }
        }
        Ok(played) => {
            request.check_draws(&played.entry)?;
            let would_leave = Some(Situation::of::<G>(&seen_state::<G>(&folded.state, session.actor().viewer()), lang));
            MoveAnswer { would_leave, ..answer(played, &folded.state, session.actor(), lang) }
        }
        Err(refused) => return Err(folded.refusal(&refused, lang)),
    })))
}

fn answer<G: Game>(played: Played<G>, state: &G::State, actor: Actor, lang: Lang) -> MoveAnswer {
    let entry = played.entry;
    MoveAnswer {
        entry: (actor == Actor::Host).then_some(entry.number),
        note: entry.as_note().map(|note| note_report::<G>(state, note, lang)),
        told: EventReport::all::<G>(played.told),
        forced: entry.force.map(|reason| (reason, !entry.waived.is_empty())),
        warnings: played.warnings.iter().map(|warning| G::explain(state, warning, lang)).collect(),
        ..MoveAnswer::default()
    }
}
