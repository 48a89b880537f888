//! A [`Session`] joined to a connection and a clock.

use std::time::Duration;

use web_time::Instant;

use super::{Address, Connection, Effect, Event, Identity, Input, Link, Session, protocol::Request};

/// A request that has had no answer for this long is sent again.
const RETRY_AFTER: Duration = Duration::from_millis(1500);

/// Dropping it hangs up.
#[derive(Debug)]
pub(crate) struct Client {
    link: Link,
    session: Session,
    connection: Connection,
    retry_at: Instant,
    polled_at: Instant,
}

impl Client {
    pub fn open(session: Session, server: Address, identity: &Identity, name: &str) -> Self {
        let connection = Connection::open(server.clone(), identity.secret(), name);
        let (link, now) = (Link { server, key: session.key() }, Instant::now());
        Self { link, session, connection, retry_at: now + RETRY_AFTER, polled_at: now }
    }

    /// Once the server has answered, this has its whole address.
    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Sends what the session wants sent, and gives its other effects.
    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in self.session.handle(input) {
            let Effect::Send(request) = effect else {
                others.push(effect);
                continue;
            };
            if !matches!(request, Request::Aim(_) | Request::State) {
                self.retry_at = Instant::now() + RETRY_AFTER;
            }
            self.connection.send(request);
        }
        others
    }

    /// Takes in what has arrived, waiting a while for the first of it.
    pub fn poll(&mut self, mut patience: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        loop {
            let event = self.connection.next_event(std::mem::take(&mut patience));
            let passed = std::mem::replace(&mut self.polled_at, Instant::now()).elapsed();
            effects.extend(self.handle(Input::Ticked(passed)));
            let Some(event) = event else { break };
            if let Event::Connected { server, .. } = &event {
                self.link.server = server.clone();
            }
            effects.extend(self.handle(Input::Line(event)));
        }
        if Instant::now() >= self.retry_at {
            effects.extend(self.handle(Input::Retry));
        }
        effects
    }
}
