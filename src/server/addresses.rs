//! The addresses at which a server is reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// How the names of interfaces start that lead to containers, virtual machines or a VPN, and so to no pupil.
const VIRTUAL_NAME_STARTS: [&str; 15] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
    "zt",
];
/// An address that is reserved for documentation. No network has it, so the way to it is the default route.
const NOWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

/// One of this computer's addresses on a network.
struct Candidate {
    ip: IpAddr,
    interface: String,
    is_point_to_point: bool,
}

/// Returns the URL for a browser on the server's own computer. A loopback address is used where the server listens on
/// one, because browsers block no downloads from there.
pub fn local_address(socket: SocketAddr) -> String {
    address(if socket.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { socket.ip() }, socket.port())
}

/// Returns the URLs at which other devices may currently reach the server, the likeliest first, or none if it listens
/// only on loopback. `reached` is the address at which another device last did.
pub fn network_addresses(socket: SocketAddr, reached: Option<IpAddr>) -> Vec<String> {
    let mut ips: Vec<IpAddr> = vec![socket.ip()];
    if socket.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|found| found.is_oper_up() && !found.is_link_local() && found.ip().is_ipv4());
        let candidates =
            usable.map(|found| Candidate { ip: found.ip(), is_point_to_point: found.is_p2p(), interface: found.name });
        ips = ranked(candidates.collect(), reached, address_on_default_route());
    }
    ips.into_iter().filter(|ip| !ip.is_loopback()).map(|ip| address(ip, socket.port())).collect()
}

/// Sorts this computer's addresses: first the one that was `reached`, then those of real networks, and among those the
/// one on the default route.
fn ranked(mut candidates: Vec<Candidate>, reached: Option<IpAddr>, on_default_route: Option<IpAddr>) -> Vec<IpAddr> {
    candidates.sort_by_key(|Candidate { ip, interface, is_point_to_point }| {
        let name = interface.to_lowercase();
        let has_virtual_name = VIRTUAL_NAME_STARTS.iter().any(|start| name.starts_with(start)) || name.contains("vpn");
        (Some(*ip) != reached, *is_point_to_point || has_virtual_name, Some(*ip) != on_default_route)
    });
    candidates.into_iter().map(|candidate| candidate.ip).collect()
}

/// Connecting a UDP socket sends nothing. It only has the system choose a route.
fn address_on_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(NOWHERE).and_then(|()| socket.local_addr()).ok().map(|local| local.ip())
}

fn address(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::{Candidate, ranked};

    #[test]
    fn the_classrooms_network_comes_before_containers_and_a_vpn_unless_a_device_has_come_another_way() {
        let ip = |last: u8| IpAddr::from([10, 0, 0, last]);
        let names = ["docker0", "vEthernet (WSL)", "ppp0", "Ethernet", "Wi-Fi"];
        let order = |reached: Option<u8>, on_default_route: u8| {
            let candidate = |(name, last): (&str, u8)| Candidate {
                ip: ip(last),
                interface: name.into(),
                is_point_to_point: name == "ppp0",
            };
            ranked(names.into_iter().zip(0..).map(candidate).collect(), reached.map(ip), Some(ip(on_default_route)))
        };
        assert_eq!(order(None, 4), [4, 3, 0, 1, 2].map(ip));
        assert_eq!(order(None, 2), [3, 4, 2, 0, 1].map(ip));
        assert_eq!(order(Some(1), 4), [1, 4, 3, 0, 2].map(ip));
    }
}
