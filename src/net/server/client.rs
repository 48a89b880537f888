//! One connection: its greeting, its allowance of requests, and passing each to the match that it is at.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use serde_json::Value;
use tokio::{sync::mpsc, time::timeout};

use super::{
    hall::{Hall, SharedRoom},
    room::{Member, Person},
};
use crate::net::protocol::{
    Code, MOST_NAME_CHARS, MOST_REQUEST_BYTES, Reply, Request, Token, VERSION, printable, to_text,
};

const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const LONGEST_WRITE: Duration = Duration::from_secs(10);
/// A client that falls this many messages behind is cut off, and catches up when it dials again.
const MOST_UNSENT: usize = 128;
/// The allowance grows by this much a second, up to the burst. Most requests cost one.
const RATE: f64 = 60.0;
const BURST: f64 = 240.0;
const COSTLY_REQUEST: f64 = 20.0;

#[derive(Debug)]
pub(super) struct Refusal(pub Code, pub String);

impl Refusal {
    pub fn new(code: Code, message: impl ToString) -> Self {
        Self(code, message.to_string())
    }
}

struct Client {
    hall: Arc<Hall>,
    person: Option<Person>,
    room: Option<(SharedRoom, u64)>,
    /// Only the room holds the other end, so that it can cut the client off by dropping it.
    inbox: Option<mpsc::Receiver<Utf8Bytes>>,
    allowance: f64,
    last_heard: Instant,
}

pub(super) async fn serve(mut socket: WebSocket, hall: Arc<Hall>) {
    let mut client =
        Client { hall, person: None, room: None, inbox: None, allowance: BURST, last_heard: Instant::now() };
    loop {
        let (silence, mut is_last) = (tokio::time::sleep_until((client.last_heard + LONGEST_SILENCE).into()), false);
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
                        Err(Refusal(Code::Limit, format!("a message must be a whole frame of text, of at most {MOST_REQUEST_BYTES} bytes")))
                    }
                };
                is_last |= client.person.is_none() || client.allowance < -BURST;
                match answer {
                    Ok(None) if is_last => break,
                    Ok(None) => continue,
                    Ok(Some(reply)) => to_text(&reply).into(),
                    Err(Refusal(code, message)) => to_text(&Reply::Refused { code, message }).into(),
                }
            }
            () = silence => break,
        };
        if !matches!(timeout(LONGEST_WRITE, socket.send(Message::Text(outgoing))).await, Ok(Ok(()))) || is_last {
            break;
        }
    }
    client.leave().await;
}

impl Client {
    async fn take(&mut self, message: Message) -> Result<Option<Reply>, Refusal> {
        let since = std::mem::replace(&mut self.last_heard, Instant::now()).elapsed();
        self.allowance = (self.allowance + RATE * since.as_secs_f64()).min(BURST) - 1.0;
        if self.allowance < 0.0 {
            return Err(Refusal(Code::TryAgain, format!("too many requests: the limit is {RATE} a second")));
        }
        let text = match message {
            Message::Text(text) => text,
            Message::Binary(_) => return Err(Refusal::new(Code::Malformed, "a message must be text")),
            _ => return Ok(None),
        };
        let Some(person) = self.person.clone() else { return self.greet(&text).map(Some) };
        let request = parse(&text)?;
        if !matches!(request, Request::Act(_) | Request::Aim(_) | Request::Answer { .. } | Request::Ping) {
            self.allowance -= COSTLY_REQUEST;
        }
        let (room, key, have, watch) = match request {
            Request::Ping | Request::Hello { .. } => return Ok(Some(Reply::Pong)),
            Request::Lobby => return self.hall.lobby().await.map(|lobby| Some(Reply::Lobby(lobby))),
            Request::Create { invitation, setup, listed } => {
                let key = crate::net::protocol::Key::Invitation(invitation);
                (self.hall.create(key.id(), *setup, listed, &person).await?, key, 0, false)
            }
            Request::Join { key, have, watch } => (self.hall.find(key.id()).await?, key, have, watch),
            request => {
                let (room, number) = self.room.as_ref().ok_or(Refusal::new(Code::NotAllowed, "join a match first"))?;
                self.allowance -= room.lock().await.take(&self.hall, *number, request).await?;
                return Ok(None);
            }
        };
        self.leave().await;
        let (outbox, inbox) = mpsc::channel(MOST_UNSENT);
        let number = rand::random();
        self.allowance -= room
            .lock()
            .await
            .admit(&self.hall, Member { number, person, seat: None, outbox }, key, have, watch)
            .await?;
        (self.room, self.inbox) = (Some((room, number)), Some(inbox));
        Ok(None)
    }

    /// The version is read first, since the rest of another version's greeting could be anything.
    fn greet(&mut self, text: &str) -> Result<Reply, Refusal> {
        let version = serde_json::from_str::<Value>(text).ok().and_then(|hello| hello["hello"]["version"].as_u64());
        if let Some(version) = version.filter(|&version| version != u64::from(VERSION)) {
            let behind = if version < u64::from(VERSION) {
                "update Screwback on this device"
            } else {
                "ask whoever runs the server to update it"
            };
            return Err(Refusal(
                Code::Version,
                format!("the server speaks protocol {VERSION} and this client {version}: {behind}"),
            ));
        }
        let Request::Hello { secret, name, .. } = parse(text)? else {
            return Err(Refusal::new(Code::Malformed, "the first message must be a hello"));
        };
        if name.chars().count() > MOST_NAME_CHARS {
            return Err(Refusal(Code::Limit, format!("a name is at most {MOST_NAME_CHARS} characters")));
        }
        let name = Some(printable(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "Guest".into());
        self.person = Some(Person { id: Token::hashed(secret, "player"), name });
        Ok(Reply::Welcome { version: VERSION })
    }

    async fn leave(&mut self) {
        self.inbox = None;
        if let Some((room, number)) = self.room.take() {
            room.lock().await.dismiss(number);
        }
    }
}

fn parse(text: &str) -> Result<Request, Refusal> {
    serde_json::from_str(text).map_err(|error| {
        Refusal(Code::Malformed, format!("the message cannot be read: {error}").chars().take(300).collect())
    })
}
