//! Fills an action's slots from the words.

use super::account::Account;
use super::evidence::Evidence;
use super::hints::Hit;
use super::names::{self, Cover};
use super::search::Search;
use super::text::{Gap, Word};
use super::titles::{self, Title};
use crate::engine::{Action, Count, Game, Slot, SlotKind, SlotOption};
use crate::view::{Filling, Key};
use crate::words::speech::nominative;

/// What it costs to have to choose a value that the words do not give.
pub(super) const GUESS: f32 = 0.6;

pub(super) struct Filler<'a, 's, G: Game> {
    pub search: &'a Search<'s, G>,
    pub evidence: &'a Evidence<'a>,
    pub account: Account,
    /// The sentence's subject is the action's object, as in the passive, or as a lender is of a debt.
    pub is_reversed: bool,
    /// Where the thing that the action is about belongs.
    pub home: Option<G::Thing>,
    /// What the dice that are picked up show then, once those are known.
    pub rerolled: Option<Vec<String>>,
}

pub(super) fn is_needed(slot: &Slot) -> bool {
    matches!(slot.count, Count::One | Count::Set { least: 1.. } | Count::List { least: 1.., .. })
}

impl<G: Game> Filler<'_, '_, G> {
    /// A slot may depend on those before it, so the form is made again after each that changes. Titles get what is
    /// left.
    pub(super) fn fill(&mut self, mut filling: Filling) -> Option<Action<G>> {
        let (mut form, mut done) = (self.search.all.action(&filling)?, Vec::new());
        if self.search.hints.has_mark("listed", &filling.verb) {
            done.extend(form.slots().iter().filter(|slot| slot.kind == SlotKind::Name).map(|slot| slot.name.clone()));
            filling.values.extend(self.listed_names(&form));
            form = self.search.all.action(&filling)?;
        }
        let state = self.search.all.state;
        self.home = form.about().and_then(|about| G::home_of(state, G::thing_of(state, &about.key.as_ref()?.0)?));
        let is_last = |slot: &&Slot| {
            (
                slot.kind == SlotKind::Text && !is_needed(slot),
                slot.kind.is_title(),
                slot.kind.is_title() && is_needed(slot),
            )
        };
        while let Some(slot) =
            form.slots().iter().filter(|it| !it.is_fixed && !done.contains(&it.name)).min_by_key(is_last)
        {
            done.push(slot.name.clone());
            let Some(values) = self.values(slot, &filling) else { continue };
            let has_changed = values != slot.values || slot.is_blank || form.lacking().is_some();
            let none = values.is_empty().then(String::new);
            filling.values.extend(values.into_iter().chain(none).map(|value| (slot.name.clone(), value)));
            if has_changed {
                form = self.search.all.action(&filling)?;
            }
        }
        Some(form)
    }

