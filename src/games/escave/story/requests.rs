//! The life of a request or a task: its start, each change of its date, and its end.

use super::heard::{Heard, pick};
use super::*;
use crate::view::Step;

/// Returns `None` for an event that is not about a request.
pub(super) fn tell(heard: &mut Heard, event: &Event) -> Option<()> {
    let (book, state) = (&heard.book.clone(), heard.book.state);
    match *event {
        Event::Proposed { filing: Filing { request, escave: Some(escave), .. }, .. } => {
            let (it, known) = (book::story_form(state, request.into()), !state.is_concealed(request));
            heard.say(Routine, request, prose!(book, "story-proposed", escave, it, known, deed = it == request.into()));
        }
        Event::Unsealed { request, .. } => unsealed(heard, request),
        Event::Reopened { request, due, .. } => {
            let (will, cycle) = (book.goal(request, ".will"), due.and_then(Due::cycle));
            heard.say(Notable, request, prose!(book, "story-reopened", will, cycle = cycle.unwrap_or(0)));
        }
        Event::Filed { filing: Filing { request, .. }, due } => start(heard, request, due, false),
        Event::Approved { request, due } => start(heard, request, due, true),
        Event::Redated { cause: Cause::Card { card: CardId::STAGNATION }, request, to, .. } => {
            stagnation(heard, request, to);
        }
        Event::Redated { request, cause: Cause::Wait { card }, .. } => {
            heard.say(Routine, request, prose!(book, "story-key.wait", card, vanger = state[request].vanger?));
        }
        Event::Redated { request, from, to, ref cause } => redated(heard, request, from, to, cause),
        Event::Done { request } => done(heard, request, None),
        Event::Dropped { request, ending, ref cause } => dropped(heard, request, ending, cause),
        Event::LuckGiven { request } => {
            heard.say(Routine, request, prose!(book, "story-luck", vanger = state[request].vanger?));
        }
        // The end of the request tells the card, and the order of a transit tells the departure.
        Event::Drawn { .. } | Event::Departed { .. } | Event::Armed { .. } | Event::Refitted { .. } => {}
        // The sentence in which a request is done says what it leaves behind.
        Event::ObjectMade { cause: Cause::Request { .. }, .. }
        | Event::ObjectMoved { cause: Cause::Request { .. }, .. }
        | Event::Repaired { cause: Cause::Request { .. }, .. }
        | Event::VangerMade { cause: Cause::Request { .. }, .. }
        | Event::Died { cause: Cause::Request { .. }, .. }
        | Event::Revived { cause: Cause::Request { .. }, .. }
        | Event::Arrived { cause: Cause::Request { .. }, .. }
        | Event::KeyGained { cause: Cause::Request { .. }, .. }
        | Event::CirtTaken { cause: Cause::Request { .. }, .. }
        | Event::ScourgeChanged { cause: Cause::Request { .. }, .. }
        | Event::CorridorOpened { cause: Cause::Request { .. }, .. }
        | Event::CorridorClosed { cause: Cause::Request { .. }, .. } => {}
        _ => return None,
    }
    Some(())
}

