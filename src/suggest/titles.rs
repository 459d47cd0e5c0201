//! Cuts a new name or title out of the words that an action has left over.

use std::ops::Range;

use super::cases::{as_masculine, in_nominative};
use super::evidence::Evidence;
use super::hints::Hit;
use super::text::{Gap, Word};
use crate::lang::capitalized;
use crate::words::speech::nominative;

const LONGEST: usize = 4;
const VERB_ENDINGS: &str = "аю яю ает яет еет ует ирует ают яют уют аем яем уем ать ять ить еть уть ться тся лся лась лись лось ала ила али или ало ило шли шла шел";
const ADJECTIVE_ENDINGS: &str = "ый ий ой ая яя ое ее ые ие ую юю ого его ых их ей";

pub(super) fn ends_in(word: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| word.strip_suffix(ending).is_some_and(|stem| stem.chars().count() > 2))
}

pub(super) fn follows_adjective(evidence: &Evidence<'_>, place: usize) -> bool {
    let (words, before) = (&evidence.text.words, place.wrapping_sub(1));
    let is_adjective = words.get(before).is_some_and(|it| ends_in(&it.plain, ADJECTIVE_ENDINGS));
    is_adjective && words[place].gap == Gap::Space && !evidence.is_at("title.never", before)
}

/// The last word has no ending that a verb or an adjective has.
pub(super) fn ends_with_noun(words: &[Word<'_>]) -> bool {
    words.last().is_some_and(|it| {
        [ADJECTIVE_ENDINGS, VERB_ENDINGS, "ит ет ят ут ют им ем о ше же че ей"]
            .iter()
            .all(|endings| !ends_in(&it.plain, endings))
    })
}

/// The hint is only a word of what an earlier one of `keys` is about. `has_title` says that the action takes a title.
pub(super) fn holds_hint(evidence: &Evidence<'_>, keys: &[String], hit: &Hit, has_title: bool) -> bool {
    let (words, place) = (&evidence.text.words, hit.places[0]);
    let (before, is) = (place.wrapping_sub(1), |key: &str, place: usize| evidence.is_at(key, place));
    let follows = |fits: &dyn Fn(&Hit) -> bool| evidence.hints_at(keys).any(fits);
    // «Изучает дрессировку».
    let is_object = || {
        words[place].gap == Gap::Space
            && !words[place].is_first_person()
            && !is("title.genitive", place)
            && !is("title.never", place)
            && follows(&|verb| verb.weight > 1.0 && verb.places == [before])
            && nominative(&words[place].plain).is_some()
    };
    // "Wants a mushroom brewery".
    let follows_article = || {
        hit.weight <= 2.0
            && is("title.article", place.wrapping_sub(2))
            && !is("title.never", before)
            && follows(&|verb| verb.places[0] < place - 2)
    };
    // "Build the Obsidian Forge", "research poison brewing".
    let ends_title = || {
        let is_joined =
            |verb: usize| words[verb + 1..=place].iter().all(|it| it.gap == Gap::Space && it.plain.is_ascii());
        let is_near = |verb: usize| (place.saturating_sub(4)..before).contains(&verb);
        has_title
            && hit.places.len() == 1
            && place > 1
            && evidence.says_something(before)
            && !is("note.and", before)
            && follows(&|verb| verb.weight > 1.0 && is_near(verb.places[0]) && is_joined(verb.places[0]))
    };
    // "Start on a Foundry".
    let is_title =
        || has_title && words[place].is_proper() && follows(&|verb| verb.places.iter().all(|it| *it < place));
    !is("title.kind", place) && (is_object() || follows_article() || ends_title() || is_title())
}

pub(super) struct Title {
    pub places: Range<usize>,
    pub title: String,
    /// How sure the cut is.
    pub sure: f32,
    /// The same with or without the words that may only say what it is for: «яд для колодцев».
    pub other: Option<String>,
}

/// The search for one slot's title.
struct Cutter<'a> {
    evidence: &'a Evidence<'a>,
    words: &'a [Word<'a>],
    is_used: &'a dyn Fn(usize) -> bool,
    cue: &'a str,
    is_name: bool,
}

