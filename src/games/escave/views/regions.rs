//! The worlds of the Chain, with who is where.

use std::collections::BTreeSet;

use super::*;
use crate::view::{MapEdge, Region};

pub(super) fn region(voice: Voice, world: WorldId) -> Region {
    let state = voice.state;
    let vangers = |fits: &dyn Fn(&Vanger) -> bool| {
        let found = state.living.iter().filter(|id| fits(&state[**id]));
        found.map(|id| owned(voice, *id, state[*id].escave)).collect()
    };
    let is_arriving = |it: &Vanger| {
        it.whereabouts().is_none()
            && it.task.is_some_and(|id| matches!(state[id].goal, Goal::Transit { to, .. } if to == world))
    };
    let lost = state.stray.iter().filter(|id| state[**id].location == Location::Lost(world));
    let scourge = state[world].scourge;
    Region {
        name: named(world, world.text(voice)),
        holdings: state.escaves_in(world).map(|id| owned(voice, id, Some(id))).collect(),
        visitors: vangers(&|it| it.whereabouts() == Some(world)),
        arriving: vangers(&is_arriving),
        things: state.things_of(world).chain(lost.copied()).map(|id| named(id, with_points(voice, id))).collect(),
        danger: (scourge > 0).then(|| say!(voice, "escave-board.scourge", scourge)),
    }
}

/// The open corridors, and then those that are being built.
pub(crate) fn corridors(state: &State) -> Vec<MapEdge> {
    let planned: BTreeSet<Corridor> = state.planned().filter(|it| !state.corridors.contains(it)).collect();
    let edge = |it: &Corridor, open| MapEdge { ends: [it.0, it.1].map(|end| EscaveGame::key(end.into())), open };
    state.corridors.iter().map(|it| edge(it, true)).chain(planned.iter().map(|it| edge(it, false))).collect()
}
