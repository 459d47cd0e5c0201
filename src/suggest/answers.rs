//! The few lines of a view that a question asks for, so that the host need not open it.

use super::evidence::Evidence;
use super::numbers::Unit;
use super::{Suggestion, Surroundings, Target, names};
use crate::engine::{Game, Possibilities};
use crate::lang::say;
use crate::view::{Block, Field, Named, Panorama, Sheet};
use crate::words::Spelling;
use crate::words::common::{RULES, STATUS, WAITING};

/// A sheet with no more fields than this is its own answer.
const SHORT_SHEET: usize = 6;

pub(super) fn answer<G: Game>(
    all: &Possibilities<'_, G>,
    evidence: &Evidence<'_>,
    view: &Suggestion,
    surroundings: &Surroundings<'_, G>,
) -> Vec<String> {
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
                _ if whole.len() > SHORT_SHEET && evidence.hits("view.calendar").next().is_some() => {
                    dates(all, evidence, &(surroundings.dated_notes)())
                }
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
        _ if is(&STATUS) && evidence.hits("view.calendar").next().is_some() => {
            dates(all, evidence, &(surroundings.dated_notes)())
        }
        _ if is(&STATUS) => {
            let of_seat = |seat| {
                let sheet = G::sheet(state, seat, lang);
                Some(filled(&sheet)).filter(|it| !it.is_empty()).map(|it| format!("{} — {}", sheet.name, it.join("; ")))
            };
            let mut seats: Vec<_> = G::players(state).into_iter().filter_map(|it| it.seat).collect();
            if seats.is_empty() {
                seats.extend(G::nicknames(state, lang).into_iter().map(|(thing, _)| thing));
                seats.dedup();
            }
            let seats: Vec<_> = seats.into_iter().filter_map(of_seat).collect();
            if seats.is_empty() {
                G::overview(state, lang).fields.iter().filter(is_hinted).map(told).collect()
            } else {
                seats
            }
        }
        _ => {
            let is_its = |word: &str| view.line == Some(Spelling::new(&RULES, lang).word(word).done());
            let topic = G::RULE_TOPICS.iter().find(|topic| is_its(topic.word(lang)));
            topic.map(|topic| rows(evidence, &G::rules(state, topic.value, lang))).unwrap_or_default()
        }
    }
}

/// Those of the lines that the words name best. `lines` has each one's name and its text.
fn best_named(evidence: &Evidence<'_>, lines: &[(String, String)]) -> Vec<String> {
    let worth = |name: &str| {
        let is_free = |place: usize| !["question", "unit.chapter"].iter().any(|key| evidence.is_at(key, place));
        let found = |part: &String| names::find(part, &evidence.text.words, is_free).filter(|it| it.worth() > 2.7);
        names::parts(name).iter().filter_map(found).count()
    };
    let scored: Vec<_> = lines.iter().map(|(name, text)| (worth(name), text)).collect();
    let best = scored.iter().map(|(worth, _)| *worth).max().filter(|best| *best > 0);
    scored.into_iter().filter(|(worth, _)| Some(*worth) == best).map(|(_, text)| text.clone()).collect()
}

/// The rows of a page of the rules that the words name, as «мамочка» does one of the price list.
fn rows(evidence: &Evidence<'_>, page: &[Block]) -> Vec<String> {
    let grids = page.iter().filter_map(|block| if let Block::Grid(grid) = block { Some(grid) } else { None });
    let row = |header: &[String], row: &[String]| {
        // A column whose label names a command has the words for that.
        let cells = header.iter().zip(row).skip(1).filter(|(label, cell)| !cell.is_empty() && !label.contains('`'));
        let cells: Vec<_> = cells.map(|(label, cell)| format!("{label}: {cell}")).collect();
        Some((row.first()?.clone(), format!("{} — {}", row.first()?, cells.join("; "))))
    };
    let lines: Vec<_> = grids.flat_map(|grid| grid.rows.iter().filter_map(|it| row(&grid.header, it))).collect();
    best_named(evidence, &lines).into_iter().take(SHORT_SHEET).collect()
}

/// What is due in the chapter that the words name, or else when that which they name is due.
fn dates<G: Game>(all: &Possibilities<'_, G>, evidence: &Evidence<'_>, notes: &[(u32, Named)]) -> Vec<String> {
    let Some(Panorama { calendar, .. }) = G::panorama(all.state, notes, all.lang) else { return Vec::new() };
    let next = evidence.hits("date.next").next().map(|_| i64::from(G::chapter(all.state)) + 1);
    let asked = evidence.numbers.iter().find(|it| it.unit == Unit::Date).map(|it| it.value).or(next);
    let is_asked =
        |column: &str| asked.is_none_or(|it| column.trim_start_matches(|it: char| !it.is_numeric()) == it.to_string());
    let (players, mut lines) = (G::players(all.state), Vec::new());
    for (place, column) in calendar.columns.iter().enumerate().filter(|(_, it)| is_asked(it)) {
        for (owner, cells) in &calendar.rows {
            let player = players.iter().find(|it| it.seat.map(G::key) == owner.name.key).map_or("", |it| &it.name);
            let (owner, items) = (&owner.name.text, cells.get(place).into_iter().flatten());
            lines.extend(
                items.map(|it| (format!("{player} {owner} {}", it.text), format!("{column}: {} ({owner})", it.text))),
            );
        }
    }
    match best_named(evidence, &lines) {
        _ if let Some(chapter) = asked.filter(|_| lines.is_empty()) => {
            vec![say!(all.lang, "suggest-answer.nothing-due", chapter = chapter)]
        }
        named if named.is_empty() && asked.is_some() => lines.into_iter().map(|(_, text)| text).collect(),
        named => named,
    }
}
