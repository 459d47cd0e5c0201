//! Which of the things that can be done now some loose words point to.
//!
//! Nothing here understands a sentence, and nothing is played. Each action is scored by the words that it accounts for:
//! names, hinting stems, numbers and a new title. It is given only what one viewer may know, and it draws nothing.

mod account;
mod amounts;
mod answers;
mod cases;
mod clauses;
mod dice;
mod each;
mod evidence;
mod filling;
mod headings;
mod hints;
mod lists;
mod markup;
mod mends;
mod moves;
mod names;
mod notes;
mod numbers;
mod orders;
mod parts;
mod posts;
mod ranking;
mod reading;
mod search;
mod secrets;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod undo;
mod views;

pub(crate) use self::headings::{Likelihood, PossiblePost, possible_post};
pub(crate) use self::markup::without_markup;
pub(crate) use self::mends::{added, mended, mended_by_title};
pub(crate) use self::numbers::is_number_word;
pub(crate) use self::orders::WaitingOrder;
pub(crate) use self::posts::{FoundOrders, orders_in};
pub(crate) use self::reading::FoundOrder;
use self::search::Search;
pub(crate) use self::secrets::warning_of_secret;
use self::text::Text;
pub(crate) use self::views::strike;
use crate::engine::{Action, Forecast, Game, Possibilities, SlotKind, sentence};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::listing::{Listing, Tone};
use crate::offer::OfferedLine;
use crate::view::{Filling, Key, Named};
use crate::words::Spelling;
use crate::words::common::{NOTE, REASON, TO_HOST, TO_PLAYER};

/// The longest text that is looked at, in characters.
pub(crate) const LONGEST_TEXT: usize = 10_000;
const MOST_SUGGESTIONS: usize = 5;
/// What a note scores. Whatever accounts for the words less well than this comes after it.
const AS_NOTE: f32 = 3.4;

/// One thing that a text may mean.
#[derive(Clone, Debug)]
pub(crate) struct Suggestion {
    /// Its strict line, unless something has still to be made up.
    pub line: Option<String>,
    /// Otherwise its line with a word in capitals for that, if a name or a text is all that it lacks.
    pub draft: Option<Draft>,
    pub told: String,
    pub forecast: Forecast,
    pub target: Target,
    /// A page must open its form in place of playing it. It fits the words badly, has a value that they did not give,
    /// would tell what they want hidden, or somebody would lose by it.
    pub needs_look: bool,
    /// Its line only tries the move out.
    pub is_trial: bool,
    /// Something more to know of it, such as the words that it would not record.
    pub remark: Option<String>,
    /// What the others will learn of it, if it is a secret.
    pub secrecy: Option<String>,
    /// The part of a view that a question asks for.
    pub answer: Vec<String>,
    /// The words of the line's further moves, which are to be offered once this one is played.
    pub further: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub usage: String,
    pub line: OfferedLine,
}

