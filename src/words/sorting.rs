//! Sorts the words after a verb into its flags and the rest.

use clap::error::{ContextKind, ErrorKind};

use super::names::spells;
use super::prose::{ProseTracker, words_before_prose};
use super::text::{excerpt, is_dash};
use super::verb::WORDS;
use super::{Candidate, Flag, Rest, Takes, Token, Verb, nearest, normalize};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg};

pub(super) struct Sorted {
    pub words: Vec<Token>,
    pub tail: Option<usize>,
    /// How many of the words, from their end, stand together with no flag between them.
    pub together: usize,
    pub flags: Vec<(Flag, Vec<Token>)>,
}

impl Verb {
    /// Separates the flags and their values from the other words. clap is given each flag in its English spelling,
    /// and each other word only as an index. That keeps `-3` and `"- Hello"` as text without `allow_hyphen_values`,
    /// which would turn `--host` into text too.
    pub(super) fn sort(&self, common: &[Flag], tokens: &[Token], lang: Lang) -> Result<Sorted> {
        let known = [self.flags, common].concat();
        refuse_broken_flag(tokens, &known, lang)?;
        let (tokens, tail) = match self.dashes(tokens) {
            // After the first word of a text, `--` still ends the flags, but it is a part of the text too.
            Some(place) if self.is_mid_text(&tokens[..place]) => (&tokens[..place], Some(&tokens[place..])),
            Some(place) => (&tokens[..place], Some(&tokens[place + 1..])),
            None => (tokens, None),
        };
        let (mut argv, mut texts, mut given) = (vec![self.name.to_owned()], Vec::new(), Vec::new());
        for (place, token) in tokens.iter().enumerate() {
            let text = match Flag::spelled_by(&known, token) {
                Some((flag, value)) => {
                    argv.push(flag.spelled(Lang::En));
                    if !given.contains(&flag) {
                        given.push(flag);
                    }
                    let Some(value) = value else { continue };
                    if flag.takes == Takes::Nothing {
                        return Err(Error::usage(msg!("flag-takes-nothing", flag = flag.spelled(lang))));
                    }
                    Token::text(value)
                }
                None if token.looks_like_flag() || is_slip(token, &known) => {
                    return Err(unknown_flag(token, &known, lang));
                }
                None => token.clone(),
            };
            argv.push(texts.len().to_string());
            texts.push((place, text));
        }
        let (mut words, mut flags) = (texts, Vec::new());
        if !given.is_empty() {
            let matches = self.command(&given).try_get_matches_from(argv).map_err(|it| reword(&it, &given, lang))?;
            let values = |id: &str| -> Vec<(usize, Token)> {
                let indexes = matches.try_get_many::<String>(id).ok().flatten().into_iter().flatten();
                indexes.filter_map(|index| words.get(index.parse::<usize>().ok()?).cloned()).collect()
            };
            flags.extend(given.iter().map(|flag| (*flag, values(flag.name).into_iter().map(|it| it.1).collect())));
            words = values(WORDS);
        }
        let last_run = words.chunk_by(|one, next| one.0 + 1 == next.0).next_back().map_or(0, <[_]>::len);
        let (tail_length, tail) = (tail.map(<[Token]>::len), tail.unwrap_or_default());
        let words = words.into_iter().map(|(_, word)| word).chain(tail.iter().cloned()).collect();
        Ok(Sorted { words, tail: tail_length, together: last_run + tail.len(), flags })
    }

    fn is_mid_text(&self, before: &[Token]) -> bool {
        let tracker = ProseTracker::after([Token::bare(self.name)].iter().chain(before));
        words_before_prose(self.name).is_some() && tracker.is_mid_sentence()
    }

    /// Joins the words between a flag that takes prose and the next flag into one. `None` if there are none to join.
    pub(crate) fn with_prose_joined(&self, common: &[Flag], tokens: &[Token]) -> Option<Vec<Token>> {
        let known = [self.flags, common].concat();
        let is_flag = |token: &Token| token.looks_like_flag() || Flag::spelled_by(&known, token).is_some();
        let ends = |token: &Token| is_flag(token) || token.is_bare("--") || token.is_cursor();
        let mut joined = Vec::new();
        for run in tokens.chunk_by(|_, next| !ends(next)) {
            match (run.first().and_then(|first| Flag::spelled_by(&known, first)), run) {
                (Some((Flag { takes: Takes::Prose, .. }, None)), [flag, prose @ ..]) if prose.len() > 1 => {
                    joined.extend([flag.clone(), Token::text(&Token::joined(prose))]);
                }
                _ => joined.extend_from_slice(run),
            }
        }
        (joined.len() < tokens.len()).then_some(joined)
    }

