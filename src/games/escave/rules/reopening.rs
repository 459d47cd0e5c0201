//! Taking up a request that was ended by mistake. Nothing is paid again, since ending it refunded nothing.

use super::*;

/// The request gets its last date back or, if that has passed, is due in the next cycle.
pub(super) fn reopen(table: &mut Table, request: RequestId, when: Option<When>) -> Ruling {
    let Request { escave, vanger, goal, stage, planned, .. } = table[request].clone();
    table.require_always(!table[request].is_live(), Refusal::NotEnded { request })?;
    let is_done = stage == Stage::Ended(Ending::Done);
    table.require_always(!is_done || can_take_back(table, request), Refusal::CannotReopen { request })?;
    escave.map_or(Ok(()), |escave| must_be_standing(table, escave))?;
    let due = match (planned, when) {
        (None, Some(_)) => return Err(table.refuse(Refusal::WasProposal { request })),
        (Some(Due::Never), Some(_)) => return Err(table.refuse(Refusal::Undatable { request })),
        (Some(_), Some(when)) => Some(requests::date(table, when)?),
        (planned, None) => planned.map(|due| due.max(requests::after(table, 1))),
    };
    if let Some(escave) = escave.filter(|_| due.is_some() && !table[request].is_task()) {
        requests::require_free_slot(table, escave)?;
    }
    if let Some(vanger) = vanger {
        require_vanger(table, request, vanger)?;
    }
    require_goal(table, request, &goal)?;

    let title = match table.given_name(request.object().into()) {
        Some(name) => Some(name.to_owned()),
        None => {
            table[request].title.as_ref().map(|it| sealing::title(table, escave, it, table.sealed.contains(&request)))
        }
    };
    vanger.into_iter().for_each(|vanger| tasks::release(table, vanger, Cause::Host));
    table.emit(Event::Reopened { request, title, due });
    Ok(())
}

/// A finished request can be reopened if it left nothing, or an object that its escave still has as it was made.
fn can_take_back(state: &State, request: RequestId) -> bool {
    let made = &state[request.object()];
    match state[request].goal {
        Goal::Deed | Goal::Errand => true,
        Goal::Object { .. } => {
            !made.broken
                && made.location.escave() == state[request].escave
                && state.running_for(&Goal::Recover { object: request.object() }).is_none()
                && state.running_for(&Goal::Repair { object: request.object() }).is_none()
                && state.proposals.iter().all(|it| state[*it].terms.destroy != Some(request.object()))
        }
        _ => false,
    }
}

/// The vanger must still serve the same escave, be free, and be in the world where the task began.
fn require_vanger(table: &mut Table, request: RequestId, vanger: VangerId) -> Ruling {
    let here = vangers::must_be_present(table, vanger)?;
    table.require_always(table[vanger].escave == table[request].escave, Refusal::CannotReopen { request })?;
    match table[request].goal {
        Goal::Transit { from: world, .. }
        | Goal::Portal { from: world, .. }
        | Goal::Demolish { from: world, .. }
        | Goal::Search { world }
        | Goal::Cirt { world }
        | Goal::Scourge { world } => {
            table.require_always(here == world, Refusal::Elsewhere { vanger, thing: world.into() })?;
        }
        Goal::Assault { target, .. } => {
            table.require_always(here == table[target].world, Refusal::Elsewhere { vanger, thing: target.into() })?;
        }
        Goal::Arm | Goal::Refit { .. } => {
            table.require_unless_forced(table.is_home(vanger), Refusal::NotHome { vanger })?
        }
        Goal::Larva { .. } => larvae::must_not_be_searching(table, vanger)?,
        _ => {}
    }
    tasks::require_free(table, vanger)
}

/// What the request is for must still be wanted, and there must still be room for it.
fn require_goal(table: &mut Table, request: RequestId, goal: &Goal) -> Ruling {
    match (goal, table[request].escave) {
        (Goal::Vanger { .. }, Some(escave)) => {
            host::must_be_new_name(table, table[request].title.as_deref().unwrap_or_default())?;
            vangers::require_slot(table, escave)
        }
        (&Goal::Resurrect { dead }, Some(escave)) => {
            table.require_always(!table[dead].is_alive(), Refusal::Alive { vanger: dead })?;
            table.require_always(table[dead].escave == Some(escave), Refusal::CannotReopen { request })?;
            requests::must_not_be_ordered(table, goal)?;
            if table[dead].secret { Ok(()) } else { vangers::require_slot(table, escave) }
        }
        (&Goal::Repair { object }, _) => {
            table.require_always(table[object].condition() == Condition::Broken, Refusal::NotBroken { object })?;
            requests::must_not_be_ordered(table, goal)
        }
        (&Goal::Landmark { landmark }, Some(escave)) => landmarks::require_none(table, escave, landmark),
        (&Goal::Corridor { from, to } | &Goal::Portal { from, to }, _) => chain::require_unlinked(table, from, to),
        (&Goal::Transit { from, to }, _) => {
            table.require_unless_forced(table.is_linked(from, to), Refusal::NoCorridor { from, to })
        }
        _ => Ok(()),
    }
}
