//! The striker's time, in a match that has a shot clock or a frame clock.

use std::time::{Duration, Instant};

use super::Room;
use crate::{
    game::{Command, Match},
    net::{
        protocol::{Reason, Refusal},
        server::{header::TimeTaken, state::ServerState},
    },
};

/// A clock starts this long after the balls stop, for the cue's swing and the time on the wire.
const GRACE: Duration = Duration::from_millis(1500);
/// The striker's time is stored this often, so that a match which is closed and opened again gives no more back.
const STORE_TIME_EVERY: Duration = Duration::from_secs(3);

pub(super) struct ShotClock {
    /// The striker's time so far, and the moment up to which it is counted. That is ahead while clients show a stroke.
    waited: Duration,
    counted_to: Instant,
}

impl ShotClock {
    pub fn new(waited: Duration, now: Instant) -> Self {
        Self { waited, counted_to: now + GRACE }
    }

    pub fn waited_ms(&self) -> u32 {
        self.waited.as_millis() as u32
    }

    /// After a move, which has been charged the time so far. With a stroke comes the time for which its balls run.
    pub fn restart(&mut self, now: Instant, running: Option<Duration>, is_new_turn: bool) {
        self.waited = Duration::ZERO;
        self.counted_to = match running {
            // Clients show strokes one after another, each with its swing, however quickly they were played.
            Some(running) => self.counted_to.max(now) + running + GRACE,
            None if is_new_turn => self.counted_to.max(now + GRACE),
            None => self.counted_to,
        };
    }
}

impl Room {
    /// Whether [`Room::tend_clock`] has anything to do.
    pub fn is_clock_due(&mut self, state: &ServerState) -> bool {
        self.run_clock(state) || self.clock.waited >= self.header.time_taken_at(self.move_count()) + STORE_TIME_EVERY
    }

    /// Calls time, or else stores the time that the striker has taken.
    pub async fn tend_clock(&mut self, state: &ServerState) {
        if self.run_clock(state) {
            self.call_time(state).await;
        } else if self.is_clock_due(state) {
            self.header.time_taken = Some(TimeTaken { at: self.move_count(), ms: self.clock.waited_ms() });
            // No move depends on it, and the store logs a failure.
            let _ = state.store.update(self.id, self.header.clone()).await;
        }
    }

    /// A copy of the match for the next move, whoever makes it, or an offer would restart the striker's clock.
    pub(super) async fn game_with_time_charged(&mut self, state: &ServerState) -> Result<Match, Refusal> {
        if self.run_clock(state) {
            self.call_time(state).await;
            return Err(Reason::OutOfTime.into());
        }
        let mut game = self.game.clone().ok_or(Reason::NotBegun)?;
        if game.frame().time_to_strike().is_some() && self.clock.waited_ms() > 0 {
            game.apply(Command::Wait(self.clock.waited_ms()))?;
        }
        Ok(game)
    }

    /// Counts the striker's time, unless they cannot play, and says whether it has run out.
    pub(super) fn run_clock(&mut self, state: &ServerState) -> bool {
        let Some((game, allowed)) = self.game.as_ref().and_then(|game| Some((game, game.frame().time_to_strike()?)))
        else {
            return false;
        };
        let now = state.now();
        if game.seat_to_act().is_some_and(|seat| self.is_present(seat)) && !state.store.is_failing() {
            self.clock.waited += now.saturating_duration_since(self.clock.counted_to);
        }
        self.clock.counted_to = self.clock.counted_to.max(now);
        self.clock.waited >= allowed
    }

    async fn call_time(&mut self, state: &ServerState) {
        if let Some(mut game) = self.game.clone()
            && game.apply(Command::Wait(self.clock.waited_ms())).is_ok()
        {
            // If it cannot be stored, it is tried again at the next tick.
            let _ = self.commit(state, game, None).await;
        }
    }
}
