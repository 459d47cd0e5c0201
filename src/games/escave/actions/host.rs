//! The words of the host's own moves: names, corrections, house rules, prices and cards.

use super::*;

/// In words.
const LONGEST_NAME: usize = 12;

pub(crate) fn rename(scene: &Scene, words: &mut Words) -> Result<Move> {
    Ok(Move::Rename { thing: any_thing(scene.state, words)?, name: words.new_name("slot-name")? })
}

pub(crate) fn describe(scene: &Scene, words: &mut Words) -> Result<Move> {
    let fit = |thing: Thing| (!matches!(thing, Thing::Card(_) | Thing::Player(_))).then_some(thing);
    let offered = |thing| !matches!(thing, Thing::Request(id) if !scene.state[id].is_live());
    // Without this, `describe Old Mill It creaks` would start its text with "Mill".
    let ahead: Vec<&str> = words.ahead().take(LONGEST_NAME + 1).collect();
    let is_name = |length: &usize| scene.state.names.exactly(&normalize(&ahead[..*length].join(" "))).next().is_some();
    let thing = match (2..ahead.len()).rfind(is_name) {
        Some(length) => {
            let mut name = words.over([Token::text(&ahead[..length].join(" "))]);
            words.skip(length);
            find(scene.state, &mut name, "escave-slot-described", &fit, &offered)?
        }
        None => find(scene.state, words, "escave-slot-described", &fit, &offered)?,
    };
    Ok(Move::Describe { thing, text: words.text("slot-text")? })
}

pub(crate) fn break_object(scene: &Scene, words: &mut Words) -> Result<Move> {
    let is_whole = |id: ObjectId| scene.state[id].condition() == Condition::Whole;
    Ok(Move::Break { object: read::object_where(scene.state, words, is_whole)? })
}

pub(crate) fn destroy(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    if words.len() > 1 {
        let from = read::world(state, words)?;
        return Ok(Move::DestroyCorridor {
            from,
            to: read::world_where(state, words, |id| state.is_linked(from, id))?,
        });
    }
    let stands = |thing| match thing {
        Thing::Object(id) => state[id].location != Location::Destroyed,
        Thing::Vanger(id) => state[id].is_alive(),
        Thing::World(id) => state.neighbours(id).next().is_some(),
        _ => false,
    };
    let fit = |thing: Thing| (!matches!(thing, Thing::Card(_) | Thing::Player(_))).then_some(thing);
    match find(state, words, "escave-slot-doomed", &fit, &stands)? {
        Thing::World(from) => Ok(Move::DestroyCorridor { from, to: read::world(state, words)? }),
        thing => Ok(Move::Destroy { thing }),
    }
}

pub(crate) fn adjust(scene: &Scene, words: &mut Words) -> Result<Move> {
    let fit = |thing: Thing| (!matches!(thing, Thing::Player(_))).then_some(thing);
    let offered = |thing| !matches!(thing, Thing::Request(id) if !scene.state[id].is_live());
    let thing = find(scene.state, words, "escave-slot-thing", &fit, &offered)?;
    fields::read_adjustment(scene.state, words, thing)
}

pub(crate) fn rule(_: &Scene, words: &mut Words) -> Result<Move> {
    let rule = words.keyword("escave-slot-rule", RULES)?;
    let values: Vec<_> = RULE_VALUES.iter().copied().filter(|it| it.value.is_like(rule)).collect();
    Ok(Move::Rule(match rule {
        HouseRule::MaxRequests(_) => HouseRule::MaxRequests(words.number("slot-number")?),
        _ => words.keyword("escave-slot-value", &values)?,
    }))
}

pub(crate) fn price(_: &Scene, words: &mut Words) -> Result<Move> {
    let item = match words.try_keyword(PRICES) {
        Some(standard) => Priced::Standard(standard),
        None => Priced::Title(words.new_name("escave-slot-title")?),
    };
    // A price counts cycles, so `+2` is as clear as `2`.
    let signed = words.peek().map(Words::signed).transpose()?.flatten().and_then(|it| u32::try_from(it).ok());
    let cycles = match signed {
        Some(cycles) => words.word("escave-slot-cycles").map(|_| cycles)?,
        None => words.number("escave-slot-cycles")?,
    };
    Ok(Move::Price { item, cycles })
}

pub(crate) fn card(scene: &Scene, words: &mut Words) -> Result<Move> {
    const SLOT: &str = "escave-slot-race";
    let races = |words: &mut Words| read::comma_list(words, SLOT, |_| false, |words| words.keyword(SLOT, RACES));
    Ok(Move::Card(OwnCard {
        name: words.new_name("slot-name")?,
        boon: words.flags(BOON, races)?.concat(),
        setback: words.flags(SETBACK, races)?.concat(),
        keywords: words.flag(KEYWORDS, |words| words.new_name("slot-text"))?,
        id: CardId(read::new_source(scene, words)?),
    }))
}
