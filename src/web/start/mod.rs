//! How the host's choice on the start page reaches the program: a new campaign, the example, one played before, or
//! one from a backup.

mod routes;

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Bytes;
use tokio::sync::{mpsc, oneshot};

use super::address::{Origins, Reach};
use super::connections::Connections;
use super::guard::{Guard, Link};
use super::limits::STACK_BYTES;
use super::server;
use crate::campaign::new_secret;
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, msg};
use crate::view::Filling;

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
pub(crate) type Asking = (StartChoice, oneshot::Sender<Result<String>>);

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
        guard.set_links(vec![key], self.0.lang);

        let router = routes::router(self.0.clone(), guard);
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

    /// Waits for the host's next choice, unless one has ended the last server.
    pub(crate) fn next_choice(&mut self) -> Option<Asking> {
        self.set_opened(None);
        self.pending.take().or_else(|| self.choices.blocking_recv())
    }
}
