//! The server inside the desktop game. There is one at most, since it locks its database.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::{
    i18n::{Text, text},
    net::{
        DEFAULT_PORT,
        adapters::Adapter,
        server::{Config, Limits, Server, bundled_browser_build},
    },
    platform::Platform,
};

/// Tests run side by side, and one must not take the port that another has let go of for a moment.
const FIRST_PORT: u16 = if cfg!(test) { 0 } else { DEFAULT_PORT };

#[derive(Debug, Default)]
pub struct Hosting(Option<Server>);

impl Hosting {
    /// Listens on the port that it has already, or the default one, or any if that is taken. Returns the port.
    pub fn serve_on(&mut self, platform: &Platform, ip: IpAddr, is_in_use: bool) -> Result<u16, Text> {
        let port = self.0.as_ref().map_or(FIRST_PORT, |server| server.address.port());
        match self.serve(platform, (ip, port).into(), is_in_use) {
            Err(_) if !is_in_use => self.serve(platform, (ip, 0).into(), false),
            outcome => outcome,
        }
    }

    /// Returns the port. A server that is in use is never moved to where its players would not find it.
    pub fn serve(&mut self, platform: &Platform, listen: SocketAddr, is_in_use: bool) -> Result<u16, Text> {
        let running = self.0.as_ref().map(|server| server.address);
        if let Some(running) = running {
            if running == listen || is_in_use && includes(running, listen) {
                return Ok(running.port());
            }
            if is_in_use && !includes(listen, running) {
                return Err(text!("online-server-in-use", address = running.to_string()));
            }
        }
        let outcome = self.restart(platform, listen);
        if let Some(running) = running.filter(|_| outcome.is_err() && is_in_use) {
            self.restart(platform, running)?;
        }
        outcome
    }

    fn restart(&mut self, platform: &Platform, listen: SocketAddr) -> Result<u16, Text> {
        self.0 = None;
        let config = Config {
            listen,
            data: platform.data_folder.join("hosted"),
            web: bundled_browser_build(),
            limits: Limits { max_connections: 256, ..Limits::DEFAULT },
        };
        Ok(self.0.insert(Server::start(&config)?).address.port())
    }

    /// Each adapter's name and address, the one by which others most likely know this machine first.
    pub fn adapters() -> Vec<(String, Ipv4Addr)> {
        Adapter::all().into_iter().map(|Adapter { name, address }| (name, address)).collect()
    }
}

/// Whether listening on the first address hears all that is sent to the second.
fn includes(wide: SocketAddr, narrow: SocketAddr) -> bool {
    wide.port() == narrow.port() && (wide.ip().is_unspecified() || wide.ip() == narrow.ip())
}

#[cfg(test)]
mod tests {
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn a_server_in_use_stays_where_it_is() {
        let folder = tempfile::TempDir::new().unwrap();
        let (platform, mut hosting) = (Platform::desktop_in(folder.path()), Hosting::default());
        let anywhere = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
        let port = hosting.serve(&platform, anywhere, false).unwrap();
        let refusal = hosting.serve(&platform, anywhere, true).unwrap_err();
        assert_eq!(refusal, text!("online-server-in-use", address = format!("127.0.0.1:{port}")));
        assert_eq!(hosting.serve_on(&platform, anywhere.ip(), true), Ok(port));
        assert!(TcpStream::connect((anywhere.ip(), port)).is_ok());
    }
}
