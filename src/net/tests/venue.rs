//! The server in memory, with time moved by hand, and people who are known by their names.

use std::collections::HashMap;

use super::*;
use crate::{
    game::Match,
    net::server::{LineId, MemoryServer},
};

pub(super) struct Venue {
    pub server: MemoryServer,
    lines: HashMap<String, LineId>,
}

impl Venue {
    pub fn new() -> Self {
        Self::with_limits(Limits::DEFAULT)
    }

    pub fn with_limits(limits: Limits) -> Self {
        Self { server: MemoryServer::with_limits(1, limits), lines: HashMap::new() }
    }

    /// Ann has made the usual match with more keys to her request, and Ben has joined it.
    pub fn pair(mut self, keys: Value) -> Self {
        self.create("Ann", INVITATION, keys);
        self.join("Ben", INVITATION);
        self
    }

    pub fn create(&mut self, name: &str, invitation: &str, keys: Value) -> Value {
        let mut request = json!({"invitation": invitation, "setup": {"game": "9ball"}, "forfeits": true});
        request.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        self.ask(name, json!({"create": request}))
    }

    pub fn join(&mut self, name: &str, invitation: &str) -> Value {
        self.ask(name, json!({"join": {"key": {"invitation": invitation}, "forfeits": true}}))
    }

    /// Gives the last reply of each kind that the request led to. Anything after a slash tells namesakes apart.
    pub fn ask(&mut self, name: &str, request: Value) -> Value {
        if !self.lines.get(name).is_some_and(|&line| self.server.is_open(line)) {
            self.lines.insert(name.to_owned(), self.server.connect());
            self.ask(name, json!({"hello": {"version": 1, "secret": secret(name), "name": name.split('/').next()}}));
        }
        self.heard(name);
        self.server.send(self.lines[name], &serde_json::from_value(request).unwrap());
        self.heard(name)
    }

    /// The last reply of each kind since they last listened.
    pub fn heard(&mut self, name: &str) -> Value {
        let replies = std::iter::from_fn(|| self.server.receive(self.lines[name])).map(|reply| json!(reply));
        let keyed = replies.map(|reply| reply.as_str().map_or(reply.clone(), |kind| json!({kind: true})));
        keyed.flat_map(|reply| reply.as_object().unwrap().clone()).collect()
    }

    /// The kind of reason that a request is refused for, or nothing.
    pub fn refusal(&mut self, name: &str, request: Value) -> String {
        self.ask(name, request)["refused"]["reason"]["kind"].as_str().unwrap_or_default().to_owned()
    }

    pub fn leave(&mut self, name: &str) {
        self.server.disconnect(self.lines[name]);
    }

    pub fn pass(&mut self, seconds: u64) {
        self.server.pass(Duration::from_secs(seconds));
    }

    pub fn game(&self) -> Match {
        self.server.game(match_id()).unwrap()
    }
}

pub(super) fn act(at: usize, command: impl Into<Value>) -> Value {
    json!({"act": {"at": at, "command": command.into()}})
}
