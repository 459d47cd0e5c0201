//! What stays the same while the texts of one request are looked at: the names, and the actions that are possible.

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::dice;
use super::evidence::Evidence;
use super::hints::{Hints, Hit, Hits};
use super::names::{self, Cover};
use super::numbers;
use super::text::{Text, Word};
use crate::engine::{Action, Game, Possibilities};
use crate::view::Key;
use crate::words::Verb;

/// How many things a verb is tried on.
const MOST_SUBJECTS: usize = 18;
/// How surely a player's name stands for what they play.
const AS_PLAYER: f32 = 0.97;
const AS_CHARACTER: f32 = 0.7;

/// By the verb, and the thing if they are about one.
type UsualActions<G> = HashMap<(&'static str, Option<Key>), Rc<[Action<G>]>>;

pub(super) struct Search<'a, G: Game> {
    pub all: &'a Possibilities<'a, G>,
    pub hints: &'static Hints,
    /// In a post, the thing that its writer plays.
    pub writer: Option<G::Thing>,
    /// Names that stand for a thing, such as its player's for an escave, each with how surely they do.
    pub stand_ins: Vec<(Key, String, f32)>,
    /// The parts of each thing's name.
    names: OnceCell<Vec<(Vec<String>, Key)>>,
    subjects: RefCell<HashMap<&'static str, Vec<G::Thing>>>,
    usual: RefCell<UsualActions<G>>,
}

impl<'a, G: Game> Search<'a, G> {
    pub(super) fn new(all: &'a Possibilities<'a, G>) -> Self {
        let (state, lang) = (all.state, all.lang);
        let people = [(G::players(state), AS_PLAYER), (G::characters(state, lang), AS_CHARACTER)];
        let people = people
            .into_iter()
            .flat_map(|(list, sure)| list.into_iter().filter_map(move |it| Some((G::key(it.seat?), it.name, sure))));
        let races = G::nicknames(state, lang).into_iter().map(|(thing, name)| (G::key(thing), name, 0.8));
        let (names, subjects, usual) = Default::default();
        Search {
            all,
            hints: Hints::of(G::ID),
            writer: None,
            stand_ins: people.chain(races).collect(),
            names,
            subjects,
            usual,
        }
    }

