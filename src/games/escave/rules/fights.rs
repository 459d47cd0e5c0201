//! Fights and interception (L185-197, L253).

use std::cmp::Ordering;

use super::*;

/// Luck is being in the home world. Hindrance is any cargo, a Buro, or a recent demolition. The host may add either.
pub(crate) fn fortune(state: &State, vanger: VangerId) -> Fortune {
    fortune_in(state, vanger, state[vanger].whereabouts())
}

/// A fight that the host allows between worlds is counted where it takes place, for both sides.
fn fortune_in(state: &State, vanger: VangerId, world: Option<WorldId>) -> Fortune {
    let it = &state[vanger];
    let has_buro = |world| state.escaves_in(world).any(|escave| state.has_working(escave, Landmark::Buro));
    let under_buro = state.race_of(vanger) != Some(Race::Beeboorats) && world.is_some_and(has_buro);
    let hindrances = [
        (it.shaken, FortuneSource::Demolition),
        (!it.cargo.is_empty(), FortuneSource::Cargo),
        (under_buro, FortuneSource::Buro),
    ];
    Fortune {
        luck: state.is_home_world(vanger, world).then_some(FortuneSource::Home),
        hindrance: hindrances.into_iter().find_map(|(applies, omen)| applies.then_some(omen)),
    }
}

pub(super) fn with_hosts_word(fortune: Fortune, luck: bool, hindrance: bool) -> Fortune {
    Fortune {
        luck: fortune.luck.or(luck.then_some(FortuneSource::Host)),
        hindrance: fortune.hindrance.or(hindrance.then_some(FortuneSource::Host)),
    }
}

/// A point for each class above the foe, and one for a weapon against none.
pub(crate) fn points_against((class, armed): (Class, bool), (foe_class, foe_armed): (Class, bool)) -> (u32, u32) {
    (class.rank().saturating_sub(foe_class.rank()), u32::from(armed && !foe_armed))
}

/// One side's points against `foe`. Luck adds a point, and a monster counts as an unarmed raffa.
fn side(state: &State, fight: &Fight, world: WorldId, vanger: VangerId, foe: Option<VangerId>) -> Side {
    let mechos = |vanger: VangerId| (state[vanger].class, state[vanger].armed);
    let (might, weapon) = points_against(mechos(vanger), foe.map_or((Class::Raffa, false), mechos));
    let fortune = fortune_in(state, vanger, Some(world));
    let fortune = with_hosts_word(fortune, fight.luck.contains(&vanger), fight.hindrance.contains(&vanger));
    Side { vanger: Some(vanger), might, weapon, fortune, points: might + weapon + u32::from(fortune.is_lucky()) }
}

/// More points win. On a tie a sole lucky side wins; else a sole hindered side loses; else both lose.
fn winner(attacker: Side, defender: Side) -> Winner {
    let standing = |side: Side| (side.points, side.fortune.is_lucky(), !side.fortune.is_hindered());
    match standing(attacker).cmp(&standing(defender)) {
        Ordering::Greater => Winner::Attacker,
        Ordering::Less => Winner::Defender,
        Ordering::Equal => Winner::Nobody,
    }
}

/// How an attack would end now, if both vangers are in a world.
pub(crate) fn bout(state: &State, vanger: VangerId, foe: VangerId, luck: bool) -> Option<Bout> {
    let fight = Fight { luck: Vec::from_iter(luck.then_some(vanger)), ..Fight::of_two(vanger, foe) };
    let world = state[foe].whereabouts()?;
    let [attacker, defender] =
        [(vanger, foe), (foe, vanger)].map(|(it, foe)| side(state, &fight, world, it, Some(foe)));
    Some(Bout { world, attacker, defender, winner: winner(attacker, defender), monster: None, creature: None })
}

/// The host says that a fight took place. Unlike an interception, it cancels no task.
pub(super) fn fight(table: &mut Table, fight: &Fight) -> Ruling {
    require_cycle(table)?;
    let world = require_fit(table, fight)?;
    fight_in_pairs(table, fight, world);
    Ok(())
}

fn require_fit(table: &mut Table, fight: &Fight) -> Ruling<WorldId> {
    let fighters = [&fight.attackers, fight.defenders()].concat();
    if let Some(vanger) = repeated(fighters.iter().copied()) {
        return Err(table.refuse(Refusal::FightsTwice { vanger }));
    }
    if let Some(&vanger) = fight.luck.iter().chain(&fight.hindrance).find(|vanger| !fighters.contains(vanger)) {
        return Err(table.refuse(Refusal::NotFighting { vanger }));
    }
    table.require_unless_forced(
        fight.creature().is_some() || fight.monster(table).is_none_or(|(points, _)| points <= MAX_MONSTER),
        Refusal::MonsterRange,
    )?;
    // A Larva's delivery is instant in the game, so nobody can attack while the player chooses which buildings fall.
    for &vanger in &fighters {
        table.require_unless_forced(larvae::delivery(table, vanger).is_none(), Refusal::Delivering { vanger })?;
    }
    let world = require_together(table, &fighters)?;
    if let Some((object, &vanger)) = fight.creature().zip(fighters.first()) {
        table.require_always(table[object].location != Location::Destroyed, Refusal::Destroyed { object })?;
        table.require_always(table[object].points.is_some(), Refusal::NoPoints { object })?;
        table.require_unless_forced(
            table.world_of_object(object) == Some(world),
            Refusal::Elsewhere { vanger, thing: object.into() },
        )?;
    }
    Ok(world)
}

