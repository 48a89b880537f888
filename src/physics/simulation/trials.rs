//! Many strokes from one position, as a search plays them.

use glam::DVec2;

use super::{Simulation, USUAL_EVENTS};
use crate::{
    physics::{Ball, Physics, Stroke, energy::Accounting},
    table::Table,
};

/// Balls at rest, set up once for any number of trials.
#[derive(Clone, Debug)]
pub(crate) struct TrialTable(Simulation);

impl TrialTable {
    /// The set-up must be known to be valid.
    pub fn new(table: &Table, physics: Physics, balls: &[Ball]) -> Self {
        let mut at_rest = Simulation::at_rest(table, physics, balls);
        at_rest.schedule.lay_out(balls);
        at_rest.accounting = Accounting::None;
        Self(at_rest)
    }

    /// The same shot as [`Simulation::struck`] gives with one ball moved to a place, but every event's energy is zero.
    pub fn strike(&self, struck: usize, from: DVec2, stroke: &Stroke) -> Simulation {
        let mut shot = self.0.clone();
        shot.events.reserve_exact(USUAL_EVENTS);
        let ball = &mut shot.bodies[struck].motion.ball;
        ball.position = from;
        let ball = *ball;
        shot.strike(struck, ball, stroke);
        shot
    }
}

impl Simulation {
    /// Runs until the balls lie where they will stay, without waiting for spin on the spot. It gives up at a time in
    /// seconds, or at a number of events.
    pub(crate) fn run_out(&mut self, deadline: f64, max_events: usize) {
        // The only error is a far higher limit on events.
        self.run(deadline, |shot| shot.has_travelling_balls() && shot.events.len() < max_events).ok();
    }
}
