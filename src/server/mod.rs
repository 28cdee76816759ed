//! `tangram serve`: the server for the browser version, classes, leaderboards and players' puzzles.
//!
//! A request comes through the `listener` and the `router` to the `gate`, which checks it against its entry in
//! `routes`. The route's handler, a plain function in `handlers/`, then runs on a thread that may block.

mod addresses;
mod attendance;
mod body;
mod call;
mod database;
mod downloads;
mod gate;
mod handlers;
#[cfg(feature = "gui")]
mod in_app;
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

use self::addresses::{local_address, network_addresses};
pub use self::database::back_up;
#[cfg(feature = "gui")]
pub use self::in_app::starter;
pub use self::state::Hosting;
use self::state::ServerState;
use crate::library::{Invitation, Link, SiteFiles};
use crate::storage::{Home, Place, in_words};

/// Runs the server until Ctrl+C or SIGTERM. `site` is the folder with the browser version, and defaults to
/// `server/site` in `home`, or else to the site inside the program. If `wants_operator_link`, a new link for the
/// operator is printed and the earlier ones are cancelled.
pub fn serve(
    home: Home,
    host: &str,
    port: u16,
    site: Option<Place>,
    hosting: Hosting,
    wants_operator_link: bool,
) -> Result<(), String> {
    let site = site.map(SiteFiles::in_folder).transpose().map_err(|fault| fault.to_string())?;
    let site = site.or_else(|| SiteFiles::find(&home));
    let cannot_listen = |error: std::io::Error| {
        format!(
            "{host}, port {port}: the server cannot listen there ({}); try another --host or --port",
            in_words(&error)
        )
    };
    let socket = TcpListener::bind((host, port)).map_err(cannot_listen)?;
    let bound = socket.local_addr().map_err(cannot_listen)?;
    let state = ServerState::start(home, bound, hosting)?;

    let local = local_address(bound);
    let mut lines = vec![format!("Tangram is at {local} until you press Ctrl+C.")];
    let others = network_addresses(bound, None).into_iter().filter(|address| *address != local);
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
