//! All that the event loop keeps for one ball. It lies together, so that a shot is set up in one pass.

use glam::DVec2;

use super::{
    Ball,
    boundary::Boundary,
    broad_phase::Bounds,
    contact::ContactHistory,
    motion::{Motion, MotionPhase},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub motion: Motion,
    pub contact: ContactHistory,
    pub forecast: Forecast,
}

impl Body {
    /// Some balls, all brought to rest.
    #[inline(always)]
    pub fn all_resting(balls: &[Ball]) -> Vec<Self> {
        let blank = Self {
            motion: Motion::resting(Ball::new(DVec2::ZERO, 0.0, 0.0), 0.0),
            contact: ContactHistory::NONE,
            forecast: Forecast::NOTHING,
        };
        // Copying a blank and filling it in is far quicker than building each one and moving it here.
        let mut bodies = vec![blank; balls.len()];
        for (Self { motion: Motion { ball, .. }, .. }, given) in bodies.iter_mut().zip(balls) {
            (ball.position, ball.radius, ball.mass) = (given.position, given.radius, given.mass);
            (ball.pocket, ball.off_table) = (given.pocket, given.off_table);
        }
        bodies
    }
}

/// What is due to happen to a ball. It carries nothing, so that it is written and read whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Due {
    /// Its slide ends.
    Roll,
    /// Its roll ends, or its spin on the spot.
    Stop,
    Landing,
    /// It is too deep in a pocket to come out.
    Sinking,
    /// It meets [`Forecast::boundary`].
    Boundary,
    /// It meets [`Forecast::partner`].
    Impact,
    /// It reaches the edge of its box in the grid.
    Refresh,
}

impl Due {
    /// What a phase comes to if nothing is met.
    #[inline(always)]
    pub fn end_of(phase: MotionPhase) -> Self {
        match phase {
            MotionPhase::Sliding => Self::Roll,
            MotionPhase::Flying => Self::Landing,
            MotionPhase::Falling => Self::Sinking,
            MotionPhase::Rolling | MotionPhase::Spinning | MotionPhase::Resting => Self::Stop,
        }
    }
}

/// A ball's next event. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    /// What would happen with no other ball on the table, and when.
    pub alone: Due,
    pub alone_time: f64,
    pub time: f64,
    pub due: Due,
    pub boundary: Boundary,
    /// The last ball that it was found to meet, and that ball's revision then.
    pub partner: u16,
    pub partner_revision: u32,
    /// Counts the changes to this ball's motion.
    pub revision: u32,
    /// The box that it stays in until `alone_time`. Not kept until its motion first changes.
    pub bounds: Bounds,
}

impl Forecast {
    const NOTHING: Self = Self {
        alone: Due::Stop,
        alone_time: f64::INFINITY,
        time: f64::INFINITY,
        due: Due::Stop,
        boundary: Boundary::OffTable,
        partner: 0,
        partner_revision: 0,
        revision: 0,
        bounds: Bounds::EMPTY,
    };

    /// Expects no other ball to be met.
    #[inline(always)]
    pub fn reset(&mut self) {
        (self.time, self.due) = (self.alone_time, self.alone);
    }

    #[inline(always)]
    pub fn note_alone(&mut self, time: f64, due: Due, bounds: Bounds) {
        (self.alone_time, self.alone, self.bounds) = (time, due, bounds);
        // Until its impacts are predicted the ball has no future, so that a pair is never examined twice.
        self.time = f64::NEG_INFINITY;
    }
}
