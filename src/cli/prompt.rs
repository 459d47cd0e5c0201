//! `play`: the prompt. It holds the campaign only while a command runs, so another terminal can use it meanwhile.

use std::io::IsTerminal;
use std::path::PathBuf;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::complete::complete;
use super::menu::Menu;
use super::screen::{Door, Screen};
use super::shell::Shell;
use super::{status, terminal};
use crate::campaign::Session;
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::lang::{Lang, msg, say};
use crate::log::{Log, Store};
use crate::words::{Verb, Words, normalize, split_line};

pub(super) const PLAY: Verb = Verb { name: "play", ru: &["играть"], group: "group-start", flags: &[] };

pub(super) fn play(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    words.finish()?;
    if shell.door == Door::Prompt {
        return Err(Error::usage(msg!("prompt-again")));
    }
    let dir = shell.open(screen)?.dir().to_owned();
    (shell.door, shell.dir) = (Door::Prompt, Some(dir.clone()));
    let broken = |fault: ReadlineError| Error::usage(msg!("prompt-broken", fault = fault.to_string()));
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000).map_err(broken)?;
    let mut editor: Editor<Tab, FileHistory> = Editor::with_config(config.build()).map_err(broken)?;
    // The history is a convenience: a folder that cannot keep it still has a prompt.
    let history = Store::prompt_history(&dir);
    let _ = editor.load_history(&history);
    terminal::print(&(say!(shell.lang, "prompt-welcome") + "\n"))?;

    let (mut menu, mut draft) = (Menu::default(), String::new());
    let typing = std::io::stdin().is_terminal();
    loop {
        let mut screen = Screen::new(shell.lang, Door::Prompt);
        let log = shell.open(&mut screen)?;
        let prompt = with_game!(log.game(), G => menu.refresh(&Session::<G>::new(log)?, &mut screen))?;
        shell.tell_notices();
        terminal::print(&screen.take())?;
        editor.set_helper(Some(Tab { dir: dir.clone(), lang: shell.lang }));
        let begun = std::mem::take(&mut draft);
        let line = match editor.readline_with_initial(if typing { prompt.as_str() } else { "" }, (&begun, "")) {
            Ok(line) if typing => line,
            // Lines that come down a pipe are shown as if typed, so that the output reads as a transcript.
            Ok(line) => {
                terminal::print(&terminal::printable(&format!("{prompt}{begun}{line}\n")))?;
                begun + &line
            }
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(fault)) if fault.kind() == std::io::ErrorKind::InvalidData => {
                shell.fail(&Error::usage(msg!("arg-not-unicode", word = "…")));
                continue;
            }
            Err(fault) => return Err(broken(fault)),
        };
        let line = match Typed::of(&line, &menu) {
            Typed::Leave => break,
            Typed::Nothing => {
                menu.show_again();
                continue;
            }
            Typed::NoSuchChoice => {
                shell.fail(&Error::usage(msg!("prompt-no-choice")));
                continue;
            }
            Typed::Unfinished(command) => {
                draft = command;
                continue;
            }
            Typed::Chosen(command) => {
                terminal::print(&format!("» {}\n", terminal::printable(&command)))?;
                command
            }
            Typed::Command => line,
        };
        let _ = editor.add_history_entry(&line);
        let _ = editor.append_history(&history);
        match split_line(&line) {
            Ok(tokens) if tokens.is_empty() => {}
            Ok(tokens) => {
                // `status` leaves the decisions to be listed here, and a refusal is often for their sake.
                let is_status = tokens.first().is_some_and(|first| status::STATUS.is(&normalize(&first.text)));
                if shell.execute(tokens) == 1 || is_status {
                    menu.show_again();
                }
            }
            Err(error) => _ = shell.fail(&error),
        }
    }
    shell.recorded = false;
    Ok(())
}

enum Typed {
    Nothing,
    Leave,
    Command,
    Chosen(String),
    /// A choice that still needs words, to be put on the next line for the host to finish.
    Unfinished(String),
    NoSuchChoice,
}

impl Typed {
    fn of(line: &str, menu: &Menu) -> Typed {
        let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let Ok(number) = first.parse::<usize>() else {
            return match normalize(line).as_str() {
                "" => Typed::Nothing,
                "quit" | "exit" | "выход" => Typed::Leave,
                _ => Typed::Command,
            };
        };
        let Some(choice) = menu.choice(number) else {
            return Typed::NoSuchChoice;
        };
        let command = &choice.command;
        match (&choice.blank, rest.trim()) {
            (None, "") => Typed::Chosen(command.clone()),
            (Some(_), "") => Typed::Unfinished(format!("{command} ")),
            (_, rest) => Typed::Chosen(format!("{command} {rest}")),
        }
    }
}

struct Tab {
    dir: PathBuf,
    lang: Lang,
}

impl Completer for Tab {
    type Candidate = Pair;

    fn complete(&self, line: &str, end: usize, _: &rustyline::Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line = line.get(..end).unwrap_or(line);
        let found = Log::open(&self.dir)
            .and_then(|log| with_game!(log.game(), G => Ok(complete(&mut Session::<G>::new(log)?, line, self.lang))));
        let (start, offers) = found.unwrap_or_default();
        let pair = |offer: String| Pair { replacement: format!("{offer} "), display: offer };
        Ok((start, offers.into_iter().map(pair).collect()))
    }
}

impl rustyline::hint::Hinter for Tab {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Tab {}
impl rustyline::validate::Validator for Tab {}
impl rustyline::Helper for Tab {}
