//! The addresses by which others on a home network may know this machine.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// How the names of bridges, containers, virtual machines and tunnels start, in lower case.
const VIRTUAL_NAMES: [&str; 14] =
    ["br-", "bridge", "docker", "lxc", "lxd", "tailscale", "tap", "tun", "utun", "vbox", "veth", "vir", "vm", "wg"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Adapter {
    pub name: String,
    pub address: Ipv4Addr,
}

impl Adapter {
    /// Those that are up, the likeliest first.
    pub fn all() -> Vec<Self> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|each| each.is_oper_up());
        let adapters = interfaces.filter_map(|each| match each.ip() {
            IpAddr::V4(address) => Some(Self { name: each.name, address }),
            IpAddr::V6(_) => None,
        });
        ranked(adapters.collect(), default_route())
    }

    fn is_virtual(&self) -> bool {
        VIRTUAL_NAMES.iter().any(|start| self.name.to_lowercase().starts_with(start))
    }
}

/// The address that traffic for the internet leaves by. Connecting a UDP socket only asks the routing table.
fn default_route() -> Option<IpAddr> {
    /// Reserved for examples, so that no network has a route of its own to it.
    const NOWHERE: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((NOWHERE, 9)).and_then(|()| socket.local_addr()).ok().map(|local| local.ip())
}

/// A VPN takes the default route, but a friend on the same network is not inside it.
fn ranked(mut adapters: Vec<Adapter>, default_route: Option<IpAddr>) -> Vec<Adapter> {
    adapters.retain(|each| !each.address.is_loopback() && !each.address.is_link_local());
    adapters.sort_by_key(|each| (each.is_virtual(), Some(each.address.into()) != default_route));
    adapters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel_and_the_others_are_kept() {
        let all = [
            ("lo", [127, 0, 0, 1]),
            ("vEthernet (WSL)", [192, 168, 112, 1]),
            ("eth1", [192, 168, 7, 2]),
            ("wlan0", [10, 0, 0, 23]),
            ("tun0", [10, 8, 0, 6]),
        ];
        let names = |default_route: [u8; 4]| {
            let adapters = all.map(|(name, address)| Adapter { name: name.into(), address: address.into() });
            ranked(adapters.into(), Some(default_route.into())).into_iter().map(|each| each.name).collect::<Vec<_>>()
        };
        assert_eq!(names([10, 0, 0, 23]), ["wlan0", "eth1", "vEthernet (WSL)", "tun0"]);
        assert_eq!(names([10, 8, 0, 6]), ["eth1", "wlan0", "tun0", "vEthernet (WSL)"]);
    }
}