/// A proposal has been told already, and told as a start once more it would read as a second request.
fn start(heard: &mut Heard, request: RequestId, due: Due, was_proposed: bool) {
    let (book, goal) = (&heard.book.clone(), &heard.book.state[request].goal);
    let hastened = heard.take(pick!(Event::Redated { to, cause: Cause::Payment { .. }, .. } => to));
    let beebs: u32 =
        heard.take_all(pick!(Event::BeebsMoved { beebs, cause: Cause::Price { .. }, .. } => beebs)).iter().sum();
    let start = book.goal(request, ".start");
    let mut prose = match hastened.unwrap_or(due) {
        due if let Some(escave) = book.state[request].escave.filter(|_| was_proposed) => {
            let (will, cycle) = (book.goal(request, ".will"), due.cycle().unwrap_or(0));
            prose!(book, "story-approved", escave, will, cycle)
        }
        Due::Cycle(cycle) => {
            let key = match goal {
                Goal::Transit { .. } => "story-start.transit",
                Goal::Vanger { .. } => "story-start.vanger",
                Goal::Assault { .. } => "story-start.assault",
                Goal::Portal { .. } | Goal::Arm | Goal::Refit { .. } | Goal::Resurrect { .. } => "story-start.wait",
                _ if book.state[request].vanger.is_some() => "story-start.task",
                _ => "story-start",
            };
            prose!(book, key, start, cycle, cycles = cycle.saturating_sub(book.state.today()))
        }
        Due::X => prose!(book, "story-start.undated", start),
        Due::Never => book.because(None, start),
    };
    if beebs > 0 {
        prose = prose!(book, "story-start.price", start = prose, beebs, hastened = hastened.is_some());
    }
    if book.state.sealed.contains(&request) && !book.state.is_concealed(request) {
        prose = prose!(book, "story-start.sealed", start = prose);
    }
    let kind = if matches!(goal, Goal::Larva { .. } | Goal::Assault { .. }) { Notable } else { Routine };
    heard.say(kind, request, prose);
}

fn unsealed(heard: &mut Heard, request: RequestId) {
    let (book, state) = (&heard.book.clone(), heard.book.state);
    let lead = prose!(book, "story-cause.unsealed");
    if heard.take(pick!(Event::Done { request: done } if done == request => ())).is_some() {
        return done(heard, request, Some((lead, 0)));
    }
    let it = book::story_form(state, request.into());
    let subject: Option<Thing> = state[request].vanger.map(Thing::from).or(state[request].escave.map(Thing::from));
    heard.say(Notable, request, prose!(book, "story-unsealed", who = subject.unwrap_or(it), it));
}

fn stagnation(heard: &mut Heard, request: RequestId, to: Due) {
    let book = &heard.book.clone();
    let more = heard.take_all(
        pick!(Event::Redated { request, to, cause: Cause::Card { card: CardId::STAGNATION }, .. } => (request, to)),
    );
    let delay = |(request, to): (RequestId, Due)| {
        Some(prose!(book, "story-stagnation.delay", will = book.goal(request, ".will"), cycle = to.cycle()?))
    };
    let delays = book.list([(request, to)].into_iter().chain(more).filter_map(delay));
    heard.announce(Notable, prose!(book, "story-stagnation", card = CardId::STAGNATION, delays));
}

fn redated(heard: &mut Heard, request: RequestId, from: Due, to: Due, cause: &Cause) {
    let (book, escave) = (&heard.book.clone(), heard.book.state[request].escave);
    let lead = book.cause(cause, escave);
    if heard.take(pick!(Event::Done { request: done } if done == request => ())).is_some() {
        heard.take(pick!(Event::Unsealed { request: it, .. } if it == request => ()));
        let cycles = from.cycle().map_or(0, |from| from.saturating_sub(book.state.today()));
        return done(heard, request, lead.map(|lead| (lead, cycles)));
    }
    let will = book.goal(request, ".will");
    let result = match (from.cycle(), to.cycle()) {
        (_, None) => prose!(book, "story-redated.undated", will),
        (None, Some(cycle)) => prose!(book, "story-redated.dated", will, cycle),
        (Some(old), Some(cycle)) if old == cycle => prose!(book, "story-redated.same", will, cycle),
        (Some(old), Some(cycle)) => {
            prose!(book, "story-redated", will, cycle, cycles = old.abs_diff(cycle), later = cycle > old)
        }
    };
    let kind = if lead.is_some() && !matches!(cause, Cause::Payment { .. }) { Notable } else { Routine };
    let by_host = |escave: EscaveId| match (from, to) {
        (Due::Cycle(_), _) if to > from => prose!(book, "story-cause.slow", escave),
        (Due::Cycle(_), _) if to < from => prose!(book, "story-cause.quick", escave),
        _ => prose!(book, "story-cause.reckoned", escave),
    };
    heard.say(kind, request, book.because(lead.or_else(|| escave.map(by_host)), result));
}

