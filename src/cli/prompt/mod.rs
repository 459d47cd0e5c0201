//! `play`: the prompt. It holds the campaign only while a command runs, so another terminal can use it meanwhile.

mod answers;
mod editor;
mod input;
mod menu;
mod paste;
mod post;

use std::cell::RefCell;
use std::ops::Range;

use self::answers::Question;
use self::input::{Entered, Input};
use self::menu::{Menu, Room};
use self::paste::Pasted;
use self::post::WaitingPosts;
use super::shell::{Next, Shell};
use super::{tasks, terminal};
use crate::campaign::{self, BranchId, Present, Session};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::grammar::{self, InputSource};
use crate::lang::{Lang, msg, say};
use crate::listing::Listing;
use crate::offer::{Offer, OfferedLine};
use crate::render::{Page, Tone, echo, printable};
use crate::suggest::{Likelihood, PossiblePost};
use crate::words::{Token, normalize, quote};

pub(super) fn play(shell: &mut Shell) -> Result<()> {
    let (campaign, caller) = shell.campaign()?;
    let dir = campaign.dir().to_owned();
    let history = campaign::prompt_history(&dir);
    (shell.source, shell.dir) = (InputSource::Prompt, Some(dir));
    terminal::print(&(say!(shell.lang, "prompt-welcome") + "\n"))?;

    // Tab needs the shell while a line is being read, and the prompt needs it between lines.
    let shell = &RefCell::new(shell);
    let (input, default_branch) = (Input::open(shell, history)?, caller.base.branch);
    let (menu, begun, question, further, posts) = Default::default();
    Prompt { shell, input, menu, begun, question, further, posts, default_branch }.run()
}

struct Prompt<'a, 'b> {
    shell: &'a RefCell<&'b mut Shell>,
    input: Input<'a, 'b>,
    menu: Menu,
    /// A choice that still needs words, which the next line is made of.
    begun: OfferedLine,
    question: Option<Question>,
    /// What is left of a line that says several moves, once a choice for its first has been taken.
    further: Option<String>,
    posts: WaitingPosts,
    /// The branch that was last switched to in any terminal, as far as the host has been told.
    default_branch: BranchId,
}

impl Prompt<'_, '_> {
    fn run(&mut self) -> Result<()> {
        loop {
            let prompt = self.show_news()?;
            if let Some(words) = self.further.take_if(|_| self.begun.start.is_empty() && self.question.is_none()) {
                let found = with_game!(self.game()?, G => self.look::<G, _>(|it| grammar::further_moves(it, &words)));
                found.and_then(|(offer, listing)| self.offer(offer, &listing))?;
            }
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
                Entered::End => break,
            };
            terminal::take_rows_left();
            let (question, has_post) = (self.question.take(), self.posts.current().is_some());
            match normalize(&text).as_str() {
                "quit" | "exit" | "выход" => break,
                // «Отмена» is also `undo`, which nobody means as the answer to a question.
                "cancel" | "отмена" if question.is_some() && terminal::is_attended() => {
                    self.say(Tone::Faint, say!(self.lang(), "revise-declined"))?;
                }
                "cancel" | "drop" | "отмена" if has_post => self.drop_post()?,
                "" if has_post => self.list_post()?,
                "" => self.menu.show_again(),
                _ => self.take_line(&text, paste, question).unwrap_or_else(|error| self.fail(error)),
            }
        }
        while self.posts.current().is_some() {
            self.drop_post()?;
        }
        Ok(())
    }

    fn lang(&self) -> Lang {
        self.shell.borrow().lang
    }

    fn fail(&self, error: Error) {
        self.shell.borrow_mut().report(|_| Err(error));
    }

    fn say(&self, tone: Tone, text: String) -> Result<()> {
        let mut page = Page::new(self.lang());
        page.put(0, tone, text);
        self.shell.borrow_mut().print([page])
    }

    fn list(&self, listing: &Listing) -> Result<()> {
        let mut page = Page::new(self.lang());
        page.listing(listing);
        self.shell.borrow_mut().print([page])
    }

    fn game(&self) -> Result<GameKind> {
        Ok(self.shell.borrow_mut().campaign()?.0.game())
    }

    fn look<G: Game, T>(&self, read: impl FnOnce(&Session<'_, G>) -> Result<T>) -> Result<T> {
        let mut shell = self.shell.borrow_mut();
        let (campaign, caller) = shell.campaign()?;
        campaign.look(caller, read)
    }

    fn possible_post<'t>(&self, text: &'t str) -> Result<Option<PossiblePost<'t>>> {
        with_game!(self.game()?, G => self.look::<G, _>(|session| grammar::possible_post(session, text, terminal::is_attended())))
    }

    fn other_meanings(&self, tokens: &[Token]) -> Result<Option<(Offer, Listing)>> {
        with_game!(self.game()?, G => self.look::<G, _>(|session| grammar::other_meanings(session, tokens)))
    }

    fn present_now(&self) -> Result<Present> {
        let mut shell = self.shell.borrow_mut();
        let (campaign, caller) = shell.campaign()?;
        campaign.present_now(caller)
    }

    /// Prints what is new, and returns the prompt's text.
    fn show_news(&mut self) -> Result<String> {
        let now = self.present_now()?;
        if self.posts.is_outdated(now.whereabouts.position) && self.question.is_none() {
            self.list_post()?;
        }
        if let Some(post) = self.posts.current() {
            if self.question.is_some() {
                return Ok(say!(self.lang(), "prompt-post.aside") + " ");
            }
            return Ok(say!(self.lang(), "prompt-post", name = printable(&post.writer)) + " ");
        }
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

    fn take_commands(&mut self, text: &str, paste: Option<Range<usize>>) -> Result<()> {
        self.input.remember(text);
        let lang = self.lang();
        // Only a text with several lines or a heading is worth the look at the campaign.
        let has_heading = text.contains([':', '"', '“', '«', '–', '—']) || text.contains(" - ");
        let post = if paste.is_some() || has_heading { self.possible_post(text)? } else { None };
        if let Some(post) = post.as_ref().filter(|post| post.likelihood == Likelihood::Certain) {
            return self.list_orders(post);
        }
        let pasted = paste::read(&mut self.shell.borrow_mut(), text, paste)?;
        let lines = match pasted {
            Pasted::Commands(lines) => lines,
            Pasted::Unknown(pasted) => return self.ask_about_paste(pasted, post),
        };
        let count = lines.len();
        if let [tokens] = &lines[..]
            && terminal::is_attended()
            && let Some((offer, listing)) = self.other_meanings(tokens)?
        {
            return self.offer(offer, &listing);
        }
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
        let (menu, mut offered) = (&mut self.menu, None);
        let code = self.shell.borrow_mut().report(|shell| {
            match if tokens.is_empty() { Ok(Next::Nothing) } else { tasks::execute(shell, tokens) } {
                Ok(Next::Nothing) => {}
                Ok(Next::ListDecisions) => menu.show_again(),
                Ok(Next::OpenPrompt) => return Err(Error::usage(msg!("prompt-again"))),
                Err(mut error) => {
                    offered = error.take_offer();
                    if !offered.as_ref().is_some_and(|(offer, _)| offer.replaces_error()) {
                        return Err(error);
                    }
                }
            }
            Ok(())
        });
        self.shell.borrow_mut().recorded = false;
        match offered {
            Some((offer, listing)) => self.offer(offer, &listing).map(|()| false),
            None => Ok(code == 0),
        }
    }
}
