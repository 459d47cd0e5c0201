//! Where things stand, in a sentence for each player's escave.

use super::*;

pub(super) fn recap(book: Book) -> Vec<Sentence> {
    let sentence = |escave: EscaveId| Some(Sentence::new(Routine, Some(escave.into()), of_escave(&book, escave)?));
    book.state.played().filter_map(sentence).collect()
}

/// Its treasury, the request that it will finish next, and its vangers who are away from home, if it has any of these.
fn of_escave(book: &Book, escave: EscaveId) -> Option<Prose> {
    let (state, beebs) = (book.state, book.state[escave].beebs);
    let next = state.requests_of(escave).filter_map(|request| Some((state[request].date()?, request))).min();
    let own = match next {
        Some((cycle, next)) => {
            Some(prose!(book, "story-recap.next", escave, beebs, cycle, will = book.goal(next, ".will")))
        }
        None => (beebs > 0).then(|| prose!(book, "story-recap", escave, beebs)),
    };
    let away = state[escave].vangers.iter().copied().filter(|vanger| !state.is_home(*vanger));
    let away = away.map(|vanger| prose!(book, "story-recap.away", vanger, place = book.whereabouts(vanger)));
    let clauses = Prose::join(own.into_iter().chain(away), "; ");
    (!clauses.text.is_empty()).then(|| book.because(None, clauses))
}
