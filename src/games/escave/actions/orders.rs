//! Whose move is whose. A player orders for their own escave, and the host plays the order or declines it.

use super::*;

pub(super) fn right(state: &State, player: PlayerId, mv: &Move) -> Right {
    if let Move::Ready { players } = mv {
        return if *players == [player] { Right::Play } else { Right::None };
    }
    let is_theirs = acting_escave(state, mv).is_some_and(|escave| state[escave].player == Some(player));
    if is_theirs { Right::Order } else { Right::None }
}

/// The escave whose player makes this move. It is `None` for the host's moves, which include any that names a card
/// or gives luck.
fn acting_escave(state: &State, mv: &Move) -> Option<EscaveId> {
    let keeper = |object: ObjectId| state[object].controller.or(state[object].location.escave());
    match *mv.base() {
        Move::Intercept { luck: true, .. } | Move::Send { task: Task::Assault { luck: true, .. }, .. } => None,
        Move::Resolve { ref answer, .. } if answer.luck || answer.card.is_some() => None,
        Move::Patron { escave, ref cards } => cards.is_empty().then_some(escave),

        Move::Ask { escave, .. } | Move::Story { escave, .. } => Some(escave),
        Move::Plant { by, .. } | Move::Reveal { by, .. } => Some(by),
        Move::Pass { escave, .. } | Move::Give { from: escave, .. } => escave,
        Move::Effect { request, .. }
        | Move::EffectWithStory { request, .. }
        | Move::TollRequest { request }
        | Move::Stall { request }
        | Move::Cancel { request }
        | Move::Unseal { request }
        | Move::Pay { request, .. }
        | Move::Resolve { request, .. } => state[request].escave,
        // A captured Larva acts on a request of any escave, as its keeper chooses.
        Move::Larva { .. } => state.open.iter().find(|open| open.kind() == DecisionKind::Larva)?.escave(state),
        Move::TollObject { object } => state[object].location.escave(),
        Move::Repair { object, .. } | Move::Describe { thing: Thing::Object(object), .. } => keeper(object),
        Move::Describe { thing, .. } => state.owner(thing),
        Move::Arm { vanger, .. }
        | Move::Refit { vanger, .. }
        | Move::Resurrect { vanger, .. }
        | Move::Send { vanger, .. }
        | Move::Intercept { vanger, .. }
        | Move::Trade { vanger }
        | Move::Idle { vanger }
        | Move::SpendCirt { vanger, .. }
        | Move::NameLarva { vanger, .. }
        | Move::DeliverLarva { vanger, .. }
        | Move::Ransom { payer: vanger, .. }
        | Move::Load { vanger, .. }
        | Move::Unload { vanger, .. } => state[vanger].escave,
        _ => None,
    }
}

pub(super) fn complete(it: Inputs, order: &mut Move, slots: &mut Slots) -> Result<()> {
    match order {
        Move::Detailed { base, .. } => return complete(it, base, slots),
        Move::Ask { id, .. } | Move::Send { id, .. } | Move::Repair { id, .. } => *id = it.new_request(slots)?,
        Move::Arm { id, .. } | Move::Refit { id, .. } | Move::Resurrect { id, .. } => *id = it.new_request(slots)?,
        Move::Reveal {
            what: NewThing::Object { id: ObjectId(id), .. } | NewThing::Vanger { id: VangerId(id), .. },
            ..
        } => {
            *id = it.mint(None);
        }
        _ => {}
    }
    match order {
        Move::Ask { requested: Requested::Custom { when, .. }, .. } | Move::Repair { when, .. } => {
            *when = slots.maybe(it.when())?.or(*when)
        }
        Move::Send {
            task: Task::Search { when, .. } | Task::Recover { when, .. } | Task::Other { when, .. }, ..
        } => {
            *when = slots.maybe(it.when())?.unwrap_or(*when);
        }
        _ => {}
    }
    Ok(())
}
