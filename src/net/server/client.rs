//! One connection: its greeting, its allowance of requests, and passing each to the match that it is at.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use serde_json::Value;
use tokio::{sync::mpsc, time::timeout};

use super::{
    header::{MatchHeader, Person},
    room::{Arrival, Member},
    state::{ServerState, SharedRoom},
};
use crate::{
    game::Setup,
    i18n::text,
    net::protocol::{
        Key, MAX_NAME_CHARS, MAX_REQUEST_BYTES, REVISION, Reason, Refusal, Reply, Request, VERSION, printable, to_text,
    },
};

const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// A browser answers a WebSocket's ping by itself, even in a hidden tab whose timers have been slowed.
const PING_AFTER: Duration = Duration::from_secs(10);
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
    let mut last_pinged = client.last_heard;
    loop {
        let silence = tokio::time::sleep_until((client.last_heard.max(last_pinged) + PING_AFTER).into());
        let mut is_last = false;
        let from_room = async {
            match &mut client.inbox {
                Some(inbox) => inbox.recv().await,
                None => std::future::pending().await,
            }
        };
        let outgoing = tokio::select! {
            biased;
            text = from_room => match text { Some(text) => Message::Text(text), None => break },
            message = socket.recv() => {
                let answer = match message {
                    None | Some(Ok(Message::Close(_))) => break,
                    // Boxed, or every idle connection would hold room for several copies of a match.
                    Some(Ok(message)) => Box::pin(client.take(message)).await,
                    Some(Err(_)) => {
                        is_last = true;
                        Err(Reason::MessageTooLarge { max_bytes: MAX_REQUEST_BYTES }.into())
                    }
                };
                is_last |= client.person.is_none() || client.allowance < -BURST;
                match answer {
                    Ok(None) if is_last => break,
                    Ok(None) => continue,
                    Ok(Some(reply)) => Message::text(to_text(&reply)),
                    Err(refusal) => {
                        tracing::debug!(code = ?refusal.code, "a request was refused");
                        Message::text(to_text(&Reply::Refused(refusal)))
                    }
                }
            }
            () = silence => {
                if client.last_heard.elapsed() >= IDLE_TIMEOUT {
                    break;
                }
                last_pinged = Instant::now();
                // It says "pong", for a client that reads every frame as a reply.
                Message::Ping(to_text(&Reply::Pong).into())
            }
        };
        if !matches!(timeout(WRITE_TIMEOUT, socket.send(outgoing)).await, Ok(Ok(()))) || is_last {
            break;
        }
    }
    client.leave().await;
    let _ = timeout(WRITE_TIMEOUT, socket.send(Message::Close(None))).await;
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
        if matches!(
            request,
            Request::Hello { .. }
                | Request::Create { .. }
                | Request::Join { .. }
                | Request::Chat(_)
                | Request::Propose { .. }
                | Request::Lobby
        ) {
            self.allowance -= COSTLY_REQUEST;
        }
        match request {
            Request::Ping | Request::Hello { .. } => return Ok(Some(Reply::Pong)),
            Request::Lobby => return Ok(Some(Reply::Lobby(self.state.lobby(person).await?))),
            Request::Create { invitation, setup, listed, pace, bot, forfeits } => {
                let (id, person) =
                    (Key::Invitation(invitation).id(), Person { is_bot: person.is_bot || bot, ..person });
                let setup = Setup { seed: self.state.new_seed(), ..*setup };
                self.state.add(id, MatchHeader::requested(setup, listed, pace, &person)?).await?;
                self.enter(self.state.find(id).await?, person, forfeits, Arrival::default()).await?;
            }
            Request::Join { key, have, hash, watch, bot, forfeits } => {
                let arrival = Arrival { have, hash, only_watches: watch };
                let (room, matches_passed) = self.state.follow(key, &person, arrival).await?;
                self.allowance -= (matches_passed as f64).min(BURST);
                self.enter(room, Person { is_bot: person.is_bot || bot, ..person }, forfeits, arrival).await?;
            }
            Request::Withdraw => {
                let (room, number) = self.room.as_ref().ok_or(Reason::NotJoined)?;
                room.lock().await.withdraw(&self.state, *number).await?;
                self.leave().await;
                return Ok(Some(Reply::Withdrawn));
            }
            request => {
                let (room, number) = self.room.as_ref().ok_or(Reason::NotJoined)?;
                self.allowance -= room.lock().await.take(&self.state, *number, request).await?;
            }
        }
        Ok(None)
    }

    async fn enter(
        &mut self,
        room: SharedRoom,
        person: Person,
        reads_forfeits: bool,
        arrival: Arrival,
    ) -> Result<(), Refusal> {
        self.leave().await;
        let (outbox, inbox) = mpsc::channel(MAX_UNSENT);
        let number = rand::random();
        let member = Member { number, person, seat: None, reads_forfeits, outbox };
        self.allowance -= room.lock().await.admit(&self.state, member, arrival).await?;
        self.room = Some((room, number));
        self.inbox = Some(inbox);
        Ok(())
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
        // The bot of release d55036a says what it is only by its name.
        self.person = Some(Person { id: secret.hashed("player"), is_bot: name.ends_with(" bot"), name });
        Ok(Reply::Welcome { version: VERSION, revision: REVISION })
    }

    pub async fn leave(&mut self) {
        self.inbox = None;
        if let Some((room, number)) = self.room.take() {
            room.lock().await.dismiss(&self.state, number);
        }
    }
}

fn parse(text: &str) -> Result<Request, Reason> {
    serde_json::from_str(text)
        .map_err(|error| Reason::Unreadable { detail: error.to_string().chars().take(MAX_DETAIL_CHARS).collect() })
}
