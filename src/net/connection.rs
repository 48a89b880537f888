//! A client's line to a server. It dials again by itself whenever the line is lost.

#[cfg_attr(target_family = "wasm", path = "connection/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "connection/desktop.rs")]
mod line;

use std::time::Duration;

pub(crate) use line::Connection;

use super::protocol::{Code, MAX_NAME_CHARS, Reply, Request, Token, VERSION, printable};
use crate::i18n::ToText;

const PING_EVERY: Duration = Duration::from_secs(4);
/// A line that is silent for this long is taken to be dead, as after a laptop has been shut.
const LONGEST_SILENCE: Duration = Duration::from_secs(12);
/// The pause before dialling again doubles from the first of these to the second.
const PAUSES: [Duration; 2] = [Duration::from_millis(50), Duration::from_secs(3)];

#[derive(Debug)]
pub(crate) enum Event {
    /// The server has said welcome. Whatever was sent before may have been lost.
    Connected,
    Reply(Reply),
    Lost(String),
    /// Dialling again would not help.
    Ended(String),
}

impl Event {
    /// What a message from the server amounts to, unless it only keeps the line alive.
    fn of(text: &str) -> Option<Self> {
        match serde_json::from_str(text) {
            Ok(Reply::Pong) => None,
            Ok(Reply::Welcome { .. }) => Some(Self::Connected),
            Ok(Reply::Refused(refusal)) if refusal.code == Code::Version => Some(Self::Ended(refusal.translated())),
            Ok(reply) => Some(Self::Reply(reply)),
            Err(_) => Some(Self::Ended(
                "the server said something that this Screwback does not understand: update Screwback".into(),
            )),
        }
    }
}

fn hello(secret: Token, name: &str) -> Request {
    Request::Hello { version: VERSION, secret, name: printable(name).chars().take(MAX_NAME_CHARS).collect() }
}
