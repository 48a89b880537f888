//! The line in a browser. `web/lines.js` keeps it up, since the game does not run while its tab is hidden.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{Event, LONGEST_SILENCE, PAUSES, PING_EVERY, hello};
use crate::net::{
    Address,
    protocol::{Request, Token, to_text},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["screwback", "lines"])]
    fn open(terms: &str) -> u32;
    #[wasm_bindgen(js_namespace = ["screwback", "lines"])]
    fn send(line: u32, text: &str);
    #[wasm_bindgen(js_namespace = ["screwback", "lines"])]
    fn next(line: u32) -> Option<String>;
    #[wasm_bindgen(js_namespace = ["screwback", "lines"])]
    fn close(line: u32);
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Heard {
    Text(String),
    Lost(String),
}

/// Dropping it hangs up.
#[derive(Debug)]
pub(crate) struct Connection(u32);

impl Connection {
    pub fn open(server: Address, secret: Token, name: &str) -> Self {
        let terms = json!({
            "url": server.socket_url(),
            "server": server.to_string(),
            "hello": to_text(&hello(secret, name)),
            "ping": to_text(&Request::Ping),
            "pingMs": PING_EVERY.as_millis(),
            "silenceMs": LONGEST_SILENCE.as_millis(),
            "pausesMs": PAUSES.map(|pause| pause.as_millis()),
        });
        Self(open(&terms.to_string()))
    }

    /// It is dropped if the line is down.
    pub fn send(&self, request: Request) {
        send(self.0, &to_text(&request));
    }

    /// A page cannot wait.
    pub fn next_event(&self, _patience: Duration) -> Option<Event> {
        let event = std::iter::from_fn(|| serde_json::from_str(&next(self.0)?).ok()).find_map(|heard| match heard {
            Heard::Text(text) => Event::of(&text),
            Heard::Lost(cause) => Some(Event::Lost(cause)),
        });
        if matches!(event, Some(Event::Ended(_))) {
            close(self.0);
        }
        event
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        close(self.0);
    }
}
