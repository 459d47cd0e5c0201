//! The words that turn a cycle and settle its decisions.

use super::*;

pub(crate) fn draw(scene: &Scene, words: &mut Words) -> Result<Move> {
    let left = |card| scene.state.deck().contains(&card);
    Ok(Move::Draw { card: words.optional(|words| read::card_where(scene.state, words, left))? })
}

pub(crate) fn end(_: &Scene, _: &mut Words) -> Result<Move> {
    Ok(Move::End)
}

fn has(state: &State, escave: Option<EscaveId>, kind: DecisionKind) -> bool {
    state.decision(escave, kind).is_some()
}

pub(crate) fn effect(scene: &Scene, words: &mut Words) -> Result<Move> {
    const SLOT: &str = "escave-slot-effect";
    let state = scene.state;
    let touched = |escave| has(state, escave, DecisionKind::Boon) || has(state, escave, DecisionKind::Setback);
    let story = words.flag(STORY, |words| words.text("slot-text"))?;
    if let Some(text) = story.clone().filter(|_| words.len() < 2) {
        let escave = read::escave_where(state, words, |id| touched(Some(id)));
        let escave = escave.map_err(|it| it.hint(msg!("escave-story-hint.request")))?;
        let outcome = outcome(scene, words, escave)?;
        let is_plain = outcome == Outcome::default();
        return Ok(if is_plain {
            Move::Story { escave, text }
        } else {
            Move::StoryWithOutcome { escave, text, outcome }
        });
    }
    words.offer(|| {
        state.played().filter(|id| touched(Some(*id))).map(|id| Voice { state, lang: words.lang() }.name(id.into()))
    });
    let movable = |it: &Request| it.due().is_some_and(|due| due != Due::Never) && touched(it.escave);
    let request = read::request_where(state, words, movable).map_err(|it| it.hint(msg!("escave-story-hint")))?;
    let usual = if has(state, state[request].escave, DecisionKind::Boon) { ["-3", "-4"] } else { ["+1", "+2"] };
    match (read::shift(words, SLOT, &usual)?, story) {
        (Shift::X, _) => Err(read::not_a_date(SLOT)),
        (shift, None) => Ok(Move::Effect { request, shift }),
        (shift, Some(text)) => Ok(Move::EffectWithStory { request, shift, text }),
    }
}

/// The flags that say what a story does to the escave.
fn outcome(scene: &Scene, words: &mut Words, escave: EscaveId) -> Result<Outcome> {
    let state = scene.state;
    let can_break = |id: ObjectId| state[id].condition() == Condition::Whole && state.owner(id.into()) == Some(escave);
    let mut breaks = words.flags(BREAKS, |words| read::object_where(state, words, can_break))?;
    breaks.sort_unstable();
    breaks.dedup();
    let gain = match words.flag(GAIN, kind_and_name)? {
        Some((kind, name)) => Some(Gain { what: new_thing(scene, words, kind)?, name }),
        None => None,
    };
    let beebs = words.flag(BEEBS, |words| match read::amount(words)? {
        Amount::To(count) => Ok(count.cast_signed()),
        Amount::By(change) => Ok(change),
    })?;
    Ok(Outcome { breaks, gain, beebs: beebs.unwrap_or_default() })
}

fn kind_and_name(words: &mut Words) -> Result<(ThingWord, String)> {
    Ok((words.keyword("escave-slot-kind", &things_or(&[]))?, words.new_name("slot-name")?))
}

fn new_thing(scene: &Scene, words: &mut Words, kind: ThingWord) -> Result<NewThing> {
    let source = read::new_source(scene, words)?;
    Ok(match kind {
        ThingWord::Class(class) => NewThing::Vanger { id: VangerId(source), class },
        ThingWord::Kind(kind) => NewThing::Object { id: ObjectId(source), kind },
        _ => NewThing::Object { id: ObjectId(source), kind: Kind::Other },
    })
}

pub(crate) fn ready(scene: &Scene, words: &mut Words) -> Result<Move> {
    let waiting = scene.state.waiting();
    let player = |words: &mut Words| read::player_where(scene.state, words, |id| waiting.contains(&id));
    let mut players = vec![player(words)?];
    players.extend(words.each(player)?);
    players.sort_by_key(|id| scene.state[*id].came_after);
    players.dedup();
    Ok(Move::Ready { players })
}

pub(crate) fn toll(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let fit = |thing| match thing {
        Thing::Object(_) => Some(thing),
        _ => request_for(state, thing).map(Thing::from),
    };
    let can_pay = |thing| match thing {
        Thing::Object(id) => state[id].condition() == Condition::Whole,
        _ => request_for(state, thing).is_some_and(|id| state[id].date().is_some()),
    };
    let offered = |thing| can_pay(thing) && has(state, state.owner(thing), DecisionKind::Toll);
    Ok(match find(state, words, "escave-slot-toll", &fit, &offered)? {
        Thing::Object(object) => Move::TollObject { object },
        other => Move::TollRequest { request: other.source().request().unwrap_or(RequestId(0)) },
    })
}

pub(crate) fn stall(scene: &Scene, words: &mut Words) -> Result<Move> {
    let offered =
        |it: &Request| it.date().is_some() && !it.goal.is_transit() && has(scene.state, it.escave, DecisionKind::Stall);
    Ok(Move::Stall { request: read::request_where(scene.state, words, offered)? })
}

pub(crate) fn larva(scene: &Scene, words: &mut Words) -> Result<Move> {
    Ok(Move::Larva { request: read::dated_request(scene.state, words)? })
}

