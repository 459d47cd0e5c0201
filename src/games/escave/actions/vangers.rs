//! Vangers' tasks, and the requests that change a vanger.

use super::*;
use crate::words::common::FORCE;

pub(super) fn send(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let vanger = slots.about(it.present_vanger())?;
    let here = state[vanger].world;
    let next_door = it.world(|id| state.is_linked(here, id)).or_say("escave-no-option.corridor");
    let luck = Input::switch("luck", LUCK).hosts();
    // A player's order leaves the date to the host.
    let when = |slots: &mut Slots| if slots.is_host() { slots.one(it.when()) } else { Ok(When::X) };
    let title_and_date = |slots: &mut Slots, expected| {
        let title = slots.one(Input::title("title", expected))?;
        let is_secret = slots.read(|words| Ok(words.has(IN_SECRET)))? == Some(true);
        let date = match listed_date(state, &title).filter(|_| !is_secret && slots.is_host()) {
            Some(listed) => slots.at_most_one(it.when().or_default([listed]), Count::Expected)?.unwrap_or(listed),
            None => when(slots)?,
        };
        Ok::<_, Error>((title, date))
    };
    let word = slots.case(Input::keyword("task", "escave-slot-task", TASKS, it.lang))?;
    if matches!(word, TaskWord::Trade | TaskWord::Cirt | TaskWord::Larva) {
        slots.explain(|| msg!(format!("escave-about-task.{}", Keyword::spell(TASKS, word, Lang::En))).say(it.lang));
    }
    if let (TaskWord::Trade, Some(escave)) = (word, it.state[vanger].escave)
        && it.state[escave].cap > 0
        && rules::trade_income(it.state, vanger).is_none()
    {
        slots.explain(|| say!(it.voice(), "escave-about-task.full", cap = it.state[escave].cap));
    }
    let task = match word {
        TaskWord::Trade => return Ok(Move::Trade { vanger }),
        TaskWord::Idle => return Ok(Move::Idle { vanger }),
        TaskWord::Intercept => return intercept(it, slots, vanger),
        TaskWord::Key => key(it, slots, vanger)?,
        TaskWord::To => {
            Task::Transit { to: slots.one(next_door)?, pay: it.pay(slots, Standard::Transit(state[vanger].class))? }
        }
        TaskWord::Portal => {
            let is_new = |id| id != here && !state.is_linked(here, id) && state.home_of(vanger) != Some(id);
            Task::Portal { to: slots.one(it.world(is_new))?, pay: it.pay(slots, Standard::Portal)? }
        }
        TaskWord::Search => title_and_date(slots, "slot-name").map(|(name, when)| Task::Search { name, when })?,
        TaskWord::Recover => Task::Recover {
            object: slots
                .one(it.object(|id| state[id].location == Location::Lost(here)).or_say("escave-no-option.lost"))?,
            when: when(slots)?,
        },
        TaskWord::Other => {
            title_and_date(slots, "escave-slot-title").map(|(title, when)| Task::Other { title, when })?
        }
        TaskWord::Cirt => Task::Cirt,
        TaskWord::Larva => {
            let here_last = || state.worlds.keys().copied().filter(|id| *id != here).chain([here]);
            let is_named = slots.read(|words| Ok(!words.is_empty()))?;
            let recipe = it.any_world().named("recipe").among(here_last);
            let is_named = slots.either(["larva", "own-recipe"], is_named)?;
            Task::Larva {
                recipe: if is_named { slots.many(recipe, Count::List { least: 3, most: 3 })? } else { Vec::new() },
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

/// The date that the price list gives a task of that title.
pub(super) fn listed_date(state: &State, title: &str) -> Option<When> {
    state.house.price(&Priced::Title(title.to_owned())).map(When::In)
}

fn key(it: Inputs, slots: &mut Slots, vanger: VangerId) -> Result<Task> {
    let state = it.state;
    let is_empty = |id| state.escaves_in(id).next().is_none();
    let is_lacking = |id| !state[vanger].keys.contains(&id);
    let read = |words: &mut Words| {
        let (world, is_wish) = (words.optional(|words| it.world(is_lacking).parse(words))?, words.switch(WISH));
        Ok((world, !is_wish && world.is_some_and(|id| is_empty(id) || words.has(FORCE))))
    };
    let (typed, is_of_empty) = slots.read(read)?.unzip();
    if slots.either(["key", "empty-key"], is_of_empty)? {
        let world = slots.one(it.world(|id| is_empty(id) && is_lacking(id)).typed(typed.flatten()))?;
        // A form that names an inhabited world here means the wish too.
        if is_empty(world) || typed.is_some() {
            return Ok(Task::Key { world: Some(world), pay: it.pay(slots, Standard::EmptyKey)? });
        }
        return Ok(Task::WishedKey { world, pay: it.pay(slots, Standard::Key)? });
    }
    let wish = it.world(|id| !is_empty(id) && is_lacking(id) && state.home_of(vanger) != Some(id));
    let (wish, pay) = (slots.maybe(wish.named("wish").typed(typed.flatten()))?, it.pay(slots, Standard::Key)?);
    // No card would ever grant a wish for an empty world, so a form that names one here means its plain key.
    Ok(match wish {
        Some(world) if typed.is_some() || !is_empty(world) => Task::WishedKey { world, pay },
        world => Task::Key { world, pay },
    })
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
