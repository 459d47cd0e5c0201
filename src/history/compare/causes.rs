//! Why two lines of history differ: each cause once, with what hangs on it.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::consequence::Consequence;
use super::diff::Diff;
use super::finding::{Fate, Finding, Obstacle, Question};
use super::wording::{WordedEntry, Wording, within};
use crate::engine::{Deed, Game, Role};
use crate::history::{EventReport, Fork};
use crate::lang::{Lang, Msg, msg, say};
use crate::view::{Key, Weight};

/// One reason for the difference.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Cause {
    pub text: String,
    /// What hangs on it, in the order of the game.
    pub effects: Vec<Effect>,
    /// The impossible moves that it leads to directly, and that the host has not ruled on yet.
    #[serde(skip)]
    pub questions: Vec<Question>,
}

/// Something that follows from a cause.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Effect {
    pub fate: Fate,
    /// The move's place, such as `c6.3`.
    pub at: Option<String>,
    /// Who does it, or no longer does. Effects in a row that share it can be said in one sentence.
    pub who: Option<String>,
    /// What follows `who`, or else a whole sentence.
    pub text: String,
    /// For something that would not be done, the deed without its "not".
    #[serde(skip)]
    pub undone: Option<String>,
}

pub(super) fn all<G: Game>(
    wording: &Wording<G>,
    fork: &Fork<G>,
    findings: &[Finding<G>],
    moves: &[Option<Consequence>],
    today: &Diff,
) -> Vec<Cause> {
    // A move that somebody made in only one of the lines is a cause. It follows from nothing.
    let is_chosen = |finding: &Finding<G>| {
        let entry = finding.old.map(|old| &fork.ours[old]).or(finding.new.map(|new| &fork.theirs[new]));
        matches!(finding.fate, Fate::Struck | Fate::Added)
            && finding.obstacle.is_none()
            && entry.is_some_and(|it| it.mark.is_none())
    };
    let first = |fate: Fate| findings.iter().position(|finding| finding.fate == fate && is_chosen(finding));
    let edit = match [first(Fate::Added), first(Fate::Struck)] {
        [Some(added), Some(struck)] => {
            let origins = findings[added].new.zip(findings[struck].old);
            let is_replaced = origins.is_some_and(|(new, old)| {
                let (new, old) = (&fork.theirs[new], &fork.ours[old]);
                new.origin() == old.origin() || new.as_note().or(old.as_note()).is_some()
            });
            [
                Some(added).filter(|_| is_replaced || added < struck),
                Some(struck).filter(|_| is_replaced || struck < added),
            ]
        }
        edit => edit,
    };
    let is_only_edit = findings.iter().enumerate().all(|(index, it)| edit.contains(&Some(index)) || !is_chosen(it));
    let mut causes = Causes { wording, fork, is_only_edit, list: Vec::new(), places: HashMap::new() };
    let (mut cause_of, mut explained) = (HashMap::new(), BTreeSet::new());
    let edited: Vec<_> = edit.iter().flatten().filter_map(|index| causes.worded(&findings[*index])).collect();
    for thing in edited.into_iter().flat_map(|worded| &worded.subjects) {
        if let Some(text) = causes.shifted(*thing) {
            causes.place_of(text);
            explained.insert(G::key(*thing));
        }
    }
    if causes.list.is_empty() {
        causes.the_edit(edit.map(|index| moves.get(index?)?.as_ref()), edit[1].map(|index| &findings[index]));
    }

    for (index, finding) in findings.iter().enumerate().filter(|(index, _)| !edit.contains(&Some(*index))) {
        let Some(effect) = causes.effect(finding, moves[index].as_ref()) else { continue };
        if is_chosen(finding) {
            causes.place_of(say!(wording.lang, "cause-deed", who = effect.who.unwrap_or_default(), does = effect.text));
            continue;
        }
        let place = match finding.root.and_then(|root| cause_of.get(&root).copied()) {
            Some(place) => place,
            None => causes.own_cause(index, finding),
        };
        cause_of.insert(index, place);
        explained.extend(causes.worded(finding).into_iter().flat_map(|it| &it.subjects).map(|thing| G::key(*thing)));
        if let Some(cause) = causes.list.get_mut(place) {
            cause.effects.push(effect);
            cause.questions.extend(finding.question.filter(|_| finding.root.is_none()));
        }
    }
    let effect = |(sentence, happens): (&EventReport, bool)| {
        let text = say!(wording.lang, "cause-event", happens = happens, text = G::without_ids(&sentence.text));
        Effect { fate: Fate::Different, at: None, who: None, text, undone: None }
    };
    let is_said =
        |sentence: &EventReport| causes.list.iter().any(|it| it.text.contains(&G::without_ids(&sentence.text)));
    let lasting = lasting_events(moves, today, &explained);
    let effects: Vec<Effect> = lasting.into_iter().filter(|(sentence, _)| !is_said(sentence)).map(effect).collect();
    if !effects.is_empty() && !causes.list.is_empty() {
        let place = causes.whole_difference();
        causes.list[place].effects.extend(effects);
    }
    causes.list
}

