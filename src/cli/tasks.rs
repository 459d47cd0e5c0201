//! The first step with any line: its global flags, and then the task that it names or else the campaign.

use std::path::{Path, PathBuf};

use super::shell::{Next, Shell};
use super::{decode, line, new, run, serve, start};
use crate::campaign::{self, Upkeep};
use crate::error::Result;
use crate::games::GameKind;
use crate::games::tokyo::{self, Matchup};
use crate::grammar::{self, Globals, InputSource, Task};
use crate::lang::{Lang, Msg};
use crate::render::{self, Page};
use crate::words::Token;

pub(super) fn execute(shell: &mut Shell, mut tokens: Vec<Token>) -> Result<Next> {
    let globals = Globals::take(&mut tokens)?;
    shell.dir = globals.dir.clone().or(shell.dir.take());
    shell.asked_lang = globals.lang.or(shell.asked_lang);
    shell.speak(shell.lang);
    if globals.version {
        let mut page = Page::new(shell.lang);
        page.line(concat!("escave ", env!("CARGO_PKG_VERSION")));
        return shell.print([page]).map(|()| Next::Nothing);
    }
    let mut tokens = globals.command(tokens);
    if shell.open.is_none() {
        shell.speak(tokens.first().and_then(|first| Lang::of_first_word(&first.text)).unwrap_or(shell.lang));
    }
    if let Some(task) = grammar::parse_task(&tokens, shell.lang) {
        // Only an error needs the campaign's language here, so only an error opens the campaign.
        let task = task.inspect_err(|_| _ = shell.try_open())?;
        return perform(shell, task);
    }
    // Only a campaign has names, so without one a line must start with a verb.
    if let Some(first) = tokens.first().filter(|first| grammar::game_with(&first.text).is_none())
        && shell.try_open().is_none()
    {
        return Err(grammar::unknown(&first.text, GameKind::default(), shell.lang));
    }
    // Standard input is read before the campaign is opened, because the writer may be another escave.
    if shell.source == InputSource::Shell
        && let Some(dash) = grammar::takes_input(&mut tokens)
    {
        *dash = Token::text(&decode::read_note(&mut shell.notices)?);
    }
    line::execute(shell, &tokens)
}

fn perform(shell: &mut Shell, task: Task) -> Result<Next> {
    match task {
        Task::Prompt => return Ok(Next::OpenPrompt),
        Task::New { dir, game, new } => new::new(shell, dir, game.unwrap_or_default(), new),
        Task::Demo { dir, game } => new::demo(shell, dir, game.unwrap_or_default()),
        Task::Run { file, quiet, dry_run } => run::run(shell, file, quiet, dry_run),
        Task::Serve { serving, reset } => serve::serve(shell, &serving, reset.as_deref()),
        Task::StartPage { home, json } => start::start_page(shell, home, json),
        Task::Verify { repair } => {
            upkeep(shell, &shell.campaign_dir()?, |dir, notices| campaign::verify(dir, repair, notices))
        }
        Task::Backup(file) => {
            upkeep(shell, &shell.campaign_dir()?, |dir, notices| campaign::backup(dir, &file, notices))
        }
        Task::Restore(file) => {
            let dir = shell.campaign_dir().unwrap_or_else(|_| PathBuf::from("."));
            upkeep(shell, &dir, |dir, notices| campaign::restore(dir, &file, notices))
        }
        Task::Simulate { games, seed, matchup, json } => simulate(shell, games, seed, matchup, json),
        Task::Help { game, word } => {
            let game = game.or(shell.try_open());
            shell.print([render::help(game, word.as_deref(), shell.source, shell.lang)?])
        }
        Task::Completions(kind) => {
            let mut page = Page::new(shell.lang);
            page.document(grammar::shell_completions(kind, shell.lang));
            shell.print([page])
        }
    }?;
    Ok(Next::Nothing)
}

fn upkeep(shell: &mut Shell, dir: &Path, work: impl FnOnce(&Path, &mut Vec<Msg>) -> Result<Upkeep>) -> Result<()> {
    shell.speak_as_stored(dir);
    let done = work(dir, &mut shell.notices)?;
    shell.recorded = true;
    shell.speak(done.lang);
    let mut page = Page::new(shell.lang);
    done.report.iter().for_each(|line| page.line(line.say(page.lang)));
    shell.print([page])
}

fn simulate(shell: &mut Shell, games: u32, seed: u64, matchup: Matchup, json: bool) -> Result<()> {
    let simulation = tokyo::simulate(games, seed, matchup);
    let mut page = Page { always_wraps: true, ..Page::new(shell.lang) };
    if json {
        page.document(render::to_json(&simulation)? + "\n");
    } else {
        for block in simulation.blocks(shell.lang) {
            page.gap();
            page.blocks(&[block]);
        }
    }
    shell.print([page])
}
