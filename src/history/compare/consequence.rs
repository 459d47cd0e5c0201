//! Each move's part in a revise, and each new decision, in words.

use serde::Serialize;

use super::finding::{Fate, Finding, Obstacle, Question};
use super::wording::{Wording, within};
use crate::engine::{Game, Viewer};
use crate::history::report::place;
use crate::history::seen::is_readable;
use crate::history::{EventReport, Fork};
use crate::lang::say;
use crate::view::Prompt;
use crate::words::Spelling;
use crate::words::common::{INSERT, REVISE};

/// One move's part in a revise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Consequence {
    pub fate: Fate,
    /// The entry's number in the old line, for the host alone.
    pub entry: Option<u32>,
    /// Its place in the old line, such as `c6.3`.
    pub at: Option<String>,
    /// Its chapter in words: "in cycle 6".
    #[serde(skip)]
    pub when: String,
    /// A postponed move's place in the new line.
    pub postponed_to: Option<String>,
    pub command: String,
    /// What no longer happens.
    pub before: Vec<EventReport>,
    /// What happens instead.
    pub after: Vec<EventReport>,
    /// The rule that refuses it, or the decision in question.
    pub why: Option<String>,
    /// Whether the program had to draw something that the table never saw.
    pub fresh_draw: bool,
    /// Whether `--impossible force` could keep it.
    #[serde(skip)]
    pub is_waivable: bool,
    /// It only says that a player has had their turn.
    #[serde(skip)]
    pub ends_turn: bool,
}

/// A decision that only the new past opens.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NewDecision {
    /// The cycle or turn.
    pub chapter: u32,
    pub decision: Prompt,
    /// The chapter in words: "in cycle 6".
    #[serde(skip)]
    pub when: String,
    /// What to type, once the revise is recorded, in order to settle it in the likeliest way.
    pub command: Option<String>,
    pub passed: bool,
    #[serde(skip)]
    pub question: Option<Question>,
}

/// One for each finding. It is `None` for a note that the viewer may not read.
pub(super) fn all<G: Game>(
    wording: &Wording<G>,
    fork: &Fork<G>,
    findings: &[Finding<G>],
    viewer: Viewer,
) -> Vec<Option<Consequence>> {
    let (mut all, players) = (Vec::<Option<Consequence>>::new(), G::players(wording.old.end.state()));
    for (index, finding) in findings.iter().enumerate() {
        let (old, new) = (finding.old.map(|old| &fork.ours[old]), finding.new.map(|new| &fork.theirs[new]));
        if old.or(new).is_some_and(|entry| !is_readable(entry, viewer)) {
            all.push(None);
            continue;
        }
        let worded_old = finding.old.and_then(|old| wording.old.entries.get(&old));
        let worded = worded_old.or_else(|| wording.new.entries.get(&finding.new?));
        let decision = wording.decisions.get(&index);
        let asked = decision.map(|it| say!(wording.lang, "decision", who = &it.who, what = &it.what));
        let effects = finding.effects.clone().filter_map(|new| wording.new.entries.get(&new));
        let mut it = Consequence {
            fate: finding.fate,
            entry: old.filter(|_| viewer == Viewer::Host).map(|old| old.number),
            at: match decision {
                Some(_) => Some(G::chapter_name(chapter_of(fork, finding))),
                None => old.or(new).and_then(|entry| place(entry)),
            },
            when: within::<G>(old.or(new).map_or(0, |entry| entry.chapter)).say(wording.lang),
            postponed_to: new.filter(|_| finding.fate == Fate::Postponed).and_then(|new| place(new)),
            command: worded.map(|worded| worded.command.clone()).unwrap_or_default(),
            before: worded_old
                .filter(|_| new.is_some() || finding.fate == Fate::Struck)
                .map(|it| it.told.clone())
                .unwrap_or_default(),
            after: effects.flat_map(|worded| worded.told.clone()).collect(),
            why: asked.or_else(|| wording.refusals.get(&index).cloned()),
            fresh_draw: new.is_some_and(|new| new.has_fresh_draw() && old.is_none_or(|old| old.draws != new.draws)),
            ends_turn: old.or(new).and_then(|entry| entry.as_move()).is_some_and(|mv| G::ends_any_turn(mv, &players)),
            is_waivable: matches!(finding.obstacle, Some((Obstacle::Refusal { waivable: true, .. }, _))),
        };
        match all.last_mut().and_then(Option::as_mut).filter(|last| last.fate == Fate::Struck && it.fate == Fate::Added)
        {
            Some(struck) => remove_shared(&mut struck.before, &mut it.after),
            None => remove_shared(&mut it.before, &mut it.after),
        }
        if it.fate == Fate::Same && (!it.before.is_empty() || !it.after.is_empty() || it.fresh_draw) {
            it.fate = Fate::Different;
        }
        all.push(Some(it));
    }
    all
}

pub(super) fn decisions<G: Game>(wording: &Wording<G>, fork: &Fork<G>, findings: &[Finding<G>]) -> Vec<NewDecision> {
    let decision = |(index, finding): (usize, &Finding<G>)| {
        let (decision, (_, length)) = (wording.decisions.get(&index)?.clone(), finding.obstacle.as_ref()?);
        let (passed, chapter, lang) = (finding.fate == Fate::Passed, chapter_of(fork, finding), wording.lang);
        // The answer takes the place of the entry that passes the decision, or else goes before the next move.
        let command =
            decision.choices.first().map(|choice| match fork.theirs.iter().skip(*length).find_map(|it| place(it)) {
                Some(at) => Spelling::new(&REVISE, lang).word(at).switch(INSERT, !passed).carrying(&choice.usage()),
                None => choice.usage(),
            });
        let when = within::<G>(chapter).say(lang);
        Some(NewDecision { chapter, when, decision, command, passed, question: finding.question })
    };
    findings.iter().enumerate().filter_map(decision).collect()
}

/// The chapter that the new line had reached when the finding's obstacle was met.
fn chapter_of<G: Game>(fork: &Fork<G>, finding: &Finding<G>) -> u32 {
    let last = finding.obstacle.as_ref().and_then(|(_, length)| fork.theirs.get(length.checked_sub(1)?));
    last.or(fork.ours.first()).map_or(0, |entry| entry.chapter)
}

/// Removes the sentences that both lists have.
fn remove_shared(before: &mut Vec<EventReport>, after: &mut Vec<EventReport>) {
    before.retain(|old| {
        let twin = after.iter().position(|new| new.text == old.text && new.grid == old.grid);
        twin.map(|place| after.remove(place)).is_none()
    });
}
