//! Fights, ransoms and interception (L185-197, L253).

use std::cmp::Ordering;

use super::*;

/// Luck is being in the home world. Hindrance is any cargo, a Buro, or a recent demolition. The host may add either.
pub(crate) fn fortune(state: &State, vanger: VangerId) -> Fortune {
    let it = &state[vanger];
    let has_buro = |world| state.escaves_in(world).any(|escave| state.has_working(escave, Landmark::Buro));
    let under_buro = state.race_of(vanger) != Some(Race::Beeboorats) && it.whereabouts().is_some_and(has_buro);
    let hindrances = [
        (it.shaken, FortuneSource::Demolition),
        (!it.cargo.is_empty(), FortuneSource::Cargo),
        (under_buro, FortuneSource::Buro),
    ];
    Fortune {
        luck: state.is_home(vanger).then_some(FortuneSource::Home),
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
pub(crate) fn edge((class, armed): (Class, bool), (foe_class, foe_armed): (Class, bool)) -> (u32, u32) {
    (class.rank().saturating_sub(foe_class.rank()), u32::from(armed && !foe_armed))
}

/// One side's points against `foe`. Luck adds a point, and a monster counts as an unarmed raffa.
fn side(state: &State, fight: &Fight, vanger: VangerId, foe: Option<VangerId>) -> Side {
    let mechos = |vanger: VangerId| (state[vanger].class, state[vanger].armed);
    let (might, weapon) = edge(mechos(vanger), foe.map_or((Class::Raffa, false), mechos));
    let fortune =
        with_hosts_word(fortune(state, vanger), fight.luck.contains(&vanger), fight.hindrance.contains(&vanger));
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
        fight.monster().is_none_or(|(points, _)| points <= MAX_MONSTER),
        Refusal::MonsterRange,
    )?;
    // A Larva's delivery is instant in the game, so nobody can attack while the player chooses which buildings fall.
    for &vanger in &fighters {
        table.require_unless_forced(larvae::delivery(table, vanger).is_none(), Refusal::Delivering { vanger })?;
    }
    require_together(table, &fighters)
}

/// The vangers must all be in one world, which is returned.
fn require_together(table: &mut Table, vangers: &[VangerId]) -> Ruling<WorldId> {
    let worlds = vangers.iter().map(|vanger| vangers::must_be_present(table, *vanger)).collect::<Ruling<Vec<_>>>()?;
    let (Some(&last), Some(&world)) = (vangers.last(), worlds.last()) else { return Ok(WorldId::default()) };
    for (&vanger, its_world) in vangers.iter().zip(worlds) {
        table.require_unless_forced(its_world == world, Refusal::Elsewhere { vanger, thing: last.into() })?;
    }
    Ok(world)
}

/// Several against several is a series of pairs: each side's first survivor fights on.
fn fight_in_pairs(table: &mut Table, fight: &Fight, world: WorldId) {
    let first_alive = |state: &State, side: &[VangerId]| side.iter().copied().find(|vanger| state[*vanger].is_alive());
    while let Some(vanger) = first_alive(table, &fight.attackers) {
        let defender = match (fight.monster(), first_alive(table, fight.defenders())) {
            (Some((points, _)), _) => Side { might: points, points, ..Side::default() },
            (_, Some(foe)) => side(table, fight, foe, Some(vanger)),
            (_, None) => break,
        };
        let attacker = side(table, fight, vanger, defender.vanger);
        let winner = winner(attacker, defender);
        let monster = fight.monster().and_then(|(_, name)| name.cloned());
        table.emit(Event::Fought(Bout { world, attacker, defender, winner, monster: monster.clone() }));
        if winner != Winner::Attacker {
            let by_monster = monster.map_or(Cause::Monster, |name| Cause::NamedMonster { name });
            vangers::kill(table, vanger, defender.vanger.map_or(by_monster, |foe| Cause::Fight { foe }));
        }
        match defender.vanger {
            _ if winner == Winner::Defender => {}
            Some(foe) => vangers::kill(table, foe, Cause::Fight { foe: vanger }),
            None => return,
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
    require_cycle(table)?;
    let against = Foes::Vangers(vec![foe]);
    let luck = Vec::from_iter(luck.then_some(vanger));
    let fight = Fight { attackers: vec![vanger], against, luck, hindrance: Vec::new() };
    let world = require_fit(table, &fight)?;
    let comrades = table[vanger].escave.is_some() && table[vanger].escave == table[foe].escave;
    table.require_unless_forced(!comrades, Refusal::OwnSide { vanger, thing: foe.into() })?;
    drop_everything(table, vanger);
    fight_in_pairs(table, &fight, world);
    Ok(())
}

/// Cancels the vanger's task, and its search for a Larva too, unless it already carries the Larva.
fn drop_everything(table: &mut Table, vanger: VangerId) {
    tasks::release(table, vanger, Cause::Interception);
    if let Some(search) = table[vanger].occupation().filter(|_| table[vanger].larva().is_none()) {
        requests::abandon(table, search, Ending::Cancelled, Cause::Interception);
    }
}

/// A ransom of 1-5 beebs replaces a fight. It goes from treasury to treasury, ignores the cap, and counts as an attack
/// on the payer.
pub(super) fn ransom(table: &mut Table, payer: VangerId, payee: VangerId, beebs: u32) -> Ruling {
    require_cycle(table)?;
    require_together(table, &[payer, payee])?;
    let (from, to) = (table[payer].escave, table[payee].escave);
    table.require_always(from != to, Refusal::SamePurse)?;
    table.require_unless_forced((1..=MAX_RANSOM).contains(&beebs), Refusal::RansomRange)?;
    beebs::must_have_funds(table, from, beebs)?;
    table.emit(Event::Ransomed { payer, payee });
    beebs::transfer(table, from.into(), to.into(), beebs, Cause::Ransom { payer, payee });
    Ok(())
}
