//! Angles and random draws that give the same bits on every platform.

use glam::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The project's generator: its stream is fixed by its name, unlike `StdRng`'s.
pub(crate) type Random = Xoshiro256PlusPlus;

/// One of many independent generators that a single seed stands for.
pub(crate) fn random_stream(seed: u64, stream: u64) -> Random {
    Random::seed_from_u64(Random::seed_from_u64(seed).random::<u64>() ^ stream.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// A draw from the standard normal distribution, by the Box–Muller transform.
pub(crate) fn gaussian(random: &mut Random) -> f64 {
    let radius = (-2.0 * libm::log(1.0 - random.random::<f64>())).sqrt();
    radius * libm::cos(std::f64::consts::TAU * random.random::<f64>())
}

/// The unit vector at an angle anticlockwise from +x.
pub(crate) fn direction(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin)
}

/// A vector's angle anticlockwise from +x, from −180° to 180°.
pub(crate) fn heading_deg(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x).to_degrees()
}

/// The same angle, from −180° to 180°.
#[cfg(any(feature = "gui", test))]
pub(crate) fn wrapped_deg(degrees: f64) -> f64 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}

/// The anticlockwise turn from one vector to another, from −180° to 180°.
pub(crate) fn turn_deg(from: DVec2, to: DVec2) -> f64 {
    heading_deg(DVec2::new(from.dot(to), from.perp_dot(to)))
}

/// The squared distance from a point to the segment between two others.
pub(crate) fn distance_squared_to_segment(point: DVec2, start: DVec2, end: DVec2) -> f64 {
    nearest_on_segment(point, start, end).distance_squared(point)
}

pub(crate) fn nearest_on_segment(point: DVec2, start: DVec2, end: DVec2) -> DVec2 {
    let span = end - start;
    start + span * ((point - start).dot(span) / span.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}
