//! All the matches: finding and making them, running their clocks, and clearing away those that are left.

use std::{
    collections::HashMap,
    fmt,
    io::Write,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::sync::Semaphore;

use super::{
    Limits,
    client::Refusal,
    room::{Person, Room},
    store::{Heading, Store, now},
};
use crate::{
    game::Setup,
    net::protocol::{Code, Lobby, Token, VERSION},
    platform::SECONDS_A_DAY,
};

const TICK: Duration = Duration::from_millis(250);
const EXPIRE_EVERY: Duration = Duration::from_secs(3600);
const MOST_OPENED_BY_ONE: u32 = 20;

pub(super) type SharedRoom = Arc<tokio::sync::Mutex<Room>>;

pub(super) struct Hall {
    pub store: Store,
    pub limits: Limits,
    pub connections: Arc<Semaphore>,
    /// The matches that someone is at. The rest are only in the store.
    rooms: Mutex<HashMap<Token, SharedRoom>>,
    /// Held while a match is read, so that one is never read while another copy of it is being played.
    loading: tokio::sync::Mutex<()>,
    logs: bool,
}

impl Hall {
    pub fn new(store: Store, limits: Limits, logs: bool) -> Self {
        let connections = Arc::new(Semaphore::new(limits.max_connections as usize));
        Self { store, limits, connections, rooms: Mutex::default(), loading: tokio::sync::Mutex::default(), logs }
    }

    pub fn log(&self, line: fmt::Arguments) {
        if self.logs {
            let _ = writeln!(std::io::stderr(), "{} {line}", now());
        }
    }

    /// What a client is told when the database fails. The cause goes to the log.
    pub fn failure(&self, cause: impl fmt::Display) -> Refusal {
        self.log(format_args!("the database failed: {cause}"));
        Refusal::new(Code::TryAgain, "the server cannot use its database just now")
    }

    pub async fn find(&self, id: Token) -> Result<SharedRoom, Refusal> {
        if let Some(room) = self.rooms().get(&id) {
            return Ok(room.clone());
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = self.rooms().get(&id) {
            return Ok(room.clone());
        }
        let stored = self.store.load(id).await.map_err(|cause| self.failure(cause))?;
        let (heading, moves) =
            stored.ok_or(Refusal::new(Code::NoSuchMatch, "there is no such match here: it may have expired"))?;
        let room = Room::restore(id, heading, &moves).map_err(|cause| {
            self.log(format_args!("match {id} is damaged: {cause}"));
            Refusal::new(Code::NoSuchMatch, "the server's copy of this match is damaged")
        })?;
        Ok(self.rooms().entry(id).or_insert(Arc::new(room.into())).clone())
    }

    /// Makes a match with its maker in the first seat, unless it is there already.
    pub async fn create(&self, id: Token, setup: Setup, listed: bool, maker: &Person) -> Result<SharedRoom, Refusal> {
        self.add(id, Room::heading(setup, listed, maker)?).await?;
        self.find(id).await
    }

    pub async fn add(&self, id: Token, heading: Heading) -> Result<(), Refusal> {
        let (game, most) = (heading.setup.variant, self.limits.max_matches);
        if !self.store.add(id, heading, most, MOST_OPENED_BY_ONE).await.map_err(|cause| self.failure(cause))? {
            return Err(Refusal(
                Code::Limit,
                format!(
                    "too many unfinished matches: the limits are {MOST_OPENED_BY_ONE} for each host and {most} in all"
                ),
            ));
        }
        self.log(format_args!("match {id} opened: {game}"));
        Ok(())
    }

    pub async fn lobby(&self) -> Result<Lobby, Refusal> {
        let mut lobby = self.store.lobby().await.map_err(|cause| self.failure(cause))?;
        // Nobody would come to a challenge or a match that everyone has left.
        let rooms = self.rooms();
        lobby.matches.retain(|listing| rooms.contains_key(&listing.id));
        lobby.matches.truncate(50);
        Ok(lobby)
    }

    pub async fn health(&self) -> Option<String> {
        let unfinished = self.store.unfinished().await.ok()?;
        let connections = self.limits.max_connections as usize - self.connections.available_permits();
        Some(format!(
            "{{\"protocol\":{VERSION},\"connections\":{connections},\"live\":{},\"unfinished\":{unfinished}}}\n",
            self.rooms().len()
        ))
    }

    pub async fn keep_house(self: Arc<Self>) {
        let mut expired: Option<Instant> = None;
        loop {
            // Only the map holds a room that nobody is at or on the way to.
            self.rooms().retain(|_, room| Arc::strong_count(room) > 1);
            if expired.is_none_or(|last| last.elapsed() > EXPIRE_EVERY) {
                expired = Some(Instant::now());
                let (before, in_use) = (
                    now() - i64::from(self.limits.expire_days) * SECONDS_A_DAY as i64,
                    self.rooms().keys().copied().collect(),
                );
                match self.store.expire(before, in_use).await {
                    Ok(0) => {}
                    Ok(count) => self.log(format_args!("{count} matches expired")),
                    Err(cause) => drop(self.failure(cause)),
                }
            }
            let is_out_of_time = |room: &&SharedRoom| room.try_lock().is_ok_and(|mut room| room.run_clock());
            for room in self.rooms().values().filter(is_out_of_time) {
                let (hall, room) = (self.clone(), room.clone());
                tokio::spawn(async move { room.lock().await.call_time(&hall).await });
            }
            tokio::time::sleep(TICK).await;
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Token, SharedRoom>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
