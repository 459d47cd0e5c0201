//! `adjust`: the host sets a field of a sheet. No rule of the game stands in the way, but the state must still make
//! sense, and whatever would follow from such a change in play follows here too.

use super::*;

pub(super) fn adjust(table: &mut Table, thing: Thing, field: &Field) -> Ruling {
    let made = match thing {
        Thing::Escave(escave) => adjust_escave(table, escave, field)?,
        Thing::Request(request) => adjust_request(table, request, field)?,
        Thing::Vanger(vanger) => adjust_vanger(table, vanger, field)?,
        Thing::Object(object) => adjust_object(table, object, field)?,
        Thing::World(world) => adjust_world(table, world, field)?,
        Thing::Card(card) => adjust_card(table, card, field)?,
        Thing::Player(_) => Change::Meaningless,
    };
    match made {
        Change::Plain(from) => table.emit(Event::Adjusted { thing, from, to: field.clone() }),
        Change::Made => {}
        Change::Meaningless => return Err(table.refuse(Refusal::CannotAdjust { thing })),
    }
    if let (Thing::Vanger(vanger), Field::Hindered(false)) = (thing, field)
        && let Some(omen) = fortune(table, vanger).hindrance
    {
        table.warn_unless(false, Refusal::StillHindered { vanger, omen });
    }
    Ok(())
}

enum Change {
    /// Only the field changes. This is its old value.
    Plain(Field),
    /// The change has been made by events of its own.
    Made,
    Meaningless,
}

fn counted(table: &Table, has: u32, amount: Amount) -> Ruling<u32> {
    match amount {
        Amount::To(count) => Ok(count),
        Amount::By(change) => has.checked_add_signed(change).ok_or_else(|| table.refuse(Refusal::BelowZero { has })),
    }
}

fn set_balance(table: &mut Table, purse: Purse, amount: Amount) -> Ruling {
    let has = table.balance(purse).unwrap_or_default();
    let wanted = counted(table, has, amount)?;
    let (from, to) = if wanted < has { (purse, Purse::Host) } else { (Purse::Host, purse) };
    table.emit(Event::BeebsMoved { from, to, beebs: wanted.abs_diff(has), cause: Cause::Host });
    Ok(())
}

fn adjust_escave(table: &mut Table, escave: EscaveId, field: &Field) -> Ruling<Change> {
    let it = &table[escave];
    match *field {
        Field::World(_) => return Ok(Change::Plain(Field::World(it.world))),
        Field::Race(_) => return Ok(Change::Plain(Field::Race(it.people.clone()))),
        Field::Counselor(_) => return Ok(Change::Plain(Field::Counselor(it.counselor.clone()))),
        Field::Patron(_) => return Ok(Change::Plain(Field::Patron(it.patron))),
        Field::Extinct(true) if !it.extinct => larvae::die_out(table, escave, Cause::Host),
        Field::Extinct(_) => return Ok(Change::Plain(Field::Extinct(it.extinct))),
        Field::Player(to) if to == it.player => return Ok(Change::Plain(field.clone())),
        Field::Player(to) => {
            if let Some(player) = it.player {
                table.emit(Event::Left { player, escave });
            }
            if let Some(player) = to {
                table.emit(Event::Joined { player, name: table[player].name.clone(), escave });
            }
        }
        Field::Beebs(amount) => set_balance(table, Purse::Treasury(escave), amount)?,
        Field::Secrets(amount) => {
            let (from, to) = (it.secrets, counted(table, it.secrets, amount)?);
            table.emit(Event::SecretsChanged { escave, from, to, cause: Cause::Host });
        }
        _ => return Ok(Change::Meaningless),
    }
    Ok(Change::Made)
}

fn adjust_request(table: &mut Table, request: RequestId, field: &Field) -> Ruling<Change> {
    table.require_always(table[request].is_live(), Refusal::NotRunning { request })?;
    match *field {
        Field::Due(when) => requests::set_date(table, request, when)?,
        Field::Luck(_) if matches!(table[request].goal, Goal::Assault { .. }) => {
            return Ok(Change::Plain(Field::Luck(table[request].lucky)));
        }
        Field::Ending(Ending::Done) => requests::done(table, request)?,
        Field::Ending(ending) => requests::abandon(table, request, ending, Cause::Host),
        Field::Escave(Some(escave)) if matches!(table[request].goal, Goal::Object { .. } | Goal::Deed) => {
            must_be_standing(table, escave)?;
            let Request { escave: from, title, .. } = table[request].clone();
            let free =
                title.as_ref().map(|title| sealing::title(table, Some(escave), title, table.sealed.contains(&request)));
            if let Some(to) = free.filter(|free| from != Some(escave) && title.as_ref() != Some(free)) {
                table.emit(Event::Renamed { thing: request.into(), from: title, to });
            }
            return Ok(Change::Plain(Field::Escave(from)));
        }
        _ => return Ok(Change::Meaningless),
    }
    Ok(Change::Made)
}

