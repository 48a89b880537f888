//! Which balls could meet: those whose paths have overlapping bounding boxes.

use glam::{DVec2, Vec4};

use super::{Ball, motion::Parabola};

/// Up to this many balls, testing every box four at a time beats keeping a grid.
pub(super) const FEW_BALLS: usize = 32;

/// A box as (min x, min y, −max x, −max y), so that one vector comparison tests an overlap. It is padded to cover
/// its own rounding, so single precision never affects a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds(pub Vec4);

impl Bounds {
    pub const EMPTY: Self = Self(Vec4::INFINITY);

    #[inline(always)]
    pub fn around(low: DVec2, high: DVec2, radius: f64) -> Self {
        let tight = Vec4::new(low.x as f32, low.y as f32, -high.x as f32, -high.y as f32);
        Self(padded(tight, Vec4::splat(radius as f32)))
    }

    /// The box of a ball that stays where it is.
    #[inline(always)]
    pub fn resting(ball: &Ball) -> Self {
        if ball.is_on_table() { Self::around(ball.position, ball.position, ball.radius) } else { Self::EMPTY }
    }

    /// The box of a ball of some radius that follows a path for some seconds.
    #[inline(always)]
    pub fn along(path: &Parabola, seconds: f64, radius: f64) -> Self {
        let (low, high) = Self::corners(path, seconds);
        Self::around(low, high, radius)
    }

    /// The lowest and highest corners of a box that holds a path for some seconds: that of its Bézier control points.
    #[inline(always)]
    pub fn corners(path: &Parabola, seconds: f64) -> (DVec2, DVec2) {
        let (middle, end) = (path.position + path.velocity * (0.5 * seconds), path.at(seconds));
        (path.position.min(middle).min(end), path.position.max(middle).max(end))
    }

    /// (max x, max y, −min x, −min y).
    fn flipped(self) -> Vec4 {
        -Vec4::new(self.0.z, self.0.w, self.0.x, self.0.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0.cmple(other.flipped()).all()
    }
}

/// Lower edges, moved down by some radii and by more than their rounding.
#[inline(always)]
fn padded(edges: Vec4, radii: Vec4) -> Vec4 {
    edges - (edges.abs() * 3e-7 + (radii + 1e-6))
}

/// Boxes stored side by side, four to a vector.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    blocks: [[Vec4; 4]; FEW_BALLS / 4],
    used: usize,
}

impl Lanes {
    /// Room for some balls, all off the table.
    #[inline(always)]
    pub fn new(balls: usize) -> Self {
        Self { blocks: [[Vec4::INFINITY; 4]; FEW_BALLS / 4], used: balls.div_ceil(4) }
    }

    /// Places every ball as resting, four at a time.
    #[inline(always)]
    pub fn place_all(&mut self, balls: &[Ball]) {
        let (fours, rest) = balls.as_chunks::<4>();
        for (block, four) in self.blocks.iter_mut().zip(fours) {
            let lanes = |part: fn(&Ball) -> f64| Vec4::from_array(four.each_ref().map(|ball| part(ball) as f32));
            let (x, y) = (lanes(|ball| ball.position.x), lanes(|ball| ball.position.y));
            let radii = lanes(|ball| if ball.is_on_table() { ball.radius } else { f64::NEG_INFINITY });
            *block = [x, y, -x, -y].map(|edges| padded(edges, radii));
        }
        for (index, ball) in (4 * fours.len()..).zip(rest) {
            self.place(index, Bounds::resting(ball));
        }
    }

    #[inline(always)]
    pub fn place(&mut self, ball: usize, bounds: Bounds) {
        for (lanes, edge) in self.blocks[ball / 4].iter_mut().zip(bounds.0.to_array()) {
            lanes.as_mut()[ball % 4] = edge;
        }
    }

    /// A bit for each box that overlaps the given one.
    #[inline(always)]
    pub fn overlapping(&self, bounds: Bounds) -> u32 {
        let [x, y, z, w] = bounds.flipped().to_array().map(Vec4::splat);
        self.blocks[..self.used].iter().rev().fold(0, |found, block| {
            found << 4 | (block[0].cmple(x) & block[1].cmple(y) & block[2].cmple(z) & block[3].cmple(w)).bitmask()
        })
    }
}
