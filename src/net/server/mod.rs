//! The server: it listens, and gives each connection a task of its own.

mod client;
mod database;
mod header;
mod http;
mod ladder;
mod lobby;
#[cfg(test)]
mod memory;
mod migration;
mod plausible;
mod room;
mod schema;
mod state;
mod store;
mod upkeep;

use std::{
    fmt, io,
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::Runtime,
};

#[cfg(test)]
pub(crate) use self::memory::{LineId, MemoryServer};
use self::{
    database::Database,
    state::{Environment, ServerState},
    store::Store,
};
use super::protocol::Pace;
use crate::{
    i18n::{Text, text},
    platform::SECONDS_A_DAY,
};

#[derive(Clone, Debug)]
pub(crate) struct Config {
    pub listen: SocketAddr,
    pub data: PathBuf,
    /// The folder of the browser build, if it is to be served.
    pub web: Option<PathBuf>,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Limits {
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_connections)]
    pub max_connections: u32,
    /// The most unfinished matches
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_matches)]
    pub max_matches: u32,
    /// A match is removed after this long without a move
    #[arg(long, value_name = "DAYS", default_value_t = Self::DEFAULT.expire_days)]
    pub expire_days: u32,
    /// How long a side may be away from a live match, or take over a move, before the other can claim it
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.absence_seconds, value_parser = clap::value_parser!(u32).range(1..))]
    pub absence_seconds: u32,
    /// How long a side may take over a move in a slow match before the other can claim it
    #[arg(long, value_name = "DAYS", default_value_t = Self::DEFAULT.slow_days, value_parser = clap::value_parser!(u32).range(1..))]
    pub slow_days: u32,
    #[arg(skip = Self::DEFAULT.max_moves)]
    pub max_moves: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_connections: 16_000,
        max_matches: 50_000,
        expire_days: 30,
        absence_seconds: 180,
        slow_days: 3,
        max_moves: 30_000,
    };

    /// How long a side may keep the other waiting.
    fn limit(&self, pace: Pace) -> Duration {
        Duration::from_secs(match pace {
            Pace::Live => self.absence_seconds.into(),
            Pace::Slow => u64::from(self.slow_days) * SECONDS_A_DAY,
        })
    }
}

/// Dropping it stops it, and checkpoints its database.
pub(crate) struct Server {
    pub address: SocketAddr,
    runtime: Runtime,
    state: Arc<ServerState>,
}

impl Server {
    pub fn start(config: &Config) -> Result<Self, Text> {
        let runtime = Runtime::new().map_err(cannot_start)?;
        let _inside = runtime.enter();
        let cannot_listen = |error: io::Error| {
            text!("server-cannot-listen", address = config.listen.to_string(), cause = error.to_string())
        };
        let listener = listen(config.listen).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        // Running out of files would be a much less clear refusal.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        let reserved_files = (files / 2).min(http::MAX_HANDSHAKES as u64 + 64);
        let max_connections = u64::from(config.limits.max_connections).min(files - reserved_files) as u32;
        if max_connections < config.limits.max_connections {
            tracing::warn!(files, "the limit on open files allows only {max_connections} connections");
        }
        let limits = Limits { max_connections, ..config.limits };
        let (database, uptime_ms) = Database::open(&config.data)?;
        let state = Arc::new(ServerState::new(Store::new(database), uptime_ms, limits, Environment::system()));
        tracing::info!(%address, max_connections, "listening");
        runtime.spawn(upkeep::keep_time(state.clone()));
        runtime.spawn(upkeep::tend_rooms(state.clone()));
        runtime.spawn(upkeep::tend_store(state.clone()));
        runtime.spawn(http::accept(listener, state.clone(), config.web.clone()));
        Ok(Self { address, runtime, state })
    }

    /// Runs until the process is asked to stop. `announce` is called once such a request would be heard.
    pub fn run(self, announce: impl FnOnce()) -> Result<(), Text> {
        self.runtime.block_on(until_asked_to_stop(announce)).map_err(cannot_start)?;
        drop(self);
        tracing::info!("stopped");
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // The store logs a failure.
        let _ = self.runtime.block_on(self.state.store.set_uptime(self.state.uptime()));
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

async fn until_asked_to_stop(announce: impl FnOnce()) -> io::Result<()> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    announce();
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

fn cannot_start(error: io::Error) -> Text {
    text!("server-cannot-start", cause = error.to_string())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

pub(crate) fn is_browser_build(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

/// Where a release archive has the browser build: beside the program, or on macOS among its resources.
#[cfg(feature = "gui")]
pub(crate) fn bundled_browser_build() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    ["web", "../Resources/web"]
        .into_iter()
        .map(|place| program.with_file_name(place))
        .find(|folder| is_browser_build(folder))
}
