//! What the server does unasked: keeping time, calling it, and clearing away the matches that are left.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    state::{ServerState, SharedRoom},
    store::unix_time,
};
use crate::platform::SECONDS_A_DAY;

const TICK: Duration = Duration::from_millis(100);
/// A longer gap between ticks means that the machine slept or the process was stopped, which is no uptime.
const MAX_TICK: Duration = Duration::from_secs(1);
/// A crash gives a slow match's player no more time back than this.
const STORE_UPTIME_EVERY: Duration = Duration::from_secs(30);
const EXPIRE_EVERY: Duration = Duration::from_secs(3600);

pub(super) async fn keep_time(state: Arc<ServerState>) {
    let mut last_tick = Instant::now();
    loop {
        tokio::time::sleep(TICK).await;
        state.add_uptime(std::mem::replace(&mut last_tick, Instant::now()).elapsed().min(MAX_TICK));
    }
}

pub(super) async fn tend_rooms(state: Arc<ServerState>) {
    let mut was_failing = false;
    loop {
        close_empty_rooms(&state);
        for room in rooms_with_clock_due(&state) {
            let state = state.clone();
            tokio::spawn(async move { room.lock().await.tend_clock(&state).await });
        }
        if was_failing != state.store.is_failing() {
            was_failing = !was_failing;
            tokio::spawn(tell_every_room(state.clone()));
        }
        tokio::time::sleep(TICK * 5 / 2).await;
    }
}

/// The store logs any failure, and each job is tried again in its time.
pub(super) async fn tend_store(state: Arc<ServerState>) {
    let (mut expired, mut stored): (Option<Instant>, _) = (None, Instant::now());
    loop {
        if expired.is_none_or(|last| last.elapsed() > EXPIRE_EVERY) {
            expired = Some(Instant::now());
            expire_matches(&state).await;
        }
        if stored.elapsed() > STORE_UPTIME_EVERY {
            stored = Instant::now();
            let _ = state.store.set_uptime(state.uptime()).await;
        }
        if state.store.is_failing() {
            state.probe().await;
        }
        tokio::time::sleep(TICK * 5).await;
    }
}

pub(super) async fn tell_every_room(state: Arc<ServerState>) {
    let rooms: Vec<SharedRoom> = state.rooms().values().cloned().collect();
    for room in rooms {
        room.lock().await.tell_status(&state, None);
    }
}

pub(super) fn close_empty_rooms(state: &ServerState) {
    // Every client that is at a room, or on its way there, holds a reference to it.
    state.rooms().retain(|_, room| {
        Arc::strong_count(room) > 1 || room.try_lock().is_ok_and(|room| room.is_worth_keeping(state.uptime()))
    });
}

/// A room that is busy is left until the next tick.
pub(super) fn rooms_with_clock_due(state: &ServerState) -> Vec<SharedRoom> {
    let is_due = |room: &&SharedRoom| room.try_lock().is_ok_and(|mut room| room.is_clock_due(state));
    state.rooms().values().filter(is_due).cloned().collect()
}

async fn expire_matches(state: &ServerState) {
    let before = unix_time() - i64::from(state.limits.expire_days) * SECONDS_A_DAY as i64;
    let in_use = state.rooms().keys().copied().collect();
    if let Ok(count @ 1..) = state.store.expire(before, in_use).await {
        tracing::info!(count, "matches expired");
    }
}
