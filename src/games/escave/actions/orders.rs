//! Whose move is whose. A player orders for their own escave, and the host plays the order or declines it.

use super::*;

pub(super) fn right(state: &State, player: PlayerId, mv: &Move) -> Right {
    if let Move::Ready { players } = mv {
        return if *players == [player] { Right::Play } else { Right::None };
    }
    let plays = |escave: Option<EscaveId>| escave.is_some_and(|escave| state[escave].player == Some(player));
    let is_theirs = match *mv {
        // Only the debtor can make a debt greater, and only the creditor can ease it.
        Move::Owe { debtor, creditor, beebs, .. } => {
            let owed = state.debt(debtor, creditor).map_or(0, |debt| debt.beebs);
            beebs >= owed && plays(Some(debtor)) || beebs <= owed && plays(creditor)
        }
        _ => plays(acting_escave(state, mv)),
    };
    if is_theirs { Right::Order } else { Right::None }
}

/// The escave whose player makes this move. It is `None` for the host's moves, which include any that names a card
/// or gives luck.
fn acting_escave(state: &State, mv: &Move) -> Option<EscaveId> {
    match *mv.base() {
        Move::Intercept { luck: true, .. }
        | Move::Demand { luck: true, .. }
        | Move::Send { task: Task::Assault { luck: true, .. }, .. } => None,
        Move::Resolve { ref answer, .. } if answer.luck || answer.card.is_some() => None,
        Move::Patron { escave, ref cards } => cards.is_empty().then_some(escave),

        Move::Ask { escave, .. } | Move::Story { escave, .. } => Some(escave),
        Move::Plant { by, .. } | Move::Reveal { by, .. } => Some(by),
        // It is for the attacker to let the defender go, and for the defender to choose the fight.
        Move::Pass { escave, kind: Some(DecisionKind::Ransom), .. } => {
            state[state.decision(escave, DecisionKind::Ransom)?.sides()?[0]].escave
        }
        Move::Pass { escave, kind: None, .. } if state.decision(escave, DecisionKind::Ransom).is_some() => None,
        Move::Fight(ref fight) => {
            let is_asked = |[attacker, defender]: &[VangerId; 2]| *fight == Fight::of_two(*attacker, *defender);
            state[state.open.iter().filter_map(|open| open.sides()).find(is_asked)?[1]].escave
        }
        Move::HandOver(Deal { from, .. }) | Move::Lend { creditor: from, .. } => Some(from),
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
        Move::Larva { request } => rules::larva_acting_on(state, request)?.escave(state),
        Move::TollObject { object } => {
            rules::toll_on(state, object).map_or(state[object].location.escave(), |it| it.escave(state))
        }
        Move::Repair { object, .. } | Move::Describe { thing: Thing::Object(object), .. } => state.keeper(object),
        Move::Describe { thing, .. } => state.owner(thing),
        Move::Arm { vanger, .. }
        | Move::Refit { vanger, .. }
        | Move::Resurrect { vanger, .. }
        | Move::Send { vanger, .. }
        | Move::Intercept { vanger, .. }
        | Move::Demand { vanger, .. }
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
        Move::Detailed { base, secret, .. } => complete_plain(it, base, *secret, slots),
        _ => complete_plain(it, order, false, slots),
    }
}

fn complete_plain(it: Inputs, order: &mut Move, is_secret: bool, slots: &mut Slots) -> Result<()> {
    match order {
        Move::HandOver(Deal { copy: Some(ObjectId(id)), .. }) => *id = it.mint(None),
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
        Move::Send { task: Task::Search { name: title, when } | Task::Other { title, when }, .. } => {
            let listed = listed_date(it.state, title).filter(|_| *when == When::X && !is_secret);
            *when = match listed {
                Some(listed) => slots.at_most_one(it.when().or_default([listed]), Count::Expected)?.unwrap_or(listed),
                None => slots.maybe(it.when())?.unwrap_or(*when),
            };
        }
        Move::Send { task: Task::Recover { when, .. }, .. } => *when = slots.maybe(it.when())?.unwrap_or(*when),
        &mut Move::Intercept { vanger, foe: Some(foe), luck }
            if can_buy_off(it.state, foe) && it.state.demand_with(foe).is_none() =>
        {
            let sum = Input::new(
                "demand-first",
                SlotKind::Choice,
                |words| words.number("escave-slot-beebs"),
                |beebs: &u32, _| beebs.to_string(),
            );
            if let Some(beebs) = slots.maybe(sum.among(|| 1..=MAX_RANSOM))? {
                *order = Move::Demand { vanger, foe, beebs, luck };
            }
        }
        _ => {}
    }
    Ok(())
}
