//! The page on which a host chooses a campaign: a new one, the example, one played before, or one from a backup.

use std::cmp::Reverse;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use chrono::{DateTime, Local};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};

use super::address::{Origins, Reach};
use super::connections::Connections;
use super::fields::Fields;
use super::guard::{self, Guard, Link};
use super::limits::{BACKUP_BYTES, BODY_BYTES, STACK_BYTES};
use super::{pages, policy, routes, server};
use crate::campaign::{self, new_secret};
use crate::engine::{Viewer, Views};
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Register, msg};
use crate::view::Filling;

static POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(&pages::STYLE, ""));

/// A campaign that was played before. One that cannot be read goes by its folder's name.
#[derive(Serialize)]
struct KnownCampaign {
    title: String,
    folder: String,
    /// When it was last played, how far it has got and who plays it.
    facts: Vec<String>,
}

/// What the page shows.
#[derive(Serialize)]
pub(super) struct StartMenu {
    path: String,
    /// Where the campaigns are kept.
    home: String,
    played: Vec<KnownCampaign>,
    /// What the host typed and ticked before the `error`.
    title: String,
    lan: bool,
    error: Option<String>,
    /// The host's link, once a campaign is open.
    opened: Option<String>,
}

pub(crate) enum Wanted {
    New {
        game: GameKind,
        title: String,
        /// The moves of the house rules that were ticked.
        options: Vec<Filling>,
    },
    Example,
    Played(PathBuf),
    Rematch(Rematch),
    /// The bytes of a backup file.
    Backup(Bytes),
}

/// The next game between the players of the one that is being served. It takes over that one's links and port, so
/// every open page goes on to it.
pub(crate) struct Rematch {
    pub former: PathBuf,
    pub port: u16,
    pub game: GameKind,
    pub title: String,
    pub start: Filling,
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
    home: PathBuf,
    /// It is for a browser that asks for neither language.
    lang: Lang,
    choices: mpsc::UnboundedSender<Asking>,
    /// The page's own link and its path, once it is served.
    link: Mutex<Option<(String, String)>>,
    /// The host's link to the campaign that is being served, and whether phones can reach that.
    opened: Mutex<Option<(String, bool)>>,
}

/// The way to the start page, which is served from the first time that somebody wants it.
#[derive(Clone)]
pub(crate) struct StartLink(Arc<Shared>);

pub(crate) struct StartPage {
    pub link: StartLink,
    choices: mpsc::UnboundedReceiver<Asking>,
    /// A choice that has ended a server, and has yet to be opened.
    pending: Option<Asking>,
}

impl StartLink {
    /// Ends the present server, and has the rematch served in its place.
    pub(super) fn choose_rematch(&self, rematch: Rematch, lang: Lang) {
        let lan = self.0.opened.lock().unwrap_or_else(PoisonError::into_inner).as_ref().is_some_and(|(_, lan)| *lan);
        _ = self.0.choices.send((StartChoice { wanted: Wanted::Rematch(rematch), lang, lan }, oneshot::channel().0));
    }

    /// The page is on loopback, under a link that lasts as long as the process. It has a thread of its own, so that it
    /// outlives the server of each campaign.
    pub(crate) fn link(&self) -> Result<String> {
        let mut known = self.0.link.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((link, _)) = &*known {
            return Ok(link.clone());
        }
        let failed = |fault: std::io::Error| Error::usage(msg!("serve-failed", fault = &fault));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(failed)?;
        let origins = Origins::new(&Reach::default(), listener.local_addr().map_err(failed)?.port());
        let key = Arc::new(Link::new(Viewer::Host, &new_secret().map_err(failed)?));
        let (link, path, guard) = (format!("{}{}", origins.local(), key.path), key.path.clone(), Guard::new(origins));
        guard.honour(vec![key], self.0.lang);

        let router = Router::new()
            .route("/{link}", get(show).post(choose).layer(DefaultBodyLimit::max(BODY_BYTES)))
            .route("/{link}/backup", post(restore).layer(DefaultBodyLimit::max(BACKUP_BYTES)))
            .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
            .with_state(self.0.clone());
        listener.set_nonblocking(true).map_err(failed)?;
        let (ready, is_ready) = std::sync::mpsc::channel();
        let serve = move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(listener)?;
                _ = ready.send(());
                server::accept(listener, router, Connections::default()).await;
                Ok(())
            })
        };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(serve).map_err(failed)?;
        if is_ready.recv().is_err() {
            thread.join().unwrap_or(Ok(())).map_err(failed)?;
        }
        Ok(known.insert((link, path)).0.clone())
    }
}

impl StartPage {
    pub(crate) fn new(home: PathBuf, lang: Lang) -> StartPage {
        let (sender, choices) = mpsc::unbounded_channel();
        let shared = Shared { home, lang, choices: sender, link: Mutex::default(), opened: Mutex::default() };
        StartPage { link: StartLink(Arc::new(shared)), choices, pending: None }
    }

