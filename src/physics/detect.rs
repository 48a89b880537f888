//! When things meet: continuous collision detection.

use glam::{DVec2, DVec3};

use super::{Ball, flight::Arc, motion::Parabola};
use crate::maths::{greater, lesser};

/// A path that dips less than this into a surface, in metres, only brushes it. Without the allowance, rounding would
/// knock a ball off a cushion that it is rolling along.
pub(super) const BRUSH: f64 = 1e-12;
/// A gap this small, in metres, is a contact.
const TOUCH: f64 = 1e-14;
/// A path that is headed this far into a surface, in metres, is far from only brushing it.
const SQUARE_DIP: f64 = 1e-6;

/// How far two spheres reach into each other, in metres. They overlap if this is positive; if it is negative, it is
/// the gap between them.
///
/// ```
/// use screwback::{DVec2, physics::{Ball, detect::overlap}};
///
/// let small = Ball::new(DVec2::ZERO, 0.02, 0.1);
/// assert!(overlap(&small, &Ball::new(DVec2::new(0.04, 0.0), 0.03, 0.3)) > 0.0);
/// assert!(overlap(&small, &Ball::new(DVec2::new(0.06, 0.0), 0.03, 0.3)) < 0.0);
/// ```
pub fn overlap(a: &Ball, b: &Ball) -> f64 {
    a.radius + b.radius - a.place().distance(b.place())
}

/// The seconds until two spheres on the cloth, at constant velocities, touch, if they ever do.
///
/// Spheres that already touch or overlap meet at once if they are closing, and never if they are parting.
///
/// ```
/// use screwback::{DVec2, physics::{Ball, detect::time_of_impact}};
///
/// let cue = Ball::new(DVec2::ZERO, 0.125, 0.1).sliding(DVec2::new(2.0, 0.0));
/// let object = Ball::new(DVec2::new(1.25, 0.0), 0.125, 0.1);
/// assert_eq!(time_of_impact(&cue, &object), Some(0.5));
/// ```
pub fn time_of_impact(a: &Ball, b: &Ball) -> Option<f64> {
    straight_impact(a.position - b.position, a.velocity - b.velocity, a.radius + b.radius)
}

/// The seconds until two spheres touch while the cloth slows or bends them, if that is within `horizon` seconds.
///
/// `acceleration` is a's less b's, in m/s². The engine asks this of every pair of balls that could meet. With no
/// acceleration it is [`time_of_impact`].
///
/// ```
/// use screwback::{DVec2, physics::{Ball, detect::time_of_impact_accelerating}};
///
/// let cue = Ball::new(DVec2::ZERO, 0.125, 0.1).sliding(DVec2::new(2.5, 0.0));
/// let object = Ball::new(DVec2::new(1.25, 0.0), 0.125, 0.1);
/// let time = time_of_impact_accelerating(&cue, &object, DVec2::new(-2.0, 0.0), 1.0);
/// assert!(time.is_some_and(|time| (time - 0.5).abs() < 1e-12));
/// ```
#[inline(always)]
pub fn time_of_impact_accelerating(a: &Ball, b: &Ball, acceleration: DVec2, horizon: f64) -> Option<f64> {
    if acceleration == DVec2::ZERO {
        return time_of_impact(a, b).filter(|&time| time <= horizon);
    }
    let (position, velocity) = (a.position - b.position, a.velocity - b.velocity);
    bent_impact(&Parabola { position, velocity, half_acceleration: acceleration * 0.5 }, a.radius + b.radius, horizon)
}

/// The first root of ‖offset + velocity·t‖ = reach.
fn straight_impact(offset: DVec2, velocity: DVec2, reach: f64) -> Option<f64> {
    let b = velocity.dot(offset);
    if b >= 0.0 {
        return None;
    }
    let c = offset.length_squared() - reach * reach;
    if c <= 0.0 {
        return Some(0.0);
    }
    // Both forms are b² − ac, by Lagrange's identity. The first cancels for a distant ball, the second for a near one.
    let (a, miss) = (velocity.length_squared(), velocity.perp_dot(offset));
    let discriminant = if c < reach * reach { b * b - a * c } else { a * reach * reach - miss * miss };
    (discriminant >= 0.0).then(|| c / (discriminant.sqrt() - b))
}