/// Where a page takes a suggestion.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    Form(Filling),
    Thing(Key),
    /// The moves that concern the thing, or all of them.
    History(Option<Key>),
    Calendar,
    Letters,
    /// The orders that wait for the host.
    Orders,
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
        let line = action.line(state, lang).map(|line| Spelling::of(line, lang).flag(REASON, action.reason()).done());
        let label =
            || action.about().map_or(action.label(lang), |about| format!("{}: {}", about.text, action.label(lang)));
        let told = action.content.as_move().filter(|_| line.is_some()).map(|mv| sentence::<G>(state, mv, lang));
        // A move that draws has no sentence yet, and its line is shown anyway.
        let told = told.filter(|told| Some(told) != line.as_ref());
        // A story alone does not say what it would use up.
        let is_story =
            |told: &String| action.slots().iter().any(|it| it.kind == SlotKind::Text && it.values.contains(told));
        let told = told.map(|told| {
            if is_story(&told) { format!("{}. {}", label(), say!(lang, "suggest-quote", quote = told)) } else { told }
        });
        // All will read the reason, so the host has to see it first.
        let told = told.map(|what| {
            action.reason().map_or(what.clone(), |reason| say!(lang, "account-because", what = &what, reason = reason))
        });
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
        let filling = action.filling(|slot| !slot.is_blank || slot.kind.is_written());
        Suggestion {
            told: told.or_else(dated).unwrap_or_else(label),
            line,
            draft: action.round_blanks(state, lang).map(|(start, rest)| Draft {
                usage: action.usage(state, lang),
                line: OfferedLine { start, rest: Some(rest), further: None },
            }),
            forecast: all.forecast(action),
            target: Target::Form(filling),
            needs_look: false,
            is_trial: false,
            remark: None,
            secrecy: secrets::is_secret(action).then(|| say!(lang, "suggest-secret")),
            answer: Vec::new(),
            further: None,
        }
    }

    fn followed_by(self, words: String, lang: Lang) -> Suggestion {
        Suggestion { remark: Some(say!(lang, "suggest-further", words = &words)), further: Some(words), ..self }
    }

    /// All that the host must know before taking it, and that its sentence does not say.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &String> {
        let Forecast { refusal, outlook, warnings, .. } = &self.forecast;
        let untold = outlook.losses.iter().chain(warnings).filter(|it| !self.told.contains(*it));
        refusal.iter().chain(untold).chain(&self.remark)
    }

    /// Adds it as the next item.
    pub(crate) fn list(&self, listing: &mut Listing) {
        listing.item(&self.told);
        let scores = self.forecast.outlook.scores.iter().map(|score| &score.text);
        listing.details(Tone::Plain, self.answer.iter().chain(scores).chain(&self.secrecy));
        listing.details(Tone::Warning, self.warnings());
        listing.details(Tone::Command, self.line.as_ref().or(self.draft.as_ref().map(|it| &it.usage)));
    }

    pub(crate) fn is_plain_note(&self) -> bool {
        matches!(&self.target, Target::Form(it) if it.verb == NOTE.name && it.values.len() == 1)
    }

    /// One of its values is that very text.
    pub(crate) fn keeps(&self, text: &str) -> bool {
        matches!(&self.target, Target::Form(it) if it.values.iter().any(|(_, value)| value == text))
    }

    pub(crate) fn is_private_note(&self) -> bool {
        let has_readers = |(slot, _): &(String, String)| [TO_HOST.name, TO_PLAYER.name].contains(&slot.as_str());
        matches!(&self.target, Target::Form(it) if it.verb == NOTE.name && it.values.iter().any(has_readers))
    }

    fn of_line(line: Spelling, told: String, target: Target) -> Suggestion {
        let (forecast, answer) = Default::default();
        Suggestion {
            line: Some(line.done()),
            draft: None,
            told,
            forecast,
            target,
            needs_look: false,
            is_trial: false,
            remark: None,
            secrecy: None,
            answer,
            further: None,
        }
    }
}

/// What the campaign holds beside the game's state. Few texts need the lists, so they are read only then.
pub(crate) struct Surroundings<'a, G: Game> {
    /// A free name for a what-if.
    pub what_if: &'a str,
    /// The orders that the viewer can answer.
    pub waiting: &'a dyn Fn() -> Vec<WaitingOrder<G>>,
    /// What an undo would take back, and what a redo would bring back, if the viewer may know.
    pub next_undo: &'a dyn Fn() -> Option<String>,
    pub next_redo: &'a dyn Fn() -> Option<String>,
    /// Each with its chapter.
    pub dated_notes: &'a dyn Fn() -> Vec<(u32, Named)>,
}

/// The likeliest first. Keeping the text as a note is always among them.
pub(crate) fn suggestions<G: Game>(
    all: &Possibilities<'_, G>,
    typed: &str,
    surroundings: &Surroundings<'_, G>,
) -> Result<Vec<Suggestion>> {
    check_length(typed)?;
    let (Text { whole, words }, search) = (Text::of(typed), Search::new(all));
    let (words, kept_out) = secrets::without_those_kept_out(&search, words);
    let (words, denied) = numbers::without_denied(search.hints, words);
    let text = Text { whole, words: search.with_pairs_parted(words) };
    if text.words.is_empty() {
        return Ok(Vec::new());
    }
    let evidence = search.evidence(&text);
    let is_question = evidence.is_question();
    let is_confidential = secrets::is_confidential(&search, &evidence);
    let mut found = views::views(&search, &evidence);
    found.extend(undo::steps(&evidence, surroundings, all.lang));
    found.extend(views::disputes(all, &evidence, surroundings.what_if));
    found.extend(moves::moves(&search, &evidence, is_confidential));
    found.extend(denied.and_then(|it| undo::correction(&evidence, it, &found, surroundings, all.lang)));
    let waiting = if is_question { Vec::new() } else { (surroundings.waiting)() };
    found.extend(waiting.iter().filter_map(|it| orders::answer(&search, &evidence, it)));
    found.extend(notes::addressed(all, &evidence, is_confidential, &kept_out).filter(|_| !is_question));
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut best: Vec<(f32, Suggestion)> = Vec::new();
    for (score, it) in found {
        if score > 0.0 && best.len() < MOST_SUGGESTIONS - 1 && best.iter().all(|known| known.1.told != it.told) {
            best.push((score, it));
        }
    }
    if let Some((_, first)) = best.first_mut().filter(|_| is_question || evidence.hits("view").next().is_some()) {
        first.answer.extend(answers::answer(all, &evidence, first, surroundings));
    }
    let (score, note) = notes::plain(all, &evidence, is_confidential);
    best.insert(best.partition_point(|known| known.0 > score), (score, note));
    Ok(best.into_iter().map(|(_, suggestion)| suggestion).collect())
}
