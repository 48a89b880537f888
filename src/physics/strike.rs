//! The cue's blow.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Ball, ENGINE_VERSION, Physics,
    flight::settle,
    validate::{SPEED_RANGE, STRUCK_SPEED, SetupError, check_range},
};
use crate::maths::direction;

/// Between these elevations, in degrees, the cue comes to stand over the ball, and traps it against the slate.
const TRAPPING_DEG: [f64; 2] = [55.0, 75.0];
/// The first version of the engine in which the tip holds a trapped ball on the cue's line.
const HOLDING_ENGINE: u32 = 2;
/// A ball less than this from the cue ball, in metres, is moved while the tip is still pushing.
pub(super) const FROZEN_GAP: f64 = 1e-4;

/// How the cue meets the ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stroke {
    /// The cue's direction, anticlockwise from +x.
    pub aim_deg: f64,
    /// The cue's speed in m/s. The ball leaves about a third faster.
    pub speed: f64,
    /// Where the tip lands, left of and above the centre as seen down the cue, in ball radii.
    #[serde(default)]
    pub tip: DVec2,
    /// How far the butt is raised.
    #[serde(default)]
    pub elevation_deg: f64,
    /// See [`Stroke::as_played_in`].
    #[serde(skip)]
    pub(crate) predates_holding: bool,
}

impl Stroke {
    /// The slowest and fastest that a player, person or computer, can move the cue, in m/s.
    pub(crate) const SOFTEST: f64 = 0.08;
    pub(crate) const HARDEST: f64 = 9.0;

    /// A level stroke through the ball's centre, with the cue's speed in m/s.
    pub const fn new(aim_deg: f64, speed: f64) -> Self {
        Self { aim_deg, speed, tip: DVec2::ZERO, elevation_deg: 0.0, predates_holding: false }
    }

    /// The same stroke with the tip moved left and up, in ball radii.
    #[must_use]
    pub fn with_tip(self, left: f64, up: f64) -> Self {
        Self { tip: DVec2::new(left, up), ..self }
    }

    /// The same stroke with the butt raised.
    #[must_use]
    pub fn with_elevation(self, elevation_deg: f64) -> Self {
        Self { elevation_deg, ..self }
    }

    /// The same stroke, to be watched as some version of the engine launched it, so that a stored massé still pots.
    pub(crate) fn as_played_in(self, engine: u32) -> Self {
        Self { predates_holding: engine < HOLDING_ENGINE && self.elevation_deg > TRAPPING_DEG[0], ..self }
    }

    /// The version of the engine to store beside what comes of it.
    pub(crate) fn engine(&self) -> u32 {
        if self.predates_holding { HOLDING_ENGINE - 1 } else { ENGINE_VERSION }
    }

    /// The ball just after this stroke.
    ///
    /// # Errors
    /// If a number is out of range, or the tip would miscue.
    pub fn apply(&self, ball: Ball, physics: &Physics) -> Result<Ball, SetupError> {
        check_range(None, "aim_deg", self.aim_deg, &(-1e6..=1e6))?;
        check_range(None, "speed", self.speed, &SPEED_RANGE)?;
        check_range(None, "elevation_deg", self.elevation_deg, &(0.0..=90.0))?;
        let (offset, limit) = (self.tip.length(), physics.miscue_limit());
        // A tip clamped to the limit may be a rounding error beyond it.
        if offset.is_nan() || offset > limit + 1e-12 {
            return Err(SetupError::Miscue { offset, limit });
        }
        let struck = self.deliver(ball, physics);
        check_range(None, STRUCK_SPEED, struck.velocity.length(), &SPEED_RANGE)?;
        Ok(struck)
    }

    /// [`Stroke::apply`] for a stroke already known to be playable.
    pub(crate) fn deliver(&self, mut ball: Ball, physics: &Physics) -> Ball {
        let tip = if physics.is_textbook() { DVec2::ZERO } else { self.tip };
        let (aim, tilt) = (direction(self.aim_deg), direction(self.elevation_deg));
        let impulse = self.speed * ((1.0 + physics.tip_restitution) / yielding(tip, ball.mass, physics));
        ball.velocity += aim.rotate(squirt(tip.x, physics)) * (impulse * tilt.x);
        let level_spin = aim.rotate(DVec2::new(-tip.x * tilt.y, tip.y));
        ball.spin += level_spin.extend(-tip.x * tilt.x) * (2.5 * impulse / ball.radius);
        // The trapped share of the blow neither bounces the ball nor lets the cloth turn it: the tip is in the way.
        let free = ((TRAPPING_DEG[1] - self.elevation_deg) / (TRAPPING_DEG[1] - TRAPPING_DEG[0])).clamp(0.0, 1.0);
        let (landing_share, bouncing_share) = if self.predates_holding { (1.0, free) } else { (free, 1.0) };
        ball.climb -= impulse * tilt.y * landing_share;
        settle(&mut ball, physics.bed_restitution * bouncing_share, physics);
        ball
    }

    /// How much harder the blow is when the cue ball is frozen to a ball ahead, and the two move off as one along
    /// their line of centres (Alciatore, TP A.15). `None` if no ball is.
    pub(super) fn frozen_gain(&self, cue: &Ball, others: &[Ball], physics: &Physics) -> Option<f64> {
        let is_frozen = |other: &&Ball| {
            let reach = cue.radius + other.radius + FROZEN_GAP;
            other.position.distance_squared(cue.position) < reach * reach && other.is_on_table()
        };
        let share_borne = |other: &Ball| {
            let cos = direction(self.aim_deg).dot((other.position - cue.position).normalize())
                * direction(self.elevation_deg).x;
            (cos > 0.0).then(|| cos * cos * other.mass / (cue.mass + other.mass))
        };
        let borne = others.iter().filter(is_frozen).filter_map(share_borne).reduce(f64::max)?;
        let yielding = yielding(self.tip, cue.mass, physics);
        Some(yielding / (yielding - borne))
    }
}

/// How much the tip and the ball's surface together give way, for each m/s that the ball gains.
fn yielding(tip: DVec2, ball_mass: f64, physics: &Physics) -> f64 {
    1.0 + ball_mass / physics.cue_mass + 2.5 * tip.length_squared()
}

/// The ball's direction relative to the cue's: it is pushed away from the side struck (Alciatore, TP A.31).
fn squirt(left: f64, physics: &Physics) -> DVec2 {
    let square = 1.0 - left * left;
    DVec2::new(1.0 + physics.end_mass_ratio + 2.5 * square, -2.5 * left * square.sqrt()).normalize()
}
