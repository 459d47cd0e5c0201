//! The random player's tastes. They keep what is in play small, so that a move costs the same in a campaign of any
//! length.

use super::*;
use crate::engine::RandomPlayer;

const PLAYERS: usize = 4;
const MOST_OBJECTS: usize = 9;
const MOST_VANGERS: usize = 25;
const MOST_STRAYS: usize = 4;
const MOST_REQUESTS: usize = 30;
const MOST_ESCAVES: usize = 14;
const MOST_CORRIDORS: usize = 10;

fn is_stray(state: &State, id: VangerId) -> bool {
    state[id].escave.is_none() || state[id].secret
}

/// Whether the thing is one of too many of its kind.
fn is_surplus(state: &State, thing: Thing) -> bool {
    match thing {
        Thing::Object(id) => state[id].location.escave().is_some_and(|it| state[it].objects.len() > MOST_OBJECTS),
        Thing::Vanger(id) => {
            is_stray(state, id) && state.living.iter().filter(|id| is_stray(state, **id)).count() > MOST_STRAYS
        }
        _ => false,
    }
}

fn can_follow_a_recipe(state: &State) -> bool {
    let can_go = |it: &Vanger| it.recipe().iter().any(|to| state.is_linked(it.world, *to) && it.keys.contains(to));
    state.active.iter().any(|id| state[*id].task.is_none() && can_go(&state[*id]))
}

impl RandomPlayer for EscaveGame {
    fn odds(state: &State, verb: &str) -> u32 {
        let is_short_of_players = state.played().count() < PLAYERS;
        match verb {
            "patron" if state.played().any(|id| state[id].patron.is_none()) => 5000,
            "join" if is_short_of_players => 2000,
            "adjust" if is_short_of_players => 500,
            "draw" if state.phase != Phase::UnderWay => 300,
            "cancel" if state.agenda.len() > MOST_REQUESTS => 200,
            "join" | "patron" => 0,
            "send" if can_follow_a_recipe(state) => 40_000,
            "send" => 400,
            "ask" | "destroy" => 60,
            "adjust" | "grant" => 30,
            "draw" => 15,
            "approve" | "pay" | "arm" | "unload" | "load" | "fight" | "repair" | "reveal" => 10,
            "world" | "card" | "leave" | "rule" => 1,
            _ => 3,
        }
    }

    fn appeal(state: &State, mv: &Move) -> f64 {
        let only_if = |is_wanted: bool| f64::from(u8::from(is_wanted));
        let has_others = || state.played().any(|id| state[id].race() == Some(Race::Others));
        let adds_a_vanger = || mv.minted().iter().any(|thing| matches!(thing, Thing::Vanger(_)));
        match mv.base() {
            _ if state.living.len() >= MOST_VANGERS && adds_a_vanger() => 0.0,
            Move::Join(Joining { seat: Seat::Invented(new), .. }) => only_if(
                state.escaves.len() < MOST_ESCAVES
                    && !has_others()
                    && new.people.as_ref().is_some_and(|it| it.race == Race::Others),
            ),
            Move::Join(_) => 0.2,
            Move::Found(_) => only_if(state.escaves.len() < MOST_ESCAVES),
            Move::World { .. } => only_if(state.worlds.len() < WORLDS.len() + 2),
            Move::Card(_) => only_if(state.cards.len() < CARDS.len() + 2),
            Move::Place { .. } => only_if(state.things_of_worlds().count() < MOST_STRAYS),
            Move::Owe { beebs: 1.., .. } | Move::Lend { .. } => only_if(state.debts.len() < PLAYERS),
            Move::HandOver(deal) => only_if(state[deal.to].player.is_some()),
            Move::Destroy { thing } if is_surplus(state, *thing) => 1.0,
            Move::DestroyCorridor { .. } if state.corridors.len() > MOST_CORRIDORS => 1.0,
            Move::Destroy { .. } | Move::DestroyCorridor { .. } => 0.02,
            Move::Rule(HouseRule::MaxRequests(most)) => only_if(*most > 3),
            Move::GrantObject { escave, .. }
            | Move::GrantVanger(NewVanger { escave: Some(escave), .. })
            | Move::GrantSecret { escave } => only_if(state[*escave].player.is_some()),
            Move::GrantCorridor { .. } => only_if(state.corridors.len() < MOST_CORRIDORS),
            Move::Ask { requested: Requested::Custom { .. } | Requested::Vanger { .. }, .. } => 1.0,
            Move::Ask { .. } | Move::Leave { .. } | Move::PassAll | Move::Pass { .. } => 0.3,
            Move::Send { vanger, task: Task::Transit { to, .. }, .. } if state[*vanger].recipe().contains(to) => 1.0,
            Move::Send { .. }
            | Move::Trade { .. }
            | Move::Idle { .. }
            | Move::Intercept { .. }
            | Move::Attack { .. }
            | Move::Demand { .. }
                if can_follow_a_recipe(state) =>
            {
                0.01
            }
            Move::Send { task: Task::Assault { .. } | Task::Demolish { .. }, .. } => 0.2,
            Move::Trade { .. } | Move::Idle { .. } => 0.1,
            Move::Intercept { .. } | Move::Attack { .. } | Move::Demand { .. } => 0.1,
            Move::Send {
                task:
                    Task::Other { .. }
                    | Task::Search { .. }
                    | Task::Key { .. }
                    | Task::WishedKey { .. }
                    | Task::Portal { .. },
                ..
            } => 0.1,
            // Corrections bring back what the Larvae have taken, so that the game never runs out.
            Move::Adjust { field: Field::Extinct(false) | Field::Dead(false) | Field::Larva(_), .. } => 1.0,
            Move::Adjust { field: Field::Extinct(true) | Field::Dead(true) | Field::Player(_), .. } => 0.01,
            Move::Adjust { .. } => 0.15,
            _ => 1.0,
        }
    }
}