fn adjust_vanger(table: &mut Table, vanger: VangerId, field: &Field) -> Ruling<Change> {
    let it = table[vanger].clone();
    if matches!(field, Field::World(_) | Field::Cargo(_) | Field::Hold(_) | Field::Task(_)) {
        vangers::must_be_alive(table, vanger)?;
    }
    match *field {
        Field::Class(_) => return Ok(Change::Plain(Field::Class(it.class))),
        Field::Armed(_) => return Ok(Change::Plain(Field::Armed(it.armed))),
        Field::Hindered(_) => return Ok(Change::Plain(Field::Hindered(it.shaken))),
        Field::Keys(ref keys) if repeated(keys).is_none() => return Ok(Change::Plain(Field::Keys(it.keys))),
        Field::Recipe(_) if it.quest.is_some() => return Ok(Change::Plain(Field::Recipe(it.recipe().to_vec()))),
        Field::Escave(to) => {
            to.map_or(Ok(()), |escave| must_be_standing(table, escave))?;
            // The tasks that its former escave gave it are cancelled.
            let is_its = |it: &Request| it.vanger == Some(vanger) || it.goal == Goal::Resurrect { dead: vanger };
            for request in table.running().filter(|id| to != it.escave && is_its(&table[*id])).collect::<Vec<_>>() {
                requests::abandon(table, request, Ending::Cancelled, Cause::Host);
            }
            for cargo in &it.cargo {
                if let &Cargo::Object(object) = cargo
                    && table[object].controller != to
                {
                    let from = Field::Controller(table[object].controller);
                    table.emit(Event::Adjusted { thing: object.into(), from, to: Field::Controller(to) });
                }
            }
            return Ok(Change::Plain(Field::Escave(it.escave)));
        }
        Field::Alive(alive) if alive == it.is_alive() => return Ok(Change::Plain(field.clone())),
        Field::Alive(false) => vangers::kill(table, vanger, Cause::Host),
        Field::Alive(true) => {
            it.escave.map_or(Ok(()), |escave| must_be_standing(table, escave))?;
            table.emit(Event::Revived { vanger, world: it.world, armed: it.armed, cause: Cause::Host });
            let revives = |_: &State, it: &Request| it.goal == Goal::Resurrect { dead: vanger };
            requests::abandon_all(table, GoalGroup::Vanger, revives, Ending::Cancelled, &Cause::Moot);
        }
        Field::World(world) => {
            if let Some(transit) = it.task.filter(|task| table[*task].goal.is_transit()) {
                table.emit(Event::Dropped { request: transit, ending: Ending::Cancelled, cause: Cause::Host });
            }
            chain::arrive(table, vanger, world, Cause::Host);
        }
        Field::Cargo(ref cargo) => return set_cargo(table, vanger, cargo),
        Field::Hold(amount) => set_balance(table, Purse::Hold(vanger), amount)?,
        Field::Task(to) if it.occupation().is_none() && it.stance == to => return Ok(Change::Plain(field.clone())),
        Field::Task(to) => {
            while let Some(request) = table[vanger].occupation() {
                requests::abandon(table, request, Ending::Cancelled, Cause::Host);
            }
            tasks::take_stance(table, vanger, to);
        }
        _ => return Ok(Change::Meaningless),
    }
    Ok(Change::Made)
}

/// Sets the vanger's cargo. Whatever is no longer aboard is lost in the vanger's world.
fn set_cargo(table: &mut Table, vanger: VangerId, wanted: &[Cargo]) -> Ruling<Change> {
    let things = || wanted.iter().filter_map(|cargo| cargo.thing());
    if repeated(things()).is_some() || things().any(|it| matches!(it, Thing::Card(card) if table[card].larva.is_none()))
    {
        return Ok(Change::Meaningless);
    }
    let (mut spare, mut missing) = (table[vanger].cargo.clone(), Vec::new());
    for cargo in wanted {
        match spare.iter().position(|aboard| aboard == cargo) {
            Some(place) => drop(spare.remove(place)),
            None => missing.push(*cargo),
        }
    }
    if spare.is_empty() && missing.is_empty() {
        return Ok(Change::Plain(Field::Cargo(wanted.to_vec())));
    }
    spare.into_iter().for_each(|cargo| cargo::drop_off(table, vanger, cargo, Cause::Host));
    for cargo in missing {
        match cargo {
            Cargo::Object(object) => cargo::put(table, object, Location::Aboard(vanger), Cause::Host),
            Cargo::Cirt => table.emit(Event::CirtTaken { vanger, cause: Cause::Host }),
            Cargo::Larva(card) => larvae::put(table, card, Larva::Carried(vanger), Cause::Host),
        }
    }
    Ok(Change::Made)
}

