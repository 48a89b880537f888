//! What an impact does: an impulse along the contact normal, and friction across it.

use glam::{DVec2, DVec3};

use super::{Ball, Physics, contact::Release};
use crate::maths::{acute_angle, decay, greater, lesser, rescaled};

/// The share of its slip whose removal by friction stops a solid sphere slipping.
pub(super) const STOPS_SLIP: f64 = 2.0 / 7.0;

/// Above this closing speed, in m/s, cushion rubber gives back less.
const FALLOFF_ONSET: f64 = 2.0;

/// Exchanges velocity between two touching spheres along the line of their centres.
///
/// Momentum is kept, and they part at `restitution` times the speed at which they closed. Equal balls at a
/// restitution of 1 swap their normal velocities. Spheres that are already parting are left alone.
///
/// This is the engine's whole response between smooth balls. With friction it calls [`exchange_velocity`].
///
/// ```
/// use screwback::{DVec2, physics::{Ball, respond::exchange_along_normal}};
///
/// let mut cue = Ball::new(DVec2::ZERO, 0.125, 0.25).sliding(DVec2::new(2.0, 1.0));
/// let mut object = Ball::new(DVec2::new(0.25, 0.0), 0.125, 0.25);
/// exchange_along_normal(&mut cue, &mut object, 1.0);
/// assert_eq!((cue.velocity, object.velocity), (DVec2::new(0.0, 1.0), DVec2::new(2.0, 0.0)));
/// ```
pub fn exchange_along_normal(a: &mut Ball, b: &mut Ball, restitution: f64) {
    let normal = (b.position - a.position).normalize_or_zero();
    let closing = (a.velocity - b.velocity).dot(normal);
    exchange_velocity(a, b, normal * normal_change(closing, restitution * closing));
}

/// Takes `change`, in m/s, off a's velocity relative to b's, keeping momentum. Every impact between balls ends here.
///
/// Along the line of centres the change is the closing speed plus the parting speed. Across it, it is what friction
/// takes off the slip. Returns the share that each ball bore, which is the other's share of their mass.
pub fn exchange_velocity(a: &mut Ball, b: &mut Ball, change: DVec2) -> (f64, f64) {
    let per_mass = 1.0 / (a.mass + b.mass);
    let (share_a, share_b) = (b.mass * per_mass, a.mass * per_mass);
    a.velocity -= change * share_a;
    b.velocity += change * share_b;
    (share_a, share_b)
}

fn normal_change(closing: f64, parting: f64) -> f64 {
    greater(closing + parting, 0.0)
}

/// A whole impact between two balls, with throw and spin transfer. Returns the closing speed.
pub(super) fn collide_balls(a: &mut Ball, b: &mut Ball, restitution: f64, physics: &Physics, release: Release) -> f64 {
    if a.height != b.height || a.climb != b.climb {
        return collide_aloft(a, b, restitution, physics, release);
    }
    let offset = b.position - a.position;
    let normal = rescaled(offset, offset.length(), 1.0);
    let (relative, tangent) = (a.velocity - b.velocity, normal.perp());
    let closing = relative.dot(normal);
    let (rebound, [constant, fading, _]) = (restitution * closing, physics.ball_friction);
    if constant + fading == 0.0 && rebound >= release.min_parting {
        exchange_along_normal(a, b, restitution);
        return closing;
    }
    let normal_change = normal_change(closing, greater(rebound, release.min_parting));

    // The surfaces slip along the tangent (x) and vertically (y).
    let surface = a.spin * a.radius + b.spin * b.radius;
    let slip = DVec2::new(relative.dot(tangent) + surface.z, surface.truncate().perp_dot(normal));
    let friction = ball_friction(slip.length(), physics);
    let grip = slip * slip_removed(release.grip * normal_change * friction, slip.length_squared());

    let (share_a, share_b) = exchange_velocity(a, b, normal * normal_change + tangent * grip.x);
    let twist = (tangent * -grip.y).extend(grip.x) * 2.5;
    a.spin -= twist * (share_a / a.radius);
    b.spin -= twist * (share_b / b.radius);
    a.climb -= grip.y * share_a;
    b.climb += grip.y * share_b;
    closing
}

/// The same where the line of centres is tilted, or one ball is passing the other's level.
#[cold]
fn collide_aloft(a: &mut Ball, b: &mut Ball, restitution: f64, physics: &Physics, release: Release) -> f64 {
    let normal = (b.place() - a.place()).normalize();
    let closing = (a.course() - b.course()).dot(normal);
    let normal_change = normal_change(closing, (restitution * closing).max(release.min_parting));
    let slip = slip_across(a.course() - b.course(), a.spin * a.radius + b.spin * b.radius, normal);
    let friction = ball_friction(slip.length(), physics);
    let grip = slip * slip_removed(release.grip * normal_change * friction, slip.length_squared());
    exchange_in_space(a, b, normal, normal_change, grip);
    closing
}

