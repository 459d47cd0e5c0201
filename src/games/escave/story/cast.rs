//! The players, as the chronicle introduces them.

use super::*;

/// In the order in which they joined.
pub(super) fn cast(state: &State) -> Vec<Player<Thing>> {
    let member = |(&id, it): (&PlayerId, &Person)| Player {
        id,
        joined_as: PlayerId::of(&it.joined_as),
        name: it.name.clone(),
        seat: it.seat.map(Thing::from),
    };
    let mut players: Vec<_> = state.players.iter().collect();
    players.sort_by_key(|(_, it)| it.came_after);
    players.into_iter().map(member).collect()
}

pub(super) fn part_of(book: Book, player: PlayerId) -> Option<String> {
    let escave = book.state[player].seat?;
    let (world, left) = (book.state[escave].world, book.state[escave].player != Some(player));
    let counselor = book.voice().counselor(escave);
    let (named, counselor) = (counselor.is_some(), counselor.unwrap_or_default());
    Some(prose!(&book, "story-role", escave, world, left, named, counselor).text)
}
