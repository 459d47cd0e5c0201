//! Cuts a post into clauses, and says what each is like before any order is looked for in it.

use std::ops::Range;

use super::hints::{Hints, Hits, is_at};
use super::text::{Gap, Text, Word};

/// What a word counts in another clause of the sentence, and in each sentence before. A clause often leaves its vanger
/// to be understood from those.
const SAME_SENTENCE: f32 = 0.8;
pub(super) const EARLIER: [f32; 2] = [0.62, 0.55];
/// How many words round a clause are looked at.
const CONTEXT: usize = 40;

/// What the words of a clause's sentence say of whether it is meant for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Plain,
    /// The sentence speaks of another time, or has a condition further on.
    Plan,
    /// It follows an "if", or is part of a rumour or a dream.
    Unreal,
}

pub(super) struct Clause<'t> {
    /// Its words among those round it. The whole is its sentence.
    pub text: Text<'t>,
    /// The clause alone.
    pub own: Text<'t>,
    /// The hints in its own words. It has none if the writer has struck it out or only quotes it.
    pub hits: Hits,
    /// The number of its sentence.
    pub sentence: usize,
    /// Where it starts in the post, and where its sentence does.
    pub start: usize,
    pub sentence_start: usize,
    /// Its sentence ends with a question mark.
    pub is_in_question: bool,
    /// It is the question itself. In «строим вышку, ок?», only the last clause is.
    pub asks: bool,
    pub mood: Mood,
}

impl Clause<'_> {
    pub(super) fn has(&self, key: &str) -> bool {
        self.hits.contains_key(key)
    }

    pub(super) fn starts_with_and(&self) -> bool {
        self.hits.get("note.and").is_some_and(|hits| hits[0].places[0] == 0)
    }

    /// «Он мне должен» gives no order, but «он не должен узнать: роем подкоп» does.
    pub(super) fn rules_out_order(&self) -> bool {
        self.hits.get("post.no-order").into_iter().flatten().any(|hit| !is_at(&self.hits, "secrecy", hit.places[0]))
    }

    /// It speaks to the host, so they should read it even if it gives no order.
    pub(super) fn is_for_host(&self) -> bool {
        // «Обносим вход стеной» is an order by its verb's form, whatever that verb is.
        let is_first_person =
            self.own.words.iter().find(|word| !word.is_small).is_some_and(|it| it.is_first_person() && !it.is_proper());
        let acts = (is_first_person || is_at(&self.hits, "post.subject", 0)) && self.telling_words().nth(1).is_some();
        self.is_in_question
            || acts
            || self.has("post.order")
            || self.has("secrecy") && self.telling_words().nth(3).is_some()
            || self.own.words.iter().any(|word| word.markup.is_spoiler)
    }

    /// As in "for your eyes only: that was a lie", it asks for secrecy about the words that follow it.
    pub(super) fn opens_aside(&self) -> bool {
        let plea = self.hits.get("secrecy").into_iter().flatten().flat_map(|hit| &hit.places).max();
        let end = plea.map_or(0, |place| self.own.words[*place].bytes.end);
        let after = self.text.words.iter().filter(|word| word.bytes.start >= end && !word.is_earlier());
        after.skip_while(|word| word.gap == Gap::Space).take(1).any(|first| {
            first.gap == Gap::Lead
                && self.text.words.iter().filter(|word| word.bytes.start > first.bytes.start).count() > 2
        })
    }

    /// The writer takes something back in it, if only with a bare «нет».
    pub(super) fn retracts(&self) -> bool {
        let is_doubt = |place: usize| is_at(&self.hits, "post.doubt", place);
        let is_only_doubt = self.own.words.iter().enumerate().all(|(place, word)| word.is_small || is_doubt(place));
        self.has("post.retraction") || self.has("post.doubt") && is_only_doubt
    }

    /// Where those of its words that say something start in the post.
    pub(super) fn telling_words(&self) -> impl Iterator<Item = usize> {
        let is_padding =
            |place: usize| ["title.never", "title.cue", "post.padding"].iter().any(|key| is_at(&self.hits, key, place));
        let words = self.own.words.iter().enumerate();
        words.filter(move |(place, word)| !word.is_small && !is_padding(*place)).map(|(_, word)| word.bytes.start)
    }
}

/// For each word, how many of the words up to it start something.
fn numbered(words: &[Word<'_>], starts: impl Fn(&Word<'_>) -> bool) -> Vec<usize> {
    let next = |count: &mut usize, word: &Word<'_>| {
        *count += usize::from(starts(word));
        Some(*count)
    };
    words.iter().scan(0, next).collect()
}

