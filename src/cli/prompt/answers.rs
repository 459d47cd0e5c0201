//! Decides what a line answers: the lines that were just offered, a paste, a waiting post or the menu.

use std::ops::Range;

use super::{Prompt, paste, post};
use crate::campaign::Version;
use crate::cli::terminal;
use crate::error::{Error, Result};
use crate::grammar::{PostAnswer, list_writers};
use crate::lang::{msg, say};
use crate::listing::{Listing, Tone};
use crate::offer::{Offer, OfferedLine};
use crate::render::echo;
use crate::suggest::{Likelihood, PossiblePost};
use crate::words::common::{NOTE, TO_HOST};
use crate::words::split_line;

/// What the next line may answer. A number in that line answers this, and picks nothing from the menu.
pub(super) enum Question {
    Lines(Vec<OfferedLine>),
    /// What these pasted lines are: a note, a private one, or else the post that one of `posts` reads.
    Paste {
        pasted: String,
        posts: Vec<OfferedLine>,
    },
}

impl Prompt<'_, '_> {
    pub(super) fn offer(&mut self, offer: Offer, listing: &Listing) -> Result<()> {
        let lang = self.lang();
        let (lines, how) = match offer {
            Offer::Orders { post, .. } => {
                self.say(Tone::Heading, say!(lang, "prompt-post.heading", name = &post.writer))?;
                self.list(listing)?;
                if let Some(earlier) = self.posts.current().filter(|it| it.text != post.text) {
                    self.say(Tone::Warning, say!(lang, "prompt-post.waits", name = &earlier.writer))?;
                }
                // The host has just shown that they know how to change it.
                let is_changed =
                    self.posts.current().is_some_and(|it| it.text == post.text && it.changes != post.changes);
                self.list(&post::how_to_answer(&post, !is_changed, lang))?;
                self.posts.listed(*post, self.present_now()?.whereabouts.position);
                return Ok(());
            }
            Offer::Nearest(line) => (vec![line.into()], "prompt-take"),
            Offer::Readings(lines) => {
                self.say(Tone::Plain, say!(lang, "loose-ambiguous"))?;
                (lines.into_iter().map(OfferedLine::from).collect(), "prompt-pick")
            }
            Offer::Suggestions { lines, .. } => (lines, "prompt-pick"),
        };
        self.list(listing)?;
        if self.posts.current().is_some_and(|post| post.is_private) {
            self.say(Tone::Warning, say!(lang, "prompt-post.apart"))?;
        }
        let how = if self.input.offer(&lines) { how.to_owned() } else { format!("{how}.plain") };
        self.question = Some(Question::Lines(lines));
        self.say(Tone::Faint, say!(lang, how))
    }

    pub(super) fn ask_about_paste(&mut self, pasted: String, post: Option<PossiblePost<'_>>) -> Result<()> {
        let (lang, mut listing) = (self.lang(), Listing::default());
        listing.remark(Tone::Plain, say!(lang, "paste-held", count = pasted.lines().count()));
        listing.item(say!(lang, "paste-held.note"));
        listing.item(say!(lang, "paste-held.private"));
        let posts = post.iter().flat_map(|post| list_writers(post, lang, &mut listing)).collect();
        listing.remark(Tone::Plain, say!(lang, "paste-held.other"));
        self.question = Some(Question::Paste { pasted, posts });
        self.list(&listing)
    }

