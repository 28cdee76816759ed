//! Accepting connections, limiting their number and duration, and shutting down.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::net::{IpAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::sync::{Notify, oneshot};

use super::gate::Endpoints;
use super::limits::network_of;
use super::state::ServerState;
use crate::sync::locked;

/// The most requests that are worked on at once. Most of their threads only wait for the same database commit.
const MAX_BLOCKING_THREADS: usize = 32;
/// The most bytes in a request's first line and headers together.
const MAX_HEAD_BYTES: usize = 32 << 10;
/// How long running requests are given to finish when the server stops.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
const HOUSEKEEPING_INTERVAL: Duration = Duration::from_mins(1);
/// The pause after a failure to accept a connection.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);
const TOO_MANY_CONNECTIONS_RESPONSE: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-type: application/json\r\n\r\n\
    {\"error\":\"busy\",\"message\":\"There are too many connections. Try again in a moment.\"}";

/// The server's open connections, counted in all and listed by the network that they come from.
#[derive(Default)]
struct OpenConnections {
    count: usize,
    next_number: u64,
    /// Each network's connections by serial number, so the oldest is first. Dropping a sender closes its connection.
    by_network: HashMap<IpAddr, BTreeMap<u64, oneshot::Sender<()>>>,
}

/// One connection's entry in [`OpenConnections`]. Dropping the slot removes the entry.
struct ConnectionSlot {
    open: Arc<Mutex<OpenConnections>>,
    network: IpAddr,
    number: u64,
    /// Becomes ready when this connection must close to make room for a newer one from the same network.
    eviction: oneshot::Receiver<()>,
}

impl ConnectionSlot {
    /// Registers a new connection from `address`, or returns `None` if the server is full. A network at its limit loses
    /// its oldest connection instead of being refused, so that a pupil who hoards connections keeps no classmate out.
    fn acquire(shared: &Arc<Mutex<OpenConnections>>, address: IpAddr, state: &ServerState) -> Option<Self> {
        let (open, network) = (&mut *locked(shared), network_of(address));
        if open.count >= state.limits.connections {
            return None;
        }
        let (slots, (sender, eviction)) = (open.by_network.entry(network).or_default(), oneshot::channel());
        if slots.len() >= state.limits.connections_per_address && !state.hosting.is_behind_proxy {
            slots.pop_first();
        }
        open.count += 1;
        open.next_number += 1;
        slots.insert(open.next_number, sender);
        Some(Self { open: Arc::clone(shared), network, number: open.next_number, eviction })
    }
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        let open = &mut *locked(&self.open);
        open.count -= 1;
        let slots = open.by_network.entry(self.network).or_default();
        slots.remove(&self.number);
        if slots.is_empty() {
            open.by_network.remove(&self.network);
        }
    }
}

/// Completes once `deadline` has passed since a connection's last request began. Each new request notifies
/// `request_starts`.
async fn wait_for_deadline(request_starts: &Notify, deadline: Duration) {
    while tokio::time::timeout(deadline, request_starts.notified()).await.is_ok() {}
}

/// Serves requests until the future that `stop` returns is ready, and then gives running requests time to finish.
pub fn listen<F: Future<Output = ()>>(
    listener: TcpListener,
    state: &Arc<ServerState>,
    router: Router,
    stop: impl FnOnce() -> io::Result<F>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_multi_thread().max_blocking_threads(MAX_BLOCKING_THREADS).enable_all().build()?;
    runtime.block_on(async {
        let (listener, connections) = (tokio::net::TcpListener::from_std(listener)?, GracefulShutdown::new());
        let (open, service, mut stop) = (Arc::default(), TowerToHyperService::new(router), std::pin::pin!(stop()?));
        let (mut housekeeping, mut http) = (tokio::time::interval(HOUSEKEEPING_INTERVAL), http1::Builder::new());
        http.timer(TokioTimer::new()).header_read_timeout(state.limits.max_wait).max_buf_size(MAX_HEAD_BYTES);
        loop {
            let accepted = tokio::select! {
                () = &mut stop => break,
                accepted = listener.accept() => accepted,
                _ = housekeeping.tick() => {
                    let state = Arc::clone(state);
                    tokio::task::spawn_blocking(move || state.do_housekeeping());
                    continue;
                }
            };
            // The process may have run out of file descriptors, until some connection closes.
            let Ok((stream, peer)) = accepted else {
                tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };
            let Some(mut slot) = ConnectionSlot::acquire(&open, peer.ip(), state) else {
                let _ = stream
                    .into_std()
                    .and_then(|mut stream| io::Write::write_all(&mut stream, TOO_MANY_CONNECTIONS_RESPONSE.as_bytes()));
                continue;
            };
            let _ = stream.set_nodelay(true);
            let endpoints = Endpoints { peer: peer.ip(), server: stream.local_addr().unwrap_or(state.socket).ip() };
            if !endpoints.is_local() {
                *locked(&state.attendance.reached_at) = Some(endpoints.server);
            }
            let (service, request_starts, deadline) = (service.clone(), Arc::new(Notify::new()), state.limits.deadline);
            let notifier = Arc::clone(&request_starts);
            let handler = service_fn(move |mut request: Request<Incoming>| {
                notifier.notify_one();
                request.extensions_mut().insert(endpoints);
                service.call(request)
            });
            let connection = connections.watch(http.serve_connection(TokioIo::new(stream), handler));
            tokio::spawn(async move {
                tokio::select! {
                    _ = connection => {}
                    _ = &mut slot.eviction => {}
                    () = wait_for_deadline(&request_starts, deadline) => {}
                }
                drop(slot);
            });
        }
        drop(listener);
        let _ = tokio::time::timeout(SHUTDOWN_GRACE, connections.shutdown()).await;
        Ok(())
    })
}

/// Returns a future that completes on Ctrl+C or SIGTERM. Both signals are caught from the moment that this returns.
#[cfg(unix)]
pub fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
pub fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