pub(crate) fn secret(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let plants = words.keyword("escave-slot-secret", SECRET_WORDS)?;
    let escave = read::escave_where(state, words, |id| !state[id].extinct && (plants || state[id].secrets > 0))?;
    let found = if plants { None } else { Some(kind_and_name(words)?) };
    // `--by` may be left out when only one escave has the right.
    let has_right = |id: EscaveId| has(state, Some(id), DecisionKind::Secret);
    let read_by = |words: &mut Words| read::escave_where(state, words, has_right);
    let by = match state.living_escaves().filter(|id| has_right(*id)).collect::<Vec<_>>()[..] {
        [only] => words.flag(BY, read_by)?.unwrap_or(only),
        _ => words.required(BY, read_by)?,
    };
    let Some((what, name)) = found else { return Ok(Move::Plant { escave, by }) };
    Ok(Move::Reveal { escave, by, what: new_thing(scene, words, what)?, name })
}

pub(crate) fn pass(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    if words.is_empty() {
        return Ok(Move::PassAll);
    }
    let decides = |id| state.open.iter().any(|it| it.escave(state) == Some(id));
    let escave =
        if words.try_keyword(HOST).is_some() { None } else { Some(read::escave_where(state, words, decides)?) };
    let kind = words.optional(|words| words.keyword("escave-slot-decision", DECISIONS))?;
    let of_larva = kind == Some(DecisionKind::Larva);
    let larva = if of_larva { words.optional(|words| read::card(state, words))? } else { None };
    Ok(Move::Pass { escave, kind, larva })
}

/// A vanger's name stands for its task or for what it has brought; the flags and the open decisions say which.
pub(crate) fn resolve(scene: &Scene, words: &mut Words) -> Result<Move> {
    let state = scene.state;
    let is_asked = |thing: Thing| {
        state.open.iter().any(|decision| match *decision {
            Decision::Finish { request } => thing == request.into(),
            Decision::Cirt { vanger } | Decision::LarvaFound { vanger } | Decision::LarvaHome { vanger, .. } => {
                thing == vanger.into()
            }
            _ => false,
        })
    };
    let fit = |thing: Thing| match thing {
        Thing::Vanger(_) => Some(thing),
        _ => request_for(state, thing).map(Thing::from),
    };
    let offered = |thing| is_asked(thing) || request_for(state, thing).is_some_and(|it| is_asked(it.into()));
    let named = find(state, words, "escave-slot-resolve", &fit, &offered)?;
    let request = request_for(state, named);
    let vanger = if let Thing::Vanger(id) = named { Some(id) } else { request.and_then(|id| state[id].vanger) };

    let answer = answer(state, words, request)?;
    let larva = words.flag(LARVA, |words| read::card_where(state, words, |id| state[id].larva.is_some()))?;
    let is_building = |id: ObjectId| state[id].kind == Kind::Building && state[id].location.escave().is_some();
    let destroy = words.flags(DESTROY_SEVERAL, |words| read::object_where(state, words, is_building))?;
    let finish = words
        .flag(FINISH, |words| read::request_where(state, words, |it| it.date().is_some() && it.goal.is_building()))?;
    let waste = words.switch(WASTE);

    let of_cirt = finish.is_some() || waste;
    let given = [finish.is_some(), waste, larva.is_some(), !destroy.is_empty()].into_iter().filter(|it| *it).count();
    let vanger_is_asked = vanger.is_some_and(|id| is_asked(id.into()));
    let of_vanger = match request {
        // With nothing to resolve at all, the rules will say so.
        None if !vanger_is_asked => true,
        _ if answer != Resolution::default() => false,
        Some(id) if is_asked(id.into()) => of_cirt || vanger_is_asked && named != id.into(),
        Some(id) if matches!(state[id].goal, Goal::Assault { .. }) => of_cirt || vanger_is_asked,
        _ => given > 0 || vanger_is_asked,
    };
    match (vanger.filter(|_| of_vanger && given <= 1), request, larva) {
        (Some(vanger), ..) if of_cirt => Ok(Move::SpendCirt { vanger, finish }),
        (Some(vanger), _, Some(card)) => Ok(Move::NameLarva { vanger, card }),
        (Some(vanger), ..) => Ok(Move::DeliverLarva { vanger, destroy }),
        (None, Some(request), _) if !of_cirt && destroy.len() <= 1 => {
            Ok(Move::Resolve { request, answer: Resolution { larva, destroy: destroy.first().copied(), ..answer } })
        }
        _ => Err(Error::usage(msg!("escave-resolve-mixed")).hint(msg!("escave-resolve-mixed.hint"))),
    }
}

/// The flags that only a request can take.
fn answer(state: &State, words: &mut Words, request: Option<RequestId>) -> Result<Resolution> {
    let card = words.flag(CARD, |words| read::card(state, words))?;
    let (vanger, drawn) = request.map_or((None, None), |id| (state[id].vanger, state[id].drawn));
    let on_offer = |world| match (vanger, card.or(drawn)) {
        (Some(vanger), Some(card)) => {
            crate::games::escave::rules::keys_on_offer(state, vanger, card).any(|it| it == world)
        }
        _ => true,
    };
    Ok(Resolution {
        card,
        take: words.flag(TAKE, |words| read::world_where(state, words, on_offer))?,
        wait: words.switch(WAIT),
        luck: words.switch(LUCK),
        slow: words.flag(SLOW, |words| read::dated_request(state, words))?,
        free: words.switch(FREE),
        effect: words.flag(EFFECT, |words| words.text("slot-text"))?,
        ..Resolution::default()
    })
}
