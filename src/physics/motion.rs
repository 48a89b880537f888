//! A ball's path between two events, in closed form.

use glam::{DVec2, DVec3};

use super::{Ball, Physics, flight::Arc};
use crate::maths::rescaled;

/// Slower than this, in m/s, a slip or a roll is only rounding.
const NEGLIGIBLE_SPEED: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MotionPhase {
    Sliding,
    Rolling,
    Flying,
    /// Past a pocket's edge, but still high enough for the jaws to throw it out. Its phase ends when it is not.
    Falling,
    /// Turning on the spot.
    Spinning,
    Resting,
}

/// The curve `position + velocity·t + half_acceleration·t²`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parabola {
    pub position: DVec2,
    pub velocity: DVec2,
    pub half_acceleration: DVec2,
}

impl Parabola {
    pub fn at(&self, seconds: f64) -> DVec2 {
        self.position + (self.velocity + self.half_acceleration * seconds) * seconds
    }

    /// The same curve, timed from a later moment.
    pub fn after(&self, seconds: f64) -> Self {
        Self { position: self.at(seconds), velocity: self.velocity + self.half_acceleration * (2.0 * seconds), ..*self }
    }

    pub fn relative_to_point(&self, point: DVec2) -> Self {
        Self { position: self.position - point, ..*self }
    }
}

/// A ball's state at its last event, and the constant rates that hold until its phase ends.
///
/// Any later state is evaluated from here rather than from the last frame, which is why frames never change a result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub ball: Ball,
    pub half_acceleration: DVec2,
    /// The horizontal spin's rate of change, in rad/s².
    pub spin_rate: DVec2,
    /// How fast it slips if it slides, or goes if it rolls, in m/s.
    pub pace: f64,
    pub start: f64,
    pub end: f64,
    pub phase: MotionPhase,
    /// The ball whose impact began a flight.
    pub rebound_from: Option<u16>,
}

impl Motion {
    pub fn resting(ball: Ball, start: f64) -> Self {
        let (half_acceleration, spin_rate) = (DVec2::ZERO, DVec2::ZERO);
        Self {
            ball,
            half_acceleration,
            spin_rate,
            pace: 0.0,
            start,
            end: f64::INFINITY,
            phase: MotionPhase::Resting,
            rebound_from: None,
        }
    }

    /// Over a pocket, where it will be too deep to come out at `end`. Its depth follows from that, so its height is zero.
    pub fn falling(ball: Ball, start: f64, end: f64) -> Self {
        Self { end, phase: MotionPhase::Falling, ..Self::resting(Ball { height: 0.0, climb: 0.0, ..ball }, start) }
    }

    #[cold]
    fn flying(ball: Ball, start: f64, physics: &Physics) -> Self {
        let landing_speed = (ball.climb * ball.climb + 2.0 * physics.gravity * ball.height).sqrt();
        let seconds = if ball.climb < 0.0 {
            2.0 * ball.height / (landing_speed - ball.climb)
        } else {
            (landing_speed + ball.climb) / physics.gravity
        };
        Self { end: start + seconds, phase: MotionPhase::Flying, ..Self::resting(ball, start) }
    }

    #[inline(never)]
    pub fn new(ball: Ball, start: f64, physics: &Physics) -> Self {
        if ball.height > 0.0 || ball.climb > 0.0 {
            return Self::flying(ball, start, physics);
        }
        let travelling = Self::sliding(ball, start, physics).or_else(|| Self::rolling(ball, start, physics));
        travelling.unwrap_or_else(|| Self::on_the_spot(ball, start, physics))
    }

    /// The motion of a ball on the cloth, if it slips.
    #[inline(always)]
    pub fn sliding(ball: Ball, start: f64, physics: &Physics) -> Option<Self> {
        let slip = ball.slip();
        if slip.length_squared() <= NEGLIGIBLE_SPEED * NEGLIGIBLE_SPEED {
            return None;
        }
        let (slip_speed, deceleration) = (slip.length(), physics.slide_friction * physics.gravity);
        let acceleration = rescaled(slip, slip_speed, -deceleration);
        Some(Self {
            ball,
            half_acceleration: acceleration * 0.5,
            spin_rate: acceleration.perp() * (-2.5 / ball.radius),
            pace: slip_speed,
            start,
            end: start + slip_speed * (1.0 / (3.5 * deceleration)),
            phase: MotionPhase::Sliding,
            rebound_from: None,
        })
    }

