//! Reads the names of cards: an id or a prefix in one word, or a name as it is printed and said, in several.

use std::sync::OnceLock;

use crate::error::Result;
use crate::games::tokyo::model::*;
use crate::lang::Lang;
use crate::words::{Candidate, Token, Words, normalize};

/// What later printings call some of the cards.
const LATER_NAMES: [(Card, &str); 7] = [
    (Card::AlienMetabolism, "Alien Origin"),
    (Card::DedicatedNewsTeam, "Media-Friendly"),
    (Card::MonsterBatteries, "Battery Monster"),
    (Card::Telepath, "Energy Drink"),
    (Card::DropFromHighAltitude, "Death From Above"),
    (Card::FireBlast, "Flame Thrower"),
    (Card::Omnivore, "Detritivore"),
];
/// No card's name has more words than this.
const LONGEST_NAME: usize = 5;
/// In a list of cards, these words stand for a comma.
const AND: [&str; 2] = ["and", "и"];

/// Lists the cards that make sense in this place. Tab offers them, and a prefix is tried among them first.
type Likely<'a> = &'a dyn Fn() -> Vec<Card>;

/// A name without its punctuation, so that "It Has a Child!" and `it-has-a-child` compare equal.
fn bare(name: &str) -> String {
    let name = normalize(name).replace('-', " ");
    normalize(&name.replace(|letter: char| !letter.is_alphanumeric() && letter != ' ', ""))
}

/// Every name of every card, without its punctuation.
fn printed_names() -> &'static [(Card, String)] {
    static NAMES: OnceLock<Vec<(Card, String)>> = OnceLock::new();
    NAMES.get_or_init(|| {
        let ours = Card::ALL.into_iter().flat_map(|card| Lang::ALL.map(|lang| (card, bare(&card.name(lang)))));
        ours.chain(LATER_NAMES.map(|(card, name)| (card, bare(name)))).collect()
    })
}

/// The card whose whole name this is, in any printing.
pub(crate) fn printed_as(text: &str) -> Option<Card> {
    let text = bare(text);
    printed_names().iter().find(|(_, name)| *name == text).map(|(card, _)| *card)
}

/// The card whose whole name this is, or else the only one whose name starts this way.
fn starting_with(text: &str) -> Option<Card> {
    let start = bare(text);
    let fitting = printed_names().iter().filter(|(_, name)| !start.is_empty() && name.starts_with(&start));
    printed_as(text).or_else(|| only_one(fitting.map(|(card, _)| *card)))
}

fn only_one(mut cards: impl Iterator<Item = Card>) -> Option<Card> {
    cards.next().filter(|first| cards.all(|card| card == *first))
}

/// The longest run of two or more of the next words in which `find` finds a card, and its length.
fn phrase(words: &Words, find: fn(&str) -> Option<Card>) -> Option<(Card, usize)> {
    let ahead: Vec<&str> = words.ahead().take(LONGEST_NAME).collect();
    (2..=ahead.len()).rev().find_map(|length| Some((find(&ahead[..length].join(" "))?, length)))
}

fn take_phrase(words: &mut Words, find: fn(&str) -> Option<Card>) -> Option<Card> {
    let (card, length) = phrase(words, find)?;
    words.skip(length);
    Some(card)
}

/// Takes the next words if two or more of them are a card's whole name.
pub(crate) fn whole_phrase(words: &mut Words) -> Option<Card> {
    take_phrase(words, printed_as)
}

/// Whether [`card`] would take more than one word here.
pub(crate) fn starts_phrase(words: &Words) -> bool {
    phrase(words, starting_with).is_some()
}

pub(crate) fn candidate(card: Card, lang: Lang) -> Candidate<Card> {
    Candidate::new(card, card.word(lang)).also(card.spellings())
}

/// Reads one word as a card's id, its name, or a prefix of a card that `fits`. A prefix is tried first among the
/// `likely` cards, so `buy sp` works if only one card on offer starts that way.
fn id_or_prefix(words: &mut Words, fits: fn(Card) -> bool, likely: Likely) -> Result<Card> {
    let lang = words.lang();
    let only_likely = |word: &str| {
        let starts = |card: &Card| !word.is_empty() && card.spellings().iter().any(|name| name.starts_with(word));
        only_one(likely().into_iter().filter(starts))
    };
    let all = || {
        let likely = likely();
        let fitting = Card::ALL.into_iter().filter(|card| fits(*card));
        fitting.map(|card| candidate(card, lang).offered(likely.contains(&card))).collect()
    };
    words.name("tokyo-slot-card", |word| card_named(word).or_else(|| only_likely(word)), all)
}

/// Reads a card from one word. The later names are tried last, so that they change the meaning of no prefix.
pub(crate) fn one_word(words: &mut Words, fits: fn(Card) -> bool, likely: Likely) -> Result<Card> {
    let word = words.peek().unwrap_or_default().to_owned();
    id_or_prefix(words, fits, likely).or_else(|error| starting_with(&word).filter(|card| fits(*card)).ok_or(error))
}

/// Reads a card from as many words as belong to its name. A prefix in one word can mean only a card that `fits`.
pub(crate) fn card_among(words: &mut Words, fits: fn(Card) -> bool, likely: Likely) -> Result<Card> {
    take_phrase(words, starting_with).map_or_else(|| one_word(words, fits, likely), Ok)
}

pub(crate) fn card(words: &mut Words, likely: Likely) -> Result<Card> {
    card_among(words, |_| true, likely)
}

/// Reads all the words that are left as one card or more.
///
/// `Rapid Healing` is one card, but it is also the prefixes of two. Without commas, each word is read as a card of its
/// own if `suits` accepts the list that this gives. Otherwise a whole name beats separate prefixes.
pub(crate) fn list(words: &mut Words, likely: Likely, suits: impl Fn(&[Card]) -> bool) -> Result<Vec<Card>> {
    let parts = split_at_commas(words);
    if parts.len() == 1 {
        let separately = |words: &mut Words| words.each(|words| id_or_prefix(words, |_| true, likely)).ok();
        let is_finished = words.ahead().count() == words.len();
        let suiting = |words: &mut Words| is_finished.then(|| separately(words))?.filter(|cards| suits(cards));
        if let Some(cards) = words.attempt(suiting).filter(|cards| !cards.is_empty()) {
            return Ok(cards);
        }
    }
    // Between commas, several words may also be the start of one name.
    let find = if parts.len() == 1 { printed_as } else { starting_with };
    let read = |words: &mut Words| take_phrase(words, find).map_or_else(|| one_word(words, |_| true, likely), Ok);
    words.skip(words.ahead().count());
    let mut cards = Vec::new();
    for part in parts {
        cards.extend(words.over(part).each(read)?);
    }
    // What is left is the word that Tab is completing, if there is one.
    if cards.is_empty() || !words.is_empty() {
        cards.push(read(words)?);
    }
    Ok(cards)
}

fn split_at_commas(words: &Words) -> Vec<Vec<Token>> {
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    for word in words.ahead() {
        let word = if AND.contains(&normalize(word).as_str()) { "," } else { word };
        for (place, piece) in word.split(',').enumerate() {
            if place > 0 {
                parts.push(std::mem::take(&mut part));
            }
            part.extend(Some(piece.trim()).filter(|piece| !piece.is_empty()).map(Token::text));
        }
    }
    parts.push(part);
    parts
}
