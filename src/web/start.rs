//! The page that a host sees before any campaign is open. It offers a new one, the example, or one played before.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, LazyLock, OnceLock};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};

use super::address::{Origins, Reach};
use super::connections::Connections;
use super::guard::{self, Guard, Link};
use super::limits::BODY_BYTES;
use super::posted::Posted;
use super::{pages, policy, routes, server};
use crate::campaign::new_secret;
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, msg};

static POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(&pages::STYLE, ""));

/// A campaign that was played before.
#[derive(Clone, Serialize)]
pub(crate) struct KnownCampaign {
    pub title: String,
    pub folder: String,
    /// The day of its last record.
    pub date: String,
}

/// What the page offers.
#[derive(Serialize)]
pub(crate) struct StartMenu {
    /// Where the campaigns are kept.
    pub home: String,
    pub played: Vec<KnownCampaign>,
}

pub(crate) enum Wanted {
    New {
        game: GameKind,
        title: String,
    },
    Example,
    /// The name of one of the folders that were offered.
    Played(String),
}

/// What the host has chosen on the page.
pub(crate) struct StartChoice {
    pub wanted: Wanted,
    pub lang: Lang,
    /// Phones on the local network are to reach the campaign.
    pub lan: bool,
}

/// A choice, and where to send the host's link for it or else the error.
type Asking = (StartChoice, oneshot::Sender<Result<String>>);

struct Shared {
    offer: StartMenu,
    lang: Lang,
    choices: mpsc::UnboundedSender<Asking>,
    /// The host's link, once a campaign is open.
    opened: OnceLock<String>,
}

pub(crate) struct StartPage {
    pub link: String,
    choices: mpsc::UnboundedReceiver<Asking>,
}

impl StartPage {
    /// Serves the page on loopback, under a link that lasts as long as the process. It has a thread of its own, so
    /// that it can still send the browser on after this thread has begun to serve the campaign.
    pub(crate) fn serve(offer: StartMenu, lang: Lang) -> Result<StartPage> {
        let failed = |fault: std::io::Error| Error::usage(msg!("serve-failed", fault = &fault));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(failed)?;
        let origins = Origins::new(&Reach::default(), listener.local_addr().map_err(failed)?.port());
        let key = Arc::new(Link::new(Viewer::Host, &new_secret().map_err(failed)?));
        let (link, guard) = (format!("{}{}", origins.local(), key.path), Guard::new(origins));
        guard.honour(vec![key], lang);

        let (sender, choices) = mpsc::unbounded_channel();
        let router = Router::new()
            .route("/{link}", get(show).post(choose))
            .layer(DefaultBodyLimit::max(BODY_BYTES))
            .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
            .with_state(Arc::new(Shared { offer, lang, choices: sender, opened: OnceLock::new() }));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) }).map_err(failed)?;
        let serving = server::accept(listener, router, Connections::default());
        std::thread::Builder::new().spawn(move || runtime.block_on(serving)).map_err(failed)?;
        Ok(StartPage { link, choices })
    }

    /// Calls `open` with each choice until it gives the host's link and a value, which is returned. The page shows
    /// each error, and the host chooses again.
    pub(crate) fn wait<T>(mut self, mut open: impl FnMut(StartChoice) -> Result<(String, T)>) -> Option<T> {
        // A browser that has left cannot be answered, and the link is in the terminal too.
        while let Some((choice, reply)) = self.choices.blocking_recv() {
            match open(choice) {
                Ok((link, opened)) => {
                    _ = reply.send(Ok(link));
                    return Some(opened);
                }
                Err(error) => _ = reply.send(Err(error)),
            }
        }
        None
    }
}

fn lang_named(code: Option<&str>, otherwise: Lang) -> Lang {
    Lang::ALL.into_iter().find(|lang| Some(lang.code()) == code).unwrap_or(otherwise)
}

async fn show(State(shared): State<Arc<Shared>>, uri: Uri) -> Response {
    shared.page(lang_named(routes::parameter(&uri, "lang").as_deref(), shared.lang), "", None)
}

async fn choose(State(shared): State<Arc<Shared>>, body: Bytes) -> Response {
    let posted = Posted::read(&body);
    let (lang, title) = (lang_named(posted.field("lang"), shared.lang), posted.field("title").unwrap_or_default());
    let game = GameKind::ALL.iter().copied().find(|game| Some(game.id()) == posted.field("game")).unwrap_or_default();
    let played = shared.offer.played.iter().find(|it| Some(it.folder.as_str()) == posted.field("played"));
    let wanted = match played {
        Some(played) => Wanted::Played(played.folder.clone()),
        None if posted.field("example").is_some() => Wanted::Example,
        None if posted.field("new").is_some() => Wanted::New { game, title: title.trim().to_owned() },
        None => return shared.page(lang, title, Some(Error::usage(msg!("web-start.no-choice")))),
    };
    let (reply, answer) = oneshot::channel();
    _ = shared.choices.send((StartChoice { wanted, lang, lan: posted.field("lan").is_some() }, reply));
    match answer.await {
        // The campaign has a port of its own, and the page's policy lets no form be redirected there.
        Ok(Ok(link)) => {
            let refresh = format!("0; url={}", shared.opened.get_or_init(|| link));
            ([(header::REFRESH, refresh)], shared.page(lang, title, None)).into_response()
        }
        Ok(Err(error)) => shared.page(lang, title, Some(error)),
        // Nobody listens, because a campaign is open already.
        Err(_) => shared.page(lang, title, None),
    }
}

impl Shared {
    fn page(&self, lang: Lang, title: &str, error: Option<Error>) -> Response {
        let status = if error.is_some() { StatusCode::BAD_REQUEST } else { StatusCode::OK };
        let error = error.map(|error| error.message(lang));
        match pages::draw_start(&self.offer, lang, title, error, self.opened.get()) {
            Ok(page) => routes::html(status, &POLICY, page.into()),
            Err(error) => guard::refusal(StatusCode::INTERNAL_SERVER_ERROR, &error.message(lang), false),
        }
    }
}
