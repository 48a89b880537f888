//! Finding a server from a desktop: trying each place where it may be, and following redirects.

use std::{fmt::Display, io, time::Duration};

use tokio::{
    net::{TcpStream, lookup_host},
    time::timeout,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, client_async_tls_with_config,
    tungstenite::{Error, http::header::LOCATION, protocol::WebSocketConfig},
};

use crate::net::{
    Address,
    connection::{Fault, LineError},
};

const DIAL_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REDIRECTS: usize = 5;
/// Room for the whole log of the longest match.
const MAX_REPLY_BYTES: usize = 64 << 20;

pub(super) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

impl Fault {
    pub(super) fn at(self, server: &Address) -> LineError {
        LineError { server: server.clone(), fault: self, detail: None }
    }

    pub(super) fn because(self, server: &Address, detail: impl Display) -> LineError {
        LineError { detail: Some(detail.to_string()), ..self.at(server) }
    }
}

impl LineError {
    /// The same fault, told of the address as the player gave it.
    pub(super) fn about(self, server: &Address) -> Self {
        Self { server: server.clone(), ..self }
    }
}

/// Tries them all at once, and takes the first in the list that answers. There must be one.
pub(super) async fn dial(candidates: Vec<Address>) -> Result<(Socket, Address), LineError> {
    let mut failure = Fault::Unreachable.at(&candidates[0]);
    let tries: Vec<_> = candidates.into_iter().map(|server| tokio::spawn(follow(server))).collect();
    for attempt in tries {
        match attempt.await {
            Ok(Ok(found)) => return Ok(found),
            // A place that answered at all has more to say than one that did not.
            Ok(Err(cause)) if matches!(failure.fault, Fault::Unreachable) => failure = cause,
            _ => {}
        }
    }
    Err(failure)
}

async fn follow(mut server: Address) -> Result<(Socket, Address), LineError> {
    let config =
        WebSocketConfig::default().max_message_size(Some(MAX_REPLY_BYTES)).max_frame_size(Some(MAX_REPLY_BYTES));
    for _ in 0..=MAX_REDIRECTS {
        let opening = client_async_tls_with_config(server.socket_url(), connect(&server).await?, Some(config), None);
        server = match timeout(DIAL_TIMEOUT, opening).await.map_err(|_| Fault::NotAServer.at(&server))? {
            Ok((socket, _)) => return Ok((socket, server)),
            Err(Error::Http(response)) if response.status() == 503 => return Err(Fault::Full.at(&server)),
            Err(Error::Http(response)) if response.status().is_redirection() => {
                let location = response.headers().get(LOCATION).and_then(|location| location.to_str().ok());
                location.and_then(|location| server.redirected(location)).ok_or(Fault::BadRedirect.at(&server))?
            }
            Err(error) => return Err(Fault::NotAServer.because(&server, error)),
        };
    }
    Err(Fault::BadRedirect.at(&server))
}

async fn connect(server: &Address) -> Result<TcpStream, LineError> {
    let found = lookup_host((&*server.host, server.port)).await;
    let mut reached = Err(io::ErrorKind::NotFound.into());
    for address in found.map_err(|error| Fault::UnknownHost.because(server, error))? {
        if reached.is_err() {
            reached = timeout(DIAL_TIMEOUT, TcpStream::connect(address)).await.unwrap_or_else(|late| Err(late.into()));
        }
    }
    let stream = reached.and_then(|stream| stream.set_nodelay(true).map(|()| stream));
    stream.map_err(|error| Fault::Unreachable.because(server, error.kind()))
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader, Write},
        net::{Ipv4Addr, TcpListener},
        thread,
    };

    use super::*;
    use crate::{
        i18n::ToText,
        net::server::{Config, Limits, Server},
    };

    /// A web server that sends its first few callers elsewhere.
    fn redirecting_to(location: String) -> Address {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = Address::plain(Ipv4Addr::LOCALHOST, listener.local_addr().unwrap().port());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten().take(2 * MAX_REDIRECTS) {
                BufReader::new(&stream).lines().take(50).find(|line| line.as_ref().is_ok_and(String::is_empty));
                let _ = write!(stream, "HTTP/1.1 301 Moved\r\nLocation: {location}\r\nContent-Length: 0\r\n\r\n");
            }
        });
        address
    }

    #[test]
    fn the_first_place_that_leads_to_a_server_is_taken_and_a_circle_of_redirects_is_given_up() {
        let (folder, listen) = (tempfile::TempDir::new().unwrap(), (Ipv4Addr::LOCALHOST, 0).into());
        let config = Config { listen, data: folder.path().into(), web: None, limits: Limits::DEFAULT };
        let server = Server::start(&config).unwrap();
        let real = Address::plain(Ipv4Addr::LOCALHOST, server.address.port());
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let found = |candidates| runtime.block_on(dial(candidates)).map(|(_, found)| found);

        let circle = redirecting_to("/elsewhere/ws".into());
        assert!(found(vec![circle.clone()]).unwrap_err().to_text().to_string().contains("redirect"));
        assert_eq!(found(vec![circle, redirecting_to(format!("{real}/ws"))]).unwrap(), real);
    }
}
