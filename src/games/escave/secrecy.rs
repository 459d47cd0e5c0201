//! Takes a secret request's kind, title and description out of what a viewer sees.
//!
//! `rules/sealing.rs` sees to it that nothing else in the game depends on those three.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::EscaveGame;
use super::model::*;
use crate::engine::{Secrecy, Viewer};

impl Secrecy for EscaveGame {
    fn state_seen_by(state: &State, viewer: Viewer) -> Cow<'_, State> {
        let mut seen = Cow::Borrowed(state);
        // Every line of a script is read against this, so the host must not pay for each secret.
        if viewer == Viewer::Host {
            return seen;
        }
        for &request in state.sealed.iter().filter(|request| is_hidden(state, viewer, **request)) {
            seen.to_mut().set_contents(request, None);
        }
        seen
    }

    fn hide(before: &State, viewer: Viewer, mv: &mut Move, events: &mut Vec<Event>, refusals: &mut Vec<Refusal>) {
        if viewer == Viewer::Host {
            return;
        }
        let changes = changes_of_hands(before, viewer, events);
        let is_secret = hide_move(before, viewer, mv);
        refusals.retain(|refusal| match *refusal {
            // A search keeps room in the mechos for what it will find, and another task does not.
            Refusal::NoRoom { vanger } if before[vanger].task.is_some_and(|it| is_hidden(before, viewer, it)) => false,
            _ => !is_secret || !depends_on_contents(refusal),
        });
        hide_events(before, viewer, events);
        events.extend(changes);
    }

    fn gives_away(today: &State, viewer: Viewer, event: &Event) -> bool {
        match *event {
            Event::Unsealed { request, .. } | Event::SecretSeen { request, contents: Some(_) } => {
                is_hidden(today, viewer, request)
            }
            // There, the viewer has the escave that files it.
            Event::Filed { ref filing, .. } | Event::Proposed { ref filing, .. } => {
                filing.secret && filing.title.is_some() && is_hidden(today, viewer, filing.request)
            }
            _ => false,
        }
    }
}

/// Only the host and an escave's own player know what its secret requests are.
fn is_in_on(state: &State, viewer: Viewer, escave: Option<EscaveId>) -> bool {
    match viewer {
        Viewer::Host => true,
        Viewer::Player(player) => escave.is_some_and(|escave| state[escave].player == Some(player)),
        Viewer::All => false,
    }
}

fn is_hidden(state: &State, viewer: Viewer, request: RequestId) -> bool {
    state.sealed.contains(&request) && !is_in_on(state, viewer, state[request].escave)
}

/// Empties the move's secret texts. Returns whether it files or names a request that the viewer may not know.
fn hide_move(before: &State, viewer: Viewer, mv: &mut Move) -> bool {
    let names_one = mv.named().iter().any(|it| matches!(*it, Thing::Request(id) if is_hidden(before, viewer, id)));
    match mv {
        Move::Describe { text, .. } | Move::Rename { name: text, .. } | Move::Respell { name: text, .. }
            if names_one =>
        {
            text.clear()
        }
        Move::Detailed { base, description, secret: true } => {
            match &mut **base {
                Move::Ask { escave, requested: Requested::Custom { kind, title, .. }, .. }
                    if !is_in_on(before, viewer, Some(*escave)) =>
                {
                    (*kind, *title) = (None, String::new());
                }
                Move::Send { vanger, task, .. } if !is_in_on(before, viewer, before[*vanger].escave) => {
                    if let Task::Search { when, .. } | Task::Other { when, .. } = *task {
                        *task = Task::Other { title: String::new(), when };
                    }
                }
                _ => return false,
            }
            *description = None;
            return true;
        }
        _ => {}
    }
    names_one
}

/// Whether the rule applies only to some kinds of request, or quotes a title.
fn depends_on_contents(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::NameTaken { .. }
            | Refusal::NameReserved { .. }
            | Refusal::IdTaken { .. }
            | Refusal::SecretLandmark
            | Refusal::Burdened { .. }
            | Refusal::NotForCirt { .. }
            | Refusal::NotAbroad { .. }
            | Refusal::Elsewhere { .. }
            | Refusal::NoRoom { .. }
            | Refusal::OnlyLarva { .. }
    )
}

