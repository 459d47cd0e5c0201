//! The words of the set-up.

use super::*;

pub(crate) fn world(scene: &Scene, words: &mut Words) -> Result<Move> {
    let name = words.new_name("slot-name")?;
    Ok(Move::World { id: WorldId(read::new_source(scene, words)?), name })
}

fn counselor(words: &mut Words) -> Result<Option<String>> {
    words.flag(COUNSELOR, |words| words.new_name("slot-name"))
}

pub(crate) fn join(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let name = words.new_name("slot-player")?;
    let world = words.flag(WORLD, |words| read::world(state, words))?;
    let (people, counselor) = (words.flag(RACE, read::people)?, counselor(words)?);
    let mut ids = words.flags(IDS, read::serial)?.into_iter();
    // A replacement inherits the player, with their private notes, unless either name is known to be somebody else's.
    let replaced = if let Some(Move::Join(old)) = scene.replaced.map(Move::base) { Some(old) } else { None };
    let same_name = replaced.filter(|old| normalize(&old.name) == normalize(&name)).map(|old| old.player);
    let respelled = replaced.map(|old| old.player).filter(|player| !state.has((*player).into()));
    let known = state.player_named(&name).or(same_name).or(scene.latest.player_named(&name)).or(respelled);
    let player = ids.next().map(PlayerId).or(known).unwrap_or_else(|| read::new_player(scene, &name));

    let is_there = |thing| matches!(thing, Thing::Escave(id) if Some(state[id].world) == world);
    let exists = words.peek().is_some_and(|word| state.names.exactly(&normalize(word)).any(is_there));
    let seat = match world.filter(|_| !exists) {
        None => {
            let free = |id: EscaveId| state[id].player.is_none() && !state[id].extinct;
            let escave = read::escave_where(state, words, free).map_err(|it| it.hint(msg!("escave-invent-hint")))?;
            Seat::Taken { escave, people, counselor }
        }
        Some(world) => {
            let name = words.new_name("escave-slot-escave")?;
            if people.is_none() {
                words.required(RACE, read::people)?;
            }
            let id = EscaveId(read::mint(scene, ids.next()));
            Seat::Invented(NewEscave { id, name, world, frame: false, people, counselor })
        }
    };
    match ids.next() {
        Some(_) => Err(Error::usage(msg!("flag-twice", flag = IDS.spelled(words.lang())))),
        None => Ok(Move::Join(Joining { player, name, seat })),
    }
}

pub(crate) fn leave(scene: &Scene, words: &mut Words) -> Result<Move> {
    let plays = |id| scene.state.escaves_of(id).next().is_some();
    Ok(Move::Leave { player: read::player_where(scene.state, words, plays)? })
}

pub(crate) fn found(scene: &Scene, words: &mut Words) -> Result<Move> {
    Ok(Move::Found(NewEscave {
        name: words.new_name("slot-name")?,
        people: words.flag(RACE, read::people)?,
        world: words.required(WORLD, |words| read::world(scene.state, words))?,
        frame: words.switch(FRAME),
        counselor: counselor(words)?,
        id: EscaveId(read::new_source(scene, words)?),
    }))
}

pub(crate) fn patron(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let escave = read::escave_where(state, words, |id| state[id].player.is_some() && state[id].patron.is_none())?;
    Ok(Move::Patron { escave, cards: words.each(|words| read::card(state, words))? })
}

pub(crate) fn grant(scene: &Scene, words: &mut Words) -> Result<Move> {
    const SLOT: &str = "escave-slot-receiver";
    let state = scene.state;
    // What the first name may be depends on the word after it, so it is read second; only Tab needs it now.
    if words.peek() == Some(Token::cursor().text.as_str()) {
        let receives = |thing: Thing| matches!(thing, Thing::Escave(_) | Thing::Vanger(_) | Thing::World(_));
        let alive = |thing| !matches!(thing, Thing::Vanger(id) if !state[id].is_alive());
        words.try_keyword(HOST);
        find(state, words, SLOT, &|thing| Some(thing).filter(|it| receives(*it)), &alive)?;
    }
    let first = words.word(SLOT)?;
    let first = &mut words.over([Token::text(&first)]);
    Ok(match words.keyword("escave-slot-grant", &things_or(GRANTS))? {
        ThingWord::Kind(kind) => Move::GrantObject {
            escave: read::escave(state, first)?,
            kind,
            name: words.new_name("slot-name")?,
            id: ObjectId(read::new_source(scene, words)?),
        },
        ThingWord::Class(class) => {
            let (escave, name) = (read::party(state, first)?, words.new_name("slot-name")?);
            let read_world = |words: &mut Words| read::world(state, words);
            let world =
                if escave.is_some() { words.flag(IN, read_world)? } else { Some(words.required(IN, read_world)?) };
            let id = VangerId(read::new_source(scene, words)?);
            Move::GrantVanger(NewVanger { id, escave, class, name, armed: words.switch(ARMED), world })
        }
        ThingWord::Beebs => Move::GrantBeebs { escave: read::escave(state, first)?, beebs: read::beebs(words)? },
        ThingWord::Key => Move::GrantKey { vanger: read::vanger(state, first)?, world: read::world(state, words)? },
        ThingWord::Corridor => Move::GrantCorridor { from: read::world(state, first)?, to: read::world(state, words)? },
        _ => Move::GrantSecret { escave: read::escave(state, first)? },
    })
}
