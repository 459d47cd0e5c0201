//! The start page's routes.

use std::sync::{Arc, LazyLock, PoisonError};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::oneshot;

use super::{Shared, StartChoice, Wanted};
use crate::engine::Views;
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Register, msg};
use crate::view::Filling;
use crate::web::fields::Fields;
use crate::web::guard::{self, Guard};
use crate::web::limits::{BACKUP_BYTES, BODY_BYTES};
use crate::web::{exchange, pages, policy};

static POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(&pages::STYLE, ""));

pub(super) fn router(shared: Arc<Shared>, guard: Guard) -> Router {
    Router::new()
        .route("/{link}", get(show).post(choose).layer(DefaultBodyLimit::max(BODY_BYTES)))
        .route("/{link}/backup", post(restore).layer(DefaultBodyLimit::max(BACKUP_BYTES)))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(shared)
}

/// The language that was asked for, or else the first of ours that the browser lists.
fn lang_of(asked: Option<&str>, headers: &HeaderMap, otherwise: Lang) -> Lang {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let codes = asked.into_iter().chain(accepted.split(',').filter_map(|tag| tag.trim().split(['-', ';']).next()));
    let known = |code: &str| Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code));
    codes.filter_map(known).next().unwrap_or(otherwise)
}

async fn show(State(shared): State<Arc<Shared>>, uri: Uri, headers: HeaderMap) -> Response {
    shared.page(lang_of(exchange::parameter(&uri, "lang").as_deref(), &headers, shared.lang), None, None)
}

async fn choose(State(shared): State<Arc<Shared>>, headers: HeaderMap, body: Bytes) -> Response {
    let posted = Fields::parse(&body);
    let game = GameKind::ALL.iter().copied().find(|game| Some(game.id()) == posted.get("game")).unwrap_or_default();
    let wanted = match posted.get("played").and_then(|folder| pages::campaign_in(&shared.home, folder)) {
        Some(dir) => Some(Wanted::Played(dir)),
        None if posted.has("example") => Some(Wanted::Example),
        None => posted.has("new").then(|| Wanted::New {
            game,
            title: posted.get("title").unwrap_or_default().trim().into(),
            options: ticked(game, &posted),
        }),
    };
    shared.open(wanted.ok_or_else(|| Error::usage(msg!("web-start.no-choice"))), &posted, &headers).await
}

fn ticked(game: GameKind, posted: &Fields) -> Vec<Filling> {
    let options = with_game!(game, G => G::start_options(Lang::En)).into_iter().enumerate();
    options
        .filter(|(place, _)| posted.has(&format!("option-{}-{place}", game.id())))
        .map(|(_, option)| option.filling)
        .collect()
}

async fn restore(State(shared): State<Arc<Shared>>, headers: HeaderMap, mut parts: Multipart) -> Response {
    let (mut posted, mut file) = (Fields::default(), None);
    while let Ok(Some(part)) = parts.next_field().await {
        match (part.name().unwrap_or_default().to_owned(), part.bytes().await) {
            (name, Ok(bytes)) if name == "backup" => file = Some(bytes).filter(|bytes| !bytes.is_empty()),
            (name, Ok(bytes)) => posted = posted.with(&name, String::from_utf8_lossy(&bytes)),
            (_, Err(_)) => break,
        }
    }
    let missing = || Error::usage(msg!("web-start.no-file", most = BACKUP_BYTES >> 20));
    shared.open(file.map(Wanted::Backup).ok_or_else(missing), &posted, &headers).await
}

impl Shared {
    async fn open(&self, wanted: Result<Wanted>, posted: &Fields, headers: &HeaderMap) -> Response {
        let (lang, (reply, answer)) = (lang_of(posted.get("lang"), headers, self.lang), oneshot::channel());
        let opened = match wanted {
            Ok(wanted) => {
                _ = self.choices.send((StartChoice { wanted, lang, lan: posted.has("lan") }, reply));
                answer.await.unwrap_or_else(|_| Err(Error::usage(msg!("web-start.no-choice"))))
            }
            Err(error) => Err(error),
        };
        match opened {
            // The campaign has a port of its own, and the page's policy lets no form be redirected there.
            Ok(link) => ([(header::REFRESH, format!("0; url={link}"))], self.page(lang, None, None)).into_response(),
            Err(error) => self.page(lang, Some(posted), Some(error)),
        }
    }

    fn page(&self, lang: Lang, posted: Option<&Fields>, error: Option<Error>) -> Response {
        let status = if error.is_some() { StatusCode::BAD_REQUEST } else { StatusCode::OK };
        let (opened, lan) = self.opened.lock().unwrap_or_else(PoisonError::into_inner).clone().unzip();
        let own = self.link.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let menu = pages::StartMenu {
            path: own.map(|(_, path)| path).unwrap_or_default(),
            home: self.home.display().to_string(),
            played: pages::known_campaigns(&self.home, lang),
            title: posted.and_then(|it| it.get("title")).unwrap_or_default().to_owned(),
            lan: posted.map(|it| it.has("lan")).or(lan).unwrap_or_default(),
            error: error.map(|error| Register::Page.speak(|| error.message(lang))),
            opened,
        };
        match menu.draw(lang) {
            Ok(page) => exchange::html(status, &POLICY, page.into()),
            Err(error) => guard::refusal(StatusCode::INTERNAL_SERVER_ERROR, &error.message(lang), false),
        }
    }
}
