//! Where things stand, in a sentence for each player's escave.

use super::*;

pub(super) fn recap(book: Book) -> Vec<Sentence> {
    let sentence = |escave: EscaveId| Sentence::new(Routine, Some(escave.into()), of_escave(&book, escave));
    book.state.played().map(sentence).collect()
}

/// Its treasury, the request that it will finish next, and its vangers who are away from home.
fn of_escave(book: &Book, escave: EscaveId) -> Prose {
    let state = book.state;
    let mut clauses = vec![prose!(book, "story-recap", escave, beebs = state[escave].beebs)];
    let dated = state.requests_of(escave).filter_map(|request| Some((state[request].date()?, request)));
    clauses.extend(
        dated.min().map(|(cycle, request)| prose!(book, "story-recap.next", will = book.goal(request, ".will"), cycle)),
    );
    let away = state[escave].vangers.iter().copied().filter(|vanger| !state.is_home(*vanger));
    clauses.extend(away.map(|vanger| prose!(book, "story-recap.away", vanger, place = book.whereabouts(vanger))));
    book.because(None, Prose::join(clauses, "; "))
}
