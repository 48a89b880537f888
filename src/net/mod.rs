//! Online play: the protocol, a client and the server. `docs/protocol.md` describes what crosses the wire.

#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) mod adapters;
mod client;
mod connection;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod identity;
mod link;
pub(crate) mod protocol;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod server;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use client::Client;
pub(crate) use connection::{Connection, Event, LineError};
#[cfg(feature = "gui")]
pub(crate) use identity::{Bookmark, IdentityOutcome};
pub(crate) use identity::{Identity, Secret};
#[cfg(not(target_family = "wasm"))]
pub(crate) use link::DEFAULT_PORT;
#[cfg(feature = "gui")]
pub(crate) use link::MAX_ADDRESS_BYTES;
pub(crate) use link::{Address, Link, LinkError};
pub(crate) use session::{Effect, Ending, Input, Line, Notice, Session, Unsent};
