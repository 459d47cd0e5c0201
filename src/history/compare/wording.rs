//! Walks both sides of a fork as the viewer knows them, and words the entries that the findings need.

use std::collections::{BTreeMap, HashMap};

use super::Lines;
use super::finding::{Fate, Finding, Obstacle};
use crate::engine::{Deed, Game, Viewer, sentence};
use crate::history::EventReport;
use crate::history::report::command;
use crate::history::seen::SeenFold;
use crate::lang::{Lang, Msg, is_for_page, msg, say};
use crate::log::Recorded;
use crate::progress::Progress;
use crate::view::{Prompt, Weight};

pub(super) struct WordedEntry<G: Game> {
    /// The move as it is typed or, for a page, in a sentence.
    pub command: String,
    /// The command with titles in place of ids.
    pub titled: String,
    /// Some of the move is hidden from the viewer, so its command would not play the same move.
    pub has_secret: bool,
    pub deed: Option<Deed>,
    /// The vangers and requests that the move is about.
    pub subjects: Vec<G::Thing>,
    pub told: Vec<EventReport>,
}

pub(super) struct Side<G: Game> {
    /// By their indexes in the fork. A note that the viewer may not read is missing.
    pub entries: HashMap<usize, WordedEntry<G>>,
    pub end: SeenFold<G>,
    /// It brings to light something that is still a secret today.
    pub gives_away: bool,
}

pub(super) struct Wording<G: Game> {
    pub old: Side<G>,
    pub new: Side<G>,
    /// Why a move is refused, by the index of its finding.
    pub refusals: HashMap<usize, String>,
    /// A new decision, by the index of its finding. Its commands have titles in place of ids.
    pub decisions: HashMap<usize, Prompt>,
    pub lang: Lang,
}

/// For each entry to be worded, whether its events are to be told too.
type Wanted = HashMap<usize, bool>;

impl<G: Game> Wording<G> {
    pub(super) fn of(
        Lines { start, fork, today }: Lines<'_, G>,
        findings: &[Finding<G>],
        listing_same: bool,
        viewer: Viewer,
        lang: Lang,
    ) -> Wording<G> {
        let (mut old, mut new, mut obstacles) = (Wanted::new(), Wanted::new(), BTreeMap::<usize, Vec<usize>>::new());
        for (index, finding) in findings.iter().enumerate() {
            let pair = finding.old.zip(finding.new).map(|(old, new)| (&fork.ours[old], &fork.theirs[new]));
            let differs = pair.is_none_or(|(old, new)| old.events != new.events || old.draws != new.draws);
            if differs || listing_same || finding.fate != Fate::Same {
                old.extend(finding.old.map(|index| (index, differs)));
                new.extend(finding.new.into_iter().chain(finding.effects.clone()).map(|index| (index, differs)));
            }
            finding.obstacle.iter().for_each(|(_, length)| obstacles.entry(*length).or_default().push(index));
        }
        let (mut refusals, mut decisions) = (HashMap::new(), HashMap::new());
        let mut word_obstacles = |length: usize, fold: &SeenFold<G>| {
            for &index in obstacles.get(&length).into_iter().flatten() {
                let refused = findings[index].old.and_then(|old| fork.ours[old].as_move());
                match (&findings[index].obstacle, refused) {
                    (Some((Obstacle::Decision(decision), _)), _) => {
                        let mut prompt = G::prompt(fold.state(), decision, lang);
                        prompt
                            .choices
                            .iter_mut()
                            .for_each(|it| it.command = G::with_titles(fold.state(), &it.command, lang));
                        prompt.detail = G::without_ids(&prompt.detail);
                        decisions.insert(index, prompt);
                    }
                    (Some((Obstacle::Refusal { refusal, .. }, _)), Some(mv)) => {
                        let why = fold.explain(mv, refusal, lang).map(|explained| explained.cause);
                        refusals.insert(index, why.unwrap_or_else(|| say!(lang, "refusal-secret")));
                    }
                    (Some((Obstacle::Secret, _)), _) => _ = refusals.insert(index, say!(lang, "revise-was-secret")),
                    _ => _ = refusals.insert(index, say!(lang, "after-draw")),
                }
            }
        };
        let is_telling = |event: &G::Event| today.iter().any(|today| G::gives_away(today, viewer, event));
        let new = walk(SeenFold::new(start, viewer), &fork.theirs, &new, lang, &is_telling, &mut word_obstacles);
        let old = walk(SeenFold::new(start, viewer), &fork.ours, &old, lang, &is_telling, &mut |_, _| {});
        Wording { old, new, refusals, decisions, lang }
    }
}

/// "in cycle 6".
pub(super) fn within<G: Game>(chapter: u32) -> Msg {
    msg!(format!("game-{}.in-chapter", G::ID), number = chapter)
}

/// `between` is called before each entry and after the last, with the number of entries folded so far.
fn walk<G: Game>(
    mut fold: SeenFold<G>,
    side: &[Recorded<G>],
    wanted: &Wanted,
    lang: Lang,
    is_telling: &dyn Fn(&G::Event) -> bool,
    between: &mut dyn FnMut(usize, &SeenFold<G>),
) -> Side<G> {
    let progress = Progress::new(msg!("progress-comparing"), side.len() as u64);
    let (mut entries, mut gives_away) = (HashMap::new(), false);
    for (index, entry) in side.iter().enumerate() {
        between(index, &fold);
        progress.advance(1);
        let Some(hidden) = fold.hide(entry) else { continue };
        gives_away |= hidden.events.iter().any(is_telling);
        let worded = wanted.contains_key(&index).then(|| {
            let (state, mv) = (fold.state(), hidden.as_move());
            let in_words = mv.filter(|_| is_for_page()).map(|mv| sentence::<G>(state, mv, lang));
            let mut command = in_words.unwrap_or_else(|| command(state, &hidden.content, lang));
            command.extend(hidden.as_note().map(|note| format!(": {}", note.text)));
            WordedEntry {
                titled: G::with_titles(state, &command, lang),
                command,
                has_secret: hidden.content != entry.content,
                deed: mv.and_then(|mv| G::deed(state, mv, lang)),
                subjects: mv.map(|mv| G::subjects(state, mv)).unwrap_or_default(),
                told: Vec::new(),
            }
        });
        let told = fold.advance(entry, &hidden, (wanted.get(&index) == Some(&true)).then_some(lang));
        let Some(mut worded) = worded else { continue };
        worded.told = EventReport::all::<G>(told);
        // A fight's sentence leaves its outcome open, but here that is known, and is what the table argues about.
        let scored = worded.told.iter().take_while(|it| it.weight != Weight::Opening).find(|it| it.grid.is_some());
        if let Some(scored) = scored.filter(|_| is_for_page() && hidden.draws.is_empty()) {
            (worded.command, worded.titled) = (scored.text.clone(), scored.text.clone());
        }
        // A move without its secret would be worded with an empty title, and its events are not.
        if worded.has_secret && is_for_page() && !worded.told.is_empty() {
            let told = worded.told.iter().take_while(|it| it.weight != Weight::Opening);
            worded.command = told.map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
            worded.titled.clone_from(&worded.command);
        }
        // A revised move keeps its reason, which may no longer be true of it.
        if let Some(reason) = hidden.reason.as_ref().filter(|_| is_for_page()) {
            worded.command = say!(lang, "account-because", what = &worded.command, reason = reason);
        }
        entries.insert(index, worded);
    }
    between(side.len(), &fold);
    Side { entries, end: fold, gives_away }
}
