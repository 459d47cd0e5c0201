//! An open decision, with the commands that settle it.

use super::*;
use crate::games::escave::voice::{command, unfinished};
use crate::view::Choice;

pub(crate) fn prompt(voice: Voice, decision: Decision) -> Prompt {
    let state = voice.state;
    let moves = answers(state, decision);
    let mut choices: Vec<Choice> = moves.iter().map(|mv| choice(voice, mv)).collect();
    // A boon of -3 and one of -4 may both stop at this cycle, and then they are one choice.
    let mut labels = std::collections::BTreeSet::new();
    choices.retain(|choice| labels.insert(choice.label.clone()));
    // Where the host has a card or buildings of their own to name, the command is left open for them.
    let open_ended = match moves.first() {
        Some(&Move::Resolve { request, ref answer }) if *answer == Resolution::default() => {
            Some(Move::Resolve { request, answer: Resolution { card: Some(CardId::EXODUS), ..Resolution::default() } })
        }
        Some(mv @ Move::DeliverLarva { destroy, .. }) if destroy.len() == LARVA_RUINS => Some(mv.clone()),
        _ => None,
    };
    if let Some((command, blank)) = open_ended.and_then(|mv| unfinished(voice, &mv)) {
        choices.push(Choice { label: say!(voice, "escave-choice.own"), command, blank: Some(blank) });
    }
    Prompt {
        kind: decision.kind().id(),
        who: decision.escave(state).text(voice),
        what: decision.kind().text(voice),
        detail: detail(voice, decision, &moves),
        choices,
    }
}

fn choice(voice: Voice, mv: &Move) -> Choice {
    let state = voice.state;
    let moved = |request: RequestId, to: Due| {
        say!(voice, "escave-choice.date", request, from = state[request].due().unwrap_or(Due::X), to)
    };
    let slipped =
        |request: RequestId, by: i32| moved(request, rules::slipped(state, state[request].date().unwrap_or(0), by));
    let label = match *mv {
        Move::Effect { request, shift: Shift::By(by) } => slipped(request, by),
        Move::Effect { request, shift: Shift::Cycle(cycle) } => moved(request, Due::Cycle(cycle)),
        Move::TollRequest { request } => slipped(request, TOLL_DELAY),
        Move::Larva { request } => slipped(request, rules::larva_shift(state)),
        Move::Stall { request } => moved(request, Due::X),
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
    };
    let needs_words = matches!(mv, Move::Story { .. } | Move::Found(_) | Move::Reveal { .. })
        || matches!(mv, Move::Resolve { answer: Resolution { effect: Some(_), .. }, .. });
    match unfinished(voice, mv).filter(|_| needs_words) {
        Some((command, blank)) => Choice { label, command, blank: Some(blank) },
        None => Choice { label, command: command(voice, mv), blank: None },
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
        (Decision::NewEscave, _) => say!(voice, "escave-detail.found", options),
        (_, Some(Move::Plant { .. })) => say!(voice, "escave-detail.plant", options),
        (_, Some(Move::Reveal { .. })) => say!(voice, "escave-detail.reveal", options),
        (Decision::Cirt { vanger }, _) => say!(voice, "escave-detail.cirt", vanger, options),
        (Decision::LarvaFound { vanger }, _) => say!(voice, "escave-detail.larva-found", vanger, options),
        (Decision::LarvaHome { vanger, .. }, _) => say!(voice, "escave-detail.larva-home", vanger, some, options),
        _ if some => options,
        _ => say!(voice, "escave-detail.nothing"),
    }
}