/// The first time, up to `horizon`, at which a path closes to within `reach` of the origin.
///
/// This is the first closing root of a quartic. The tangent line nearest the path shields the whole circle, and the
/// time to reach a line is a quadratic's root. Stepping from tangent to tangent can therefore never pass a contact,
/// and it converges on one as fast as Newton's method.
#[inline(always)]
pub(super) fn curved_impact(path: &Parabola, reach: f64, horizon: f64) -> Option<f64> {
    if path.half_acceleration == DVec2::ZERO {
        return straight_impact(path.position, path.velocity, reach).filter(|&time| time <= horizon);
    }
    bent_impact(path, reach, horizon)
}

/// The same for a path that is known to accelerate.
#[inline(always)]
fn bent_impact(path: &Parabola, reach: f64, horizon: f64) -> Option<f64> {
    if clearly_misses(path, reach, horizon) {
        return None;
    }
    // Few paths get this far, so the callers need not keep their registers ready for it.
    std::hint::cold_path();
    close_in(*path, reach, horizon)
}

#[inline(never)]
fn close_in(mut path: Parabola, reach: f64, horizon: f64) -> Option<f64> {
    if let Some(time) = rolling_impact(&path, reach, horizon) {
        return (time <= horizon).then_some(time);
    }
    let (touching_squared, mut elapsed) = ((reach + TOUCH) * (reach + TOUCH), 0.0);
    let mut distance_squared = path.position.length_squared();
    // Even a graze halves its distance from the contact with every step, so this bound is never the exit.
    for _ in 0..256 {
        // Everything is scaled by the distance, which saves dividing by it.
        let distance = distance_squared.sqrt();
        let (rate, curve) = (path.position.dot(path.velocity), path.position.dot(path.half_acceleration));
        let step = sink_time(distance_squared - reach * distance, rate, curve, horizon - elapsed, BRUSH * distance)?;
        elapsed += step;
        path = path.after(step);
        distance_squared = path.position.length_squared();
        if distance_squared <= touching_squared {
            break;
        }
        if let Some(last_step) = imminent_impact(&path, distance_squared - reach * reach, reach) {
            return Some(elapsed + last_step).filter(|&time| time <= horizon);
        }
    }
    Some(elapsed)
}

/// The contact of a path that slows along a straight line, as a ball's does that rolls towards something at rest. It is
/// infinite if the path stops well short, and `None` for any other path, or one that may only brush.
#[inline(always)]
fn rolling_impact(path: &Parabola, reach: f64, horizon: f64) -> Option<f64> {
    /// A path that bends less than this, in metres, is straight but for rounding.
    const BEND: f64 = 4e-15;
    let Parabola { position, velocity, half_acceleration } = *path;
    let (speed_squared, rate, miss) = (velocity.length_squared(), position.dot(velocity), velocity.perp_dot(position));
    let (bend, slowing) = (velocity.perp_dot(half_acceleration) * horizon * horizon, -velocity.dot(half_acceleration));
    let (excess, inside) = (position.length_squared() - reach * reach, speed_squared * reach * reach - miss * miss);
    let is_straight = (bend * bend <= BEND * BEND * speed_squared) & (slowing * horizon <= 0.500_001 * speed_squared);
    if !(is_straight & (rate < 0.0) & (excess > reach * SQUARE_DIP) & (inside > speed_squared * reach * SQUARE_DIP)) {
        return None;
    }
    // At its first speed it would take excess / closing. `left` is closing², less the share of its energy that it loses.
    let closing = inside.sqrt() - rate;
    let left = closing * (closing - 4.0 * excess * (slowing / speed_squared));
    let is_certain = left.abs() > 1e-3 * closing * closing;
    is_certain.then(|| if left > 0.0 { 2.0 * excess / (closing + left.sqrt()) } else { f64::INFINITY })
}