    /// The names that stand anywhere in the first words that it is asked about. A post asks about all of its own first.
    pub(super) fn names_among(&self, words: &[Word<'_>]) -> &[(Vec<String>, Key)] {
        let (state, lang) = (self.all.state, self.all.lang);
        let named = |thing| Some((names::parts(&G::name(state, thing, lang)?), thing));
        let is_there = |(parts, _): &(Vec<String>, _)| names::find_parts(parts, words, &|_| true).is_some();
        let may_be_id =
            |word: &Word<'_>| word.plain.starts_with(char::is_alphabetic) && word.plain.ends_with(char::is_numeric);
        let by_id = |thing| Some((vec![names::id_in(&G::key(thing))?.to_owned()], thing));
        self.names.get_or_init(|| {
            let things = G::things(state);
            let ids = words.iter().any(may_be_id).then(|| things.iter().copied().filter_map(by_id));
            let all = things.iter().copied().filter_map(named).chain(ids.into_iter().flatten());
            all.filter(is_there).map(|(parts, it)| (parts, G::key(it))).collect()
        })
    }

    /// Parts «Глоркс-Некросс», which is two names, and «вангер-мамочка», which is two kinds.
    /// It leaves «Завет-Застой», which is one.
    pub(super) fn with_pairs_parted<'t>(&self, words: Vec<Word<'t>>) -> Vec<Word<'t>> {
        let (state, lang) = (self.all.state, self.all.lang);
        let thing_named = |word: &Word<'_>| {
            let is_it = |name: String| names::find(&name, std::slice::from_ref(word), |_| true).is_some();
            G::things(state).into_iter().find(|thing| G::name(state, *thing, lang).is_some_and(is_it))
        };
        let are_kinds = |halves: &[Word<'_>]| self.hints.hits(halves, "title.kind").values().flatten().count() > 1;
        let are_two = |halves @ [one, other]: &[Word<'_>; 2]| {
            are_kinds(halves)
                || self.writer.is_none()
                    && thing_named(one).is_some_and(|first| thing_named(other).is_some_and(|second| first != second))
        };
        words.into_iter().flat_map(|word| word.halves().filter(are_two).map_or(vec![word], Vec::from)).collect()
    }

    pub(super) fn evidence<'t>(&self, text: &'t Text<'t>) -> Evidence<'t> {
        let names = self.names_among(&text.words);
        let mention = |(parts, key): &(Vec<String>, Key)| {
            names::find_parts(parts, &text.words, &|_| true).map(|cover| (key.clone(), cover))
        };
        let mut mentions: Vec<_> = names.iter().filter_map(mention).collect();
        mentions.sort_by(|one, other| other.1.worth().total_cmp(&one.1.worth()));
        let mut evidence = Evidence {
            text,
            hits: self.hints.hits(&text.words, ""),
            numbers: Vec::new(),
            dice: Vec::new(),
            mentions,
            is_without_verb: false,
            is_clause: self.writer.is_some(),
        };
        // A post is written with more care than a line, and in its story a near miss is mostly another word.
        if self.writer.is_some() {
            evidence.hits.values_mut().for_each(|hits| hits.retain(|hit| !hit.has_slip));
        }
        // A command that could not be read still says which verb is meant.
        let verb = text.words.first().and_then(|first| G::MOVES.iter().find(|it| it.verb.is(&first.plain)));
        if let Some(known) = verb.filter(|_| self.writer.is_none() && !evidence.is_hint(0)) {
            evidence.hits.entry(known.verb.name).or_default().push(Hit::implied(0, 2.0));
        }
        evidence.mentions = evidence.mentions.iter().filter(|it| !evidence.is_too_dull(&it.1)).cloned().collect();
        evidence.add_spoiler_hint(self.hints);
        evidence.numbers = numbers::numbers(&evidence);
        let faces: Vec<_> = self.hints.marked("face.").collect();
        if !faces.is_empty() {
            evidence.dice = dice::readings(&evidence, &faces);
        }
        // A row of dice is a throw, whatever else is said.
        let throw = evidence.dice.iter().find(|runs| dice::dice_of(runs).len() > 3);
        if let Some(place) = throw.and_then(|runs| runs.first()).map(|run| run.places[0]) {
            evidence.imply(self.hints, "throws.", Hit::implied(place, 2.0));
        }
        evidence.is_without_verb = self.writer.is_none()
            && !Self::hints_at_move(&evidence.hits)
            && evidence.hits("note.private").all(|hit| hit.weight <= 2.0);
        if self.writer.is_none() {
            evidence.add_implied_hints(self.hints, G::chapter(self.all.state));
        }
        evidence
    }

    pub(super) fn is_move(key: &str) -> bool {
        G::MOVES.iter().any(|it| key.split('/').next() == Some(it.verb.name))
    }

    pub(super) fn hints_at_move(hits: &Hits) -> bool {
        hits.iter().any(|(key, hits)| Self::is_move(key) && hits.iter().any(|hit| hit.weight > 1.0))
    }

    /// What the player of that key plays. Any other key is returned as it is.
    pub(super) fn seat_for(&self, key: &Key) -> Key {
        let player = G::thing_of(self.all.state, &key.0).and_then(G::player);
        let seat = G::players(self.all.state).into_iter().find(|it| Some(it.id) == player).and_then(|it| it.seat);
        seat.map_or(key.clone(), G::key)
    }

    pub(super) fn stand_in(
        &self,
        thing: G::Thing,
        words: &[Word<'_>],
        is_free: &dyn Fn(usize) -> bool,
    ) -> Option<Cover> {
        let key = G::key(thing);
        let found = self.stand_ins.iter().filter(|it| it.0 == key).filter_map(|(_, name, sure)| {
            // A word in quotes is part of a title.
            let is_free = |place: usize| is_free(place) && (self.writer.is_some() || !words[place].is_quoted);
            let pet_form = || names::find_pet_form(name, words, &is_free).filter(|_| *sure == AS_PLAYER);
            // «Цикле» is one slip from «циксы», and a race or a counselor is seldom what a sentence names.
            let is_close = |it: &Cover| it.words.iter().any(|(place, worth)| *worth > 2.0 * words[*place].weight);
            let found =
                names::find(name, words, is_free).filter(|it| *sure == AS_PLAYER || is_close(it)).or_else(pet_form);
            // In a post, «липкий гарпун» and «храм Цифры» are titles, though they have a counselor's name.
            let acts = |it: &Cover| {
                it.start().is_some_and(|at| {
                    !words[at].is_own() || it.is_exact && words[at].typed.starts_with(char::is_uppercase)
                })
            };
            Some(found.filter(|it| self.writer.is_none() || *sure != AS_CHARACTER || acts(it))?.times(*sure))
        });
        found.reduce(|best, it| if it.worth() > best.worth() { it } else { best })
    }

    /// The verb's usual actions. If it can be used on very many things, only those of the things that the text points
    /// to.
    pub(super) fn usual(&self, verb: &'static Verb, evidence: &Evidence<'_>) -> Vec<Rc<[Action<G>]>> {
        let state = self.all.state;
        let about = |key: Option<Key>| {
            let actions = || self.all.usual(verb, key.as_ref()).into();
            self.usual.borrow_mut().entry((verb.name, key.clone())).or_insert_with(actions).clone()
        };
        let all_subjects = || Vec::from_iter(BTreeSet::from_iter(self.all.subjects(verb, &[])));
        let mut subjects = self.subjects.borrow_mut().entry(verb.name).or_insert_with(all_subjects).clone();
        if self.writer.is_none() && subjects.len() <= MOST_SUBJECTS {
            return vec![about(None)];
        }
        // A post can only give its writer's orders.
        subjects.retain(|it| self.writer.is_none() || Some(*it) == self.writer || G::owner(state, *it) == self.writer);
        if subjects.len() > MOST_SUBJECTS / 2 {
            let place = |thing: G::Thing| {
                Some(G::key(thing)).and_then(|key| evidence.mentions.iter().position(|it| it.0 == key))
            };
            let is_owned = |thing| {
                G::owner(state, thing).is_some_and(|owner| {
                    place(owner).is_some() || self.stand_in(owner, &evidence.text.words, &|_| true).is_some()
                })
            };
            let is_owner = |thing| G::owner(state, thing) == Some(thing);
            subjects.sort_by_cached_key(|it| {
                (place(*it).unwrap_or(usize::MAX), !is_owned(*it), !is_owner(*it), Reverse(*it))
            });
            subjects.truncate(MOST_SUBJECTS / 3);
        }
        // No thing has the empty key, so it gives the actions that are about none.
        let general = self.writer.is_none().then(|| Key(String::new()));
        subjects.into_iter().map(G::key).chain(general).map(Some).map(about).collect()
    }
}
