//! The moves of the set-up.

use super::*;

pub(super) fn world(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::World { name: slots.one(new_name())?, id: WorldId(it.new_source(slots)?) })
}

/// An escave's race and its counselor.
fn race_and_counselor(it: Inputs, slots: &mut Slots, race: Count) -> Result<(Option<People>, Option<String>)> {
    let typed = slots.read(|words| {
        if race == Count::One { words.required(RACE, read_people).map(Some) } else { words.flag(RACE, read_people) }
    })?;
    Ok((people(it.race(), race, typed.flatten(), slots)?, slots.maybe(new_name().named("counselor").flag(COUNSELOR))?))
}

pub(super) fn join(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let name = slots.one(Input::name("player", "slot-player"))?;
    // `--world` invents an escave, unless that world has one of the name already.
    let world = slots.read(|words| {
        let world = words.flag(WORLD, |words| it.any_world().parse(words))?;
        let is_there = |thing| matches!(thing, Thing::Escave(id) if Some(state[id].world) == world);
        Ok(world.filter(|_| !words.peek().is_some_and(|word| state.names.exactly(&normalize(word)).any(is_there))))
    })?;
    let mut ids = slots.read(|words| words.flags(IDS, serial))?.unwrap_or_default().into_iter();
    // A replacement inherits the player, with their private notes, unless either name is known to be somebody else's.
    let replaced = if let Some(Move::Join(old)) = it.scene.replaced.map(Move::base) { Some(old) } else { None };
    let same_name = replaced.filter(|old| normalize(&old.name) == normalize(&name)).map(|old| old.player);
    let respelled = replaced.map(|old| old.player).filter(|player| !state.has((*player).into()));
    let known = state.player_named(&name).or(same_name).or(it.scene.latest.player_named(&name)).or(respelled);
    let player = ids.next().map(PlayerId).or(known).unwrap_or_else(|| it.new_player(&name));

    let seat = if slots.either(["take", "invent"], world.map(|it| it.is_some()))? {
        let name = slots.one(Input::name("escave-name", "escave-slot-escave"))?;
        let world = slots.one(it.any_world().typed(world.flatten()))?;
        let (people, counselor) = race_and_counselor(it, slots, Count::One)?;
        Seat::Invented(NewEscave { id: EscaveId(it.mint(ids.next())), name, world, frame: false, people, counselor })
    } else {
        let escave = slots
            .one(it.escave(|id| state[id].player.is_none() && !state[id].extinct).hinting("escave-invent-hint"))?;
        let (people, counselor) = race_and_counselor(it, slots, Count::Optional)?;
        Seat::Taken { escave, people, counselor }
    };
    match ids.next() {
        Some(_) => Err(Error::usage(msg!("flag-twice", flag = IDS.spelled(it.lang)))),
        None => Ok(Move::Join(Joining { player, name, seat })),
    }
}

pub(super) fn leave(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::Leave { player: slots.about(it.player(|id| it.state.escaves_of(id).next().is_some()))? })
}

pub(super) fn seat(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let order = it.state.turn_order();
    slots.unusual_if(order.len() < 2);
    // A form has a place for everybody, and a line may name only those who go first.
    let count = match slots.read(|_| Ok(()))? {
        Some(()) => Count::List { least: 1, most: usize::MAX },
        None => Count::List { least: order.len().max(1), most: order.len().max(1) },
    };
    let player = it.player(|id| order.contains(&id)).named("order").or_default(order.clone());
    Ok(Move::Seat { players: slots.many(player, count)? })
}

pub(super) fn found(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let name = slots.one(new_name())?;
    let is_asked = it.state.open.contains(&Decision::NewEscave);
    let world = slots.one(it.world(|id| !is_asked || it.state.escaves_in(id).count() == 1).flag(WORLD))?;
    let (people, counselor) = race_and_counselor(it, slots, Count::Optional)?;
    let frame = slots.switch(Input::switch("frame", FRAME))?;
    Ok(Move::Found(NewEscave { id: EscaveId(it.new_source(slots)?), name, world, frame, people, counselor }))
}

pub(super) fn patron(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let escave = slots.about(it.escave(|id| it.state[id].player.is_some() && it.state[id].patron.is_none()))?;
    Ok(Move::Patron {
        escave,
        cards: slots.many(it.any_card().named("cards").hosts(), Count::List { least: 0, most: 3 })?,
    })
}

