//! What a session can say of the clocks, the countdowns and whose turn it is.

use std::time::Duration;

use super::{Session, replica::Replica};
use crate::net::protocol::Countdown;

/// The server keeps its time in ticks, so its countdown may end this much after the one here.
const TICK_ALLOWANCE: Duration = Duration::from_millis(250);

impl Session {
    /// How long the striker has been on the clock.
    #[cfg(any(feature = "gui", test))]
    pub fn waited(&self) -> Duration {
        self.replica().map_or(Duration::ZERO, Replica::waited)
    }

    /// The server counts a striker's time only while they can play.
    pub fn is_clock_running(&self) -> bool {
        let Some(game) = self.replica().filter(|replica| replica.is_in_step()).map(Replica::game) else { return false };
        let is_present = self.status.seats.iter().any(|each| each.present && Some(each.seat) == game.seat_to_act());
        self.is_joined() && !self.status.stalled && is_present && game.frame().time_to_strike().is_some()
    }

    /// How long the player has to strike, while their own clock is running.
    #[cfg(any(feature = "gui", test))]
    pub fn own_time_left(&self) -> Option<Duration> {
        let game = self.game().filter(|_| self.is_clock_running() && self.is_own_turn())?;
        Some(game.frame().time_to_strike()?.saturating_sub(self.waited()))
    }

    /// Whether play is waiting for this player, and for nothing else.
    #[cfg(any(feature = "gui", test))]
    pub fn is_own_turn(&self) -> bool {
        !self.is_held() && self.seat().is_some() && self.game().is_some_and(|game| game.seat_to_act() == self.seat())
    }

    /// Those that are running, as they stand now.
    pub fn countdowns(&self) -> impl Iterator<Item = Countdown> {
        let running = self.status.countdowns.iter().filter(|_| self.is_joined() && !self.status.stalled);
        let passed_ms = self.since_status.saturating_sub(TICK_ALLOWANCE).as_millis() as u64;
        running.map(move |countdown| Countdown { left_ms: countdown.left_ms.saturating_sub(passed_ms), ..*countdown })
    }

    /// Whether the player has used half of their time for a move.
    pub(super) fn is_short_of_time(&self) -> bool {
        let half_ms = self.terms().map_or(0, |terms| terms.limit_seconds.saturating_mul(500));
        self.countdowns().any(|countdown| Some(countdown.seat) == self.seat() && countdown.left_ms < half_ms)
    }

    /// Whether the other side has kept this one waiting for too long.
    pub fn may_claim(&self) -> bool {
        let Some(seat) = self.seat() else { return false };
        self.countdowns().any(|countdown| countdown.left_ms == 0 && countdown.seat.side() != seat.side())
    }
}
