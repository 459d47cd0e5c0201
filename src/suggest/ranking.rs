//! Scores the actions that are possible against a text.

use super::AS_NOTE;
use super::account::{Account, Doubts};
use super::evidence::Evidence;
use super::filling::Filler;
use super::hints::Hit;
use super::names::{self, Cover};
use super::numbers::{Number, Unit};
use super::search::Search;
use super::text::Word;
use super::titles;
use crate::engine::{Action, Game, Possibilities, Slot};
use crate::view::{Filling, Key};
use crate::words::Verb;
use crate::words::common::NOTE;

/// How many of the most promising actions have their slots filled, which is the slow part.
const MOST_FILLED: usize = 14;
/// However many hints an action has, they are worth no more than this.
const MOST_FROM_HINTS: f32 = 5.0;
/// What each word costs that an action makes nothing of.
const LEFT_OVER: f32 = 0.22;
/// What it costs to be the best action again, about a thing that the words fit less well.
const OTHER_SUBJECT: f32 = 3.0;
/// What it costs that the rules refuse an action.
pub(super) const REFUSED: f32 = 3.3;

pub(super) struct Guess<G: Game> {
    pub score: f32,
    /// How much of that comes from its hints.
    pub hinted: f32,
    pub doubts: Doubts,
    pub action: Action<G>,
    /// The places of the words that it accounts for.
    pub used: Vec<usize>,
    /// It keeps the whole text, as a story or a description.
    pub keeps_text: bool,
    other_readings: Vec<(String, String)>,
}

