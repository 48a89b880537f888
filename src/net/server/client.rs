//! One connection: its greeting, its allowance of requests, and passing each to the match that it is at.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use serde_json::Value;
use tokio::{sync::mpsc, time::timeout};

use super::{
    header::Person,
    room::Member,
    state::{ServerState, SharedRoom},
};
use crate::{
    i18n::text,
    net::protocol::{
        Key, MAX_NAME_CHARS, MAX_REQUEST_BYTES, Reason, Refusal, Reply, Request, VERSION, printable, to_text,
    },
};

const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// A client that falls this many messages behind is cut off, and catches up when it dials again.
const MAX_UNSENT: usize = 128;
/// The allowance grows by this much a second, up to the burst. Most requests cost one.
const RATE: f64 = 60.0;
const BURST: f64 = 240.0;
const COSTLY_REQUEST: f64 = 20.0;
/// The parser's account of a bad request may quote it at any length.
const MAX_DETAIL_CHARS: usize = 270;

pub(super) struct Client {
    state: Arc<ServerState>,
    person: Option<Person>,
    room: Option<(SharedRoom, u64)>,
    /// Only the room holds the other end, so that it can cut the client off by dropping it.
    pub inbox: Option<mpsc::Receiver<Utf8Bytes>>,
    allowance: f64,
    last_heard: Instant,
}

pub(super) async fn serve(mut socket: WebSocket, state: Arc<ServerState>) {
    let mut client = Client::new(state);
    loop {
        let silence = tokio::time::sleep_until((client.last_heard + IDLE_TIMEOUT).into());
        let mut is_last = false;
        let from_room = async {
            match &mut client.inbox {
                Some(inbox) => inbox.recv().await,
                None => std::future::pending().await,
            }
        };
        let outgoing = tokio::select! {
            biased;
            text = from_room => match text { Some(text) => text, None => break },
            message = socket.recv() => {
                let answer = match message {
                    None | Some(Ok(Message::Close(_))) => break,
                    Some(Ok(message)) => client.take(message).await,
                    Some(Err(_)) => {
                        is_last = true;
                        Err(Reason::MessageTooLarge { max_bytes: MAX_REQUEST_BYTES }.into())
                    }
                };
                is_last |= client.person.is_none() || client.allowance < -BURST;
                match answer {
                    Ok(None) if is_last => break,
                    Ok(None) => continue,
                    Ok(Some(reply)) => to_text(&reply).into(),
                    Err(refusal) => to_text(&Reply::Refused(refusal)).into(),
                }
            }
            () = silence => break,
        };
        if !matches!(timeout(WRITE_TIMEOUT, socket.send(Message::Text(outgoing))).await, Ok(Ok(()))) || is_last {
            break;
        }
    }
    client.leave().await;
}

impl Client {
    pub fn new(state: Arc<ServerState>) -> Self {
        Self { state, person: None, room: None, inbox: None, allowance: BURST, last_heard: Instant::now() }
    }

    #[cfg(test)]
    pub fn restore_allowance(&mut self) {
        self.allowance = BURST;
    }

    pub async fn take(&mut self, message: Message) -> Result<Option<Reply>, Refusal> {
        let since = std::mem::replace(&mut self.last_heard, Instant::now()).elapsed();
        self.allowance = (self.allowance + RATE * since.as_secs_f64()).min(BURST) - 1.0;
        if self.allowance < 0.0 {
            return Err(Reason::TooManyRequests { max_per_second: RATE as u32 }.into());
        }
        let text = match message {
            Message::Text(text) => text,
            Message::Binary(_) => return Err(Reason::NotText.into()),
            _ => return Ok(None),
        };
        let Some(person) = self.person.clone() else { return self.greet(&text).map(Some) };
        let request = parse(&text)?;
        if !matches!(request, Request::Act(_) | Request::Aim(_) | Request::Answer { .. } | Request::Ping) {
            self.allowance -= COSTLY_REQUEST;
        }
        let (room, key, have, watch) = match request {
            Request::Ping | Request::Hello { .. } => return Ok(Some(Reply::Pong)),
            Request::Lobby => return self.state.lobby().await.map(|lobby| Some(Reply::Lobby(lobby))),
            Request::Create { invitation, setup, listed } => {
                let key = Key::Invitation(invitation);
                (self.state.create(key.id(), *setup, listed, &person).await?, key, 0, false)
            }
            Request::Join { key, have, watch } => (self.state.find(key.id()).await?, key, have, watch),
            request => {
                let (room, number) = self.room.as_ref().ok_or(Reason::NotJoined)?;
                self.allowance -= room.lock().await.take(&self.state, *number, request).await?;
                return Ok(None);
            }
        };
        self.leave().await;
        let (outbox, inbox) = mpsc::channel(MAX_UNSENT);
        let number = rand::random();
        let member = Member { number, person, seat: None, outbox };
        self.allowance -= room.lock().await.admit(&self.state, member, key, have, watch).await?;
        self.room = Some((room, number));
        self.inbox = Some(inbox);
        Ok(None)
    }

    /// The version is read first, since the rest of another version's greeting could be anything.
    fn greet(&mut self, text: &str) -> Result<Reply, Refusal> {
        let version = serde_json::from_str::<Value>(text).ok().and_then(|hello| hello["hello"]["version"].as_u64());
        match version {
            Some(client) if client < VERSION.into() => {
                return Err(Reason::ClientTooOld { server: VERSION, client }.into());
            }
            Some(client) if client > VERSION.into() => {
                return Err(Reason::ServerTooOld { server: VERSION, client }.into());
            }
            _ => {}
        }
        let Request::Hello { secret, name, .. } = parse(text)? else {
            return Err(Reason::HelloExpected.into());
        };
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(Reason::NameTooLong { max_chars: MAX_NAME_CHARS }.into());
        }
        let name =
            Some(printable(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| text!("server-guest").to_string());
        self.person = Some(Person { id: secret.hashed("player"), name });
        Ok(Reply::Welcome { version: VERSION })
    }

    pub async fn leave(&mut self) {
        self.inbox = None;
        if let Some((room, number)) = self.room.take() {
            room.lock().await.dismiss(number, self.state.now());
        }
    }
}

fn parse(text: &str) -> Result<Request, Reason> {
    serde_json::from_str(text)
        .map_err(|error| Reason::Unreadable { detail: error.to_string().chars().take(MAX_DETAIL_CHARS).collect() })
}
