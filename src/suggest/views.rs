//! The views that answer a question, and the ways into a dispute.

use super::evidence::Evidence;
use super::names::Cover;
use super::search::Search;
use super::{AS_NOTE, Suggestion, Target, names, secrets};
use crate::engine::{Game, Player, Possibilities, Viewer};
use crate::lang::{Lang, is_for_page, say};
use crate::words::common::{
    ACTIONS, DROP, FOR, LETTER, LOG, NEW_BRANCH, OUTPUT, REVISE, RULES, SHOW, STATUS, TO_ALL, TODO, WAITING, WHY,
};
use crate::words::{Spelling, Verb};

pub(super) fn views<G: Game>(search: &Search<'_, G>, evidence: &Evidence<'_>) -> Vec<(f32, Suggestion)> {
    let (state, lang, is_question) = (search.all.state, search.all.lang, evidence.is_question());
    let hinted = |key: &str| evidence.hits(key).map(|hit| hit.weight).sum::<f32>().min(5.0);
    // Without a question, a view needs a word such as «покажи».
    let asked =
        if is_question { AS_NOTE } else { hinted("view").min(AS_NOTE) - 0.3 * evidence.text.words.len() as f32 };
    let score = |verb: &Verb| asked + hinted(&format!("view.{}", verb.name));
    let told = |verb: &Verb, name: &str| say!(lang, format!("suggest-view.{}", verb.name), name = name);
    let mut found = Vec::new();
    // Debts have no view of their own, so whoever asks for them is told that the table has them.
    let status = if hinted("view.debts") > 0.0 { say!(lang, "suggest-view.debts") } else { told(&STATUS, "") };
    found.push((score(&STATUS) + 1.0, Suggestion::of_line(Spelling::new(&STATUS, lang), status, Target::Line)));
    for (verb, prior) in [(&TODO, 0.4), (&WAITING, 0.1), (&RULES, -0.5)] {
        // A "why" about no thing asks for a rule.
        let prior =
            if verb.name == RULES.name && evidence.mentions.is_empty() { prior + hinted("view.why") } else { prior };
        found.push((score(verb) + prior, Suggestion::of_line(Spelling::new(verb, lang), told(verb, ""), Target::Line)));
    }
    if hinted("view.log") > 0.0 {
        let log =
            Suggestion::of_line(Spelling::new(&LOG, lang), say!(lang, "suggest-view.journal"), Target::History(None));
        found.push((score(&LOG) - 1.0, log));
    }
    if is_for_page() && hinted("view.calendar") > 0.0 {
        let calendar =
            Suggestion::of_line(Spelling::new(&STATUS, lang), say!(lang, "suggest-view.calendar"), Target::Calendar);
        found.push((asked + hinted("view.calendar") + if evidence.mentions.is_empty() { 1.2 } else { -3.0 }, calendar));
    }
    for topic in G::RULE_TOPICS {
        let (word, own) = (topic.word(lang), hinted(&format!("topic.{}", topic.value.0)));
        let named = names::find(word, &evidence.text.words, |_| true).map_or(0.0, |cover| cover.worth() / 2.0);
        let line = Spelling::new(&RULES, lang).word(word);
        let told = say!(lang, "suggest-view.topic", name = word);
        found.extend(
            (own + named > 0.0)
                .then(|| (score(&RULES) - 1.5 + own.max(named), Suggestion::of_line(line, told, Target::Line))),
        );
    }
    let asks_for_field = search.hints.marked("field.").any(|id| hinted(&format!("field.{id}")) > 0.0);
    // "Owes" is one slip from Owen.
    let asks = |place: usize| evidence.hits.keys().any(|key| key.starts_with("view.") && evidence.is_at(key, place));
    let is_name = |cover: &Cover| cover.words.iter().any(|(place, worth)| !asks(*place) || *worth > 2.7);
    for (key, cover) in evidence.mentions.iter().filter(|it| is_name(&it.1)).take(3) {
        // A player's own sheet says little, so that of what they play comes first.
        let key = search.seat_for(key);
        let Some(thing) = G::thing_of(state, &key.0) else { continue };
        let (Some(name), title) = (G::name(state, thing, lang), G::title(state, thing, lang)) else { continue };
        // A duel's player has no one seat, and the table has all their monsters.
        if G::players(state).iter().any(|it| it.name == name && it.seat.is_none()) {
            let table = Suggestion::of_line(Spelling::new(&STATUS, lang), told(&STATUS, ""), Target::Line);
            found.push((score(&STATUS) + cover.worth() + 2.0, table));
        }
        let sheet = Suggestion::of_line(
            Spelling::new(&SHOW, lang).word(&name),
            told(&SHOW, &title),
            Target::Thing(key.clone()),
        );
        found.push((
            score(&SHOW) - hinted("view.dry-run") + cover.worth() + if asks_for_field { 1.5 } else { 0.0 },
            sheet,
        ));
        let history = Suggestion::of_line(why(search.all, thing, &name), told(&WHY, &title), Target::Line);
        found.push((score(&WHY) + cover.worth() - 1.5, history));
        if hinted("view.actions") > 0.0 {
            let line = Spelling::new(&ACTIONS, lang).word(&name);
            found.push((
                score(&ACTIONS) + cover.worth(),
                Suggestion::of_line(
                    line,
                    told(&ACTIONS, &title),
                    if is_for_page() { Target::Thing(key) } else { Target::Line },
                ),
            ));
        }
    }
    found.retain(|_| is_question || hinted("view") > 0.0);
    found.extend(for_player(search, evidence));
    if hinted("view.letters") > 0.0 && search.all.viewer == Viewer::Host {
        let folder = say!(lang, "suggest-view.letters-folder");
        let line = Spelling::new(&LETTER, lang).switch(TO_ALL, true).flag(OUTPUT, [&folder]);
        let told =
            say!(lang, if is_for_page() { "suggest-view.letters-tab" } else { "suggest-view.letters" }, name = folder);
        let score = AS_NOTE + 2.0 * hinted("view.letters") - 0.6 * evidence.text.words.len() as f32;
        found.push((score, Suggestion::of_line(line, told, Target::Letters)));
    }
    found
}

