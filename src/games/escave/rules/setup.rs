//! Worlds, escaves, players and patrons, and what an escave starts with (L19-69).

use super::*;

pub(super) fn invent_world(table: &mut Table, world: WorldId, name: &str) -> Ruling {
    host::must_be_new_name(table, name)?;
    table.emit(Event::WorldInvented { world, name: name.to_owned() });
    Ok(())
}

/// The host founds an escave. If its world had only one, this also settles Stagnation's call for a new escave.
pub(super) fn found(table: &mut Table, new_escave: &NewEscave) -> Ruling {
    host::must_be_new_name(table, &new_escave.name)?;
    if table.open.contains(&Decision::NewEscave) {
        let lonely = table.lonely_worlds().any(|world| world == new_escave.world);
        table.warn_unless(lonely, Refusal::NotLonely { world: new_escave.world });
        if lonely {
            table.emit(Event::Settled(Decision::NewEscave));
        }
    }
    table.emit(Event::Founded(new_escave.clone()));
    Ok(())
}

/// Each player has one escave: one of the host's, or one of their own invention.
pub(super) fn join(table: &mut Table, joining: &Joining) -> Ruling {
    let Joining { player, name, seat } = joining;
    if !table.has((*player).into()) {
        host::must_be_new_name(table, name)?;
    }
    let seated = table.escaves_of(*player).find(|escave| !table[*escave].extinct);
    if let Some(escave) = seated {
        table.require_unless_forced(false, Refusal::AlreadyPlaying { player: *player, escave })?;
    }
    let escave = match seat {
        Seat::Taken { escave, people, counselor } => {
            take_over(table, *escave, people.as_ref(), counselor.as_ref())?;
            *escave
        }
        Seat::Invented(new_escave) => {
            host::must_be_new_name(table, &new_escave.name)?;
            let distinct = crate::words::normalize(name) != crate::words::normalize(&new_escave.name);
            table.require_always(distinct, Refusal::NameTaken { name: name.clone() })?;
            table.emit(Event::Founded(new_escave.clone()));
            new_escave.id
        }
    };
    table.emit(Event::Joined { player: *player, name: name.clone(), escave });
    Ok(())
}

fn take_over(table: &mut Table, escave: EscaveId, people: Option<&People>, counselor: Option<&String>) -> Ruling {
    must_be_standing(table, escave)?;
    if let Some(player) = table[escave].player {
        return Err(table.refuse(Refusal::EscaveTaken { escave, player }));
    }
    require_few_objects(table, escave, 0)?;
    let people = people.filter(|people| table[escave].people.as_ref() != Some(people));
    table.require_unless_forced(people.is_none() || table[escave].people.is_none(), Refusal::OtherRace { escave })?;

    let thing = escave.into();
    if let Some(people) = people {
        let from = Field::Race(table[escave].people.clone());
        table.emit(Event::Adjusted { thing, from, to: Field::Race(Some(people.clone())) });
    }
    if let Some(name) = counselor {
        let from = Field::Counselor(table[escave].counselor.clone());
        table.emit(Event::Adjusted { thing, from, to: Field::Counselor(Some(name.clone())) });
    }
    Ok(())
}

/// The escave goes back to the host, with all that it has under way.
pub(super) fn leave(table: &mut Table, player: PlayerId) -> Ruling {
    let escaves: Vec<EscaveId> = table.escaves_of(player).collect();
    table.require_always(!escaves.is_empty(), Refusal::NotPlaying { player })?;
    escaves.into_iter().for_each(|escave| table.emit(Event::Left { player, escave }));
    Ok(())
}

/// Each special card drawn gives a Secret and is set aside. The first ordinary card is the patron (L61-63).
pub(super) fn draw_patron(table: &mut Table, escave: EscaveId, typed: &[CardId]) -> Ruling {
    must_be_standing(table, escave)?;
    if let Some(card) = table[escave].patron {
        table.require_unless_forced(false, Refusal::HasPatron { escave, card })?;
    }
    let (card, after) = match typed.split_last() {
        Some((card, after)) => (*card, after.to_vec()),
        None => draw_until_ordinary(table, escave),
    };
    table.require_unless_forced(!card.is_special(), Refusal::SpecialPatron { card })?;
    if let Some(card) = after.iter().copied().find(|card| !card.is_special()) {
        table.require_unless_forced(false, Refusal::PatronCameEarlier { card })?;
    }
    if let Some(card) = repeated(typed.iter().copied()) {
        table.require_unless_forced(false, Refusal::DrawnTwice { card })?;
    }
    for card in after.iter().copied().filter(|card| card.is_special()) {
        secrets::hide(table, escave, 1, Cause::Card { card });
    }
    table.emit(Event::PatronFound { escave, card, after });
    Ok(())
}

fn draw_until_ordinary(table: &mut Table, escave: EscaveId) -> (CardId, Vec<CardId>) {
    let mut out = Vec::new();
    loop {
        let deck: Vec<CardId> = table.cards.keys().copied().filter(|card| !out.contains(card)).collect();
        let card = side_draw(table, "patron", escave.into(), &deck);
        if !card.is_special() {
            return (card, out);
        }
        out.push(card);
    }
}

/// A player's escave starts with two named objects at the most, and a vanger is one (L69).
fn require_few_objects(table: &mut Table, escave: EscaveId, more: usize) -> Ruling {
    let named = table[escave].objects.len() + table[escave].vangers.len() + more;
    table.require_unless_forced(
        table.phase != Phase::SetUp || named <= MAX_FIRST_OBJECTS,
        Refusal::TooManyObjects { escave },
    )
}

pub(super) fn grant_object(table: &mut Table, object: ObjectId, escave: EscaveId, kind: Kind, name: &str) -> Ruling {
    must_be_standing(table, escave)?;
    // A building that bears a landmark's name is that landmark, so that a game on paper can bring its own.
    let landmark = landmarks::named(name).filter(|_| kind == Kind::Building);
    let name = match landmark {
        Some(landmark) => {
            landmarks::require_none(table, escave, landmark)?;
            landmarks::title(table, escave, landmark)
        }
        None => host::must_be_new_name(table, name).map(|()| name.to_owned())?,
    };
    if table[escave].player.is_some() {
        require_few_objects(table, escave, 1)?;
    }
    landmark.into_iter().for_each(|landmark| landmarks::clear_ruins(table, escave, landmark));
    let (controller, location) = (Some(escave), Location::In(escave));
    table.emit(Event::ObjectMade { object, name, kind, landmark, controller, location, cause: Cause::Host });
    Ok(())
}

pub(super) fn grant_vanger(table: &mut Table, new_vanger: &NewVanger) -> Ruling {
    let NewVanger { id: vanger, escave, class, name, armed, world } = new_vanger.clone();
    host::must_be_new_name(table, &name)?;
    let world = world.or(escave.map(|escave| table[escave].world));
    let world = world.ok_or_else(|| table.refuse(Refusal::Homeless { vanger }))?;
    if let Some(escave) = escave {
        must_be_standing(table, escave)?;
        if table[escave].player.is_some() {
            require_few_objects(table, escave, 1)?;
            vangers::require_slot(table, escave)?;
        }
    }
    table.warn_unless(!armed || class != Class::Raffa, Refusal::ArmedRaffa);
    table.emit(Event::VangerMade { vanger, name, escave, class, armed, world, cause: Cause::Host });
    Ok(())
}
