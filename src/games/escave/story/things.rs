//! What escaves and vangers gain, carry and lose outside their requests: objects, keys, cirt, Secrets and Larvae.

use super::heard::{Heard, pick};
use super::*;

/// Returns `None` for an event that is not about such things. `previous` is the last event of the entry before.
pub(super) fn tell(heard: &mut Heard, event: &Event, previous: Option<&Event>) -> Option<()> {
    let (book, state) = (&heard.book.clone(), heard.book.state);
    let (kind, is_set_up) = if state.cycle == 0 { (Routine, true) } else { (Notable, false) };
    match *event {
        Event::ObjectMade { object, kind: sort, controller: Some(escave), ref cause, .. } => {
            let key = if is_set_up { "story-object.owned" } else { "story-object" };
            heard.say_because(kind, object, cause, prose!(book, key, escave, object, kind = sort.id()));
        }
        Event::Placed { object, world, .. } => heard.say(kind, object, prose!(book, "story-placed", object, world)),
        Event::ObjectMoved { object, from, to, ref cause, .. } => object_moved(heard, object, from, to, cause),
        Event::Broken { object, ref cause } => {
            heard.say_because(Notable, object, cause, prose!(book, "story-object.broken", object));
        }
        Event::Repaired { object, ref cause } => {
            heard.say_because(Routine, object, cause, prose!(book, "story-object.repaired", object));
        }
        Event::EffectWorded { object, ref text } => {
            heard.say(
                Notable,
                object,
                prose!(book, "story-object.effect", object, text = crate::prose::as_sentence(text)),
            );
        }
        Event::VangerMade { vanger, escave, class, armed, world, ref cause, .. } => {
            let mechos = prose!(book, "story-mechos", vanger, class = class.id(), armed);
            let result = match escave {
                Some(escave) => {
                    let away = world != state[escave].world;
                    prose!(book, "story-vanger", escave, mechos, world, away, set_up = is_set_up)
                }
                None => prose!(book, "story-vanger.stray", mechos, world),
            };
            heard.say_because(kind, vanger, cause, result);
        }
        Event::KeyGained { vanger, world, .. } => {
            let again =
                matches!(previous, Some(&Event::KeyGained { vanger: last, cause: Cause::Host, .. }) if last == vanger);
            heard.say(Routine, vanger, prose!(book, "story-key.given", vanger, world, again));
        }
        Event::Arrived { vanger, to: world, .. } => {
            heard.say(Routine, vanger, prose!(book, "story-arrived", vanger, world));
        }
        Event::CirtTaken { vanger, .. } => heard.say(Routine, vanger, prose!(book, "story-cirt", vanger)),
        // The building that it finishes tells of it.
        Event::CirtSpent { on: Some(_), .. } if matches!(heard.events.front(), Some(Event::Redated { .. })) => {}
        Event::CirtSpent { vanger, on } => {
            heard.say(Routine, vanger, prose!(book, "story-cirt.spent", vanger, used = on.is_some()));
        }
        Event::SecretsChanged { escave, from, to, ref cause } => return secrets(heard, escave, from, to, cause),
        _ => return larvae(heard, event),
    }
    Some(())
}

fn object_moved(heard: &mut Heard, object: ObjectId, from: Location, to: Location, cause: &Cause) {
    let book = &heard.book.clone();
    // A lost or destroyed thing belongs to the story of whoever had it.
    let holder = from.carrier().map(Thing::from).or(from.escave().map(Thing::from)).unwrap_or(object.into());
    let (kind, subject, result) = match (from, to) {
        (Location::Aboard(vanger), Location::In(escave)) => {
            (Routine, holder, prose!(book, "story-moved.unloaded", vanger, object, escave))
        }
        (_, Location::In(escave)) => (Routine, object.into(), prose!(book, "story-moved", object, escave)),
        (_, Location::Aboard(vanger)) => (Routine, vanger.into(), prose!(book, "story-moved.loaded", vanger, object)),
        (_, Location::World(world)) => (Notable, holder, prose!(book, "story-moved.world", object, world)),
        (_, Location::Lost(world)) => (Notable, holder, prose!(book, "story-moved.lost", object, world)),
        (_, Location::Destroyed) if matches!(cause, Cause::Price { .. }) => {
            (Notable, holder, prose!(book, "story-moved.given-up", object))
        }
        (Location::In(escave), Location::Destroyed) => {
            (Notable, holder, prose!(book, "story-moved.lost-by", object, escave))
        }
        (_, Location::Destroyed) => (Notable, holder, prose!(book, "story-moved.destroyed", object)),
    };
    // A vanger drops its cargo to take a Larva, which is not the mischief that this cause otherwise means.
    heard.say_because(kind, subject, if matches!(cause, Cause::Larva { .. }) { &Cause::Player } else { cause }, result);
}