/// [`exchange_velocity`] with a climb: so many m/s along the normal, and friction's `grip` across it, which spins both.
fn exchange_in_space(a: &mut Ball, b: &mut Ball, normal: DVec3, normal_change: f64, grip: DVec3) {
    let (change, twist) = (normal * normal_change + grip, normal.cross(grip) * 2.5);
    let (share_a, share_b) = exchange_velocity(a, b, change.truncate());
    a.climb -= change.z * share_a;
    b.climb += change.z * share_b;
    a.spin -= twist * (share_a / a.radius);
    b.spin -= twist * (share_b / b.radius);
}

/// The velocity of one ball's surface over another's where they touch, from its velocity relative to the other's, and
/// the sum of their spins times their radii.
pub(super) fn slip_across(relative: DVec3, turning: DVec3, normal: DVec3) -> DVec3 {
    relative.reject_from_normalized(normal) + turning.cross(normal)
}

/// Marlow's curve.
#[inline(always)]
pub(super) fn ball_friction(slip_speed: f64, physics: &Physics) -> f64 {
    let [constant, fading, fade_rate] = physics.ball_friction;
    if fading == 0.0 { constant } else { constant + fading * decay(fade_rate * slip_speed) }
}

/// Han's (2005) cushion as one impulse at the nose, for a ball whose centre is below it. `inward` points into the
/// rubber. The slate takes the impulse's vertical part. Returns the closing speed.
#[inline(always)]
pub(super) fn collide_cushion(
    ball: &mut Ball,
    inward: DVec2,
    is_over_slate: bool,
    physics: &Physics,
    release: Release,
) -> f64 {
    let closing = ball.velocity.dot(inward);
    let mut nose = physics.cushion_nose;
    if ball.height != 0.0 {
        std::hint::cold_path();
        nose -= ball.height / ball.radius;
    }
    let level = (1.0 - nose * nose).sqrt();
    let normal: DVec3 = (inward * level).extend(nose);
    let normal_change = (1.0 + cushion_restitution(closing, physics)) * greater(closing * level, 0.0);

    let slip = ball.velocity.extend(0.0) + ball.spin.cross(normal) * ball.radius - normal * (closing * level);
    let friction = cushion_friction(ball.velocity.perp_dot(inward).abs(), closing, physics);
    let grip = slip * slip_removed(release.grip * friction * normal_change, slip.length_squared());
    let change = normal * normal_change + grip;
    ball.velocity -= change.truncate();
    ball.spin -= normal.cross(grip) * (2.5 / ball.radius);
    if physics.cushion_slate && is_over_slate {
        grip_cloth(ball, release.grip * change.z, physics);
    }

    // Without its vertical part, a dead cushion's impulse would not stop the ball.
    ball.velocity -= inward * greater(ball.velocity.dot(inward) + release.min_parting, 0.0);
    closing
}

/// The same for a ball whose centre is above the nose, and is thrown upwards. `normal` points at the nose.
pub(super) fn collide_nose(ball: &mut Ball, normal: DVec3, physics: &Physics, release: Release) -> f64 {
    let (closing, across) = (ball.course().dot(normal), ball.course().reject_from_normalized(normal));
    let parting = (cushion_restitution(closing, physics) * closing).max(release.min_parting);
    let normal_change = normal_change(closing, parting);
    let slip = across + ball.spin.cross(normal) * ball.radius;
    let friction = cushion_friction(across.length(), closing, physics);
    let grip = slip * slip_removed(release.grip * friction * normal_change, slip.length_squared());
    ball.push(-(normal * normal_change + grip));
    ball.spin -= normal.cross(grip) * (2.5 / ball.radius);
    closing
}

fn cushion_restitution(closing: f64, physics: &Physics) -> f64 {
    physics.cushion_restitution / (1.0 + physics.cushion_falloff * greater(closing - FALLOFF_ONSET, 0.0))
}

/// For a ball with some speed along the cushion and some into it.
#[inline(always)]
fn cushion_friction(along: f64, closing: f64, physics: &Physics) -> f64 {
    if physics.cushion_friction_slope == 0.0 {
        return physics.cushion_friction;
    }
    physics.cushion_friction * (1.0 + physics.cushion_friction_slope * acute_angle(along, closing.abs()))
}

/// The cloth's friction on a ball that is pressed into it by an impulse, in m/s.
#[inline(always)]
pub(super) fn grip_cloth(ball: &mut Ball, pressed: f64, physics: &Physics) {
    let slip = ball.slip();
    let grip = slip * slip_removed(physics.slide_friction * greater(pressed, 0.0), slip.length_squared());
    ball.velocity -= grip;
    ball.spin += (grip.perp() * (2.5 / ball.radius)).extend(0.0);
}

/// The friction impulse as a fraction of the slip: Coulomb's limit, or the 2/7 that stops a solid sphere slipping.
#[inline(always)]
fn slip_removed(coulomb_limit: f64, slip_squared: f64) -> f64 {
    // The root and the division overlap. The floor is far below any slip that matters, and keeps the share finite.
    let slip_squared = greater(slip_squared, 1e-200);
    lesser(coulomb_limit * (slip_squared.sqrt() * (1.0 / slip_squared)), STOPS_SLIP)
}
