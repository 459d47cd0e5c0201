//! Vangers' tasks, fights and cargo.

use super::*;

pub(super) fn send(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let vanger = slots.about(it.present_vanger())?;
    let here = state[vanger].world;
    let next_door = it.world(|id| state.is_linked(here, id)).or_say("escave-no-option.corridor");
    let luck = Input::switch("luck", LUCK).hosts();
    // A player's order leaves the date to the host.
    let when = |slots: &mut Slots| if slots.is_host() { slots.one(it.when()) } else { Ok(When::X) };
    let word = slots.case(Input::keyword("task", "escave-slot-task", TASKS, it.lang))?;
    if matches!(word, TaskWord::Trade | TaskWord::Cirt | TaskWord::Larva) {
        slots.explain(|| msg!(format!("escave-about-task.{}", Keyword::spell(TASKS, word, Lang::En))).say(it.lang));
    }
    let task = match word {
        TaskWord::Trade => return Ok(Move::Trade { vanger }),
        TaskWord::Idle => return Ok(Move::Idle { vanger }),
        TaskWord::Intercept => {
            let is_attack = slots.read(|words| Ok(!words.is_empty()))?;
            let foe =
                slots.either(["ambush", "attack"], is_attack)?.then(|| slots.one(rival(it, vanger))).transpose()?;
            if foe.is_none() {
                slots.explain(|| msg!("escave-about-task.ambush").say(it.lang));
            }
            return Ok(Move::Intercept { vanger, foe, luck: foe.is_some() && slots.switch(luck)? });
        }
        TaskWord::Key => {
            let empty = it.world(|id| state.escaves_in(id).next().is_none() && !state[vanger].keys.contains(&id));
            let is_named = slots.read(|words| Ok(!words.is_empty()))?;
            let world = slots.either(["key", "empty-key"], is_named)?.then(|| slots.one(empty)).transpose()?;
            Task::Key { world, pay: it.pay(slots, if world.is_some() { Standard::EmptyKey } else { Standard::Key })? }
        }
        TaskWord::To => {
            Task::Transit { to: slots.one(next_door)?, pay: it.pay(slots, Standard::Transit(state[vanger].class))? }
        }
        TaskWord::Portal => {
            let is_new = |id| id != here && !state.is_linked(here, id) && state.home_of(vanger) != Some(id);
            Task::Portal { to: slots.one(it.world(is_new))?, pay: it.pay(slots, Standard::Portal)? }
        }
        TaskWord::Search => Task::Search { name: slots.one(Input::title("title", "slot-name"))?, when: when(slots)? },
        TaskWord::Recover => Task::Recover {
            object: slots
                .one(it.object(|id| state[id].location == Location::Lost(here)).or_say("escave-no-option.lost"))?,
            when: when(slots)?,
        },
        TaskWord::Other => {
            Task::Other { title: slots.one(Input::title("title", "escave-slot-title"))?, when: when(slots)? }
        }
        TaskWord::Cirt => Task::Cirt,
        TaskWord::Larva => {
            let here_last = || state.worlds.keys().copied().filter(|id| *id != here).chain([here]);
            Task::Larva {
                recipe: slots
                    .many(it.any_world().named("recipe").among(here_last), Count::List { least: 3, most: 3 })?,
            }
        }
        TaskWord::Assault => {
            let is_near =
                |id: EscaveId| state[id].world == here && !state[id].extinct && state[vanger].escave != Some(id);
            Task::Assault {
                target: slots.one(it.escave(is_near).or_say("escave-no-option.target"))?,
                luck: slots.switch(luck)?,
            }
        }
        TaskWord::Demolish => Task::Demolish { to: slots.one(next_door)? },
    };
    Ok(Move::Send { id: it.new_request(slots)?, vanger, task })
}

