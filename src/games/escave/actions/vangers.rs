//! The words of vangers' tasks, fights and cargo.

use super::*;

pub(crate) fn send(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let vanger = read::vanger(state, words)?;
    let here = state[vanger].world;
    let next_door = |words: &mut Words| read::world_where(state, words, |id| state.is_linked(here, id));
    let task = match words.keyword("escave-slot-task", TASKS)? {
        TaskWord::Trade => return Ok(Move::Trade { vanger }),
        TaskWord::Idle => return Ok(Move::Idle { vanger }),
        TaskWord::Intercept => {
            let foe = words.optional(|words| rival(state, words, vanger))?;
            return Ok(Move::Intercept { vanger, foe, luck: foe.is_some() && words.switch(LUCK) });
        }
        TaskWord::Key => {
            let is_empty = |id| state.escaves_in(id).next().is_none() && !state[vanger].keys.contains(&id);
            let world = words.optional(|words| read::world_where(state, words, is_empty))?;
            Task::Key { world, pay: words.flag(PAY, read::beebs)? }
        }
        TaskWord::To => Task::Transit { to: next_door(words)?, pay: words.flag(PAY, read::beebs)? },
        TaskWord::Portal => {
            let is_new = |id| id != here && !state.is_linked(here, id) && state.home_of(vanger) != Some(id);
            Task::Portal { to: read::world_where(state, words, is_new)?, pay: words.flag(PAY, read::beebs)? }
        }
        TaskWord::Search => Task::Search { name: words.new_name("slot-name")?, when: read::when(words)? },
        TaskWord::Recover => {
            let object = read::object_where(state, words, |id| state[id].location == Location::Lost(here))?;
            Task::Recover { object, when: read::when(words)? }
        }
        TaskWord::Other => Task::Other { title: words.new_name("escave-slot-title")?, when: read::when(words)? },
        TaskWord::Cirt => Task::Cirt,
        TaskWord::Larva => Task::Larva { recipe: (0..3).map(|_| read::world(state, words)).collect::<Result<_>>()? },
        TaskWord::Assault => {
            let is_near =
                |id: EscaveId| state[id].world == here && !state[id].extinct && state[vanger].escave != Some(id);
            Task::Assault { target: read::escave_where(state, words, is_near)?, luck: words.switch(LUCK) }
        }
        TaskWord::Demolish => Task::Demolish { to: next_door(words)? },
    };
    Ok(Move::Send { id: read::new_request(scene, words)?, vanger, task })
}

/// Tab suggests the foreign vangers of the same world.
fn rival(state: &State, words: &mut Words, of: VangerId) -> Result<VangerId> {
    let is_rival =
        |id: VangerId| state[id].whereabouts() == Some(state[of].world) && state[id].escave != state[of].escave;
    read::vanger_where(state, words, is_rival)
}

pub(crate) fn arm(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let can = |id| state.is_home(id) && !state[id].armed && state[id].class != Class::Raffa;
    Ok(Move::Arm { vanger: read::vanger_where(state, words, can)?, id: read::new_request(scene, words)? })
}

pub(crate) fn refit(scene: &Scene, words: &mut Words) -> Result<Move> {
    let vanger = read::vanger_where(scene.state, words, |id| scene.state.is_home(id))?;
    Ok(Move::Refit {
        vanger,
        class: words.keyword("escave-slot-class", CLASSES)?,
        id: read::new_request(scene, words)?,
    })
}

pub(crate) fn resurrect(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let vanger = read::vanger_where(state, words, |id| !state[id].is_alive() && state[id].escave.is_some())?;
    Ok(Move::Resurrect { vanger, id: read::new_request(scene, words)? })
}

pub(crate) fn fight(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let attackers = read::vangers(state, words)?;
    let against = match words.flag(MONSTER, |words| words.number("escave-slot-points"))? {
        Some(points) => match words.flag(NAME, |words| words.new_name("slot-name"))? {
            Some(name) => Foes::NamedMonster { points, name },
            None => Foes::Monster(points),
        },
        None => Foes::Vangers(read::vangers(state, words)?),
    };
    let mut favoured = |flag| words.flags(flag, |words| read::vangers(state, words)).map(|lists| lists.concat());
    Ok(Move::Fight(Fight { attackers, against, luck: favoured(LUCK_FOR)?, hindrance: favoured(HINDRANCE_FOR)? }))
}

pub(crate) fn ransom(scene: &Scene, words: &mut Words) -> Result<Move> {
    let payer = read::vanger(scene.state, words)?;
    Ok(Move::Ransom { payer, payee: rival(scene.state, words, payer)?, beebs: read::beebs(words)? })
}

pub(crate) fn load(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let vanger = read::vanger(state, words)?;
    let at_hand = |id: ObjectId| {
        state[id].kind != Kind::Building
            && state[id].location.escave().is_some_and(|it| state[it].world == state[vanger].world)
    };
    Ok(Move::Load { vanger, object: read::object_where(state, words, at_hand)? })
}

pub(crate) fn unload(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let vanger = read::vanger_where(state, words, |id| !state[id].cargo.is_empty())?;
    let object = read::object_where(state, words, |id| state[id].location == Location::Aboard(vanger))?;
    let is_near = |id: EscaveId| state[id].world == state[vanger].world && !state[id].extinct;
    Ok(Move::Unload { vanger, object, escave: words.optional(|words| read::escave_where(state, words, is_near))? })
}

pub(crate) fn give(scene: &Scene, words: &mut Words) -> Result<Move> {
    let (from, to) = (read::party(scene.state, words)?, read::party(scene.state, words)?);
    Ok(Move::Give { from, to, beebs: read::beebs(words)? })
}
