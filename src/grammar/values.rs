//! The values that several commands take: dates, languages, games and viewers.

use chrono::{Datelike, NaiveDate};

use crate::campaign::today;
use crate::engine::{Game, Viewer, read_player};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, msg};
use crate::words::common::FOR;
use crate::words::common::GAME;
use crate::words::{Keyword, Token, Words, normalize};

pub(super) const LANGS: &[Keyword<Lang>] = &[
    Keyword::new(Lang::En, &["en", "english"], &["en", "английский"]),
    Keyword::new(Lang::Ru, &["ru", "russian"], &["ru", "русский"]),
];

/// `--game`, if it is given.
pub(super) fn read_game(words: &mut Words) -> Result<Option<GameKind>> {
    let games: Vec<_> = GameKind::ALL.iter().map(|game| game.keyword()).collect();
    words.flag(GAME, |words| words.keyword("slot-game", &games))
}

pub(super) fn read_seed(words: &mut Words) -> Result<u64> {
    let word = words.word("slot-number")?;
    word.parse().map_err(|_| Error::usage(msg!("word-not-number", word = word, what = msg!("slot-seed"))))
}

pub(super) fn read_reason(words: &mut Words) -> Result<String> {
    words.text("slot-reason")
}

/// `--for`, if it is given.
pub(super) fn read_viewer<G: Game>(state: &G::State, words: &mut Words) -> Result<Option<Viewer>> {
    words.flag(FOR, |words| read_viewer_name::<G>(state, words))
}

/// A player, `all` or `host`. The word for the host must be typed in full, so that a slip cannot print the secrets.
/// `player:NAME`, `:all` and `:host` say which is meant where a player has one of those words for a name.
pub(super) fn read_viewer_name<G: Game>(state: &G::State, words: &mut Words) -> Result<Viewer> {
    const PLAYER: &[Keyword<()>] = &[Keyword::new((), &["player"], &["игрок", "игрока"])];
    const HOST: Keyword<Viewer> = Keyword::new(Viewer::Host, &["host"], &["ведущего", "ведущий"]);
    const TABLE: Keyword<Viewer> = Keyword::new(Viewer::All, &["all"], &["всех", "все"]);
    let (typed, lang) = (words.peek().unwrap_or_default().to_owned(), words.lang());
    let player = |words: &mut Words| {
        read_player::<G>(state, words).map(Viewer::Player).map_err(|error| error.hint(msg!("reader-forms")))
    };
    if let Some(viewer) = typed.strip_prefix(':').and_then(|word| Keyword::find(&[HOST, TABLE], word)) {
        return words.word("slot-player").map(|_| viewer);
    }
    if let Some((_, name)) = typed.split_once(':').filter(|(kind, _)| Keyword::find(PLAYER, kind).is_some()) {
        words.word("slot-player")?;
        return player(&mut words.over([Token::text(name)]));
    }
    let Some(viewer) = words.try_keyword(&[HOST, TABLE]) else { return player(words) };
    match G::players(state).into_iter().find(|it| normalize(&it.name) == normalize(&typed)) {
        Some(namesake) => {
            let word = Keyword::spell(&[HOST, TABLE], viewer, lang);
            let hint = msg!("viewer-ambiguous.hint", name = &namesake.name, word = word, host = viewer == Viewer::Host);
            Err(Error::usage(msg!("viewer-ambiguous", name = namesake.name)).hint(hint))
        }
        None => Ok(viewer),
    }
}

/// `2026-03-01`, `01.03.2026`, `today` or `yesterday`. A date with slashes can be read in two ways, so it is refused.
pub(super) fn read_date(words: &mut Words) -> Result<NaiveDate> {
    const DAYS_AGO: &[Keyword<u64>] =
        &[Keyword::new(0, &["today"], &["сегодня"]), Keyword::new(1, &["yesterday"], &["вчера"])];
    if let Some(days) = words.try_keyword(DAYS_AGO) {
        return Ok(today() - chrono::Days::new(days));
    }
    let word = words.word("slot-date")?;
    let normalized = normalize(&word);
    let date = ["%Y-%m-%d", "%d.%m.%Y"].into_iter().find_map(|form| NaiveDate::parse_from_str(&normalized, form).ok());
    date.filter(|date| (1900..=9999).contains(&date.year()))
        .ok_or_else(|| Error::usage(msg!("date-unreadable", word = word)).hint(msg!("date-unreadable.hint")))
}