    /// With `None` the slot keeps its default.
    fn values(&mut self, slot: &Slot, filling: &Filling) -> Option<Vec<String>> {
        let key = format!("slot.{}", slot.name.split('-').next().unwrap_or_default());
        let key = if self.search.hints.prior(&format!("slot.{}", slot.name)).is_some() {
            format!("slot.{}", slot.name)
        } else {
            key
        };
        let cue = self.evidence.hits(&key).max_by(|one, other| one.weight.total_cmp(&other.weight));
        // A slot that may be left out, and has hints of its own, is filled only after one of those.
        let is_gated = !is_needed(slot) && (self.search.hints.prior(&key).is_some() || slot.kind == SlotKind::Switch);
        if is_gated && cue.is_none() && slot.kind != SlotKind::Text {
            return None;
        }
        let has_options = !slot.kind.is_written() && !matches!(slot.kind, SlotKind::Number { .. });
        let listed = has_options.then(|| self.search.all.options(filling, &slot.name)).flatten();
        let slot = listed.as_ref().unwrap_or(slot);
        let values = match slot.kind {
            SlotKind::Switch => Some(slot.options.iter().map(|it| it.id.clone()).collect()),
            SlotKind::Text if is_gated => self.phrase_after(&key).map(|text| vec![text]),
            SlotKind::Text => {
                let is_kept = is_needed(slot) || self.has_story_for(slot);
                self.account.keeps_text |= is_kept;
                is_kept.then(|| vec![self.evidence.text.whole.to_owned()])
            }
            SlotKind::Name | SlotKind::Title => self.title(slot, &key).map(|title| vec![title]),
            SlotKind::Number { .. } if self.search.hints.has_mark("total", &slot.name) => self.surplus(slot, filling),
            SlotKind::Number { .. } => self.amount(slot, filling).map(|amount| vec![amount]),
            SlotKind::Date => self.date(slot),
            SlotKind::Dice => self.picked_dice(slot),
            _ if self.search.hints.has_mark("thrown", &slot.name) => self.thrown_dice(slot),
            _ if matches!(slot.count, Count::List { .. }) => self.sequence(slot),
            _ => self.choice(slot, cue.filter(|_| is_gated)),
        };
        cue.filter(|_| values.is_some()).inspect(|cue| self.account.take_hit(cue, 0.6));
        let is_open = slot.is_blank || slot.options.iter().filter(|it| it.is_usual).count() != 1;
        if values.is_none() && self.search.hints.has_mark("named", &slot.name) {
            self.account.doubts.has_guess = true;
            self.account.bonus -= 4.0 * GUESS;
        }
        let state = self.search.all.state;
        let is_of_things = || slot.options.iter().any(|it| G::thing_of(state, &it.id).is_some());
        self.account.doubts.assumes_thing |= values.is_none() && is_needed(slot) && is_of_things();
        if values.is_none() && is_needed(slot) && is_open {
            self.account.doubts.has_guess |= slot.kind == SlotKind::Choice;
            self.account.doubts.is_made_up |= is_of_things();
            let others = slot.options.iter().filter(|it| it.is_usual && !slot.values.contains(&it.id));
            let others = others.filter(|_| slot.kind == SlotKind::Choice).take(2);
            self.account.other_readings.extend(others.map(|it| (slot.name.clone(), it.id.clone())));
            // "Bob wants a workhorse" is a whole thought, though the vanger has no name yet.
            self.account.bonus -= GUESS * if slot.is_blank && slot.kind != SlotKind::Name { 4.0 } else { 1.0 };
        }
        values
    }

    /// «За карту болот»: a cue, and the words after it that no other slot has taken. Or else a first or last clause of which
    /// nothing has been made, as in «на два цикла позже, шторм». A post is kept whole anyway.
    fn phrase_after(&mut self, cue: &str) -> Option<String> {
        let text = self.evidence.text;
        // «За 2 биба» is a price. As a reason it would read as if it had been paid.
        let is_sum = |place: &usize| self.evidence.is_in_sum(*place);
        let is_free =
            |place: &usize| !self.account.is_used[*place] && text.words[*place].gap != Gap::Sentence && !is_sum(place);
        // The word right after the cue may have hinted at the move too, as «клад» does.
        let hints =
            |place: usize| self.evidence.hits.keys().any(|key| key.contains('/') && self.evidence.is_at(key, place));
        let phrase = |start: usize| {
            let is_first =
                |place: usize| place == start + 1 && hints(place) && !self.evidence.is_at("unit.amount", place);
            let length = (start + 1..text.words.len()).take_while(|it| is_free(it) || is_first(*it)).count();
            // A preposition whose name another slot has taken would be left hanging.
            start..=(start..=start + length).rfind(|it| !text.words[*it].is_small).unwrap_or(start)
        };
        let mut phrases = self.evidence.places(cue).into_iter().map(phrase);
        let spare_clause = || {
            let is_comma = |word: &Word<'_>| word.gap == Gap::Comma;
            let (first, last) = text.words.iter().position(is_comma).zip(text.words.iter().rposition(is_comma))?;
            let is_left = |place: usize| self.account.worth[place] == 0.0;
            // In «Тимур меня убедил», the name has also said whose request it is.
            let is_spare = |place: usize| (is_left(place) || self.evidence.is_named(place)) && !is_sum(&place);
            // One word before a comma is mostly «ладно» or a name.
            let first = (first > 1).then(|| 0..=first - 1);
            let mut clauses = [last..=text.words.len() - 1].into_iter().chain(first);
            clauses.find(|places| {
                places.clone().all(is_spare) && places.clone().any(|it| is_left(it) && self.evidence.says_something(it))
            })
        };
        let places =
            phrases.find(|it| it.start() < it.end()).or_else(spare_clause).filter(|_| self.search.writer.is_none())?;
        let bytes = text.words[*places.start()].bytes.start..text.words[*places.end()].bytes.end;
        let closing = text.whole[bytes.end..].chars().next().filter(|it| "»”\")".contains(*it));
        self.account.take_all(places, 0.1);
        Some(text.whole[bytes].chars().chain(closing).collect())
    }

