//! Posts whose orders have been listed, and that wait for the host to say which of those to take.

use super::Prompt;
use crate::campaign::Position;
use crate::error::{Error, Result};
use crate::grammar::{self, PostAnswer};
use crate::lang::{Lang, msg, say};
use crate::listing::Tone;
use crate::offer::UnfinishedPost;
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

    /// It takes the place of a post by the same writer, which it is likely to correct.
    pub(super) fn listed(&mut self, post: UnfinishedPost, at: Position) {
        self.0.retain(|it| it.post.writer != post.writer);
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

    pub(super) fn list_post(&mut self) -> Result<()> {
        let is_private = self.posts.current().is_some_and(|post| post.is_private);
        self.answer_post(&PostAnswer::List { is_private })
    }

    /// Numbers that were read off an outdated list take nothing. The list is made again before the next line.
    pub(super) fn answer_post(&mut self, answer: &PostAnswer) -> Result<()> {
        let Some(line) = self.posts.current().map(|post| grammar::answered(post, answer, self.lang())) else {
            return Ok(());
        };
        if matches!(answer, PostAnswer::Take(_)) && self.posts.is_outdated(self.present_now()?.whereabouts.position) {
            return Err(Error::refused(msg!("prompt-post.outdated")));
        }
        if self.execute(split_line(&line)?)? {
            self.posts.pop();
        }
        Ok(())
    }
}

pub(super) fn how_to_answer(post: &UnfinishedPost, lang: Lang) -> String {
    let numbers = match (post.orders, &post.likely) {
        (0, _) => say!(lang, "prompt-orders.none"),
        (_, None) => say!(lang, "prompt-orders.doubtful"),
        (_, Some(likely)) => say!(lang, "prompt-orders", likely = likely),
    };
    let readers =
        if post.is_private { say!(lang, "prompt-orders.public") } else { say!(lang, "prompt-orders.private") };
    format!("{numbers} {readers}")
}