/// Usually a foreign vanger of the same world.
fn rival(it: Inputs<'_>, of: VangerId) -> Input<'_, VangerId> {
    let state = it.state;
    it.vanger(move |id| state[id].whereabouts() == Some(state[of].world) && state[id].escave != state[of].escave)
        .named("foe")
        .or_say("escave-no-option.foe")
}

pub(super) fn arm(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let can = |id| it.state.is_home(id) && !it.state[id].armed && it.state[id].class != Class::Raffa;
    Ok(Move::Arm { vanger: slots.about(it.vanger(can))?, id: it.new_request(slots)? })
}

pub(super) fn refit(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let vanger = slots.about(it.vanger(|id| it.state.is_home(id)))?;
    let class = slots.one(it.class().usually(|class| *class != it.state[vanger].class))?;
    Ok(Move::Refit { vanger, class, id: it.new_request(slots)? })
}

pub(super) fn resurrect(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let vanger = slots.about(it.vanger(|id| !it.state[id].is_alive() && it.state[id].escave.is_some()))?;
    Ok(Move::Resurrect { vanger, id: it.new_request(slots)? })
}

pub(super) fn fight(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let (state, any) = (it.state, Count::Set { least: 0 });
    let list = |words: &mut Words| {
        comma_list(words, "escave-slot-vanger", |name| is_vanger(state, name), |words| it.present_vanger().parse(words))
    };
    let mut typed = slots.read(list)?.unwrap_or_default().into_iter();
    let leader = slots.about(it.present_vanger().typed(typed.next()))?;
    let is_monster = slots.read(|words| Ok(words.has(MONSTER)))?;
    let against = if slots.either(["vangers", "monster"], is_monster)? {
        let points = slots.one(number("points", "escave-slot-points").flag(MONSTER))?;
        match slots.maybe(Input::title("monster", "slot-name").flag(NAME))? {
            Some(name) => Foes::NamedMonster { points, name },
            None => Foes::Monster(points),
        }
    } else {
        Foes::Vangers(slots.many(rival(it, leader).reading_list(list), Count::Set { least: 1 })?)
    };
    let is_near = |id: VangerId| state[id].whereabouts() == Some(state[leader].world);
    let allies = it.vanger(|id| id != leader && is_near(id) && state[id].escave == state[leader].escave);
    let attackers = [vec![leader], slots.many(allies.named("allies").typed(typed), any)?].concat();
    let mut favoured = |name, flag| slots.many(it.vanger(is_near).named(name).flag(flag).reading_list(list), any);
    Ok(Move::Fight(Fight {
        attackers,
        against,
        luck: favoured("lucky", LUCK_FOR)?,
        hindrance: favoured("hindered", HINDRANCE_FOR)?,
    }))
}

pub(super) fn ransom(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let payer = slots.about(it.present_vanger())?;
    Ok(Move::Ransom { payer, payee: slots.one(rival(it, payer).named("to"))?, beebs: slots.one(it.beebs())? })
}

pub(super) fn load(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let vanger = slots.about(it.present_vanger())?;
    let at_hand = |id: ObjectId| {
        state[id].kind != Kind::Building
            && state[id].controller == state[vanger].escave
            && state[id].location.escave().is_some_and(|it| state[it].world == state[vanger].world)
    };
    Ok(Move::Load { vanger, object: slots.one(it.object(at_hand).or_say("escave-no-option.cargo"))? })
}

pub(super) fn unload(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let vanger = slots.about(it.vanger(|id| !state[id].cargo.is_empty()))?;
    let object = slots.one(it.object(|id| state[id].location == Location::Aboard(vanger)))?;
    let near = it.escave(|id| state[id].world == state[vanger].world && !state[id].extinct);
    Ok(Move::Unload { vanger, object, escave: slots.maybe(near.named("elsewhere"))? })
}

pub(super) fn give(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let is_hosts = slots.read(|words| Ok(words.try_keyword(HOST).is_some()))?;
    let from = if slots.either(["own", "hosts"], is_hosts)? { None } else { Some(slots.about(it.living_escave())?) };
    let to = it.party().named("to").usually(|to| *to != from && to.is_none_or(|id| !it.state[id].extinct));
    Ok(Move::Give { from, to: slots.one(to)?, beebs: slots.one(it.beebs())? })
}
