//! AT: how the host names a point in history.

use crate::error::{Error, Result};
use crate::game::Game;
use crate::lang::{Msg, msg};
use crate::log::{BranchId, EntryId, Log, Recorded};
use crate::words::{Candidate, Words, normalize, resolve};

/// For a cycle or a turn, on either keyboard.
const CHAPTER_LETTERS: &[char] = &['c', 't', 'с', 'ц', 'т'];
const SHORTEST_HASH: usize = 4;

/// An entry, and the branch whose remarks go with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub entry: EntryId,
    pub branch: BranchId,
}

/// A place within one line of history.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Address {
    /// `42`
    Entry(u32),
    /// `c12`, its last entry
    Chapter(u32),
    /// `c12.3`, its third move
    Move(u32, u32),
}

impl Address {
    fn parse(word: &str) -> Option<Address> {
        let number = |digits: &str| digits.parse().ok().filter(|_| digits.bytes().all(|it| it.is_ascii_digit()));
        let word = normalize(word);
        let Some(rest) = word.strip_prefix(CHAPTER_LETTERS) else { return number(&word).map(Address::Entry) };
        // The Russian layout has a comma on the number pad's dot.
        Some(match rest.split_once(['.', ',']) {
            Some((chapter, step)) => Address::Move(number(chapter)?, number(step)?),
            None => Address::Chapter(number(rest)?),
        })
    }

    fn find<G: Game>(self, log: &Log, tip: EntryId) -> Result<Option<EntryId>> {
        for entry in log.back_from::<G>(tip) {
            let entry: Recorded<G> = entry?;
            let place = match self {
                Address::Entry(number) => entry.number.cmp(&number),
                Address::Chapter(chapter) => entry.chapter.cmp(&chapter),
                Address::Move(..) if entry.as_move().is_none() => continue,
                Address::Move(chapter, step) => (entry.chapter, entry.step).cmp(&(chapter, step)),
            };
            if place.is_le() {
                return Ok(place.is_eq().then_some(entry.id));
            }
        }
        Ok(None)
    }
}

/// Whether AT would read this word as something other than a branch's name.
pub(crate) fn is_address(word: &str) -> bool {
    Address::parse(word).is_some() || word.contains('@')
}

fn branches(log: &Log) -> Vec<Candidate<BranchId>> {
    // `main` has a Russian name too, so that nobody has to switch layout to come back to it.
    let russian = |name: &str| (name == "main" && log.refs().named("главная").is_none()).then_some("главная");
    log.refs().branches().map(|it| Candidate::new(it.id, &it.name).also(russian(&it.name))).collect()
}

/// Reads a branch's name.
pub(crate) fn branch_named(log: &Log, words: &mut Words) -> Result<BranchId> {
    words.name("slot-branch", |_| None, || branches(log))
}

impl Position {
    /// The last entry of the current branch.
    pub(crate) fn present(log: &Log) -> Result<Position> {
        Position::tip_of(log, log.refs().current)
    }

    fn tip_of(log: &Log, branch: BranchId) -> Result<Position> {
        Ok(Position { entry: log.branch(branch)?.tip(), branch })
    }

    /// Reads an AT, whose numbers count along the current branch.
    pub(crate) fn read<G: Game>(log: &Log, words: &mut Words) -> Result<Position> {
        Position::present(log)?.read_along::<G>(log, words)
    }

    /// Reads an AT, whose numbers count along this position's line.
    pub(crate) fn read_along<G: Game>(self, log: &Log, words: &mut Words) -> Result<Position> {
        words.offer(|| branches(log).into_iter().map(|branch| branch.shown));
        let word = words.word("slot-at")?;
        if let Some(branch) = log.refs().named(&word) {
            return Position::tip_of(log, branch.id);
        }
        let (line, place) = match word.rsplit_once('@') {
            Some((branch, place)) => (Position::tip_of(log, resolve(branch, "slot-branch", branches(log))?)?, place),
            None => (self, word.as_str()),
        };
        let address = Address::parse(place);
        let addressed = address.map(|address| address.find::<G>(log, line.entry)).transpose()?.flatten();
        // A hash's prefix may look like a number or a cycle, so it is tried even then.
        if let Some(entry) = addressed.map_or_else(|| by_hash(log, place), |entry| Ok(Some(entry)))? {
            return Ok(Position { entry, ..line });
        }
        if address.is_none() && place == word {
            let branch = resolve(&word, "slot-at", branches(log)).map_err(|error| error.hint(forms::<G>()))?;
            return Position::tip_of(log, branch);
        }
        let last = log.entry::<G>(line.entry)?;
        let chapter = G::chapter_name(last.chapter);
        let branch = &log.branch(line.branch)?.name;
        let cause = msg!("at-missing", word = place, branch = branch, entry = last.number, chapter = chapter);
        Err(Error::usage(cause).hint(forms::<G>()))
    }

    /// Like [`Position::read_along`], but a cycle means its first entry. Gives that entry's number.
    pub(crate) fn read_start<G: Game>(self, log: &Log, words: &mut Words) -> Result<u32> {
        let whole_chapter = matches!(words.peek().and_then(Address::parse), Some(Address::Chapter(_)));
        let position = self.read_along::<G>(log, words)?;
        let last = log.entry::<G>(position.entry)?;
        if whole_chapter {
            for entry in log.back_from::<G>(position.entry) {
                let entry = entry?;
                if entry.chapter < last.chapter {
                    return Ok(entry.number + 1);
                }
            }
            return Ok(1);
        }
        Ok(last.number)
    }

    /// Reads `c12`.
    pub(crate) fn read_chapter<G: Game>(words: &mut Words) -> Result<u32> {
        let word = words.word("slot-chapter")?;
        let wanted = || msg!("at-not-chapter", word = &word, letter = G::CHAPTER_LETTER.to_string());
        Words::lettered(&word, CHAPTER_LETTERS)?.ok_or_else(|| Error::usage(wanted()))
    }
}

fn forms<G: Game>() -> Msg {
    msg!("at-forms", letter = G::CHAPTER_LETTER.to_string())
}

fn by_hash(log: &Log, word: &str) -> Result<Option<EntryId>> {
    let prefix = word.to_ascii_lowercase();
    if prefix.len() < SHORTEST_HASH || !prefix.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Ok(None);
    }
    let mut found = log.entry_ids()?;
    found.retain(|id| id.hash.to_string().starts_with(&prefix));
    if found.len() > 1 {
        let names: Vec<String> = found.iter().map(|id| id.hash.short()).collect();
        let cause = msg!("name-ambiguous", word = word, names = names.join(", "));
        return Err(Error::usage(cause).hint(msg!("name-ambiguous.hint")));
    }
    Ok(found.pop())
}
