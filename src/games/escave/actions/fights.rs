//! Attacks, fights and ransoms.

use super::*;

/// Whether the vanger's escave has a player, and beebs to buy it off with.
pub(super) fn can_buy_off(state: &State, vanger: VangerId) -> bool {
    state[vanger].escave.is_some_and(|id| state[id].player.is_some() && state[id].beebs > 0)
}

pub(super) fn intercept(it: Inputs, slots: &mut Slots, vanger: VangerId) -> Result<Move> {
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
                Some([attacker, defender]) if attacker == leader => {
                    rival(it, leader).usually(move |id| *id == defender)
                }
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
