//! What a host at the prompt is asked before a move that does more than its words say.

use super::*;
use crate::engine::{Chance, Waiver};

pub(super) fn before_passing(voice: Voice, mv: &Move) -> Option<Msg> {
    let may_reveal = |decision: &Decision| match *decision {
        Decision::Secret { escave } | Decision::RevealAny { escave } if rules::can_pass(voice.state, *decision) => {
            Some(voice.name(escave.into()))
        }
        _ => None,
    };
    let escave = voice.state.open.iter().find_map(may_reveal).filter(|_| *mv == Move::PassAll)?;
    Some(msg!("escave-pass-question", escave = escave))
}

/// A move that finishes a secret request tells it to all, which no undo takes back.
pub(super) fn before_telling(voice: Voice, mv: &Move) -> Option<Msg> {
    if voice.state.sealed.is_empty() || matches!(mv, Move::Unseal { .. } | Move::Draw { .. } | Move::End) {
        return None;
    }
    let tried = crate::engine::Table::<EscaveGame>::play(
        &mut voice.state.clone(),
        mv,
        Waiver::Everything,
        Chance::new(0, 0),
        None,
    );
    let told = |event: &Event| match *event {
        Event::Unsealed { request, .. } => Some(voice.name(request.into())),
        _ => None,
    };
    let request = tried.ok().filter(|it| it.before_draw.is_none())?.events.iter().find_map(told)?;
    Some(msg!("escave-unseal-question", request = request))
}
