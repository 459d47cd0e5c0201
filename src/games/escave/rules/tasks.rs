//! Sending a vanger on a task, one at a time (L169, L213).

use super::requests::Plan;
use super::*;

pub(super) fn send(table: &mut Table, id: RequestId, vanger: VangerId, task: &Task, secret: bool) -> Ruling {
    require_cycle_or_takeover(table)?;
    let here = vangers::must_be_present(table, vanger)?;
    // A vanger that follows a recipe has to take keys and transits on its way.
    let travels = matches!(task, Task::Key { .. } | Task::WishedKey { .. } | Task::Transit { .. })
        && table[vanger].homing().is_none();
    if !travels || table[vanger].task.is_some() {
        require_free(table, vanger)?;
    }
    let plan = match *task {
        Task::Key { world, pay } => chain::seek_key(table, vanger, world)?.paying(pay),
        Task::WishedKey { world, pay } => chain::wish_for_key(table, vanger, world)?.paying(pay),
        Task::Transit { to, pay } => chain::transit(table, vanger, here, to)?.paying(pay),
        Task::Portal { to, pay } => chain::become_corridor(table, vanger, here, to)?.paying(pay),
        Task::Search { ref name, when } => {
            cargo::require_search(table, vanger)?;
            titled(table, vanger, Goal::Search { world: here }, name, when, secret)?
        }
        Task::Recover { object, when } => cargo::recover(table, vanger, here, object, when)?,
        Task::Other { ref title, when } => titled(table, vanger, Goal::Errand, title, when, secret)?,
        Task::Cirt => cargo::fetch_cirt(table, vanger, here)?,
        Task::Larva { ref recipe } => larvae::search(table, vanger, recipe)?,
        Task::Assault { target, luck } => assault::plan(table, vanger, here, target, luck)?,
        Task::Demolish { to } => assault::demolish(table, vanger, here, to)?,
    };
    requests::enter(table, id, table[vanger].escave, Some(vanger), plan)?;
    if matches!(task, Task::Assault { luck: true, .. }) {
        table.emit(Event::LuckGiven { request: id });
    }
    if matches!(task, Task::Assault { .. } | Task::Demolish { .. }) {
        fights::alert_watchers(table, vanger, &[]);
    }
    Ok(())
}

/// A task that the host has named and dated.
fn titled(table: &mut Table, vanger: VangerId, goal: Goal, title: &str, when: When, secret: bool) -> Ruling<Plan> {
    host::must_be_readable(table, title)?;
    let title = sealing::title(table, table[vanger].escave, title, secret);
    Ok(Plan::new(goal, requests::date(table, when)?).titled(title).in_secret(secret))
}

pub(super) fn require_free(table: &mut Table, vanger: VangerId) -> Ruling {
    table[vanger]
        .occupation()
        .map_or(Ok(()), |request| table.require_unless_forced(false, Refusal::Busy { vanger, request }))
}

/// Makes way for something new: trading or lying in wait simply stops, and a timed task is cancelled.
pub(super) fn release(table: &mut Table, vanger: VangerId, cause: Cause) {
    if let Some(request) = table[vanger].task {
        requests::abandon(table, request, Ending::Cancelled, cause);
    }
    take_stance(table, vanger, None);
}

pub(super) fn take_stance(table: &mut Table, vanger: VangerId, to: Option<Stance>) {
    let from = table[vanger].stance;
    if from != to {
        table.emit(Event::StanceChanged { vanger, from, to });
    }
}

/// Drops the present task.
pub(super) fn idle(table: &mut Table, vanger: VangerId) -> Ruling {
    vangers::must_be_alive(table, vanger)?;
    if let Some(request) = table[vanger].occupation().filter(|_| table[vanger].stance.is_none()) {
        return requests::cancel(table, request);
    }
    require_cycle_or_takeover(table)?;
    table.require_always(table[vanger].stance.is_some(), Refusal::AlreadyIdle { vanger })?;
    take_stance(table, vanger, None);
    Ok(())
}
