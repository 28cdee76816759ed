//! `tangram serve`: the site, classes, leaderboards and players' puzzles.
//!
//! A request comes through the `listener` and the `router` to the `gate`, which holds it to its line of `routes`.
//! Its answer is then a plain function of `answers/`, on a thread that may block.

mod answers;
mod body;
mod call;
mod database;
mod gate;
mod intake;
mod judges;
mod likeness;
mod limits;
mod listener;
mod log;
mod names;
mod office;
mod refusal;
mod router;
mod routes;
mod secrets;
mod sql;

use std::io::Write as _;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

pub use self::database::back_up;
use self::limits::Limits;
use self::log::log;
use self::office::Office;
pub use self::office::Reach;
use crate::library::{Invitation, Library, Link};
use crate::storage::{Home, Place, in_words};

/// Returns once it has been told to stop.
pub fn serve(
    home: Home,
    (host, port): (&str, u16),
    site: Option<Place>,
    reach: Reach,
    wants_operator_link: bool,
) -> Result<(), String> {
    let is_site = |folder: &Place| folder.join("index.html").exists();
    if let Some(folder) = site.as_ref().filter(|folder| !is_site(folder)) {
        return Err(format!("{folder}: it has no index.html; web/build makes the site in web/dist"));
    }
    let site = site.or(Some(home.join("server").join("site")).filter(is_site));
    let unheard = |error: std::io::Error| {
        format!(
            "{host}, port {port}: the server cannot listen there ({}); try another --host or --port",
            in_words(&error)
        )
    };
    let socket = TcpListener::bind((host, port)).map_err(unheard)?;
    let addresses = addresses_of(socket.local_addr().map_err(unheard)?);
    let (library, faults) = Library::at(home);
    for fault in faults {
        log(format_args!("warning: {fault}; the defaults are used"));
    }
    let clock = Box::new(|| jiff::Timestamp::now().as_millisecond());
    let office = Arc::new(Office::open(library, reach, &Limits::USUAL, clock)?);
    // Some desktops allow a program fewer open files than one class needs.
    let _ = rlimit::increase_nofile_limit(2 * Limits::USUAL.connections as u64);

    let mut lines = vec![format!("Tangram is at {} until you press Ctrl+C.", addresses[0])];
    lines.extend(addresses[1..].iter().map(|address| format!("It is also at {address}")));
    if site.is_none() {
        lines.push("It has no site, so only the desktop app can use it. Name one with --site.".to_owned());
    }
    if let Some(code) =
        answers::members::invite_operator(&office, wants_operator_link).map_err(|own| format!("{own:?}"))?
    {
        let link = Link::Invitation(Invitation::Return(code));
        lines.push(format!("The operator's link, which works once: {}#{link}", addresses[0]));
    }
    let ready = || listener::signalled().inspect(|_| _ = writeln!(std::io::stdout(), "{}", lines.join("\n")));
    listener::listen(socket, &office, router::router(&office, site.as_ref()), ready).map_err(unheard)
}

/// What to open, the most useful first. There is at least one.
fn addresses_of(socket: SocketAddr) -> Vec<String> {
    let mut all: Vec<IpAddr> = vec![socket.ip()];
    if socket.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let outward = interfaces.filter(|own| own.is_oper_up() && !own.is_loopback() && !own.is_link_local());
        all = outward.map(|own| own.ip()).filter(IpAddr::is_ipv4).chain([Ipv4Addr::LOCALHOST.into()]).collect();
    }
    all.into_iter().map(|address| format!("http://{}/", SocketAddr::new(address, socket.port()))).collect()
}

#[cfg(test)]
pub mod tests;
