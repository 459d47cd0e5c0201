//! `resolve`, which finishes a request that needs a draw or a choice, and settles what a vanger has brought.

use super::*;
use crate::words::Flag;

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Request(Answer),
    SpendCirt,
    WasteCirt,
    NameLarva,
    DeliverLarva,
}

/// What the answer to a request is mainly about.
#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Card,
    Key,
    Wait,
    Slow,
    Destroy,
    Free,
    Effect,
}

const SPOILS: [(&str, Answer, Flag); 7] = [
    ("take", Answer::Key, TAKE),
    ("wait", Answer::Wait, WAIT),
    ("slow", Answer::Slow, SLOW),
    ("destroy", Answer::Destroy, DESTROY_SEVERAL),
    ("free", Answer::Free, FREE),
    ("effect", Answer::Effect, EFFECT),
    ("draw", Answer::Card, CARD),
];

pub(super) fn resolve(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let (case, named) = slots.read(|words| read_case(it, words))?.unzip();
    let of_vangers = [
        ("finish", Case::SpendCirt),
        ("waste", Case::WasteCirt),
        ("larva", Case::NameLarva),
        ("deliver", Case::DeliverLarva),
    ];
    let cases = SPOILS.map(|(id, spoil, _)| (id, Case::Request(spoil))).into_iter().chain(of_vangers);
    let case = slots.variant(&cases.map(|(id, case)| (id, case, true)).collect::<Vec<_>>(), case)?;
    if let Case::Request(spoil) = case {
        let is_usual =
            |id, _: &Request| state.open.contains(&Decision::Finish { request: id }) && is_due(state, id, spoil);
        let request = slots.about(it.request(is_usual).typed(named.and_then(|it| it.source().request())))?;
        return Ok(Move::Resolve { request, answer: answer(it, slots, request, spoil)? });
    }
    let is_usual = |id| {
        state.open.iter().any(|open| match (*open, case) {
            (Decision::Cirt { vanger }, Case::SpendCirt | Case::WasteCirt)
            | (Decision::LarvaFound { vanger }, Case::NameLarva)
            | (Decision::LarvaHome { vanger, .. }, Case::DeliverLarva) => vanger == id,
            _ => false,
        })
    };
    let vanger = slots.about(it.vanger(is_usual).typed(named.map(|it| VangerId(it.source()))))?;
    Ok(match case {
        Case::SpendCirt => {
            let is_usual = |id, request: &Request| {
                request.goal.is_building() && rules::cirt_targets(state, vanger).any(|it| it == id)
            };
            Move::SpendCirt { vanger, finish: Some(slots.one(it.request(is_usual).flag(FINISH))?) }
        }
        Case::WasteCirt => Move::SpendCirt { vanger, finish: None },
        Case::NameLarva => {
            let larva = it.card(|id| rules::free_larvae(state, vanger).any(|free| free == id));
            Move::NameLarva { vanger, card: slots.one(larva.named("larva").flag(LARVA))? }
        }
        _ => {
            let home = state[vanger].escave;
            let ruins = it.object(|id| {
                state[id].kind == Kind::Building && home.is_some_and(|home| state[id].location == Location::In(home))
            });
            let least = home.map_or(0, |home| rules::ruin_count(state, home).min(state.buildings(home).count()));
            Move::DeliverLarva {
                vanger,
                destroy: slots.many(ruins.named("ruins").flag(DESTROY_SEVERAL), Count::Set { least })?,
            }
        }
    })
}

/// Whether that is what the request is waiting for.
fn is_due(state: &State, id: RequestId, spoil: Answer) -> bool {
    let Request { ref goal, vanger, drawn, lucky, .. } = state[id];
    let fortune = vanger.map(|vanger| rules::fortune(state, vanger)).unwrap_or_default();
    let is_lucky = (lucky || fortune.luck.is_some()) && fortune.hindrance.is_none();
    match (goal, drawn) {
        (&Goal::Assault { target }, _) if drawn.is_some() || is_lucky => rules::spoils(state, target).any(|thing| {
            matches!(
                (thing, spoil),
                (Thing::Request(_), Answer::Slow)
                    | (Thing::Object(_), Answer::Destroy)
                    | (Thing::Card(_), Answer::Free)
            )
        }),
        (Goal::Key, Some(_)) => matches!(spoil, Answer::Key | Answer::Wait),
        (_, Some(_)) => spoil == Answer::Effect,
        (_, None) => spoil == Answer::Card,
    }
}

