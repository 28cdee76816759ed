//! `tangram serve`: the server for the browser version, classes, leaderboards and players' puzzles.
//!
//! A request comes through the `listener` and the `router` to the `gate`, which checks it against its entry in
//! `routes`. The route's handler, a plain function in `answers/`, then runs on a thread that may block.

mod addresses;
mod attendance;
mod body;
mod call;
mod database;
mod downloads;
mod gate;
mod handlers;
mod intake;
mod judges;
mod likeness;
mod limits;
mod listener;
mod log;
mod quota;
mod refusal;
mod router;
mod routes;
mod secrets;
mod sign_ins;
mod sql;
mod state;

use std::io::Write as _;
use std::net::TcpListener;
use std::sync::Arc;

use self::addresses::{local_address, network_addresses};
pub use self::database::back_up;
use self::limits::Limits;
use self::log::log;
pub use self::state::Hosting;
use self::state::ServerState;
use crate::library::{Invitation, Library, Link};
use crate::storage::{Home, Place, in_words};

/// Runs the server until Ctrl+C or SIGTERM. `site` is the folder with the browser version, and defaults to
/// `server/site` in `home`. If `wants_operator_link`, a new link for the operator is printed and the earlier ones are
/// cancelled.
pub fn serve(
    home: Home,
    host: &str,
    port: u16,
    site: Option<Place>,
    hosting: Hosting,
    wants_operator_link: bool,
) -> Result<(), String> {
    let is_site = |folder: &Place| folder.join("index.html").exists();
    if let Some(folder) = site.as_ref().filter(|folder| !is_site(folder)) {
        return Err(format!("{folder}: it has no index.html; web/build makes the site in web/dist"));
    }
    let site = site.or(Some(home.join("server").join("site")).filter(is_site));
    let cannot_listen = |error: std::io::Error| {
        format!(
            "{host}, port {port}: the server cannot listen there ({}); try another --host or --port",
            in_words(&error)
        )
    };
    let socket = TcpListener::bind((host, port)).map_err(cannot_listen)?;
    let bound = socket.local_addr().map_err(cannot_listen)?;
    let (library, faults) = Library::at(home);
    for fault in faults {
        log(format_args!("warning: {fault}; the defaults are used"));
    }
    let clock = Box::new(|| jiff::Timestamp::now().as_millisecond());
    let state = Arc::new(ServerState::open(library, bound, hosting, &Limits::DEFAULT, clock)?);
    // Some desktops allow a program fewer open files than one class needs.
    let _ = rlimit::increase_nofile_limit(2 * Limits::DEFAULT.connections as u64);

    let local = local_address(bound);
    let mut lines = vec![format!("Tangram is at {local} until you press Ctrl+C.")];
    let others = network_addresses(bound).into_iter().filter(|address| *address != local);
    lines.extend(others.map(|address| format!("Other devices reach it at {address}")));
    if site.is_none() {
        lines.push("It has no site, so only the desktop app can use it. Name one with --site.".to_owned());
    }
    if let Some(code) =
        handlers::codes::invite_operator(&state, wants_operator_link).map_err(|refusal| format!("{refusal:?}"))?
    {
        let link = Link::Invitation(Invitation::Return(code));
        lines.push(format!("The operator's link, which works once: {local}#{link}"));
    }
    let announce_and_await_stop =
        || listener::shutdown_signal().inspect(|_| _ = writeln!(std::io::stdout(), "{}", lines.join("\n")));
    listener::listen(socket, &state, router::router(&state, site.as_ref()), announce_and_await_stop)
        .map_err(cannot_listen)
}

#[cfg(test)]
pub mod tests;
