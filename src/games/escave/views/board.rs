//! The host's screen.

use super::*;

pub(crate) fn board(voice: Voice) -> Board {
    let (state, players) = (voice.state, voice.state.waiting());
    let waiting =
        (!state.this_cycle.ready.is_empty() && !players.is_empty()).then(|| say!(voice, "escave-waiting-for", players));
    let mut parts = vec![BoardPart::new(None, [cycle_line(voice)].into_iter().chain(waiting))];
    let is_busy = |it: &Escave| it.player.is_some() || !it.running.is_empty() || !it.vangers.is_empty() || it.beebs > 0;
    // The screen is read at a glance, so its tables have no headers.
    for (&escave, it) in state.escaves.iter().filter(|(id, it)| is_busy(it) || state.debts_of(**id).next().is_some()) {
        let player = it.player.map_or_else(|| say!(voice, "escave-host"), |player| player.text(voice));
        let title = Some(named(escave, say!(voice, "escave-board.escave", escave, player, world = it.world)));
        if it.extinct {
            parts.push(BoardPart::new(title, [say!(voice, "escave-extinct")]));
            continue;
        }
        let requests =
            by_date(state, escave).into_iter().filter(|id| !state[*id].is_task()).chain(state.proposals_of(escave));
        let part = BoardPart::new(
            title,
            [purse_line(voice, escave, "escave-board.beebs")].into_iter().chain(debts(voice, escave)),
        )
        .with_table(Vec::new(), requests.map(|id| request_row(voice, id)));
        parts.push(part.with_table(Vec::new(), it.vangers.iter().map(|id| vanger_row(voice, *id))));
    }
    let strays = state.living.iter().filter(|id| state[**id].escave.is_none()).map(|id| vanger_row(voice, *id));
    let title = Some(say!(voice, "escave-board.strays").into());
    parts.extend(
        Some(BoardPart { title, ..BoardPart::default() }.with_table(Vec::new(), strays))
            .filter(|it| !it.tables.is_empty()),
    );
    let corridor = |link: Corridor, open: bool| say!(voice, "escave-board.corridor", from = link.0, to = link.1, open);
    let open = state.corridors.iter().map(|link| corridor(*link, true));
    let corridors = commas(voice, open.chain(state.planned().map(|link| corridor(link, false))));
    let infested = state.worlds.iter().filter(|(_, it)| it.scourge > 0);
    let scourge = commas(voice, infested.map(|(id, it)| format!("{} {}", id.text(voice), it.scourge)));
    let corridors = (!corridors.is_empty()).then(|| say!(voice, "escave-board.corridors", corridors));
    let scourge = (!scourge.is_empty()).then(|| say!(voice, "escave-board.scourge", scourge));
    let things =
        state.things_of_worlds().map(|(id, world)| format!("{}: {}", world.text(voice), with_points(voice, id)));
    let chain =
        BoardPart::new(Some(say!(voice, "escave-chain").into()), corridors.into_iter().chain(scourge).chain(things));
    parts.extend(Some(chain).filter(|it| !it.lines.is_empty()));
    Board(parts)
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

/// `key` words the beebs and their cap, which a player needs spelled out.
pub(super) fn purse_line(voice: Voice, escave: EscaveId, key: &str) -> String {
    let Escave { beebs, cap, secrets, burden, .. } = voice.state[escave];
    let patrons = commas(voice, voice.state.patrons(escave));
    let parts = [
        Some(say!(voice, key, beebs, cap)),
        (!patrons.is_empty()).then(|| say!(voice, "escave-board.patron", patrons)),
        (secrets > 0).then(|| say!(voice, "escave-board.secrets", secrets)),
        burden.map(|_| say!(voice, "escave-board.burden")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn request_row(voice: Voice, id: RequestId) -> Vec<Named> {
    let (due, title) = match voice.state[id].due() {
        Some(due) => (due.text(voice), described(voice, id)),
        None => ("?".to_owned(), say!(voice, "escave-board.proposal", request = described(voice, id))),
    };
    vec![due.into(), id.to_string().into(), named(id, title)]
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

fn vanger_row(voice: Voice, id: VangerId) -> Vec<Named> {
    let it = &voice.state[id];
    let doing = it.task.map(|task| doing(voice, task)).or(it.stance.map(|stance| stance.text(voice)));
    let [cargo, hold, hindrance] = burdens(voice, id);
    let notes = [doing, it.quest.as_ref().map(|quest| self::doing(voice, quest.request)), cargo, hold, hindrance];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join("; ");
    let notes = Named { text: notes, key: it.occupation().map(|task| EscaveGame::key(task.into())) };
    vec![named(id, id.text(voice)), mechos(voice, id).into(), whereabouts(voice, id).into(), notes]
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