/// The vangers must all be in one world, which is returned.
pub(super) fn require_together(table: &mut Table, vangers: &[VangerId]) -> Ruling<WorldId> {
    let worlds = vangers.iter().map(|vanger| vangers::must_be_present(table, *vanger)).collect::<Ruling<Vec<_>>>()?;
    let (Some(&last), Some(&world)) = (vangers.last(), worlds.last()) else { return Ok(WorldId::default()) };
    for (&vanger, its_world) in vangers.iter().zip(worlds) {
        table.require_unless_forced(its_world == world, Refusal::Elsewhere { vanger, thing: last.into() })?;
    }
    Ok(world)
}

/// Several against several is a series of pairs: each side's first survivor fights on.
fn fight_in_pairs(table: &mut Table, fight: &Fight, world: WorldId) {
    let (fight, creature) = (&ransoms::settle_by(table, fight), fight.creature());
    let first_alive = |state: &State, side: &[VangerId]| side.iter().copied().find(|vanger| state[*vanger].is_alive());
    while let Some(vanger) = first_alive(table, &fight.attackers) {
        let defender = match (fight.monster(table), first_alive(table, fight.defenders())) {
            (Some((points, _)), _) => Side { might: points, points, ..Side::default() },
            (_, Some(foe)) => side(table, fight, world, foe, Some(vanger)),
            (_, None) => break,
        };
        let attacker = side(table, fight, world, vanger, defender.vanger);
        let winner = winner(attacker, defender);
        let monster = fight.monster(table).and_then(|(_, name)| name.cloned());
        table.emit(Event::Fought(Bout { world, attacker, defender, winner, monster: monster.clone(), creature }));
        if winner != Winner::Attacker {
            let by_monster = monster.map_or(Cause::Monster, |name| Cause::NamedMonster { name });
            let by_monster = creature.map_or(by_monster, |object| Cause::Creature { object });
            vangers::kill(table, vanger, defender.vanger.map_or(by_monster, |foe| Cause::Fight { foe }));
        }
        match defender.vanger {
            _ if winner == Winner::Defender => {}
            Some(foe) => vangers::kill(table, foe, Cause::Fight { foe: vanger }),
            None => {
                return creature
                    .into_iter()
                    .for_each(|it| cargo::put(table, it, Location::Destroyed, Cause::Fight { foe: vanger }));
            }
        }
    }
    fight.attackers.iter().for_each(|vanger| alert_watchers(table, *vanger, fight.defenders()));
}

/// Tells the host who lay in wait for a foreign vanger's hostile act, apart from those who have just fought it.
pub(super) fn alert_watchers(table: &mut Table, foe: VangerId, fought: &[VangerId]) {
    let Some(world) = table[foe].whereabouts() else { return };
    let watches = |vanger: &VangerId| {
        let it = &table[*vanger];
        it.stance == Some(Stance::Ambush) && it.world == world && it.escave != table[foe].escave
    };
    let watchers: Vec<VangerId> =
        table.active.iter().copied().filter(watches).filter(|it| !fought.contains(it)).collect();
    if !watchers.is_empty() {
        table.emit(Event::Alerted { watchers, foe });
    }
}

/// A player's attack, now or from an ambush. The vanger drops whatever it was doing.
pub(super) fn intercept(table: &mut Table, vanger: VangerId, foe: Option<VangerId>, luck: bool) -> Ruling {
    let Some(foe) = foe else {
        require_cycle_or_takeover(table)?;
        vangers::must_be_present(table, vanger)?;
        table.require_always(table[vanger].stance != Some(Stance::Ambush), Refusal::AlreadyDoing { vanger })?;
        drop_everything(table, vanger);
        tasks::take_stance(table, vanger, Some(Stance::Ambush));
        return Ok(());
    };
    attack(table, vanger, foe, luck, &[])
}

pub(super) fn attack(table: &mut Table, vanger: VangerId, foe: VangerId, luck: bool, hindrance: &[VangerId]) -> Ruling {
    let (fight, world) = require_attack(table, vanger, foe, luck, hindrance)?;
    drop_everything(table, vanger);
    fight_in_pairs(table, &fight, world);
    Ok(())
}

/// The fight that the attack would be, and its world.
pub(super) fn require_attack(
    table: &mut Table,
    vanger: VangerId,
    foe: VangerId,
    luck: bool,
    hindrance: &[VangerId],
) -> Ruling<(Fight, WorldId)> {
    require_cycle(table)?;
    let (luck, hindrance) = (Vec::from_iter(luck.then_some(vanger)), hindrance.to_vec());
    let fight = Fight { luck, hindrance, ..Fight::of_two(vanger, foe) };
    let world = require_fit(table, &fight)?;
    let comrades = table[vanger].escave.is_some() && table[vanger].escave == table[foe].escave;
    table.require_unless_forced(!comrades, Refusal::OwnSide { vanger, thing: foe.into() })?;
    Ok((fight, world))
}

/// Cancels the vanger's task, and its search for a Larva too, unless it already carries the Larva.
pub(super) fn drop_everything(table: &mut Table, vanger: VangerId) {
    tasks::release(table, vanger, Cause::Interception);
    if let Some(search) = table[vanger].occupation().filter(|_| table[vanger].larva().is_none()) {
        requests::abandon(table, search, Ending::Cancelled, Cause::Interception);
    }
}
