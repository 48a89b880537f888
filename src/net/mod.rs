//! Online play: the protocol, a client and the server. `docs/protocol.md` describes what crosses the wire.

mod connection;
mod identity;
mod link;
pub(crate) mod protocol;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod server;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use connection::{Connection, Event};
pub(crate) use identity::{Bookmark, Identity};
pub(crate) use link::{Address, Link};
pub(crate) use session::{News, Session};