    /// The slot keeps a story, and the line says more than its other slots have taken.
    fn has_story_for(&self, slot: &Slot) -> bool {
        self.search.writer.is_none()
            && self.evidence.words_left(&self.account) > 0
            && self.search.hints.has_mark("retells", &slot.name)
    }

    /// Gives each slot for a name one of the words with a capital, in their order, if there are just as many. Otherwise
    /// nothing says which is which.
    fn listed_names(&mut self, form: &Action<G>) -> Vec<(String, String)> {
        let (evidence, words) = (self.evidence, &self.evidence.text.words);
        let is_name = |place: &usize| {
            let word = &words[*place];
            word.is_proper()
                || word.typed.starts_with(char::is_uppercase) && !word.is_small && !evidence.is_hint(*place)
        };
        let places: Vec<usize> = (0..words.len()).filter(is_name).collect();
        // In "Ann and Bob: Ann has Kong…", the later mention has the order.
        let is_last = |place: &&usize| names::find(words[**place].typed, words, |other| other > **place).is_none();
        let last: Vec<usize> = places.iter().filter(is_last).copied().collect();
        let name = |run: &[usize]| {
            let typed = run.iter().map(|place| words[*place].typed).collect::<Vec<_>>().join(" ");
            nominative(&typed).unwrap_or(typed)
        };
        let is_one_name = |one: &usize, next: &usize| one + 1 == *next && words[*next].gap == Gap::Space;
        let found: Vec<String> = last.chunk_by(is_one_name).map(name).collect();
        let slots: Vec<_> =
            form.slots().iter().filter(|slot| slot.kind == SlotKind::Name).map(|it| it.name.clone()).collect();
        self.account.take_all(places, 1.0);
        self.account.doubts.has_guess = true;
        if found.len() == slots.len() { slots.into_iter().zip(found).collect() } else { Vec::new() }
    }

    fn title(&mut self, slot: &Slot, cue: &str) -> Option<String> {
        let is_used = |place: usize| self.account.is_used[place];
        let Title { places, title, sure, other } =
            titles::cut(self.evidence, &is_used, cue, slot.kind == SlotKind::Name)?;
        // A capital before «раса» does not name the race.
        let is_before_cue = self.evidence.places(cue).first().is_some_and(|cue| places.end < *cue);
        if (sure < 1.0 || is_before_cue) && !is_needed(slot) {
            return None;
        }
        // A name is mostly one word, but «Дворец плесени» is a name too.
        let as_title = || titles::cut(self.evidence, &is_used, cue, false).filter(|it| it.places.start == places.start);
        let other = if slot.kind == SlotKind::Name {
            as_title().map(|it| it.title).filter(|it| *it != title).or(other)
        } else {
            other
        };
        // In a line, «броню ставлю на 23» is sooner about «Плесневая броня» than about a new one.
        let is_old = |place: usize| {
            self.evidence.mentions.iter().any(|(_, cover)| cover.words.iter().any(|it| it.0 == place && it.1 > 2.3))
        };
        self.account.bonus -=
            if self.search.writer.is_none() && places.clone().all(is_old) { 2.5 * GUESS } else { 0.0 };
        self.account.doubts.has_guess |= sure < 1.0;
        self.account.doubts.is_made_up |= sure < 0.25 || self.evidence.text.words[places.start].is_earlier();
        self.account.other_readings.extend(other.map(|title| (slot.name.clone(), title)));
        self.account.take_all(places, (0.3 + 0.3 * sure).clamp(0.1, 1.5));
        Some(title)
    }

