//! An open decision, with the commands that settle it.

use super::*;
use crate::engine::{Action, Possibilities, Viewer};
use crate::view::Choice;

pub(crate) fn prompt(voice: Voice, decision: Decision) -> Prompt {
    let Voice { state, lang } = voice;
    let all = Possibilities::<EscaveGame>::new(state, Viewer::Host, lang);
    let ways = if decision.kind() == DecisionKind::Ransom {
        answers_to_demand(&all, decision)
    } else {
        all.settling(&decision)
    };
    let mut ways: Vec<(Move, Action<EscaveGame>)> =
        ways.into_iter().filter_map(|way| Some((way.content.as_move()?.clone(), way))).collect();
    // A prompt passes its own decision, and no other along with it.
    ways.retain(|(mv, _)| !matches!(mv, Move::PassAll | Move::Pass { .. }) || *mv == rules::passing(state, decision));
    ways.sort_by_key(|(mv, _)| match mv {
        Move::Effect { shift: Shift::Cycle(_), .. } => 1,
        Move::Effect { shift: Shift::By(-4 | 2), .. } => 2,
        Move::Resolve { request, answer } if answer.take.is_some() && answer.take == state[*request].wish => -1,
        Move::Pass { .. } => 3,
        _ => 0,
    });
    // A move's answer shows only two choices, and the story should be one of them.
    if let Some(story) = ways.iter().position(|(mv, _)| matches!(mv, Move::Story { .. })) {
        let (story, dates) =
            (ways.remove(story), ways.iter().filter(|(mv, _)| matches!(mv, Move::Effect { .. })).count());
        ways.insert(dates.min(1), story);
    }
    let mut choices: Vec<Choice> = ways.iter().map(|(mv, way)| way.choice(choice(voice, mv), state, lang)).collect();
    // A boon of -3 and one of -4 may both stop at this cycle, and then they are one choice.
    let mut labels = std::collections::BTreeSet::new();
    choices.retain(|choice| labels.insert(choice.label.clone()));
    // Where there is a card or buildings of one's own to name, the command is left open for them.
    let open_ended = ways.first().and_then(|(mv, way)| match mv {
        Move::Resolve { answer, .. } if *answer == Resolution::default() => {
            Some((way.left_open("drawn"), "escave-choice.own-card"))
        }
        Move::Ransom { .. } => Some((way.left_open("beebs"), "escave-choice.own-ransom")),
        Move::DeliverLarva { destroy, .. } if destroy.len() == LARVA_RUINS => {
            Some((way.left_open("ruins"), "escave-choice.own-ruins"))
        }
        _ => None,
    });
    choices.extend(
        open_ended
            .filter(|(way, _)| !way.is_whole())
            .map(|(way, label)| way.choice(voice.say(label, &[]), state, lang)),
    );
    choices.extend(every_spoil(state, &ways).map(|way| way.choice(say!(voice, "escave-choice.spoils"), state, lang)));
    let moves: Vec<Move> = ways.into_iter().map(|(mv, _)| mv).collect();
    Prompt {
        kind: decision.kind().id(),
        who: decision.escave(state).text(voice),
        what: decision.kind().text(voice),
        explanation: Some(say!(voice, &format!("escave-about-decision.{}", decision.kind().id()))),
        detail: detail(voice, decision, &moves),
        choices,
    }
}

/// To pay what is demanded, or else all that the treasury has; to fight; and to be let go.
fn answers_to_demand(all: &Possibilities<'_, EscaveGame>, decision: Decision) -> Vec<Action<EscaveGame>> {
    let Decision::Ransom { attacker, defender, beebs, .. } = decision else { return Vec::new() };
    let beebs = beebs.min(decision.escave(all.state).map_or(beebs, |escave| all.state[escave].beebs));
    let moves = [
        Move::Ransom { payer: defender, payee: attacker, beebs },
        Move::Fight(Fight::of_two(attacker, defender)),
        rules::passing(all.state, decision),
    ];
    moves.iter().filter_map(|mv| all.of_move(mv, None).ok()).filter(|way| all.forecast(way).refusal.is_none()).collect()
}

/// Where a house rule gives a spoil of each kind, the form of one spoil has slots for the others too.
fn every_spoil(state: &State, ways: &[(Move, Action<EscaveGame>)]) -> Option<Action<EscaveGame>> {
    let spoils = ways.iter().filter_map(|(mv, way)| match mv {
        Move::Resolve { answer: Resolution { free: true, .. }, .. } => Some((0, way.left_open("larva"))),
        Move::Resolve { answer: Resolution { slow: Some(_), .. }, .. } => Some((1, way.left_open("slowed"))),
        Move::Resolve { answer: Resolution { destroy: Some(_), .. }, .. } => Some((2, way.left_open("object"))),
        _ => None,
    });
    spoils.min_by_key(|(rank, _)| *rank).map(|(_, way)| way).filter(|_| state.house.has(HouseRule::AssaultTakesAll))
}

