//! Writes a spoken line as the strict lines that it may stand for.

use super::flags::{self, Sorted, Way, followed, names_at};
use crate::engine::Game;
use crate::games::GameKind;
use crate::grammar::known::{KnownVerb, VerbKind};
use crate::grammar::moves::move_verbs;
use crate::grammar::verbs::verb_named;
use crate::lang::Lang;
use crate::words::speech::{Captured, Match, Phrase, TooMany, Utterance, Word, terms};
use crate::words::{Flag, Rest, Token, words_before_prose};

/// A longer line is not speech. The words of a text do not count.
pub(super) const MOST_WORDS: usize = 32;

/// Other words for the commands that every game has. The notation is that of a phrasebook's meanings.
const COMMANDS: &[(&str, &str)] = &[
    ("show", "покаж! показ! посмотр! глян! глянуть. что_с. что_у. где. лист look_at. view. where_is."),
    ("why", "отчего. откуда. объясн! explain."),
];
/// The commands whose words are names, which may be in any case.
const NAMING_COMMANDS: &[&str] = &["show", "why", "letter"];
/// The prepositions that such a command, or a plain move, can do without.
const IDLE_PREPOSITIONS: &str = "у про о об на к с about on of to at has have is";

pub(super) struct Rewritten {
    /// How unlikely its words are, and then how unlikely the values of its flags.
    pub cost: (usize, usize),
    pub tokens: Vec<Token>,
    /// It comes from one of the game's phrases, which has accounted for every word.
    pub is_phrase: bool,
}

pub(super) struct Rewriter<'a, G: Game> {
    pub state: &'a G::State,
    pub lang: Lang,
    pub joins_reasons: bool,
    pub with_guesses: bool,
}