    pub(crate) fn home(&self) -> &Path {
        &self.link.0.home
    }

    /// Says which campaign is being served: the host's link, and whether phones can reach it.
    pub(crate) fn set_opened(&self, opened: Option<(String, bool)>) {
        *self.link.0.opened.lock().unwrap_or_else(PoisonError::into_inner) = opened;
    }

    pub(super) async fn await_choice(&mut self) {
        self.pending = self.choices.recv().await;
    }

    pub(crate) fn has_choice(&self) -> bool {
        self.pending.is_some()
    }

    /// Calls `open` with each choice until it gives the host's link and a value, which is returned. The page shows
    /// each error, and the host chooses again.
    pub(crate) fn wait<T>(
        &mut self,
        mut open: impl FnMut(&StartPage, StartChoice) -> Result<(String, T)>,
    ) -> Option<T> {
        self.set_opened(None);
        // A browser that has left cannot be answered, and the link is in the terminal too.
        while let Some((choice, reply)) = self.pending.take().or_else(|| self.choices.blocking_recv()) {
            match open(self, choice) {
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

/// The campaigns in the folder, the one last played first.
fn played_in(home: &Path) -> Vec<(Option<DateTime<Local>>, PathBuf)> {
    let dirs = fs::read_dir(home).into_iter().flatten().flatten().map(|entry| entry.path());
    let changed = |dir: &Path| fs::metadata(campaign::journal_file(dir)).and_then(|it| it.modified()).ok();
    let mut found: Vec<_> =
        dirs.filter(|dir| campaign::is_campaign(dir)).map(|dir| (changed(&dir).map(DateTime::from), dir)).collect();
    found.sort_by_key(|(changed, _)| Reverse(*changed));
    found
}

fn folder_of(dir: &Path) -> String {
    dir.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl KnownCampaign {
    fn of(dir: &Path, changed: Option<DateTime<Local>>, lang: Lang) -> KnownCampaign {
        let (folder, glimpse) = (folder_of(dir), campaign::glimpse(dir, lang).ok());
        let time = changed.map(|time| time.format(lang.choose("%F %R", "%d.%m.%Y %R")).to_string());
        let game = glimpse.iter().flat_map(|it| [it.chapter.clone(), it.players.join(", ")]);
        let facts = game.chain(time).filter(|fact| !fact.is_empty()).collect();
        KnownCampaign { title: glimpse.map_or(folder.clone(), |it| it.title), folder, facts }
    }
}

/// The language that was asked for, or else the first of ours that the browser lists.
fn lang_of(asked: Option<&str>, headers: &HeaderMap, otherwise: Lang) -> Lang {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let codes = asked.into_iter().chain(accepted.split(',').filter_map(|tag| tag.trim().split(['-', ';']).next()));
    let known = |code: &str| Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code));
    codes.filter_map(known).next().unwrap_or(otherwise)
}

async fn show(State(shared): State<Arc<Shared>>, uri: Uri, headers: HeaderMap) -> Response {
    shared.page(lang_of(routes::parameter(&uri, "lang").as_deref(), &headers, shared.lang), None, None)
}

async fn choose(State(shared): State<Arc<Shared>>, headers: HeaderMap, body: Bytes) -> Response {
    let posted = Fields::parse(&body);
    let game = GameKind::ALL.iter().copied().find(|game| Some(game.id()) == posted.get("game")).unwrap_or_default();
    let mut dirs = played_in(&shared.home).into_iter().map(|(_, dir)| dir);
    let wanted = match dirs.find(|dir| Some(folder_of(dir).as_str()) == posted.get("played")) {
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
        let mut played: Vec<_> =
            played_in(&self.home).iter().map(|(changed, dir)| KnownCampaign::of(dir, *changed, lang)).collect();
        // A campaign and its restored backup may differ in nothing else.
        let titles = played.iter().map(|it| it.title.clone()).collect::<Vec<_>>();
        for it in played.iter_mut().filter(|it| titles.iter().filter(|title| **title == it.title).count() > 1) {
            it.facts.push(msg!("web-start.folder", folder = &it.folder).say(lang));
        }
        let menu = StartMenu {
            path: own.map(|(_, path)| path).unwrap_or_default(),
            home: self.home.display().to_string(),
            played,
            title: posted.and_then(|it| it.get("title")).unwrap_or_default().to_owned(),
            lan: posted.map(|it| it.has("lan")).or(lan).unwrap_or_default(),
            error: error.map(|error| Register::Page.speak(|| error.message(lang))),
            opened,
        };
        match pages::draw_start(&menu, lang) {
            Ok(page) => routes::html(status, &POLICY, page.into()),
            Err(error) => guard::refusal(StatusCode::INTERNAL_SERVER_ERROR, &error.message(lang), false),
        }
    }
}
