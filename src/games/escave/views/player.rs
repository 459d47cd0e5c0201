//! A player's whole sheet, which answers "where do I stand?" with nothing else open.
//!
//! It is read on a phone and pasted into chats, so it is made of headings and short lines, without tables.

use super::board::{cycle_line, described, purse_line, short};
use super::*;

pub(super) fn player_sheet(voice: Voice, player: PlayerId) -> Board {
    let homeless =
        voice.state.escaves_of(player).next().is_none().then(|| say!(voice, "escave-sheet.no-escave", player));
    let head = BoardPart::new(None, [cycle_line(voice)].into_iter().chain(homeless));
    Board(
        [head]
            .into_iter()
            .chain(voice.state.escaves_of(player).flat_map(|escave| escave_sheet(voice, escave)))
            .collect(),
    )
}

fn escave_sheet(voice: Voice, escave: EscaveId) -> Vec<BoardPart> {
    let (state, it) = (voice.state, &voice.state[escave]);
    let title = Some(named(escave, say!(voice, "escave-sheet.escave", escave, world = it.world)));
    if it.extinct {
        return vec![BoardPart::new(title, [say!(voice, "escave-extinct")])];
    }
    let counselor = voice.counselor(escave).map(|name| say!(voice, "escave-sheet.counselor", name));
    let people = facts([it.people.as_ref().map(|people| people.text(voice)), counselor]);
    let reach = state.reach(escave);
    let reach = say!(voice, if reach.is_empty() { "escave-sheet.alone" } else { "escave-sheet.reach" }, reach);
    let description = state.description(escave.into()).unwrap_or_default().to_owned();
    let mut parts = vec![BoardPart::new(
        title,
        [description, people, purse_line(voice, escave, "escave-card.beebs"), reach]
            .into_iter()
            .chain(debts(voice, escave))
            .filter(|line| !line.is_empty()),
    )];

    let (free, most) = (state.free_slots(escave), state.house.max_requests());
    let requests = by_date(state, escave).into_iter().filter(|id| !state[*id].is_task());
    let none = (it.slots_used == 0).then(|| say!(voice, "escave-sheet.no-requests").into());
    parts.extend(section(
        say!(voice, "escave-sheet.requests", free, most),
        requests.map(|id| request_line(voice, id)).chain(none),
    ));
    let proposals = state.proposals_of(escave).map(|id| request_line(voice, id));
    parts.extend(section(say!(voice, "escave-sheet.proposals"), proposals));

    let secrets: Vec<Thing> = state.secrets_of(escave).collect();
    let objects = state.objects_of(escave).map(Thing::from).filter(|thing| !secrets.contains(thing));
    let larvae = state.larvae_kept_in(escave).map(|card| named(card, say!(voice, "escave-larva", card)));
    let vangers = it.vangers.iter().map(|id| Thing::from(*id)).filter(|thing| !secrets.contains(thing));
    let line = |thing| thing_line(voice, escave, thing);
    parts.extend(section(say!(voice, "escave-sheet.things"), objects.map(line).chain(larvae)));
    parts.extend(section(say!(voice, "escave-sheet.vangers"), vangers.map(line)));
    parts.extend(section(say!(voice, "escave-sheet.secrets"), secrets.iter().copied().map(line)));
    parts
}

/// A heading over the lines, or nothing if there are none.
fn section(title: String, lines: impl IntoIterator<Item = Named>) -> Option<BoardPart> {
    Some(BoardPart::new(Some(title.into()), lines)).filter(|part| !part.lines.is_empty())
}

fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn with_description(voice: Voice, thing: Thing, line: String) -> Named {
    named(thing, voice.state.description(thing).map_or_else(|| line.clone(), |text| format!("{line} — {text}")))
}

/// "r4 Garden (building) · cycle 9".
fn request_line(voice: Voice, id: RequestId) -> Named {
    with_description(
        voice,
        id.into(),
        facts([Some(say!(voice, "escave-with-id", id = id.to_string(), name = described(voice, id))), date(voice, id)]),
    )
}

fn date(voice: Voice, id: RequestId) -> Option<String> {
    Some(match expected(voice.state, id)? {
        Due::Cycle(cycle) => say!(voice, "escave-due", cycle),
        _ => say!(voice, "escave-due.undated"),
    })
}

fn thing_line(voice: Voice, escave: EscaveId, thing: Thing) -> Named {
    let line = match thing {
        Thing::Object(id) => object_line(voice, escave, id),
        Thing::Vanger(id) => vanger_line(voice, id),
        _ => thing.text(voice),
    };
    with_description(voice, thing, line)
}

fn object_line(voice: Voice, escave: EscaveId, id: ObjectId) -> String {
    let it = &voice.state[id];
    let place = match it.location {
        Location::In(other) if other != escave => Some(say!(voice, "escave-sheet.in", escave = other)),
        Location::Aboard(vanger) => Some(say!(voice, "escave-sheet.aboard", vanger)),
        Location::Lost(world) => Some(say!(voice, "escave-sheet.lost", world)),
        Location::In(_) | Location::World(_) | Location::Destroyed => None,
    };
    let landmark = it.landmark.filter(|it| *it != Landmark::Quintessence);
    facts([
        Some(format!("{} ({})", id.text(voice), it.kind.text(voice))),
        it.broken.then(|| Condition::Broken.text(voice)),
        place,
        (it.controller != Some(escave)).then(|| say!(voice, "escave-sheet.controller", escave = it.controller)),
        landmark.map(|it| voice.say(&format!("escave-landmark-effect.{}", it.listing().id), &[])),
        it.effect.clone(),
    ])
}

fn vanger_line(voice: Voice, id: VangerId) -> String {
    let it = &voice.state[id];
    let task = |request: RequestId| {
        let name = say!(voice, "escave-with-id", id = request.to_string(), name = short(voice, request));
        let dated = date(voice, request).map_or_else(|| name.clone(), |date| format!("{name}, {date}"));
        voice.state.description(request.into()).map_or_else(|| dated.clone(), |text| format!("{dated} ({text})"))
    };
    let is_idle = it.occupation().is_none() && it.stance.is_none();
    let [cargo, hold, hindrance] = burdens(voice, id);
    let (keys, recipe) = (commas(voice, &it.keys), commas(voice, it.recipe()));
    facts([
        Some(format!("{} ({})", id.text(voice), mechos(voice, id))),
        Some(whereabouts(voice, id)),
        it.task.map(task),
        it.quest.as_ref().map(|quest| task(quest.request)),
        (!recipe.is_empty()).then(|| say!(voice, "escave-sheet.recipe", recipe)),
        it.stance.map(|stance| stance.text(voice)),
        is_idle.then(|| say!(voice, "escave-sheet.idle")),
        Some(say!(voice, if keys.is_empty() { "escave-sheet.no-keys" } else { "escave-sheet.keys" }, keys)),
        cargo,
        hold,
        hindrance,
    ])
}