    /// What points to the option: its own name, that of whom it stands for, or a hint.
    fn cover_of(&self, option: &SlotOption) -> Option<(Cover, bool)> {
        let (words, is_free) = (&self.evidence.text.words, |place: usize| !self.account.is_used[place]);
        let thing = G::thing_of(self.search.all.state, &option.id);
        // A kind in another clause counts for little: in «строим казарму и исследуем радар», each has its own.
        let nearness = |place: usize| words[place].weight.powi(4);
        let as_kind = |cover: Cover| {
            let factor = 0.38 * cover.start().map_or(1.0, nearness);
            cover.times(factor)
        };
        let named = names::find(&option.label, words, is_free)
            .map(|cover| if thing.is_some() { cover } else { as_kind(cover) });
        let stood_for =
            thing.and_then(|thing| self.search.stand_in(thing, words, &is_free).or_else(|| self.located(thing)));
        // A word that has picked the verb may say the kind too, as «строит» does.
        let hinted = self
            .evidence
            .hits(&format!("option.{}", option.id))
            .chain(self.evidence.hits("option.home").filter(|_| thing.is_some() && thing == self.home))
            .filter(|hit| hit.is_shared || is_free(hit.places[0]) || thing.is_none());
        let hinted = hinted.map(|hit| {
            // A word with a capital is sooner part of the title, as «Питомник» is.
            let (place, is_proper) = (hit.places[0], thing.is_none() && words[hit.places[0]].is_proper());
            let worth = hit.weight * if is_proper { 0.2 } else { 0.6 } * nearness(place);
            (Cover { words: vec![(place, worth)], is_exact: false }, hit.is_shared || is_proper)
        });
        let all = named
            .into_iter()
            .chain(stood_for)
            .map(|cover| {
                // After an adjective, the word for a kind is part of the title: «стеклодувное дело».
                let is_shared = thing.is_none()
                    && cover.start().is_some_and(|place| titles::follows_adjective(self.evidence, place));
                (cover, is_shared)
            })
            .chain(hinted)
            .filter(|(cover, _)| thing.is_some() || !cover.start().is_some_and(|place| self.is_in_other_order(place)));
        all.reduce(|best, it| if it.0.worth() > best.0.worth() { it } else { best })
    }

    /// As the kind is in «нужна водокачка, а учёные пусть изучают технологию сушки», for the first clause.
    fn is_in_other_order(&self, place: usize) -> bool {
        let (evidence, words) = (self.evidence, &self.evidence.text.words);
        let is_joined =
            |at: usize| words[at.min(place) + 1..=at.max(place)].iter().all(|it| it.gap == Gap::Space && !it.is_own());
        let is_verb = |hit: &Hit| {
            let at = hit.places[0];
            hit.weight > 2.0 && !words[at].is_own() && !evidence.is_at("title.kind", at) && is_joined(at)
        };
        !words[place].is_own()
            && evidence.hits.iter().any(|(key, hits)| Search::<G>::is_move(key) && hits.iter().any(is_verb))
    }

    /// «Едет в Лампассы» names the world that this escave is in.
    fn located(&self, place: G::Thing) -> Option<Cover> {
        let state = self.search.all.state;
        let is_there = |key: &Key| {
            G::thing_of(state, &key.0)
                .is_some_and(|it| G::owner(state, it) == Some(it) && G::home_of(state, it) == Some(place))
        };
        let is_goal =
            |start: usize| !self.account.is_used[start] && self.evidence.is_at("place.to", start.wrapping_sub(1));
        let found =
            self.evidence.mentions.iter().find(|(key, cover)| cover.start().is_some_and(is_goal) && is_there(key));
        found.map(|(_, cover)| cover.clone().times(0.7))
    }