fn adjust_object(table: &mut Table, object: ObjectId, field: &Field) -> Ruling<Change> {
    let Object { kind, controller, origin, location, broken, landmark, points, habitat, .. } = table[object];
    let its_escave = controller.or(origin);
    let its_world = table.world_of_object(object).or(its_escave.map(|escave| table[escave].world));
    let to = match *field {
        Field::Kind(_) if landmark.is_none() => return Ok(Change::Plain(Field::Kind(kind))),
        Field::Points(amount) => {
            let to = amount.map(|amount| counted(table, points.unwrap_or_default(), amount)).transpose()?;
            let [from, to] = [points, to].map(|points| Field::Points(points.map(Amount::To)));
            table.emit(Event::Adjusted { thing: object.into(), from, to });
            return Ok(Change::Made);
        }
        Field::Controller(_) => return Ok(Change::Plain(Field::Controller(controller))),
        Field::Condition(condition) if condition == table[object].condition() => {
            return Ok(Change::Plain(field.clone()));
        }
        Field::Condition(Condition::Destroyed) => Some(Location::Destroyed),
        Field::Escave(None) if habitat.is_some() => its_world.map(Location::World),
        Field::Condition(Condition::Lost) | Field::Escave(None) => its_world.map(Location::Lost),
        Field::Condition(_) if matches!(location, Location::In(_) | Location::Aboard(_) | Location::World(_)) => {
            Some(location)
        }
        Field::Condition(_) | Field::Carrier(None) => its_escave.map(Location::In).or(habitat.map(Location::World)),
        Field::Escave(Some(escave)) => Some(Location::In(escave)),
        Field::Carrier(Some(vanger)) => {
            vangers::must_be_alive(table, vanger).map(|()| Some(Location::Aboard(vanger)))?
        }
        Field::World(world) if habitat.is_some() && controller.is_none() => Some(Location::World(world)),
        Field::World(world) => Some(Location::Lost(world)),
        _ => None,
    };
    let Some(to) = to else { return Ok(Change::Meaningless) };
    if to != location || !matches!(field, Field::Condition(_)) {
        cargo::put(table, object, to, Cause::Host);
    }
    match field {
        Field::Condition(Condition::Broken) if !broken => table.emit(Event::Broken { object, cause: Cause::Host }),
        Field::Condition(Condition::Whole) if broken => {
            table.emit(Event::Repaired { object, cause: Cause::Host });
            let repairs = |_: &State, it: &Request| it.goal == Goal::Repair { object };
            requests::abandon_all(table, GoalGroup::OnObject, repairs, Ending::Cancelled, &Cause::Moot);
        }
        _ => {}
    }
    Ok(Change::Made)
}

fn adjust_world(table: &mut Table, world: WorldId, field: &Field) -> Ruling<Change> {
    match field {
        Field::Scourge(amount) => {
            let from = table[world].scourge;
            table.emit(Event::ScourgeChanged { world, from, to: counted(table, from, *amount)?, cause: Cause::Host });
        }
        Field::Corridors(wanted) => {
            table.require_always(!wanted.contains(&world), Refusal::SameWorld { world })?;
            let gone: Vec<WorldId> = table.neighbours(world).filter(|far| !wanted.contains(far)).collect();
            if gone.is_empty() && wanted.iter().all(|far| table.is_linked(world, *far)) {
                return Ok(Change::Plain(field.clone()));
            }
            gone.into_iter().for_each(|far| chain::close_corridor(table, world, far, Cause::Host));
            wanted.iter().for_each(|far| chain::open_corridor(table, world, *far, Cause::Host));
        }
        _ => return Ok(Change::Meaningless),
    }
    Ok(Change::Made)
}

fn adjust_card(table: &mut Table, card: CardId, field: &Field) -> Ruling<Change> {
    match *field {
        Field::Dead(_) => Ok(Change::Plain(Field::Dead(table[card].dead))),
        Field::Larva(to) if table[card].larva.is_some() => {
            match to {
                Larva::Carried(vanger) => vangers::must_be_alive(table, vanger)?,
                Larva::Held(escave) => must_be_standing(table, escave)?,
                Larva::Roaming | Larva::Delivered => {}
            }
            larvae::put(table, card, to, Cause::Host);
            Ok(Change::Made)
        }
        _ => Ok(Change::Meaningless),
    }
}
