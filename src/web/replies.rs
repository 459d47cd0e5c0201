//! What a line gave, as a page shows it, and the memory that keeps a form from being carried out twice.

use std::collections::VecDeque;

use axum::http::StatusCode;
use serde::Serialize;

use super::limits::{KEYS, LINE_BYTES};
use crate::engine::Viewer;
use crate::error::{Denial, Error, ErrorKind, Offer, Result};
use crate::lang::{Lang, say};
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
    /// What the host can do next, such as record the revision that the page shows.
    pub next_steps: Vec<NextStep>,
}

/// A button under an answer, with the fields that it posts.
#[derive(Clone, Serialize)]
pub(super) struct NextStep {
    pub label: String,
    pub fields: Vec<(String, String)>,
    pub asks_reason: bool,
}

impl Reply {
    pub(super) fn of(page: Page) -> Reply {
        Reply { status: StatusCode::OK, page, order: None, is_recorded: false, added: 0, next_steps: Vec::new() }
    }

    pub(super) fn failed(error: &Error, viewer: Viewer, lang: Lang) -> Reply {
        let mut page = Page::new(lang);
        page.put(0, Tone::Plain, message(error, viewer, lang));
        let lines = match error.offer() {
            Some(Offer::Readings(lines)) => lines.as_slice(),
            Some(Offer::Nearest(line)) => std::slice::from_ref(line),
            None => &[],
        };
        let next_steps = lines
            .iter()
            .map(|line| NextStep {
                label: line.clone(),
                fields: vec![("line".to_owned(), line.clone())],
                asks_reason: false,
            })
            .collect();
        Reply { status: status(error), next_steps, ..Reply::of(page) }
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

    /// A fault of the store and a limit are worth another try. A whole document records nothing, and would fill the memory.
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