/// A form has only the slots of its own spoil, unless a house rule gives one of each kind. A line may give any at once.
fn answer(it: Inputs, slots: &mut Slots, request: RequestId, main: Answer) -> Result<Resolution> {
    fn ask<T: Clone>(slots: &mut Slots, is_main: bool, input: Input<'_, T>) -> Result<Option<T>> {
        slots.at_most_one(input, if is_main { Count::One } else { Count::Optional })
    }
    let (state, Request { goal, vanger, drawn, .. }) = (it.state, &it.state[request]);
    let target = if let Goal::Assault { target } = *goal { Some(target) } else { None };
    let is_spoil = |thing: Thing| target.is_some_and(|target| rules::spoils(state, target).any(|it| it == thing));
    let is_undrawn = drawn.is_none() || main == Answer::Card;
    let takes_all = target.is_some() && state.house.has(HouseRule::AssaultTakesAll);
    let card = slots.maybe(it.any_card().named("drawn").flag(CARD).hosts().shown_if(is_undrawn))?;
    let is_on_offer = |world| {
        vanger.zip(card.or(*drawn)).is_none_or(|(by, card)| rules::keys_on_offer(state, by, card).any(|it| it == world))
    };
    let larva = it.card(|id| is_spoil(id.into())).named("larva").flag(LARVA).shown_if(main == Answer::Free);
    let destroyed = it.object(|id| is_spoil(id.into())).flag(DESTROY_SEVERAL).reading_list(|words| {
        let objects = words.each(|words| it.object(|id| is_spoil(id.into())).parse(words))?;
        if objects.len() > 1 { Err(mixed()) } else { Ok(objects) }
    });
    Ok(Resolution {
        card,
        take: ask(slots, main == Answer::Key, it.world(is_on_offer).flag(TAKE).shown_if(false))?,
        wait: slots.switch(Input::switch("wait", WAIT).shown_if(false))? || main == Answer::Wait,
        luck: slots.switch(Input::switch("luck", LUCK).hosts().shown_if(is_undrawn && target.is_some()))?,
        slow: ask(
            slots,
            main == Answer::Slow,
            it.request(|id, _| is_spoil(id.into())).named("slowed").flag(SLOW).shown_if(takes_all),
        )?,
        destroy: ask(slots, main == Answer::Destroy, destroyed.shown_if(takes_all))?,
        free: slots.switch(Input::switch("free", FREE).shown_if(false))? || main == Answer::Free,
        larva: slots.at_most_one(larva, Count::Expected)?,
        effect: ask(slots, main == Answer::Effect, Input::text("effect").flag(EFFECT).shown_if(false))?,
    })
}

fn mixed() -> Error {
    Error::usage(msg!("escave-resolve-mixed")).hint(msg!("escave-resolve-mixed.hint"))
}

/// A vanger's name stands for its task or for what it has brought; the flags and the open decisions say which.
fn read_case(it: Inputs, words: &mut Words) -> Result<(Case, Thing)> {
    let state = it.state;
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

    let of_request = [CARD, TAKE, WAIT, LUCK, SLOW, FREE, EFFECT];
    let of_cirt = words.has(FINISH) || words.has(WASTE);
    let given = [FINISH, WASTE, LARVA, DESTROY_SEVERAL].into_iter().filter(|flag| words.has(*flag)).count();
    let vanger_is_asked = vanger.is_some_and(|id| is_asked(id.into()));
    let of_vanger = match request {
        // With nothing to resolve at all, the rules will say so.
        None if !vanger_is_asked => true,
        _ if of_request.iter().any(|flag| words.has(*flag)) => false,
        Some(id) if is_asked(id.into()) => of_cirt || vanger_is_asked && named != id.into(),
        Some(id) if matches!(state[id].goal, Goal::Assault { .. }) => of_cirt || vanger_is_asked,
        _ => given > 0 || vanger_is_asked,
    };
    match (vanger.filter(|_| of_vanger && given <= 1), request) {
        (Some(vanger), _) => {
            of_request.into_iter().for_each(|flag| _ = words.switch(flag));
            let case = match (words.has(FINISH), words.switch(WASTE), words.has(LARVA)) {
                (true, ..) => Case::SpendCirt,
                (_, true, _) => Case::WasteCirt,
                (.., true) => Case::NameLarva,
                _ => Case::DeliverLarva,
            };
            Ok((case, vanger.into()))
        }
        (None, Some(request)) if !of_cirt => {
            let spoil = SPOILS.iter().find(|(.., flag)| words.has(*flag)).map_or(Answer::Card, |it| it.1);
            Ok((Case::Request(spoil), request.into()))
        }
        _ => Err(mixed()),
    }
}
