//! Listening, and keeping each connection from holding up the others.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use futures_util::future::{Either, select};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio_io_timeout::TimeoutWriter;

use super::address::{Origins, Reach};
use super::connections::Connections;
use super::guard::Guard;
use super::hub::{Complain, Hub};
use super::limits::{HEAD_BYTES, READ_TIMEOUT, STACK_BYTES, WRITE_TIMEOUT};
use super::site::{Invitation, Site};
use super::start::StartPage;
use super::{routes, watch};
use crate::campaign::OpenCampaign;
use crate::error::{Error, Result};
use crate::lang::msg;

const USUAL_PORT: u16 = 7117;
/// How long to wait after the system has refused a connection, as it does when it runs out of open files.
const PAUSE: Duration = Duration::from_millis(100);

/// A server that has its port and its links, and has yet to answer anybody.
pub(crate) struct Server {
    listeners: Vec<TcpListener>,
    hub: Arc<Hub>,
    pub dir: PathBuf,
    pub port: u16,
    pub invitations: Vec<Invitation>,
}

impl Server {
    /// `complain` tells the host of trouble with the store.
    pub(crate) fn bind(
        campaign: OpenCampaign,
        port: Option<u16>,
        reach: &Reach,
        start: &StartPage,
        complain: Complain,
    ) -> Result<Server> {
        let asked = port.unwrap_or(USUAL_PORT);
        let local = TcpListener::bind((Ipv4Addr::LOCALHOST, asked)).map_err(|fault| cannot_listen(asked, &fault))?;
        let port = local.local_addr().map_err(|fault| cannot_listen(asked, &fault))?.port();
        let (mut listeners, mut reach) = (vec![local], reach.clone());
        // Only the address in the links has to work. A virtual adapter's may refuse.
        for (rank, address) in std::mem::take(&mut reach.lan).into_iter().enumerate() {
            match TcpListener::bind((address, port)) {
                Ok(listener) => {
                    listeners.push(listener);
                    reach.lan.push(address);
                }
                Err(fault) if rank == 0 => return Err(cannot_listen(port, &fault)),
                Err(_) => {}
            }
        }

        let (origins, dir) = (Origins::new(&reach, port), campaign.dir().to_owned());
        let hub =
            Arc::new(Hub::new(Site::new(campaign, origins.clone()), Guard::new(origins), start.link.clone(), complain));
        let invitations = hub.with_blocking(|site| Ok(site.invitations()))?;
        Ok(Server { listeners, hub, dir, port, invitations })
    }

    /// Serves until Ctrl-C, until the host stops it, or until they choose a campaign on the start page. Whatever was
    /// answered is in the journal, so the process may also be killed at any time.
    pub(crate) fn run(self, start: &mut StartPage) -> Result<()> {
        let failed = |fault: io::Error| Error::usage(msg!("serve-failed", fault = &fault));
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(1).thread_stack_size(STACK_BYTES).build();
        let served = runtime.map_err(failed)?.block_on(async {
            let (router, connections) = (routes::router(self.hub.clone()), Connections::default());
            for listener in self.listeners {
                listener.set_nonblocking(true).map_err(failed)?;
                let listener = tokio::net::TcpListener::from_std(listener).map_err(failed)?;
                tokio::spawn(accept(listener, router.clone(), connections.clone()));
            }
            tokio::spawn(watch::follow(self.hub.clone(), &self.dir));
            let (asked, chosen) = (pin!(self.hub.stop.notified()), pin!(start.await_choice()));
            match select(pin!(tokio::signal::ctrl_c()), select(asked, chosen)).await {
                Either::Left((signal, _)) => signal.map_err(failed),
                Either::Right(_) => Ok(()),
            }
        });
        // The runtime has been dropped by now, and with it every other holder of the hub.
        Arc::into_inner(self.hub).into_iter().for_each(Hub::close);
        served
    }
}

fn cannot_listen(port: u16, fault: &io::Error) -> Error {
    let cause = match fault.kind() {
        io::ErrorKind::AddrInUse => msg!("serve-port-taken", port = port.to_string()),
        _ => msg!("serve-port-failed", port = port.to_string(), fault = fault),
    };
    Error::usage(cause).hint(msg!("serve-port-taken.hint"))
}

/// axum's own loop would wait for ever for a request that never comes, so hyper is driven directly.
pub(super) async fn accept(listener: tokio::net::TcpListener, router: Router, connections: Connections) {
    loop {
        let Ok((socket, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        let connection = Arc::new(connections.admit());
        _ = socket.set_nodelay(true);
        let mut socket = TimeoutWriter::new(socket);
        socket.set_timeout(Some(WRITE_TIMEOUT));
        let (routes, own) = (TowerToHyperService::new(router.clone()), connection.clone());
        let service = service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(own.clone());
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(READ_TIMEOUT).max_buf_size(HEAD_BYTES);
            // A connection that breaks concerns only its own visitor.
            let serving = http.serve_connection(TokioIo::new(Box::pin(socket)), service);
            select(pin!(serving), pin!(connection.displaced())).await;
        });
        // A connection that was displaced is closed before the next is taken.
        tokio::task::yield_now().await;
    }
}
