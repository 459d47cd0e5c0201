//! What the host's line offers while it is typed in.

use serde::Serialize;

use super::fields::Fields;
use crate::campaign::{Session, Suggestion, Target};
use crate::engine::Game;
use crate::error::Result;
use crate::grammar::{self, Completion};
use crate::lang::{Lang, Register, say};
use crate::words::split_line;

#[derive(Serialize)]
pub(super) struct LineOffers {
    /// The line up to the word that `words` complete.
    start: Option<String>,
    words: Vec<String>,
    expected: Option<String>,
    /// A strict line gets none, unless it is a note for all that reads like a private one.
    suggestions: Vec<ShownSuggestion>,
}

#[derive(Serialize)]
struct ShownSuggestion {
    told: String,
    /// What Enter does with it, in a word or two.
    effect: String,
    answer: Vec<String>,
    /// A fight's score, why the rules refuse it, what it would cost somebody, and the words that it leaves out.
    remarks: Vec<String>,
    /// It is `None` if the suggestion cannot be played as it is.
    line: Option<String>,
    /// The query of the address that opens its form or its sheet.
    query: Option<String>,
    /// The words that stay in the line once it is taken.
    further: Option<String>,
}

fn shown(suggestion: Suggestion, lang: Lang) -> ShownSuggestion {
    let scores = suggestion.forecast.outlook.scores.iter().map(|score| &score.text);
    let remarks = scores.chain(suggestion.warnings()).cloned().collect();
    let Suggestion { line, told, forecast, target, needs_look, is_trial, answer, further, .. } = suggestion;
    let line = line.filter(|_| {
        forecast.refusal.is_none() && !needs_look && matches!(target, Target::Form(_) | Target::Orders | Target::Line)
    });
    let effect = match (&target, &line) {
        (Target::Form(_) | Target::Orders, Some(_)) if !is_trial => say!(lang, "web-line.records"),
        (Target::Form(_) | Target::Orders, None) => say!(lang, "web-line.opens"),
        _ => String::new(),
    };
    let query = match target {
        Target::Form(filling) => Some(Fields::of(&filling).encode()),
        Target::Thing(key) => Some(Fields::default().with("thing", key.0).encode()),
        Target::History(key) => {
            let tab = Fields::default().with("tab", "history");
            Some(key.into_iter().fold(tab, |tab, key| tab.with("about", key.0)).encode())
        }
        Target::Calendar => Some(Fields::default().with("tab", "calendar").encode()),
        Target::Letters => Some(Fields::default().with("tab", "letters").encode()),
        Target::Orders => Some(Fields::default().with("tab", "now").encode()),
        Target::Line => None,
    };
    ShownSuggestion { told, effect, answer, remarks, line, query, further }
}

pub(super) fn offers<G: Game>(session: &Session<'_, G>, line: &str) -> Result<LineOffers> {
    let Completion { start, mut words, expected } = grammar::complete(session, line);
    let tokens = split_line(line).unwrap_or_default();
    let is_strict = !tokens.is_empty() && grammar::is_strict(session, &tokens);
    let suggest =
        || if is_strict { grammar::private_notes(session, &tokens) } else { session.own_viewpoint()?.suggest(line) };
    let found = Register::Page.speak(suggest)?;
    // «Отмени» is a whole request, though it is also the start of a command.
    if start == 0 && found.first().is_some_and(|it| matches!(it.target, Target::Line | Target::History(_))) {
        words.clear();
    }
    let suggestions = found.into_iter().map(|it| shown(it, session.lang())).collect();
    Ok(LineOffers { start: line.get(..start).map(str::to_owned), words, expected, suggestions })
}
