//! The moves that turn a cycle and settle its decisions.

use super::*;

pub(super) fn draw(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let deck = it.state.deck();
    Ok(Move::Draw { card: slots.maybe(it.card(|card| deck.contains(&card)).named("drawn"))? })
}

pub(super) fn end(_: Inputs, _: &mut Slots) -> Result<Move> {
    Ok(Move::End)
}

fn has(state: &State, escave: Option<EscaveId>, kind: DecisionKind) -> bool {
    state.decision(escave, kind).is_some()
}

pub(super) fn effect(it: Inputs, slots: &mut Slots) -> Result<Move> {
    const SLOT: &str = "escave-slot-effect";
    let state = it.state;
    let has_boon = |escave| has(state, escave, DecisionKind::Boon);
    let has_setback = |escave| has(state, escave, DecisionKind::Setback);
    let touched = it.escave(|id| has_boon(Some(id)) || has_setback(Some(id)));
    let story = Input::text("story").flag(STORY);
    let is_story = slots.read(|words| Ok(words.has(STORY) && words.len() < 2))?;
    if slots.either(["date", "story"], is_story)? {
        let (escave, text) = (slots.about(touched.hinting("escave-story-hint.request"))?, slots.one(story)?);
        return Ok(match outcome(it, slots, escave)? {
            outcome if outcome == Outcome::default() => Move::Story { escave, text },
            outcome => Move::StoryWithOutcome { escave, text, outcome },
        });
    }
    slots.offer(&touched);
    let usual = |request: &Request| {
        // A boon does nothing for what is due today, nor for what was filed after its card was drawn.
        let is_helped = has_boon(request.escave) && request.filed < state.today();
        match request.due() {
            Some(Due::Cycle(cycle)) if is_helped && cycle > state.today() => vec![Shift::By(-3), Shift::By(-4)],
            Some(Due::X) if is_helped => vec![Shift::Cycle(state.today().saturating_add(1))],
            Some(Due::Cycle(_)) if has_setback(request.escave) => vec![Shift::By(1), Shift::By(2)],
            _ => Vec::new(),
        }
    };
    let request = slots.about(it.request(|_, request| !usual(request).is_empty()).hinting("escave-story-hint"))?;
    match (slots.one(it.shift(request, SLOT, usual(&state[request])))?, slots.maybe(story)?) {
        (Shift::X, _) => Err(not_a_date(SLOT)),
        (shift, None) => Ok(Move::Effect { request, shift }),
        (shift, Some(text)) => Ok(Move::EffectWithStory { request, shift, text }),
    }
}

/// What a story does to the escave.
fn outcome(it: Inputs, slots: &mut Slots, escave: EscaveId) -> Result<Outcome> {
    let can_break =
        |id: ObjectId| it.state[id].condition() == Condition::Whole && it.state.owner(id.into()) == Some(escave);
    let mut breaks = slots.many(it.object(can_break).named("breaks").flag(BREAKS).hosts(), Count::Set { least: 0 })?;
    breaks.sort_unstable();
    breaks.dedup();
    let kind = it.sort("escave-slot-kind", &[]).named("gain").hosts();
    let typed = slots.read(|words| words.flag(GAIN, |words| Ok((kind.parse(words)?, new_name().parse(words)?))))?;
    let (typed, name) = typed.flatten().unzip();
    let gain = match slots.maybe(kind.typed(typed))? {
        Some(kind) => Some(Gain { name: slots.one(new_name().typed(name))?, what: new_thing(it, slots, kind)? }),
        None => None,
    };
    let change = |words: &mut Words| match read_amount(words)? {
        Amount::To(count) => Ok(count.cast_signed()),
        Amount::By(change) => Ok(change),
    };
    let beebs = slots.maybe(Input::number("change", -i64::from(MAX_AMOUNT), change).flag(BEEBS).hosts())?;
    Ok(Outcome { breaks, gain, beebs: beebs.unwrap_or_default() })
}

fn new_thing(it: Inputs, slots: &mut Slots, kind: ThingWord) -> Result<NewThing> {
    let source = it.new_source(slots)?;
    Ok(match kind {
        ThingWord::Class(class) => NewThing::Vanger { id: VangerId(source), class },
        ThingWord::Kind(kind) => NewThing::Object { id: ObjectId(source), kind },
        _ => NewThing::Object { id: ObjectId(source), kind: Kind::Other },
    })
}

pub(super) fn ready(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let waiting = it.state.waiting();
    let in_turn = || waiting.iter().chain(it.state.players.keys().filter(|id| !waiting.contains(id))).copied();
    let player = it.player(|id| waiting.contains(&id)).among(in_turn);
    let cases = [("one", false, true), ("several", true, waiting.len() > 1)];
    let is_several = slots.read(|words| Ok(words.len() > 1))?;
    let mut players = if slots.variant(&cases, is_several)? {
        slots.many(player.named("players").left_open(), Count::Set { least: 2 })?
    } else {
        vec![slots.about(player)?]
    };
    players.sort_by_key(|id| it.state[*id].came_after);
    players.dedup();
    Ok(Move::Ready { players })
}

