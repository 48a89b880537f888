//! The line on a desktop, where it has a thread of its own.

use std::{
    fmt::Display,
    io::ErrorKind,
    net::{TcpStream, ToSocketAddrs},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use tungstenite::{Message, WebSocket, protocol::WebSocketConfig, stream::MaybeTlsStream};

use super::{Event, Fault, LineError, MAX_PAUSE, MAX_SILENCE, MIN_PAUSE, PING_EVERY, hello};
use crate::net::{
    Address,
    protocol::{Request, Token, to_text},
};

const DIAL_TIMEOUT: Duration = Duration::from_secs(5);
/// The longest that a request waits to be sent.
const READ_TIMEOUT: Duration = Duration::from_millis(10);
/// Room for the whole log of the longest match.
const MAX_REPLY_BYTES: usize = 64 << 20;
const MAX_EVENTS_WAITING: usize = 256;

/// Dropping it hangs up.
#[derive(Debug)]
pub(crate) struct Connection {
    requests: Sender<Request>,
    events: Mutex<Receiver<Event>>,
}

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

impl Connection {
    pub fn open(server: Address, secret: Token, name: &str) -> Self {
        let hello = hello(secret, name);
        let ((requests, outgoing), (incoming, events)) = (mpsc::channel(), mpsc::sync_channel(MAX_EVENTS_WAITING));
        thread::spawn(move || {
            let mut pause = MIN_PAUSE;
            loop {
                let start = Instant::now();
                let outcome = dial(&server).and_then(|(socket, line)| {
                    talk(&server, socket, &line, &hello, &outgoing, &|event| incoming.send(event).is_ok())
                });
                let Err(cause) = outcome else { return };
                if incoming.send(Event::Lost(cause)).is_err() {
                    return;
                }
                pause = if start.elapsed() > MAX_PAUSE { MIN_PAUSE } else { (2 * pause).min(MAX_PAUSE) };
                // A server that restarts should not get all its clients back in the same instant.
                thread::sleep(pause.mul_f64(rand::random_range(0.5..1.0)));
                outgoing.try_iter().for_each(drop);
            }
        });
        Self { requests, events: Mutex::new(events) }
    }

    /// It is dropped if the line is down.
    pub fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    pub fn next_event(&self, patience: Duration) -> Option<Event> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(patience).ok()
    }
}

impl Fault {
    fn at(self, server: &Address) -> LineError {
        LineError { server: server.clone(), fault: self, detail: None }
    }

    fn because(self, server: &Address, detail: impl Display) -> LineError {
        LineError { detail: Some(detail.to_string()), ..self.at(server) }
    }
}

fn dial(server: &Address) -> Result<(Socket, TcpStream), LineError> {
    let mut reached = Err(ErrorKind::NotFound.into());
    for address in
        (&*server.host, server.port).to_socket_addrs().map_err(|error| Fault::UnknownHost.because(server, error))?
    {
        reached = reached.or_else(|_| TcpStream::connect_timeout(&address, DIAL_TIMEOUT));
    }
    let prepare = |stream: TcpStream| {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(DIAL_TIMEOUT))?;
        stream.set_write_timeout(Some(DIAL_TIMEOUT))?;
        Ok((stream.try_clone()?, stream))
    };
    let (line, stream) =
        reached.and_then(prepare).map_err(|error: std::io::Error| Fault::Unreachable.because(server, error))?;
    let config =
        WebSocketConfig::default().max_message_size(Some(MAX_REPLY_BYTES)).max_frame_size(Some(MAX_REPLY_BYTES));
    match tungstenite::client_tls_with_config(server.socket_url(), stream, Some(config), None) {
        Ok((socket, _)) => Ok((socket, line)),
        Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) if response.status() == 503 => {
            Err(Fault::Full.at(server))
        }
        Err(error) => Err(Fault::NotAServer.because(server, error)),
    }
}

/// Returns `Ok` when there is to be no more dialling. `tell` says whether anyone is still listening.
fn talk(
    server: &Address,
    mut socket: Socket,
    line: &TcpStream,
    hello: &Request,
    outgoing: &Receiver<Request>,
    tell: &dyn Fn(Event) -> bool,
) -> Result<(), LineError> {
    let lost = |error: tungstenite::Error| Fault::Cut.because(server, error);
    let send = |socket: &mut Socket, request: &Request| socket.send(Message::text(to_text(request))).map_err(lost);
    line.set_read_timeout(Some(READ_TIMEOUT)).map_err(|error| Fault::Cut.because(server, error))?;
    send(&mut socket, hello)?;
    let (mut heard, mut pinged) = (Instant::now(), Instant::now());
    loop {
        match outgoing.try_recv() {
            Ok(request) => {
                send(&mut socket, &request)?;
                continue;
            }
            Err(TryRecvError::Disconnected) => return socket.close(None).or(Ok(())),
            Err(TryRecvError::Empty) if pinged.elapsed() > PING_EVERY => {
                pinged = send(&mut socket, &Request::Ping).map(|()| Instant::now())?
            }
            Err(TryRecvError::Empty) => {}
        }
        let text = match socket.read() {
            Ok(Message::Text(text)) => text,
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) =>
            {
                if heard.elapsed() > MAX_SILENCE {
                    return Err(Fault::Silent.at(server));
                }
                continue;
            }
            other => other.map(|_| "\"pong\"".into()).map_err(lost)?,
        };
        let event = Event::of(&text);
        let is_last = matches!(event, Some(Event::Ended(_)));
        if event.is_some_and(|event| !tell(event)) || is_last {
            return Ok(());
        }
        heard = Instant::now();
    }
}
