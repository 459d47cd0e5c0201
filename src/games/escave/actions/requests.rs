//! The words of requests.

use super::*;

pub(crate) fn ask(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let escave = read::escave_where(state, words, |id| state[id].player.is_some() && !state[id].extinct)?;
    let requested = match words.keyword("escave-slot-order", &things_or(REQUEST_WORDS))? {
        ThingWord::Class(class) => Requested::Vanger { class, name: words.new_name("slot-name")? },
        ThingWord::Landmark => Requested::Landmark,
        ThingWord::Corridor => {
            let home = state[escave].world;
            let to = read::world_where(state, words, |id| id != home && !state.is_linked(home, id))?;
            Requested::Corridor { to, pay: words.flag(PAY, read::beebs)? }
        }
        what => {
            words.offer(|| state.house.titles.values().map(|(title, _)| title.clone()));
            let kind = if let ThingWord::Kind(kind) = what { Some(kind) } else { None };
            Requested::Custom { kind, title: words.new_name("escave-slot-title")?, when: words.optional(read::when)? }
        }
    };
    let terms = terms(state, words, Some(escave))?;
    Ok(Move::Ask { id: read::new_request(scene, words)?, escave, requested, terms })
}

fn terms(state: &State, words: &mut Words, escave: Option<EscaveId>) -> Result<Terms> {
    // A technology that is still being studied can be named: the rules judge whether it is there in time.
    let technology = |thing| match thing {
        Thing::Object(id) => Some(id),
        Thing::Request(id) if matches!(state[id].goal, Goal::Object { .. }) => Some(id.object()),
        _ => None,
    };
    let is_its = |id: ObjectId| state[id].controller == escave && state[id].location != Location::Destroyed;
    let known = |id: ObjectId| is_its(id) && state[id].kind == Kind::Technology;
    Ok(Terms {
        beebs: words.flag(BEEBS, read::beebs)?.unwrap_or_default(),
        needs: words.flag(NEEDS, |words| find(state, words, "escave-slot-technology", &technology, &known))?,
        destroy: words.flag(DESTROY, |words| read::object_where(state, words, is_its))?,
    })
}

fn proposal(scene: &Scene, words: &mut Words) -> Result<RequestId> {
    read::request_where(scene.state, words, |it| it.stage == Stage::Proposed)
}

fn running(scene: &Scene, words: &mut Words) -> Result<RequestId> {
    read::request_where(scene.state, words, |it| it.due().is_some())
}

pub(crate) fn approve(scene: &Scene, words: &mut Words) -> Result<Move> {
    let (request, when) = (proposal(scene, words)?, read::when(words)?);
    Ok(Move::Approve { request, when, terms: terms(scene.state, words, scene.state[request].escave)? })
}

pub(crate) fn decline(scene: &Scene, words: &mut Words) -> Result<Move> {
    Ok(Move::Decline { request: proposal(scene, words)? })
}

pub(crate) fn repair(scene: &Scene, words: &mut Words) -> Result<Move> {
    let object = read::object_where(scene.state, words, |id| scene.state[id].condition() == Condition::Broken)?;
    Ok(Move::Repair { object, when: words.optional(read::when)?, id: read::new_request(scene, words)? })
}

pub(crate) fn shift(scene: &Scene, words: &mut Words) -> Result<Move> {
    let request = running(scene, words)?;
    Ok(Move::Shift { request, shift: read::shift(words, "escave-slot-shift", &["-1", "+1", "x"])? })
}

pub(crate) fn done(scene: &Scene, words: &mut Words) -> Result<Move> {
    Ok(Move::Done { request: running(scene, words)? })
}

pub(crate) fn cancel(scene: &Scene, words: &mut Words) -> Result<Move> {
    Ok(Move::Cancel { request: read::request_where(scene.state, words, Request::is_live)? })
}

pub(crate) fn pay(scene: &Scene, words: &mut Words) -> Result<Move> {
    let request = read::request_where(scene.state, words, |it| it.date().is_some() && it.goal.rate().is_some())?;
    Ok(Move::Pay { request, beebs: read::beebs(words)? })
}

pub(crate) fn reveal(scene: &Scene, words: &mut Words) -> Result<Move> {
    let (state, fit) = (scene.state, |thing| request_for(scene.state, thing));
    Ok(Move::Unseal { request: find(state, words, "escave-slot-request", &fit, &|id| state.sealed.contains(&id))? })
}

pub(crate) fn reopen(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    // An idle vanger's name stands for its latest task, and not for the order that made it.
    let fit = |thing| match thing {
        Thing::Vanger(id) => state.requests.iter().rfind(|(_, it)| it.vanger == Some(id)).map(|(request, _)| *request),
        _ => request_for(state, thing),
    };
    let request = find(state, words, "escave-slot-request", &fit, &|id| !state[id].is_live())?;
    Ok(Move::Reopen { request, when: words.optional(read::when)? })
}
