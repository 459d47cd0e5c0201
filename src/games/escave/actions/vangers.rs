//! Vangers' tasks, fights and cargo.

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
    Ok(wish.map_or(Task::Key { world: None, pay }, |world| Task::WishedKey { world, pay }))
}

/// Whether the vanger's escave has a player, and beebs to buy it off with.
pub(super) fn can_buy_off(state: &State, vanger: VangerId) -> bool {
    state[vanger].escave.is_some_and(|id| state[id].player.is_some() && state[id].beebs > 0)
}

fn intercept(it: Inputs, slots: &mut Slots, vanger: VangerId) -> Result<Move> {
    #[derive(Clone, Copy, PartialEq)]
    enum Way {
        Ambush,
        Demand,
        Attack,
    }

    let state = it.state;
    let typed = slots.read(|words| {
        Ok(match () {
            () if words.has(DEMAND) => Way::Demand,
            () if words.is_empty() => Way::Ambush,
            () => Way::Attack,
        })
    })?;
    let can_pay = |id: &VangerId| is_rival(state, vanger, *id) && can_buy_off(state, *id);
    let payer = state.living.iter().copied().find(can_pay);
    let mut cases =
        [("ambush", Way::Ambush, true), ("attack", Way::Attack, true), ("demand", Way::Demand, payer.is_some())];
    if payer.is_some() {
        cases.swap(1, 2);
    }
    let luck = Input::switch("luck", LUCK).hosts();
    Ok(match slots.variant(&cases, typed)? {
        Way::Ambush => {
            slots.explain(|| msg!("escave-about-task.ambush").say(it.lang));
            Move::Intercept { vanger, foe: None, luck: false }
        }
        Way::Attack => {
            let foe = slots.one(rival(it, vanger))?;
            if can_buy_off(state, foe) {
                slots.explain(|| say!(it.voice(), "escave-about-task.no-demand", foe));
            }
            let (luck, sides) = (slots.switch(luck)?, it.vanger(move |id| [vanger, foe].contains(&id)));
            let sides = sides.among(move || [vanger, foe]).named("hindered").hosts().flag(HINDRANCE_FOR);
            match slots.many(sides, Count::Set { least: 0 })? {
                hindrance if hindrance.is_empty() => Move::Intercept { vanger, foe: Some(foe), luck },
                hindrance => Move::Attack { vanger, foe, luck, hindrance },
            }
        }
        Way::Demand => {
            slots.explain(|| msg!("escave-about-task.demand").say(it.lang));
            let foe = slots.one(rival(it, vanger).or_default(payer))?;
            Move::Demand {
                vanger,
                foe,
                beebs: slots.one(it.beebs().named("demand").flag(DEMAND))?,
                luck: slots.switch(luck)?,
            }
        }
    })
}

fn is_rival(state: &State, of: VangerId, other: VangerId) -> bool {
    state[other].whereabouts() == Some(state[of].world) && state[other].escave != state[of].escave
}

/// Usually a foreign vanger of the same world.
fn rival(it: Inputs<'_>, of: VangerId) -> Input<'_, VangerId> {
    it.vanger(move |id| is_rival(it.state, of, id)).named("foe").or_say("escave-no-option.foe")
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

/// The start of a name means a vanger if any vanger's starts so.
fn names_a_creature(state: &State, word: &str) -> bool {
    let word = normalize(word);
    let creatures = |in_full| {
        bearers(state, &word, in_full)
            .into_iter()
            .filter_map(|it| if let Thing::Object(id) = it { Some(id) } else { None })
    };
    let means_vanger = |in_full| bearers(state, &word, in_full).iter().any(|it| matches!(it, Thing::Vanger(_)));
    !means_vanger(true) && creatures(true).any(|id| state[id].points.is_some())
        || !means_vanger(false)
            && creatures(false).any(|id| state[id].kind == Kind::Creature || state[id].points.is_some())
}

pub(super) fn fight(it: Inputs, slots: &mut Slots) -> Result<Move> {
    #[derive(Clone, Copy, PartialEq)]
    enum Foe {
        Vangers,
        Monster,
        Creature,
    }

    let (state, any) = (it.state, Count::Set { least: 0 });
    let list = |words: &mut Words| {
        comma_list(words, "escave-slot-vanger", |name| is_vanger(state, name), |words| it.present_vanger().parse(words))
    };
    let mut typed = slots.read(list)?.unwrap_or_default().into_iter();
    // A demand that is refused leads to the attacker's fight, and not to one that the defender starts.
    let sides_with = move |id: VangerId| state.demand_with(id).and_then(Decision::sides);
    let is_defending = move |id: VangerId| sides_with(id).is_some_and(|[_, defender]| defender == id);
    let may_start = move |id: &VangerId| state[*id].whereabouts().is_some() && !is_defending(*id);
    let leader = slots.about(it.present_vanger().usually(may_start).typed(typed.next()))?;
    let typed_case = slots.read(|words| {
        Ok(match () {
            () if words.has(MONSTER) => Foe::Monster,
            () if words.peek().is_some_and(|word| names_a_creature(state, word)) => Foe::Creature,
            () => Foe::Vangers,
        })
    })?;
    let is_at_hand =
        |id: ObjectId| state[id].points.is_some() && state.world_of_object(id) == Some(state[leader].world);
    let has_creature = state.things_of(state[leader].world).any(is_at_hand);
    let cases =
        [("creature", Foe::Creature, has_creature), ("vangers", Foe::Vangers, true), ("monster", Foe::Monster, true)];
    let against = match slots.variant(&cases, typed_case)? {
        Foe::Monster => {
            let points = slots.one(number("points", "escave-slot-points").flag(MONSTER))?;
            match slots.maybe(Input::title("monster", "slot-name").flag(NAME))? {
                Some(name) => Foes::NamedMonster { points, name },
                None => Foes::Monster(points),
            }
        }
        Foe::Creature => {
            Foes::Creature(slots.one(it.object(is_at_hand).named("creature").or_say("escave-no-option.creature"))?)
        }
        Foe::Vangers => {
            let foes = match sides_with(leader) {
                Some([attacker, defender]) if attacker == leader => rival(it, leader).usually(move |id| *id == defender),
                _ => rival(it, leader),
            };
            Foes::Vangers(slots.many(foes.reading_list(list), Count::Set { least: 1 })?)
        }
    };
    let is_near = |id: VangerId| state[id].whereabouts() == Some(state[leader].world);
    let allies = it.vanger(|id| id != leader && is_near(id) && state[id].escave == state[leader].escave);
    let attackers = [vec![leader], slots.many(allies.named("allies").hosts().typed(typed), any)?].concat();
    let mut favoured =
        |name, flag| slots.many(it.vanger(is_near).named(name).hosts().flag(flag).reading_list(list), any);
    Ok(Move::Fight(Fight {
        attackers,
        against,
        luck: favoured("lucky", LUCK_FOR)?,
        hindrance: favoured("hindered", HINDRANCE_FOR)?,
    }))
}

pub(super) fn ransom(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let payer = slots.about(it.present_vanger())?;
    let demand = match it.state.demand_with(payer) {
        Some(Decision::Ransom { attacker, defender, beebs, .. }) if defender == payer => Some((attacker, beebs)),
        _ => None,
    };
    let payee = slots.one(rival(it, payer).named("to").or_default(demand.map(|it| it.0)))?;
    Ok(Move::Ransom { payer, payee, beebs: slots.one(it.beebs().or_default(demand.map(|it| it.1)))? })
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
