//! Carries a mended name back through the earlier moves and events, so that they are told with it.

use super::model::*;

/// `respellings` are the `Respelled` events that come after this move. It adds the move's own to them.
pub(super) fn respell(respellings: &mut Vec<Event>, mv: &mut Move, events: &mut [Event]) {
    for event in events.iter_mut().rev() {
        if let Event::Respelled { thing, to, .. } = event {
            mend(respellings, *thing, to);
            respellings.push(event.clone());
        }
        if !respellings.is_empty() {
            names_in_event(event).into_iter().for_each(|(thing, name)| mend(respellings, thing, name));
        }
    }
    if let Some((thing, name)) = name_in_move(mv) {
        mend(respellings, thing, name);
    }
}

fn mend(respellings: &[Event], of: Thing, name: &mut String) {
    let mended = respellings.iter().rev().find_map(|it| match it {
        Event::Respelled { thing, from: Some(from), to }
            if thing.or_its_request() == of.or_its_request() && from == name =>
        {
            Some(to)
        }
        _ => None,
    });
    if let Some(mended) = mended {
        name.clone_from(mended);
    }
}

fn names_in_event(event: &mut Event) -> Vec<(Thing, &mut String)> {
    match event {
        Event::WorldInvented { world, name } => vec![((*world).into(), name)],
        Event::Founded(NewEscave { id, name, .. }) => vec![((*id).into(), name)],
        Event::Joined { player, name, .. } => vec![((*player).into(), name)],
        Event::CardAdded(OwnCard { id, name, .. }) => vec![((*id).into(), name)],
        Event::Proposed { filing: Filing { request, title: Some(title), .. }, .. }
        | Event::Filed { filing: Filing { request, title: Some(title), .. }, .. }
        | Event::Reopened { request, title: Some(title), .. }
        | Event::Unsealed { request, title, .. }
        | Event::SecretSeen { request, contents: Some(Contents { title, .. }) } => vec![((*request).into(), title)],
        Event::ObjectMade { object, name, .. }
        | Event::Placed { object, name, .. }
        | Event::Shared { copy: object, name, .. }
        | Event::Fought(Bout { creature: Some(object), monster: Some(name), .. }) => vec![((*object).into(), name)],
        Event::VangerMade { vanger, name, .. } => vec![((*vanger).into(), name)],
        Event::Renamed { thing, from, to } | Event::Respelled { thing, from, to } => {
            from.iter_mut().chain([to]).map(|name| (*thing, name)).collect()
        }
        _ => Vec::new(),
    }
}

fn name_in_move(mv: &mut Move) -> Option<(Thing, &mut String)> {
    Some(match mv {
        Move::Detailed { base, .. } => return name_in_move(base),
        Move::World { id, name } => ((*id).into(), name),
        Move::Join(Joining { player, name, .. }) => ((*player).into(), name),
        Move::Found(NewEscave { id, name, .. }) => ((*id).into(), name),
        Move::Card(OwnCard { id, name, .. }) => ((*id).into(), name),
        Move::GrantObject { id, name, .. } | Move::Place { id, name, .. } => ((*id).into(), name),
        Move::GrantVanger(NewVanger { id, name, .. }) => ((*id).into(), name),
        Move::Reveal { what, name, .. }
        | Move::StoryWithOutcome { outcome: Outcome { gain: Some(Gain { what, name }), .. }, .. } => {
            (what.thing(), name)
        }
        Move::Ask { id, requested: Requested::Custom { title: name, .. } | Requested::Vanger { name, .. }, .. }
        | Move::Send { id, task: Task::Search { name, .. } | Task::Other { title: name, .. }, .. } => {
            ((*id).into(), name)
        }
        Move::Rename { thing, name } | Move::Respell { thing, name } => (*thing, name),
        _ => return None,
    })
}
