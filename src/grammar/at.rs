//! AT: how the host names a point in history, and a branch.

use super::known::AT;
use crate::campaign::{Address, BranchId, EntryId, Position, Session};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::lang::{Msg, msg};
use crate::words::common::CHAPTER_LETTERS;
use crate::words::{Candidate, Words, normalize, resolve};

const SHORTEST_HASH: usize = 4;

fn parse_address(word: &str) -> Option<Address> {
    let number = |digits: &str| digits.parse().ok().filter(|_| digits.bytes().all(|it| it.is_ascii_digit()));
    let word = normalize(word);
    let Some(rest) = word.strip_prefix(CHAPTER_LETTERS) else { return number(&word).map(Address::Entry) };
    // In the Russian layout, the number pad's dot types a comma.
    Some(match rest.split_once(['.', ',']) {
        Some((chapter, step)) => Address::Move(number(chapter)?, number(step)?),
        None => Address::ChapterEnd(number(rest)?),
    })
}

fn branches<G: Game>(session: &Session<'_, G>) -> Vec<Candidate<BranchId>> {
    // `main` has a Russian name too, so that nobody has to switch layout to come back to it.
    let russian = |name: &str| (name == "main" && session.branch_named("главная").is_none()).then_some("главная");
    session.branch_names().map(|(id, name)| Candidate::new(id, name).also(russian(name))).collect()
}

pub(super) fn read_branch<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<BranchId> {
    words.name("slot-branch", |name| session.branch_named(name), || branches(session))
}

/// A name for a new branch, which must not look like any other AT.
pub(crate) fn read_new_branch(words: &mut Words) -> Result<String> {
    let name = words.new_name("slot-name")?;
    if parse_address(&name).is_some() || name.contains('@') {
        return Err(Error::usage(msg!("branch-bad-name", name = name)).hint(msg!("branch-bad-name.hint")));
    }
    Ok(name)
}

/// `--at`, or else the present.
pub(super) fn read_at_flag<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Position> {
    words.flag(AT, |words| read_at(session, words))?.map_or_else(|| session.tip(), Ok)
}

/// An AT whose numbers count along the caller's branch.
pub(super) fn read_at<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Position> {
    read_along(session, session.tip()?, words)
}

/// An AT whose numbers count along the line of history that ends at `end`.
pub(super) fn read_along<G: Game>(session: &Session<'_, G>, end: Position, words: &mut Words) -> Result<Position> {
    words.offer(|| branches(session).into_iter().map(|branch| branch.shown));
    let word = words.word("slot-at")?;
    if let Some(branch) = session.branch_named(&word) {
        return session.tip_of(branch);
    }
    let (end, place) = match word.rsplit_once('@') {
        Some((branch, place)) => (session.tip_of(resolve(branch, "slot-branch", branches(session))?)?, place),
        None => (end, word.as_str()),
    };
    let address = parse_address(place);
    let addressed = address.map(|address| session.find(address, end)).transpose()?.flatten();
    // The start of a hash may look like a number or a cycle, so it is tried even then.
    if let Some(entry) = addressed.map_or_else(|| by_hash(session, place), |entry| Ok(Some(entry)))? {
        return Ok(Position { entry, ..end });
    }
    if address.is_none() && place == word {
        let branch = resolve(&word, "slot-at", branches(session)).map_err(|error| error.hint(forms::<G>()))?;
        return session.tip_of(branch);
    }
    let (branch, chapter) = (session.branch_name(end.branch)?, G::chapter_name(session.chapter_at(end)?));
    // The number of entries would tell how many private notes there are, so it is given only to one who used a number.
    let cause = match address {
        Some(Address::Entry(_)) => {
            msg!("at-missing", word = place, branch = branch, entry = end.entry.number, chapter = chapter)
        }
        _ => msg!("at-missing.place", word = place, branch = branch, chapter = chapter),
    };
    Err(Error::usage(cause).hint(forms::<G>()))
}

/// Whether the next word names a whole chapter, such as `c12`.
pub(super) fn is_chapter_next(words: &Words) -> bool {
    matches!(words.peek().and_then(parse_address), Some(Address::ChapterEnd(_)))
}

/// Like [`read_along`], but for the start of a range, where a chapter means its first entry.
pub(super) fn read_start<G: Game>(session: &Session<'_, G>, end: Position, words: &mut Words) -> Result<Position> {
    let is_chapter = is_chapter_next(words);
    let position = read_along(session, end, words)?;
    if !is_chapter {
        return Ok(position);
    }
    let first = session.find(Address::ChapterStart(session.chapter_at(position)?), position)?;
    Ok(Position { entry: first.unwrap_or(position.entry), ..position })
}

/// A chapter's number, written as `c12`.
pub(super) fn read_chapter<G: Game>(words: &mut Words) -> Result<u32> {
    let word = words.word("slot-chapter")?;
    let wanted = || msg!("at-not-chapter", word = &word, letter = G::CHAPTER_LETTER.to_string());
    Words::lettered(&word, CHAPTER_LETTERS)?.ok_or_else(|| Error::usage(wanted()))
}

fn forms<G: Game>() -> Msg {
    msg!("at-forms", letter = G::CHAPTER_LETTER.to_string())
}

fn by_hash<G: Game>(session: &Session<'_, G>, word: &str) -> Result<Option<EntryId>> {
    let prefix = word.to_ascii_lowercase();
    if prefix.len() < SHORTEST_HASH || !prefix.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Ok(None);
    }
    let mut found = session.find_by_hash(&prefix)?;
    if found.len() > 1 {
        let names: Vec<String> = found.iter().map(|id| id.hash.short()).collect();
        let cause = msg!("name-ambiguous", word = word, names = names.join(", "));
        return Err(Error::usage(cause).hint(msg!("name-ambiguous.hint")));
    }
    Ok(found.pop())
}
