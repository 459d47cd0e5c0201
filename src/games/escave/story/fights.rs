//! Ambushes, fights, assaults and deaths.

use super::heard::{Heard, pick};
use super::*;

/// Returns `None` for an event that is not about violence.
pub(super) fn tell(heard: &mut Heard, event: &Event) -> Option<()> {
    let (book, state) = (&heard.book.clone(), heard.book.state);
    match *event {
        Event::Fought(ref bout) => {
            fought(heard, bout);
            let grid = voice::tell(book.voice(), event).and_then(|told| told.grid);
            heard.sentences.last_mut()?.grid = grid;
        }
        Event::Opened(Decision::Ransom { attacker, defender, beebs, .. }) => heard.say(
            Notable,
            attacker,
            prose!(book, "story-demand", attacker, defender, beebs, world = state[defender].world),
        ),
        Event::Passed(Decision::Ransom { attacker, defender, .. }) => {
            heard.say(Notable, attacker, prose!(book, "story-demand.dropped", attacker, defender))
        }
        // The fight's own sentence says that the creature has lost.
        Event::ObjectMoved { cause: Cause::Fight { .. }, .. } => {}
        Event::StanceChanged { vanger, to: Some(Stance::Ambush), .. } => {
            heard.say(Routine, vanger, prose!(book, "story-ambush", vanger, world = state[vanger].world));
        }
        // Whatever else the move does shows why the ambush is over.
        Event::StanceChanged { .. } if !heard.events.is_empty() => {}
        Event::StanceChanged { vanger, .. } => heard.say(Routine, vanger, prose!(book, "story-ambush.over", vanger)),
        Event::Died {
            cause: Cause::Fight { .. } | Cause::Monster | Cause::NamedMonster { .. } | Cause::Creature { .. },
            ..
        } => {}
        Event::Died { vanger, ref cause } => {
            heard.say_because(TurningPoint, vanger, cause, prose!(book, "story-died", vanger));
        }
        Event::Revived { vanger, world, ref cause, .. } => {
            heard.say_because(Notable, vanger, cause, prose!(book, "story-revived", vanger, world));
        }
        Event::DiedOut { escave, .. } => {
            let dead = heard.take_all(pick!(Event::Died { vanger, cause: Cause::Extinction { .. } } => vanger));
            let prose = prose!(book, "story-died-out", escave, count = dead.len(), dead = book.names(dead, ""));
            heard.say(TurningPoint, escave, prose);
        }
        _ => return None,
    }
    Some(())
}

fn fought(heard: &mut Heard, bout: &Bout) {
    let book = &heard.book.clone();
    let name = |side: &Side| match (side.vanger.map(Thing::from).or(bout.creature.map(Thing::from)), &bout.monster) {
        (Some(thing), _) => book.name(thing, ""),
        (None, Some(name)) => prose!(book, "story-monster.named", name = name.clone()),
        (None, None) => prose!(book, "story-monster"),
    };
    let (outcome, won, lost) = match bout.winner {
        Winner::Attacker => ("won", &bout.attacker, &bout.defender),
        Winner::Defender => ("lost", &bout.defender, &bout.attacker),
        Winner::Nobody => ("drawn", &bout.attacker, &bout.defender),
    };
    let key = format!("story-fight.{outcome}{}", if bout.defender.vanger.is_none() { "-monster" } else { "" });
    let (attacker, defender) = (name(&bout.attacker), name(&bout.defender));
    let fight = prose!(book, &key, world = bout.world, attacker, defender, more = won.points, less = lost.points);
    let source = |source: Option<FortuneSource>| match source {
        Some(FortuneSource::Home) => "home",
        Some(FortuneSource::Cargo) => "cargo",
        Some(FortuneSource::Buro) => "buro",
        Some(FortuneSource::Demolition) => "demolition",
        _ => "host",
    };
    let edges = [
        (won.vanger.is_some() && won.might > lost.might, "class"),
        (won.weapon > lost.weapon, "weapon"),
        (won.fortune.is_lucky() && !lost.fortune.is_lucky(), source(won.fortune.luck)),
    ];
    let edges: Vec<Prose> = edges.iter().filter(|it| it.0).map(|it| prose!(book, "story-edge", edge = it.1)).collect();
    let reason = match bout.winner {
        Winner::Nobody => None,
        _ if won.points == lost.points => {
            let tie = if won.fortune.is_lucky() { "luck" } else { source(lost.fortune.hindrance) };
            Some(prose!(book, "story-fight.tie", tie))
        }
        _ => (!edges.is_empty()).then(|| prose!(book, "story-fight.edges", edges = book.list(edges))),
    };
    let Some(attacker) = bout.attacker.vanger else { return };
    heard.say(TurningPoint, attacker, fight);
    reason.into_iter().for_each(|reason| heard.say(Notable, attacker, reason));
}

/// Takes the events that a successful assault caused, and returns them as a list of what the vanger does.
pub(super) fn spoils(heard: &mut Heard, assault: RequestId) -> Option<Prose> {
    let book = &heard.book.clone();
    let is_spoil = |cause: &Cause| matches!(*cause, Cause::Assault { request, .. } if request == assault);
    let spoils = heard.take_all(|event| match *event {
        Event::ObjectMoved { object, ref cause, .. } if is_spoil(cause) => {
            Some(prose!(book, "story-assault.ruin", object))
        }
        Event::LarvaMoved { card, ref cause, .. } if is_spoil(cause) => Some(prose!(book, "story-assault.larva", card)),
        Event::Redated { request, to: Due::Cycle(cycle), ref cause, .. } if is_spoil(cause) => {
            Some(prose!(book, "story-assault.delay", will = book.goal(request, ".will"), cycle))
        }
        _ => None,
    });
    (!spoils.is_empty()).then(|| Prose::join(spoils, ", "))
}
