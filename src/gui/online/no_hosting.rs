//! A browser cannot listen, so it has no server inside it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::platform::Platform;

#[derive(Debug, Default)]
pub struct Hosting {}

impl Hosting {
    pub fn serve_on(&mut self, host: &Platform, ip: IpAddr) -> Result<SocketAddr, String> {
        self.serve(host, (ip, 0).into())
    }

    pub fn serve(&mut self, _host: &Platform, _listen: SocketAddr) -> Result<SocketAddr, String> {
        Err("a browser can host only through a server".into())
    }

    pub fn network_address() -> Option<Ipv4Addr> {
        None
    }
}
