//! All the matches: finding, making and removing them.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::{
    Limits,
    header::{LastMove, MatchHeader, Person},
    lobby::{self, Noticeboard},
    room::{Arrival, Room},
    store::{Store, unix_time},
};
use crate::{
    net::protocol::{Key, Lobby, Pace, Reason, Token, VERSION},
    platform::SECONDS_A_DAY,
};

const MAX_MATCHES_PER_HOST: u32 = 20;
/// A link leads through no more rematches than this.
const MAX_REMATCHES: usize = 500;
/// However often `/health` is asked, the disk is tried no more often than this.
const PROBE_EVERY: Duration = Duration::from_secs(1);

pub(super) type SharedRoom = Arc<tokio::sync::Mutex<Room>>;

/// Where the shot clocks get the time, and matches their seeds. Tests supply their own.
pub(super) struct Environment {
    pub now: Box<dyn Fn() -> Instant + Send + Sync>,
    pub seed: Box<dyn Fn() -> u64 + Send + Sync>,
}

impl Environment {
    pub fn system() -> Self {
        Self { now: Box::new(Instant::now), seed: Box::new(rand::random) }
    }
}

pub(super) struct ServerState {
    pub store: Store,
    pub limits: Limits,
    pub connections: Arc<Semaphore>,
    pub noticeboard: Noticeboard,
    /// The matches that someone is at, or has only just left. The rest are only in the store.
    rooms: Mutex<HashMap<Token, SharedRoom>>,
    /// Held while a match is read, so that one is never read while another copy of it is being played.
    loading: tokio::sync::Mutex<()>,
    last_probe: tokio::sync::Mutex<Option<Instant>>,
    uptime_us: AtomicU64,
    environment: Environment,
}

impl ServerState {
    pub fn new(store: Store, uptime_ms: u64, limits: Limits, environment: Environment) -> Self {
        Self {
            store,
            limits,
            connections: Arc::new(Semaphore::new(limits.max_connections as usize)),
            noticeboard: Noticeboard::default(),
            rooms: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            last_probe: tokio::sync::Mutex::default(),
            uptime_us: AtomicU64::new(uptime_ms.saturating_mul(1000)),
            environment,
        }
    }

    pub fn now(&self) -> Instant {
        (self.environment.now)()
    }

    /// How long moves could be played on this database, over all its runs.
    pub fn uptime(&self) -> Duration {
        Duration::from_micros(self.uptime_us.load(Relaxed))
    }

    pub fn add_uptime(&self, time: Duration) {
        if !self.store.is_failing() {
            self.uptime_us.fetch_add(time.as_micros() as u64, Relaxed);
        }
    }

    /// What a match stores of a move made now. A live one stores nothing, so a restart gives its time afresh.
    pub fn last_move(&self, pace: Pace, silent: [Duration; 2]) -> Option<LastMove> {
        let milliseconds = |time: Duration| time.as_millis() as u64;
        (pace == Pace::Slow)
            .then(|| LastMove { uptime_ms: milliseconds(self.uptime()), silent_ms: silent.map(milliseconds) })
    }

    pub fn new_seed(&self) -> u64 {
        (self.environment.seed)()
    }

    pub async fn find(&self, id: Token) -> Result<SharedRoom, Reason> {
        if let Some(room) = self.rooms().get(&id) {
            return Ok(room.clone());
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = self.rooms().get(&id) {
            return Ok(room.clone());
        }
        let stored = self.store.load(id).await?.ok_or(Reason::UnknownMatch)?;
        let room = Room::restore(id, &stored, self).map_err(|cause| {
            tracing::warn!(%id, %cause, "match is damaged");
            Reason::DamagedMatch
        })?;
        Ok(self.rooms().entry(id).or_insert(Arc::new(room.into())).clone())
    }

    /// The match that a key leads to now, which may be a rematch, and how many came before that.
    pub async fn follow(&self, key: Key, person: &Person, arrival: Arrival) -> Result<(SharedRoom, usize), Reason> {
        let mut room = self.find(key.id()).await?;
        if !room.lock().await.opens_to(key, person) {
            return Err(Reason::InvitationOnly);
        }
        for passed in 0..MAX_REMATCHES {
            let Some(next) = room.lock().await.rematch_for(arrival) else { return Ok((room, passed)) };
            room = match self.find(next).await {
                Err(Reason::UnknownMatch) => return Ok((room, passed)),
                found => found?,
            };
        }
        Ok((room, MAX_REMATCHES))
    }

    /// Makes a match, unless it is there already. At the host's limit, an invitation unused for a day makes way.
    pub async fn add(&self, id: Token, header: MatchHeader) -> Result<(), Reason> {
        let max = self.limits.max_matches;
        let add = || self.store.add(id, header.clone(), max, MAX_MATCHES_PER_HOST);
        let is_added = add().await? || self.remove_unused_invitation(header.host()).await? && add().await?;
        if !is_added {
            return Err(Reason::TooManyMatches { max_per_host: MAX_MATCHES_PER_HOST, max });
        }
        tracing::info!(%id, game = %header.setup.variant, pace = ?header.pace, "match opened");
        Ok(())
    }

    pub async fn remove(&self, id: Token) -> Result<(), Reason> {
        self.store.remove(id).await?;
        self.rooms().remove(&id);
        self.noticeboard.set(id, None);
        tracing::info!(%id, "match withdrawn");
        Ok(())
    }

    pub async fn lobby(&self, asker: Person) -> Result<Lobby, Reason> {
        let (postings, limits) = (self.noticeboard.newest(), self.limits);
        self.store.run(move |database| lobby::read(database, postings, &limits, &asker)).await
    }

    /// Tries the disk, unless that has only just been done.
    pub async fn probe(&self) {
        let mut last = self.last_probe.lock().await;
        if last.is_none_or(|last| self.now() >= last + PROBE_EVERY) {
            // The store takes note of how it went.
            let _ = self.store.probe().await;
            *last = Some(self.now());
        }
    }

    /// There are figures only if moves can be stored.
    pub async fn health(&self) -> Option<Value> {
        self.probe().await;
        let unfinished = self.store.unfinished().await.ok().filter(|_| !self.store.is_failing())?;
        let connections = self.limits.max_connections as usize - self.connections.available_permits();
        let live = self.rooms().values().filter(|room| Arc::strong_count(room) > 1).count();
        Some(json!({"protocol": VERSION, "connections": connections, "live": live, "unfinished": unfinished}))
    }

    pub fn rooms(&self) -> MutexGuard<'_, HashMap<Token, SharedRoom>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether there was one that nobody is at.
    async fn remove_unused_invitation(&self, host: Option<Token>) -> Result<bool, Reason> {
        let Some(host) = host else { return Ok(false) };
        let _loading = self.loading.lock().await;
        let unused = self.store.unused_invitations(host, unix_time() - SECONDS_A_DAY as i64).await?;
        let Some(id) = unused.into_iter().find(|id| !self.rooms().contains_key(id)) else { return Ok(false) };
        self.remove(id).await.map(|()| true)
    }
}
