//! Which of the things that can be done now some loose words point to.
//!
//! Nothing here understands a sentence, and nothing is played. Each action is scored by the words that it accounts for:
//! names, hinting stems, numbers and a new title. It is given only what one viewer may know, and it draws nothing.

mod filling;
mod hints;
mod names;
mod numbers;
mod posts;
mod ranking;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod views;

use self::numbers::{Number, Unit};
pub(crate) use self::posts::{FoundOrder, orders_in};
use self::ranking::{Evidence, Search};
use self::text::Text;
use crate::engine::{Action, Forecast, Game, Possibilities, SlotKind, sentence};
use crate::error::{Error, Result};
use crate::lang::{msg, say};
use crate::view::{Filling, Key};
use crate::words::Spelling;
use crate::words::common::{DRY_RUN, DUE, NOTE, REASON, TO_HOST, TO_PLAYER};

/// The longest text that is looked at, in characters.
pub(crate) const LONGEST_TEXT: usize = 10_000;
const MOST_SUGGESTIONS: usize = 5;
/// What a note scores. Whatever accounts for the words less well than this comes after it.
const AS_NOTE: f32 = 3.4;
/// What a note scores if its words give its term or its readers. It beats any move that has only the names.
const AS_ADDRESSED_NOTE: f32 = 12.0;

/// One thing that a text may mean.
#[derive(Clone, Debug)]
pub(crate) struct Suggestion {
    /// Its strict line, unless something has still to be made up.
    pub line: Option<String>,
    pub told: String,
    pub forecast: Forecast,
    pub target: Target,
    /// It has a value that the words did not give, or somebody would lose by it. So a page opens its form in place of playing it.
    pub has_guess: bool,
}

/// Where a page takes a suggestion.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    Form(Filling),
    Thing(Key),
    /// There is only its line.
    Line,
}

fn check_length(text: &str) -> Result<()> {
    match text.chars().nth(LONGEST_TEXT) {
        Some(_) => Err(Error::usage(msg!("suggest-too-long", most = LONGEST_TEXT))),
        None => Ok(()),
    }
}

impl Suggestion {
    fn of<G: Game>(all: &Possibilities<'_, G>, action: &Action<G>) -> Suggestion {
        let (state, lang) = (all.state, all.lang);
        let reason = action.slots().iter().filter(|slot| slot.name == REASON.name).flat_map(|slot| &slot.values);
        let line = action.line(state, lang).map(|line| Spelling::of(line, lang).flag(REASON, reason).done());
        let label =
            || action.about().map_or(action.label(lang), |about| format!("{}: {}", about.text, action.label(lang)));
        let told = action.content.as_move().filter(|_| line.is_some()).map(|mv| sentence::<G>(state, mv, lang));
        let dated = || {
            Some(format!(
                "{}: {}",
                label(),
                action
                    .slots()
                    .iter()
                    .find(|slot| slot.kind == SlotKind::Date && action.content.as_move().is_none())?
                    .chosen
                    .concat()
            ))
        };
        let is_text = |kind| matches!(kind, SlotKind::Name | SlotKind::Title | SlotKind::Text);
        let filling = action.filling(|slot| !slot.is_blank || is_text(slot.kind));
        Suggestion {
            told: told.or_else(dated).unwrap_or_else(label),
            line,
            forecast: all.forecast(action),
            target: Target::Form(filling),
            has_guess: false,
        }
    }

    fn of_line(line: Spelling, told: String, target: Target) -> Suggestion {
        Suggestion { line: Some(line.done()), told, forecast: Forecast::default(), target, has_guess: false }
    }
}

