//! The parts that every command's parser is made of: words, flags, and names that need not be typed exactly.
//!
//! A command's parser pulls what it needs from [`Words`]. Tab completion runs the same parser with a marker for the
//! word being typed, and collects what was asked for there, so the two cannot disagree.

mod audience;
pub(crate) mod common;
mod names;
mod prose;
mod sorting;
pub(crate) mod speech;
mod spell;
mod split;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod verb;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) use audience::{address_in, audience_flag_in};
pub(crate) use names::{Candidate, Keyword, nearest, normalize, resolve};
pub(crate) use prose::{ProseTracker, words_before_prose};
pub(crate) use spell::{Spelling, quote};
pub(crate) use split::{
    MAX_LINE, Statement, has_open_quote, line_too_long, split_keeping_breaks, split_line, split_script,
};
pub(crate) use text::{Expected, MAX_AMOUNT, MAX_TEXT, clean_name, clean_text, excerpt};
pub(crate) use token::{Token, has_flag};
pub(crate) use verb::{Flag, Rest, Takes, Verb, verb_constants};

use crate::error::{Error, Result};
use crate::lang::{Lang, msg};

/// The words of one command that are still to be read.
pub(crate) struct Words {
    lang: Lang,
    rest: VecDeque<Token>,
    /// How many of `rest`, from its end, came after a `--`.
    tail: Option<usize>,
    /// How many of `rest`, from its end, stand together with no flag between them.
    together: usize,
    flags: Vec<(Flag, Vec<Token>)>,
    offers: Rc<RefCell<Completions>>,
}

/// What a parser would have accepted where it met the cursor.
#[derive(Clone, Debug, Default)]
pub(crate) struct Completions {
    pub words: Vec<String>,
    pub slot: Option<Expected>,
}

impl Words {
    /// Sorts the words after `verb` into its flags, the `common` ones, and the rest.
    pub(crate) fn read(verb: &Verb, common: &[Flag], tokens: &[Token], lang: Lang) -> Result<Words> {
        if tokens.len() > split::MAX_WORDS {
            return Err(line_too_long());
        }
        let sorting::Sorted { words, tail, together, flags } =
            verb.sort(common, &verb.with_flags_hoisted(tokens), lang)?;
        Ok(Words { lang, rest: words.into(), tail, together, flags, offers: Rc::default() })
    }

    /// Reads a command that this one carries after its `--`. Tab completes in that command too.
    pub(crate) fn read_inner(&self, verb: &Verb, common: &[Flag], tokens: &[Token]) -> Result<Words> {
        Ok(Words { offers: Rc::clone(&self.offers), ..Words::read(verb, common, tokens, self.lang)? })
    }

    /// Words that have no verb and no flags.
    pub(crate) fn of(tokens: impl IntoIterator<Item = Token>, lang: Lang) -> Words {
        let (rest, flags, offers) = (tokens.into_iter().collect(), Vec::new(), Rc::default());
        Words { lang, rest, tail: None, together: usize::MAX, flags, offers }
    }

    /// Other words that belong to this command, such as the parts of `A,B,C`.
    pub(crate) fn over(&self, tokens: impl IntoIterator<Item = Token>) -> Words {
        Words { offers: Rc::clone(&self.offers), ..Words::of(tokens, self.lang) }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.rest.len()
    }

    pub(crate) fn peek(&self) -> Option<&str> {
        self.rest.front().map(|token| token.text.as_str())
    }

