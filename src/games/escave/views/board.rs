//! The host's screen.

use super::*;

pub(crate) fn board(voice: Voice) -> Vec<Block> {
    let state = voice.state;
    let mut blocks = vec![Block::Text(cycle_line(voice))];
    let players = state.waiting();
    if !state.this_cycle.ready.is_empty() && !players.is_empty() {
        blocks.push(Block::Text(say!(voice, "escave-waiting-for", players)));
    }
    let is_busy = |it: &Escave| it.player.is_some() || !it.running.is_empty() || !it.vangers.is_empty() || it.beebs > 0;
    for (&escave, it) in state.escaves.iter().filter(|(_, it)| is_busy(it)) {
        let player = it.player.map_or_else(|| say!(voice, "escave-host"), |player| player.text(voice));
        blocks.push(Block::Heading(say!(voice, "escave-board.escave", escave, player, world = it.world)));
        if it.extinct {
            blocks.push(Block::Text(say!(voice, "escave-extinct")));
            continue;
        }
        blocks.push(Block::Text(purse_line(voice, escave)));
        let proposed = state.proposals_of(escave);
        let requests = by_date(state, escave).into_iter().filter(|id| !state[*id].is_task()).chain(proposed);
        blocks.extend(bare(requests.map(|id| request_row(voice, id))));
        blocks.extend(bare(it.vangers.iter().map(|id| vanger_row(voice, *id))));
    }
    let strays = state.living.iter().filter(|id| state[**id].escave.is_none()).map(|id| vanger_row(voice, *id));
    if let Some(strays) = bare(strays) {
        blocks.extend([Block::Heading(say!(voice, "escave-board.strays")), strays]);
    }
    let corridor = |link: Corridor, open: bool| say!(voice, "escave-board.corridor", from = link.0, to = link.1, open);
    let open = state.corridors.iter().map(|link| corridor(*link, true));
    let corridors = commas(voice, open.chain(state.planned().map(|link| corridor(link, false))));
    let infested = state.worlds.iter().filter(|(_, it)| it.scourge > 0);
    let scourge = commas(voice, infested.map(|(id, it)| format!("{} {}", id.text(voice), it.scourge)));
    if !corridors.is_empty() || !scourge.is_empty() {
        blocks.push(Block::Heading(say!(voice, "escave-chain")));
    }
    blocks.extend((!corridors.is_empty()).then(|| Block::Text(say!(voice, "escave-board.corridors", corridors))));
    blocks.extend((!scourge.is_empty()).then(|| Block::Text(say!(voice, "escave-board.scourge", scourge))));
    blocks
}

/// "Cycle 7: Plump-up".
pub(super) fn cycle_line(voice: Voice) -> String {
    let state = voice.state;
    match (state.phase, state.card) {
        (Phase::TakingOver(cycle), _) => say!(voice, "escave-board.taking-over", cycle),
        (phase, Some(card)) => {
            say!(voice, "escave-board.cycle", cycle = state.cycle, card, ended = phase == Phase::Ended)
        }
        (_, None) => say!(voice, "escave-set-up"),
    }
}

/// The screen is read at a glance, so its tables have no headers.
fn bare(rows: impl Iterator<Item = Vec<String>>) -> Option<Block> {
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then_some(Block::Grid(Grid { header: Vec::new(), rows }))
}

pub(super) fn purse_line(voice: Voice, escave: EscaveId) -> String {
    let Escave { beebs, cap, secrets, burden, .. } = voice.state[escave];
    let patrons = commas(voice, voice.state.patrons(escave));
    let parts = [
        Some(say!(voice, "escave-board.beebs", beebs, cap)),
        (!patrons.is_empty()).then(|| say!(voice, "escave-board.patron", patrons)),
        (secrets > 0).then(|| say!(voice, "escave-board.secrets", secrets)),
        burden.map(|_| say!(voice, "escave-board.burden")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn request_row(voice: Voice, id: RequestId) -> Vec<String> {
    match voice.state[id].due() {
        Some(due) => vec![due.text(voice), id.to_string(), described(voice, id)],
        None => {
            vec!["?".to_owned(), id.to_string(), say!(voice, "escave-board.proposal", request = described(voice, id))]
        }
    }
}

/// "Garden (building)".
pub(crate) fn described(voice: Voice, id: RequestId) -> String {
    match voice.state[id].goal {
        Goal::Object { kind } if voice.state.sealed.contains(&id) => {
            say!(voice, "escave-secret-mark.kind", name = id, kind)
        }
        Goal::Object { kind } => format!("{} ({})", id.text(voice), kind.text(voice)),
        Goal::Vanger { class } => format!("{} ({})", id.text(voice), class.text(voice)),
        _ => after_id(voice, id),
    }
}

fn vanger_row(voice: Voice, id: VangerId) -> Vec<String> {
    let it = &voice.state[id];
    let doing = it.task.map(|task| doing(voice, task)).or(it.stance.map(|stance| stance.text(voice)));
    let notes = [
        doing,
        it.quest.as_ref().map(|quest| self::doing(voice, quest.request)),
        (!it.cargo.is_empty()).then(|| say!(voice, "escave-board.cargo", cargo = it.cargo)),
        (it.hold > 0).then(|| say!(voice, "escave-board.hold", beebs = it.hold)),
        rules::fortune(voice.state, id).hindrance.map(|_| say!(voice, "escave-board.hindered")),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join("; ");
    vec![id.text(voice), mechos(voice, id), whereabouts(voice, id), notes]
}

/// A vanger's task, without the vanger's name: "c9 r5 key".
fn doing(voice: Voice, id: RequestId) -> String {
    let task = &voice.state[id];
    let what = short(voice, id);
    match (task.due(), task.vanger.and_then(|vanger| voice.state[vanger].homing())) {
        (Some(Due::Never), Some(cycle)) => format!("{} {id} {what}", Due::Cycle(cycle).text(voice)),
        (Some(Due::Never) | None, _) => format!("{id} {what}"),
        (Some(due), _) => format!("{} {id} {what}", due.text(voice)),
    }
}

/// What a vanger is doing, without the vanger's name: "transit to Glorx".
pub(super) fn short(voice: Voice, id: RequestId) -> String {
    let name = voice.goal(id, ".short");
    let is_marked = voice.state.sealed.contains(&id) && !voice.state.is_concealed(id);
    if is_marked { say!(voice, "escave-secret-mark", name) } else { name }
}