    fn choice(&mut self, slot: &Slot, cue: Option<&Hit>) -> Option<Vec<String>> {
        let mut found: Vec<_> = slot.options.iter().filter_map(|it| Some((it, self.cover_of(it)?))).collect();
        let words = &self.evidence.text.words;
        let is_earlier = |cover: &Cover| cover.start().is_some_and(|place| words[place].is_earlier());
        let may_be_understood = |option: &SlotOption| {
            G::thing_of(self.search.all.state, &option.id).is_some() && !self.search.hints.has_mark("named", &slot.name)
        };
        found.retain(|(option, (cover, _))| !is_earlier(cover) || may_be_understood(option));
        found.retain(|(_, (cover, _))| !cover.start().is_some_and(|place| self.evidence.is_ruled_out(place)));
        // In «создаём артефакт и строим мельницу», the first kind is not the mill's.
        let own_kind = found.iter().filter(|(it, _)| G::thing_of(self.search.all.state, &it.id).is_none());
        if let Some(own) = own_kind.filter_map(|(_, (cover, _))| cover.start()).filter(|it| words[*it].is_own()).min() {
            found.retain(|(_, (cover, _))| cover.start() >= Some(own));
        }
        // Of several that are named, the one after a cue or after the subject is meant.
        let after = cue.map(|cue| cue.places[0]).or(self.account.subject.as_ref().and_then(Cover::start));
        let rank = |(option, (cover, _)): &(&SlotOption, (Cover, bool))| {
            cover.worth() + if option.is_usual { 1.0 } else { 0.0 } + if cover.start() > after { 0.1 } else { 0.0 }
                - 0.001 * cover.start().unwrap_or_default() as f32
        };
        found.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
        let mut chosen = Vec::new();
        for (option, (cover, is_shared)) in found {
            let is_further = !chosen.is_empty() || matches!(slot.count, Count::Set { least: 0 });
            let is_taken = !chosen.is_empty() && cover.words.iter().any(|(place, _)| self.account.is_used[*place]);
            if is_further && (is_taken || !option.is_usual)
                || !chosen.is_empty() && !matches!(slot.count, Count::Set { .. })
            {
                continue;
            }
            self.account.bonus -= if option.is_usual { 0.0 } else { 1.2 };
            if G::thing_of(self.search.all.state, &option.id).is_some() {
                self.weigh_roles(&cover);
                self.account.doubts.assumes_thing |= is_earlier(&cover);
                self.account.doubts.has_guess |= is_earlier(&cover) || self.acts_in_writers_place(&option.id, &cover);
            }
            self.account.take(&cover, is_shared);
            chosen.push(option.id.clone());
        }
        // «Все сходили».
        let all = self.evidence.hits(&format!("all.{}", slot.name)).next();
        if let Some(all) = all.filter(|_| chosen.is_empty() && matches!(slot.count, Count::Set { .. })) {
            self.account.take_hit(all, 2.0);
            chosen.extend(slot.options.iter().filter(|it| it.is_usual).map(|it| it.id.clone()));
        }
        // Nobody corrects a yes or a no to what it is.
        let flipped = || {
            slot.options
                .iter()
                .filter(|it| slot.name.starts_with("value") && slot.options.len() == 2 && !slot.values.contains(&it.id))
        };
        chosen.extend(flipped().filter(|_| chosen.is_empty()).map(|it| it.id.clone()).collect::<Vec<_>>());
        Some(chosen).filter(|chosen| !chosen.is_empty())
    }

    /// In a post, «Боря отдаёт склад» is not the writer's gift to him.
    fn acts_in_writers_place(&self, id: &str, cover: &Cover) -> bool {
        let state = self.search.all.state;
        let is_owner = G::thing_of(state, id).is_some_and(|it| G::owner(state, it) == Some(it));
        let words = &self.evidence.text.words;
        let follows_preposition =
            cover.start().and_then(|it| words.get(it.checked_sub(1)?)).is_some_and(|it| it.is_small);
        self.search.writer.is_some() && is_owner && cover.is_exact && !follows_preposition
    }

    /// Whoever acts is named first and in the nominative, unless the sentence is reversed.
    fn weigh_roles(&mut self, object: &Cover) {
        let Some(subject) = self.account.subject.clone() else { return };
        let by_case = f32::from(i8::from(subject.is_exact) - i8::from(object.is_exact)) * 0.3;
        let by_order = if subject.start() < object.start() { 0.2 } else { -0.2 };
        let fit = (by_case + by_order) * if self.is_reversed { -1.0 } else { 1.0 };
        self.account.bonus += fit;
        // Two names in other cases, as in «верни Марине то, что у Лёши», do not say who acts.
        self.account.doubts.has_guess |=
            fit < 0.0 || self.search.writer.is_none() && !subject.is_exact && !object.is_exact;
    }

    /// The options that are named, in the order of the words.
    fn sequence(&mut self, slot: &Slot) -> Option<Vec<String>> {
        let (words, mut found) = (&self.evidence.text.words, Vec::new());
        let named =
            |it: &SlotOption| Some((names::find(&it.label, words, |at| !self.account.is_used[at])?, it.id.clone()));
        let mut all: Vec<_> = slot.options.iter().filter_map(named).collect();
        all.sort_by(|one, other| other.0.worth().total_cmp(&one.0.worth()));
        for (cover, id) in all {
            if cover.words.iter().all(|(place, _)| !self.account.is_used[*place]) && !self.evidence.is_too_dull(&cover)
            {
                self.account.take(&cover, false);
                found.push((cover.start(), id));
            }
        }
        found.sort();
        Some(found.into_iter().map(|(_, id)| id).collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
    }
}