struct Causes<'a, G: Game> {
    wording: &'a Wording<G>,
    fork: &'a Fork<G>,
    /// The lines differ by one changed move, so all the rest follows from that.
    is_only_edit: bool,
    list: Vec<Cause>,
    /// The place in `list` of the cause with each text.
    places: HashMap<String, usize>,
}

impl<'a, G: Game> Causes<'a, G> {
    fn place_of(&mut self, text: String) -> usize {
        *self.places.entry(text.clone()).or_insert_with(|| {
            self.list.push(Cause { text, effects: Vec::new(), questions: Vec::new() });
            self.list.len() - 1
        })
    }

    fn worded(&self, finding: &Finding<G>) -> Option<&'a WordedEntry<G>> {
        match finding.old {
            Some(old) => self.wording.old.entries.get(&old),
            None => self.wording.new.entries.get(&finding.new?),
        }
    }

    /// A sentence on the thing coming about at another time, or in only one of the lines.
    fn shifted(&self, thing: G::Thing) -> Option<String> {
        let lang = self.wording.lang;
        let [old, new] = [&self.wording.old, &self.wording.new].map(|side| G::milestone(side.end.state(), thing, lang));
        let sentence = |deed: &Deed, when: Option<Msg>| {
            let does = when
                .map_or(msg!("deed.not", does = &deed.does), |when| msg!("deed.when", does = &deed.does, when = when));
            say!(lang, "cause-deed", who = &deed.who, does = does)
        };
        let sentences: Vec<String> = match (&old, &new) {
            _ if old == new => return None,
            (Some((was, old)), Some((deed, new))) if was == deed => vec![sentence(deed, Some(later::<G>(*old, *new)))],
            _ => {
                let now = new.iter().map(|(deed, chapter)| sentence(deed, Some(within::<G>(*chapter))));
                now.chain(old.iter().map(|(deed, _)| sentence(deed, None))).collect()
            }
        };
        Some(sentences.join(" "))
    }

    /// Makes the first cause of the changed move itself: what it does now, or else what it no longer does.
    fn the_edit(&mut self, [added, struck]: [Option<&Consequence>; 2], old: Option<&Finding<G>>) {
        let lang = self.wording.lang;
        let weightiest = |told: &[EventReport]| {
            let major = told.iter().find(|it| matches!(it.weight, Weight::Major | Weight::Opening));
            major.or(told.first()).map(|it| G::without_ids(&it.text))
        };
        let happens = added
            .and_then(|it| weightiest(&it.after))
            .map(|text| say!(lang, "cause-event", happens = true, text = text));
        let deed = old.filter(|_| added.is_none()).and_then(|old| self.worded(old)?.deed.as_ref());
        let undone = deed.map(|it| say!(lang, "cause-deed", who = &it.who, does = msg!("deed.not", does = &it.does)));
        let gone = || weightiest(&struck?.before).map(|text| say!(lang, "cause-event", happens = false, text = text));
        if let Some(text) = happens.or(undone).or_else(gone) {
            self.place_of(text);
        }
    }

    /// The cause of a move that follows from no other: what it waited for, or else the rule that refuses it.
    fn own_cause(&mut self, index: usize, finding: &Finding<G>) -> usize {
        let awaited = match finding.obstacle {
            Some((Obstacle::Refusal { awaited, .. }, _)) => awaited,
            _ => None,
        };
        // A refusal can give only the id of a thing that was never made, so such a move has no cause of its own.
        let exists = awaited.is_none_or(|it| G::name(self.wording.new.end.state(), it, self.wording.lang).is_some());
        let refusal = self.wording.refusals.get(&index).filter(|_| exists).map(|why| G::without_ids(why));
        match awaited.and_then(|thing| self.shifted(thing)).or(refusal) {
            Some(text) => self.place_of(text),
            None => self.whole_difference(),
        }
    }

    /// The cause of whatever has none of its own.
    fn whole_difference(&mut self) -> usize {
        if self.is_only_edit && !self.list.is_empty() {
            0
        } else {
            self.place_of(say!(self.wording.lang, "cause-other-moves"))
        }
    }

    fn effect(&self, finding: &Finding<G>, consequence: Option<&Consequence>) -> Option<Effect> {
        let (lang, worded): (Lang, _) = (self.wording.lang, self.worded(finding)?);
        let (old, new) = (finding.old.map(|old| &self.fork.ours[old]), finding.new.map(|new| &self.fork.theirs[new]));
        let is_plain = old.or(new)?.as_move().map(G::role) == Some(Role::Plain);
        let Deed { who, does } = worded.deed.clone().unwrap_or_else(|| Deed {
            who: say!(lang, "deed.move", command = G::without_ids(&worded.titled).trim_end_matches('.')),
            does: say!(lang, "deed.is-made"),
        });
        let undone = matches!(finding.fate, Fate::Impossible | Fate::Struck).then(|| does.clone());
        let text = match (finding.fate, old.zip(new)) {
            (Fate::Impossible, _) => msg!("deed.not", does = does),
            (Fate::Struck, _) if is_plain => msg!("deed.not", does = does),
            (Fate::Added, _) if is_plain => msg!("deed.plain", does = does),
            (Fate::Forced, _) => msg!("deed.forced", does = does),
            (Fate::Postponed, Some((old, new))) if old.chapter != new.chapter => {
                msg!("deed.when", does = does, when = later::<G>(old.chapter, new.chapter))
            }
            (Fate::Postponed, _) => msg!("deed.when", does = does, when = msg!("deed.a-little-later")),
            _ => return None,
        };
        Some(Effect { fate: finding.fate, at: consequence?.at.clone(), who: Some(who), text: text.say(lang), undone })
    }
}

