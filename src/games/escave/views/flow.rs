//! The steps of the set-up and of a cycle, as the host's page offers them.

use super::board::described;
use super::*;
use crate::view::SetupStep;

pub(super) fn flow(voice: Voice) -> Flow<Shortcut> {
    let (state, lang) = (voice.state, voice.lang);
    let is_set_up = matches!(state.phase, Phase::SetUp | Phase::TakingOver(_));
    let turn = |(player, escave): (PlayerId, EscaveId)| {
        let end = direct(shortcut(lang, "ready", &verbs::READY, Some("one"), Some(("player", player.into()))));
        (owned(voice, player, Some(escave)), state.this_cycle.ready.contains(&player), Some(end))
    };
    let mut seated: Vec<_> = played(state).filter_map(|escave| Some((state[escave].player?, escave))).collect();
    seated.dedup_by_key(|(player, _)| *player);
    let proposal = |id: RequestId| {
        let answer = |label, verb| shortcut(lang, label, verb, None, Some(("request", id.into())));
        let text = say!(voice, "escave-todo.proposal", escave = state[id].escave, request = described(voice, id));
        (named(id, text), vec![answer("approve", &verbs::APPROVE), direct(answer("decline", &verbs::DECLINE))])
    };
    let late = without_patron(state).filter(|_| !is_set_up);
    let late = late.map(|escave| (named(escave, say!(voice, "escave-todo.patron", escave)), patron(lang, escave)));
    let draw = |label| shortcut(lang, label, &verbs::DRAW, None, None);
    let advance = vec![direct(draw(if is_set_up { "first-cycle" } else { "next-cycle" })), draw("own-card")];
    Flow {
        steps: if is_set_up { set_up(voice) } else { Vec::new() },
        turns: seated.into_iter().filter(|_| state.phase == Phase::UnderWay).map(turn).collect(),
        pending: late.chain(state.proposals.iter().copied().map(proposal)).collect(),
        pass_all: (state.open.len() > 1).then(|| direct(shortcut(lang, "pass-all", &verbs::PASS, Some("all"), None))),
        advance: if played(state).next().is_some() || !is_set_up { advance } else { Vec::new() },
    }
}

fn direct(shortcut: Shortcut) -> Shortcut {
    Shortcut { is_direct: true, ..shortcut }
}

fn played(state: &State) -> impl Iterator<Item = EscaveId> {
    in_order(state).filter(|id| state[*id].player.is_some() && !state[*id].extinct)
}

fn without_patron(state: &State) -> impl Iterator<Item = EscaveId> {
    played(state).filter(|id| state[*id].patron.is_none())
}

fn patron(lang: Lang, escave: EscaveId) -> Vec<Shortcut> {
    let way = |label| shortcut(lang, label, &verbs::PATRON, None, Some(("escave", escave.into())));
    vec![direct(way("patron")), way("own-card")]
}

/// The rulebook's steps, in its order.
fn set_up(voice: Voice) -> Vec<SetupStep<Shortcut>> {
    let (state, lang) = (voice.state, voice.lang);
    let step = |name: &str, is_done, rows| {
        let [title, text] = ["", ".text"].map(|part| voice.say(&format!("escave-step-{name}{part}"), &[]));
        SetupStep { title, text, is_done, rows }
    };
    let name = |escave: EscaveId| Some(named(escave, escave.text(voice)));
    let mut seats = vec![
        shortcut(lang, "join", &verbs::JOIN, Some("take"), None),
        shortcut(lang, "invent", &verbs::JOIN, Some("invent"), None),
        shortcut(lang, "world", &verbs::INVENT_WORLD, None, None),
    ];
    seats.extend(played(state).nth(1).map(|_| shortcut(lang, "seat", &verbs::SEAT, None, None)));
    let introduction = |escave: EscaveId| {
        let grant = |case| shortcut(lang, case, &verbs::GRANT, Some(case), Some(("escave", escave.into())));
        let describe = shortcut(lang, "describe", &verbs::DESCRIBE, None, Some(("thing", escave.into())));
        (name(escave), vec![describe, grant("object"), grant("vanger")])
    };
    let is_introduced =
        |id: EscaveId| state.description(id.into()).is_some() || state[id].objects.len() + state[id].vangers.len() > 0;
    let has_players = played(state).next().is_some();
    let patrons = without_patron(state).map(|escave| (name(escave), patron(lang, escave))).collect();
    vec![
        step("players", has_players, vec![(None, seats)]),
        step("patrons", has_players && without_patron(state).next().is_none(), patrons),
        step("things", has_players && played(state).all(is_introduced), played(state).map(introduction).collect()),
        step("begin", false, Vec::new()),
    ]
}
