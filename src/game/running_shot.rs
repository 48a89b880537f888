//! A stroke in motion. Live play and replays run it the same way, so they agree to the last bit.

use super::{
    CommandError, Controller,
    log::{MAX_SECONDS, PhysicsChange, StrokeInput, StrokeRecord},
};
use crate::{
    physics::{Event, Physics, Simulation},
    rules::{Frame, MovedBall},
};

/// The computer's balls are stopped after this long, so that nobody sits through its stroke on a table without friction.
pub(crate) const COMPUTER_SECONDS: f64 = 30.0;
/// Balls that are still running after this many events are stopped where they are.
const MAX_EVENTS: usize = 200_000;

#[derive(Clone, Debug)]
pub(crate) struct RunningShot {
    pub input: StrokeInput,
    pub simulation: Simulation,
    /// How many of the input's physics changes have been reached.
    changes_made: usize,
    limit_seconds: f64,
}

impl RunningShot {
    pub fn start(frame: &Frame, physics: &Physics, input: StrokeInput) -> Result<Self, CommandError> {
        input.check(frame, physics)?;
        Ok(Self {
            simulation: frame.strike_as_given(&input.stroke, physics),
            input,
            changes_made: 0,
            limit_seconds: MAX_SECONDS,
        })
    }

    /// The same stroke, as played from a seat.
    pub(super) fn played_by(self, controller: Controller) -> Self {
        let is_computer = matches!(controller, Controller::Computer(_));
        // A stroke saved as pending may have a change of physics later than the limit.
        let last_change = self.input.physics_changes.last().map_or(0.0, |change| change.time);
        Self { limit_seconds: if is_computer { COMPUTER_SECONDS.max(last_change) } else { MAX_SECONDS }, ..self }
    }

    /// Whether any ball has further to go. Spin on the spot is not waited for.
    pub fn is_running(&self) -> bool {
        self.can_step() && self.simulation.time() < self.last_moment()
    }

    /// One sub-step: the next event no later than a time in seconds, under any change of physics that falls due first.
    pub fn step(&mut self, deadline: f64) -> Option<Event> {
        let deadline = if deadline > 0.0 { deadline.min(self.last_moment()) } else { 0.0 };
        loop {
            let change =
                self.input.physics_changes.get(self.changes_made).filter(|next| next.time <= deadline).copied();
            if self.can_step()
                && let Ok(Some(&event)) = self.simulation.step(change.map_or(deadline, |change| change.time))
            {
                return Some(event);
            }
            self.simulation.set_physics(change?.physics).expect("physics is checked before it is recorded");
            self.changes_made += 1;
        }
    }

    pub fn run_until(&mut self, seconds: f64) {
        while self.step(seconds).is_some() {}
    }

    /// Changes the physics now. `physics` must be valid.
    pub fn change_physics(&mut self, physics: Physics) {
        let time = self.take_over();
        self.input.physics_changes.push(PhysicsChange { time, physics });
        self.input.assistance.physics = true;
        self.run_until(time);
    }

    pub fn stop(&mut self) {
        self.input.assistance.stopped = true;
        self.input.stopped_at = Some(self.take_over());
    }

    /// Runs to the end and has the frame judge the result.
    pub fn finish(&mut self, frame: &mut Frame) -> StrokeRecord {
        self.run_until(MAX_SECONDS);
        if self.can_step() && self.limit_seconds < MAX_SECONDS {
            self.input.stopped_at.get_or_insert(self.limit_seconds);
        }
        let StrokeInput { stroke, declaration, .. } = self.input;
        let report = frame.watch(&stroke, declaration, &self.simulation);
        let rest = self.simulation.stopped_balls();
        let moved = MovedBall::between(frame.balls(), &rest);
        StrokeRecord { input: self.input.clone(), report, moved, ruling: frame.rule(declaration, &report, rest) }
    }

    /// Forgets what a resumed stroke still had coming, now that the player has stepped in, and returns the time.
    fn take_over(&mut self) -> f64 {
        let time = self.simulation.time();
        // A replay deals with all that is due at an instant before it makes a change there, so this must too.
        self.run_until(time);
        self.input.physics_changes.truncate(self.changes_made);
        self.input.stopped_at = None;
        time
    }

    fn last_moment(&self) -> f64 {
        self.input.stopped_at.unwrap_or(self.limit_seconds)
    }

    fn can_step(&self) -> bool {
        self.simulation.has_travelling_balls() && self.simulation.events().len() < MAX_EVENTS
    }
}
