//! Moves and requests as things that somebody does, for saying that they would not, or would do them later.

use super::*;
use crate::games::escave::story::may_be_plural;
use crate::games::escave::voice::Fields;

/// The deed `escave-deed.KEY` of `who`.
fn by(voice: Voice, who: impl Spoken, key: &str, fields: &Fields) -> Option<Deed> {
    Some(Deed { who: who.text(voice), does: voice.say(&format!("escave-deed.{key}"), fields) })
}

/// A Russian verb would not agree with a plural name such as «Лампассы», so that gets the word for an escave before it.
fn by_escave(voice: Voice, escave: impl Into<Option<EscaveId>>, key: &str, fields: &Fields) -> Option<Deed> {
    let name = escave.into().text(voice);
    by(voice, say!(voice, "escave-deed.escave", name, is_plural = may_be_plural(&name)), key, fields)
}

pub(super) fn deed(voice: Voice, mv: &Move) -> Option<Deed> {
    let state = voice.state;
    let owner = |request: RequestId| state[request].escave;
    match *mv.base() {
        Move::Send { vanger, ref task, .. } => send(voice, vanger, task),
        Move::Patron { escave, .. } => by_escave(voice, escave, "patron", &[]),
        Move::Trade { vanger } => by(voice, vanger, "trade", &[]),
        Move::Idle { vanger } => by(voice, vanger, "idle", &[]),
        Move::Intercept { vanger, foe: Some(foe), .. } | Move::Attack { vanger, foe, .. } => {
            by(voice, vanger, "attack", fields![foe])
        }
        Move::Intercept { vanger, .. } => by(voice, vanger, "ambush", &[]),
        Move::Arm { vanger, .. } => by(voice, vanger, "arm", &[]),
        Move::Refit { vanger, .. } => by(voice, vanger, "refit", &[]),
        Move::Resurrect { vanger, .. } => by(voice, vanger, "resurrect", &[]),
        Move::Load { vanger, object } => by(voice, vanger, "load", fields![object]),
        Move::Unload { vanger, object, .. } => by(voice, vanger, "unload", fields![object]),
        Move::Ransom { payer, .. } => by(voice, payer, "ransom", &[]),
        Move::SpendCirt { vanger, .. } => by(voice, vanger, "spend-cirt", &[]),
        Move::NameLarva { vanger, .. } => by(voice, vanger, "find-larva", &[]),
        Move::DeliverLarva { vanger, .. } => by(voice, vanger, "deliver-larva", &[]),
        Move::Fight(ref fight) => {
            let leader = *fight.attackers.first()?;
            match (&fight.against, fight.monster(voice.state).and_then(|(_, name)| name)) {
                (Foes::Vangers(foes), _) => by(voice, leader, "fight", fields![foes, several = foes.len() > 1]),
                (_, Some(name)) => by(voice, leader, "fight-named", fields![name]),
                (_, None) => by(voice, leader, "fight-monster", &[]),
            }
        }
        Move::Give { from: Some(from), to, beebs } if state.debt(from, to).is_some() => {
            by_escave(voice, from, "repay", fields![beebs])
        }
        Move::Give { from, to: Some(to), beebs } => by_escave(voice, from, "give-to", fields![to, beebs]),
        Move::Give { from, beebs, .. } => by_escave(voice, from, "give", fields![beebs]),
        Move::Demand { vanger, foe, beebs, .. } => by(voice, vanger, "demand", fields![foe, beebs]),
        Move::HandOver(Deal { from, to, thing, beebs, .. }) => {
            by_escave(voice, from, "hand-over", fields![to, what = stakes::possession(voice, thing), beebs])
        }
        Move::Owe { debtor, creditor, beebs, .. } => by_escave(voice, debtor, "owe", fields![creditor, beebs]),
        Move::Lend { creditor, debtor, beebs, .. } => by_escave(voice, creditor, "lend", fields![debtor, beebs]),
        Move::Repair { object, .. } => by_escave(voice, state.keeper(object), "repair", fields![object]),
        Move::Ask { escave, ref requested, .. } => match requested {
            Requested::Custom { title, .. } if title.is_empty() => by_escave(voice, escave, "ask-secret", &[]),
            Requested::Custom { title, .. } => by_escave(voice, escave, "ask", fields![title = title.clone()]),
            Requested::Vanger { name, .. } => by_escave(voice, escave, "ask-vanger", fields![name = name.clone()]),
            Requested::Corridor { to, .. } => by_escave(voice, escave, "ask-corridor", fields![to = *to]),
            Requested::Landmark => by_escave(voice, escave, "ask-landmark", &[]),
        },
        Move::Effect { request, shift } | Move::EffectWithStory { request, shift, .. } => {
            let (key, title) =
                (if matches!(shift, Shift::By(1..)) { "setback" } else { "boon" }, voice.name(request.into()));
            by_escave(voice, owner(request), key, fields![title])
        }
        Move::Story { escave, .. } | Move::StoryWithOutcome { escave, .. } => by_escave(voice, escave, "story", &[]),
        Move::Pay { request, .. } => {
            by_escave(voice, owner(request), "pay", fields![title = voice.name(request.into())])
        }
        Move::Cancel { request } => {
            by_escave(voice, owner(request), "cancel", fields![title = voice.name(request.into())])
        }
        Move::Reopen { request, .. } => {
            by_escave(voice, owner(request), "reopen", fields![title = voice.name(request.into())])
        }
        Move::Resolve { request, ref answer }
            if *answer == (Resolution { luck: answer.luck, ..Resolution::default() }) =>
        {
            by_escave(voice, owner(request), "draw-for", fields![title = voice.name(request.into())])
        }
        Move::Resolve { request, .. } | Move::Done { request } => outcome(voice, request),
        _ => None,
    }
}