/// The table as the player who is named sees it, and their letter.
fn for_player<G: Game>(search: &Search<'_, G>, evidence: &Evidence<'_>) -> Vec<(f32, Suggestion)> {
    let (all, words) = (search.all, &evidence.text.words);
    let named = |it: Player<G::Thing>| Some((names::find(&it.name, words, |_| true)?.worth(), it.name));
    let Some((worth, name)) = G::players(all.state).into_iter().find_map(named).filter(|_| all.viewer == Viewer::Host)
    else {
        return Vec::new();
    };
    let views = [
        ("seen", Spelling::new(&STATUS, all.lang).flag(FOR, [&name])),
        ("letter", Spelling::new(&LETTER, all.lang).word(&name)),
    ];
    // With a text after a colon, it is sooner a note to that player.
    let asked = if evidence.text.colon().0.is_some() { 0.0 } else { AS_NOTE + worth - 0.3 * words.len() as f32 };
    let view = |(key, line): (&str, Spelling)| {
        let hinted = evidence.hits(&format!("view.{key}")).map(|hit| hit.weight).reduce(f32::max)?;
        let told = say!(all.lang, format!("suggest-view.{key}"), name = &name);
        Some((asked + 2.0 * hinted, Suggestion::of_line(line, told, Target::Line)))
    };
    views.into_iter().filter_map(view).collect()
}

/// `why` is for the table unless it is told otherwise, and the table does not know a secret by its name.
fn why<G: Game>(all: &Possibilities<'_, G>, thing: G::Thing, name: &str) -> Spelling {
    let viewer = match all.viewer {
        _ if !secrets::is_hidden(all, thing) => None,
        Viewer::Player(player) => G::players(all.state).into_iter().find(|it| it.id == player).map(|it| it.name),
        _ => Some(":host".to_owned()),
    };
    Spelling::new(&WHY, all.lang).word(name).flag(FOR, viewer)
}

/// The host's ways into a dispute: the history of what is named, whose moves can be revised, and a new what-if.
pub(super) fn disputes<G: Game>(
    all: &Possibilities<'_, G>,
    evidence: &Evidence<'_>,
    what_if: &str,
) -> Vec<(f32, Suggestion)> {
    let (state, lang, mut found) = (all.state, all.lang, Vec::new());
    let hinted = |key: &str| {
        evidence.hits(key).map(|hit| 2.0 * hit.weight).reduce(f32::max).filter(|_| all.viewer == Viewer::Host)
    };
    if let Some(hinted) = hinted("command.revise") {
        for (key, cover) in evidence.mentions.iter().take(2) {
            let Some(thing) = G::thing_of(state, &key.0).filter(|it| G::player(*it).is_none()) else { continue };
            let Some(name) = G::name(state, thing, lang) else { continue };
            let told = say!(lang, "suggest-view.revise", name = G::title(state, thing, lang));
            let line = why(all, thing, &name);
            found.push((hinted + cover.worth(), Suggestion::of_line(line, told, Target::History(Some(key.clone())))));
        }
        found.push((
            hinted - 0.5,
            Suggestion::of_line(Spelling::new(&LOG, lang), say!(lang, "suggest-view.log"), Target::History(None)),
        ));
    }
    let entry = evidence.numbers.iter().find(|it| evidence.is_at("command.entry", it.places[0].wrapping_sub(1)));
    let strikes = hinted("command.strike");
    found.extend(strikes.zip(entry).map(|(hinted, entry)| (AS_NOTE + hinted, strike(entry.value, lang))));
    if let Some(hinted) = strikes.filter(|_| entry.is_none() && evidence.hits("command.entry").next().is_some()) {
        let log = Spelling::new(&LOG, lang).flag(FOR, [":host"]);
        found.push((
            AS_NOTE + hinted,
            Suggestion::of_line(log, say!(lang, "suggest-view.entries"), Target::History(None)),
        ));
    }
    let line = Spelling::new(&NEW_BRANCH, lang).word(what_if);
    found.extend(
        hinted("command.branch").map(|score| {
            (1.5 * score - 1.9, Suggestion::of_line(line, say!(lang, "suggest-view.branch"), Target::Line))
        }),
    );
    found
}

/// Its line only shows what would change.
pub(crate) fn strike(entry: i64, lang: Lang) -> Suggestion {
    let line = Spelling::new(&REVISE, lang).word(entry.to_string()).switch(DROP, true);
    Suggestion::of_line(line, say!(lang, "suggest-view.strike", number = entry.to_string()), Target::Line)
}
