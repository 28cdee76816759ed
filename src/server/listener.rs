//! Connections: how many there may be, how long they may last, and how they end.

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

/// Requests that are worked on at once. Most of them wait for the same flush.
const MAX_BLOCKING_THREADS: usize = 32;
const MAX_HEAD_BYTES: usize = 32 << 10;
/// For requests that are under way at a stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
const HOUSEKEEPING_INTERVAL: Duration = Duration::from_mins(1);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);
const TOO_MANY_CONNECTIONS_RESPONSE: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json\r\n\r\n\
    {\"error\":\"busy\",\"message\":\"There are too many connections. Try again in a moment.\"}";

/// The open connections of each network, the oldest first. Dropping a sender ends its connection.
#[derive(Default)]
struct OpenConnections {
    count: usize,
    next_number: u64,
    by_network: HashMap<IpAddr, BTreeMap<u64, oneshot::Sender<()>>>,
}

/// One connection's place in the crowd.
struct ConnectionSlot {
    open: Arc<Mutex<OpenConnections>>,
    network: IpAddr,
    number: u64,
    /// Ready once the connection must give way.
    eviction: oneshot::Receiver<()>,
}

impl ConnectionSlot {
    /// None where the server is full. A network that is over its share loses its oldest connection instead of being
    /// refused, so that one pupil who hoards connections keeps no classmate out.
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

/// Ends once `deadline` has passed since the last request began.
async fn wait_for_deadline(request_starts: &Notify, deadline: Duration) {
    while tokio::time::timeout(deadline, request_starts.notified()).await.is_ok() {}
}

/// Answers requests until what `stop` makes is ready, and then finishes those that are under way.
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
            // The system may be out of files, until some connection ends.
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

/// Ctrl+C, or what a service manager sends. Both are heard from the moment that this returns.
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
