//! A browser cannot listen, so it has no server inside it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::{
    i18n::{Text, text},
    platform::Platform,
};

#[derive(Debug, Default)]
pub struct Hosting {}

impl Hosting {
    pub fn serve_on(&mut self, platform: &Platform, ip: IpAddr, is_in_use: bool) -> Result<u16, Text> {
        self.serve(platform, (ip, 0).into(), is_in_use)
    }

    pub fn serve(&mut self, _platform: &Platform, _listen: SocketAddr, _is_in_use: bool) -> Result<u16, Text> {
        Err(text!("online-browser-cannot-host"))
    }

    pub fn adapters() -> Vec<(String, Ipv4Addr)> {
        Vec::new()
    }
}