fn secrets(heard: &mut Heard, escave: EscaveId, from: u32, to: u32, cause: &Cause) -> Option<()> {
    let book = &heard.book.clone();
    match *cause {
        Cause::Secret { by } if to > from => {
            heard.say(Notable, by, prose!(book, "story-secret.planted", by, escave, own = by == escave));
        }
        Cause::Secret { by } => {
            let what = heard.take(|event| match *event {
                Event::ObjectMade { object, .. } => Some(book.name(object.into(), "")),
                Event::VangerMade { vanger, class, armed, .. } => {
                    Some(prose!(book, "story-mechos", vanger, class = class.id(), armed))
                }
                _ => None,
            })?;
            heard.say(TurningPoint, by, prose!(book, "story-secret.revealed", by, escave, what, own = by == escave));
        }
        // The patron's sentence tells of the cards that came before it.
        Cause::Card { .. } if heard.events.iter().any(|event| matches!(event, Event::PatronFound { .. })) => {}
        _ if to > from => heard.say(Notable, escave, prose!(book, "story-secret", escave, count = to - from)),
        _ => heard.say(Routine, escave, prose!(book, "story-secret.fewer", escave, count = to)),
    }
    Some(())
}

fn larvae(heard: &mut Heard, event: &Event) -> Option<()> {
    let (book, state) = (&heard.book.clone(), heard.book.state);
    match *event {
        Event::RecipeFollowed { vanger, .. } => {
            let left = state[vanger].recipe();
            let prose = prose!(book, "story-recipe", count = left.len(), left = book.names(left.iter().copied(), "in"));
            heard.say(Routine, vanger, prose);
        }
        Event::LarvaSensed { vanger, home: cycle, ref cause } => {
            let prose = match *cause {
                Cause::Patron { card } => prose!(book, "story-larva.sensed", card, vanger, cycle),
                _ => prose!(book, "story-larva.homing", vanger, cycle),
            };
            heard.say(Notable, vanger, prose);
        }
        Event::LarvaMoved { card, to: Larva::Carried(vanger), .. } => {
            let captured = state.captor(card).is_some();
            heard.say(TurningPoint, vanger, prose!(book, "story-larva", vanger, card, captured));
        }
        Event::LarvaMoved { card, to: Larva::Held(escave), .. } => {
            heard.say(TurningPoint, escave, prose!(book, "story-larva.held", escave, card));
        }
        Event::LarvaMoved { card, from: Larva::Carried(vanger), to: Larva::Delivered, .. } => {
            let escave = state[vanger].escave?;
            let ruins =
                heard.take_all(pick!(Event::ObjectMoved { object, cause: Cause::Delivery { .. }, .. } => object));
            let (count, ruins) = (ruins.len(), book.names(ruins, ""));
            heard.say(TurningPoint, escave, prose!(book, "story-larva.delivered", card, escave, count, ruins));
        }
        Event::LarvaMoved { card, to: Larva::Roaming, .. } => {
            heard.announce(Notable, prose!(book, "story-larva.roams", card));
        }
        Event::LarvaMoved { card, .. } => heard.announce(Notable, prose!(book, "story-larva.gone", card)),
        Event::CardDied { card, .. } => heard.announce(TurningPoint, prose!(book, "story-card.died", card)),
        Event::Burdened { escave, race } => {
            heard.say(Notable, escave, prose!(book, "story-burden", escave, lifted = race.is_none()));
        }
        _ => return None,
    }
    Some(())
}