pub(super) fn toll(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let fit = |thing| match thing {
        Thing::Object(_) => Some(thing),
        _ => request_for(state, thing).map(Thing::from),
    };
    let can_pay = |thing| match thing {
        Thing::Object(id) => state[id].condition() == Condition::Whole,
        _ => request_for(state, thing).is_some_and(|id| state[id].date().is_some()),
    };
    let is_asked = |thing| match thing {
        Thing::Object(id) => rules::toll_on(state, id).is_some(),
        _ => has(state, state.owner(thing), DecisionKind::Toll),
    };
    let is_usual = |thing| can_pay(thing) && is_asked(thing);
    Ok(match slots.about(it.thing("escave-slot-toll", fit, is_usual))? {
        Thing::Object(object) => Move::TollObject { object },
        other => Move::TollRequest { request: other.source().request().unwrap_or(RequestId(0)) },
    })
}

pub(super) fn stall(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let is_usual = |id, request: &Request| {
        let escave = request.escave.filter(|_| has(it.state, request.escave, DecisionKind::Stall));
        escave.is_some_and(|escave| rules::stallable(it.state, escave).any(|stallable| stallable == id))
    };
    Ok(Move::Stall { request: slots.about(it.request(is_usual))? })
}

pub(super) fn larva(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let acting = it.state.open.iter().filter(|open| open.kind() == DecisionKind::Larva);
    let worlds: Vec<WorldId> = acting.filter_map(|open| it.state.world_of_larva(open.card()?)).collect();
    let is_near = |id, request: &Request| {
        request.date().is_some() && it.state.world_of_request(id).is_some_and(|world| worlds.contains(&world))
    };
    Ok(Move::Larva { request: slots.about(it.request(is_near))? })
}

pub(super) fn secret(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let plants = slots.case(Input::keyword("way", "escave-slot-secret", SECRET_WORDS, it.lang))?;
    let can_have = |id: EscaveId| !state[id].extinct && (plants || state[id].secrets > 0);
    let target = slots.ahead(it.escave(can_have).named("target"))?;
    let kind = it.sort("escave-slot-kind", &[]).left_open();
    let found = if plants { None } else { Some((slots.ahead(kind)?, slots.ahead(new_name())?)) };
    // `--by` may be left out when only one escave has the right.
    let has_right = |id: EscaveId| has(state, Some(id), DecisionKind::Secret);
    let holders: Vec<EscaveId> = state.living_escaves().filter(|id| has_right(*id)).collect();
    let only = holders.first().copied().filter(|_| holders.len() == 1);
    let by = slots.about(it.escave(has_right).flag(BY).or_default(only))?;
    let is_anywhere = !state.open.contains(&Decision::Secret { escave: by });
    let escave = slots.one(target.usually(|id| can_have(*id) && (is_anywhere || *id != by)))?;
    let Some((kind, name)) = found else { return Ok(Move::Plant { escave, by }) };
    let (kind, name) = (slots.one(kind)?, slots.one(name)?);
    Ok(Move::Reveal { escave, by, what: new_thing(it, slots, kind)?, name })
}

pub(super) fn pass(it: Inputs, slots: &mut Slots) -> Result<Move> {
    #[derive(Clone, Copy, PartialEq)]
    enum Whose {
        Escave,
        Host,
        All,
    }
    let state = it.state;
    let passable =
        |escave| state.open.iter().filter(move |open| open.escave(state) == escave && rules::can_pass(state, **open));
    let typed = slots.read(|words| {
        Ok(if words.is_empty() { Whose::All } else { words.try_keyword(HOST).map_or(Whose::Escave, |()| Whose::Host) })
    })?;
    let cases = [
        ("one", Whose::Escave, true),
        ("hosts", Whose::Host, passable(None).count() > 0),
        ("all", Whose::All, !state.open.is_empty()),
    ];
    let escave = match slots.variant(&cases, typed)? {
        Whose::Escave => Some(slots.about(it.escave(|id| passable(Some(id)).count() > 0))?),
        Whose::Host => None,
        Whose::All => return Ok(Move::PassAll),
    };
    let kind = it.term("decision", "escave-slot-decision", DECISIONS);
    let kind =
        slots.at_most_one(kind.usually(|kind| passable(escave).any(|open| open.kind() == *kind)), Count::Expected)?;
    let larva = it
        .card(|card| passable(escave).any(|open| Some(open.kind()) == kind && open.card() == Some(card)))
        .named("larva");
    let larva = if kind == Some(DecisionKind::Larva) { slots.at_most_one(larva, Count::Expected)? } else { None };
    Ok(Move::Pass { escave, kind, larva })
}