/// `is_used` says which words the action accounts for already, and `cue` is the key of the words that come before this
/// slot's value. A name is one word, unless capitals say otherwise.
pub(super) fn cut(evidence: &Evidence<'_>, is_used: &dyn Fn(usize) -> bool, cue: &str, is_name: bool) -> Option<Title> {
    let words = &evidence.text.words;
    let cutter = Cutter { evidence, words, is_used, cue, is_name };
    let mut starts: Vec<_> =
        (0..words.len()).filter(|place| cutter.is_free(*place)).map(|start| (start, cutter.sureness(start))).collect();
    // However well a title stands out in the words before a clause, the clause's own comes first.
    let own = starts.iter().find(|(start, sure)| words[*start].is_own() && *sure >= 1.0).map_or(0, |it| it.0);
    starts.retain(|(start, _)| *start >= own || words[*start].is_own());
    let (start, sure) =
        starts.into_iter().reduce(|best, it| if it.1 > best.1 { it } else { best }).filter(|(_, sure)| *sure > -1.0)?;
    let end = cutter.end_of(start);
    let has_tail = !is_name
        && !words[start].is_quoted
        && cutter.is("title.tail", end)
        && (end..=end + 1).all(|it| words.get(it).is_some_and(|word| word.gap == Gap::Space))
        && cutter.is_free(end + 1);
    let title = |end: usize| capitalized(&in_nominative(evidence, start..end, is_name));
    // A capital shows that the writer has thought of the words as a title, and one word alone is seldom all of it.
    let ends_clause = |far: usize| words.get(far).is_none_or(|it| it.gap != Gap::Space);
    let (end, other) = match has_tail.then(|| cutter.end_of(end + 1)) {
        Some(far) if words[start].is_proper() || end == start + 1 && ends_clause(far) => (far, Some(end)),
        far => (end, far),
    };
    // «Посади Олега» seats Олег, and «растим раффу Краба» may mean either name.
    let is_object = is_name
        && end == start + 1
        && !words[start].is_quoted
        && (cutter.is("title.whom", start.wrapping_sub(1)) || start == 0 && cutter.is("title.whom", 1));
    let (title, other) = match as_masculine(&capitalized(words[start].typed)).filter(|_| is_object) {
        Some((name, is_common)) if is_common || cutter.is("title.him", start.wrapping_sub(1)) => {
            (name, Some(title(end)))
        }
        Some((name, _)) => (title(end), Some(name)),
        None => (title(end), other.map(title)),
    };
    Some(Title { places: start..end, title, sure, other })
}

