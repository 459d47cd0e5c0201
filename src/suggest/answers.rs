//! The few lines of a view that a question asks for, so that the host need not open it.

use super::evidence::Evidence;
use super::{Suggestion, Target, names};
use crate::engine::{Game, Possibilities};
use crate::lang::say;
use crate::view::{Field, Sheet};
use crate::words::Spelling;
use crate::words::common::{STATUS, WAITING};

/// A sheet with no more fields than this is its own answer.
const SHORT_SHEET: usize = 6;

pub(super) fn answer<G: Game>(all: &Possibilities<'_, G>, evidence: &Evidence<'_>, view: &Suggestion) -> Vec<String> {
    let (state, lang) = (all.state, all.lang);
    let is = |verb| view.line == Some(Spelling::new(verb, lang).done());
    let is_hinted = |field: &&Field| evidence.hits(&format!("field.{}", field.id)).next().is_some();
    let is_asked = |field: &&Field| {
        let is_named = || names::find(&field.label, &evidence.text.words, |_| true).is_some_and(|it| it.worth() > 2.7);
        is_hinted(field) || !field.id.is_empty() && is_named()
    };
    let told = |field: &Field| match field.value.as_str() {
        "" => say!(lang, "suggest-answer.none", label = &field.label),
        // Some values say themselves what they are, as a debt does.
        value if value.contains(':') => value.to_owned(),
        value => format!("{}: {value}", field.label),
    };
    let filled = |sheet: &Sheet| -> Vec<String> {
        sheet.fields.iter().filter(is_asked).filter(|it| !it.value.is_empty()).map(told).collect()
    };
    match &view.target {
        Target::Thing(key) => {
            let Some(sheet) = G::thing_of(state, &key.0).map(|it| G::sheet(state, it, lang)) else { return Vec::new() };
            let whole: Vec<_> = sheet.fields.iter().filter(|it| !it.value.is_empty()).collect();
            match filled(&sheet) {
                asked if !asked.is_empty() => asked,
                _ if whole.len() <= SHORT_SHEET => {
                    sheet.fields.iter().filter(is_asked).chain(whole).map(told).collect()
                }
                _ => sheet.fields.iter().filter(is_asked).map(told).collect(),
            }
        }
        _ if is(&WAITING) => {
            let turns = G::flow(state, lang).into_iter().flat_map(|flow| flow.turns);
            let late: Vec<_> = turns.filter(|(_, is_over, _)| !is_over).map(|(who, ..)| who.name.text).collect();
            Vec::from_iter((!late.is_empty()).then(|| lang.list(&late)))
        }
        _ if is(&STATUS) => {
            let of_seat = |seat| {
                let sheet = G::sheet(state, seat, lang);
                Some(filled(&sheet)).filter(|it| !it.is_empty()).map(|it| format!("{} — {}", sheet.name, it.join("; ")))
            };
            let seats: Vec<_> = G::players(state).into_iter().filter_map(|it| of_seat(it.seat?)).collect();
            if seats.is_empty() {
                G::overview(state, lang).fields.iter().filter(is_hinted).map(told).collect()
            } else {
                seats
            }
        }
        _ => Vec::new(),
    }
}
