//! The line on a desktop, where it has a thread of its own and a socket that never blocks.

#[path = "dialling.rs"]
mod dialling;

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, SyncSender, TrySendError},
    },
    thread,
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    runtime::Builder,
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::Message;

use self::dialling::{Socket, dial};
use super::{Event, Fault, LineError, MAX_PAUSE, MAX_SILENCE, MIN_PAUSE, PING_EVERY, hello};
use crate::net::{
    Address, Secret,
    protocol::{Reply, Request, to_text},
};

const MAX_EVENTS_WAITING: usize = 256;

/// Dropping it hangs up.
#[derive(Debug)]
pub(crate) struct Connection {
    requests: UnboundedSender<Request>,
    events: Mutex<Receiver<Event>>,
}

/// The other end of a [`Connection`].
struct Caller {
    server: Address,
    secret: Secret,
    name: String,
    requests: UnboundedReceiver<Request>,
    events: SyncSender<Event>,
}

impl Connection {
    pub fn open(server: Address, secret: Secret, name: &str) -> Self {
        let ((requests, outgoing), (incoming, events)) = (unbounded_channel(), mpsc::sync_channel(MAX_EVENTS_WAITING));
        let caller = Caller { server, secret, name: name.to_owned(), requests: outgoing, events: incoming };
        thread::spawn(move || match Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(caller.keep_up()),
            Err(error) => _ = caller.tell(Event::Lost(Fault::Unreachable.because(&caller.server, error))),
        });
        Self { requests, events: Mutex::new(events) }
    }

    /// It is dropped if the line is down.
    pub fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    pub fn next_event(&self, patience: Duration) -> Option<Event> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(patience).ok()
    }
}

impl Caller {
    async fn keep_up(mut self) {
        let mut pause = MIN_PAUSE;
        loop {
            let start = Instant::now();
            let Err(cause) = self.call().await else { return };
            if !self.tell(Event::Lost(cause)) {
                return;
            }
            pause = if start.elapsed() > MAX_PAUSE { MIN_PAUSE } else { (2 * pause).min(MAX_PAUSE) };
            // A server that restarts should not get all its clients back in the same instant.
            sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
        }
    }

    /// Returns `Ok` when there is to be no more dialling.
    async fn call(&mut self) -> Result<(), LineError> {
        let (mut socket, found) = dial(self.server.candidates()).await.map_err(|cause| cause.about(&self.server))?;
        self.server = found;
        while self.requests.try_recv().is_ok() {}
        self.send(&mut socket, &hello(self.secret, &self.server, &self.name)).await?;
        let (mut heard, mut pinged) = (Instant::now(), Instant::now());
        loop {
            tokio::select! {
                biased;
                request = self.requests.recv() => match request {
                    Some(request) => self.send(&mut socket, &request).await?,
                    None => break,
                },
                message = socket.next() => {
                    let message = message.ok_or_else(|| Fault::Cut.at(&self.server))?;
                    if let Message::Text(text) = message.map_err(|error| Fault::Cut.because(&self.server, error))?
                        && Event::of(&text, &self.server).is_some_and(|event| !self.tell(event))
                    {
                        break;
                    }
                    heard = Instant::now();
                }
                () = sleep_until(heard + MAX_SILENCE) => return Err(Fault::Silent.at(&self.server)),
                () = sleep_until(pinged + PING_EVERY) => {
                    self.send(&mut socket, &Request::Ping).await?;
                    pinged = Instant::now();
                }
            }
        }
        let _ = timeout(MAX_SILENCE, socket.close(None)).await;
        Ok(())
    }

    async fn send(&self, socket: &mut Socket, request: &Request) -> Result<(), LineError> {
        let sent = timeout(MAX_SILENCE, socket.send(Message::text(to_text(request)))).await;
        sent.map_err(|_| Fault::Silent.at(&self.server))?.map_err(|error| Fault::Cut.because(&self.server, error))
    }

    /// Says whether there is anyone to go on for.
    fn tell(&self, event: Event) -> bool {
        match event {
            // A window that is not drawing takes nothing, and another's cue is not worth holding the line up for.
            Event::Reply(Reply::Aim(_)) => !matches!(self.events.try_send(event), Err(TrySendError::Disconnected(_))),
            Event::Ended(_) => self.events.send(event).is_ok_and(|()| false),
            _ => self.events.send(event).is_ok(),
        }
    }
}
