//! The players, as the chronicle introduces them.

use super::*;

pub(super) fn cast(book: Book) -> Vec<Player<Thing>> {
    let state = book.state;
    let role = |id: PlayerId, escave: EscaveId| {
        let (world, left) = (state[escave].world, state[escave].player != Some(id));
        let counselor = book.voice().counselor(escave);
        let (named, counselor) = (counselor.is_some(), counselor.unwrap_or_default());
        prose!(&book, "story-role", escave, world, left, named, counselor).text
    };
    let member = |(&id, it): (&PlayerId, &Person)| Player {
        id,
        joined_as: PlayerId::of(&it.joined_as),
        name: it.name.clone(),
        role: it.seat.map(|escave| role(id, escave)).unwrap_or_default(),
        seat: it.seat.map(Thing::from),
    };
    let mut players: Vec<_> = state.players.iter().collect();
    players.sort_by_key(|(_, it)| it.came_after);
    players.into_iter().map(member).collect()
}
