//! `play`: the prompt. It holds the campaign only while a command runs, so another terminal can use it meanwhile.

use std::cell::RefCell;
use std::io::IsTerminal;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::menu::Menu;
use super::shell::{Next, Shell};
use super::{tasks, terminal};
use crate::campaign::{self, Look, Query, View};
use crate::error::{Error, Result};
use crate::game::Viewer;
use crate::games::with_game;
use crate::grammar::{self, InputSource};
use crate::lang::{msg, say};
use crate::render::{Page, printable};
use crate::words::{normalize, split_line};

pub(super) fn play(shell: &mut Shell) -> Result<()> {
    let dir = shell.campaign()?.0.dir().to_owned();
    let history = campaign::prompt_history(&dir);
    (shell.source, shell.dir) = (InputSource::Prompt, Some(dir));
    terminal::print(&(say!(shell.lang, "prompt-welcome") + "\n"))?;

    // Tab needs the shell while a line is being read, and this loop needs it between lines.
    let shell = &RefCell::new(shell);
    let broken = |fault: ReadlineError| Error::usage(msg!("prompt-broken", fault = fault.to_string()));
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000).map_err(broken)?;
    let mut editor: Editor<Tab, FileHistory> = Editor::with_config(config.build()).map_err(broken)?;
    editor.set_helper(Some(Tab(shell)));
    // The history is only a convenience, so a folder that cannot keep it still gets a prompt.
    let _ = editor.load_history(&history);

    let (mut menu, mut draft) = (Menu::default(), String::new());
    let typing = std::io::stdin().is_terminal();
    let fail = |error: Error| _ = shell.borrow_mut().report(|_| Err(error));
    loop {
        let prompt = show_news(&mut shell.borrow_mut(), &mut menu)?;
        let begun = std::mem::take(&mut draft);
        let line = match editor.readline_with_initial(if typing { prompt.as_str() } else { "" }, (&begun, "")) {
            Ok(line) if typing => line,
            // Lines that come down a pipe are shown as if typed, so that the output reads as a transcript.
            Ok(line) => {
                terminal::print(&printable(&format!("{prompt}{begun}{line}\n")))?;
                begun + &line
            }
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Io(fault)) if fault.kind() == std::io::ErrorKind::InvalidData => {
                fail(Error::usage(msg!("arg-not-unicode", word = "…")));
                continue;
            }
            Err(fault) => return Err(broken(fault)),
        };
        let line = match Typed::of(&line, &menu) {
            Typed::Leave => return Ok(()),
            Typed::Nothing => {
                menu.show_again();
                continue;
            }
            Typed::NoSuchChoice => {
                fail(Error::usage(msg!("prompt-no-choice")));
                continue;
            }
            Typed::Unfinished(command) => {
                draft = command;
                continue;
            }
            Typed::Chosen(command) => {
                terminal::print(&format!("» {}\n", printable(&command)))?;
                command
            }
            Typed::Command => line,
        };
        let _ = editor.add_history_entry(&line);
        let _ = editor.append_history(&history);
        execute(&mut shell.borrow_mut(), &line, &mut menu);
    }
}

/// Prints the decisions if they have changed, and returns the prompt's text.
fn show_news(shell: &mut Shell, menu: &mut Menu) -> Result<String> {
    let (campaign, caller) = shell.campaign()?;
    let (status, lang) = with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
        Ok((session.view(Look { viewer: Viewer::Host, at: session.tip()?, query: Query::Status })?, session.lang()))
    }))?;
    let mut page = Page::new(lang);
    let prompt = if let View::Status(status) = status { menu.refresh(*status, &mut page) } else { String::new() };
    shell.print([page]).map(|()| prompt)
}

fn execute(shell: &mut Shell, line: &str, menu: &mut Menu) {
    let code = shell.report(|shell| {
        let tokens = split_line(line)?;
        match if tokens.is_empty() { Next::Nothing } else { tasks::execute(shell, tokens)? } {
            Next::Nothing => {}
            Next::ListDecisions => menu.show_again(),
            Next::OpenPrompt => return Err(Error::usage(msg!("prompt-again"))),
        }
        Ok(())
    });
    shell.recorded = false;
    // A move is often refused because a decision is open.
    if code == 1 {
        menu.show_again();
    }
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

struct Tab<'a, 'b>(&'a RefCell<&'b mut Shell>);

impl Completer for Tab<'_, '_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, end: usize, _: &rustyline::Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line = line.get(..end).unwrap_or(line);
        let found = self.0.borrow_mut().campaign().and_then(|(campaign, caller)| {
            with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| Ok(grammar::complete(session, line))))
        });
        let (start, offers) = found.unwrap_or_default();
        let pair = |offer: String| Pair { replacement: format!("{offer} "), display: offer };
        Ok((start, offers.into_iter().map(pair).collect()))
    }
}

impl rustyline::hint::Hinter for Tab<'_, '_> {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Tab<'_, '_> {}
impl rustyline::validate::Validator for Tab<'_, '_> {}
impl rustyline::Helper for Tab<'_, '_> {}
