//! What every request must pass before any route sees it: its `Host`, its `Origin`, its link and that link's allowance.

use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Instant, UNIX_EPOCH};

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::sync::{Semaphore, watch};

use super::address::Origins;
use super::connections::Connection;
use super::limits::{Allowance, HEAD_BYTES, STREAMS_PER_LINK};
use super::policy;
use crate::engine::Viewer;
use crate::lang::{Lang, say};

/// A link that is served. When the last holder drops it, its streams end.
pub(super) struct Link {
    pub viewer: Viewer,
    /// A slash and the secret.
    pub path: String,
    pub streams: Arc<Semaphore>,
    /// One request of a link works or waits for the campaign at a time, so that it cannot queue up before the others.
    pub turn: Arc<Semaphore>,
    /// The same for the reads of a whole history, which have a queue of their own.
    pub reading: Arc<Semaphore>,
    /// Hashes are compared in constant time, whatever the length of what a visitor has sent.
    hash: blake3::Hash,
    allowance: Mutex<Allowance>,
    /// It changes with each piece of news, and from one run to the next.
    news: watch::Sender<u128>,
}

impl Link {
    pub(super) fn new(viewer: Viewer, secret: &str) -> Link {
        Link {
            viewer,
            path: format!("/{secret}"),
            streams: Arc::new(Semaphore::new(STREAMS_PER_LINK)),
            turn: Arc::new(Semaphore::new(1)),
            reading: Arc::new(Semaphore::new(1)),
            hash: blake3::hash(secret.as_bytes()),
            allowance: Mutex::new(Allowance::new(Instant::now())),
            news: watch::Sender::new(UNIX_EPOCH.elapsed().unwrap_or_default().as_micros()),
        }
    }

    pub(super) fn opens_with(&self, secret: &str) -> bool {
        self.hash == blake3::hash(secret.as_bytes())
    }

    /// Never waits. A stream that has fallen behind hears of several changes as one.
    pub(super) fn announce(&self) {
        self.news.send_modify(|count| *count += 1);
    }

    pub(super) fn beat(&self) -> String {
        self.news.borrow().to_string()
    }

    pub(super) fn listen(&self) -> watch::Receiver<u128> {
        self.news.subscribe()
    }
}

/// All that is needed to turn a request away, so that a refusal never waits for the campaign.
pub(super) struct Guard {
    origins: Origins,
    known: RwLock<(Vec<Arc<Link>>, Lang)>,
}

/// The sender of a request that has passed the guard.
#[derive(Clone)]
pub(super) struct Visitor {
    pub link: Arc<Link>,
    pub lang: Lang,
    /// It is a program, and wants its errors as JSON.
    pub wants_json: bool,
}

impl Guard {
    pub(super) fn new(origins: Origins) -> Guard {
        Guard { origins, known: RwLock::default() }
    }

    pub(super) fn set_links(&self, links: Vec<Arc<Link>>, lang: Lang) {
        *self.known.write().unwrap_or_else(PoisonError::into_inner) = (links, lang);
    }

    pub(super) fn lang(&self) -> Lang {
        self.known.read().unwrap_or_else(PoisonError::into_inner).1
    }

    fn admit(&self, request: &Request) -> Result<Visitor, Box<Response>> {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        let mut segments = request.uri().path().split('/').skip(1);
        let (secret, wants_json) = (segments.next().unwrap_or_default(), segments.next() == Some("api"));
        let refuse = |status, key: &'static str| Box::new(refusal(status, &say!(known.1, key), wants_json));

        let fields = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
        if request.uri().to_string().len() + fields.sum::<usize>() > HEAD_BYTES {
            return Err(refuse(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, "web-too-large"));
        }
        let all = |name| request.headers().get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default());
        let is_ours = all(header::HOST).next().is_some()
            && all(header::HOST).all(|host| self.origins.has_host(host))
            && all(header::ORIGIN).all(|origin| self.origins.has_origin(origin));
        if !is_ours {
            return Err(refuse(StatusCode::FORBIDDEN, "web-foreign"));
        }
        // Every link is compared, so that the time taken does not tell which one matched.
        let found = known.0.iter().fold(None, |found, link| if link.opens_with(secret) { Some(link) } else { found });
        let link = found.ok_or_else(|| refuse(StatusCode::NOT_FOUND, "web-no-link"))?;
        request.extensions().get::<Arc<Connection>>().inspect(|connection| connection.belongs_to(link.hash));
        if !link.allowance.lock().unwrap_or_else(PoisonError::into_inner).take(Instant::now()) {
            return Err(refuse(StatusCode::TOO_MANY_REQUESTS, "web-too-many"));
        }
        Ok(Visitor { link: link.clone(), lang: known.1, wants_json })
    }
}

pub(super) async fn check(State(guard): State<Arc<Guard>>, mut request: Request, next: Next) -> Response {
    let mut response = match guard.admit(&request) {
        Ok(visitor) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(refusal) => *refusal,
    };
    policy::protect(response.headers_mut());
    response
}

impl Visitor {
    /// `key` is the Fluent message that says why.
    pub(super) fn refuse(&self, status: StatusCode, key: &'static str) -> Response {
        refusal(status, &say!(self.lang, key), self.wants_json)
    }
}

pub(super) fn refusal(status: StatusCode, text: &str, as_json: bool) -> Response {
    if as_json {
        json(status, json!({ "error": text }).to_string())
    } else {
        (status, format!("{text}\n")).into_response()
    }
}

pub(super) fn json(status: StatusCode, text: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json; charset=utf-8")], text).into_response()
}
