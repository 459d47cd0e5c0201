//! The moves about requests.

use super::*;

pub(super) fn ask(it: Inputs, slots: &mut Slots) -> Result<Move> {
    const SLOT: &str = "escave-slot-order";
    const VANGER: ThingWord = ThingWord::Class(Class::Raffa);
    let state = it.state;
    let escave = slots.about(it.escave(|id| state[id].player.is_some() && !state[id].extinct))?;
    let typed = slots.read(|words| it.sort(SLOT, REQUEST_WORDS).parse(words))?;
    let (case, class) = match typed {
        Some(ThingWord::Class(class)) => (Some(VANGER), Some(class)),
        Some(ThingWord::Kind(_)) => (Some(ThingWord::Deed), None),
        other => (other, None),
    };
    let cases = [
        ("custom", ThingWord::Deed),
        ("vanger", VANGER),
        ("corridor", ThingWord::Corridor),
        ("landmark", ThingWord::Landmark),
    ];
    let mut cases = cases.map(|(id, word)| (id, (word, false), true)).to_vec();
    // A line needs no such form, since a listed title that has no date takes its price by itself.
    cases.extend((!state.house.titles.is_empty()).then_some(("listed", (ThingWord::Deed, true), true)));
    let (case, is_listed) = slots.variant(&cases, case.map(|word| (word, false)))?;
    let requested = match case {
        VANGER => Requested::Vanger { class: slots.one(it.class().typed(class))?, name: slots.one(new_name())? },
        ThingWord::Landmark => Requested::Landmark,
        ThingWord::Corridor => {
            let home = state[escave].world;
            let to = slots.one(it.world(|id| id != home && !state.is_linked(home, id)))?;
            Requested::Corridor { to, pay: it.pay(slots, Standard::Corridor)? }
        }
        _ => {
            let kinds = || KINDS.iter().map(|kind| ThingWord::Kind(kind.value)).chain([ThingWord::Deed]);
            let what = slots.one(it.sort(SLOT, REQUEST_WORDS).among(kinds).typed(typed))?;
            let title = if is_listed {
                let read = |words: &mut Words| words.new_name("escave-slot-title");
                Input::new("title", SlotKind::Choice, read, |title, _| title.clone())
            } else {
                Input::title("title", "escave-slot-title")
            };
            Requested::Custom {
                kind: if let ThingWord::Kind(kind) = what { Some(kind) } else { None },
                title: slots.one(title.among(|| state.house.titles.values().map(|(title, _)| title.clone())))?,
                when: slots.at_most_one(it.when().hosts().shown_if(!is_listed), Count::Expected)?,
            }
        }
    };
    let terms = terms(it, slots, Some(escave))?;
    Ok(Move::Ask { id: it.new_request(slots)?, escave, requested, terms })
}

fn terms(it: Inputs, slots: &mut Slots, escave: Option<EscaveId>) -> Result<Terms> {
    let state = it.state;
    // A technology that is still being studied can be named: the rules judge whether it is there in time.
    let technology = |thing| match thing {
        Thing::Object(id) => Some(id),
        Thing::Request(id) if matches!(state[id].goal, Goal::Object { .. }) => Some(id.object()),
        _ => None,
    };
    let is_its = |id: ObjectId| state[id].controller == escave && state[id].location != Location::Destroyed;
    let is_known = |id: ObjectId| is_its(id) && state[id].kind == Kind::Technology;
    let needs = it.object(is_known).named("needs").flag(NEEDS).hosts();
    let needs = needs.reading(|words| find(state, words, "escave-slot-technology", &technology, &is_known));
    // A burdened escave has to give something up for a request.
    let is_burdened = escave.is_some_and(|id| state[id].burden.is_some());
    let destroy = it.object(is_its).named("given-up").flag(DESTROY).hosts_if(!is_burdened);
    Ok(Terms {
        beebs: slots.maybe(it.beebs().named("fee").flag(BEEBS).hosts())?.unwrap_or_default(),
        needs: slots.maybe(needs.taking(|key| Thing::of_key(key).and_then(technology)))?,
        destroy: slots.at_most_one(destroy, if is_burdened { Count::Expected } else { Count::Optional })?,
    })
}

fn proposal(it: Inputs<'_>) -> Input<'_, RequestId> {
    it.request(|_, request| request.stage == Stage::Proposed)
}

fn running(it: Inputs<'_>) -> Input<'_, RequestId> {
    it.request(|_, request| request.due().is_some())
}

pub(super) fn approve(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let (request, when) = (slots.about(proposal(it))?, slots.one(it.when())?);
    Ok(Move::Approve { request, when, terms: terms(it, slots, it.state[request].escave)? })
}

pub(super) fn decline(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::Decline { request: slots.about(proposal(it))? })
}

pub(super) fn repair(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let object = slots.about(it.object(|id| it.state[id].condition() == Condition::Broken))?;
    Ok(Move::Repair { object, when: slots.maybe(it.when().hosts())?, id: it.new_request(slots)? })
}

pub(super) fn shift(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let request = slots.about(running(it))?;
    let usual = vec![Shift::By(-1), Shift::By(1), Shift::X, Shift::Cycle(it.state.today().saturating_add(1))];
    Ok(Move::Shift { request, shift: slots.one(it.shift(request, "escave-slot-shift", usual))? })
}

pub(super) fn done(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::Done { request: slots.about(running(it))? })
}

pub(super) fn cancel(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::Cancel { request: slots.about(it.request(|_, request| request.is_live()))? })
}

pub(super) fn pay(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let request = slots.about(it.request(|_, request| request.date().is_some() && request.goal.rate().is_some()))?;
    it.explain_rate(slots, it.state[request].goal.rate());
    Ok(Move::Pay { request, beebs: slots.one(it.beebs().or_default(it.state[request].goal.rate()))? })
}

pub(super) fn reveal(it: Inputs, slots: &mut Slots) -> Result<Move> {
    Ok(Move::Unseal { request: slots.about(it.request(|id, _| it.state.sealed.contains(&id)))? })
}

pub(super) fn reopen(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    // An idle vanger's name stands for its latest task, and not for the order that made it.
    let fit = |thing| match thing {
        Thing::Vanger(id) => state.requests.iter().rfind(|(_, it)| it.vanger == Some(id)).map(|(request, _)| *request),
        _ => request_for(state, thing),
    };
    Ok(Move::Reopen {
        request: slots.about(it.request_by(fit, |id| !state[id].is_live()))?,
        when: slots.maybe(it.when())?,
    })
}
