//! The words of the commands that need no open campaign. Only a terminal carries these out.

use std::path::PathBuf;

use clap_complete::aot::Shell;

use super::presentation::{DRY_RUN, JSON, QUIET};
use super::values::{read_date, read_game, read_seed};
use crate::campaign::NewCampaign;
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::games::tokyo::Matchup;
use crate::lang::msg;
use crate::words::common::{CYCLE, DATE, SEED, TITLE};
use crate::words::{Flag, Keyword, Takes, Words};

pub(super) const REPAIR: Flag = Flag::new("repair", "починить", Takes::Nothing);
const GAMES: Flag = Flag::new("games", "партий", Takes::One);
pub(super) const SIMULATE_FLAGS: &[Flag] = &[GAMES, SEED, Matchup::OPENING, Matchup::FIRST, Matchup::SECOND, JSON];
const USUAL_GAMES: u32 = 1000;
const USUAL_SEED: u64 = 1;

const SHELLS: &[Keyword<Shell>] = &[
    Keyword::new(Shell::Bash, &["bash"], &["bash"]),
    Keyword::new(Shell::Zsh, &["zsh"], &["zsh"]),
    Keyword::new(Shell::Fish, &["fish"], &["fish"]),
    Keyword::new(Shell::PowerShell, &["powershell"], &["powershell"]),
    Keyword::new(Shell::Elvish, &["elvish"], &["elvish"]),
];

#[derive(Clone, Debug)]
pub(crate) enum Task {
    New { dir: Option<PathBuf>, game: Option<GameKind>, new: NewCampaign },
    Demo { dir: Option<PathBuf>, game: Option<GameKind> },
    Prompt,
    Serve { serving: Serving, reset: Option<String> },
    StartPage { home: Option<PathBuf>, json: bool },
    Run { file: String, quiet: bool, dry_run: bool },
    Verify { repair: bool },
    Backup(PathBuf),
    Restore(PathBuf),
    Simulate { games: u32, seed: u64, matchup: Matchup, json: bool },
    Help { game: Option<GameKind>, word: Option<String> },
    Completions(Shell),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Serving {
    pub port: Option<u16>,
    pub lan: bool,
    /// The address on the local network that the links are to have.
    pub address: Option<std::net::Ipv4Addr>,
    /// The name of a proxy that stands before the server.
    pub public: Option<String>,
    /// Open the host's page in a browser.
    pub open: bool,
    pub json: bool,
}

fn read_dir(words: &mut Words) -> Result<Option<PathBuf>> {
    Ok(words.optional(|words| words.word("slot-folder"))?.filter(|dir| !dir.is_empty()).map(PathBuf::from))
}

pub(super) fn new(words: &mut Words) -> Result<Task> {
    let (dir, game) = (read_dir(words)?, read_game(words)?);
    let new = NewCampaign {
        lang: words.lang(),
        title: words.flag(TITLE, |words| words.new_name("slot-name"))?,
        seed: words.flag(SEED, read_seed)?,
        cycle: words.flag(CYCLE, |words| words.number("slot-number"))?,
        date: words.flag(DATE, read_date)?,
    };
    Ok(Task::New { dir, game, new })
}

pub(super) fn demo(words: &mut Words) -> Result<Task> {
    Ok(Task::Demo { dir: read_dir(words)?, game: read_game(words)? })
}

pub(super) fn start_page(words: &mut Words) -> Result<Task> {
    Ok(Task::StartPage { home: read_dir(words)?, json: words.switch(JSON) })
}

pub(super) fn play(_: &mut Words) -> Result<Task> {
    Ok(Task::Prompt)
}

pub(super) fn run(words: &mut Words) -> Result<Task> {
    Ok(Task::Run { file: words.word("slot-file")?, quiet: words.switch(QUIET), dry_run: words.switch(DRY_RUN) })
}

pub(super) fn verify(words: &mut Words) -> Result<Task> {
    Ok(Task::Verify { repair: words.switch(REPAIR) })
}

pub(super) fn backup(words: &mut Words) -> Result<Task> {
    Ok(Task::Backup(words.word("slot-file")?.into()))
}

pub(super) fn restore(words: &mut Words) -> Result<Task> {
    Ok(Task::Restore(words.word("slot-file")?.into()))
}

pub(super) fn simulate(words: &mut Words) -> Result<Task> {
    let games = words.flag(GAMES, |words| words.number("slot-number"))?.unwrap_or(USUAL_GAMES);
    if games == 0 {
        return Err(Error::usage(msg!("tokyo-no-games")).hint(msg!("tokyo-no-games.hint")));
    }
    let seed = words.flag(SEED, read_seed)?.unwrap_or(USUAL_SEED);
    Ok(Task::Simulate { games, seed, matchup: Matchup::read(words)?, json: words.switch(JSON) })
}

pub(super) fn help(words: &mut Words) -> Result<Task> {
    Ok(Task::Help { game: read_game(words)?, word: words.optional(|words| words.word("slot-move"))? })
}

pub(super) fn completions(words: &mut Words) -> Result<Task> {
    words.keyword("slot-shell", SHELLS).map(Task::Completions)
}
