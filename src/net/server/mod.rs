//! The server: it listens, and gives each connection a task of its own.

mod client;
mod hall;
mod room;
mod store;

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::Runtime,
    sync::Semaphore,
};
use tower_http::services::ServeDir;

use self::{hall::Hall, store::Store};
use super::protocol::MOST_REQUEST_BYTES;

pub(crate) const USUAL_PORT: u16 = 4147;
/// A connection has this long to ask for a page or become a WebSocket, and only this many may be at that stage.
const HANDSHAKE: Duration = Duration::from_secs(10);
const MOST_HANDSHAKES: usize = 2048;
/// Time enough to fetch the browser build over a poor line.
const DOWNLOAD: Duration = Duration::from_secs(600);
const FRONT_PAGE: &str =
    "This is a Screwback server. If you were sent a link, paste all of it into Online in the game.\n";

#[derive(Clone, Debug)]
pub(crate) struct Config {
    pub listen: SocketAddr,
    pub data: PathBuf,
    /// The folder of the browser build, if it is to be served.
    pub web: Option<PathBuf>,
    pub limits: Limits,
    /// Write what happens to standard error.
    pub logs: bool,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Limits {
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_connections)]
    pub max_connections: u32,
    /// The most unfinished matches
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_matches)]
    pub max_matches: u32,
    /// A match is removed after this long without a move
    #[arg(long, value_name = "DAYS", default_value_t = Self::USUAL.expire_days)]
    pub expire_days: u32,
}

impl Limits {
    pub const USUAL: Self = Self { max_connections: 16_000, max_matches: 50_000, expire_days: 30 };
}

/// Dropping it stops it.
#[derive(Debug)]
pub(crate) struct Server {
    pub address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    pub fn start(config: &Config) -> Result<Self, String> {
        let runtime = Runtime::new().map_err(|error| format!("cannot start the server: {error}"))?;
        let _inside = runtime.enter();
        let listener = listen(config.listen).map_err(|error| format!("cannot listen on {}: {error}", config.listen))?;
        let address = listener.local_addr().map_err(|error| error.to_string())?;
        let mut limits = config.limits;
        // Running out of files would be a much less clear refusal.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        limits.max_connections =
            u64::from(limits.max_connections).min(files - (files / 2).min(MOST_HANDSHAKES as u64 + 64)) as u32;
        let hall = Arc::new(Hall::new(Store::open(&config.data)?, limits, config.logs));
        hall.log(format_args!("listening on {address}, for up to {} connections", limits.max_connections));
        runtime.spawn(hall.clone().keep_house());
        runtime.spawn(accept(listener, hall, config.web.clone()));
        Ok(Self { address, runtime })
    }

    /// Runs until the process is interrupted. Whatever has been answered is already on disk, so it just stops.
    pub fn run(self) {
        self.runtime.block_on(async {
            if tokio::signal::ctrl_c().await.is_err() {
                std::future::pending().await
            }
        });
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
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
pub(crate) fn bundled_browser_build() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    ["web", "../Resources/web"]
        .into_iter()
        .map(|place| program.with_file_name(place))
        .find(|folder| is_browser_build(folder))
}

/// Browsers must ask whether their copy is still good, or an upgrade could leave them with parts of two builds.
async fn revalidated(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

async fn accept(listener: TcpListener, hall: Arc<Hall>, web: Option<PathBuf>) {
    let (pages, longest) = match web {
        Some(folder) => {
            let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
            (Router::new().fallback_service(files).layer(map_response(revalidated)), DOWNLOAD)
        }
        None => (Router::new().route("/", get(async || FRONT_PAGE)), HANDSHAKE),
    };
    let routes = pages.route("/health", get(health)).route("/ws", get(upgrade));
    let (service, handshakes) =
        (TowerToHyperService::new(routes.with_state(hall.clone())), Arc::new(Semaphore::new(MOST_HANDSHAKES)));
    loop {
        match (listener.accept().await, handshakes.clone().try_acquire_owned()) {
            (Ok((stream, _)), Ok(turn)) => {
                let _ = stream.set_nodelay(true);
                let serving = hyper::server::conn::http1::Builder::new()
                    .max_buf_size(16 << 10)
                    .timer(TokioTimer::new())
                    .header_read_timeout(HANDSHAKE)
                    .serve_connection(TokioIo::new(stream), service.clone());
                tokio::spawn(async move { drop((tokio::time::timeout(longest, serving.with_upgrades()).await, turn)) });
            }
            (Ok(_), Err(_)) => {}
            (Err(error), _) => {
                hall.log(format_args!("cannot accept a connection: {error}"));
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn health(State(hall): State<Arc<Hall>>) -> Response {
    match hall.health().await {
        Some(figures) => ([("content-type", "application/json")], figures).into_response(),
        None => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be used\n").into_response(),
    }
}

async fn upgrade(State(hall): State<Arc<Hall>>, request: WebSocketUpgrade) -> Response {
    let Ok(place) = hall.connections.clone().try_acquire_owned() else {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            format!("the server is at its limit of {} connections\n", hall.limits.max_connections),
        )
            .into_response();
    };
    // The usual buffers would come to 2.5 GB for ten thousand connections.
    let request = request
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_message_size(MOST_REQUEST_BYTES)
        .max_frame_size(MOST_REQUEST_BYTES);
    request.on_upgrade(async move |socket| {
        client::serve(socket, hall).await;
        drop(place);
    })
}