fn send(voice: Voice, vanger: VangerId, task: &Task) -> Option<Deed> {
    match *task {
        Task::Key { .. } | Task::WishedKey { .. } => by(voice, vanger, "go-for-key", &[]),
        Task::Transit { to, .. } => by(voice, vanger, "go", fields![to]),
        Task::Portal { to, .. } => by(voice, vanger, "portal", fields![to]),
        Task::Search { ref name, .. } => by(voice, vanger, "search", fields![title = name.clone()]),
        Task::Recover { object, .. } => by(voice, vanger, "search", fields![title = object]),
        Task::Other { ref title, .. } if title.is_empty() => by(voice, vanger, "secret-errand", &[]),
        Task::Other { ref title, .. } => by(voice, vanger, "errand", fields![title = title.clone()]),
        Task::Cirt => by(voice, vanger, "cirt", &[]),
        Task::Larva { .. } => by(voice, vanger, "go-for-larva", &[]),
        Task::Assault { target, .. } => by(voice, vanger, "assault", fields![target]),
        Task::Demolish { to } => by(voice, vanger, "demolish", fields![to]),
    }
}

/// What happens when the request is done.
fn outcome(voice: Voice, id: RequestId) -> Option<Deed> {
    let (request, title) = (&voice.state[id], voice.name(id.into()));
    match (&request.goal, request.vanger) {
        _ if voice.state.is_concealed(id) => by_escave(voice, request.escave, "finish-secret", &[]),
        (&(Goal::Corridor { from, to } | Goal::Portal { from, to }), _) => {
            by(voice, say!(voice, "escave-deed.corridor", from, to), "open", &[])
        }
        (&Goal::Transit { to, .. }, Some(vanger)) => by(voice, vanger, "arrive", fields![to]),
        (Goal::Key | Goal::EmptyKey { .. }, Some(vanger)) => by(voice, vanger, "get-key", &[]),
        (Goal::Search { .. }, Some(vanger)) => by(voice, vanger, "find", fields![title]),
        (Goal::Arm, Some(vanger)) => by(voice, vanger, "get-weapon", &[]),
        (Goal::Vanger { .. }, _) => by_escave(voice, request.escave, "get-vanger", fields![title]),
        (Goal::Object { kind: Kind::Building } | Goal::Landmark { .. }, _) => {
            by_escave(voice, request.escave, "build", fields![title])
        }
        _ => by_escave(voice, request.escave, "finish", fields![title]),
    }
}

pub(super) fn milestone(voice: Voice, id: RequestId) -> Option<(Deed, u32)> {
    let request = voice.state.requests.get(&id)?;
    let cycle = if request.stage == Stage::Ended(Ending::Done) { Some(request.since) } else { request.date() };
    outcome(voice, id).zip(cycle)
}

/// The request that was done by now in the old line and is not in the new one, for want of which a move is refused.
pub(super) fn awaited(old: &State, new: &State, refusal: &Refusal) -> Option<RequestId> {
    let is_late = |id: &RequestId| {
        old[*id].stage == Stage::Ended(Ending::Done)
            && (new[*id].stage != old[*id].stage || new[*id].goal != old[*id].goal)
    };
    let last_late = |fits: &dyn Fn(&Request) -> bool| {
        old.requests.iter().rev().find(|(id, request)| fits(request) && is_late(id)).map(|(id, _)| *id)
    };
    match *refusal {
        Refusal::NoCorridor { from, to } => last_late(&|it| it.goal.link() == Some(Corridor::new(from, to))),
        Refusal::NoKey { vanger, .. }
        | Refusal::Unarmed { vanger }
        | Refusal::NotHome { vanger }
        | Refusal::NotAbroad { vanger }
        | Refusal::Elsewhere { vanger, .. } => last_late(&|it| it.vanger == Some(vanger)),
        Refusal::InTransit { vanger } | Refusal::Vanished { vanger } => new[vanger].task,
        Refusal::Busy { request, .. } | Refusal::NotRunning { request } | Refusal::HeldUp { request, .. } => {
            Some(request)
        }
        Refusal::Gone { thing } | Refusal::NothingToResolve { thing } => thing.source().request(),
        Refusal::LacksTechnology { object, .. } => object.0.request(),
        _ => None,
    }
}
