//! What a line gave, as a page shows it, and the memory that keeps a form from being carried out twice.

use std::collections::VecDeque;

use axum::http::StatusCode;

use super::limits::{KEYS, LINE_BYTES};
use super::next_form::{NextButton, NextForm};
use crate::engine::Viewer;
use crate::error::{Denial, Error, ErrorKind, Result};
use crate::grammar::{PostAnswer, Taken};
use crate::lang::{Lang, say};
use crate::offer::Offer;
use crate::render::{Page, Tone};

/// How many answers are kept for each link.
const KEPT: usize = 8;

#[derive(Clone)]
pub(super) struct Reply {
    pub status: StatusCode,
    pub page: Page,
    /// The number of the order that the line became.
    pub order: Option<u32>,
    /// The line changed the campaign.
    pub is_recorded: bool,
    /// How many bytes of the sender's own text it added.
    pub added: usize,
    /// It is to be read, as a view or a preview is, and not only glanced at.
    pub is_to_read: bool,
    /// What the host can do next, such as record the revision that the page shows.
    pub next: Option<NextForm>,
}

impl Reply {
    pub(super) fn of(page: Page) -> Reply {
        Reply { status: StatusCode::OK, page, order: None, is_recorded: false, added: 0, is_to_read: false, next: None }
    }

    pub(super) fn saying(text: String, lang: Lang) -> Reply {
        let mut page = Page::new(lang);
        page.put(0, Tone::Plain, text);
        Reply::of(page)
    }

    pub(super) fn failed(error: &Error, viewer: Viewer, lang: Lang) -> Reply {
        let lines = match error.offer() {
            Some(Offer::Readings(lines)) => lines.clone(),
            Some(Offer::Suggestions { lines, .. }) => {
                lines.iter().filter(|it| it.rest.is_none()).map(|it| it.start.clone()).collect()
            }
            Some(Offer::Nearest(line)) => vec![line.clone()],
            Some(Offer::Orders { post, .. }) => {
                vec![
                    PostAnswer::Take(if post.likely.is_some() { Taken::Likely } else { Taken::Whole(false) })
                        .line(post, lang),
                ]
            }
            None => Vec::new(),
        };
        let button =
            |line: &String| NextButton { label: line.clone(), name: "line", value: line.clone(), is_main: false };
        let next = (!lines.is_empty())
            .then(|| NextForm { buttons: lines.iter().map(button).collect(), ..NextForm::default() });
        Reply { status: status(error), next, ..Reply::saying(message(error, viewer, lang), lang) }
    }
}

pub(super) fn status(error: &Error) -> StatusCode {
    match (error.denial(), error.kind()) {
        (Some(Denial::NotYours), _) => StatusCode::FORBIDDEN,
        (Some(Denial::TooMany), _) => StatusCode::TOO_MANY_REQUESTS,
        (Some(Denial::NoLink), _) => StatusCode::NOT_FOUND,
        (None, ErrorKind::Usage) => StatusCode::BAD_REQUEST,
        (None, ErrorKind::Refused) => StatusCode::CONFLICT,
        (None, ErrorKind::Storage) => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// A fault of the store names the host's files, and only the host can mend it.
pub(super) fn message(error: &Error, viewer: Viewer, lang: Lang) -> String {
    if error.kind() == ErrorKind::Storage && viewer != Viewer::Host {
        return say!(lang, "web-store-failed");
    }
    error.message(lang)
}

/// The last answers to one link's forms, by the fingerprint of what was sent.
#[derive(Default)]
pub(super) struct Replies(VecDeque<(String, Reply)>);

impl Replies {
    pub(super) fn get(&self, fingerprint: &str) -> Option<&Reply> {
        self.0.iter().find(|(kept, _)| kept == fingerprint).map(|(_, answer)| answer)
    }

    pub(super) fn keep(&mut self, fingerprint: String, answer: Reply) {
        self.0.truncate(KEPT - 1);
        self.0.push_front((fingerprint, answer));
    }
}

/// The answers to one link's last commands, by the hash of the key that each was sent with.
#[derive(Default)]
pub(super) struct KeyedReplies(VecDeque<(blake3::Hash, Result<Reply>)>);

impl KeyedReplies {
    pub(super) fn get(&self, key: blake3::Hash) -> Option<Result<Reply>> {
        self.0.iter().find(|(kept, _)| *kept == key).map(|(_, answer)| answer.clone())
    }

    /// A fault of the store and a limit are worth another try. A whole document records nothing, and would fill the
    /// memory.
    pub(super) fn keep(&mut self, key: blake3::Hash, answer: &Result<Reply>) {
        let is_kept = match answer {
            Ok(reply) => reply.is_recorded || reply.page.size() <= LINE_BYTES,
            Err(error) => error.kind() != ErrorKind::Storage && error.denial() != Some(Denial::TooMany),
        };
        if is_kept {
            self.0.truncate(KEYS - 1);
            self.0.push_front((key, answer.clone()));
        }
    }
}
