//! `play`: the prompt. It holds the campaign only while a command runs, so another terminal can use it meanwhile.

mod editor;
mod input;
mod menu;
mod paste;

use std::cell::RefCell;
use std::ops::Range;

use self::input::{Entered, Input};
use self::menu::{Menu, Room};
use self::paste::Pasted;
use super::shell::{Next, Shell};
use super::{tasks, terminal};
use crate::campaign::{self, BranchId, Present, Version};
use crate::error::{Error, Offer, Result};
use crate::games::with_game;
use crate::grammar::InputSource;
use crate::grammar::is_choice_of_orders;
use crate::lang::{msg, say};
use crate::render::{Page, Tone, echo};
use crate::words::common::{NOTE, TO_HOST};
use crate::words::{Token, normalize, quote, split_line};

pub(super) fn play(shell: &mut Shell) -> Result<()> {
    let (campaign, caller) = shell.campaign()?;
    let dir = campaign.dir().to_owned();
    let history = campaign::prompt_history(&dir);
    (shell.source, shell.dir) = (InputSource::Prompt, Some(dir));
    terminal::print(&(say!(shell.lang, "prompt-welcome") + "\n"))?;

    // Tab needs the shell while a line is being read, and the prompt needs it between lines.
    let shell = &RefCell::new(shell);
    let (input, default_branch) = (Input::open(shell, history)?, caller.base.branch);
    Prompt { shell, input, menu: Menu::default(), begun: String::new(), question: None, default_branch }.run()
}

struct Prompt<'a, 'b> {
    shell: &'a RefCell<&'b mut Shell>,
    input: Input<'a, 'b>,
    menu: Menu,
    /// A choice that still needs words, which the next line starts with.
    begun: String,
    question: Option<Question>,
    /// The branch that was last switched to in any terminal, as far as the host has been told.
    default_branch: BranchId,
}

/// What the next line may answer. A number in that line answers this, and picks nothing from the menu.
enum Question {
    Readings(Vec<String>),
    /// Which orders to take, which is all that this `post` line lacks.
    Orders(String),
    /// What these pasted lines are.
    Paste(String),
}

impl Prompt<'_, '_> {
    fn run(&mut self) -> Result<()> {
        loop {
            let prompt = self.show_news()?;
            let (text, paste) = match self.input.read(&prompt, &std::mem::take(&mut self.begun))? {
                Entered::Text { text, paste } => (text, paste),
                Entered::Unreadable(error) => {
                    self.fail(error);
                    continue;
                }
                Entered::Cancelled => {
                    self.question = None;
                    continue;
                }
                Entered::End => return Ok(()),
            };
            terminal::take_rows_left();
            let question = self.question.take();
            match normalize(&text).as_str() {
                "quit" | "exit" | "выход" => return Ok(()),
                "" if matches!(question, Some(Question::Orders(_))) => {
                    self.question = question;
                    let lang = self.shell.borrow().lang;
                    self.say(Tone::Warning, say!(lang, "prompt-orders.waiting"))?;
                }
                "" => self.menu.show_again(),
                _ => self.take_line(&text, paste, question).unwrap_or_else(|error| self.fail(error)),
            }
        }
    }

    fn fail(&self, error: Error) {
        self.shell.borrow_mut().report(|_| Err(error));
    }

    fn say(&self, tone: Tone, text: String) -> Result<()> {
        let mut page = Page::new(self.shell.borrow().lang);
        page.put(0, tone, text);
        self.shell.borrow_mut().print([page])
    }

    fn present_now(&self) -> Result<Present> {
        let mut shell = self.shell.borrow_mut();
        let (campaign, caller) = shell.campaign()?;
        campaign.present_now(caller)
    }

    /// Prints what is new, and returns the prompt's text.
    fn show_news(&mut self) -> Result<String> {
        let now = self.present_now()?;
        let mut shell = self.shell.borrow_mut();
        let (campaign, caller) = shell.campaign()?;
        let (mut page, default) = (Page::new(caller.lang.unwrap_or(campaign.lang())), campaign.default_base().branch);
        if std::mem::replace(&mut self.default_branch, default) != default && default != caller.base.branch {
            let other = with_game!(campaign.game(), G => {
                campaign.look::<G, _>(caller, |session| session.branch_name(default).map(str::to_owned))
            })?;
            let (quoted, branch) = (quote(&other).into_owned(), &now.whereabouts.branch);
            page.put(
                0,
                Tone::Warning,
                say!(page.lang, "prompt-switched", other = other, quoted = quoted, branch = branch),
            );
        }
        // What comes down a pipe is read afterwards, and never scrolls out of sight.
        let rows = if terminal::is_attended() { terminal::take_rows_left() } else { 2 * terminal::height() };
        let prompt = self.menu.refresh(now, Room { rows, width: terminal::layout().width }, &mut page);
        shell.print([page]).map(|()| prompt)
    }

