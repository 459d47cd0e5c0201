//! What the host may simply decree: names, destruction, house rules, prices and new cards (L165, L211).

use super::*;
use crate::games::escave::words::is_reserved;
use crate::words::normalize;

/// A name must read back as itself, and not as an id, a keyword or `ESCAVE/NAME`.
pub(super) fn must_be_readable(table: &Table, name: &str) -> Ruling {
    let is_reserved = is_reserved(table, &normalize(name));
    table.require_always(!is_reserved, Refusal::NameReserved { name: name.to_owned() })
}

/// All names but requests' titles are unique within a campaign.
pub(super) fn must_be_new_name(table: &Table, name: &str) -> Ruling {
    must_be_readable(table, name)?;
    table.require_always(table.bearers(name).is_empty(), Refusal::NameTaken { name: name.to_owned() })
}

pub(super) fn rename(table: &mut Table, thing: Thing, name: &str) -> Ruling {
    if let Thing::Request(request) = thing {
        table.require_always(table[request].is_live(), Refusal::NotRunning { request })?;
    }
    must_be_name_for(table, thing, name)?;
    table.emit(Event::Renamed { thing, from: table.given_name(thing).map(str::to_owned), to: name.to_owned() });
    Ok(())
}

/// Unlike a renaming, it is no event of the story, so it can mend the title of a request that has ended too.
pub(super) fn respell(table: &mut Table, thing: Thing, name: &str) -> Ruling {
    let made = if let Thing::Request(id) = thing { table[id].goal.product(id) } else { None };
    let thing = made.filter(|made| table.has(*made)).unwrap_or(thing);
    must_be_name_for(table, thing, name)?;
    table.emit(Event::Respelled { thing, from: table.given_name(thing).map(str::to_owned), to: name.to_owned() });
    Ok(())
}

fn must_be_name_for(table: &Table, thing: Thing, name: &str) -> Ruling {
    must_be_readable(table, name)?;
    let may_have_twins = match thing {
        Thing::Request(request) => {
            table.require_always(table[request].title.is_some(), Refusal::Untitled { request })?;
            !matches!(table[request].goal, Goal::Vanger { .. })
        }
        Thing::Object(object) => object.0.request().is_some(),
        _ => false,
    };
    // A secret request may take any title, since it is numbered only when it becomes public.
    let is_sealed = matches!(thing, Thing::Request(id) if table.sealed.contains(&id));
    let clashes = |other: Thing| {
        !is_sealed && other != thing && (!may_have_twins || table.namespace(other) == table.namespace(thing))
    };
    table.require_always(!table.bearers(name).into_iter().any(clashes), Refusal::NameTaken { name: name.to_owned() })
}

/// A thing of a world (L13). Only a creature has points.
pub(super) fn place(
    table: &mut Table,
    object: ObjectId,
    world: WorldId,
    kind: Kind,
    name: &str,
    points: Option<u32>,
) -> Ruling {
    must_be_new_name(table, name)?;
    table.require_unless_forced(
        points.is_none() || kind == Kind::Creature,
        Refusal::NotCreature { name: name.to_owned() },
    )?;
    table.require_unless_forced(points.is_none_or(|points| points <= MAX_MONSTER), Refusal::MonsterRange)?;
    table.emit(Event::Placed { object, name: name.to_owned(), kind, world, points });
    Ok(())
}

/// A later description replaces an earlier one.
pub(super) fn describe(table: &mut Table, thing: Thing, text: &str) {
    table.emit(Event::Described { thing, text: text.to_owned() });
}

pub(super) fn break_object(table: &mut Table, object: ObjectId) -> Ruling {
    table.require_always(table[object].condition() == Condition::Whole, Refusal::NotWhole { object })?;
    table.emit(Event::Broken { object, cause: Cause::Host });
    Ok(())
}

pub(super) fn destroy(table: &mut Table, thing: Thing) -> Ruling {
    match thing {
        Thing::Object(object) => {
            table.require_always(table[object].location != Location::Destroyed, Refusal::Destroyed { object })?;
            cargo::put(table, object, Location::Destroyed, Cause::Host);
        }
        Thing::Vanger(vanger) => {
            vangers::must_be_alive(table, vanger)?;
            vangers::kill(table, vanger, Cause::Host);
        }
        Thing::Escave(escave) => {
            must_be_standing(table, escave)?;
            larvae::die_out(table, escave, Cause::Host);
        }
        _ => return Err(table.refuse(Refusal::Indestructible { thing })),
    }
    Ok(())
}

/// A house rule holds from this move on, so a deck that begins to deplete is a whole one.
pub(super) fn set_rule(table: &mut Table, to: HouseRule) {
    let from = table.house.rule_like(to);
    table.emit(Event::RuleSet { from, to });
    if to == HouseRule::DeckDepletes(true) && from != to && !table.spent.is_empty() {
        table.emit(Event::Reshuffled);
    }
}

pub(super) fn set_price(table: &mut Table, item: &Priced, cycles: u32) -> Ruling {
    table.require_always(cycles > 0, Refusal::FreeOfCharge)?;
    table.emit(Event::PriceSet { item: item.clone(), from: table.house.price(item), to: cycles });
    Ok(())
}

pub(super) fn add_card(table: &mut Table, card: &OwnCard) -> Ruling {
    must_be_new_name(table, &card.name)?;
    if let Some(&race) = card.boon.iter().find(|race| card.setback.contains(race)) {
        return Err(table.refuse(Refusal::BoonAndSetback { race }));
    }
    table.emit(Event::CardAdded(card.clone()));
    Ok(())
}
