//! The addresses at which a server is reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Returns the URL for a browser on the server's own computer. A loopback address is used where the server listens on
/// one, because browsers block no downloads from there.
pub fn local_address(socket: SocketAddr) -> String {
    address(if socket.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { socket.ip() }, socket.port())
}

/// Returns the URLs at which other devices can currently reach the server, or none if it listens only on loopback.
pub fn network_addresses(socket: SocketAddr) -> Vec<String> {
    let mut ips: Vec<IpAddr> = vec![socket.ip()];
    if socket.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|interface| interface.is_oper_up() && !interface.is_link_local());
        ips = usable.map(|interface| interface.ip()).filter(IpAddr::is_ipv4).collect();
    }
    ips.into_iter().filter(|ip| !ip.is_loopback()).map(|ip| address(ip, socket.port())).collect()
}

fn address(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}
