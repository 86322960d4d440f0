//! Starting a server, and taking its connections.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;

use crate::computers::Computers;
use crate::services::Services;
use crate::store::{Store, StoreError};
use crate::{Addresses, Options, http};

/// Tables are worked on by these threads, so that none keeps the connections waiting.
const TABLE_THREADS: usize = 64;
const BACKLOG: u32 = 1024;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(20);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const SWEEP_INTERVAL: Duration = Duration::from_mins(1);
const TOO_MANY_CONNECTIONS: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\n\
    connection: close\r\ncontent-type: text/plain\r\n\r\nThe server has too many connections.\n";

/// A server that is listening. Dropping it stops it.
pub struct Server {
    addresses: Addresses,
    runtime: Runtime,
}

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    #[error("cannot listen on {0}: {1}; choose another --port or --host")]
    Listen(SocketAddr, io::Error),
    /// The database in that folder cannot be used.
    #[error("cannot keep tables in {folder}: {1}", folder = .0.display())]
    Store(PathBuf, StoreError),
    /// The system has no threads to give.
    #[error("cannot start the server's threads: {0}")]
    Threads(io::Error),
}

impl Server {
    /// Opens the database, and starts to listen.
    ///
    /// # Errors
    /// A [`StartError`] if the address or the database cannot be used.
    pub fn start(options: Options) -> Result<Self, StartError> {
        allow_many_sockets();
        let mut runtime = runtime::Builder::new_multi_thread();
        let runtime = runtime.enable_all().max_blocking_threads(TABLE_THREADS).build();
        let runtime = runtime.map_err(StartError::Threads)?;

        let wanted = SocketAddr::new(options.host, options.port);
        let listening = runtime.block_on(async { listen(wanted) });
        let (listener, address) = listening.map_err(|cause| StartError::Listen(wanted, cause))?;
        let store = Store::open(&options.data_dir)
            .map_err(|cause| StartError::Store(options.data_dir.clone(), cause))?;

        let addresses = Addresses::new(address, options.public_url.clone());
        let computers = Computers::start().map_err(StartError::Threads)?;
        let services = Arc::new(Services::new(options, addresses.clone(), store, computers));
        runtime.spawn(sweep(services.clone()));
        runtime.spawn(accept(listener, services));
        Ok(Self { addresses, runtime })
    }

    /// Where it can be reached.
    pub fn addresses(&self) -> &Addresses {
        &self.addresses
    }

    /// Calls `on_ready`, and serves until Ctrl-C or the system's request to end. It then closes the
    /// database, which leaves every game in its main file.
    ///
    /// # Errors
    /// What `on_ready` gives.
    ///
    /// # Panics
    /// If the system will not deliver those signals.
    pub fn serve_until_stopped<E>(
        self,
        on_ready: impl FnOnce(&Addresses) -> Result<(), E>,
    ) -> Result<(), E> {
        self.runtime.block_on(async {
            // A hang-up is left alone, because to listen for it would undo `nohup`.
            #[cfg(unix)]
            let signals = {
                use tokio::signal::unix::{SignalKind, signal};
                (signal(SignalKind::interrupt()), signal(SignalKind::terminate()))
            };
            #[cfg(windows)]
            let signals = (tokio::signal::windows::ctrl_c(), tokio::signal::windows::ctrl_close());
            let (Ok(mut interrupt), Ok(mut end)) = signals else {
                panic!("no signals are delivered")
            };
            on_ready(&self.addresses)?;
            tokio::select! {
                _ = interrupt.recv() => Ok(()),
                _ = end.recv() => Ok(()),
            }
        })
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restarted server must get its port back at once. On Windows this would share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, address))
}

async fn accept(listener: TcpListener, services: Arc<Services>) {
    let places = Arc::new(Semaphore::new(services.limits().connections));
    let router = http::router(&services);
    loop {
        let Ok((mut stream, peer)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
            continue;
        };
        let (place, router) = (places.clone().try_acquire_owned(), router.clone());
        tokio::spawn(async move {
            match place {
                Ok(_kept_while_serving) => serve(stream, peer, router).await,
                Err(_) => drop(stream.write_all(TOO_MANY_CONNECTIONS).await),
            }
        });
    }
}

/// Answers the requests on one connection. Its errors are the client's, and only end it.
async fn serve(stream: TcpStream, peer: SocketAddr, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.ip());
        hyper::service::Service::call(&router, request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS);
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

/// Forgets the tables that have expired, and the addresses that have gone quiet.
async fn sweep(services: Arc<Services>) {
    loop {
        services.requests.retain_recent();
        services.new_tables.retain_recent();
        let services = services.clone();
        let _ = tokio::task::spawn_blocking(move || services.store.delete_expired()).await;
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}

/// Many systems start a program with room for only 1,024 sockets, but let it ask for more.
pub fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        const ENOUGH: u64 = 10_240;
        let mut limit = getrlimit(Resource::Nofile);
        let wanted = limit.maximum.map_or(ENOUGH, |most| most.min(ENOUGH));
        limit.current = limit.current.map(|current| current.max(wanted));
        let _ = setrlimit(Resource::Nofile, limit);
    }
}