impl Cutter<'_> {
    fn is(&self, key: &str, place: usize) -> bool {
        self.evidence.is_at(key, place)
    }

    /// As the mill is in «строим вместо мельницы кузницу».
    fn is_replaced(&self, place: usize) -> bool {
        self.is("title.instead", place.wrapping_sub(1)) && self.words[place].gap == Gap::Space
    }

    /// The word can be part of the title.
    fn is_free(&self, place: usize) -> bool {
        let Cutter { evidence, words, is_used, .. } = *self;
        // An adjective needs its noun, whatever else that hints at: «холодная сварка».
        let ends_title = || {
            let is_plain = |place: usize| !evidence.is_named(place) && !words[place].is_proper();
            follows_adjective(evidence, place)
                && !is_used(place - 1)
                && is_plain(place)
                && !ends_in(&words[place].plain, "ит ет ят ут ют им ем авь ьте ите")
        };
        let Some(word) = words.get(place).filter(|_| !is_used(place) || ends_title()) else { return false };
        // «Подземный ход» counts no time.
        let is_unit = self.is("unit.chapter", place) && (!ends_title() || self.is("date.next", place));
        let is_dull = word.is_small
            || is_unit
            || ["title.never", "title.cue", "unit.amount"].iter().any(|key| self.is(key, place));
        let is_number = evidence.numbers.iter().any(|it| it.places.contains(&place));
        // «Зеркало» only looks like a verb, as the adjective or the kind before it shows.
        let is_led = || follows_adjective(evidence, place) || self.is("title.kind", place.wrapping_sub(1));
        let is_noun = || word.is_past() && word.plain.ends_with('о') && is_led();
        if (self.is("secrecy", place) || self.is_replaced(place)) && !word.is_quoted {
            return false;
        }
        word.is_quoted
            || self.is("title.verb", place)
            || word.is_proper() && !is_number && (!is_dull || word.plain.chars().count() > 2 && word.gap == Gap::Space)
            || !is_dull && !is_number && (!ends_in(&word.plain, VERB_ENDINGS) || is_noun())
    }

    fn end_of(&self, start: usize) -> usize {
        let Cutter { evidence, words, is_used, is_name, .. } = *self;
        let goes_on = |place: &usize| {
            let (last, word): (&Word<'_>, _) = (&words[place - 1], &words[*place]);
            let is_link =
                self.is("title.link", *place) && self.is_free(place + 1) && words[place + 1].gap == Gap::Space;
            let belongs =
                !is_name || word.is_proper() || ends_in(&last.plain, ADJECTIVE_ENDINGS) && !word.plain.is_ascii();
            // In «Око Глоркса», the name says whose it is.
            let is_owner = last.is_proper() && !is_name && ends_in(&word.plain, "а я ы и");
            let is_other_name =
                word.is_proper() && evidence.is_named(*place) && !is_owner && !ends_in(&last.plain, ADJECTIVE_ENDINGS)
                    || word.plain.is_ascii() && words[start].is_proper() && !word.is_proper() && !is_link;
            word.is_quoted && last.is_quoted
                || word.gap == Gap::Space
                    && (self.is_free(*place) || is_link)
                    && belongs
                    && !is_other_name
                    && place - start < LONGEST
        };
        let end = start + 1 + (start + 1..words.len()).take_while(goes_on).count();
        // «Подкоп под Подиш» keeps its target.
        let has_target = !is_name
            && self.is("title.target", end)
            && words.get(end + 1).is_some_and(|it| it.gap == Gap::Space && words[end].gap == Gap::Space)
            && (evidence.is_named(end + 1) || words[end + 1].is_proper())
            && !is_used(end + 1);
        if has_target { end + 2 } else { end - usize::from(end > start + 1 && self.is("title.link", end - 1)) }
    }

    /// The words before it say that a title comes.
    fn is_cued(&self, start: usize) -> bool {
        let Cutter { words, cue, .. } = *self;
        let (word, before) = (&words[start], start.wrapping_sub(1));
        let is_cued = (1..=2).any(|back| {
            [cue, "title.cue"].iter().any(|key| self.is(key, start.wrapping_sub(back)))
                && (back == 1 || !self.is_free(before))
        });
        // «Имя ей будет Квашня».
        let last_said = (0..start).rev().take(3).find(|it| !self.is("title.never", *it));
        let is_cued = is_cued || word.is_proper() && last_said.is_some_and(|it| self.is("title.cue", it));
        // «Новую постройку, сушильню».
        let is_cued = is_cued
            || word.gap == Gap::Comma
                && self.is("title.kind", before)
                && ends_with_noun(&words[..self.end_of(start)])
                && (word.is_proper() && !self.evidence.is_named(start) || self.is("title.new", before.wrapping_sub(1)));
        // In a post, «назовём Молния» is about the clause just before it, and about no other.
        let since = words[..start].iter().rposition(Word::is_own).map(|last| last + 1..start);
        let is_padding = |it: usize| {
            words[it].is_small || self.is("title.never", it) || self.is("title.cue", it) || self.is(cue, it)
        };
        is_cued && (word.is_own() || since.is_some_and(|mut between| between.all(is_padding)))
    }

    /// How likely the title is to start there.
    fn sureness(&self, start: usize) -> f32 {
        let Cutter { evidence, words, is_used, cue, is_name } = *self;
        // A new player is the subject of their sentence.
        let is_subject = cue == "slot.player";
        let (word, before) = (&words[start], start.wrapping_sub(1));
        let lead = (0..start)
            .rev()
            .take(3)
            .find(|it| !words[*it].is_small && !self.is("title.never", *it) && !self.is_replaced(*it) || is_used(*it));
        let is_cued = self.is_cued(start);
        let names_place = |place: usize| {
            self.is("title.in", place.wrapping_sub(1))
                && (words[place].is_proper() || ends_in(&words[place].plain, "ах ях"))
        };
        let follows_place = names_place(before) && self.is_free(before) && !word.is_proper();
        // «Грибной сад разобьём у входа».
        let end = self.end_of(start);
        let precedes_verb =
            words.get(end).is_some_and(|it| it.gap == Gap::Space && (it.is_first_person() || it.plain.ends_with("вь")))
                && is_used(end)
                && !word.is_proper();
        // «Радиорубку строит Аня».
        let is_first_object = start == 0
            && !is_name
            && nominative(word.typed).is_some()
            && !evidence.is_hint(start)
            && is_used(end.min(words.len() - 1));
        // «Театр Теней строит Аня».
        let starts_with_two_capitals = word.gap == Gap::Sentence
            && word.typed.starts_with(char::is_uppercase)
            && !evidence.is_hint(start)
            && end > start + 1
            && words[start + 1].is_proper();
        // «Строим склад» asks for one more, though there is a Склад already.
        let is_object = word.gap == Gap::Space
            && !word.is_proper()
            && before < start
            && is_used(before)
            && (words[before].is_first_person() || self.is("title.builds", before));
        let clause = (1..=start).rev().find(|it| words[*it].gap >= Gap::Comma);
        let is_purpose = clause.is_some_and(|first| self.is("title.purpose", first) && words[first].gap == Gap::Comma);
        let signs = [
            (word.is_quoted && word.gap != Gap::Space, 3.0),
            (is_cued || self.is("title.verb", start), 3.0),
            // «Ищет в Топях старый мехос» says where, and not what.
            (!is_name && word.gap == Gap::Space && names_place(start), -3.5),
            (follows_place, 1.2),
            // «Возводим храм Цифры» says whose it is.
            (
                !is_name
                    && word.is_proper()
                    && self.is_free(before)
                    && self.end_of(before) > start
                    && ends_in(&word.plain, "ы и")
                    && !self.is("title.kind", before),
                -2.0,
            ),
            (word.is_proper() && !(self.is_free(before) && words[before].is_proper() && word.gap == Gap::Space), 2.0),
            (word.gap <= Gap::Lead && lead.is_some_and(is_used), 1.2),
            (word.gap <= Gap::Lead && self.is("title.kind", before), 1.0),
            // In "orders the mites to build a tower", the mites are who builds.
            (self.is("title.doer", end) && end + 2 < words.len() && is_used(end + 1) && !word.is_proper(), -1.0),
            (is_subject && (0..start).all(|it| self.is("title.never", it)), 4.0),
            (is_first_object, 2.0),
            (starts_with_two_capitals, 2.5),
            (self.is("title.unlikely", start) || evidence.is_ruled_out(start), -3.0),
            (word.gap == Gap::Lead, 0.6),
            // In «строю ловушку для Шептуна», the title has come already.
            (word.gap == Gap::Space && self.is("title.place", before) && self.is_free(before.wrapping_sub(1)), -1.5),
            // So it has in «яд для водорослей Буравчика».
            (
                word.gap == Gap::Space
                    && self.is_free(before)
                    && self.is("title.tail", before.wrapping_sub(1))
                    && !is_cued,
                -2.0,
            ),
            (self.is_free(before) && word.gap == Gap::Space && !follows_place, -0.5),
            (evidence.is_named(start) && !word.is_quoted && !is_object, -2.6),
            (evidence.is_named(start) && !word.is_quoted && before < start && words[before].is_small, -1.5),
            (!word.is_own() && !is_cued, -2.5),
            (word.is_earlier(), -3.0),
            (precedes_verb, 1.0),
            // In «изучить яды, чтобы отравить Машин сад», the second half only says what for.
            (is_purpose && !is_cued, -2.5),
            (is_name && !word.is_own() && !is_cued && !word.is_proper(), -2.0),
            (is_name && ends_in(&word.plain, "ет ит") && !word.is_proper() && !is_cued, -1.0),
            // «Сушь велит…» names who speaks.
            (self.is("wish", start + 1) && word.gap != Gap::Space && !is_subject, -3.0),
            // «Хочу к Парафину в гости».
            (word.is_proper() && word.gap == Gap::Space && self.is("title.target", before) && !is_cued, -3.0),
            // In «пушку (артефакт, глушит мехосы)», the kind is no title.
            (self.is("title.kind", start) && !word.is_quoted && end == start + 1, -3.0),
            (ends_in(&word.plain, "ит ет ят ут ют ал ил ел ем им ing ed") && !word.is_proper(), -0.9),
            (
                words.get(before).is_some_and(|it| self.is("title.place", before) && it.plain != "the")
                    && !word.is_proper(),
                -0.8,
            ),
        ];
        signs.iter().filter(|(is_there, _)| *is_there).map(|(_, worth)| worth).sum::<f32>()
    }
}