    /// The motion of a ball that does not slip, if it travels.
    #[inline(always)]
    pub fn rolling(ball: Ball, start: f64, physics: &Physics) -> Option<Self> {
        let speed = ball.velocity.length();
        if ball.velocity.length_squared() <= NEGLIGIBLE_SPEED * NEGLIGIBLE_SPEED {
            return None;
        }
        let (deceleration, per_radius) = (physics.roll_friction * physics.gravity, 1.0 / ball.radius);
        let acceleration = rescaled(ball.velocity, speed, -deceleration);
        Some(Self {
            ball: Ball { spin: (ball.velocity.perp() * per_radius).extend(ball.spin.z), ..ball },
            half_acceleration: acceleration * 0.5,
            spin_rate: acceleration.perp() * per_radius,
            pace: speed,
            start,
            end: start + speed * (1.0 / deceleration),
            phase: MotionPhase::Rolling,
            rebound_from: None,
        })
    }

    #[inline(always)]
    pub fn on_the_spot(ball: Ball, start: f64, physics: &Physics) -> Self {
        let side = ball.spin.z;
        let still = Self::resting(Ball { velocity: DVec2::ZERO, spin: DVec3::new(0.0, 0.0, side), ..ball }, start);
        if side == 0.0 {
            return still;
        }
        Self { end: start + side.abs() / physics.spin_decay, phase: MotionPhase::Spinning, ..still }
    }

    /// Becomes the same ball's next motion on the cloth. Field by field, because the compiler builds a whole one on the
    /// stack, and reading that back in wider pieces than it was written in stalls the processor.
    #[inline(always)]
    pub fn follow_with(&mut self, next: &Self) {
        let (ball, Ball { position, velocity, spin, height, climb, .. }) = (&mut self.ball, next.ball);
        (ball.position, ball.velocity, ball.height, ball.climb) = (position, velocity, height, climb);
        (ball.spin.x, ball.spin.y, ball.spin.z) = (spin.x, spin.y, spin.z);
        (self.half_acceleration, self.spin_rate, self.pace) = (next.half_acceleration, next.spin_rate, next.pace);
        (self.start, self.end, self.phase, self.rebound_from) = (next.start, next.end, next.phase, None);
    }

    /// The path from its start.
    pub fn path(&self) -> Parabola {
        Parabola {
            position: self.ball.position,
            velocity: self.ball.velocity,
            half_acceleration: self.half_acceleration,
        }
    }

    pub fn path_from(&self, time: f64) -> Parabola {
        self.path().after(time - self.start)
    }

    /// The path from a time, with its height.
    pub fn arc_from(&self, time: f64, gravity: f64) -> Arc {
        let (path, gravity) = (self.path(), if self.is_flying() { gravity } else { 0.0 });
        let half_acceleration = path.half_acceleration.extend(-0.5 * gravity);
        Arc { position: self.ball.place(), velocity: self.ball.course(), half_acceleration }.after(time - self.start)
    }

    /// The ball at a later time with only its position and velocity brought up to date, which is all that detection
    /// reads.
    pub fn course_at(&self, time: f64) -> Ball {
        let Parabola { position, velocity, .. } = self.path_from(time);
        Ball { position, velocity, ..self.ball }
    }

    #[inline(always)]
    pub fn ball_at(&self, time: f64, physics: &Physics) -> Ball {
        if !self.touches_cloth() {
            let Arc { position, velocity, .. } = self.arc_from(time, physics.gravity);
            return Ball { position: position.truncate(), height: position.z.max(0.0), climb: velocity.z, ..self.ball };
        }
        self.ball_on_cloth_at(time, physics)
    }

    /// The same for a ball that is known to touch the cloth.
    #[inline(always)]
    pub fn ball_on_cloth_at(&self, time: f64, physics: &Physics) -> Ball {
        let (elapsed, path, spin) = (time - self.start, self.path_from(time), self.ball.spin);
        let worn = physics.spin_decay * elapsed;
        let side = if spin.z.abs() > worn { spin.z - worn.copysign(spin.z) } else { 0.0 };
        let spin = (spin.truncate() + self.spin_rate * elapsed).extend(side);
        Ball { position: path.position, velocity: path.velocity, spin, ..self.ball }
    }

    pub fn travels(&self) -> bool {
        !matches!(self.phase, MotionPhase::Spinning | MotionPhase::Resting)
    }

    pub fn is_flying(&self) -> bool {
        self.phase == MotionPhase::Flying
    }

    pub fn touches_cloth(&self) -> bool {
        !matches!(self.phase, MotionPhase::Flying | MotionPhase::Falling)
    }
}
