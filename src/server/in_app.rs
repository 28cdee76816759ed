//! The server on a thread of the desktop app, for a class that is hosted on the teacher's computer.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;

use super::listener::listen;
use super::log::log;
use super::router::router;
use super::state::{Hosting, ServerState};
use crate::app::shell::{RunningServer, StartServer};
use crate::language::tr;
use crate::library::SiteFiles;
use crate::storage::{Home, in_words};

/// The ports that are tried in turn, after the one that was used last. The first is that of `tangram serve`.
const USUAL_PORTS: std::ops::Range<u16> = 8080..8090;
const PROBE_TIMEOUT: Duration = Duration::from_millis(100);

/// Stops the server when it is dropped, and waits for the requests that are running.
struct Guard(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// Returns the function with which the app starts a server that has `site`, and its data in `home`.
pub fn starter(home: Home, site: SiteFiles) -> StartServer {
    Arc::new(move |port| start(home.clone(), &site, Ipv4Addr::UNSPECIFIED.into(), port.into_iter().chain(USUAL_PORTS)))
}

/// Starts a server at `ip`, on the first of `ports` that is free, or else on any port.
pub(super) fn start(
    home: Home,
    site: &SiteFiles,
    ip: IpAddr,
    ports: impl Iterator<Item = u16>,
) -> Result<RunningServer, String> {
    // Windows and macOS let a program take a port that another has on loopback, where the app would then reach that
    // one.
    let is_unused =
        |&port: &u16| TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PROBE_TIMEOUT).is_err();
    let sockets = ports.filter(is_unused).chain([0]).map(|port| TcpListener::bind(SocketAddr::new(ip, port)));
    let socket = sockets.flatten().next().ok_or(tr!("host-may-not-listen"))?;
    let bound = socket.local_addr().map_err(|error| in_words(&error))?;
    let state = ServerState::start(home, bound, Hosting::default())?;
    let (id, router, (stop, stopped)) = (state.id.clone(), router(&state, Some(site)), oneshot::channel());
    let thread = std::thread::spawn(move || {
        listen(socket, &state, router, || Ok(async { _ = stopped.await })).unwrap_or_else(log);
    });
    Ok(RunningServer { id, port: bound.port(), guard: Box::new(Guard(Some((stop, thread)))) })
}
