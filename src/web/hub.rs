//! Gives the campaign to one request at a time, away from the thread that talks to the network.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Notify, Semaphore, oneshot};

use super::guard::{Guard, Link};
use super::limits::{STACK_BYTES, STREAMS};
use super::site::Site;
use super::start::StartLink;
use crate::campaign::{Caller, OpenCampaign};
use crate::error::{Error, ErrorKind, Result};
use crate::games::GameKind;
use crate::lang::msg;

/// Tells the host something at the terminal.
pub(super) type Complain = fn(&str);

pub(super) struct Hub {
    pub game: GameKind,
    pub guard: Arc<Guard>,
    pub streams: Arc<Semaphore>,
    pub start: StartLink,
    /// The host has asked the program to stop.
    pub stop: Notify,
    /// It is set once the host has asked for a rematch, so that a second press begins no other.
    pub has_rematch: AtomicBool,
    site: Mutex<Site>,
    /// One whole history is read at a time, which bounds the memory.
    reading: Arc<Semaphore>,
    /// The campaign as the last such reading left it, with its index of the journal.
    reader: Arc<Mutex<Option<OpenCampaign>>>,
    complain: Complain,
    /// A fault of the store meets every request, and the terminal needs to hear of it only once.
    last_fault: Mutex<String>,
}

impl Hub {
    pub(super) fn new(site: Site, guard: Guard, start: StartLink, complain: Complain) -> Hub {
        let (guard, streams) = (Arc::new(guard), Arc::new(Semaphore::new(STREAMS)));
        let reading = Arc::new(Semaphore::new(1));
        Hub {
            game: site.game(),
            guard,
            streams,
            start,
            stop: Notify::new(),
            has_rematch: AtomicBool::new(false),
            site: Mutex::new(site),
            reading,
            reader: Arc::default(),
            complain,
            last_fault: Mutex::default(),
        }
    }

    /// Brings the campaign up to date, lets `work` use it, and tells the viewers what it changed.
    pub(super) fn with_blocking<T>(&self, work: impl FnOnce(&mut Site) -> Result<T>) -> Result<T> {
        let mut site = self.site.lock().unwrap_or_else(PoisonError::into_inner);
        let done = site.follow().and_then(|()| work(&mut site));
        // What `work` recorded is on the disk, so a fault from here on must not be given as its answer.
        _ = site.follow();
        let lang = site.lang();
        self.guard.set_links(site.links(), lang);
        site.take_notices().iter().for_each(|notice| (self.complain)(&notice.say(lang)));
        done
    }

    pub(super) async fn with<T: Send + 'static>(
        self: &Arc<Hub>,
        work: impl FnOnce(&mut Site) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let hub = self.clone();
        // Boxed, so that tokio's task is compiled for each kind of result and not for each caller.
        let job: Box<dyn FnOnce() -> Result<T> + Send> =
            Box::new(move || hub.with_blocking(work).inspect_err(|it| hub.report(it)));
        let done = tokio::task::spawn_blocking(job).await;
        done.unwrap_or_else(|panic| Err(Error::storage(msg!("store-bug", fault = panic.to_string()))))
    }

    /// The same for a visitor, whose link must still be good once the campaign is up to date.
    pub(super) async fn with_link<T: Send + 'static>(
        self: &Arc<Hub>,
        link: &Arc<Link>,
        work: impl FnOnce(&mut Site) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (turn, link) = (link.turn.clone().acquire_owned().await, link.clone());
        self.with(move |site| {
            let _turn = turn;
            site.admit(&link).and_then(|()| work(site))
        })
        .await
    }

    /// Lets `work` read from a second opening of the campaign, so that however long it takes no move waits.
    pub(super) async fn read_in_background<T: Send + 'static>(
        self: &Arc<Hub>,
        link: &Arc<Link>,
        work: impl FnOnce(&mut OpenCampaign, Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turns = (link.reading.clone().acquire_owned().await, self.reading.clone().acquire_owned().await);
        let (dir, viewer) = (self.with_link(link, |site| Ok(site.dir().to_owned())).await?, link.viewer);
        let ((sender, answer), reader) = (oneshot::channel(), self.reader.clone());
        let read = move || {
            let _turns = turns;
            let mut kept = reader.lock().unwrap_or_else(PoisonError::into_inner);
            let done = kept.take().map_or_else(|| OpenCampaign::open(&dir), Ok).and_then(|mut campaign| {
                campaign.refresh()?;
                let caller = campaign.caller_of_link(viewer, None);
                let done = work(&mut campaign, caller)?;
                *kept = Some(campaign);
                Ok(done)
            });
            _ = sender.send(done);
        };
        let bug = |fault: String| Error::storage(msg!("store-bug", fault = fault));
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(read).map_err(|fault| bug(fault.to_string()))?;
        answer.await.map_err(|fault| bug(fault.to_string()))?.inspect_err(|error| self.report(error))
    }

    /// Waits until the store's second copy has every commit.
    pub(super) fn close(self) {
        drop(self.reader);
        let notices = self.site.into_inner().unwrap_or_else(PoisonError::into_inner).close();
        notices.iter().for_each(|notice| (self.complain)(&notice.say(self.guard.lang())));
    }

    pub(super) fn report(&self, error: &Error) {
        let text = error.message(self.guard.lang());
        let mut last = self.last_fault.lock().unwrap_or_else(PoisonError::into_inner);
        if error.kind() == ErrorKind::Storage && *last != text {
            (self.complain)(&text);
            *last = text;
        }
    }
}
