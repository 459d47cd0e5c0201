//! Posts whose orders have been listed, and that wait for the host to say which of those to take.

use super::Prompt;
use crate::campaign::Position;
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::grammar::{PostAnswer, post_line};
use crate::lang::{Lang, msg, say};
use crate::listing::{Listing, Tone};
use crate::offer::{PostChanges, UnfinishedPost};
use crate::suggest::PossiblePost;
use crate::words::split_line;

struct Waiting {
    post: UnfinishedPost,
    /// Where the game stood when its orders were listed. Anywhere else, their numbers may mean other orders.
    listed_at: Option<Position>,
}

/// The last one is asked about. A post waits through any other lines, until it is recorded or dropped.
#[derive(Default)]
pub(super) struct WaitingPosts(Vec<Waiting>);

impl WaitingPosts {
    pub(super) fn current(&self) -> Option<&UnfinishedPost> {
        self.0.last().map(|it| &it.post)
    }

    pub(super) fn listed(&mut self, post: UnfinishedPost, at: Position) {
        self.0.retain(|it| it.post.text != post.text);
        self.0.iter_mut().for_each(|it| it.listed_at = None);
        self.0.push(Waiting { post, listed_at: Some(at) });
    }

    pub(super) fn is_outdated(&self, now: Position) -> bool {
        self.0.last().is_some_and(|it| it.listed_at != Some(now))
    }

    pub(super) fn pop(&mut self) -> Option<UnfinishedPost> {
        self.0.pop().map(|it| it.post)
    }
}

impl Prompt<'_, '_> {
    pub(super) fn drop_post(&mut self) -> Result<()> {
        let Some(post) = self.posts.pop() else { return Ok(()) };
        self.say(Tone::Warning, say!(self.lang(), "prompt-post.dropped", name = post.writer))
    }

    pub(super) fn list_orders(&mut self, post: &PossiblePost<'_>) -> Result<()> {
        let line = post_line(&post.writers.concat(), &post.text, &PostChanges::default(), None, self.lang());
        self.execute(split_line(&line)?).map(drop)
    }

    pub(super) fn list_post(&mut self) -> Result<()> {
        self.answer_post(&PostAnswer::List)
    }

    /// What the line says of the post that waits, if it is about that.
    pub(super) fn post_answer(&self, line: &str) -> Result<Option<PostAnswer>> {
        let Some(post) = self.posts.current() else { return Ok(None) };
        match PostAnswer::read(line) {
            None if !line.contains('\n') && self.possible_post(line)?.is_none() => {
                with_game!(self.game()?, G => self.look::<G, _>(|it| PostAnswer::of_words(it, post, line)))
            }
            // A pasted list may start with a number too.
            Some(PostAnswer::Mend(_)) if line.contains('\n') => Ok(None),
            answer => Ok(answer),
        }
    }

    /// Numbers that were read off an outdated list take nothing. The list is made again before the next line.
    pub(super) fn answer_post(&mut self, answer: &PostAnswer) -> Result<()> {
        let Some(post) = self.posts.current() else { return Ok(()) };
        if *answer == PostAnswer::Excerpt(None) {
            self.begun = PostAnswer::proposed_excerpt(post, self.lang()).into();
            return self.say(Tone::Faint, say!(self.lang(), "prompt-post.excerpt"));
        }
        let line = answer.line(post, self.lang());
        if matches!(answer, PostAnswer::Take(_) | PostAnswer::Mend(_))
            && self.posts.is_outdated(self.present_now()?.whereabouts.position)
        {
            return Err(Error::refused(msg!("prompt-post.outdated")));
        }
        if self.execute(split_line(&line)?)? {
            self.posts.pop();
        }
        Ok(())
    }
}

pub(super) fn how_to_answer(post: &UnfinishedPost, in_full: bool, lang: Lang) -> Listing {
    let mut listing = Listing::default();
    let record = match (post.orders, &post.likely) {
        (0, _) => say!(lang, "prompt-orders.none"),
        (_, None) => say!(lang, "prompt-orders.doubtful"),
        (_, Some(likely)) => say!(lang, "prompt-orders", likely = likely),
    };
    listing.remark(Tone::Heading, record);
    if !in_full {
        return listing;
    }
    listing.remark(Tone::Faint, say!(lang, if post.orders == 0 { "prompt-orders.add" } else { "prompt-orders.mend" }));
    listing.remark(Tone::Faint, say!(lang, "prompt-orders.readers"));
    listing
}
