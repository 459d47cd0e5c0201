//! What the chronicle needs: the cast, the chapters' headings, the closing pages and the map.

use super::board::described;
use super::sheets::{larva, marked};
use super::*;
use crate::game::Player;
use crate::view::{Heading, Key, Map, MapEdge, MapNode, Section};

pub(crate) fn key(thing: Thing) -> Key {
    let (kind, id) = thing.key();
    Key(format!("{kind}-{id}"))
}

pub(crate) fn cast(voice: Voice) -> Vec<Player<Thing>> {
    let state = voice.state;
    let role = |id: PlayerId, escave: EscaveId| {
        let (world, left) = (state[escave].world, state[escave].player != Some(id));
        let counselor = voice.counselor(escave);
        say!(
            voice,
            "escave-role",
            escave,
            world,
            left,
            named = counselor.is_some(),
            counselor = counselor.unwrap_or_default()
        )
    };
    let member = |(&id, it): (&PlayerId, &Person)| Player {
        id,
        name: it.name.clone(),
        role: it.seat.map(|escave| role(id, escave)).unwrap_or_default(),
        seat: it.seat.map(Thing::from),
    };
    let mut players: Vec<_> = state.players.iter().collect();
    players.sort_by_key(|(_, it)| it.came_after);
    players.into_iter().map(member).collect()
}

pub(crate) fn heading(voice: Voice) -> Heading {
    let Some(card) = voice.state.card else {
        return Heading { label: say!(voice, "escave-set-up"), title: None, epigraph: None };
    };
    let label = say!(voice, "escave-cycle", cycle = voice.state.cycle);
    Heading { label, title: Some(card.text(voice)), epigraph: voice.keywords(card) }
}

/// Each player's escave, then the vangers, then the Larvae that have been found.
pub(crate) fn standings(voice: Voice) -> Vec<Section<Thing>> {
    let state = voice.state;
    let was_played =
        |id: &EscaveId| state[*id].player.is_some() || state.players.values().any(|it| it.seat == Some(*id));
    let page = |id: EscaveId| Section { title: id.text(voice), owner: Some(id.into()), blocks: escave_page(voice, id) };
    let mut sections: Vec<_> = state.escaves.keys().copied().filter(was_played).map(page).collect();

    let mut vangers: Vec<VangerId> = state.vangers.keys().copied().collect();
    vangers.sort_by_key(|id| (state[*id].escave.is_none(), state[*id].escave, !state[*id].is_alive()));
    let fate = |id: VangerId| {
        let fate = match state[id].whereabouts() {
            Some(world) => say!(voice, "escave-where.alive", world),
            None => whereabouts(voice, id),
        };
        vec![id.text(voice), state[id].escave.text(voice), mechos(voice, id), fate]
    };
    let roll = table(voice, &["vanger", "escave", "mechos", "fate"], vangers.into_iter().map(fate));
    let found = state.larvae().filter(|(_, it)| *it != Larva::Roaming);
    let larvae = table(
        voice,
        &["larva", "fate"],
        found.map(|(id, _)| vec![id.text(voice), larva(voice, id).unwrap_or_default()]),
    );
    for (title, block) in [(say!(voice, "escave-roll"), roll), (say!(voice, "escave-larvae"), larvae)] {
        sections.extend(block.map(|block| Section { title, owner: None, blocks: vec![block] }));
    }
    sections
}

fn escave_page(voice: Voice, id: EscaveId) -> Vec<Block> {
    let (state, it) = (voice.state, &voice.state[id]);
    if it.extinct {
        return vec![Block::Text(say!(voice, "escave-extinct"))];
    }
    let of_kind = |built: bool| it.objects.iter().filter(move |id| (state[**id].kind == Kind::Building) == built);
    let vanger = |vanger: &VangerId| {
        let stance = state[*vanger].stance.map(|stance| stance.text(voice));
        let facts = [mechos(voice, *vanger), whereabouts(voice, *vanger)].into_iter().chain(stance);
        format!("{} ({})", vanger.text(voice), commas(voice, facts))
    };
    let facts = [
        ("player", commas(voice, it.player)),
        ("world", it.world.text(voice)),
        ("race", commas(voice, &it.people)),
        ("patron", commas(voice, state.patrons(id))),
        ("beebs", say!(voice, "escave-treasury", beebs = it.beebs, cap = it.cap)),
        ("secrets", commas(voice, Some(it.secrets).filter(|secrets| *secrets > 0))),
        ("buildings", commas(voice, of_kind(true).map(|object| marked(voice, *object)))),
        ("objects", commas(voice, of_kind(false).map(|object| marked(voice, *object)))),
        ("vangers", commas(voice, it.vangers.iter().map(vanger))),
        ("burden", it.burden.map(|_| say!(voice, "escave-yes")).unwrap_or_default()),
    ];
    let rows =
        facts.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| vec![label(voice, name), value]);
    let homing = |request: RequestId| state[request].vanger.and_then(|vanger| state[vanger].homing());
    let due = |request: RequestId| match (state[request].due(), homing(request)) {
        (Some(Due::Cycle(cycle)), _) | (Some(Due::Never), Some(cycle)) => say!(voice, "escave-due", cycle),
        (Some(_), _) => say!(voice, "escave-due.undated"),
        (None, _) => say!(voice, "escave-stage.proposed"),
    };
    let proposed = state.proposals.keys().copied().filter(|request| state[*request].escave == Some(id));
    let agenda =
        by_date(state, id).into_iter().chain(proposed).map(|request| vec![described(voice, request), due(request)]);
    let facts = Block::Grid(Grid { header: Vec::new(), rows: rows.collect() });
    [facts].into_iter().chain(table(voice, &["request", "due"], agenda)).collect()
}

/// The worlds that anybody lives in, has reached or is building towards.
pub(crate) fn chain_map(voice: Voice) -> Option<Map> {
    let state = voice.state;
    let planned: std::collections::BTreeSet<Link> =
        state.planned().filter(|it| !state.corridors.contains(it)).collect();
    let links: Vec<(Link, bool)> =
        state.corridors.iter().map(|it| (*it, true)).chain(planned.into_iter().map(|it| (it, false))).collect();
    let matters = |world: &WorldId| {
        state.escaves_in(*world).next().is_some()
            || links.iter().any(|(link, _)| link.beyond(*world).is_some())
            || state.owned_vangers().any(|vanger| state[vanger].world == *world)
    };
    let place = |world: WorldId| MapNode {
        key: key(world.into()),
        name: world.text(voice),
        dwellers: state.escaves_in(world).map(|escave| escave.text(voice)).collect(),
    };
    let places: Vec<MapNode> = state.worlds.keys().copied().filter(matters).map(place).collect();
    let ways = links.iter().map(|&(it, open)| MapEdge { ends: [key(it.0.into()), key(it.1.into())], open }).collect();
    (!places.is_empty()).then(|| Map { title: say!(voice, "escave-chain"), places, ways })
}
