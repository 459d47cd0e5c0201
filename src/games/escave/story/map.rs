//! The map of the Chain.

use super::*;
use crate::view::MapNode;

/// The worlds that anybody lives in, has reached or is building towards.
pub(crate) fn chain_map(voice: Voice) -> Option<Map> {
    let state = voice.state;
    let ways = crate::games::escave::views::corridors(state);
    let matters = |world: &WorldId| {
        state.escaves_in(*world).next().is_some()
            || state.things_of(*world).next().is_some()
            || ways.iter().any(|way| way.ends.contains(&EscaveGame::key((*world).into())))
            || state.owned_vangers().any(|vanger| state[vanger].world == *world)
    };
    let place = |world: WorldId| MapNode {
        key: EscaveGame::key(world.into()),
        name: world.text(voice),
        dwellers: state
            .escaves_in(world)
            .map(|escave| escave.text(voice))
            .chain(state.things_of(world).map(|it| it.text(voice)))
            .collect(),
    };
    let places: Vec<MapNode> = state.worlds.keys().copied().filter(matters).map(place).collect();
    (!places.is_empty()).then(|| Map { title: say!(voice, "escave-chain"), places, ways })
}
