//! Connections: how many there may be, how long they may idle, and how they end.

use std::collections::HashMap;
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

use super::gate::Peer;
use super::limits::network_of;
use super::office::Office;
use crate::app::jobs::locked;

/// Requests that are worked on at once. Most of them wait for the same flush.
const THREADS: usize = 32;
const HEAD_BYTES: usize = 32 << 10;
/// For requests that are under way at a stop.
const GRACE: Duration = Duration::from_secs(5);
const HOUSEKEEPING: Duration = Duration::from_mins(1);
const CROWDED: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json\r\n\r\n\
    {\"error\":\"busy\",\"message\":\"There are too many connections. Try again in a moment.\"}";

/// Open connections, in all and by their network.
type Crowd = Arc<Mutex<(usize, HashMap<IpAddr, usize>)>>;

/// One connection's place in the crowd.
struct Seat(Crowd, IpAddr);

impl Seat {
    fn take(crowd: &Crowd, address: IpAddr, office: &Office) -> Option<Self> {
        let ((all, each), network) = (&mut *locked(crowd), network_of(address));
        let is_over_share = each.get(&network).is_some_and(|&own| own >= office.limits.connections_of_address);
        if *all >= office.limits.connections || (is_over_share && !office.reach.is_behind_proxy) {
            return None;
        }
        *all += 1;
        *each.entry(network).or_default() += 1;
        Some(Self(Arc::clone(crowd), network))
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let (all, each) = &mut *locked(&self.0);
        *all -= 1;
        if let Some(others @ 1..) = each.remove(&self.1).map(|own| own - 1) {
            each.insert(self.1, others);
        }
    }
}

/// Answers requests until what `stop` makes is ready, and then finishes those that are under way.
pub fn listen<F: Future<Output = ()>>(
    listener: TcpListener,
    office: &Arc<Office>,
    router: Router,
    stop: impl FnOnce() -> io::Result<F>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().max_blocking_threads(THREADS).enable_all().build()?;
    runtime.block_on(async {
        let (listener, connections) = (tokio::net::TcpListener::from_std(listener)?, GracefulShutdown::new());
        let (crowd, service, mut stop) = (Crowd::default(), TowerToHyperService::new(router), std::pin::pin!(stop()?));
        let (mut housekeeping, mut http) = (tokio::time::interval(HOUSEKEEPING), http1::Builder::new());
        http.timer(TokioTimer::new()).header_read_timeout(office.limits.patience).max_buf_size(HEAD_BYTES);
        loop {
            let accepted = tokio::select! {
                () = &mut stop => break,
                accepted = listener.accept() => accepted,
                _ = housekeeping.tick() => {
                    let office = Arc::clone(office);
                    tokio::task::spawn_blocking(move || office.keep_house());
                    continue;
                }
            };
            // The system may be out of files, until some connection ends.
            let Ok((stream, peer)) = accepted else {
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let Some(seat) = Seat::take(&crowd, peer.ip(), office) else {
                let _ = stream.into_std().and_then(|mut stream| io::Write::write_all(&mut stream, CROWDED.as_bytes()));
                continue;
            };
            let (service, _) = (service.clone(), stream.set_nodelay(true));
            let answer = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(Peer(peer.ip()));
                service.call(request)
            });
            let connection = connections.watch(http.serve_connection(TokioIo::new(stream), answer));
            tokio::spawn(async move {
                let _seat = seat;
                let _ = connection.await;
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
