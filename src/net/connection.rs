//! A client's line to a server. It dials again by itself whenever the line is lost.

#[cfg_attr(target_family = "wasm", path = "connection/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "connection/desktop.rs")]
mod line;

use std::time::Duration;

pub(crate) use line::Connection;
use serde::Deserialize;

use super::{
    Address, Ending, Secret,
    protocol::{Code, MAX_NAME_CHARS, Reply, Request, VERSION, printable},
};
use crate::i18n::{Text, ToText, text};

const PING_EVERY: Duration = Duration::from_secs(4);
/// A line that is silent for this long is taken to be dead, as after a laptop has been shut.
const MAX_SILENCE: Duration = Duration::from_secs(12);
/// The pause before dialling again doubles from the first of these to the second.
const MIN_PAUSE: Duration = Duration::from_millis(50);
const MAX_PAUSE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(crate) enum Event {
    /// The server has said welcome. Whatever was sent before may have been lost.
    Connected {
        /// Where it turned out to be.
        server: Address,
        revision: u32,
    },
    Reply(Reply),
    Lost(LineError),
    Ended(Ending),
}

/// Why the line is down.
#[derive(Clone, Debug)]
pub(crate) struct LineError {
    server: Address,
    fault: Fault,
    /// The system's own account, if it gave one.
    detail: Option<String>,
}

/// `web/lines.js` gives these by name.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Fault {
    UnknownHost,
    Unreachable,
    Full,
    NotAServer,
    BadRedirect,
    Cut,
    Silent,
    /// A page that came by `https` may not open a plain connection.
    Insecure,
    /// A hidden page has left too much unread.
    PageAway,
}

impl Event {
    /// What a message from the server amounts to, unless it only keeps the line alive.
    pub(super) fn of(text: &str, server: &Address) -> Option<Self> {
        match serde_json::from_str(text) {
            Ok(Reply::Pong) => None,
            Ok(Reply::Welcome { revision, .. }) => Some(Self::Connected { server: server.clone(), revision }),
            Ok(Reply::Refused(refusal)) if refusal.code == Code::Version => Some(Self::Ended(Ending::Refused(refusal))),
            Ok(reply) => Some(Self::Reply(reply)),
            Err(_) => Some(Self::Ended(Ending::NotUnderstood)),
        }
    }
}

impl LineError {
    #[cfg(test)]
    pub fn cut() -> Self {
        Self { server: Address::plain("localhost", 1), fault: Fault::Cut, detail: None }
    }
}

impl ToText for LineError {
    fn to_text(&self) -> Text {
        let server = self.server.to_string();
        let fault = match self.fault {
            Fault::UnknownHost => text!("online-line-unknown-host", host = self.server.host),
            Fault::Unreachable => text!("online-line-unreachable", server),
            Fault::Full => text!("online-line-full", server),
            Fault::NotAServer => text!("online-line-not-a-server", server),
            Fault::BadRedirect => text!("online-line-bad-redirect", server),
            Fault::Cut => text!("online-line-cut"),
            Fault::Silent => text!("online-line-silent"),
            Fault::Insecure => text!("online-line-insecure", server),
            Fault::PageAway => text!("online-line-page-away"),
        };
        match &self.detail {
            Some(detail) => text!("online-line-with-detail", fault, detail = printable(detail)),
            None => fault,
        }
    }
}

fn hello(secret: Secret, server: &Address, name: &str) -> Request {
    let name = printable(name).chars().take(MAX_NAME_CHARS).collect();
    Request::Hello { version: VERSION, secret: secret.for_server(server), name }
}
