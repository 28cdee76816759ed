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

use super::gate::Ends;
use super::limits::network_of;
use super::state::ServerState;
use crate::sync::locked;

/// Requests that are worked on at once. Most of them wait for the same flush.
const THREADS: usize = 32;
const HEAD_BYTES: usize = 32 << 10;
/// For requests that are under way at a stop.
const GRACE: Duration = Duration::from_secs(5);
const HOUSEKEEPING: Duration = Duration::from_mins(1);
const CROWDED: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json\r\n\r\n\
    {\"error\":\"busy\",\"message\":\"There are too many connections. Try again in a moment.\"}";

/// The open connections of each network, the oldest first. Dropping a sender ends its connection.
#[derive(Default)]
struct Crowd {
    count: usize,
    next_number: u64,
    by_network: HashMap<IpAddr, BTreeMap<u64, oneshot::Sender<()>>>,
}

/// One connection's place in the crowd.
struct Seat {
    crowd: Arc<Mutex<Crowd>>,
    network: IpAddr,
    number: u64,
    /// Ready once the connection must give way.
    eviction: oneshot::Receiver<()>,
}

impl Seat {
    /// None where the server is full. A network that is over its share loses its oldest connection instead of being
    /// refused, so that one pupil who hoards connections keeps no classmate out.
    fn take(shared: &Arc<Mutex<Crowd>>, address: IpAddr, server_state: &ServerState) -> Option<Self> {
        let (crowd, network) = (&mut *locked(shared), network_of(address));
        if crowd.count >= server_state.limits.connections {
            return None;
        }
        let (seats, (sender, eviction)) = (crowd.by_network.entry(network).or_default(), oneshot::channel());
        if seats.len() >= server_state.limits.connections_of_address && !server_state.reach.is_behind_proxy {
            seats.pop_first();
        }
        crowd.count += 1;
        crowd.next_number += 1;
        seats.insert(crowd.next_number, sender);
        Some(Self { crowd: Arc::clone(shared), network, number: crowd.next_number, eviction })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let crowd = &mut *locked(&self.crowd);
        crowd.count -= 1;
        let seats = crowd.by_network.entry(self.network).or_default();
        seats.remove(&self.number);
        if seats.is_empty() {
            crowd.by_network.remove(&self.network);
        }
    }
}

/// Ends once `deadline` has passed since the last request began.
async fn overdue(requests: &Notify, deadline: Duration) {
    while tokio::time::timeout(deadline, requests.notified()).await.is_ok() {}
}

/// Answers requests until what `stop` makes is ready, and then finishes those that are under way.
pub fn listen<F: Future<Output = ()>>(
    listener: TcpListener,
    server_state: &Arc<ServerState>,
    router: Router,
    stop: impl FnOnce() -> io::Result<F>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().max_blocking_threads(THREADS).enable_all().build()?;
    runtime.block_on(async {
        let (listener, connections) = (tokio::net::TcpListener::from_std(listener)?, GracefulShutdown::new());
        let (crowd, service, mut stop) = (Arc::default(), TowerToHyperService::new(router), std::pin::pin!(stop()?));
        let (mut housekeeping, mut http) = (tokio::time::interval(HOUSEKEEPING), http1::Builder::new());
        http.timer(TokioTimer::new()).header_read_timeout(server_state.limits.patience).max_buf_size(HEAD_BYTES);
        loop {
            let accepted = tokio::select! {
                () = &mut stop => break,
                accepted = listener.accept() => accepted,
                _ = housekeeping.tick() => {
                    let server_state = Arc::clone(server_state);
                    tokio::task::spawn_blocking(move || server_state.keep_house());
                    continue;
                }
            };
            // The system may be out of files, until some connection ends.
            let Ok((stream, peer)) = accepted else {
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let Some(mut seat) = Seat::take(&crowd, peer.ip(), server_state) else {
                let _ = stream.into_std().and_then(|mut stream| io::Write::write_all(&mut stream, CROWDED.as_bytes()));
                continue;
            };
            let _ = stream.set_nodelay(true);
            let ends = Ends { peer: peer.ip(), server: stream.local_addr().unwrap_or(server_state.socket).ip() };
            let (service, requests, deadline) =
                (service.clone(), Arc::new(Notify::new()), server_state.limits.deadline);
            let begun = Arc::clone(&requests);
            let answer = service_fn(move |mut request: Request<Incoming>| {
                begun.notify_one();
                request.extensions_mut().insert(ends);
                service.call(request)
            });
            let connection = connections.watch(http.serve_connection(TokioIo::new(stream), answer));
            tokio::spawn(async move {
                tokio::select! {
                    _ = connection => {}
                    _ = &mut seat.eviction => {}
                    () = overdue(&requests, deadline) => {}
                }
                drop(seat);
            });
        }
        drop(listener);
        let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
        Ok(())
    })
}

/// Ctrl+C, or what a service manager sends. Both are heard from the moment that this returns.
#[cfg(unix)]
pub fn signalled() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
pub fn signalled() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