impl<G: Game> Search<'_, G> {
    /// Any text can be kept with this verb, as a description is, so it needs no hint.
    fn keeps_any_text(&self, verb: &Verb) -> bool {
        self.hints.has_mark("keeps", verb.name)
    }

    /// What it costs to try the action on a thing that is named, though no word hints at it. Most actions are not tried
    /// so.
    fn unhinted(&self, keys: &[String]) -> Option<f32> {
        keys.iter().find_map(|key| self.hints.prior(&format!("unhinted.{key}")))
    }

    /// The actions of the verb that are tried though nothing hints at it: on the thing that the line names, or on none.
    fn without_hint(&self, verb: &'static Verb, evidence: &Evidence<'_>) -> Vec<Action<G>> {
        let is_its = |key: &str| key.split('/').next() == Some(verb.name);
        let is_unhinted = evidence.is_without_verb && self.hints.marked("unhinted.").any(is_its);
        let is_tried = is_unhinted || self.keeps_any_text(verb) && self.writer.is_none();
        let about = |key: &Key| if is_unhinted { self.seat_for(key) } else { key.clone() };
        let named =
            evidence.mentions.first().filter(|_| is_tried).map(|(key, _)| self.all.actions([verb], Some(&about(key))));
        let general = is_unhinted.then(|| self.all.usual(verb, Some(&Key(String::new()))));
        named.into_iter().chain(general).flatten().filter(|it| !self.ends_seat(it)).collect()
    }

    /// The action would take from a player all that they play.
    fn ends_seat(&self, action: &Action<G>) -> bool {
        let is_seat = |key: &Key| self.stand_ins.iter().any(|seat| seat.0 == *key);
        self.hints.has_mark("ends", action.verb.name)
            && action.about().and_then(|it| it.key.as_ref()).is_some_and(is_seat)
    }

    /// What the words say for the action before its slots are filled, and how much of that is from hints.
    fn account(&self, evidence: &Evidence<'_>, action: &Action<G>, is_asked: bool) -> Option<(Account, f32)> {
        let (state, words) = (self.all.state, &evidence.text.words);
        let mut account = Account::new(words.len());
        let keys: Vec<String> = [action.verb.name.to_owned()]
            .into_iter()
            .chain(action.case().map(|case| format!("{}/{case}", action.verb.name)))
            .collect();
        let has_title = action.slots().iter().any(|slot| slot.kind.is_title());
        evidence
            .hints_at(&keys)
            .filter(|hit| !titles::holds_hint(evidence, &keys, hit, has_title))
            .for_each(|hit| account.take_hit(hit, 1.0));
        let hinted = account.total();
        // «У Пети 3 биба» does not say whether he gets them or has them.
        let is_only_unit = |hit: &Hit| evidence.is_at("unit.amount", hit.places[0]);
        account.doubts.has_guess = hinted > 0.0
            && evidence.hints_at(&keys).all(|hit| hit.is_shared)
            && evidence.hints_at(&keys).any(is_only_unit)
            && !evidence.numbers.iter().any(|it| it.is_signed);
        if hinted == 0.0 && !is_asked && !self.keeps_any_text(action.verb) {
            account.bonus += self.unhinted(&keys).filter(|_| evidence.is_without_verb)?;
            account.doubts.has_guess = true;
        }
        account.bonus +=
            keys.iter().filter_map(|key| self.hints.prior(key)).sum::<f32>() - (hinted - MOST_FROM_HINTS).max(0.0);
        let against = keys.iter().flat_map(|key| evidence.hits(&format!("against.{key}")));
        let against: f32 = against.filter(|hit| words[hit.places[0]].is_own()).map(|hit| hit.weight).sum();
        account.bonus -= against;
        account.doubts.has_guess |= against > 2.0;
        account.bonus += match (is_asked, hinted) {
            (_, 0.0) => 0.0,
            (true, _) => 1.0,
            (false, ..1.9) => -1.5,
            (false, _) => 0.0,
        };
        let any_player = || self.stand_ins.iter().find_map(|(_, name, _)| names::find(name, words, |_| true));
        let Some(about) = action.about() else {
            // Whoever is named may just be the one who draws the card or throws the dice.
            let player = any_player().inspect(|cover| account.take(&cover.clone().times(0.4), true));
            // But a verb's form for all, such as passing everything, is not what was said of one of them.
            account.doubts.has_guess |=
                player.is_some() && action.case().is_some() && !self.hints.has_mark("own", action.verb.name);
            return Some((account, hinted));
        };
        let thing = about.key.as_ref().and_then(|key| G::thing_of(state, &key.0));
        let by_id = || names::find(names::id_in(about.key.as_ref()?)?, words, |_| true);
        let own = names::find(&about.text, words, |_| true).or_else(by_id);
        own.iter().for_each(|cover| account.take(cover, false));
        // «Подкоп под Подиш» is not Podish's doing.
        let before = own.as_ref().and_then(Cover::start).and_then(|place| place.checked_sub(1));
        account.bonus -= if before.is_some_and(|place| evidence.is_at("object.after", place)) { 2.0 } else { 0.0 };
        // Its owner is named to say which thing is meant, or in its place.
        let owner = thing.map(|thing| G::owner(state, thing).unwrap_or(thing));
        // After «по имени» comes a new name, however like an old one it is.
        let is_free = |place: usize| !account.is_used[place] && !evidence.is_at("title.cue", place.wrapping_sub(1));
        let is_owner = owner == thing;
        let by_name = owner
            .filter(|_| !is_owner)
            .and_then(|owner| names::find(&G::name(state, owner, self.all.lang)?, words, is_free));
        let by_player = owner.and_then(|owner| self.stand_in(owner, words, &is_free));
        let owners: Vec<Cover> = by_name.into_iter().chain(by_player).collect();
        owners.iter().for_each(|cover| {
            account.take(&cover.clone().times(if is_owner && own.is_none() { 1.0 } else { 0.45 }), false)
        });
        account.subject = own.clone().or(owners.first().filter(|_| is_owner).cloned());
        if let Some(thing) = thing.filter(|_| account.subject.is_none() && !owners.is_empty()) {
            account.subject = self.named_by_kind(evidence, thing).inspect(|cover| account.take(cover, false));
        }
        // What a vanger earns or loses is its escave's.
        if is_owner && account.subject.is_none() && keys.iter().any(|key| self.hints.has_mark("counts", key)) {
            let is_its = |key: &Key| G::thing_of(state, &key.0).and_then(|it| G::owner(state, it)) == thing;
            let first = evidence.mentions.iter().find(|(key, cover)| cover.start() == Some(0) && is_its(key));
            account.subject =
                first.map(|(_, cover)| cover.clone().times(0.6)).inspect(|cover| account.take(cover, false));
        }
        if is_asked && hinted > 0.0 && account.subject.is_none() && owners.is_empty() && !is_owner {
            // Whoever is named may be the one who answers, as a defender is who refuses the attacker's demand.
            any_player().inspect(|cover| account.take(&cover.clone().times(0.7), true));
        }
        account.bonus += match () {
            () if account.subject.is_some() => 0.0,
            () if self.writer.is_some() && self.writer == thing => 2.4,
            () if is_asked || !owners.is_empty() => -0.3,
            // So few cards can be used or bought at a time that each is worth offering.
            () if self.hints.has_mark("unnamed", action.verb.name) => {
                account.doubts.has_guess = true;
                -1.2
            }
            // Nothing says who acts.
            () => {
                (account.doubts.has_guess, account.doubts.is_made_up) = (true, true);
                -1.5
            }
        };
        Some((account, hinted))
    }

    /// «Мамочка Жени» is the one of hers whose sheet has that word.
    fn named_by_kind(&self, evidence: &Evidence<'_>, thing: G::Thing) -> Option<Cover> {
        evidence.hits("title.kind").next()?;
        let is_kind = |place: usize| evidence.is_at("title.kind", place);
        let fields = G::sheet(self.all.state, thing, self.all.lang).fields;
        fields.iter().find_map(|it| names::find(&it.value, &evidence.text.words, is_kind)).map(|it| it.times(0.5))
    }

    /// A post's writer is always taken to act, so words that turn a move round would give its opposite.
    fn may_be_meant(&self, verb: &Verb, evidence: &Evidence<'_>) -> bool {
        let is_order = || !self.hints.has_mark("post.never", verb.name) && !evidence.reverses(verb.name);
        verb.name != NOTE.name && (self.writer.is_none() || is_order())
    }

    /// If a line's hints lead to nothing that beats a note, they may be there by chance. So it is also read without them.
    pub(super) fn rank_line(&self, evidence: &Evidence<'_>) -> Vec<Guess<G>> {
        let mut guesses = self.rank(evidence);
        let number = evidence.numbers.first().filter(|_| !evidence.mentions.is_empty());
        if (!evidence.is_without_verb || number.is_some()) && guesses.iter().all(|it| it.score < AS_NOTE) {
            let mut bare = Evidence { is_without_verb: true, ..evidence.clone() };
            bare.hits.retain(|key, _| !Self::is_move(key));
            bare.add_implied_hints(self.hints, G::chapter(self.all.state));
            // «Памятник на 6».
            number.inspect(|it| bare.imply(self.hints, "dates.", Hit::implied(it.places[0], 2.0)));
            let after_note = |it: Guess<G>| Guess {
                doubts: Doubts { has_guess: true, ..it.doubts },
                score: it.score.min(AS_NOTE) - 0.3,
                ..it
            };
            guesses.extend(self.rank(&bare).into_iter().map(after_note));
            guesses.sort_by(|one, other| other.score.total_cmp(&one.score));
        }
        guesses
    }

    /// The best is first.
    pub(super) fn rank(&self, evidence: &Evidence<'_>) -> Vec<Guess<G>> {
        let (all, open) = (self.all, G::decisions(self.all.state));
        let settling: Vec<&str> = open.iter().flat_map(G::settling).map(|verb| verb.name).collect();
        let mut promising = Vec::new();
        for verb in Possibilities::<G>::verbs().filter(|verb| self.may_be_meant(verb, evidence)) {
            let (is_hinted, may_settle) = (evidence.hits_of_verb(verb).next().is_some(), settling.contains(&verb.name));
            if !is_hinted && !may_settle {
                for action in self.without_hint(verb, evidence) {
                    let account = self.account(evidence, &action, false);
                    promising.extend(account.map(|(account, hinted)| {
                        (account.total(), account, hinted, action.filling(|slot| slot.is_fixed))
                    }));
                }
                continue;
            }
            // What is named is tried even if it makes no sense now, so that the host can see why not.
            let is_tried = is_hinted && (self.writer.is_none() || self.hints.has_mark("post.refused", verb.name));
            let named = evidence.mentions.iter().take(if is_tried { 3 } else { 0 });
            let unusual = named
                .flat_map(|(key, _)| all.actions([verb], Some(key)))
                .filter(|it| !it.is_usual() && it.lacking().is_none());
            let (usual, mut unusual) = (self.usual(verb, evidence), unusual.collect::<Vec<_>>());
            // Real dice may be named in a game where the program usually throws them.
            let is_thrown = |it: &Action<G>| {
                let key = format!("{}/{}", verb.name, it.case().unwrap_or_default());
                !it.is_usual() && self.hints.has_mark("throws", &key) && evidence.hits(&key).next().is_some()
            };
            if self.hints.has_mark("own", verb.name) {
                unusual.extend(all.actions([verb], None).into_iter().filter(is_thrown));
            }
            for action in usual.iter().flat_map(|it| it.iter()).chain(&unusual) {
                let settles = |mv| open.iter().any(|decision| G::settles(all.state, mv, decision));
                let is_asked = may_settle && action.is_usual() && action.content.as_move().is_some_and(settles);
                let account = self.account(evidence, action, is_asked);
                promising.extend(account.map(|(account, hinted)| {
                    (
                        account.total() - if action.is_usual() { 0.0 } else { 1.0 },
                        account,
                        hinted,
                        action.filling(|slot| slot.is_fixed),
                    )
                }));
            }
        }
        promising.sort_by(|one, other| other.0.total_cmp(&one.0));
        let guess = |(_, account, hinted, filling): (f32, Account, f32, Filling)| {
            let is_reversed = evidence.hits("passive").next().is_some() || evidence.reverses(&filling.verb);
            let mut filler = Filler { search: self, evidence, account, is_reversed, home: None, rerolled: None };
            let action = filler.fill(filling)?;
            // In a post, the passive mostly tells what has been done to its writer.
            filler.account.doubts.has_guess |= is_reversed && self.writer.is_some();
            filler.account.doubts.is_made_up |= self.is_about_another(evidence, &filler.account);
            // A line that is played at once loses these words, or shows them to all as a reason. A post is kept whole.
            let loses_words = self.writer.is_none()
                && (action.reason().is_some() || !filler.account.keeps_text)
                && evidence.words_left(&filler.account) > 1;
            // Any line would do as a story, so one that no word calls so must not use up a decision at once.
            filler.account.doubts.has_guess |=
                filler.account.keeps_text && hinted < 1.9 && !self.keeps_any_text(action.verb);
            filler.account.doubts.is_others = self.leaves_somebody_out(evidence, &filler.account);
            let has_guess = filler.account.doubts.has_guess
                || loses_words
                || filler.account.doubts.is_others
                || evidence.says_more_than(&filler.account);
            Some(Guess {
                score: self.score(evidence, &filler.account, &action, hinted),
                doubts: Doubts { has_guess, ..filler.account.doubts },
                keeps_text: filler.account.keeps_text,
                hinted,
                action,
                used: (0..evidence.text.words.len()).filter(|place| filler.account.worth[*place] > 0.0).collect(),
                other_readings: filler.account.other_readings,
            })
        };
        let mut guesses: Vec<Guess<G>> = promising
            .into_iter()
            .take(if evidence.is_clause { MOST_FILLED / 3 } else { MOST_FILLED })
            .filter_map(guess)
            .collect();
        guesses.extend(guesses.iter().filter_map(|guess| self.without_extras(guess)).collect::<Vec<_>>());
        guesses.sort_by(|one, other| other.score.total_cmp(&one.score));
        self.prefer_settling(evidence, &mut guesses);
        // The same move by somebody else is seldom the second choice of words that say who acts.
        if let Some((best, rest)) = guesses.split_first_mut().filter(|(best, _)| !best.doubts.is_made_up) {
            let is_variant = |it: &&mut Guess<G>| {
                it.doubts.has_guess
                    && (it.doubts.is_made_up || !best.doubts.has_guess && it.action.case() == best.action.case())
                    && it.action.verb.name == best.action.verb.name
                    && it.action.about() != best.action.about()
            };
            rest.iter_mut().filter(is_variant).for_each(|it| it.score -= OTHER_SUBJECT);
            rest.sort_by(|one, other| other.score.total_cmp(&one.score));
        }
        // The words fit two things alike, so the first of them is only a guess.
        if let [best, next, ..] = &mut guesses[..] {
            best.doubts.has_guess |= best.score - next.score < 0.05 && best.action.about() != next.action.about();
        }
        let others = guesses.first().filter(|_| self.writer.is_none()).map(|best| self.other_readings(best));
        guesses.extend(others.unwrap_or_default());
        guesses
    }

    /// While a setback waits for its request, a delay of that request is most likely the setback.
    fn prefer_settling(&self, evidence: &Evidence<'_>, guesses: &mut [Guess<G>]) -> Option<()> {
        let (all, open) = (self.all, G::decisions(self.all.state));
        let best = guesses.first().filter(|it| self.hints.has_mark("stands-in", it.action.verb.name))?;
        ["date.sooner", "date.later"].iter().find_map(|key| evidence.hits(key).next())?;
        let due =
            |it: &Guess<G>| Some(all.forecast(&it.action)).filter(|it| it.refusal.is_none()).map(|it| it.outlook.due);
        let settles = |mv| open.iter().any(|decision| G::settles(all.state, mv, decision));
        let best_due = due(best);
        let place = guesses.iter().position(|it| {
            it.score > AS_NOTE
                && it.action.about() == best.action.about()
                && it.action.content.as_move().is_some_and(settles)
                && due(it) == best_due
        })?;
        guesses[place].score = best.score + 0.1;
        guesses[..=place].rotate_right(1);
        Some(())
    }

    /// In a post, a clause may leave its subject to the words before it, but not if it names one of the same sort.
    fn is_about_another(&self, evidence: &Evidence<'_>, account: &Account) -> bool {
        let words = &evidence.text.words;
        let Some(place) = account.subject.as_ref().and_then(Cover::start).filter(|it| !words[*it].is_own()) else {
            return false;
        };
        let sort = |key: &Key| G::thing_of(self.all.state, &key.0).as_ref().map(std::mem::discriminant);
        let subject = evidence.mentions.iter().find(|(_, cover)| cover.start() == Some(place)).map(|it| sort(&it.0));
        let is_left = |it: usize| words[it].is_own() && account.worth[it] == 0.0 && evidence.is_named(it);
        let mut others = evidence.mentions.iter().filter(|(_, cover)| cover.start().is_some_and(is_left));
        words[..place].iter().any(Word::is_own) || others.any(|(key, _)| Some(sort(key)) == subject)
    }

    /// In a post, «Тоня строит коридор» is news of a neighbour, and no order of the writer's.
    fn leaves_somebody_out(&self, evidence: &Evidence<'_>, account: &Account) -> bool {
        let (state, words) = (self.all.state, &evidence.text.words);
        let is_left = |place: usize| words[place].is_own() && account.worth[place] == 0.0;
        let Some(writer) = self.writer else { return false };
        let is_foreign =
            |key: &Key| G::thing_of(state, &key.0).and_then(|it| G::owner(state, it)).is_some_and(|it| it != writer);
        let mut people = self.stand_ins.iter().filter(|it| it.0 != G::key(writer));
        let mut named = evidence
            .mentions
            .iter()
            .filter(|(_, cover)| cover.start().is_some_and(|place| is_left(place) && evidence.is_named(place)));
        people.any(|(_, name, _)| names::find(name, words, is_left).is_some()) || named.any(|(key, _)| is_foreign(key))
    }

    /// The same with each other value that one of its slots may as well have, if the rules allow that.
    fn other_readings(&self, guess: &Guess<G>) -> Vec<Guess<G>> {
        let read = |(rank, (name, value)): (usize, &(String, String))| {
            let mut filling = guess.action.filling(|slot| !slot.is_blank && slot.name != *name);
            filling.values.push((name.clone(), value.clone()));
            let action = self.all.action(&filling).filter(|it| self.all.forecast(it).refusal.is_none())?;
            Some(Guess {
                action,
                score: guess.score - 0.2 - rank as f32,
                doubts: Doubts { has_guess: true, ..guess.doubts },
                other_readings: Vec::new(),
                used: guess.used.clone(),
                ..*guess
            })
        };
        guess.other_readings.iter().enumerate().filter_map(read).take(2).collect()
    }

    /// The same without the values that may have been named only in passing, if it has any.
    fn without_extras(&self, guess: &Guess<G>) -> Option<Guess<G>> {
        let is_extra = |slot: &Slot| !slot.values.is_empty() && self.hints.has_mark("extra", &slot.name);
        guess.action.slots().iter().any(is_extra).then_some(())?;
        let action = self.all.action(&guess.action.filling(|slot| !is_extra(slot)))?;
        Some(Guess { action, score: guess.score - 0.1, other_readings: Vec::new(), used: guess.used.clone(), ..*guess })
    }

    fn score(&self, evidence: &Evidence<'_>, account: &Account, action: &Action<G>, hinted: f32) -> f32 {
        // An action that keeps the whole text has a use for any word.
        let keeps_text = account.keeps_text;
        let left = evidence.words_left(account) as f32 * if keeps_text { 0.3 } else { 1.0 };
        let forecast = self.all.forecast(action);
        // A payment's span follows from its sum: «четыре биба, чтобы на два цикла раньше».
        let hastens = self.hints.has_mark("hastens", action.verb.name);
        let is_missed = |it: &Number| it.unit != Unit::Unsaid && !(hastens && it.unit == Unit::Span);
        let follows_verb = account.subject.as_ref().and_then(Cover::start) == Some(1)
            && evidence.hits_of_verb(action.verb).any(|hit| hit.places == [0])
            && action.slots().iter().any(|slot| self.hints.has_mark("receives", &slot.name));
        let is_for_all =
            action.slots().iter().any(|slot| evidence.hits(&format!("all.{}", slot.name)).next().is_some());
        let faults = [
            (forecast.refusal.is_some(), REFUSED),
            (!forecast.warnings.is_empty(), 0.2),
            (!action.is_usual(), 0.8),
            (!action.is_whole(), 0.5),
            (forecast.is_idle && account.doubts.has_guess, REFUSED),
            // «У Подиша обвал, норы задерживаются» is not the end of Podish.
            (left > 0.9 && self.ends_seat(action), REFUSED),
            // In «на Шныря напал Кракен», the foe is not one to be guessed.
            (account.doubts.has_guess && !keeps_text && evidence.leaves_new_name(account), 1.5),
            // In «коптильня будет через два цикла», the unknown word is likely to be what it is about.
            (account.subject.is_none() && account.doubts.is_made_up && action.about().is_some() && left > 0.9, 2.0),
            // «Зацвело болото, все счастливы» is a story, and ends nobody's turn.
            (is_for_all && hinted <= 2.0 && left > 2.9, 1.5),
            // In "give Ann 2 beebs", she is not the one who gives them to somebody unnamed.
            (account.doubts.is_made_up && follows_verb, 1.5),
            (!keeps_text && evidence.numbers_left(account).any(is_missed), 1.5),
        ];
        account.total()
            - left * LEFT_OVER
            - faults.iter().filter(|(is_there, _)| *is_there).map(|(_, cost)| cost).sum::<f32>()
    }
}
