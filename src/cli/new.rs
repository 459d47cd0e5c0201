//! `new` and `demo`: the making of a campaign.

use std::path::{Path, PathBuf};

use super::run::{Script, play_script};
use super::screen::{Afterwards, Door, Screen, Tone};
use super::shell::{Shell, working_dir};
use crate::campaign::{NewCampaign, Session, read_date};
use crate::chronicle::{self, Edition, Format};
use crate::error::{Error, Result};
use crate::game::{Telling, Viewer};
use crate::games::{GameKind, with_game};
use crate::history::flags::{CYCLE, GAME, SEED, TITLE};
use crate::history::{DATE, Position};
use crate::lang::{Lang, msg, say};
use crate::log::{Log, Store};
use crate::words::{Keyword, Verb, Words, quote};

pub(super) const DEMO: Verb = Verb { name: "demo", ru: &["демо"], group: "group-start", flags: &[GAME] };

const GAMES: &[Keyword<GameKind>] = &[
    Keyword::new(GameKind::Escave, &["escave"], &["эскейв"]),
    Keyword::new(GameKind::TokyoDuel, &["tokyo-duel"], &["токио"]),
];

pub(super) fn read_game(words: &mut Words) -> Result<Option<GameKind>> {
    words.flag(GAME, |words| words.keyword("slot-game", GAMES))
}

pub(super) fn read_seed(words: &mut Words) -> Result<u64> {
    let word = words.word("slot-number")?;
    word.parse().map_err(|_| Error::usage(msg!("word-not-number", word = word, what = msg!("slot-seed"))))
}

/// The flags of `new`, but for `--game`.
pub(super) fn read_founding(words: &mut Words, lang: Lang) -> Result<NewCampaign> {
    let founding = NewCampaign {
        lang,
        title: words.flag(TITLE, |words| words.new_name("slot-name"))?,
        seed: words.flag(SEED, read_seed)?,
        cycle: words.flag(CYCLE, |words| words.number("slot-number"))?,
        date: words.flag(DATE, read_date)?,
    };
    words.finish().map(|()| founding)
}

fn read_dir(shell: &Shell, words: &mut Words) -> Result<Option<PathBuf>> {
    let dir = words.optional(|words| words.word("slot-folder"))?.filter(|dir| !dir.is_empty());
    Ok(dir.map(PathBuf::from).or(shell.dir.clone()))
}

pub(super) fn new(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let here = working_dir();
    let dir = read_dir(shell, words)?.unwrap_or_else(|| here.clone());
    let game = read_game(words)?.unwrap_or_default();
    let founding = read_founding(words, shell.lang)?;
    let is_here = dir == here || dir == Path::new(".");
    let found = is_here || shell.dir.as_ref() == Some(&dir);
    with_game!(game, G => shell.transact(Session::<G>::new(Log::unborn(&dir, game))?, screen, |session, screen| {
        session.begin(founding)?;
        let (title, folder) = (&session.log.refs().title, dir.display().to_string());
        let key = if is_here { "new-done.here" } else { "new-done" };
        screen.line(say!(screen.lang, key, title = title, folder = &folder));
        if !found {
            screen.line(say!(screen.lang, "new-done.enter", folder = quote(&folder).as_ref()));
        }
        Ok(())
    }))
}

fn example(game: GameKind, lang: Lang) -> &'static str {
    match game {
        GameKind::Escave => lang
            .choose(include_str!("../../campaigns/escave.en.escave"), include_str!("../../campaigns/escave.ru.escave")),
        GameKind::TokyoDuel => lang.choose(
            include_str!("../../campaigns/tokyo-duel.en.escave"),
            include_str!("../../campaigns/tokyo-duel.ru.escave"),
        ),
    }
}

/// `escave-demo`, or the first of `escave-demo-2`, `escave-demo-3`… that is free.
fn free_folder() -> PathBuf {
    let numbered = (2_u32..).map(|number| format!("escave-demo-{number}"));
    let mut names = std::iter::once("escave-demo".to_owned()).chain(numbered).map(PathBuf::from);
    names.find(|dir| !dir.exists() && !Store::is_campaign(dir)).unwrap_or_default()
}

pub(super) fn demo(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let dir = read_dir(shell, words)?.unwrap_or_else(free_folder);
    let game = read_game(words)?.unwrap_or_default();
    words.finish()?;
    let lang = shell.lang;
    // A checkout on Windows may have given the example CRLF line ends.
    let script = Script { name: "demo".to_owned(), text: example(game, lang).replace("\r\n", "\n") };
    with_game!(game, G => shell.transact(Session::<G>::new(Log::unborn(&dir, game))?, screen, |session, screen| {
        let mut unseen = Screen::new(lang, Door::Script);
        unseen.quiet = true;
        play_script(session, &script, Some(lang), false, &mut unseen)?;
        let (log, present) = (&session.log, Position::present(&session.log)?);
        let (line, title) = (log.line::<G>(present.branch, present.entry)?, &log.refs().title);
        let folder = dir.display().to_string();
        let heading = G::heading(&session.here.state, lang).label;
        screen.line(say!(lang, "demo-done", title = title, folder = &folder, count = present.entry.number, heading = heading));
        for (name, format) in [("chronicle.md", Format::Markdown), ("chronicle.html", Format::Html)] {
            let edition = Edition { title, lang, viewer: Viewer::Table, from: None, to: None };
            screen.put(2, Tone::Plain, dir.join(name).display().to_string());
            screen.afterwards.push(Afterwards::Write(dir.join(name), chronicle::export(&line, &edition, format)?));
        }
        screen.line(say!(lang, "demo-done.next"));
        for command in say!(lang, format!("demo-try.{}", game.id())).lines() {
            screen.put(2, Tone::Command, format!("escave -C {} {command}", quote(&folder)));
        }
        screen.is_data = true;
        Ok(())
    }))
}
