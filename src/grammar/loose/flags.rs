//! The flags of a spoken line, whose values may be names in any case, of several words, or in a list.

use crate::engine::Game;
use crate::grammar::known::{KnownVerb, VerbKind};
use crate::lang::Lang;
use crate::words::speech::{Utterance, Word};
use crate::words::{Flag, Takes, Token};

/// The most words that a flag's value is looked for in.
const LONGEST_VALUE: usize = 12;
const MOST_FLAGS: usize = 12;
/// A line with more ways to fill its flags than this gets no reading.
pub(super) const MOST_WAYS: usize = 200;

/// Some tokens, and how unlikely it is that they are what was meant.
pub(super) type Way = (usize, Vec<Token>);

/// Every way to follow one of `ways` with one of `next`. It is `None` if there are too many.
pub(super) fn followed(ways: &[Way], next: &[Way]) -> Option<Vec<Way>> {
    let both = |(cost, tokens): &Way| {
        next.iter().map(|(more, rest)| (cost + more, [&tokens[..], rest].concat())).collect::<Vec<_>>()
    };
    (ways.len() * next.len() <= MOST_WAYS).then(|| ways.iter().flat_map(both).collect())
}

/// The things that the most words from that place on can name, as strict names, and how many words that is.
pub(super) fn names_at<G: Game>(
    sentence: &Utterance<'_, G::State, G::Thing>,
    state: &G::State,
    place: usize,
    lang: Lang,
) -> Option<(usize, Vec<Way>)> {
    let mentions = sentence.longest_mentions(place);
    let named = mentions.iter().take(MOST_WAYS + 1).filter_map(|mention| {
        let cost = 1 + usize::from(mention.is_shortened()) + 2 * usize::from(mention.is_stand_in);
        Some((cost, vec![Token::text(&G::name(state, mention.thing, lang)?)]))
    });
    let mut ways: Vec<Way> = Vec::new();
    named.for_each(|way| ways.extend((!ways.contains(&way)).then_some(way)));
    Some((mentions.first()?.length, ways))
}

pub(super) struct Sorted {
    /// The tokens that belong to no flag, each with its place in the line.
    pub rest: Vec<(usize, Token)>,
    /// The ways to write all the flags.
    pub flags: Vec<Way>,
}

/// Parts a line into that verb's flags and the rest. It is `None` if the line has a flag that the verb lacks.
pub(super) fn sort<G: Game>(state: &G::State, verb: KnownVerb, tokens: &[Token], lang: Lang) -> Option<Sorted> {
    let known = verb.all_flags();
    let is_flag =
        |token: &Token| token.looks_like_flag() || token.is_bare("--") || Flag::spelled_by(&known, token).is_some();
    if tokens.iter().filter(|token| is_flag(token)).count() > MOST_FLAGS {
        return None;
    }
    let (mut sorted, mut place) = (Sorted { rest: Vec::new(), flags: vec![(0, Vec::new())] }, 0);
    while let Some(token) = tokens.get(place) {
        place += 1;
        if !is_flag(token) {
            sorted.rest.push((place - 1, token.clone()));
            continue;
        }
        let (flag, attached) = Flag::spelled_by(&known, token)?;
        let name = Token::bare(&flag.spelled(lang));
        let run: Vec<Token> = match attached {
            Some(value) => vec![Token::bare(value)],
            None if flag.takes == Takes::Nothing => Vec::new(),
            None => tokens[place..].iter().take_while(|it| !is_flag(it)).take(LONGEST_VALUE + 1).cloned().collect(),
        };
        let is_common = !matches!(verb.kind, VerbKind::Query) && !verb.verb.flags.contains(&flag);
        let (length, ways) = if run.is_empty() || flag.takes == Takes::Prose || is_common {
            (run.len().min(1), vec![as_typed(&name, &run)])
        } else {
            value::<G>(state, flag, &name, &run, lang)?
        };
        place += if attached.is_some() { 0 } else { length };
        sorted.flags = followed(&sorted.flags, &ways)?;
    }
    Some(sorted)
}

fn as_typed(name: &Token, run: &[Token]) -> Way {
    (0, [name].into_iter().chain(run.first()).cloned().collect())
}

/// How many of the tokens after a flag are its value, and the ways to write the flag with it.
fn value<G: Game>(state: &G::State, flag: Flag, name: &Token, run: &[Token], lang: Lang) -> Option<(usize, Vec<Way>)> {
    if G::PHRASEBOOK.naming_flags.contains(&flag.name) {
        // A list is a kind, and then the name.
        let (kind, title) = run.split_at(usize::from(flag.takes == Takes::List));
        let title = if let [only] = title { only.clone() } else { Token::text(&Token::joined(title)) };
        return Some((run.len(), vec![(0, [std::slice::from_ref(name), kind, &[title]].concat())]));
    }
    let words: Vec<Word> =
        run.iter().zip(0..).flat_map(|(token, place)| Word::split(token, place)).take(4 * LONGEST_VALUE).collect();
    let book = G::PHRASEBOOK;
    let sentence = Utterance::new(&book, state, words);
    let words = &sentence.words;
    // Each item is where a list of names may end, with the ways to write the list so far.
    let (mut lists, mut place) = (Vec::<(usize, Vec<Way>)>::new(), 0);
    while let Some((length, mut names)) = names_at::<G>(&sentence, state, place, lang) {
        if length == 1 {
            names.push((0, vec![Token::text(&words[place].typed)]));
        }
        let repeats = lists.is_empty() || flag.takes == Takes::OneEachTime;
        let start = lists.last().map_or_else(|| vec![(0, Vec::new())], |(_, ways)| ways.clone());
        let start = followed(&start, &[(0, repeats.then(|| name.clone()).into_iter().collect())])?;
        place += length;
        lists.push((place, followed(&start, &names)?));
        let is_separated = words.get(place).is_some_and(|word| word.is(", и and"));
        if flag.takes == Takes::One || !is_separated && flag.takes != Takes::List {
            break;
        }
        place += usize::from(is_separated);
    }
    // In `--to Ann, Bob is a traitor`, Bob is no reader. So a list must be one token, or reach the next flag.
    let is_whole = |(count, (end, _)): &(usize, (usize, Vec<Way>))| match words.get(*end) {
        Some(next) => next.token != words[end - 1].token && (*count == 0 || words[end - 1].token == 0),
        None => true,
    };
    Some(match lists.into_iter().enumerate().rfind(is_whole) {
        Some((_, (end, ways))) => (words[end - 1].token + 1, ways),
        None => (1, vec![as_typed(name, run)]),
    })
}
