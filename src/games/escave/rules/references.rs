//! What a move names and what it mints. A revise decides old moves on a changed past, where either may be amiss.

use super::*;

/// The things listed, each an id, an `Option` of one or a list.
macro_rules! things {
    ($($one:expr),* $(; $($several:expr),*)?) => {
        [$(Thing::from(*$one)),*].into_iter()$($(.chain($several.iter().map(|id| Thing::from(*id))))*)?.collect()
    };
}

pub(super) fn check(table: &Table, mv: &Move) -> Ruling {
    if let Some(thing) = named(mv).into_iter().find(|thing| !table.has(*thing)) {
        return Err(table.refuse(Refusal::Gone { thing }));
    }
    // A player who returns keeps their id.
    let returns = |thing: &Thing| match mv {
        Move::Join(joining) => table.player_named(&joining.name).map(Thing::from) == Some(*thing),
        _ => false,
    };
    match minted(mv).into_iter().find(|thing| table.has(*thing) && !returns(thing)) {
        Some(thing) => Err(table.refuse(Refusal::IdTaken { thing })),
        None => Ok(()),
    }
}

/// The things whose ids a move mints, with those that will be derived from them.
pub(crate) fn minted(mv: &Move) -> Vec<Thing> {
    match mv {
        Move::World { id, .. } => things![id],
        Move::Join(Joining { player, seat: Seat::Invented(Founding { id, .. }), .. }) => things![player, id],
        Move::Join(Joining { player, .. }) => things![player],
        Move::Found(Founding { id, .. }) => things![id],
        Move::GrantObject { id, .. } => things![id],
        Move::GrantVanger(Recruit { id, .. }) => things![id],
        Move::Reveal { what, .. } => vec![what.thing()],
        Move::Card(OwnCard { id, .. }) => things![id],
        Move::Ask { id, order: Order::Vanger { .. }, .. } => things![id, &id.vanger()],
        Move::Ask { id, order: Order::Custom { kind: Some(_), .. } | Order::Landmark, .. }
        | Move::Send { id, task: Task::Search { .. }, .. } => things![id, &id.object()],
        Move::Ask { id, .. } | Move::Send { id, .. } | Move::Repair { id, .. } => things![id],
        Move::Arm { id, .. } | Move::Refit { id, .. } | Move::Resurrect { id, .. } => things![id],
        _ => Vec::new(),
    }
}

/// The things that must exist for a move to mean anything. A technology that it `needs` may be yet to come.
fn named(mv: &Move) -> Vec<Thing> {
    match mv {
        Move::World { .. } | Move::End | Move::PassAll => Vec::new(),
        Move::Rule(_) | Move::Price { .. } | Move::Card(_) => Vec::new(),
        Move::Join(Joining { seat: Seat::Invented(founding), .. }) | Move::Found(founding) => things![&founding.world],
        Move::Join(Joining { seat: Seat::Taken { escave, .. }, .. })
        | Move::GrantObject { escave, .. }
        | Move::GrantBeebs { escave, .. }
        | Move::GrantSecret { escave }
        | Move::Story { escave, .. } => things![escave],
        Move::Leave { player } => things![player],
        Move::Patron { escave, cards } => things![escave; cards],
        Move::GrantVanger(recruit) => things![; recruit.escave, recruit.world],
        Move::GrantKey { vanger, world } => things![vanger, world],
        Move::GrantCorridor { from, to } | Move::DestroyCorridor { from, to } => things![from, to],
        Move::Draw { card } => things![; card],
        Move::Effect { request, .. }
        | Move::TollRequest { request }
        | Move::Stall { request }
        | Move::Larva { request }
        | Move::Decline { request }
        | Move::Shift { request, .. }
        | Move::Done { request }
        | Move::Cancel { request }
        | Move::Pay { request, .. } => things![request],
        Move::TollObject { object } | Move::Repair { object, .. } => things![object],
        Move::Plant { escave, by } | Move::Reveal { escave, by, .. } => things![escave, by],
        Move::Pass { escave, larva, .. } => things![; escave, larva],
        Move::Ask { escave, order: Order::Corridor { to, .. }, terms, .. } => things![escave, to; terms.destroy],
        Move::Ask { escave, terms, .. } => things![escave; terms.destroy],
        Move::Approve { request, terms, .. } => things![request; terms.destroy],
        Move::Arm { vanger, .. }
        | Move::Refit { vanger, .. }
        | Move::Resurrect { vanger, .. }
        | Move::Trade { vanger }
        | Move::Idle { vanger } => things![vanger],
        Move::Send { vanger, task, .. } => match task {
            Task::Key { world, .. } => things![vanger; world],
            Task::Transit { to, .. } | Task::Portal { to, .. } | Task::Demolish { to } => things![vanger, to],
            Task::Recover { object, .. } => things![vanger, object],
            Task::Larva { recipe } => things![vanger; recipe],
            Task::Assault { target, .. } => things![vanger, target],
            Task::Search { .. } | Task::Other { .. } | Task::Cirt => things![vanger],
        },
        Move::Intercept { vanger, foe, .. } => things![vanger; foe],
        Move::Resolve { request, answer } => {
            things![request; answer.card, answer.take, answer.slow, answer.destroy, answer.larva]
        }
        Move::SpendCirt { vanger, finish } => things![vanger; finish],
        Move::NameLarva { vanger, card } => things![vanger, card],
        Move::DeliverLarva { vanger, destroy } => things![vanger; destroy],
        Move::Fight(clash) => things![; clash.attackers, clash.defenders(), clash.luck, clash.hindrance],
        Move::Ransom { payer, payee, .. } => things![payer, payee],
        Move::Load { vanger, object } => things![vanger, object],
        Move::Unload { vanger, object, escave } => things![vanger, object; escave],
        Move::Give { from, to, .. } => things![; from, to],
        Move::Destroy { thing } | Move::Rename { thing, .. } => vec![*thing],
        Move::Adjust { thing, field } => [vec![*thing], in_field(field)].concat(),
    }
}

fn in_field(field: &Field) -> Vec<Thing> {
    match field {
        Field::World(world) => things![world],
        Field::Player(player) => things![; player],
        Field::Patron(card) => things![; card],
        Field::Escave(escave) | Field::Controller(escave) => things![; escave],
        Field::Keys(worlds) | Field::Recipe(worlds) | Field::Corridors(worlds) => things![; worlds],
        Field::Cargo(cargo) => cargo.iter().filter_map(|cargo| cargo.thing()).collect(),
        Field::Carrier(vanger) => things![; vanger],
        Field::Larva(Larva::Carried(vanger)) => things![vanger],
        Field::Larva(Larva::Held(escave)) => things![escave],
        _ => Vec::new(),
    }
}
