//! Racks: tight, but never quite the same twice.

use glam::DVec2;
use rand::RngExt;

use super::Options;
use crate::maths::Random;

/// How closely the balls are set. Both figures are in metres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    /// The mean gap between neighbours.
    gap: f64,
    /// How far a ball may lie from its ideal place along each axis. Too little to close the gap.
    looseness: f64,
}

impl Packing {
    pub const TRIANGLE: Self = Self { gap: 6e-5, looseness: 2e-5 };
    /// A template's holes lean the balls against each other.
    pub const TEMPLATE: Self = Self { gap: 3e-6, looseness: 1e-6 };

    pub fn agreed(options: &Options) -> Self {
        if options.tight_rack { Self::TEMPLATE } else { Self::TRIANGLE }
    }

    /// The distance in metres from one row to the next.
    pub fn row_spacing(self, radius: f64) -> f64 {
        (2.0 * radius + self.gap) * 0.75_f64.sqrt()
    }

    /// The places in rows of the given lengths, from the apex towards the top cushion.
    pub fn places(self, apex: DVec2, radius: f64, rows: &[u8], random: &mut Random) -> Vec<DVec2> {
        let mut places = Vec::new();
        for (row, &length) in (0_u8..).zip(rows) {
            for column in 0..length {
                let across = (f64::from(column) - f64::from(length - 1) / 2.0) * (2.0 * radius + self.gap);
                let slack = DVec2::new(random.random(), random.random()) * 2.0 - 1.0;
                places.push(
                    apex + DVec2::new(f64::from(row) * self.row_spacing(radius), across) + slack * self.looseness,
                );
            }
        }
        places
    }
}

/// Removes and returns one of some balls. The draw is spelt out so that saved matches outlive changes to `rand`.
pub(super) fn draw(balls: &mut Vec<usize>, random: &mut Random) -> usize {
    balls.remove((random.random::<u64>() % balls.len() as u64) as usize)
}