fn choice(voice: Voice, mv: &Move) -> String {
    let state = voice.state;
    let moved = |request: RequestId, to: Due| {
        let (from, new) =
            (state[request].due().unwrap_or(Due::X), to.cycle().map_or("X".to_owned(), |it| it.to_string()));
        say!(voice, "escave-choice.date", request, from, to, new)
    };
    let slipped =
        |request: RequestId, by: i32| moved(request, rules::slipped(state, state[request].date().unwrap_or(0), by));
    match *mv {
        Move::Effect { request, shift: Shift::By(by) } => slipped(request, by),
        Move::Effect { request, shift: Shift::Cycle(cycle) } => moved(request, Due::Cycle(cycle)),
        Move::TollRequest { request } => slipped(request, TOLL_DELAY),
        Move::Larva { request } => slipped(request, rules::larva_shift(state)),
        Move::Stall { request } => moved(request, Due::X),
        Move::Ransom { beebs, .. } => say!(voice, "escave-choice.ransom", beebs),
        Move::Fight(_) => say!(voice, "escave-choice.fight"),
        Move::Pass { kind: Some(DecisionKind::Ransom), .. } => say!(voice, "escave-choice.let-go"),
        Move::Story { .. } => say!(voice, "escave-choice.story"),
        Move::TollObject { object } => say!(voice, "escave-choice.break", object),
        Move::Found(NewEscave { world, .. }) => say!(voice, "escave-choice.found", world),
        Move::Plant { escave, .. } => say!(voice, "escave-choice.plant", escave),
        Move::Reveal { escave, .. } => say!(voice, "escave-choice.reveal", escave),
        Move::SpendCirt { finish: Some(request), .. } => say!(voice, "escave-choice.finish", request),
        Move::SpendCirt { .. } => say!(voice, "escave-choice.waste"),
        Move::NameLarva { card, .. } => say!(voice, "escave-larva", card),
        Move::DeliverLarva { ref destroy, .. } if destroy.is_empty() => say!(voice, "escave-choice.deliver"),
        Move::DeliverLarva { ref destroy, .. } => say!(voice, "escave-choice.destroy", objects = destroy),
        Move::Resolve { ref answer, .. } => match *answer {
            Resolution { take: Some(world), .. } => say!(voice, "escave-choice.key", world),
            Resolution { wait: true, .. } => say!(voice, "escave-choice.wait"),
            Resolution { slow: Some(request), .. } => slipped(request, ASSAULT_DELAY),
            Resolution { destroy: Some(objects), .. } => say!(voice, "escave-choice.destroy", objects),
            Resolution { larva: Some(card), .. } => say!(voice, "escave-choice.free", card),
            Resolution { effect: Some(_), .. } => say!(voice, "escave-choice.effect"),
            _ => say!(voice, "escave-choice.draw"),
        },
        _ => say!(voice, "escave-choice.pass"),
    }
}

/// What there is to choose from.
fn detail(voice: Voice, decision: Decision, moves: &[Move]) -> String {
    let state = voice.state;
    let mut options: Vec<String> = Vec::new();
    for mv in moves {
        let option = match *mv {
            Move::Effect { request, .. }
            | Move::TollRequest { request }
            | Move::Stall { request }
            | Move::Larva { request }
            | Move::SpendCirt { finish: Some(request), .. }
            | Move::Resolve { answer: Resolution { slow: Some(request), .. }, .. } => brief(voice, request),
            Move::TollObject { object } | Move::Resolve { answer: Resolution { destroy: Some(object), .. }, .. } => {
                object.text(voice)
            }
            Move::Found(NewEscave { world, .. })
            | Move::Resolve { answer: Resolution { take: Some(world), .. }, .. } => world.text(voice),
            Move::Plant { escave, .. } | Move::Reveal { escave, .. } => escave.text(voice),
            Move::NameLarva { card, .. } => card.text(voice),
            Move::Resolve { answer: Resolution { larva: Some(card), .. }, .. } => say!(voice, "escave-larva", card),
            Move::DeliverLarva { vanger, .. } => {
                commas(voice, state[vanger].escave.into_iter().flat_map(|escave| state.buildings(escave)).take(24))
            }
            _ => continue,
        };
        if !options.contains(&option) {
            options.push(option);
        }
    }
    let (options, some) = (options.join(", "), options.iter().any(|option| !option.is_empty()));
    match (decision, moves.first()) {
        (Decision::Finish { request }, first) => {
            let id = request.to_string();
            match state[request].drawn {
                Some(card) => say!(voice, "escave-detail.drawn", id, request, card, some, options),
                None if some || first.is_none() => say!(voice, "escave-detail.won", id, request, options),
                None => say!(voice, "escave-detail.undrawn", id, request),
            }
        }
        (Decision::Ransom { attacker, defender, beebs, luck }, _) => {
            let (ours, theirs, winner) = rules::bout(state, attacker, defender, luck)
                .map_or((0, 0, Winner::Nobody), |it| (it.attacker.points, it.defender.points, it.winner));
            let loser = match winner {
                Winner::Attacker => "defender",
                Winner::Defender => "attacker",
                Winner::Nobody => "both",
            };
            let demand = say!(voice, "escave-detail.ransom", attacker, defender, beebs, ours, theirs, loser);
            match decision.escave(state).map(|escave| state[escave].beebs).filter(|treasury| *treasury < beebs) {
                Some(treasury) => format!("{demand}; {}", say!(voice, "escave-detail.short", treasury)),
                None => demand,
            }
        }
        (Decision::NewEscave, _) => say!(voice, "escave-detail.found", options),
        (_, Some(Move::Plant { .. })) => say!(voice, "escave-detail.plant", options),
        (_, Some(Move::Reveal { .. })) => say!(voice, "escave-detail.reveal", options),
        (Decision::Cirt { vanger }, _) => say!(voice, "escave-detail.cirt", vanger, options),
        (Decision::LarvaFound { vanger }, _) => say!(voice, "escave-detail.larva-found", vanger, options),
        (Decision::LarvaHome { vanger, .. }, _) => say!(voice, "escave-detail.larva-home", vanger, some, options),
        _ if some => options,
        (Decision::Boon { escave, .. }, _)
            if voice.state[escave].running.iter().any(|id| voice.state[*id].filed == voice.state.today()) =>
        {
            say!(voice, "escave-detail.nothing-older")
        }
        _ => say!(voice, "escave-detail.nothing"),
    }
}