    pub(super) fn take_line(
        &mut self,
        text: &str,
        paste: Option<Range<usize>>,
        question: Option<Question>,
    ) -> Result<()> {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let number = first.parse::<usize>().ok().filter(|_| paste.as_ref().is_none_or(|paste| paste.start > 0));
        let no_choice = || Error::usage(msg!("prompt-pick.none"));
        let nth = |lines: &[OfferedLine], place: Option<usize>| {
            place.and_then(|it| lines.get(it)).cloned().ok_or_else(no_choice)
        };
        let answer = self.post_answer(text)?;
        match (question, number, answer) {
            // "1, 3" is about the post, whatever else has been asked since.
            (Some(Question::Lines(lines)), Some(number), answer)
                if rest.is_empty() || !matches!(answer, Some(PostAnswer::Take(_))) =>
            {
                let line =
                    nth(&lines, number.checked_sub(1)).inspect_err(|_| self.question = Some(Question::Lines(lines)))?;
                self.take_offered(line, rest.trim())
            }
            // They were forecast one by one, and the second may do something else once the first is played.
            (Some(Question::Lines(lines)), None, None) if listed_numbers(text).is_some() => {
                self.question = Some(Question::Lines(lines));
                Err(Error::usage(msg!("prompt-pick.one")))
            }
            (Some(Question::Paste { pasted, .. }), Some(number @ (1 | 2)), _) => {
                let lang = self.lang();
                let flag = if number == 2 { TO_HOST.spelled(lang) } else { String::new() };
                // The paste may bring its own `--host`, and a flag must not be given twice.
                let flag = if pasted.split_whitespace().any(|word| word == flag) { "" } else { &flag };
                self.execute(paste::around(&format!("{} {flag} {rest}", NOTE.word(lang)), &pasted, "")?).map(drop)
            }
            (Some(Question::Paste { posts, .. }), Some(number), _) => {
                self.take_offered(nth(&posts, number.checked_sub(3))?, rest.trim())
            }
            (Some(Question::Paste { pasted, .. }), None, _) if paste::is_note_without_text(text) => {
                self.execute(paste::around(text, &pasted, "")?).map(drop)
            }
            (Some(Question::Paste { pasted, .. }), None, _) => {
                if self.names_writer(text, &pasted)? {
                    return Ok(());
                }
                self.say(Tone::Warning, say!(self.lang(), "paste-dropped"))?;
                self.take_line(text, paste, None)
            }
            (_, _, Some(answer)) => self.answer_post(&answer),
            (_, Some(number), None) => self.pick(number, rest.trim()),
            (_, None, None) if let Some(numbers) = listed_numbers(text) => self.pick_each(&numbers),
            (_, None, None) => match self.posts.current().map(|post| post.text.clone()) {
                Some(post) if self.names_writer(text, &post)? => Ok(()),
                _ => self.take_commands(text, paste),
            },
        }
    }

    /// If the line only says whose post the text is, as «это пост Марины» does, lists its orders and returns true.
    fn names_writer(&mut self, line: &str, text: &str) -> Result<bool> {
        let headed = format!("{line}:\n{text}");
        match self.possible_post(&headed)?.filter(|post| post.likelihood == Likelihood::Certain && post.text == text) {
            Some(post) => self.list_orders(&post).map(|()| true),
            None => Ok(false),
        }
    }

    /// It stops at a choice that needs words.
    fn pick_each(&mut self, numbers: &[usize]) -> Result<()> {
        for (place, number) in numbers.iter().enumerate() {
            self.pick(*number, "")?;
            if !self.begun.start.is_empty() && place + 1 < numbers.len() {
                return self.say(Tone::Warning, say!(self.lang(), "prompt-rest", count = numbers.len() - place - 1));
            }
        }
        Ok(())
    }

    /// A line that lacks words is put on the next prompt, unless they were typed after its number.
    fn take_offered(&mut self, line: OfferedLine, more: &str) -> Result<()> {
        self.further.clone_from(&line.further);
        match &line.rest {
            Some(_) if more.is_empty() => self.begun = line,
            Some(rest) => self.take_chosen(&format!("{}{more}{rest}", line.start))?,
            // Further words would change the move from what was shown.
            None if more.starts_with(char::is_alphanumeric) && terminal::is_attended() => {
                self.begun = format!("{} {more}", line.start).into();
            }
            None => self.take_chosen(format!("{} {more}", line.start).trim_end())?,
        }
        Ok(())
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
            self.begun = format!("{} ", choice.command).into();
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
}

/// "3, 10, 22". Without commas, a second number is more words for the first.
fn listed_numbers(line: &str) -> Option<Vec<usize>> {
    line.split(',').map(|word| word.trim().parse().ok()).collect()
}
