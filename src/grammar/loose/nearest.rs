//! The nearest whole line that would work, for a line that has no reading. It is only ever offered, never played.

use super::Reader;
use crate::engine::Game;
use crate::games::GameKind;
use crate::grammar::verbs::{on_other_layout, verb_named, verbs};
use crate::suggest::is_number_word;
use crate::words::speech::{Utterance, Word};
use crate::words::{ProseTracker, Rest, Token, normalize};

/// Each mended line is read in full, so a long one would take too long.
const MOST_WORDS: usize = 12;
const MOST_SPELLINGS: usize = 3;

impl<G: Game, R> Reader<'_, G, R> {
    pub(super) fn nearest(&self, tokens: &[Token]) -> Option<String> {
        let known = verb_named(GameKind::of::<G>(), &tokens.first()?.text);
        // Flags are never mended or dropped: without its `--host`, a note would be public.
        let is_spoken =
            |token: &&Token| token.is_prose() || Word::split(token, 0).iter().all(|it| it.signed().is_some());
        let (spoken, flags) = tokens.split_at(tokens.iter().take_while(is_spoken).count());
        let has_text = ProseTracker::after(spoken).is_in_prose() || known.is_some_and(|it| it.verb.rest != Rest::Words);
        if has_text
            || tokens.len() > 2 * MOST_WORDS
            || spoken.len() > MOST_WORDS
            || tokens.iter().any(|it| it.text.len() > 200)
        {
            return None;
        }
        let words: Vec<Word> = spoken.iter().zip(0..).flat_map(|(token, place)| Word::split(token, place)).collect();
        if words.iter().any(Word::is_negation) {
            return None;
        }
        self.mended(spoken, words).into_iter().find_map(|line| {
            let line = [&line, flags].concat();
            let strict = (self.parse)(&line).ok().map(|parsed| super::Reading { parsed, line: super::spelled(&line) });
            let loose = self.readings(&line, true).0;
            loose.into_iter().chain(strict).find(|reading| (self.would_work)(&reading.parsed)).map(|it| it.line)
        })
    }

    /// The line with each small repair, the likeliest first.
    fn mended(&self, tokens: &[Token], words: Vec<Word>) -> Vec<Vec<Token>> {
        let book = G::PHRASEBOOK;
        let sentence = Utterance::new(&book, self.state, words);
        let is_verb = |word: &Word| word.token == 0 && verb_named(GameKind::of::<G>(), &word.plain).is_some();
        let unknown: Vec<&Word> = (sentence.words.iter().enumerate())
            .filter(|(place, word)| !sentence.is_known(*place) && !is_verb(word))
            .map(|(_, word)| word)
            .collect();
        let with = |line: &[Token], place: usize, word: &str| {
            [&line[..place], &[Token::bare(word)], &line[place + 1..]].concat()
        };
        let mut lines = vec![tokens.to_vec()];
        let mut all_mended = tokens.to_vec();
        for word in &unknown {
            let spellings = spellings::<G>(&sentence, &word.plain);
            lines.extend(spellings.iter().map(|spelling| with(tokens, word.token, spelling)));
            all_mended = spellings.first().map_or(all_mended.clone(), |best| with(&all_mended, word.token, best));
        }
        lines.push(all_mended);
        if let Some(number) = sentence.words.iter().rfind(|word| word.digits().is_some()) {
            lines.extend(["+", "c"].map(|sign| with(tokens, number.token, &format!("{sign}{}", number.plain))));
        }
        if sentence.words.first().is_some_and(|first| !is_verb(first)) {
            lines.push(tokens.iter().map(|token| Token::bare(&on_other_layout(&token.text))).collect());
        }
        // Without a number, or a word that has a capital, the line would be about something else.
        let may_go = |word: &Word| !word.typed.starts_with(char::is_uppercase) && !is_number_word(G::ID, &word.plain);
        let droppable = unknown.iter().filter(|word| tokens.len() > 2 && may_go(word));
        lines.extend(droppable.map(|word| [&tokens[..word.token], &tokens[word.token + 1..]].concat()));
        lines.dedup();
        lines
    }
}

/// The known words that `typed` may be a slip for, the nearest first.
fn spellings<G: Game>(sentence: &Utterance<'_, G::State, G::Thing>, typed: &str) -> Vec<String> {
    let length = typed.chars().count();
    let (most, mut near) = ((length / 3).min(2), Vec::new());
    let mut consider = |known: &str| {
        if known.chars().count().abs_diff(length) <= most {
            let distance = strsim::osa_distance(typed, known);
            near.extend((distance <= most).then(|| (distance, known.to_owned())));
        }
    };
    for known in verbs(GameKind::of::<G>()) {
        known.verb.ru.iter().chain([&known.verb.name]).for_each(|word| consider(&normalize(word)));
    }
    sentence.each_known_word(&mut consider);
    near.sort_unstable();
    near.dedup();
    near.into_iter().take(MOST_SPELLINGS).map(|(_, word)| word).collect()
}
