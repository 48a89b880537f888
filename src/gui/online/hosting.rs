//! The server inside the desktop game.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::{
    net::server::{Config, DEFAULT_PORT, Limits, Server, bundled_browser_build},
    platform::Platform,
};

#[derive(Debug, Default)]
pub struct Hosting(Option<Server>);

impl Hosting {
    /// Listens on the usual port, or on any if that is taken.
    pub fn serve_on(&mut self, host: &Platform, ip: IpAddr) -> Result<SocketAddr, String> {
        self.serve(host, (ip, DEFAULT_PORT).into()).or_else(|_| self.serve(host, (ip, 0).into()))
    }

    pub fn serve(&mut self, host: &Platform, listen: SocketAddr) -> Result<SocketAddr, String> {
        let is_there = |server: &&Server| {
            server.address == listen || server.address.ip() == listen.ip() && listen.port() == DEFAULT_PORT
        };
        if let Some(server) = self.0.as_ref().filter(is_there) {
            return Ok(server.address);
        }
        self.0 = None;
        let config = Config {
            listen,
            data: host.data_folder.join("hosted"),
            web: bundled_browser_build(),
            limits: Limits { max_connections: 256, ..Limits::DEFAULT },
            logs: false,
        };
        Ok(self.0.insert(Server::start(&config).map_err(|error| error.translated())?).address)
    }

    /// The address by which others on the network most likely know this machine.
    pub fn network_address() -> Option<Ipv4Addr> {
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let addresses =
            interfaces.filter_map(|each| if let IpAddr::V4(address) = each.ip() { Some(address) } else { None });
        // Home networks are nearly all 192.168, and bridges and tunnels seldom are.
        addresses
            .filter(|address| !address.is_loopback() && !address.is_link_local())
            .min_by_key(|address| address.octets()[0] != 192)
    }
}
