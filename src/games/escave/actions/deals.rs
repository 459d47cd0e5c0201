//! Gifts, sales, loans and debts.

use super::*;

pub(super) fn give(it: Inputs, slots: &mut Slots) -> Result<Move> {
    #[derive(Clone, Copy, PartialEq)]
    enum Gift {
        Beebs,
        HostsBeebs,
        Thing,
    }

    let typed = slots.read(|words| {
        let is_name = |word: &str| {
            look_up(it.state, &normalize(word), &movable).is_some() || word.starts_with(char::is_alphabetic)
        };
        let is_thing = words.ahead().nth(2).is_some_and(|word| word.parse::<i64>().is_err() && is_name(word));
        Ok(match words.try_keyword(HOST) {
            Some(()) => Gift::HostsBeebs,
            None if is_thing => Gift::Thing,
            None => Gift::Beebs,
        })
    })?;
    let cases = [("own", Gift::Beebs, true), ("hosts", Gift::HostsBeebs, true), ("thing", Gift::Thing, true)];
    let from = match slots.variant(&cases, typed)? {
        Gift::Thing => return deal(it, slots).map(Move::HandOver),
        Gift::HostsBeebs => None,
        Gift::Beebs => Some(slots.about(it.living_escave())?),
    };
    let creditor = from.and_then(|from| it.state.debts_of(from).next()).map(|debt| debt.creditor);
    let to = slots.one(other_party(it, from).or_default(creditor))?;
    let owed = from.and_then(|from| it.state.debt(from, to)).map(|debt| debt.beebs);
    owed.into_iter().for_each(|beebs| slots.explain(|| say!(it.voice(), "escave-about-task.debt", beebs)));
    from.into_iter().for_each(|from| slots.offer(&goods(it, from)));
    let beebs = match owed {
        Some(owed) => slots.at_most_one(it.beebs().or_default([owed]), Count::Expected)?.unwrap_or(owed),
        None => slots.one(it.beebs())?,
    };
    Ok(Move::Give { from, to, beebs })
}

fn other_party(it: Inputs<'_>, own: Option<EscaveId>) -> Input<'_, Option<EscaveId>> {
    it.party().named("to").usually(move |to| *to != own && to.is_none_or(|id| !it.state[id].extinct))
}

fn movable(thing: Thing) -> Option<Thing> {
    matches!(thing, Thing::Object(_) | Thing::Vanger(_)).then_some(thing)
}

/// What the escave could hand over. A name that several escaves have means this one's.
fn goods(it: Inputs<'_>, from: EscaveId) -> Input<'_, Thing> {
    let state = it.state;
    let is_free = move |thing| match thing {
        Thing::Object(id) => {
            state[id].location == Location::In(from) && state[id].controller == Some(from) && !state[id].broken
        }
        Thing::Vanger(id) => state[from].vangers.contains(&id) && state[id].occupation().is_none(),
        _ => false,
    };
    let any = move || it.thing("escave-slot-goods", movable, is_free);
    let read = move |words: &mut Words| {
        let fit = |thing| movable(thing).filter(|_| state.owner(thing) == Some(from));
        let own = words.peek().map(|word| best(state, &normalize(word), true, &fit)).unwrap_or_default();
        if let [only] = own[..] { words.word("escave-slot-goods").map(|_| only) } else { any().parse(words) }
    };
    let all =
        move || state[from].vangers.iter().map(|id| Thing::from(*id)).chain(state.objects_of(from).map(Thing::from));
    any().reading(read).among(all).named("goods").or_say("escave-no-option.goods")
}

fn deal(it: Inputs, slots: &mut Slots) -> Result<Deal> {
    let from = slots.about(it.living_escave())?;
    let to = slots.one(it.escave(|id| id != from && !it.state[id].extinct).named("to"))?;
    let thing = slots.one(goods(it, from))?;
    let beebs =
        slots.at_most_one(it.beebs().named("price").flag(BEEBS).or_default([]), Count::Expected)?.unwrap_or_default();
    let is_shared = matches!(thing, Thing::Object(id) if it.state[id].kind == Kind::Technology);
    if is_shared {
        slots.explain(|| say!(it.voice(), "escave-about-task.shared"));
    }
    let copy = is_shared.then(|| it.new_source(slots).map(ObjectId)).transpose()?;
    Ok(Deal { from, to, thing, beebs, copy })
}

pub(super) fn lend(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let creditor = slots.about(it.living_escave())?;
    let debtor = slots.one(it.escave(|id| id != creditor && !it.state[id].extinct).named("to"))?;
    let beebs = slots.one(it.beebs())?;
    let interest = slots.at_most_one(it.beebs().named("interest").flag(INTEREST).or_default([]), Count::Expected)?;
    Ok(Move::Lend { creditor, debtor, beebs, interest, when: slots.maybe(it.when().named("repay").or_default([]))? })
}

pub(super) fn owe(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let debtor = slots.about(it.living_escave())?;
    let first = it.state.debts_of(debtor).next().map(|debt| debt.creditor);
    let creditor = slots.one(other_party(it, Some(debtor)).or_default(first))?;
    let owed = it.state.debt(debtor, creditor).map(|debt| debt.beebs);
    slots.explain(|| say!(it.voice(), "escave-about-task.owe"));
    let beebs = slots.one(it.beebs().named("owed").or_default(owed))?;
    Ok(Move::Owe { debtor, creditor, beebs, when: slots.maybe(it.when().named("repay").or_default([]))? })
}
