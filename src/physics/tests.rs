//! Each quick way to an answer, against the plain way.

use glam::{DVec2, DVec3};
use rand::RngExt;

use super::{
    boundary::{leave_by_any_side, leave_rectangle},
    detect::{airborne_impact, curved_impact},
    flight::Arc,
    motion::Parabola,
};
use crate::maths::{Random, direction, random_stream};

const CASES: u64 = 40_000;
/// In metres.
const REACH: f64 = 0.0525;

/// A ball's roll or slide from a place, near a heading in degrees, and how many seconds it lasts.
fn any_path(position: DVec2, heading_deg: f64, random: &mut Random) -> (Parabola, f64) {
    let speed = 0.01 * libm::pow(800.0, random.random());
    let velocity = speed * direction(heading_deg);
    if random.random() {
        (Parabola { position, velocity, half_acceleration: velocity * (-0.06 / speed) }, speed / 0.12)
    } else {
        let half_acceleration = direction(random.random_range(0.0..360.0));
        (Parabola { position, velocity, half_acceleration }, random.random_range(0.0..1.0))
    }
}

/// One that starts from a hair to two metres from the circle round the origin, and is aimed at it or just past it.
fn any_approach(seed: u64) -> (Parabola, f64) {
    let random = &mut random_stream(seed, 0);
    let (bearing_deg, distance) = (random.random_range(0.0..360.0), REACH + 2.0 * libm::pow(1e-8, random.random()));
    let off_deg = libm::asin(REACH / distance).to_degrees() * random.random_range(-1.2..1.2);
    any_path(distance * direction(bearing_deg), bearing_deg + 180.0 + off_deg, random)
}

/// From tangent to tangent all the way, as in the air.
fn plain_impact(path: &Parabola, horizon: f64) -> Option<f64> {
    let [position, velocity, half_acceleration] =
        [path.position, path.velocity, path.half_acceleration].map(|part| part.extend(0.0));
    airborne_impact(&Arc { position, velocity, half_acceleration }, REACH, horizon, |_| DVec3::ZERO)
}

#[test]
fn the_short_cuts_to_an_impact_agree_with_the_tangents() {
    let mut impacts = 0;
    for (path, horizon) in (0..CASES).map(any_approach) {
        let (quick, plain) = (curved_impact(&path, REACH, horizon), plain_impact(&path, horizon));
        assert_eq!(quick.is_some(), plain.is_some(), "{path:?}");
        if let Some((quick, plain)) = quick.zip(plain) {
            assert!((path.at(quick).length() - REACH).abs() < 2e-14, "{path:?}");
            assert!(path.at(quick).distance(path.at(plain)) < 1e-10, "{path:?}");
            impacts += 1;
        }
    }
    assert!((CASES / 2..CASES).contains(&impacts), "{impacts}");
}

#[test]
fn both_axes_at_once_find_the_same_side_as_each_side_in_turn() {
    let (room, random) = (DVec2::new(0.6, 0.3), &mut random_stream(1, 0));
    for _ in 0..CASES {
        // Some start against a side, and some run along one.
        let share = DVec2::new(random.random_range(-1.2..1.2), random.random_range(-1.2..1.2));
        let heading_deg = if random.random_bool(0.2) {
            90.0 * f64::from(random.random_range(0..4))
        } else {
            random.random_range(0.0..360.0)
        };
        let (path, horizon) = any_path(room * share.clamp(-DVec2::ONE, DVec2::ONE), heading_deg, random);
        let (quick, plain) = (leave_rectangle(&path, room, horizon), leave_by_any_side(&path, room, horizon));
        assert_eq!(quick.is_some(), plain.is_some(), "{path:?}");
        if let Some(((quick, is_at_end), (plain, was_at_end))) = quick.zip(plain) {
            assert!((quick - plain).abs() < 1e-12 && (is_at_end == was_at_end || plain < 1e-12), "{path:?}");
        }
    }
}