    /// In a command that carries another, a flag such as `--yes` comes most naturally at the very end. This moves such
    /// flags to before the `--`, unless they are there already.
    pub(crate) fn with_flags_hoisted(&self, tokens: &[Token]) -> Vec<Token> {
        let Some((head, tail)) =
            self.dashes(tokens).filter(|_| self.rest == Rest::Command).map(|place| tokens.split_at(place))
        else {
            return tokens.to_vec();
        };
        let given = |flag: &Flag| head.iter().any(|token| Flag::spelled_by(&[*flag], token).is_some());
        let wanted: Vec<Flag> = self.flags.iter().copied().filter(|flag| !given(flag)).collect();
        let (mut head, mut carried, mut tail) = (head.to_vec(), Vec::new(), tail.iter().cloned());
        let mut tracker = ProseTracker::default();
        while let Some(token) = tail.next() {
            let found = Flag::spelled_by(&wanted, &token);
            let takes_value = found.is_some_and(|(flag, attached)| flag.takes != Takes::Nothing && attached.is_none());
            let goes_on = tail.clone().nth(usize::from(takes_value)).is_some_and(|next| next.is_prose());
            // In the middle of a text, the word stays where it is, so that it is never dropped from the text.
            if found.is_none() || goes_on && tracker.is_mid_sentence() {
                tracker.push(&token);
                carried.push(token);
                continue;
            }
            let value = takes_value.then(|| tail.next()).flatten();
            head.extend(std::iter::once(token).chain(value));
        }
        [head, carried].concat()
    }

    /// Where `--` stands. A long dash counts as one too, but only where another command follows.
    fn dashes(&self, tokens: &[Token]) -> Option<usize> {
        let long = |text: &str| self.rest == Rest::Command && matches!(text, "–" | "—");
        // In a note that has begun, `--` is a typed dash, and a `--host` after it must still count.
        let is_value = |place: usize| {
            let flag = place.checked_sub(1).and_then(|before| Flag::spelled_by(self.flags, &tokens[before]));
            flag.is_some_and(|(flag, attached)| flag.takes != Takes::Nothing && attached.is_none())
        };
        let prose = |end: usize| self.rest == Rest::Prose && (0..end).any(|it| tokens[it].is_prose() && !is_value(it));
        let place = tokens.iter().position(|token| !token.quoted && (token.text == "--" || long(&token.text)))?;
        (!prose(place)).then_some(place)
    }
}

/// Whether the word starts with a dash and is one letter away from a flag. A mistyped `—hots` must not become the
/// text of a public note.
fn is_slip(token: &Token, known: &[Flag]) -> bool {
    let Some(word) = token.text.strip_prefix(is_dash).filter(|_| !token.quoted).map(normalize) else { return false };
    let names = known.iter().flat_map(|flag| [flag.name, flag.ru]).filter(|name| name.chars().count() > 3);
    word.len() < 40 && names.into_iter().any(|name| strsim::osa_distance(&word, name) == 1)
}

/// Refuses `-- host` at the end of a line, and `text--host`. If either were taken for text, it would publish a note.
fn refuse_broken_flag(tokens: &[Token], known: &[Flag], lang: Lang) -> Result<()> {
    let parted = match tokens {
        [.., dashes, word] if !dashes.quoted && !word.quoted && dashes.text.chars().all(is_dash) => {
            Some((format!("{} {}", dashes.text, word.text), word.text.as_str()))
        }
        _ => None,
    };
    let glued = tokens.iter().filter(|token| !token.quoted).filter_map(|token| {
        let (before, word) = token.text.rsplit_once("--")?;
        before.ends_with(|last: char| !last.is_whitespace() && !is_dash(last)).then(|| (excerpt(&token.text), word))
    });
    for (words, word) in parted.into_iter().chain(glued) {
        let word = normalize(word);
        if let Some(flag) =
            known.iter().find(|it| it.takes == Takes::Nothing && (it.name == word || spells(it.ru, &word)))
        {
            let hint = msg!("did-you-mean", names = flag.spelled(lang));
            return Err(Error::usage(msg!("flag-broken", words = words)).hint(hint));
        }
    }
    Ok(())
}

fn unknown_flag(token: &Token, known: &[Flag], lang: Lang) -> Error {
    let candidate = |flag: &Flag| Candidate::new((), flag.spelled(lang)).also([flag.name, flag.ru]);
    let near = nearest(token.text.trim_start_matches(is_dash), &known.iter().map(candidate).collect::<Vec<_>>());
    let error = Error::usage(msg!("flag-unknown", flag = excerpt(&token.text)));
    if near.is_empty() {
        error.hint(msg!("flag-unknown.hint")).about_words()
    } else {
        error.hint(msg!("did-you-mean", names = near.join(", ")))
    }
}

/// Words a clap error in Fluent, because clap's own messages are English only.
fn reword(error: &clap::Error, given: &[Flag], lang: Lang) -> Error {
    let culprit = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let named = |flag: &&Flag| culprit.split(' ').next() == Some(&flag.spelled(Lang::En));
    let flag = given.iter().find(named).map_or(culprit.clone(), |flag| flag.spelled(lang));
    Error::usage(match error.kind() {
        ErrorKind::ArgumentConflict => msg!("flag-twice", flag = flag),
        _ => msg!("flag-needs-value", flag = flag),
    })
}
