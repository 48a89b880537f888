//! The shot clock and the frame's clock. They run only when told that time has passed, so a match replays the same.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BallSet, Declaration, Frame, NotAllowed, Options, Reason, Report, Ruling, Turn, remarks::Remark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u64; 2]", into = "[u64; 2]")]
pub(crate) struct Clock {
    /// From the frame's first stroke until the present one became due.
    played: Duration,
    /// Since then.
    waited: Duration,
}

/// A clock is stored in milliseconds, which is how it is told of time.
impl From<[u64; 2]> for Clock {
    fn from([played_ms, waited_ms]: [u64; 2]) -> Self {
        Self { played: Duration::from_millis(played_ms), waited: Duration::from_millis(waited_ms) }
    }
}

impl From<Clock> for [u64; 2] {
    fn from(clock: Clock) -> Self {
        [clock.played, clock.waited].map(|time| time.as_millis() as u64)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TimeLimits {
    pub frame: Option<Duration>,
    pub shot: Option<Duration>,
}

impl TimeLimits {
    /// Any shot clock that the players have agreed on.
    pub fn agreed(options: &Options) -> Self {
        let seconds = options.shot_clock_seconds;
        Self { frame: None, shot: (seconds > 0).then(|| Duration::from_secs(seconds.into())) }
    }
}

impl Frame {
    fn time_limits(&self) -> TimeLimits {
        self.referee.time_limits(&self.state, self.state.clock.played)
    }

    /// What is left of a frame that is played against the clock.
    pub fn time_left(&self) -> Option<Duration> {
        let Clock { played, waited } = self.state.clock;
        self.time_limits().frame.map(|limit| limit.saturating_sub(played + waited))
    }

    /// What is left on the shot clock, while one is running.
    pub fn shot_time_left(&self) -> Option<Duration> {
        let limit = self.time_limits().shot.filter(|_| self.turn() == Turn::Stroke && !self.is_break_off());
        limit.map(|limit| limit.saturating_sub(self.state.clock.waited))
    }

    /// How long the striker may take before either clock runs out, while one is running.
    pub(crate) fn time_to_strike(&self) -> Option<Duration> {
        let frame = self.time_left().filter(|_| self.turn() == Turn::Stroke && !self.is_break_off());
        frame.into_iter().chain(self.shot_time_left()).min()
    }

    /// Lets time pass with the striker at the table. If a clock runs out, the rest is dropped and the referee rules.
    pub(crate) fn wait(&mut self, time: Duration) -> Result<Option<Ruling>, NotAllowed> {
        self.expect_stroke()?;
        let allowed = self.time_to_strike().ok_or(NotAllowed(Reason::NoClock))?;
        self.state.clock.waited += time.min(allowed);
        Ok(if time < allowed {
            None
        } else if self.time_left() == Some(Duration::ZERO) {
            let mut ruling = Ruling::blank(&self.state, self.ball_on(), BallSet::EMPTY);
            ruling.note(Remark::NoStroke);
            self.run_clock(Duration::ZERO, &mut ruling);
            Some(Ruling { winner: self.winner(), ..ruling })
        } else {
            Some(self.rule_on(Declaration::None, &Report::default(), self.balls().to_vec(), true))
        })
    }

    /// Adds the time for which the balls ran, restarts the shot clock, and calls time if it is up.
    pub(super) fn run_clock(&mut self, running: Duration, ruling: &mut Ruling) {
        let clock = &mut self.state.clock;
        *clock = Clock { played: clock.played + clock.waited + running, waited: Duration::ZERO };
        if self.time_left() == Some(Duration::ZERO) && self.outcome().is_none() {
            self.referee.call_time(&mut self.state, ruling);
        }
    }
}
