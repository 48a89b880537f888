//! `screwback serve`: hosts online matches.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::util::SubscriberInitExt;

use super::Failure;
use crate::{
    i18n::{Text, text},
    net::{
        Address, DEFAULT_PORT,
        server::{Config, Limits, Server, is_browser_build},
    },
    platform::Platform,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where to listen. Port 0 picks a free one, and 0.0.0.0 is every network
    #[arg(long, value_name = "ADDRESS", default_value_t = SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT)), value_parser = address)]
    listen: SocketAddr,
    /// Where to keep the database. The default is "server" among the game's own files
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The browser build to serve, as scripts/web makes it
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// How much to log on standard error: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    #[command(flatten)]
    limits: Limits,
}

fn address(text: &str) -> Result<SocketAddr, Text> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| text!("serve-bad-address", port = DEFAULT_PORT))
}

pub(super) fn run(Arguments { listen, data, web, log_level, limits }: Arguments) -> Result<(), Failure> {
    if let Some(folder) = web.as_ref().filter(|folder| !is_browser_build(folder)) {
        return Err(Failure::Usage(text!("serve-no-browser-build", folder = folder.display().to_string())));
    }
    let data = data.unwrap_or_else(|| Platform::desktop().data_folder.join("server"));
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(log_level);
    // A log that cannot be written, as on a full disk, is no reason to stop.
    log.with_target(false).with_ansi(false).log_internal_errors(false).finish().init();
    let server = Server::start(&Config { listen, data, web, limits }).map_err(Failure::Negative)?;
    let host = if server.address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { server.address.ip() };
    let url = Address::plain(host, server.address.port());
    // Nobody need be reading.
    server.run(|| _ = writeln!(io::stdout(), "{url}")).map_err(Failure::Negative)
}
