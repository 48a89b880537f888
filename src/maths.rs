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

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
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

/// `f64::min` without its care for NaN, which costs three more instructions.
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The same for `f64::max`.
pub(crate) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// A vector of some length, scaled to another. Dividing by the square need not wait for the root that gives the length.
pub(crate) fn rescaled(vector: DVec2, length: f64, wanted: f64) -> DVec2 {
    vector * (wanted / vector.length_squared()) * length
}

/// The error function of a number that is not negative, to within 3e-7 (Abramowitz and Stegun, 7.1.28).
pub(crate) fn erf(x: f64) -> f64 {
    let squared = x * x;
    let low = 1.0 + 0.070_523_078_4 * x + (0.042_282_012_3 + 0.009_270_527_2 * x) * squared;
    let high = 0.000_152_014_3 + 0.000_276_567_2 * x + 0.000_043_063_8 * squared;
    let sixteenth_power = (0..4).fold(low + high * (squared * squared), |power, _| power * power);
    1.0 - 1.0 / sixteenth_power
}

/// exp(−x) for a number that is not negative, to a few units in the last place, with no branch or division.
#[inline(always)]
pub(crate) fn decay(x: f64) -> f64 {
    /// Adding this rounds to a whole number, and leaves that in the lowest bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    /// ln 2 in two parts, the first so short that its multiples are exact.
    const LN_2: [f64; 2] = [0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10];
    /// Taylor's series for (exp(r) − 1) / r.
    const TERMS: [f64; 12] = {
        let (mut terms, mut power) = ([1.0; 12], 1);
        while power < terms.len() {
            terms[power] = terms[power - 1] / (power + 1) as f64;
            power += 1;
        }
        terms
    };
    let x = lesser(x, 600.0);
    let rounded = x * std::f64::consts::LOG2_E + ROUNDER;
    let halvings = rounded - ROUNDER;
    let rest = (halvings * LN_2[0] - x) + halvings * LN_2[1];
    let scale = f64::from_bits(1.0_f64.to_bits() - (rounded.to_bits() << 52));
    scale + (scale * rest) * polynomial(&TERMS, rest)
}

/// The index of each bit that is set, lowest first.
#[inline(always)]
pub(crate) fn bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// atan2 of two numbers that are not negative, in radians, to a few units in the last place and with no branch.
#[inline(always)]
pub(crate) fn acute_angle(y: f64, x: f64) -> f64 {
    use std::f64::consts::{FRAC_PI_4, SQRT_2};
    /// atan(t) / t as a polynomial in t², interpolated at Chebyshev's nodes up to tan(π/8).
    const TERMS: [f64; 12] = [
        1.0,
        -0.3333333333333333,
        0.19999999999995513,
        -0.1428571428466518,
        0.11111111015146714,
        -0.0909090457366906,
        0.07692183087342026,
        -0.06664509989818045,
        0.058581362519061465,
        -0.05085383488842831,
        0.03922974453661223,
        -0.019174543572021332,
    ];
    // Turn back by whichever of 0°, 45° and 90° is nearest. The scale does not matter.
    let (past_first, past_second) = (f64::from(y > (SQRT_2 - 1.0) * x), f64::from(y > (SQRT_2 + 1.0) * x));
    let (cos, sin) = (1.0 - past_second, past_first);
    let tangent = (y * cos - x * sin) / greater(x * cos + y * sin, f64::MIN_POSITIVE);
    (past_first + past_second) * FRAC_PI_4 + tangent * polynomial(&TERMS, tangent * tangent)
}

/// The sum of some terms times the powers of x, lowest first. In Estrin's scheme the parts do not wait for each other.
#[inline(always)]
fn polynomial(terms: &[f64; 12], x: f64) -> f64 {
    let (square, fourth) = (x * x, (x * x) * (x * x));
    let four_from = |at: usize| (terms[at] + terms[at + 1] * x) + (terms[at + 2] + terms[at + 3] * x) * square;
    (four_from(0) + four_from(4) * fourth) + four_from(8) * (fourth * fourth)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(last: f64) -> impl Iterator<Item = f64> {
        (0..=20_000).map(move |step| last * f64::from(step) / 20_000.0)
    }

    #[test]
    fn decay_is_the_exponential() {
        for x in steps(3.0).chain(steps(600.0)) {
            assert!((decay(x) / libm::exp(-x) - 1.0).abs() < 1e-15, "{x}");
        }
        assert_eq!(decay(0.0), 1.0);
        assert!((0.0..1e-250).contains(&decay(f64::INFINITY)));
    }

    #[test]
    fn an_acute_angle_is_the_arctangent() {
        for side in steps(90.0).map(|degrees| 3.0 * direction(degrees)) {
            assert!((acute_angle(side.y, side.x) - libm::atan2(side.y, side.x)).abs() < 5e-16, "{side}");
        }
        assert_eq!([acute_angle(0.0, 0.0), acute_angle(1.0, 0.0)], [0.0, std::f64::consts::FRAC_PI_2]);
    }

    #[test]
    fn the_error_function_is_as_close_as_it_says() {
        for x in steps(8.0).chain([1e9, f64::INFINITY]) {
            assert!((erf(x) - libm::erf(x)).abs() < 3e-7, "{x}");
        }
    }
}