    fn take_line(&mut self, text: &str, paste: Option<Range<usize>>, question: Option<Question>) -> Result<()> {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let number = first.parse::<usize>().ok().filter(|_| paste.as_ref().is_none_or(|paste| paste.start > 0));
        let no_choice = || Error::usage(msg!("prompt-no-choice"));
        match (question, number) {
            (Some(Question::Orders(line)), _) if is_choice_of_orders(text) => {
                let numbers: Vec<_> = text.split([',', ' ']).filter(|it| !it.is_empty()).collect();
                self.execute(split_line(&format!("{line} {}", numbers.join(",")))?).map(drop)
            }
            (Some(Question::Readings(lines)), Some(number)) => {
                let line = number.checked_sub(1).and_then(|place| lines.get(place)).ok_or_else(no_choice)?;
                self.take_chosen(format!("{line} {rest}").trim_end())
            }
            (Some(Question::Paste(pasted)), Some(number @ (1 | 2))) => {
                let lang = self.shell.borrow().lang;
                let flag = if number == 2 { TO_HOST.spelled(lang) } else { String::new() };
                // The paste may bring its own `--host`, and a flag must not be given twice.
                let flag = if pasted.split_whitespace().any(|word| word == flag) { "" } else { &flag };
                self.execute(paste::around(&format!("{} {flag} {rest}", NOTE.word(lang)), &pasted, "")?).map(drop)
            }
            (Some(Question::Paste(_)), Some(_)) => Err(no_choice()),
            (Some(Question::Paste(pasted)), None) if paste::is_note_without_text(text) => {
                self.execute(paste::around(text, &pasted, "")?).map(drop)
            }
            (None | Some(Question::Orders(_)), Some(number)) => self.pick(number, rest.trim()),
            (_, None) => self.take_commands(text, paste),
        }
    }

    /// Plays a choice of the menu, unless another terminal has outdated it.
    fn pick(&mut self, number: usize, more: &str) -> Result<()> {
        let choice = self.menu.choice(number).cloned().ok_or_else(|| Error::usage(msg!("prompt-no-choice")))?;
        let now = self.present_now()?;
        if !self.menu.still_offers(&choice, &now) {
            self.menu.show_again();
            return Err(Error::refused(msg!("prompt-outdated")));
        }
        if choice.blank.is_some() && more.is_empty() {
            self.begun = format!("{} ", choice.command);
            return Ok(());
        }
        let shell = self.shell;
        let expect = |seen| shell.borrow_mut().open.iter_mut().for_each(|(_, base)| base.seen = seen);
        let shown = now.whereabouts.position;
        expect(Some(Version::of_tip(shown.branch, shown.entry)));
        let played = self.take_chosen(format!("{} {more}", choice.command).trim_end());
        expect(None);
        played
    }

    fn take_chosen(&mut self, line: &str) -> Result<()> {
        self.say(Tone::Command, echo(line))?;
        self.input.remember(line);
        self.execute(split_line(line)?).map(drop)
    }

    fn take_commands(&mut self, text: &str, paste: Option<Range<usize>>) -> Result<()> {
        self.input.remember(text);
        let pasted = paste::read(&mut self.shell.borrow_mut(), text, paste)?;
        let lang = self.shell.borrow().lang;
        let lines = match pasted {
            Pasted::Commands(lines) => lines,
            Pasted::Unknown(pasted) => {
                let mut page = Page::new(lang);
                page.line(say!(lang, "paste-held", count = text.trim().lines().count()));
                page.labelled("    1  ".to_owned(), say!(lang, "paste-held.note"));
                page.labelled("    2  ".to_owned(), say!(lang, "paste-held.private"));
                page.line(say!(lang, "paste-held.other"));
                self.question = Some(Question::Paste(pasted));
                return self.shell.borrow_mut().print([page]);
            }
        };
        let count = lines.len();
        for (place, tokens) in lines.into_iter().enumerate() {
            if count > 1 {
                self.say(Tone::Command, echo(&Token::joined(&tokens)))?;
            }
            // The later lines were written for a table at which this one had been played.
            if !self.execute(tokens)? && place + 1 < count {
                return self.say(Tone::Warning, say!(lang, "paste-stopped", count = count - place - 1));
            }
        }
        Ok(())
    }

    /// Returns whether the command succeeded. If it did not, the host has been told why.
    fn execute(&mut self, tokens: Vec<Token>) -> Result<bool> {
        let (menu, mut offer) = (&mut self.menu, None);
        let code = self.shell.borrow_mut().report(|shell| {
            let next = if tokens.is_empty() { Ok(Next::Nothing) } else { tasks::execute(shell, tokens) };
            let next = match next.inspect_err(|error| offer = error.offer().cloned()) {
                Err(error) if matches!(offer, Some(Offer::Suggestions(_) | Offer::Orders { .. })) => {
                    let mut page = Page::new(shell.lang);
                    page.line(error.message(shell.lang));
                    return shell.print([page]);
                }
                next => next?,
            };
            match next {
                Next::Nothing => {}
                Next::ListDecisions => menu.show_again(),
                Next::OpenPrompt => return Err(Error::usage(msg!("prompt-again"))),
            }
            Ok(())
        });
        self.shell.borrow_mut().recorded = false;
        let (lang, has_worked) = (self.shell.borrow().lang, code == 0 && offer.is_none());
        match offer {
            Some(Offer::Readings(lines) | Offer::Suggestions(lines)) => {
                self.question = Some(Question::Readings(lines));
                self.say(Tone::Faint, say!(lang, "prompt-pick"))?;
            }
            Some(Offer::Nearest(line)) if self.input.suggest(&line) => {
                self.say(Tone::Faint, say!(lang, "prompt-take"))?;
            }
            Some(Offer::Orders { line, likely }) => {
                self.input.suggest(&format!("{line} {likely}"));
                self.question = Some(Question::Orders(line));
                self.say(Tone::Faint, say!(lang, "prompt-orders", likely = likely))?;
            }
            _ => {}
        }
        Ok(has_worked)
    }
}