impl<G: Game> Rewriter<'_, G> {
    /// It is `None` if the line can be rewritten in too many ways to try.
    pub(super) fn rewrite(&self, tokens: &[Token]) -> Option<Vec<Rewritten>> {
        match verb_named(GameKind::of::<G>(), &tokens.first()?.text) {
            Some(known) if known.verb.rest == Rest::Command => self.carried(known, tokens),
            _ => self.command(tokens, false),
        }
    }

    /// Rewrites only the move after the `--` of a command such as `revise`.
    fn carried(&self, outer: KnownVerb, tokens: &[Token]) -> Option<Vec<Rewritten>> {
        let tokens = outer.verb.with_flags_hoisted(&self.with_prose_joined(outer, tokens));
        let (head, tail) = tokens.split_at(tokens.iter().position(|token| token.is_bare("--"))? + 1);
        let whole = |it: Rewritten| Rewritten { tokens: [head, &it.tokens].concat(), is_phrase: false, ..it };
        Some(self.command(tail, true)?.into_iter().map(whole).collect())
    }

    /// `is_past` is true for a move that will be played at an earlier table than the one that the state shows.
    fn command(&self, tokens: &[Token], is_past: bool) -> Option<Vec<Rewritten>> {
        let (game, book) = (GameKind::of::<G>(), G::PHRASEBOOK);
        let start: Vec<Word> = tokens.iter().zip(0..3).flat_map(|(token, place)| Word::split(token, place)).collect();
        let named = verb_named(game, &start.first()?.plain);
        let mut verbs: Vec<(KnownVerb, usize)> = named.map(|known| (known, 1)).into_iter().collect();
        for term in
            terms(COMMANDS, &start).into_iter().chain(terms(book.meanings, &start)).filter(|it| !it.is_shortened)
        {
            verbs.extend(verb_named(game, term.meaning).filter(|_| named.is_none()).map(|known| (known, term.length)));
        }
        let mut found = Vec::new();
        for (known, length) in verbs {
            let ways = self.word_by_word(known, tokens.get(length..).unwrap_or_default()).unwrap_or_default();
            found.extend(ways.into_iter().map(|(cost, tokens)| Rewritten {
                cost: (cost, 0),
                tokens,
                is_phrase: false,
            }));
        }
        if named.is_some_and(|known| words_before_prose(known.verb.name).is_some()) {
            return Some(found);
        }
        let mut heard: Option<Utterance<'_, G::State, G::Thing>> = None;
        for known in move_verbs::<G>() {
            let is_wanted = |phrase: &&Phrase<G::State, G::Thing>| {
                phrase.verb() == known.verb.name
                    && (self.with_guesses || !phrase.is_guess)
                    && !(is_past && phrase.condition.is_some())
            };
            let has_phrases = book.phrases.iter().any(|phrase| is_wanted(&phrase));
            let Some(Sorted { rest, flags }) = has_phrases.then(|| self.sorted(known, tokens)).flatten() else {
                continue;
            };
            let Some(words) = spoken_words(&rest) else { continue };
            // Most lines have no flags, and then every verb is left with the same words.
            let is_same =
                |old: &Utterance<'_, _, _>| old.words.iter().map(|it| it.token).eq(words.iter().map(|it| it.token));
            let sentence = heard.take().filter(is_same).unwrap_or_else(|| Utterance::new(&book, self.state, words));
            for phrase in book.phrases.iter().filter(is_wanted) {
                for fit in sentence.matches(phrase).map_err(|TooMany| ()).ok()? {
                    let Some(strict) = self.strict(known, phrase.strict, &fit) else { continue };
                    let ways = followed(&[(0, strict)], &flags)?;
                    found.extend(ways.into_iter().map(|(cost, tokens)| Rewritten {
                        cost: (fit.cost, cost),
                        tokens,
                        is_phrase: true,
                    }));
                }
            }
            heard = Some(sentence);
        }
        Some(found)
    }

    fn with_prose_joined(&self, known: KnownVerb, tokens: &[Token]) -> Vec<Token> {
        let common = if self.joins_reasons { known.common_flags() } else { &[] };
        known.verb.with_prose_joined(common, tokens).unwrap_or_else(|| tokens.to_vec())
    }

    fn sorted(&self, known: KnownVerb, tokens: &[Token]) -> Option<Sorted> {
        let flags = known.all_flags();
        // A text may be very long, so a line that cannot be this verb's is ruled out before anything is copied.
        let is_foreign = |token: &Token| token.looks_like_flag() && Flag::spelled_by(&flags, token).is_none();
        let is_too_long = known.kind != VerbKind::Note
            && words_before_prose(known.verb.name).is_none()
            && tokens.iter().take_while(|token| token.is_prose()).nth(MOST_WORDS).is_some();
        if is_too_long || tokens.iter().any(is_foreign) {
            return None;
        }
        flags::sort::<G>(self.state, known, &self.with_prose_joined(known, tokens), self.lang)
    }

    /// Keeps the words in their order, and only puts names and keywords in their strict forms.
    fn word_by_word(&self, known: KnownVerb, tokens: &[Token]) -> Option<Vec<Way>> {
        let (name, book) = (known.verb.name, G::PHRASEBOOK);
        let is_plain = if let VerbKind::Move(_) = known.kind {
            book.plain_moves.contains(&name)
        } else {
            NAMING_COMMANDS.contains(&name)
        };
        if matches!(known.kind, VerbKind::Move(_)) && !is_plain || known.kind == VerbKind::Task {
            return None;
        }
        let Sorted { rest, flags } = self.sorted(known, tokens)?;
        let (mut ways, before_text) =
            (vec![(0, vec![Token::bare(known.verb.word(self.lang))])], words_before_prose(name));
        let mut untouched = &rest[..];
        if is_plain {
            let words = spoken_words(&rest[..rest.len().min(before_text.map_or(usize::MAX, |_| 6))])?;
            let sentence = Utterance::new(&book, self.state, words);
            let mut place = 0;
            while place < sentence.words.len() && (before_text.is_none() || place == 0) {
                let (length, next) = self.ways_at(&sentence, place);
                ways = followed(&ways, &next)?;
                place += length;
            }
            let last = sentence.words.get(place.wrapping_sub(1)).map(|word| word.token);
            untouched = &rest[rest.iter().take_while(|it| Some(it.0) <= last).count()..];
        }
        let (lead, text) = untouched.split_at(
            before_text.map_or(untouched.len(), |words| if is_plain { 0 } else { words.min(untouched.len()) }),
        );
        // The parser refuses a text that has a flag in its middle, and joining the text must not hide that.
        if text.windows(2).any(|pair| pair[0].0 + 1 != pair[1].0) {
            return None;
        }
        let tokens = |placed: &[(usize, Token)]| placed.iter().map(|it| it.1.clone()).collect::<Vec<_>>();
        let text = if text.len() > 1 { vec![Token::text(&Token::joined(&tokens(text)))] } else { tokens(text) };
        followed(&followed(&ways, &[(0, [tokens(lead), text].concat())])?, &flags)
    }

    /// How many words from that place on make one strict word, and what that may be.
    fn ways_at(&self, sentence: &Utterance<'_, G::State, G::Thing>, place: usize) -> (usize, Vec<Way>) {
        let word = &sentence.words[place];
        let (length, mut ways) = names_at::<G>(sentence, self.state, place, self.lang).unwrap_or((1, Vec::new()));
        if length == 1 {
            ways.push((0, vec![if word.is_quoted() { Token::text(&word.typed) } else { Token::bare(&word.typed) }]));
            let keywords = sentence.terms[place].iter().filter(|term| term.length == 1 && !term.is_shortened);
            let keywords = keywords.filter_map(|term| (G::PHRASEBOOK.keyword)(term.meaning, self.lang));
            ways.extend(keywords.map(|keyword| (1, vec![Token::bare(keyword)])));
            // Before a bare number, «на» could mean "by" as well as "to".
            let is_before_number = sentence.words.get(place + 1).is_none_or(|next| next.digits().is_some());
            if word.is(IDLE_PREPOSITIONS) && !is_before_number || word.is_filler() && !word.is("-") {
                // A small word is never short for a name.
                ways = vec![(1, Vec::new())];
            }
        }
        (length, ways)
    }

    /// Fills a phrase's strict form. It is `None` if a thing in it has no name.
    fn strict(&self, known: KnownVerb, form: &str, fit: &Match<G::Thing>) -> Option<Vec<Token>> {
        let named = |things: &[G::Thing]| -> Option<Token> {
            let names: Option<Vec<String>> = things.iter().map(|it| G::name(self.state, *it, self.lang)).collect();
            Some(Token::text(&names?.join(",")))
        };
        let fixed = |word: &str| {
            let flag = known.verb.flags.iter().find(|flag| word.strip_prefix("--") == Some(flag.name));
            let keyword = || (G::PHRASEBOOK.keyword)(word, self.lang).unwrap_or(word).to_owned();
            Token::bare(&flag.map_or_else(keyword, |flag| flag.spelled(self.lang)))
        };
        let mut tokens = vec![Token::bare(known.verb.word(self.lang))];
        for item in form.split(' ').skip(1) {
            let Some((lead, slot)) = item.split_once('$') else {
                tokens.push(fixed(item));
                continue;
            };
            let (flag, sign) = lead.strip_suffix('=').map_or((None, lead), |flag| (Some(fixed(flag)), ""));
            let value = match (slot.parse().ok()?, fit.implied) {
                (0, implied) => vec![named(&[implied?])?],
                (slot, _) => match fit.slots.get(slot) {
                    Some(Captured::Things(things)) => vec![named(things)?],
                    Some(Captured::Title(title)) => vec![Token::text(title)],
                    Some(Captured::Word(word)) => vec![fixed(&format!("{sign}{word}"))],
                    Some(Captured::Rest(words)) => words.iter().map(|word| Token::bare(word)).collect(),
                    None => continue,
                },
            };
            tokens.extend(flag.into_iter().chain(value));
        }
        Some(tokens)
    }
}

/// It is `None` for a line that is too long to be speech, or that asks a question and so orders nothing.
fn spoken_words(tokens: &[(usize, Token)]) -> Option<Vec<Word>> {
    let is_odd = |token: &Token| token.text.len() > 1000 || !token.quoted && token.text.ends_with('?');
    if tokens.len() > MOST_WORDS || tokens.iter().any(|it| is_odd(&it.1)) {
        return None;
    }
    let words: Vec<Word> = tokens.iter().flat_map(|(place, token)| Word::split(token, *place)).collect();
    (words.len() <= MOST_WORDS).then_some(words)
}
