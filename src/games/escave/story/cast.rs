//! The players, as the chronicle introduces them.

use super::*;

pub(crate) fn cast(voice: Voice) -> Vec<Player<Thing>> {
    let state = voice.state;
    let role = |id: PlayerId, escave: EscaveId| {
        let (world, left) = (state[escave].world, state[escave].player != Some(id));
        let counselor = voice.counselor(escave);
        say!(
            voice,
            "escave-role",
            escave,
            world,
            left,
            named = counselor.is_some(),
            counselor = counselor.unwrap_or_default()
        )
    };
    let member = |(&id, it): (&PlayerId, &Person)| Player {
        id,
        name: it.name.clone(),
        role: it.seat.map(|escave| role(id, escave)).unwrap_or_default(),
        seat: it.seat.map(Thing::from),
    };
    let mut players: Vec<_> = state.players.iter().collect();
    players.sort_by_key(|(_, it)| it.came_after);
    players.into_iter().map(member).collect()
}