/// The contact of a path that is nearly there and closing squarely, which saves the last few tangents. `excess` is its
/// squared distance less `reach` squared.
///
/// So near, the quartic is all but a quadratic, whose root one step of Halley's method corrects. The result is `None`
/// unless the quartic falls all the way to that root, and the error that is left is less than [`TOUCH`].
#[inline(always)]
fn imminent_impact(path: &Parabola, excess: f64, reach: f64) -> Option<f64> {
    let Parabola { position, velocity, half_acceleration } = *path;
    // The quartic is excess + 2·rate·t + curve·t² + cubic·t³ + quartic·t⁴.
    let (rate, curve) = (position.dot(velocity), velocity.length_squared() + 2.0 * position.dot(half_acceleration));
    let (cubic, quartic) = (2.0 * velocity.dot(half_acceleration), half_acceleration.length_squared());
    let discriminant = rate * rate - curve * excess;
    // The second test leaves a path that only brushes to the tangents.
    if rate >= 0.0 || discriminant <= curve.abs() * reach * SQUARE_DIP {
        return None;
    }
    let root = discriminant.sqrt();
    let time = excess / (root - rate);
    let (squared, higher) = (time * time, quartic * time);
    let residual = (cubic + higher) * squared * time;
    let slope = (3.0 * cubic + 4.0 * higher) * squared - 2.0 * root;
    let bend = curve + (3.0 * cubic + 6.0 * higher) * time;
    let falls = (cubic.abs() + higher) * squared < 1e-3 * lesser(root, -rate);
    // The step leaves about residual³·(bend² + cubic·slope) / slope⁴ in the squared distance.
    let slope_squared = slope * slope;
    let left = residual.abs() * residual * residual * (bend * bend + (cubic.abs() + 4.0 * higher) * slope.abs());
    let is_exact = left < 0.1 * TOUCH * reach * slope_squared * slope_squared;
    (falls & is_exact).then(|| time - residual * slope / (slope_squared - residual * bend))
}

/// [`curved_impact`] in the air, against any convex solid. `nearest` gives the solid's nearest point to another.
pub(super) fn airborne_impact(arc: &Arc, reach: f64, horizon: f64, nearest: impl Fn(DVec3) -> DVec3) -> Option<f64> {
    let (mut arc, mut elapsed) = (*arc, 0.0);
    let mut offset = arc.position - nearest(arc.position);
    for _ in 0..256 {
        let distance = offset.length();
        let (rate, curve) = (offset.dot(arc.velocity), offset.dot(arc.half_acceleration));
        let step = sink_time((distance - reach) * distance, rate, curve, horizon - elapsed, BRUSH * distance)?;
        elapsed += step;
        arc = arc.after(step);
        offset = arc.position - nearest(arc.position);
        if offset.length_squared() <= (reach + TOUCH) * (reach + TOUCH) {
            break;
        }
    }
    Some(elapsed)
}

/// A test without roots or divisions that rejects most pairs: the path only recedes, or stays to one side.
fn clearly_misses(path: &Parabola, reach: f64, horizon: f64) -> bool {
    let chord = path.velocity + path.half_acceleration * horizon;
    let recedes = lesser(path.position.dot(path.velocity), path.position.dot(chord));
    // A parabola bows at most ‖A‖h²/4 away from its chord.
    let at_ends = chord.perp_dot(path.position);
    let at_bow = at_ends - chord.perp_dot(path.half_acceleration) * (0.25 * horizon * horizon);
    let needed = reach * reach * chord.length_squared();
    let aside = lesser(at_ends * at_bow, lesser(at_ends * at_ends, at_bow * at_bow)) - needed;
    // One comparison, since which of the two holds could not be predicted.
    greater(recedes, aside - f64::MIN_POSITIVE) >= 0.0
}

/// The first time, up to `horizon`, at which a path closes on a line that starts `gap` metres away against `normal`.
pub(super) fn line_impact(path: &Parabola, normal: DVec2, gap: f64, horizon: f64) -> Option<f64> {
    sink_time(gap, normal.dot(path.velocity), normal.dot(path.half_acceleration), horizon, BRUSH)
}

/// When `gap + rate·t + curve·t²` falls through zero on its way to below `-brush`. If it is no more than zero where
/// it starts to fall, that moment is the answer.
fn sink_time(gap: f64, rate: f64, curve: f64, horizon: f64, brush: f64) -> Option<f64> {
    let discriminant = rate * rate - 4.0 * curve * gap;
    let sunk_at_horizon = gap + (rate + curve * horizon) * horizon < -brush;
    let final_rate = rate + 2.0 * curve * horizon;
    if rate < 0.0 {
        let sinks = if final_rate > 0.0 { discriminant > 4.0 * curve * brush } else { sunk_at_horizon };
        return sinks.then(|| if gap <= 0.0 { 0.0 } else { 2.0 * gap / (greater(discriminant, 0.0).sqrt() - rate) });
    }
    (final_rate < 0.0 && sunk_at_horizon).then(|| (rate + greater(discriminant, 0.0).sqrt()) / (-2.0 * curve))
}