fn hide_events(before: &State, viewer: Viewer, events: &mut Vec<Event>) {
    // One entry may file a secret request and finish it too, so both are followed event by event.
    let (mut filed, mut unsealed) = (BTreeSet::new(), BTreeSet::new());
    events.retain_mut(|event| {
        let hidden = |id| (filed.contains(&id) || is_hidden(before, viewer, id)) && !unsealed.contains(&id);
        match event {
            Event::Filed { filing, .. } | Event::Proposed { filing, .. }
                if filing.secret && !is_in_on(before, viewer, filing.escave) =>
            {
                (filing.goal, filing.title) = (Goal::concealed(filing.vanger.is_some()), None);
                filed.insert(filing.request);
            }
            Event::Reopened { request, title, .. } if hidden(*request) => *title = None,
            Event::Renamed { thing: Thing::Request(id), .. }
            | Event::Respelled { thing: Thing::Request(id), .. }
            | Event::Described { thing: Thing::Request(id), .. } => {
                return !hidden(*id);
            }
            Event::Unsealed { request, .. } => drop(unsealed.insert(*request)),
            // Each is listed, so that whoever adds an event has to say whether it quotes a secret.
            Event::TakenOver { .. }
            | Event::WorldInvented { .. }
            | Event::Founded(_)
            | Event::Joined { .. }
            | Event::Left { .. }
            | Event::PatronFound { .. }
            | Event::CardAdded(_)
            | Event::RuleSet { .. }
            | Event::PriceSet { .. }
            | Event::Reshuffled
            | Event::CycleOpened { .. }
            | Event::CycleEnded { .. }
            | Event::Opened(_)
            | Event::Settled(_)
            | Event::Passed(_)
            | Event::Lapsed(_)
            | Event::Narrated { .. }
            | Event::Proposed { .. }
            | Event::Filed { .. }
            | Event::Approved { .. }
            | Event::Redated { .. }
            | Event::Drawn { .. }
            | Event::LuckGiven { .. }
            | Event::Done { .. }
            | Event::Dropped { .. }
            | Event::Reopened { .. }
            | Event::SecretSeen { .. }
            | Event::ObjectMade { .. }
            | Event::ObjectMoved { .. }
            | Event::Broken { .. }
            | Event::Repaired { .. }
            | Event::EffectWorded { .. }
            | Event::VangerMade { .. }
            | Event::Died { .. }
            | Event::Revived { .. }
            | Event::Armed { .. }
            | Event::Disarmed { .. }
            | Event::Refitted { .. }
            | Event::KeyGained { .. }
            | Event::Departed { .. }
            | Event::Arrived { .. }
            | Event::StanceChanged { .. }
            | Event::Shaken { .. }
            | Event::CirtTaken { .. }
            | Event::CirtSpent { .. }
            | Event::Fought(_)
            | Event::Ransomed { .. }
            | Event::Alerted { .. }
            | Event::BeebsMoved { .. }
            | Event::SecretsChanged { .. }
            | Event::CorridorOpened { .. }
            | Event::CorridorClosed { .. }
            | Event::ScourgeChanged { .. }
            | Event::RecipeFollowed { .. }
            | Event::LarvaSensed { .. }
            | Event::LarvaMoved { .. }
            | Event::CardDied { .. }
            | Event::Burdened { .. }
            | Event::DiedOut { .. }
            | Event::Described { .. }
            | Event::TurnTaken { .. }
            | Event::Renamed { .. }
            | Event::Adjusted { .. }
            | Event::Respelled { .. }
            | Event::Seated { .. }
            | Event::DebtChanged { .. }
            | Event::HandedOver { .. }
            | Event::Shared { .. }
            | Event::Placed { .. } => {}
        }
        true
    });
}

/// When an escave or a request changes hands, its new player learns its secrets and the old one stops seeing them.
/// Returns the events that make that change in the viewer's state.
fn changes_of_hands(before: &State, viewer: Viewer, events: &[Event]) -> Vec<Event> {
    let changes_hands = |event: &Event| {
        matches!(event, Event::Joined { .. } | Event::Left { .. } | Event::Adjusted { thing: Thing::Request(_), .. })
    };
    if viewer == Viewer::All || before.sealed.is_empty() || !events.iter().any(changes_hands) {
        return Vec::new();
    }
    let mut after = before.clone();
    events.iter().for_each(|event| after.apply(event));
    let contents = |id: RequestId| Contents {
        goal: after[id].goal.clone(),
        title: after[id].title.clone().unwrap_or_default(),
        description: after.description(id.into()).map(str::to_owned),
    };
    let changed = after.sealed.iter().filter(|id| is_hidden(before, viewer, **id) != is_hidden(&after, viewer, **id));
    let seen = |&request: &RequestId| Event::SecretSeen {
        request,
        contents: (!is_hidden(&after, viewer, request)).then(|| contents(request)),
    };
    changed.map(seen).collect()
}
