//! The host's own moves: names, house rules, prices and cards.

use super::*;

/// In words.
const LONGEST_NAME: usize = 12;

pub(super) fn rename(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let thing = slots.about(it.thing("escave-slot-thing", Some, |thing| it.is_in_play(thing)))?;
    let name = slots.one(new_name())?;
    Ok(if slots.switch(Input::switch("always", ALWAYS))? {
        Move::Respell { thing, name }
    } else {
        Move::Rename { thing, name }
    })
}

fn on_the_map(thing: Thing) -> Option<Thing> {
    (!matches!(thing, Thing::Card(_) | Thing::Player(_))).then_some(thing)
}

pub(super) fn describe(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let is_usual = |thing| !matches!(thing, Thing::Request(id) if !it.state[id].is_live());
    let input = || it.thing("escave-slot-described", on_the_map, is_usual);
    // Without this, `describe Old Mill It creaks` would start its text with "Mill".
    let read = |words: &mut Words| {
        let ahead: Vec<&str> = words.ahead().take(LONGEST_NAME + 1).collect();
        let is_name = |length: &usize| it.state.names.exactly(&normalize(&ahead[..*length].join(" "))).next().is_some();
        let Some(length) = (2..ahead.len()).rfind(is_name) else { return input().parse(words) };
        let mut name = words.over([Token::text(&ahead[..length].join(" "))]);
        words.skip(length);
        input().parse(&mut name)
    };
    let (thing, text) = (slots.about(input().reading(read))?, slots.one(Input::text("description"))?);
    slots.start_from(it.state.description(thing).as_ref().map(AsRef::as_ref));
    Ok(Move::Describe { thing, text })
}

pub(super) fn break_object(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::Break { object: slots.about(it.object(|id| it.state[id].condition() == Condition::Whole))? })
}

pub(super) fn destroy(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let linked = it.world(|id| state.neighbours(id).next().is_some());
    let is_corridor = slots.read(|words| Ok(words.len() > 1))?;
    if slots.either(["thing", "corridor"], is_corridor)? {
        let from = slots.about(linked.named("from"))?;
        return Ok(Move::DestroyCorridor { from, to: slots.one(it.world(|id| state.is_linked(from, id)))? });
    }
    slots.offer(&linked);
    let stands = |thing| match thing {
        Thing::Object(id) => state[id].location != Location::Destroyed,
        Thing::Vanger(id) => state[id].is_alive(),
        _ => false,
    };
    let thing = slots.about(it.thing("escave-slot-doomed", on_the_map, stands))?;
    if let Thing::World(_) = thing {
        // Only a corridor of a world can be destroyed, so its other end is missing.
        slots.read(|words| linked.parse(words))?;
    }
    Ok(Move::Destroy { thing })
}

pub(super) fn rule(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let id = |rule: HouseRule| Keyword::spell(RULES, rule, Lang::En);
    let rules = Input::keyword("rule", "escave-slot-rule", RULES, it.lang);
    let rule = slots.one(rules.labelled(|rule| it.voice().say(&format!("escave-rule.{}", id(rule)), &[])))?;
    let values: Vec<_> = RULE_VALUES.iter().copied().filter(|it| it.value.is_like(rule)).collect();
    Ok(Move::Rule(match rule {
        HouseRule::MaxRequests(_) => HouseRule::MaxRequests(
            slots.one(number("value", "slot-number").or_default(Some(it.state.house.max_requests())))?,
        ),
        _ => {
            let now = it.state.house.rule_like(rule);
            let label = |value| {
                let label = msg!(format!("escave-rule-value.{}", Keyword::spell(RULE_VALUES, value, Lang::En)));
                if value == now { msg!("escave-rule-in-force", value = label) } else { label }.say(it.lang)
            };
            let value = Input::keyword("value", "escave-slot-value", values, it.lang).labelled(label);
            slots.one(value.qualified(id(rule)).or_default([now]))?
        }
    }))
}

pub(super) fn price(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let standard = slots.read(|words| Ok(words.try_keyword(PRICES)))?;
    let item = if slots.either(["standard", "title"], standard.map(|it| it.is_none()))? {
        Priced::Title(slots.one(Input::title("title", "escave-slot-title"))?)
    } else {
        Priced::Standard(slots.one(it.term("item", "escave-slot-title", PRICES).typed(standard.flatten()))?)
    };
    // A price counts cycles, so `+2` is as clear as `2`.
    let read = |words: &mut Words| match words.peek().map(Words::signed).transpose()?.flatten().map(u32::try_from) {
        Some(Ok(cycles)) => words.word("escave-slot-cycles").map(|_| cycles),
        _ => words.number("escave-slot-cycles"),
    };
    let of = if let Priced::Standard(item) = item { Keyword::spell(PRICES, item, Lang::En) } else { "" };
    let cycles = Input::number("cycles", 0, read).qualified(of).or_default(it.state.house.price(&item));
    Ok(Move::Price { item, cycles: slots.one(cycles)? })
}

pub(super) fn card(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let races = || {
        it.race().reading_list(|words| comma_list(words, "escave-slot-race", |_| false, |words| it.race().parse(words)))
    };
    Ok(Move::Card(OwnCard {
        name: slots.one(new_name())?,
        boon: slots.many(races().named("boon").flag(BOON), Count::Set { least: 0 })?,
        setback: slots.many(races().named("setback").flag(SETBACK), Count::Set { least: 0 })?,
        keywords: slots.maybe(Input::title("keywords", "slot-text").flag(KEYWORDS))?,
        id: CardId(it.new_source(slots)?),
    }))
}
