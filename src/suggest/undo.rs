//! An undo or a redo that loose words ask for. Each says what it would take.

use super::evidence::Evidence;
use super::numbers::{Number, Unit};
use super::text::{Word, words};
use super::{Suggestion, Surroundings, Target};
use crate::engine::Game;
use crate::lang::{Lang, say};
use crate::words::common::{REDO, UNDO};
use crate::words::{Spelling, Verb, excerpt};

fn step(verb: &Verb, what: &str, lang: Lang) -> Suggestion {
    let told = say!(lang, format!("suggest-view.{}-this", verb.name), what = excerpt(&what.replace('\n', " ")));
    Suggestion::of_line(Spelling::new(verb, lang), told, Target::Line)
}

/// Just after a gift of 2, «Лена отдала не 2, а 1 биб» is no second gift. It asks for an undo, and then for that move.
pub(super) fn correction<G: Game>(
    evidence: &Evidence<'_>,
    denied: &str,
    found: &[(f32, Suggestion)],
    surroundings: &Surroundings<'_, G>,
    lang: Lang,
) -> Option<(f32, Suggestion)> {
    let (score, best) = found.iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
    let is_sum = evidence.numbers.iter().any(|it| it.unit == Unit::Amount) && matches!(best.target, Target::Form(_));
    let last = is_sum.then(surroundings.next_undo)??;
    let said = words(&last);
    let is_denied = |word: &Word<'_>| word.plain.trim_start_matches(['+', '-', '−']) == denied;
    let is_named = |word: &Word<'_>| word.typed.starts_with(char::is_uppercase) && best.told.contains(word.typed);
    (said.iter().any(is_denied) && said.iter().any(is_named)).then_some(())?;
    let is_lead =
        |place: &usize| ["negation", "correction.no", "command.undo"].iter().any(|key| evidence.is_at(key, *place));
    let meant = (0..evidence.text.words.len()).skip_while(is_lead).map(|place| evidence.text.words[place].typed);
    let meant = meant.collect::<Vec<_>>().join(" ");
    Some((score + 0.1, step(&UNDO, &last, lang).followed_by(meant, lang)))
}

pub(super) fn steps<G: Game>(
    evidence: &Evidence<'_>,
    surroundings: &Surroundings<'_, G>,
    lang: Lang,
) -> Vec<(f32, Suggestion)> {
    let hinted =
        |key: &str| Some(evidence.hits(key).map(|hit| hit.weight).sum::<f32>().min(5.0)).filter(|it| *it > 0.0);
    let count = evidence.numbers.iter().find(|it| {
        it.value > 1
            && it.unit != Unit::Date
            && it.unit != Unit::Amount
            && evidence.is_at("command.steps", it.places[0] + 1)
    });
    let undo = hinted("command.undo").filter(|_| !evidence.is_question()).map(|hinted| {
        let several = |it: &Number| {
            let told = say!(lang, "suggest-view.undo-several", count = it.value);
            Suggestion::of_line(Spelling::new(&UNDO, lang).word(it.value.to_string()), told, Target::Line)
        };
        let score = 2.0 + hinted - evidence.mentions.first().map_or(0.0, |it| it.1.worth() / 2.0);
        let any = || Suggestion::of_line(Spelling::new(&UNDO, lang), say!(lang, "suggest-view.undo"), Target::Line);
        let one = || (surroundings.next_undo)().map_or_else(any, |what| step(&UNDO, &what, lang));
        (score, count.map_or_else(one, several))
    });
    let redo = evidence.hits("command.redo").map(|hit| 2.0 * hit.weight).reduce(f32::max);
    let redo = redo.and_then(|score| Some((score, step(&REDO, &(surroundings.next_redo)()?, lang))));
    undo.into_iter().chain(redo).collect()
}