/// `hurried` is the clause that leads up to it, with the number of cycles by which that has brought it forward.
fn done(heard: &mut Heard, request: RequestId, hurried: Option<(Prose, u32)>) {
    let book = &heard.book.clone();
    let Request { ref goal, vanger, drawn, .. } = book.state[request];
    let key = heard.take(pick!(
        Event::KeyGained { vanger, world, cause: Cause::Request { request: by } } if by == request => (vanger, world)
    ));
    let mut result = match (goal, key) {
        (Goal::Key, Some((vanger, world))) => prose!(book, "story-key", vanger, world),
        _ => book.goal(request, ".done"),
    };
    if let (Goal::Assault { .. }, Some(spoils)) = (goal, fights::spoils(heard, request)) {
        result = prose!(book, "story-assault.spoils", result, spoils);
    }
    if let (Goal::Demolish { .. }, Some(shaken)) = (goal, vanger) {
        heard.take(pick!(Event::Shaken { vanger } if vanger == shaken => ()));
    }
    let prose = match (hurried, drawn) {
        (Some((lead, 0)), _) => book.because(Some(lead), result),
        (Some((lead, cycles)), _) => book.because(Some(lead), prose!(book, "story-early", result, cycles)),
        (None, Some(card)) if *goal == Goal::Key => prose!(book, "story-key.drawn", card, result),
        (None, Some(card)) => prose!(book, "story-drawn", card, result),
        (None, None) => book.because(None, result),
    };
    let kind = match goal {
        Goal::Arm | Goal::Refit { .. } | Goal::Repair { .. } | Goal::Transit { .. } => Routine,
        Goal::Landmark { .. } | Goal::Assault { .. } | Goal::Demolish { .. } | Goal::Portal { .. } => TurningPoint,
        _ => Notable,
    };
    heard.say(kind, request, prose);
}

fn dropped(heard: &mut Heard, request: RequestId, ending: Ending, cause: &Cause) {
    let book = &heard.book.clone();
    let Request { ref goal, escave, vanger, .. } = book.state[request];
    if let (&Goal::Assault { target }, Some((vanger, card))) =
        (goal, heard.take(pick!(Event::Disarmed { vanger: it, card } if Some(it) == vanger => (it, card))))
    {
        return heard.say(TurningPoint, request, prose!(book, "story-assault.repulsed", card, target, vanger));
    }
    let lead = match (ending, cause, escave) {
        // A death says by itself that the work has stopped.
        (_, Cause::Death { .. } | Cause::Extinction { .. }, _) => return,
        (Ending::Done, ..) => return heard.say(Routine, request, book.because(None, book.goal(request, ".done"))),
        (Ending::Declined, _, Some(escave)) => Some(prose!(book, "story-cause.declined", escave)),
        (Ending::Failed, Cause::Host | Cause::Player, Some(escave)) => Some(prose!(book, "story-cause.failed", escave)),
        (_, Cause::Host | Cause::Player, Some(escave)) => Some(prose!(book, "story-cause.cancelled", escave)),
        _ => book.cause(cause, escave),
    };
    let kind = if ending == Ending::Failed { Notable } else { Routine };
    heard.say(kind, request, book.because(lead, book.goal(request, ".not")));
}

/// What the event adds to the timeline.
pub(super) fn trace(book: Book, event: &Event) -> Option<Trace<Thing>> {
    let (request, step) = match *event {
        Event::Filed { filing: Filing { request, .. }, due }
        | Event::Approved { request, due }
        | Event::Redated { request, to: due, .. } => (request, Step::Due(due.cycle())),
        Event::LarvaSensed { vanger, home, .. } => (book.state[vanger].quest.as_ref()?.request, Step::Due(Some(home))),
        Event::Reopened { request, due: Some(due), .. } => (request, Step::Due(due.cycle())),
        Event::Done { request } => (request, Step::Done),
        Event::Dropped { request, .. } => (request, Step::Dropped),
        _ => return None,
    };
    Some(Trace { thing: request.into(), step })
}
