//! A stroke at a position, and following it for a bounded while.

use glam::DVec2;

#[cfg(any(feature = "gui", test))]
use crate::maths::turn_deg;
use crate::{
    physics::{Ball, CueRoom, Event, EventKind, Physics, Simulation, Stroke},
    rules::Frame,
    table::Table,
};

/// How far a trial is followed, in seconds and in events, so that neither a frictionless cloth nor a crowd holds it up.
const LOOK_AHEAD: f64 = 120.0;
const MAX_EVENTS: usize = 1000;
/// A cushion met within this many radii of the object ball is part of the hit, as when a ball lies on the rail.
const RAIL_FIRST_RADII: f64 = 5.0;

/// A stroke about to be played, or just played, and the position before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlannedStroke<'a> {
    pub table: &'a Table,
    pub physics: &'a Physics,
    pub balls: &'a [Ball],
    pub cue_ball: usize,
    pub stroke: Stroke,
}

/// The cue ball's first impact with another ball.
#[derive(Clone, Debug)]
pub(super) struct Hit {
    pub ball: usize,
    /// The simulation, stopped just after the impact.
    pub simulation: Simulation,
}

impl Hit {
    /// The velocity with which the object ball sets off.
    pub fn departure(&self) -> DVec2 {
        self.simulation.ball(self.ball).velocity
    }
}

/// Whether a cushion that the cue ball meets at some place is part of its hit on a ball.
pub(super) fn is_rail_first(place: DVec2, ball: &Ball) -> bool {
    place.distance(ball.position) < RAIL_FIRST_RADII * ball.radius
}

/// The next event of a trial, until its limits are reached.
pub(super) fn next_event(simulation: &mut Simulation) -> Option<Event> {
    if simulation.events().len() >= MAX_EVENTS {
        return None;
    }
    simulation.step(LOOK_AHEAD).ok().flatten().copied()
}

impl<'a> PlannedStroke<'a> {
    pub(super) fn in_frame(frame: &'a Frame, physics: &'a Physics, stroke: Stroke) -> Self {
        Self { table: frame.table(), physics, balls: frame.balls(), cue_ball: frame.cue_ball(), stroke }
    }

    #[cfg(any(feature = "gui", test))]
    pub(super) fn aimed(&self, aim_deg: f64) -> Self {
        Self { stroke: Stroke { aim_deg, ..self.stroke }, ..*self }
    }

    /// The simulation at time zero, unless the stroke cannot be played.
    pub(super) fn start(&self) -> Option<Simulation> {
        let cue = self.balls.get(self.cue_ball).filter(|cue| cue.is_on_table())?;
        self.stroke.apply(*cue, self.physics).ok()?;
        Some(Simulation::struck(self.table, *self.physics, self.balls, self.cue_ball, &self.fitted()))
    }

    /// How many metres a ball that is struck to some velocity would roll.
    pub(super) fn rolls_for(&self, velocity: DVec2) -> f64 {
        // A ball struck without spin rolls at five sevenths of its first speed.
        let rolling_speed = velocity.length() * 5.0 / 7.0;
        rolling_speed * rolling_speed / (2.0 * self.physics.roll_friction * self.physics.gravity)
    }

    fn fitted(&self) -> Stroke {
        CueRoom::new(self.table, self.physics, self.balls, self.cue_ball).fit(self.stroke)
    }

    /// The first hit, if the cue ball goes straight to it rather than off a cushion.
    pub(super) fn direct_hit(&self) -> Option<Hit> {
        let mut simulation = self.start()?;
        let mut bounce: Option<DVec2> = None;
        while let Some(event) = next_event(&mut simulation) {
            if let Some(ball) = event.partner_of(self.cue_ball) {
                let is_direct = bounce.is_none_or(|place| is_rail_first(place, &self.balls[ball]));
                return is_direct.then_some(Hit { ball, simulation });
            }
            if event.kind() == EventKind::Cushion(self.cue_ball) && bounce.replace(event.position).is_some() {
                break;
            }
        }
        None
    }

    /// The aim at which another tip sends the first ball hit the same way as this stroke does.
    #[cfg(any(feature = "gui", test))]
    pub fn aim_for_tip(&self, tip: DVec2) -> Option<f64> {
        let hit = self.direct_hit()?;
        Self { stroke: Stroke { tip, ..self.stroke }, ..*self }.aim_to_send(hit.ball, hit.departure().try_normalize()?)
    }

    /// The aim at which this stroke sends a ball along a heading, allowing for squirt, swerve and throw but for nothing
    /// that is in the way. The search starts from the present aim, and fails if that misses the ball.
    #[cfg(any(feature = "gui", test))]
    pub(super) fn aim_to_send(&self, ball: usize, heading: DVec2) -> Option<f64> {
        let open = Table::open();
        let pair = [self.balls[self.cue_ball], self.balls[ball]];
        let [cue, object] = pair.map(|ball| ball.position);
        let alone = PlannedStroke { table: &open, balls: &pair, cue_ball: 0, stroke: self.fitted(), ..*self };
        let mut aim_deg = self.stroke.aim_deg;
        let mut correction_deg = 0.0;
        let mut has_hit = false;
        for _ in 0..10 {
            let Some(hit) = alone.aimed(aim_deg + correction_deg).direct_hit() else {
                // A correction can overshoot the edge of the ball on a fine cut.
                correction_deg /= 2.0;
                continue;
            };
            aim_deg += correction_deg;
            has_hit = true;
            let contact = hit.simulation.ball(0).position;
            let sent = hit.departure().try_normalize()?;
            let wanted_contact =
                object + DVec2::new(sent.dot(heading), sent.perp_dot(heading)).rotate(contact - object);
            correction_deg = turn_deg(contact - cue, wanted_contact - cue);
            if correction_deg.abs() < 1e-4 {
                break;
            }
        }
        has_hit.then_some(aim_deg + correction_deg)
    }
}