    /// The words that are left, up to the one that Tab is completing. It takes none of them.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = &str> {
        self.rest.iter().take_while(|token| !token.is_cursor()).map(|token| token.text.as_str())
    }

    /// Takes the next `count` words.
    pub(crate) fn skip(&mut self, count: usize) {
        self.rest.drain(..count.min(self.rest.len()));
    }

    /// Reads with `read`, and puts the words back if that gives nothing.
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Words) -> Option<T>) -> Option<T> {
        let before = self.rest.clone();
        let found = read(self);
        if found.is_none() {
            self.rest = before;
        }
        found
    }

    /// Whether all that is left is an unquoted `-`, which stands for standard input.
    pub(crate) fn is_lone_dash(&self) -> bool {
        self.rest.len() == 1 && self.rest.iter().all(|token| token.is_bare("-"))
    }

    /// Tells Tab what may stand in the next place. `name` and `keyword` do so by themselves.
    pub(crate) fn offer<I: IntoIterator<Item = String>>(&self, offers: impl FnOnce() -> I) {
        if self.rest.front().is_some_and(Token::is_cursor) {
            self.offers.borrow_mut().words.extend(offers());
        }
    }

    pub(crate) fn take_offers(&self) -> Vec<String> {
        let mut words = std::mem::take(&mut self.offers.borrow_mut().words);
        words.sort_unstable();
        words.dedup();
        words
    }

    /// What the parser wanted to read where it met the cursor.
    pub(crate) fn expected(&self) -> Option<Expected> {
        self.offers.borrow().slot
    }

    /// The next word as it was typed.
    pub(crate) fn word(&mut self, slot: Expected) -> Result<String> {
        match self.rest.pop_front() {
            Some(token) if !token.is_cursor() => Ok(token.text),
            cursor => {
                if cursor.is_some() {
                    self.offers.borrow_mut().slot.get_or_insert(slot);
                }
                Err(Error::usage(msg!("word-missing", what = msg!(slot))).about_words())
            }
        }
    }

    /// Reads with `read` if any word is left.
    pub(crate) fn optional<T>(&mut self, read: impl FnOnce(&mut Words) -> Result<T>) -> Result<Option<T>> {
        if self.is_empty() { Ok(None) } else { read(self).map(Some) }
    }

    /// Reads with `read` until no word is left.
    pub(crate) fn each<T>(&mut self, mut read: impl FnMut(&mut Words) -> Result<T>) -> Result<Vec<T>> {
        let mut found = Vec::new();
        while !self.is_empty() {
            found.push(read(self)?);
        }
        Ok(found)
    }

    /// All the words that are left, as one text that keeps its inner quotes.
    pub(crate) fn text(&mut self, slot: Expected) -> Result<String> {
        // In `note TEXT --to Ann Bob`, the host meant Bob as a reader, and not as the text's last word.
        let apart = self.rest.len().checked_sub(self.together).filter(|start| *start > 0);
        if let Some(stray) = apart.and_then(|start| self.rest.get(start)) {
            return Err(Error::usage(msg!("text-apart", word = excerpt(&stray.text))).hint(msg!("text-apart.hint")));
        }
        let typed = match self.rest.len() {
            0 | 1 => self.word(slot)?,
            _ => Token::joined(&Vec::from(std::mem::take(&mut self.rest))),
        };
        clean_text(&typed, slot)
    }

    /// A name for something new, tidied and within the limit.
    pub(crate) fn new_name(&mut self, slot: Expected) -> Result<String> {
        clean_name(&self.word(slot)?, slot)
    }

    /// A whole number from 0 to [`MAX_AMOUNT`].
    pub(crate) fn number(&mut self, slot: Expected) -> Result<u32> {
        let word = self.word(slot)?;
        Words::amount(&word)?.ok_or_else(|| Error::usage(msg!("word-not-number", word = word, what = msg!(slot))))
    }

    /// Those digits as a number, or `None` if they are not digits. Over the limit is an error.
    pub(crate) fn amount(digits: &str) -> Result<Option<u32>> {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(None);
        }
        let amount = digits.parse().ok().filter(|amount| *amount <= MAX_AMOUNT);
        amount.map(Some).ok_or_else(|| Error::usage(msg!("word-too-large", word = excerpt(digits), most = MAX_AMOUNT)))
    }

    /// `+N` or `-N`, with any dash, as a number; `None` if the word is neither.
    pub(crate) fn signed(word: &str) -> Result<Option<i32>> {
        let word = normalize(word);
        let (sign, digits) = match word.split_at_checked(1) {
            Some(("+", digits)) => (1, digits),
            Some(("-", digits)) => (-1, digits),
            _ => return Ok(None),
        };
        Ok(Words::amount(digits)?.map(|amount| sign * amount.cast_signed()))
    }

    /// The number in `c9`, whose letter is one of `letters`; `None` if the word is not of that form.
    pub(crate) fn lettered(word: &str, letters: &[char]) -> Result<Option<u32>> {
        normalize(word).strip_prefix(letters).map_or(Ok(None), Words::amount)
    }

    /// One of `table`, by either language's word or a unique prefix that is no preposition or negation.
    pub(crate) fn keyword<T: Copy + PartialEq>(&mut self, slot: Expected, table: &[Keyword<T>]) -> Result<T> {
        if let Some(value) = self.try_keyword(table) {
            return Ok(value);
        }
        let candidates = table.iter().map(|keyword| keyword.candidate(self.lang)).collect();
        let word = self.word(slot)?;
        // «За» is the start of «засада», but whoever types it means the preposition.
        if speech::is_particle(&normalize(&word)) {
            return Err(names::unknown(&word, slot, &names::without_values(candidates)));
        }
        resolve(&word, slot, candidates)
    }

    /// Takes the next word only if it is, in full, one of `table`.
    pub(crate) fn try_keyword<T: Copy>(&mut self, table: &[Keyword<T>]) -> Option<T> {
        self.offer(|| table.iter().map(|keyword| keyword.word(self.lang).to_owned()));
        let value = Keyword::find(table, self.peek()?)?;
        self.rest.pop_front();
        Some(value)
    }

    /// The name of something that exists. `exact` looks the normalized word up in an index, which keeps a long script
    /// fast. Only if that fails is `all` called, to try prefixes and to suggest names.
    pub(crate) fn name<T: PartialEq>(
        &mut self,
        slot: Expected,
        exact: impl FnOnce(&str) -> Option<T>,
        all: impl Fn() -> Vec<Candidate<T>>,
    ) -> Result<T> {
        self.offer(|| all().into_iter().filter(|it| it.offered).map(|it| it.shown));
        let word = self.word(slot)?;
        exact(&normalize(&word)).map_or_else(|| resolve(&word, slot, all()), Ok)
    }

    /// Whether the flag was given and has not been read yet.
    pub(crate) fn has(&self, flag: Flag) -> bool {
        self.flags.iter().any(|(given, _)| given.name == flag.name)
    }

    /// The flag's first value, which stays unread.
    pub(crate) fn peek_flag(&self, flag: Flag) -> Option<&str> {
        Some(&self.flags.iter().find(|(given, _)| given.name == flag.name)?.1.first()?.text)
    }

    /// Reads a flag that takes no value, and returns whether it was given.
    pub(crate) fn switch(&mut self, flag: Flag) -> bool {
        self.take(flag).is_some()
    }

    /// A flag's value, if it was given.
    pub(crate) fn flag<T>(&mut self, flag: Flag, read: impl FnOnce(&mut Words) -> Result<T>) -> Result<Option<T>> {
        self.take(flag).map(|mut value| read(&mut value).and_then(|found| value.finish().map(|()| found))).transpose()
    }

    /// A flag's value, which must be given.
    pub(crate) fn required<T>(&mut self, flag: Flag, read: impl FnOnce(&mut Words) -> Result<T>) -> Result<T> {
        self.flag(flag, read)?
            .ok_or_else(|| Error::usage(msg!("flag-required", flag = flag.spelled(self.lang))).about_words())
    }

    /// Every value of a flag that repeats or takes a list.
    pub(crate) fn flags<T>(&mut self, flag: Flag, read: impl FnMut(&mut Words) -> Result<T>) -> Result<Vec<T>> {
        self.take(flag).map_or(Ok(Vec::new()), |mut values| values.each(read))
    }

    fn take(&mut self, flag: Flag) -> Option<Words> {
        let place = self.flags.iter().position(|(given, _)| given.name == flag.name)?;
        let (_, values) = self.flags.remove(place);
        Some(self.over(values))
    }

    /// The words after `--`, for a command that carries another.
    pub(crate) fn take_tail(&mut self) -> Option<Vec<Token>> {
        let start = self.rest.len().saturating_sub(self.tail.take()?);
        Some(self.rest.split_off(start).into())
    }

    /// Refuses whatever was not read, so that no word is ignored in silence.
    pub(crate) fn finish(&self) -> Result<()> {
        if let Some(extra) = self.peek() {
            return Err(Error::usage(msg!("word-extra", word = excerpt(extra)))
                .hint(msg!("word-extra.hint"))
                .about_words());
        }
        match self.flags.first() {
            Some((flag, _)) => Err(Error::usage(msg!("flag-misplaced", flag = flag.spelled(self.lang))).about_words()),
            None => Ok(()),
        }
    }
}
