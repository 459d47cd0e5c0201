//! The map of the Chain.

use super::*;
use crate::view::{MapEdge, MapNode};

/// The worlds that anybody lives in, has reached or is building towards.
pub(crate) fn chain_map(voice: Voice) -> Option<Map> {
    let state = voice.state;
    let planned: std::collections::BTreeSet<Corridor> =
        state.planned().filter(|it| !state.corridors.contains(it)).collect();
    let links: Vec<(Corridor, bool)> =
        state.corridors.iter().map(|it| (*it, true)).chain(planned.into_iter().map(|it| (it, false))).collect();
    let matters = |world: &WorldId| {
        state.escaves_in(*world).next().is_some()
            || links.iter().any(|(link, _)| link.beyond(*world).is_some())
            || state.owned_vangers().any(|vanger| state[vanger].world == *world)
    };
    let place = |world: WorldId| MapNode {
        key: EscaveGame::key(world.into()),
        name: world.text(voice),
        dwellers: state.escaves_in(world).map(|escave| escave.text(voice)).collect(),
    };
    let places: Vec<MapNode> = state.worlds.keys().copied().filter(matters).map(place).collect();
    let ways = links
        .iter()
        .map(|&(it, open)| MapEdge { ends: [it.0, it.1].map(|end| EscaveGame::key(end.into())), open })
        .collect();
    (!places.is_empty()).then(|| Map { title: say!(voice, "escave-chain"), places, ways })
}
