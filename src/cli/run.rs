//! `run`: a script of commands, recorded all together or not at all.

use std::path::Path;

use super::globals::Globals;
use super::screen::{Door, Screen, Tone};
use super::shell::{Shell, working_dir};
use super::{commands, decode, new};
use crate::campaign::{Session, read_date};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::games::{GameKind, with_game};
use crate::history::{DREW, NEW};
use crate::lang::{Lang, msg, say};
use crate::log::{Log, Store};
use crate::progress::Progress;
use crate::words::{Flag, Statement, Takes, Token, Verb, Words, normalize, split_script};

pub(super) const QUIET: Flag = Flag::new("quiet", "молча", Takes::Nothing).short('q');
pub(super) const RUN: Verb =
    Verb { name: "run", ru: &["выполнить"], group: "group-start", flags: &[QUIET, commands::DRY_RUN] };
pub(super) const DATE: Verb = Verb { name: "date", ru: &["дата"], group: "group-start", flags: &[] };

pub(super) struct Script {
    /// For messages.
    pub name: String,
    pub text: String,
}

fn is_command(word: &str) -> bool {
    commands::game_with(word).is_some()
}

impl Script {
    fn fault(&self, line: usize, error: Error) -> Error {
        let error = error.within(|cause| msg!("script-line", file = &self.name, line = line, cause = cause));
        error.hint(msg!("script-line.hint"))
    }

    /// The game that its first command names, if that is `new`.
    fn founds(&self, lang: Lang) -> Option<GameKind> {
        let mut tokens = split_script(&self.text, is_command).next()?.ok()?.tokens;
        let _ = Globals::take(&mut tokens);
        let (_, rest) = tokens.split_first().filter(|(first, _)| NEW.is(&normalize(&first.text)))?;
        let game = Words::read(&NEW, &[], rest, lang).and_then(|mut words| new::read_game(&mut words));
        Some(game.ok().flatten().unwrap_or_default())
    }
}

pub(super) fn run(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let name = words.word("slot-file")?;
    let (quiet, dry) = (words.switch(QUIET), words.switch(commands::DRY_RUN));
    words.finish()?;
    let source = (name != "-" || shell.door != Door::Shell).then(|| Path::new(&name));
    // The script is read before the lock is taken: it may be coming from another escave, down a pipe.
    let text = decode::read_script(source, &mut shell.notices).inspect_err(|_| _ = shell.peek(screen))?;
    let script = Script { text, name: if source.is_some() { name } else { "stdin".to_owned() } };

    let exists = shell.campaign_dir().is_ok_and(|dir| Store::is_campaign(&dir));
    let log = match script.founds(shell.lang).filter(|_| !exists) {
        Some(game) => Log::unborn(&shell.dir.clone().unwrap_or_else(working_dir), game),
        None => shell.open(screen)?,
    };
    let asked_lang = shell.asked_lang;
    with_game!(log.game(), G => shell.transact(Session::<G>::new(log)?, screen, |session, screen| {
        let (start, date, door) = (session.log.savepoint(), session.date, screen.door);
        (screen.door, screen.quiet, screen.dry_run) = (Door::Script, quiet, dry);
        let count = play_script(session, &script, asked_lang, dry, screen)?;
        (screen.door, session.date) = (door, date);
        if dry {
            session.log.roll_back(start);
            screen.afterwards.clear();
        }
        if !screen.is_data {
            screen.gap();
            screen.line(say!(screen.lang, if dry { "script-done.dry" } else { "script-done" }, count = count));
        }
        Ok(())
    }))
}

/// Returns how many commands it ran. A dry run stops before it would show a draw.
pub(super) fn play_script<G: Game>(
    session: &mut Session<G>,
    script: &Script,
    asked_lang: Option<Lang>,
    dry: bool,
    screen: &mut Screen,
) -> Result<usize> {
    let progress = Progress::new(msg!("progress-running"), script.text.lines().count() as u64);
    let (mut count, mut reached) = (0, 0);
    for statement in split_script(&script.text, is_command) {
        let Statement { line, mut tokens } = statement.map_err(|(line, error)| script.fault(line, error))?;
        let spelled = tokens.iter().any(|token| Flag::spelled_by(&[DREW], token).is_some());
        let (said, draws) = (screen.position(), session.draws);
        let result = play_line(session, &mut tokens, count == 0, asked_lang, screen);
        if dry && !spelled && session.draws != draws {
            screen.unsay(said);
            screen.put(0, Tone::Warning, say!(screen.lang, "script-dry-draw", line = line));
            break;
        }
        result.map_err(|error| script.fault(line, error))?;
        count += 1;
        progress.advance((line - reached) as u64);
        reached = line;
    }
    Ok(count)
}

fn play_line<G: Game>(
    session: &mut Session<G>,
    tokens: &mut Vec<Token>,
    is_first: bool,
    asked_lang: Option<Lang>,
    screen: &mut Screen,
) -> Result<()> {
    let globals = Globals::take(tokens)?;
    let (Some((first, rest)), None, false) = (tokens.split_first(), globals.dir, globals.help || globals.version)
    else {
        return Err(Error::usage(msg!("script-flag")).hint(msg!("script-flag.hint")));
    };
    if is_first && NEW.is(&normalize(&first.text)) {
        let mut words = Words::read(&NEW, &[], rest, screen.lang)?;
        if let Some(other) = new::read_game(&mut words)?.filter(|game| *game != crate::games::GameKind::of::<G>()) {
            return Err(Error::refused(msg!("script-other-game", other = other.id())).hint(msg!("new-not-empty.hint")));
        }
        session.begin(new::read_founding(&mut words, globals.lang.unwrap_or(screen.lang))?)?;
    } else {
        screen.lang = globals.lang.unwrap_or(screen.lang);
        commands::dispatch(session, &first.text, rest, screen, |_| {})?;
    }
    screen.lang = asked_lang.unwrap_or(session.log.refs().lang);
    Ok(())
}

/// `date`: the day of the moves that follow, for an evening that is entered afterwards.
pub(super) fn date<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let date = read_date(words)?;
    words.finish()?;
    if screen.door == Door::Shell {
        return Err(Error::usage(msg!("date-in-shell")).hint(msg!("date-in-shell.hint")));
    }
    session.date = Some(date);
    if !screen.quiet {
        screen.put(0, Tone::Faint, say!(screen.lang, "date-set", date = date.to_string()));
    }
    Ok(())
}