/// "in cycle 6, not 3".
fn later<G: Game>(old: u32, new: u32) -> Msg {
    msg!("deed.instead-of", when = within::<G>(new), old = old)
}

/// The weighty events that only one of the lines has, each with whether that is the new line. Those that leave no
/// trace today are left out, and so are those of the things whose moves are `explained` already.
fn lasting_events<'a>(
    moves: &'a [Option<Consequence>],
    today: &Diff,
    explained: &BTreeSet<Key>,
) -> Vec<(&'a EventReport, bool)> {
    let lasting: BTreeSet<&Key> =
        today.things.iter().filter(|it| !it.stakes.is_empty()).filter_map(|it| it.key.as_ref()).collect();
    let both_sides =
        |it: &'a Consequence| it.after.iter().map(|it| (it, true)).chain(it.before.iter().map(|it| (it, false)));
    let mut events: Vec<(&EventReport, bool)> = moves.iter().flatten().flat_map(both_sides).collect();
    let mut balance: HashMap<&str, i32> = HashMap::new();
    events.iter().for_each(|(it, is_new)| *balance.entry(&it.text).or_default() += if *is_new { 1 } else { -1 });
    events.retain(|(it, is_new)| {
        let is_unmatched = balance.get(it.text.as_str()).is_some_and(|count| *count != 0 && (*count > 0) == *is_new);
        let matters =
            it.about.iter().any(|key| lasting.contains(key)) && !it.about.iter().any(|key| explained.contains(key));
        it.weight == Weight::Major && matters && is_unmatched && balance.remove(it.text.as_str()).is_some()
    });
    events
}