pub(super) fn grant(it: Inputs, slots: &mut Slots) -> Result<Move> {
    const OBJECT: ThingWord = ThingWord::Kind(Kind::Building);
    const VANGER: ThingWord = ThingWord::Class(Class::Raffa);
    let living = it.vanger(|id| it.state[id].is_alive());
    // What the first name may be depends on the word after it, so it is read second.
    slots.offer(&it.party());
    slots.offer(&living);
    slots.offer(&it.any_world());
    let first = slots.read(|words| words.word("escave-slot-receiver"))?;
    let is_hosts = first.as_deref().is_some_and(|word| Keyword::find(HOST, word).is_some());
    // The start of a name means an escave if any escave's starts so.
    let means = |word: &str, kind| bearers(it.state, &normalize(word), false).iter().any(|thing| thing.key().0 == kind);
    let is_worlds = first.as_deref().is_some_and(|word| means(word, "world") && !means(word, "escave"));
    let (case, kind, class) = match slots.read(|words| it.sort("escave-slot-grant", GRANTS).parse(words))? {
        Some(ThingWord::Kind(kind)) => (Some((OBJECT, is_worlds)), Some(kind), None),
        Some(ThingWord::Class(class)) => (Some((VANGER, is_hosts)), None, Some(class)),
        other => (other.map(|word| (word, false)), None, None),
    };
    let named = GRANTS.iter().map(|word| (word.word(Lang::En), (word.value, false), true));
    let cases = [
        ("object", (OBJECT, false), true),
        ("vanger", (VANGER, false), true),
        ("stray", (VANGER, true), true),
        ("wild", (OBJECT, true), true),
    ];
    let (case, is_hosts) = slots.variant(&cases.into_iter().chain(named).collect::<Vec<_>>(), case)?;
    let escave = it.living_escave().typed_as(first.clone());
    Ok(match case {
        OBJECT if is_hosts => {
            // It is among a world's actions, and has a form that asks for the world too.
            let is_listed =
                slots.wanted().and_then(|key| Thing::of_key(&key.0)).is_some_and(|it| matches!(it, Thing::World(_)));
            let world = it.any_world().typed_as(first);
            let world = if is_listed { slots.about(world)? } else { slots.one(world)? };
            let kind =
                slots.one(it.term("kind", "escave-slot-kind", KINDS).or_default([Kind::Creature]).typed(kind))?;
            let name = slots.one(Input::name("name", "slot-name"))?;
            let points = slots.at_most_one(
                number("might", "escave-slot-points").flag(POINTS).shown_if(kind == Kind::Creature),
                Count::Expected,
            )?;
            Move::Place { world, kind, name, points, id: ObjectId(it.new_source(slots)?) }
        }
        OBJECT => Move::GrantObject {
            escave: slots.about(escave)?,
            kind: slots.one(it.term("kind", "escave-slot-kind", KINDS).typed(kind))?,
            name: slots.one(Input::title("title", "slot-name"))?,
            id: ObjectId(it.new_source(slots)?),
        },
        VANGER => Move::GrantVanger(NewVanger {
            escave: if is_hosts { None } else { Some(slots.about(escave)?) },
            class: slots.one(it.class().typed(class))?,
            name: slots.one(new_name())?,
            world: slots.at_most_one(it.any_world().flag(IN), if is_hosts { Count::One } else { Count::Optional })?,
            armed: slots.switch(Input::switch("armed", ARMED))?,
            id: VangerId(it.new_source(slots)?),
        }),
        ThingWord::Beebs => Move::GrantBeebs { escave: slots.about(escave)?, beebs: slots.one(it.beebs())? },
        ThingWord::Key => {
            let vanger = slots.about(living.typed_as(first))?;
            Move::GrantKey { vanger, world: slots.one(it.world(|id| !it.state[vanger].keys.contains(&id)))? }
        }
        ThingWord::Corridor => {
            let from = slots.about(it.any_world().named("from").typed_as(first))?;
            Move::GrantCorridor { from, to: slots.one(it.world(|id| id != from && !it.state.is_linked(from, id)))? }
        }
        _ => Move::GrantSecret { escave: slots.about(escave)? },
    })
}
