//! The moves that a line may mean, each with what the host must know before taking it.

use super::each::for_each;
use super::evidence::Evidence;
use super::parts::{Parts, parted};
use super::ranking::{Guess, REFUSED};
use super::search::Search;
use super::text::Text;
use super::{AS_NOTE, Suggestion, secrets};
use crate::engine::Game;
use crate::lang::say;
use crate::words::Spelling;
use crate::words::common::DRY_RUN;

/// What a line says of who may learn of its moves.
#[derive(Clone, Copy)]
struct Secrecy {
    is_asked_for: bool,
    /// It asks for secrecy, or names a secret.
    is_confidential: bool,
}

/// With their scores. A question gives them only as dry runs.
pub(super) fn moves<G: Game>(
    search: &Search<'_, G>,
    evidence: &Evidence<'_>,
    is_confidential: bool,
) -> Vec<(f32, Suggestion)> {
    let secrecy = Secrecy { is_asked_for: secrets::asks_for_secrecy(evidence), is_confidential };
    if evidence.is_question() {
        return trials(search, evidence, secrecy);
    }
    let mut guesses = without_unhinted(search.all.state, search.rank_line(evidence));
    // «Отмени» alone is about the last entry, and about no request that happens to be running.
    guesses.retain(|it| !it.doubts.is_made_up || evidence.hits("command.undo").next().is_none());
    // A part is cut from the typed line, so it would get back a denied number, or the name of who is to be kept out.
    let is_as_typed = Text::of(evidence.text.whole).words.len() <= evidence.text.words.len();
    let parts = || for_each(search, evidence, guesses.first()).or_else(|| parted(search, evidence, guesses.first()?));
    let Some(Parts { first, rest, score }) = is_as_typed.then(parts).flatten() else {
        return guesses.iter().map(|it| (it.score, suggestion(search, evidence, it, secrecy))).collect();
    };
    let text = Text::of(&first.words);
    let evidence = search.evidence(&text);
    let with_rest = |guess: &Guess<G>| {
        (guess.score + score, suggestion(search, &evidence, guess, secrecy).followed_by(rest.clone(), search.all.lang))
    };
    let has_all_words = |it: &&Guess<G>| !it.keeps_text && evidence.phrases_without(&it.used).is_empty();
    let guesses = without_unhinted(search.all.state, [first.guess].into_iter().chain(first.others).collect());
    guesses.iter().filter(has_all_words).take(2).map(with_rest).collect()
}

/// Once the words plainly give a move, one that no word hints at is only in the way, and may well destroy something.
/// But an open decision need not be named.
fn without_unhinted<G: Game>(state: &G::State, mut guesses: Vec<Guess<G>>) -> Vec<Guess<G>> {
    if guesses.first().is_some_and(|best| best.hinted > 0.0 && best.score > AS_NOTE && !best.doubts.has_guess) {
        let open = G::decisions(state);
        let settles = |mv: &G::Move| open.iter().any(|decision| G::settles(state, mv, decision));
        guesses.retain(|it| it.hinted > 0.0 || it.keeps_text || it.action.content.as_move().is_some_and(settles));
    }
    guesses
}

fn suggestion<G: Game>(
    search: &Search<'_, G>,
    evidence: &Evidence<'_>,
    guess: &Guess<G>,
    secrecy: Secrecy,
) -> Suggestion {
    let (all, action) = (search.all, &guess.action);
    let mut suggestion = Suggestion::of(all, action);
    let may_tell = secrecy.is_confidential && action.content.as_move().is_some() && !secrets::is_secret(action);
    if may_tell && (secrecy.is_asked_for || secrets::warning_of_secret(all, action).is_some()) {
        suggestion.told = say!(all.lang, "suggest-public", told = &suggestion.told);
    }
    let lost = if guess.keeps_text { Vec::new() } else { evidence.phrases_without(&guess.used) };
    let lost: Vec<_> = lost.into_iter().filter(|it| !suggestion.told.contains(it)).collect();
    suggestion.remark = (!lost.is_empty()).then(|| say!(all.lang, "suggest-left-out", words = lost.join(" … ")));
    suggestion.needs_look = may_tell
        || evidence.name_missing_from(&suggestion.told, &guess.used).is_some()
        || guess.doubts.has_guess
        || guess.score < AS_NOTE
        || !suggestion.forecast.outlook.losses.is_empty();
    suggestion
}

/// The dry runs that answer "can he…" and "what if…".
fn trials<G: Game>(search: &Search<'_, G>, evidence: &Evidence<'_>, secrecy: Secrecy) -> Vec<(f32, Suggestion)> {
    let (lang, asks_leave) = (search.all.lang, evidence.hits("question.leave").next().is_some());
    if !asks_leave && evidence.hits("view.dry-run").next().is_none() {
        return Vec::new();
    }
    let trial = |guess: &Guess<G>| {
        let mut it =
            Suggestion { is_trial: true, draft: None, remark: None, ..suggestion(search, evidence, guess, secrecy) };
        it.line = it.line.map(|line| Spelling::of(line, lang).switch(DRY_RUN, true).done());
        // Whoever asks whether a move is allowed means that move, and not the next best that is.
        let is_refused = asks_leave && it.forecast.refusal.is_some();
        it.answer.extend((asks_leave && !is_refused).then(|| say!(lang, "suggest-answer.allowed")));
        (guess.score + 2.0 + if is_refused { REFUSED } else { 0.0 }, it)
    };
    search.rank_line(evidence).iter().map(trial).collect()
}
