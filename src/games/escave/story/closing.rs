//! The chronicle's closing pages, which say where everybody stands.

use super::*;
use crate::games::escave::views::{by_date, commas, described, label, larva, marked, mechos, table, whereabouts};
use crate::view::{Block, Grid};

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
    let proposed = state.proposals.iter().copied().filter(|request| state[*request].escave == Some(id));
    let agenda =
        by_date(state, id).into_iter().chain(proposed).map(|request| vec![described(voice, request), due(request)]);
    let facts = Block::Grid(Grid { header: Vec::new(), rows: rows.collect() });
    [facts].into_iter().chain(table(voice, &["request", "due"], agenda)).collect()
}