fn starts_clause(word: &Word<'_>) -> bool {
    let is = |any: &[&str]| any.contains(&word.plain.as_str());
    // What an order is for belongs to that order.
    word.gap == Gap::Sentence || word.gap == Gap::Comma && !is(&["чтобы", "чтоб"]) || is(&["и", "а", "and", "then"])
}

pub(super) fn clauses<'t>(post: &Text<'t>, hints: &Hints) -> Vec<Clause<'t>> {
    let (words, post) = (&post.words, post.whole);
    // A sentence is quoted with the name of whoever is to be kept out, though its words lack that.
    let written = super::text::words(post);
    let with_names = |bytes: Range<usize>| {
        let is_left_out =
            |word: &&Word<'_>| words.binary_search_by_key(&word.bytes.start, |it| it.bytes.start).is_err();
        let (first, next) = (
            written.partition_point(|it| it.bytes.start < bytes.start),
            written.partition_point(|it| it.bytes.start < bytes.end),
        );
        let before = written[..first]
            .last()
            .filter(is_left_out)
            .filter(|_| written.get(first).is_some_and(|it| it.gap != Gap::Sentence));
        let after = written.get(next).filter(is_left_out).filter(|it| it.gap != Gap::Sentence);
        before.map_or(bytes.start, |it| it.bytes.start)..after.map_or(bytes.end, |it| it.bytes.end)
    };
    let (sentences, clauses) = (numbered(words, |word| word.gap == Gap::Sentence), numbered(words, starts_clause));
    let clause = |start: usize| {
        let weight = |place: usize| match sentences[start].checked_sub(sentences[place])? {
            0 if clauses[place] == clauses[start] => Some(1.0),
            0 => Some(SAME_SENTENCE - 0.002 * place.abs_diff(start) as f32),
            _ if words[place].markup.is_disowned() => None,
            back => EARLIER.get(back - 1).map(|weight| weight - 0.002 * (start - place) as f32),
        };
        let near = start.saturating_sub(CONTEXT)..words.len().min(start + CONTEXT);
        let bytes_of = |numbers: &[usize]| {
            let own = || near.clone().filter(|it| numbers[*it] == numbers[start]).map(|it| &words[it].bytes);
            own().next().map_or(0, |it| it.start)..own().next_back().map_or(0, |it| it.end)
        };
        let (sentence, own) = (with_names(bytes_of(&sentences)), with_names(bytes_of(&clauses)));
        let weighed: Vec<_> =
            near.clone().filter_map(|it| Some(Word { weight: weight(it)?, ..words[it].clone() })).collect();
        let has_asked = || {
            let first = (near.start..=start).find(|it| sentences[*it] == sentences[start]).unwrap_or(start);
            !hints.hits(&words[first..words.len().min(start + 2)], "question").is_empty()
        };
        let is_in_question = post[sentence.end..].starts_with('?');
        let asks = is_in_question && (own.end == sentence.end || has_asked());
        let own = Text { whole: &post[own], words: weighed.iter().filter(|it| it.is_own()).cloned().collect() };
        Clause {
            hits: if words[start].markup.is_disowned() { Hits::new() } else { hints.hits(&own.words, "") },
            start: words[start].bytes.start,
            sentence_start: sentence.start,
            text: Text { whole: &post[sentence], words: weighed },
            own,
            sentence: sentences[start],
            is_in_question,
            asks,
            mood: Mood::Plain,
        }
    };
    let mut all: Vec<_> =
        (0..words.len()).filter(|it| *it == 0 || clauses[*it] != clauses[it - 1]).map(clause).collect();
    all.chunk_by_mut(|one, next| one.sentence == next.sentence).for_each(set_moods);
    all
}

fn set_moods(sentence: &mut [Clause<'_>]) {
    // «Если можно» is good manners, and no condition.
    let has = |clause: &Clause<'_>, key| clause.has(key) && !clause.has("post.idiom");
    let (mut is_plan, mut is_unreal) = (sentence.iter().any(|it| has(it, "post.unreal")), false);
    for clause in sentence {
        is_plan |= has(clause, "post.plan");
        is_unreal = has(clause, "post.unreal") || is_unreal && !clause.has("post.real");
        clause.mood = match () {
            () if is_unreal => Mood::Unreal,
            () if is_plan => Mood::Plan,
            () => Mood::Plain,
        };
    }
}
