//! The line in a browser. `web/lines.js` keeps it up, since the game does not run while its tab is hidden.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{Event, Fault, LineError, MAX_PAUSE, MAX_SILENCE, MIN_PAUSE, PING_EVERY, hello};
use crate::net::{
    Address, Secret,
    protocol::{Request, to_text},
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
    /// With the place of the server's address among its candidates.
    Text {
        text: String,
        candidate: usize,
    },
    Lost {
        fault: Fault,
        detail: Option<String>,
    },
}

/// Dropping it hangs up.
#[derive(Debug)]
pub(crate) struct Connection {
    line: u32,
    server: Address,
}

impl Connection {
    pub fn open(server: Address, secret: Secret, name: &str) -> Self {
        let terms = json!({
            "urls": Vec::from_iter(server.candidates().iter().map(Address::socket_url)),
            "hello": to_text(&hello(secret, &server, name)),
            "ping": to_text(&Request::Ping),
            "pingMs": PING_EVERY.as_millis(),
            "silenceMs": MAX_SILENCE.as_millis(),
            "pausesMs": [MIN_PAUSE.as_millis(), MAX_PAUSE.as_millis()],
        });
        Self { line: open(&terms.to_string()), server }
    }

    /// It is dropped if the line is down.
    pub fn send(&self, request: Request) {
        send(self.line, &to_text(&request));
    }

    /// A page cannot wait.
    pub fn next_event(&self, _patience: Duration) -> Option<Event> {
        let event = std::iter::from_fn(|| serde_json::from_str(&next(self.line)?).ok()).find_map(|heard| match heard {
            Heard::Text { text, candidate } => Event::of(&text, self.server.candidates().get(candidate)?),
            Heard::Lost { fault, detail } => {
                Some(Event::Lost(LineError { server: self.server.clone(), fault, detail }))
            }
        });
        if matches!(event, Some(Event::Ended(_))) {
            close(self.line);
        }
        event
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        close(self.line);
    }
}