/// A note whose words say more than its text: the term of a truce, or whom a whisper is for.
fn addressed_note<G: Game>(all: &Possibilities<'_, G>, evidence: &Evidence<'_>) -> Option<Suggestion> {
    let (text, lang) = (evidence.text, all.lang);
    let term = |number: &Number| match number.unit {
        Unit::Date => Some(number.value.to_string()),
        Unit::Span => Some(format!("+{}", number.value)),
        _ => None,
    };
    let due = evidence.hits("note.dated").next().and_then(|_| evidence.numbers.iter().find_map(term));
    // Only those who are named before a colon are its readers. Without one, it takes a strong hint.
    let colon = text.whole.find(':');
    let is_in_address = |place: usize| colon.is_none_or(|colon| text.words[place].bytes.start < colon);
    let is_private =
        evidence.hits("note.private").any(|hit| is_in_address(hit.places[0]) && (colon.is_some() || hit.weight > 2.0));
    let mut readers = G::players(all.state, lang);
    readers.retain(|it| is_private && names::find(&it.name, &text.words, is_in_address).is_some());

    let to = readers.iter().map(|it| (TO_PLAYER.name, it.id.0.to_string()));
    let for_host = (is_private && readers.is_empty()).then(|| (TO_HOST.name, "on".to_owned()));
    let extras: Vec<_> = to.chain(for_host).chain(due.map(|due| (DUE.name, due))).collect();
    let values = [("text", text.whole.to_owned())].into_iter().chain(extras).map(|(name, id)| (name.to_owned(), id));
    let note = all.action(&Filling { verb: NOTE.name.to_owned(), values: values.collect() })?;
    let date = note.slots().iter().filter(|slot| slot.kind == SlotKind::Date).flat_map(|slot| slot.chosen.clone());
    let date: Vec<String> = date.collect();
    let names: Vec<&String> = readers.iter().map(|it| &it.name).collect();
    let kept = match (is_private, names.is_empty()) {
        (false, _) => say!(lang, "suggest-note"),
        (true, true) => say!(lang, "suggest-note.host"),
        (true, false) => say!(lang, "suggest-note.players", names = lang.list(&names)),
    };
    let told = date.first().map_or(kept.clone(), |date| say!(lang, "suggest-note.due", note = kept, date = date));
    (is_private || !date.is_empty()).then(|| Suggestion { told, ..Suggestion::of(all, &note) })
}

/// The likeliest first. Keeping the text as a note is always among them.
pub(crate) fn suggestions<G: Game>(all: &Possibilities<'_, G>, typed: &str) -> Result<Vec<Suggestion>> {
    check_length(typed)?;
    let (text, lang) = (Text::of(typed), all.lang);
    if text.words.is_empty() {
        return Ok(Vec::new());
    }
    let search = Search::new(all);
    let evidence = search.evidence(&text);
    let (is_question, is_trial) = (evidence.is_question(), evidence.hits("view.dry-run").next().is_some());
    let mut found = views::views(&search, &evidence);
    for guess in if is_question && !is_trial { Vec::new() } else { search.rank(&evidence) } {
        let mut suggestion = Suggestion::of(all, &guess.action);
        suggestion.has_guess = guess.has_guess || !suggestion.forecast.outlook.losses.is_empty();
        if is_question {
            suggestion.line = suggestion.line.map(|line| Spelling::of(line, lang).switch(DRY_RUN, true).done());
        }
        found.push((guess.score + if is_question { 2.0 } else { 0.0 }, suggestion));
    }
    found.extend(addressed_note(all, &evidence).filter(|_| !is_question).map(|note| (AS_ADDRESSED_NOTE, note)));
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut best: Vec<(f32, Suggestion)> = Vec::new();
    for (score, it) in found {
        if score > 0.0 && best.len() < MOST_SUGGESTIONS - 1 && best.iter().all(|known| known.1.told != it.told) {
            best.push((score, it));
        }
    }
    let filling = Filling { verb: NOTE.name.to_owned(), values: vec![("text".to_owned(), text.whole.to_owned())] };
    let note = Suggestion::of_line(
        Spelling::new(&NOTE, lang).word(text.whole),
        say!(lang, "suggest-note"),
        Target::Form(filling),
    );
    best.insert(best.partition_point(|(score, _)| *score > AS_NOTE), (AS_NOTE, note));
    Ok(best.into_iter().map(|(_, suggestion)| suggestion).collect())
}
