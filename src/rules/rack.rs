//! Racks: tight, but never quite the same twice.

use glam::DVec2;
use rand::RngExt;

use crate::maths::Random;

/// The mean gap between neighbours in a rack, in metres.
const GAP: f64 = 6e-5;
/// How far a ball may lie from its ideal place along each axis, in metres. Too little to close the gap.
const LOOSENESS: f64 = 2e-5;

/// The distance in metres from one row of a rack to the next.
pub(super) fn row_spacing(radius: f64) -> f64 {
    (2.0 * radius + GAP) * 0.75_f64.sqrt()
}

/// The places in rows of the given lengths, from the apex towards the top cushion.
pub(super) fn places(apex: DVec2, radius: f64, rows: &[u8], random: &mut Random) -> Vec<DVec2> {
    let mut places = Vec::new();
    for (row, &length) in (0_u8..).zip(rows) {
        for column in 0..length {
            let across = (f64::from(column) - f64::from(length - 1) / 2.0) * (2.0 * radius + GAP);
            let slack = DVec2::new(random.random(), random.random()) * 2.0 - 1.0;
            places.push(apex + DVec2::new(f64::from(row) * row_spacing(radius), across) + slack * LOOSENESS);
        }
    }
    places
}

/// Removes and returns one of some balls. The draw is spelt out so that saved matches outlive changes to `rand`.
pub(super) fn draw(balls: &mut Vec<usize>, random: &mut Random) -> usize {
    balls.remove((random.random::<u64>() % balls.len() as u64) as usize)
}
