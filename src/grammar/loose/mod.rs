//! Reads a line as it was spoken, after the strict reading has failed.
//!
//! There is no second parser. The line is rewritten as each strict line that it may stand for, and the parser reads
//! those. The rules are never asked which reading is meant, so a name is not swapped for one that they would allow.

mod flags;
mod nearest;
mod rewrite;

use self::rewrite::{Rewriter, Rewritten};
use super::verbs::game_with;
use crate::engine::Game;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::{Lang, msg, say};
use crate::listing::{Listing, Tone};
use crate::offer::Offer;
use crate::words::speech::{Utterance, Word, terms};
use crate::words::{Token, quote};

const MOST_READINGS: usize = 9;
/// The most rewritten lines that the parser is given.
const MOST_TRIED: usize = 40;

/// What a line is read against.
pub(super) struct Reader<'a, G: Game, R> {
    /// The only place where names are looked up, so it must hold nothing that the caller may not know.
    pub state: &'a G::State,
    pub lang: Lang,
    /// Whether a reason needs no quotes.
    pub joins_reasons: bool,
    pub parse: &'a dyn Fn(&[Token]) -> Result<R>,
    /// Whether the rules would take it. Only the search for the nearest line asks.
    pub would_work: &'a dyn Fn(&R) -> bool,
}

/// A line that the parser has accepted, in its strict form.
pub(super) struct Reading<R> {
    pub parsed: R,
    pub line: String,
}

impl<G: Game, R> Reader<'_, G, R> {
    /// The line's one reading. `strict_error` is why the strict reading failed.
    pub(super) fn read(&self, tokens: &[Token], strict_error: Error) -> Result<Reading<R>> {
        if strict_error.kind() != ErrorKind::Usage {
            return Err(strict_error);
        }
        let (mut readings, later_error) = self.readings(tokens, false);
        if readings.len() > 1 {
            return Err(ambiguous(readings.into_iter().map(|reading| reading.line).collect()));
        }
        readings.pop().ok_or_else(|| {
            let error = later_error.or_else(|| self.not_understood(tokens)).unwrap_or(strict_error);
            match self.nearest(tokens) {
                Some(line) => {
                    let mut listing = Listing::default();
                    listing.remark(Tone::Plain, say!(self.lang, "loose-nearest", line = &line));
                    error.offering(Offer::Nearest(line), listing)
                }
                None => error,
            }
        })
    }

    /// The error for a line that starts with a name, where "there is no such command" would mislead.
    fn not_understood(&self, tokens: &[Token]) -> Option<Error> {
        let first = tokens.first().filter(|first| game_with(&first.text).is_none() && first.text.len() < 200)?;
        let book = G::PHRASEBOOK;
        let names = Utterance::new(&book, self.state, Word::split(first, 0)).longest_mentions(0);
        let is_name = tokens.len() > 1 && names.iter().any(|name| !name.is_shortened());
        is_name.then(|| Error::usage(msg!("loose-unread")).hint(msg!("command-unknown.hint")))
    }

    /// The likeliest readings. If there are none, it may give the parser's error for a move whose words were
    /// understood.
    fn readings(&self, tokens: &[Token], with_guesses: bool) -> (Vec<Reading<R>>, Option<Error>) {
        let rewriter =
            Rewriter::<G> { state: self.state, lang: self.lang, joins_reasons: self.joins_reasons, with_guesses };
        let mut rewritten = rewriter.rewrite(tokens).unwrap_or_default();
        rewritten.sort_by_key(|it| it.cost);
        let (mut error, mut tried, mut last_cost) = (None, Vec::new(), None);
        for equals in rewritten.chunk_by(|one, other| one.cost == other.cost) {
            // A phrase that was understood and cannot be read must not give way to a less likely one.
            let words_cost = equals.first().map(|it| it.cost.0);
            if std::mem::replace(&mut last_cost, words_cost) != words_cost && error.is_some() {
                break;
            }
            let mut readings = Vec::new();
            for Rewritten { tokens, is_phrase, .. } in equals {
                let line = spelled(tokens);
                if tried.contains(&line) || readings.len() > MOST_READINGS {
                    continue;
                }
                // One of the lines that are left might be a second reading.
                if tried.len() == MOST_TRIED && readings.len() < 2 {
                    return (Vec::new(), error);
                }
                tried.push(line.clone());
                match (self.parse)(tokens) {
                    Ok(parsed) => readings.push(Reading { parsed, line }),
                    Err(fault) if *is_phrase => _ = error.get_or_insert(fault),
                    Err(_) => {}
                }
            }
            if !readings.is_empty() {
                return (readings, error);
            }
        }
        (Vec::new(), error)
    }
}

fn spelled(tokens: &[Token]) -> String {
    let spelled = |token: &Token| match token.quoted || token.text.contains(char::is_whitespace) {
        true => quote(&token.text).into_owned(),
        false => token.text.clone(),
    };
    tokens.iter().map(spelled).collect::<Vec<_>>().join(" ")
}

fn ambiguous(mut lines: Vec<String>) -> Error {
    let has_more = lines.len() > MOST_READINGS;
    lines.truncate(MOST_READINGS);
    let mut listing = Listing::default();
    lines.iter().for_each(|line| listing.item(line));
    listing.details(Tone::Plain, has_more.then_some("…"));
    Error::usage(msg!("loose-ambiguous")).offering(Offer::Readings(lines), listing)
}

/// Whether a line that starts with no verb may still be a move at some table. It needs no state.
pub(super) fn may_be_speech<G: Game>(tokens: &[Token]) -> bool {
    let words: Vec<Word> =
        tokens.iter().zip(0..).take(rewrite::MOST_WORDS).flat_map(|(it, place)| Word::split(it, place)).collect();

    (0..words.len())
        .any(|place| words[place].signed().is_some() || !terms(G::PHRASEBOOK.meanings, &words[place..]).is_empty())
}
