//! All that the event loop keeps for one ball. It lies together, so that a shot is set up in one pass.

use glam::DVec2;

use super::{Ball, boundary::Boundary, broad_phase::Bounds, contact::ContactHistory, motion::Motion};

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

/// What is due to happen to a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Due {
    PhaseEnd,
    Boundary(Boundary),
    /// It meets the other ball with this index.
    Impact(u16),
    /// It reaches the edge of its box in the grid.
    Refresh,
}

/// A ball's next event. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    /// What would happen with no other ball on the table, and when.
    pub alone: Due,
    pub alone_time: f64,
    pub time: f64,
    /// The ball that it meets then, if that is sooner, and that ball's revision when this was found.
    pub partner: u16,
    pub partner_revision: u32,
    /// Counts the changes to this ball's motion.
    pub revision: u32,
    /// The box that it stays in until `alone_time`. Not kept until its motion first changes.
    pub bounds: Bounds,
}

impl Forecast {
    const NOTHING: Self = Self {
        alone: Due::PhaseEnd,
        alone_time: f64::INFINITY,
        time: f64::INFINITY,
        partner: 0,
        partner_revision: 0,
        revision: 0,
        bounds: Bounds::EMPTY,
    };

    #[inline(always)]
    pub fn note_alone(&mut self, time: f64, due: Due, bounds: Bounds) {
        (self.alone_time, self.alone, self.bounds) = (time, due, bounds);
        // Until its impacts are predicted the ball has no future, so that a pair is never examined twice.
        self.time = f64::NEG_INFINITY;
    }
}
